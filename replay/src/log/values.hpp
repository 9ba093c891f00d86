#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <fixstep/core/layout.hpp>
#include <fixstep/core/result.hpp>

/// Parses text into a field's raw value, for both cells and payloads.
namespace fixstep::detail {

/// Compares ignoring case, and treating spaces and hyphens as underscores.
bool same_word(std::string_view a, std::string_view b);

/// Parses a bool, a choice or any kind of number, within the leaf's range. An error starts with the leaf's path.
Result<std::int64_t> parse_value(const Leaf& leaf, std::string_view text);

/// Returns an error such as `forward is "fast", which ` followed by the cause.
Error bad_value(const Leaf& leaf, std::string_view text, std::string_view cause);

}  // namespace fixstep::detail
