#include "log/json_value.hpp"

#include <fixstep/core/format.hpp>
#include <nlohmann/json.hpp>

namespace fixstep::detail {
namespace {

using Form = JsonValue::Form;
using Json = nlohmann::json;

constexpr std::size_t most_depth = 32;

/// Takes the events of nlohmann's SAX parser.
class TreeBuilder {
public:
    bool null() { return add(Form::null); }
    bool boolean(bool value) { return add(Form::boolean, value ? "true" : "false"); }
    bool number_integer(Json::number_integer_t value) { return add(Form::number, std::to_string(value)); }
    bool number_unsigned(Json::number_unsigned_t value) { return add(Form::number, std::to_string(value)); }
    bool number_float(Json::number_float_t /*rounded*/, std::string text) {
        // The parser has put the locale's decimal mark in place of the point.
        const std::size_t mark = text.find_first_not_of("0123456789+-eE");
        if (mark != std::string::npos) text[mark] = '.';
        return add(Form::number, std::move(text));
    }
    bool string(const std::string& text) { return add(Form::string, text); }
    static bool binary(const Json::binary_t& /*unused*/) { return false; }
    bool key(const std::string& text) {
        key_ = text;
        return true;
    }
    bool start_object(std::size_t /*unused*/) { return open(Form::object); }
    bool start_array(std::size_t /*unused*/) { return open(Form::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }
    bool parse_error(std::size_t position, const std::string& token, const Json::exception& /*unused*/) {
        cause_ = formatted("is not valid JSON at character {}, after {}", position, in_quotes(token));
        return false;
    }

    JsonValue root() { return std::move(open_.front().items.front()); }
    [[nodiscard]] const std::string& cause() const { return cause_; }

private:
    bool add(Form form, std::string text = {}) {
        open_.back().items.push_back({form, std::move(text), std::exchange(key_, {}), {}});
        return true;
    }
    bool open(Form form) {
        open_.push_back({form, {}, std::exchange(key_, {}), {}});
        if (open_.size() - 1 > most_depth) cause_ = formatted("is nested more than {} deep", most_depth);
        return cause_.empty();
    }
    bool close() {
        JsonValue closed = std::move(open_.back());
        open_.pop_back();
        open_.back().items.push_back(std::move(closed));
        return true;
    }

    std::vector<JsonValue> open_ = std::vector<JsonValue>(1);  ///< A holder for the root, then what is not closed yet.
    std::string key_;
    std::string cause_;
};

}  // namespace

Result<JsonValue> JsonValue::parse(std::string_view json) {
    TreeBuilder builder;
    if (!Json::sax_parse(json.begin(), json.end(), &builder)) return Error::of(builder.cause());
    return builder.root();
}

}  // namespace fixstep::detail
