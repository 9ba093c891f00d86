#pragma once

#include <optional>
#include <vector>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/inspect.hpp>

namespace fixstep {

/// Where two replays part, within the ticks that both hold.
struct ReplayDiff {
    bool same = false;  ///< They have the same scene, ticks, inputs and states.
    std::optional<std::int64_t> first_input_difference{};
    std::vector<Difference> inputs{};  ///< At that tick.
    std::optional<std::int64_t> first_state_difference{};
    /// The tick that `fields` are of: the first that differs if this game simulates both states as they were
    /// recorded, or else a later keyframe. None if there is no such tick.
    std::optional<std::int64_t> fields_tick{};
    std::vector<Difference> fields{};  ///< At most 100.
};

/// The two may be of other games, or other versions, than the builder's and than each other.
Result<ReplayDiff> diff(const RulesBuilder& builder, const Replay& a, const Replay& b);

}  // namespace fixstep
