#pragma once

#include <optional>
#include <vector>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/inspect.hpp>

namespace fixstep {

/// Where two replays diverge, within the ticks that both cover.
struct ReplayDiff {
    bool same = false;  ///< True if the scenes, tick ranges, inputs and states all match.
    std::optional<std::int64_t> first_input_difference{};
    std::vector<Difference> inputs{};  ///< The inputs that differ, at the first tick where any do.
    std::optional<std::int64_t> first_state_difference{};
    /// The tick at which `fields` were compared: the first that differs, if this game reproduces both recorded states,
    /// or else a later keyframe. Unset if there is no such tick.
    std::optional<std::int64_t> fields_tick{};
    std::vector<Difference> fields{};  ///< At most 100.
};

/// Compares two replays. Their games and versions may differ from each other's and from the builder's.
Result<ReplayDiff> diff(const RulesBuilder& builder, const Replay& a, const Replay& b);

}  // namespace fixstep
