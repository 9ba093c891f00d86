#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

/// Parsed JSON in which a number is still its text, so that it never passes through a float.
struct JsonValue {
    enum class Form : std::uint8_t { null, boolean, number, string, array, object };

    Form form = Form::null;
    std::string text;  ///< The text of a boolean, a number or a string.
    std::string key;   ///< Set if the value is a member of an object.
    std::vector<JsonValue> items;

    static Result<JsonValue> parse(std::string_view json);
};

}  // namespace fixstep::detail
