#pragma once

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Returns how many multiples of a period, in seconds of the world's time, fall nearest to this tick. Over many ticks
/// the count is exact at any tick rate. A period of 0 is a tick.
inline std::int64_t periods_in_tick(const World& world, Fixed seconds) {
    constexpr std::int64_t tick = Fixed{1}.raw(), longest_run = std::int64_t{1} << 30;
    const std::int64_t period = (seconds * world.rules().settings().tick_rate).raw();
    if (period <= 0) return 1;
    const std::int64_t end = (world.tick() & (longest_run - 1)) * tick + tick / 2;
    return end / period - (end < tick ? -1 : (end - tick) / period);
}

}  // namespace fixstep::detail
