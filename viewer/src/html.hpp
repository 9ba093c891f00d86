#pragma once

#include <span>
#include <string>
#include <string_view>

#include <fixstep/core/result.hpp>

namespace fixstep::viewer {

/// Returns the HTML that precedes the data, in pieces. The build generates it from page/ and three.js.
std::span<const std::string_view> page_opening();

/// Returns the whole page. Everything from a replay is in `data`, which is embedded as base64 and so cannot be markup.
Result<std::string> page_around(std::span<const std::byte> data);

}  // namespace fixstep::viewer
