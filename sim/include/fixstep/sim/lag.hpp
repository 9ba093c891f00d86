#pragma once

#include <fixstep/sim/schema.hpp>

namespace fixstep {

/// An input: how far back the player saw the others. Its character's hitscan shots are judged against them as they
/// were then, within Match::max_lag. See docs/animation.md.
struct LagCompensation {
    /// Ticks, with a fraction, from what was drawn to the state that this input leads to. With 0, nothing is rewound.
    Axis lag{};

    /// For the input of `tick`, when the others were last drawn at the time `drawn`, in ticks.
    static constexpr LagCompensation of(std::int64_t tick, std::int64_t drawn, Fixed share = 0) {
        return {clamp(Fixed{std::clamp<std::int64_t>(tick + 1 - drawn, 0, 1000)} - share, 0, 1000)};
    }
};
FIXSTEP_RECORD(LagCompensation, "fixstep.lag_compensation", (lag, between(0, 1000)));

}  // namespace fixstep
