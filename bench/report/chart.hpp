#pragma once

#include <optional>

#include "report/results.hpp"

namespace fixstep::bench {

/// The ratios as bars, in SVG. It has its own background, light or dark as the reader prefers. None if no peer ran.
std::optional<std::string> draw_chart(const Results& results);

}  // namespace fixstep::bench
