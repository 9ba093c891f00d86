#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include <fixstep/sim/inspect.hpp>

namespace fixstep {
namespace limits {

inline constexpr std::int64_t sync_window = 1'000;  ///< Ticks. The test keeps a snapshot for each.

}  // namespace limits

struct SyncReport {
    /// The first tick whose state differed when re-simulated. Unset if the test passed.
    std::optional<std::int64_t> first_bad_tick{};
    std::int64_t restored_tick = 0;         ///< The tick from which that re-simulation began.
    std::vector<Difference> differences{};  ///< `a` is the original run, `b` the re-simulation.
    std::int64_t ticks = 0;                 ///< How far the original run got.
    std::uint64_t hash = 0;                 ///< The hash of the original run's last state.
};

/// Finds state that lives outside the snapshot. After every tick it restores the state of `window` ticks ago (or
/// state 0) into another world, simulates forwards and compares the hash of every state on the way.
///
/// `drive` sets each tick's inputs, starting from the previous tick's without their commands. It is called once per
/// tick, in order. A window outside 1 to limits::sync_window is an error.
Result<SyncReport> sync_test(const Rules& rules, const std::function<void(std::int64_t tick, Inputs&)>& drive,
                             std::int64_t ticks, std::int64_t window, const WorldOptions& options = {});

}  // namespace fixstep
