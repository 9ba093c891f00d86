#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/inspect.hpp>

namespace fixstep {

struct VerifyOptions {
    std::uint32_t jobs = 1;  ///< Threads, the caller's among them; 0 for one for each core. The verdict is the same.
    /// For a stranger's replay: it must be complete and unbroken, of this scene, and start from its state 0.
    std::optional<Rules> scene{};
    std::optional<std::uint64_t> seed{};      ///< With `scene`: overrides its seed.
    std::optional<std::int64_t> max_ticks{};  ///< A longer replay is rejected without being simulated.
    /// Is told how much is done, from 0 to 1, by one thread at a time.
    std::function<void(Fixed done)> progress{};
};

/// What came of simulating a sound replay again.
struct Verdict {
    ReplayInfo replay{};
    /// Why it is not what the options ask for, if it isn't. Then it has not been simulated.
    std::optional<std::string> rejection{};
    /// The first state that is not the recorded one, by its hash or its keyframe.
    std::optional<std::int64_t> first_bad_tick{};
    std::uint64_t hash = 0;           ///< As simulated: of the first bad state, or else of the last.
    std::uint64_t recorded_hash = 0;  ///< What the replay has for that state.
    /// The first keyframe from the bad tick on, and how it differs: `a` is recorded and `b` simulated.
    std::optional<std::int64_t> differences_tick{};
    std::vector<Difference> differences{};
    std::string result{};  ///< The first "match_ended" event as a line of the event log, or "".

    [[nodiscard]] bool ok() const { return !rejection && !first_bad_tick; }
};

/// Simulates a replay again, and checks every hash and every keyframe. One that was cut short is checked as far as it
/// goes. Damage, and a replay of other rules or another game, are errors and never a bad tick.
Result<Verdict> verify(const RulesBuilder& builder, const Replay& replay, const VerifyOptions& options = {});
Result<Verdict> verify(const RulesBuilder& builder, const std::filesystem::path& path,
                       const VerifyOptions& options = {});

/// The same for many files. `report` gets each one's place and outcome, in order, from one thread at a time.
void verify_all(const RulesBuilder& builder, std::span<const std::filesystem::path> paths, const VerifyOptions& options,
                const std::function<void(std::size_t place, Result<Verdict>)>& report);

}  // namespace fixstep
