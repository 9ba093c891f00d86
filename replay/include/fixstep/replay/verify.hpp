#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>

#include <fixstep/sim/builder.hpp>

namespace fixstep {

/// What came of simulating a sound replay again.
struct Verdict {
    /// The first state whose hash is not the recorded one. None if all of them match.
    std::optional<std::int64_t> first_bad_tick;
    bool complete = false;            ///< It matched all the way to its end mark.
    std::int64_t first_tick = 0;      ///< The state that it starts from.
    std::int64_t ticks = 0;           ///< How many were simulated.
    std::uint64_t hash = 0;           ///< Of the last state that was simulated.
    std::uint64_t recorded_hash = 0;  ///< What the replay has for that state.
};

/// Simulates a replay again and checks every state's hash. One that was cut short is checked as far as it goes.
/// Damage, and a replay of other rules or another game, are errors and never a bad tick.
/// `progress` is told, as it grows, how many of the file's bytes have been read.
Result<Verdict> verify(const RulesBuilder& builder, const std::filesystem::path& path,
                       const std::function<void(std::uint64_t bytes_read)>& progress = {});

}  // namespace fixstep
