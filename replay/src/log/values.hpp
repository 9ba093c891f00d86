#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fixstep/core/layout.hpp>
#include <fixstep/core/result.hpp>

/// From text to the raw value of a field, for cells and payloads alike.
namespace fixstep::detail {

/// The same words, whatever their case, and with a space or a hyphen as good as an underscore.
bool same_word(std::string_view a, std::string_view b);

/// For a bool, a choice or any kind of number, within the leaf's range. The error starts with the leaf's path.
Result<std::int64_t> parse_value(const Leaf& leaf, std::string_view text);

/// `forward is "fast", which ` and then the cause.
Error bad_value(const Leaf& leaf, std::string_view text, std::string_view cause);

}  // namespace fixstep::detail
