#pragma once

#include <fixstep/net/outputs.hpp>
#include <fixstep/replay/replay.hpp>

namespace fixstep {

/// What a desync's report shows when it is played again.
struct Explanation {
    enum class Cause : std::uint8_t {
        /// With a peer's predictions and restores, `system` gives other output than in a straight run. It keeps
        /// something outside the world.
        history,
        /// From one state and the same inputs, `system` gave other output on the one peer than on the other.
        machine,
        unknown,  ///< It did not happen a second time, on either peer or here.
    };

    Desync desync{};
    Cause cause = Cause::unknown;
    std::string system{};          ///< The first whose output differs.
    std::int64_t system_tick = 0;  ///< The state that it was working towards.
    std::vector<std::string>
        writers{};             ///< The systems that change the differing fields in a straight run of that tick.
    std::string not_played{};  ///< Why the builder's game could not play the report, if it couldn't.
};

/// `report` is a Notice::report.
Result<Explanation> explain(const RulesBuilder& builder, const Replay& report);

}  // namespace fixstep
