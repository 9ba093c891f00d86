#pragma once

#include <cstdint>

namespace fixstep::detail {

/// Of a snapshot or a replay: far enough below the end of int64_t for sums.
inline constexpr std::int64_t last_possible_tick = std::int64_t{1} << 60;

}  // namespace fixstep::detail
