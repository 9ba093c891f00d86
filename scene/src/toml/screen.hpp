#pragma once

#include <string>
#include <string_view>

#include <fixstep/core/result.hpp>

namespace fixstep::detail {

/// Rejects text that is unsafe to give to toml++, which recurses once per part of a dotted key, allocates a hundred
/// bytes per value, and asserts on a few kinds of bad syntax instead of reporting them.
Result<> screen_toml(const std::string& file, std::string_view text);

}  // namespace fixstep::detail
