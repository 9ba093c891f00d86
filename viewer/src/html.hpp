#pragma once

#include <span>
#include <string>
#include <string_view>

#include <fixstep/core/result.hpp>

namespace fixstep::viewer {

/// The page up to its data, in pieces. The build makes it from page/ and three.js.
std::span<const std::string_view> page_opening();

/// The whole page. All that comes from a replay is in `data`, which goes in as base64, so none of it can be markup.
Result<std::string> page_around(std::span<const std::byte> data);

}  // namespace fixstep::viewer
