#include "level/properties.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <fixstep/core/format.hpp>
#include <fixstep/io/text.hpp>

namespace fixstep::detail {
namespace {

constexpr std::ptrdiff_t most_dots = 16;

void mark(Value& value, std::uint32_t place) {
    value.line = place;
    value.is_from_editor = true;
    for (Value& item : value.items) mark(item, place);
}

void copy_property(const Json& json, Value& value, Findings& findings);

void copy_text(const std::string& text, Value& value, Findings& findings) {
    const std::size_t first = text.find_first_not_of(' ');
    if (first == std::string::npos || (text[first] != '{' && text[first] != '[')) {
        value.form = Value::Form::text;
        value.text = value.key == "file" ? text : io::normalised(text);
        return;
    }
    Result<Value> parsed = parse_document("value = " + text, "");
    if (!parsed || parsed->items.size() != 1) {
        const std::string cause = parsed ? "there is more than one value" : parsed.error().problems.front().cause;
        findings.refuse(value, formatted("in the property {}: {}", in_quotes(value.key), cause));
        return;
    }
    Value own = std::move(parsed->items.front());
    own.key = value.key;
    mark(own, value.line);
    value.items.empty() ? static_cast<void>(value = std::move(own)) : add_missing(value, own);
}

void add_property(std::string_view name, const Json& json, Value& table, Findings& findings) {
    if (json.is_null()) return;
    Value* item = &table;
    for (std::string_view rest = name; !rest.empty();) {
        // `collider = "box"` is short for its shape.
        if (item->form == Value::Form::text && item->key == "collider") {
            Value shape = std::exchange(*item, Value{.line = item->line, .key = item->key, .is_from_editor = true});
            shape.key = "shape";
            item->items.push_back(std::move(shape));
        }
        if (item->form != Value::Form::table || std::count(name.begin(), name.end(), '.') > most_dots) {
            findings.refuse(table, formatted("the property {} is inside one that is no table", in_quotes(name)));
            return;
        }
        const std::string_view word = rest.substr(0, rest.find('.'));
        rest.remove_prefix(std::min(rest.size(), word.size() + 1));
        item = &(*item)[io::normalised(word)];
    }
    copy_property(json, *item, findings);
}

void copy_property(const Json& json, Value& value, Findings& findings) {
    if (json.is_object()) {
        for (const auto& item : json.items()) add_property(item.key(), item.value(), value, findings);
    } else if (json.is_array()) {
        value.form = Value::Form::array;
        for (const Json& item : json)
            copy_property(item, value.items.emplace_back(Value{.line = value.line, .is_from_editor = true}), findings);
    } else if (json.is_string()) {
        copy_text(json.get<std::string>(), value, findings);
    } else {
        value.form = json.is_boolean() ? Value::Form::boolean : Value::Form::number;
        // An editor's numbers are floats by default, and may stand for flags.
        value.text = json == 0 ? "0" : json == 1 ? "1" : json.dump();
    }
}

/// One letter is wrong, missing or extra, two are swapped, or only the case differs.
bool looks_like(std::string word, std::string_view key) {
    for (char& c : word) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    if (word == key) return true;
    // Short words, such as "cat" and "car", are too often alike by chance.
    if (key.size() < 6) return false;
    std::string_view own = word;
    for (; !own.empty() && !key.empty() && own.front() == key.front(); own.remove_prefix(1)) key.remove_prefix(1);
    for (; !own.empty() && !key.empty() && own.back() == key.back(); own.remove_suffix(1)) key.remove_suffix(1);
    return (own.size() <= 1 && key.size() <= 1) ||
           (own.size() == 2 && key.size() == 2 && own[0] == key[1] && own[1] == key[0]);
}

}  // namespace

Value read_properties(const Json& extras, std::span<const std::string_view> keys, std::uint32_t place,
                      Findings& findings) {
    Value table{.line = place, .is_from_editor = true};
    if (!extras.is_object()) return table;
    for (const auto& item : extras.items()) {
        const std::string word = item.key().substr(0, item.key().find('.'));
        if (std::find(keys.begin(), keys.end(), word) != keys.end()) {
            add_property(item.key(), item.value(), table, findings);
            continue;
        }
        const auto near = std::find_if(keys.begin(), keys.end(), std::bind_front(looks_like, word));
        if (near != keys.end())
            findings.refuse(table,
                            formatted("unknown property {}; did you mean {}?", in_quotes(word), in_quotes(*near)));
    }
    return table;
}

void add_missing(Value& table, const Value& more) {
    if (table.form != Value::Form::table || more.form != Value::Form::table) return;
    for (const Value& item : more.items) {
        table.find(item.key) != nullptr ? add_missing(table[item.key], item)
                                        : static_cast<void>(table[item.key] = item);
    }
}

}  // namespace fixstep::detail
