#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/inspect.hpp>

namespace fixstep {

struct VerifyOptions {
    std::uint32_t jobs = 1;  ///< Threads, including the caller's; 0 for one per core. Does not affect the verdict.
    /// For an untrusted replay: require it to be complete, free of breaks, and to start from this scene's state 0.
    std::optional<Rules> scene{};
    std::optional<std::uint64_t> seed{};      ///< With `scene`: overrides its seed.
    std::optional<std::int64_t> max_ticks{};  ///< A longer replay is rejected without being simulated.
    /// Called with the fraction done, from 0 to 1, by one thread at a time.
    std::function<void(Fixed done)> progress{};
};

/// The result of re-simulating an undamaged replay.
struct Verdict {
    ReplayInfo replay{};
    /// Set, with the reason, if the replay does not meet the VerifyOptions. It was then not simulated.
    std::optional<std::string> rejection{};
    /// The first tick whose simulated state does not match the recorded hash or keyframe.
    std::optional<std::int64_t> first_bad_tick{};
    std::uint64_t hash = 0;           ///< The simulated hash of the first bad state, or else of the last state.
    std::uint64_t recorded_hash = 0;  ///< The recorded hash of the same state.
    /// The first keyframe from the bad tick on, and how it differs: `a` is recorded and `b` simulated.
    std::optional<std::int64_t> differences_tick{};
    std::vector<Difference> differences{};
    std::string result{};  ///< The first "match_ended" event as a line of the event log, or "".

    [[nodiscard]] bool ok() const { return !rejection && !first_bad_tick; }
};

/// Re-simulates a replay, and checks every hash and keyframe. A truncated replay is checked as far as it goes. A
/// damaged file, or a replay of other rules or another game, gives an error and never a bad tick.
Result<Verdict> verify(const RulesBuilder& builder, const Replay& replay, const VerifyOptions& options = {});
Result<Verdict> verify(const RulesBuilder& builder, const std::filesystem::path& path,
                       const VerifyOptions& options = {});

/// Verifies many files. `report` gets each file's index and outcome, in order, from one thread at a time.
void verify_all(const RulesBuilder& builder, std::span<const std::filesystem::path> paths, const VerifyOptions& options,
                const std::function<void(std::size_t place, Result<Verdict>)>& report);

}  // namespace fixstep
