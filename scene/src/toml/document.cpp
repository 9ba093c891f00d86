#include "toml/document.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <map>

#include <fixstep/io/text.hpp>

#include <fixstep/core/format.hpp>
#include "toml/screen.hpp"

namespace fixstep::detail {
namespace {

constexpr std::uint64_t most_scene_bytes = std::uint64_t{64} << 20;
constexpr std::size_t longest_shown_number = 40;

/// Turns toml++'s positions, whose columns count code points, into offsets. It only moves forwards.
class Cursor {
public:
    explicit Cursor(std::string_view text) : text_(text) {}

    std::size_t seek(toml::source_position wanted) {
        while (at_ < text_.size() && position_ < wanted) {
            position_ = text_[at_] == '\n' ? toml::source_position{position_.line + 1, 1}
                                           : toml::source_position{position_.line, position_.column + 1};
            ++at_;
            while (at_ < text_.size() && static_cast<unsigned char>(text_[at_]) / 64 == 2) ++at_;
        }
        return at_;
    }

private:
    std::string_view text_;
    std::size_t at_ = 0;
    toml::source_position position_{1, 1};
};

/// A float whose source text has yet to be copied from the file.
struct Float {
    toml::source_position position;
    Value* value;
};

void copy(const toml::node& node, Value& value, std::vector<Float>& floats) {
    value.line = node.source().begin.line;
    if (const toml::table* table = node.as_table()) {
        std::map<std::string, const toml::node*> members;
        std::size_t count = 0;
        for (const auto& [key, item] : *table) {
            members.emplace(io::normalised(key.str()), &item);
            if (members.size() == ++count) continue;
            throw toml::parse_error{
                formatted("the key {} is there twice, in two spellings", in_quotes(key.str())).c_str(), item.source()};
        }
        value.items.reserve(members.size());  // `floats` points into it
        for (const auto& [key, item] : members) copy(*item, value.items.emplace_back(Value{.key = key}), floats);
    } else if (const toml::array* array = node.as_array()) {
        value.form = Value::Form::array;
        value.items.reserve(array->size());
        for (const toml::node& item : *array) copy(item, value.items.emplace_back(), floats);
    } else if (const auto* text = node.as_string()) {
        value.form = Value::Form::text;
        // A file's name must keep the spelling that it has on the disk.
        value.text = value.key == "file" ? text->get() : io::normalised(text->get());
    } else if (const auto* flag = node.as_boolean()) {
        value.form = Value::Form::boolean;
        value.text = flag->get() ? "true" : "false";
    } else if (const auto* integer = node.as_integer()) {
        value.form = Value::Form::number;
        value.text = std::to_string(integer->get());
    } else if (node.is_floating_point()) {
        value.form = Value::Form::number;
        floats.push_back({node.source().begin, &value});
    } else {
        value.form = Value::Form::date;
    }
}

/// Copies each float's source text. Going in file order finds them all in one pass, however long the lines are.
void fetch(std::vector<Float>& floats, std::string_view text) {
    std::sort(floats.begin(), floats.end(), [](const Float& a, const Float& b) { return a.position < b.position; });
    Cursor cursor{text};
    for (const Float& number : floats) {
        const std::string_view rest = text.substr(cursor.seek(number.position));
        number.value->text = rest.substr(0, rest.find_first_not_of("0123456789+-._eEinfa"));
        std::erase(number.value->text, '_');
    }
}

/// The bare key before the last "=" in the text.
std::string_view last_key(std::string_view text) {
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos) return {};
    text = text.substr(0, equals);
    text = text.substr(0, text.find_last_not_of(" \t") + 1);
    return text.substr(text.find_last_of(" \t\n{,") + 1);
}

/// Returns the error's message, adding the key where toml++ rejects a number, such as 1e999, without naming it.
std::string explain(const toml::parse_error& error, std::string_view text) {
    constexpr std::string_view preamble = "Error while parsing ";
    std::string_view cause = error.description();
    if (cause.starts_with(preamble)) cause.remove_prefix(preamble.size());
    const std::string_view subject = cause.substr(0, cause.find(':'));
    const bool in_value = subject == "value" || subject == "floating-point" || subject.ends_with("integer");
    const std::string_view key = in_value ? last_key(text.substr(0, Cursor{text}.seek(error.source().begin))) : "";
    return formatted("invalid TOML{}: {}", key.empty() ? "" : " for " + in_quotes(key), cause);
}

}  // namespace

const Value* Value::find(std::string_view wanted) const {
    if (form != Form::table) return nullptr;
    const auto found = std::partition_point(items.begin(), items.end(), [&](const Value& v) { return v.key < wanted; });
    return found != items.end() && found->key == wanted ? &*found : nullptr;
}

Value& Value::operator[](std::string_view wanted) {
    const auto found = std::partition_point(items.begin(), items.end(), [&](const Value& v) { return v.key < wanted; });
    if (found != items.end() && found->key == wanted) return *found;
    return *items.insert(found, Value{.line = line, .key = std::string{wanted}, .is_from_editor = is_from_editor});
}

std::string Value::describe() const {
    switch (form) {
        case Form::table:
            return "a table";
        case Form::array:
            return formatted("an array of {}", items.size());
        case Form::text:
            return "the text " + in_quotes(text);
        case Form::date:
            return "a date or a time";
        default:
            return text.size() > longest_shown_number ? text.substr(0, longest_shown_number) + "..." : text;
    }
}

Result<Value> read_document(const std::filesystem::path& path) {
    const Result<std::string> text = io::read_text(path, most_scene_bytes);
    return text ? parse_document(*text, io::display(path)) : text.error();
}

Result<Value> parse_document(std::string_view text, const std::string& file) {
    if (const Result<> screened = screen_toml(file, text); !screened) return screened.error();
    Value top;
    std::vector<Float> floats;
    try {
        copy(toml::parse(text), top, floats);
    } catch (const toml::parse_error& error) {
        return Error::at(file, error.source().begin.line, explain(error, text));
    }
    fetch(floats, text);
    return top;
}

}  // namespace fixstep::detail
