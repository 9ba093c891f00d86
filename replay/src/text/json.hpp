#pragma once

#include <concepts>
#include <fixstep/core/format.hpp>
#include <string>
#include <string_view>

/// Writing JSON, with numbers kept as their exact text.
namespace fixstep::detail {

/// Returns the text quoted and escaped. Bytes that are not UTF-8 become U+FFFD, so the result is always valid.
std::string json_string(std::string_view text);

class JsonObject {
public:
    /// `value` is JSON already.
    JsonObject& raw(std::string_view key, std::string_view value);
    JsonObject& text(std::string_view key, std::string_view value) { return raw(key, json_string(value)); }
    JsonObject& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
    JsonObject& number(std::string_view key, std::integral auto value) { return raw(key, std::to_string(value)); }

    [[nodiscard]] std::string str() const { return "{" + members_ + "}"; }

private:
    std::string members_;
};

class JsonArray {
public:
    /// `value` is JSON already.
    void add(std::string_view value) { items_.append(items_.empty() ? "" : ", ").append(value); }

    [[nodiscard]] std::string str() const { return formatted("[{}]", items_); }

private:
    std::string items_;
};

}  // namespace fixstep::detail
