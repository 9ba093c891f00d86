#pragma once

#include <cstdint>

namespace fixstep::detail {

/// The highest tick of a snapshot or a replay: far enough below INT64_MAX that sums don't overflow.
inline constexpr std::int64_t last_possible_tick = std::int64_t{1} << 60;

}  // namespace fixstep::detail
