#pragma once

#include <string>
#include <string_view>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

/// Refuses the text that toml++ cannot be trusted with. It recurses once for each part of a dotted key, takes a
/// hundred bytes for each value, and asserts on a few kinds of bad syntax instead of reporting them.
Result<> screen_toml(const std::string& file, std::string_view text);

}  // namespace fixstep::detail
