#pragma once

#include <fixstep/net/outputs.hpp>
#include <fixstep/replay/replay.hpp>

namespace fixstep {

/// The cause of a desync, as found by re-simulating its report.
struct Explanation {
    enum class Cause : std::uint8_t {
        /// Repeating a peer's predictions and rollbacks makes `system` give different output than a run without them.
        /// So the system keeps state outside the world.
        history,
        /// Given the same state and inputs, `system` gave different output on the two peers.
        machine,
        unknown,  ///< The desync could not be reproduced, on either peer or here.
    };

    Desync desync{};
    Cause cause = Cause::unknown;
    std::string system{};          ///< The first system whose output differs.
    std::int64_t system_tick = 0;  ///< The tick of the state that `system` was computing.
    /// The systems that write the differing fields when the desync's tick runs without rollbacks.
    std::vector<std::string> writers{};
    std::string not_played{};  ///< Why the builder's game could not re-simulate the report. Empty if it could.
};

/// Re-simulates a desync report (a Notice::report) to find the system at fault.
Result<Explanation> explain(const RulesBuilder& builder, const Replay& report);

}  // namespace fixstep
