#pragma once

#include <fixstep/workloads/workloads.hpp>

/// One command sends a block of units through a gap in a wall, to a point on the far side.
///
/// Its measures, after the last tick: `units_arrived`, `units_through` the gap, the `last_arrival` in ticks, and the
/// `farthest_unit` from the point.
namespace fixstep::workloads::army {

inline constexpr std::uint32_t units = 2000;
inline constexpr std::int64_t ticks = 4400;
inline constexpr Fixed gap = 6;

Workload make();

}  // namespace fixstep::workloads::army
