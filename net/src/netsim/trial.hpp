#pragma once

#include <fixstep/net/session.hpp>

#include "netsim/network.hpp"

/// A whole networked match in one process and in virtual time, with a peer for each player. Player 0 hosts.
namespace fixstep::detail {

/// What befalls one player's peer once the host has reached a tick.
struct PeerFault {
    std::uint32_t player = 0;
    std::int64_t tick = 0;
    std::optional<Time> length;
};

struct Trial {
    HostOptions settings;  ///< With `ticks`.
    WorldOptions world;
    std::uint64_t seed = 1;
    Conditions conditions;
    std::uint32_t spectators = 0;
    std::optional<std::pair<std::uint32_t, Fixed>> drift;  ///< A player, and by what share their clock is slow.
    std::optional<PeerFault> partition;  ///< No packet gets through for its length. For the host, nobody's does.
    std::optional<PeerFault> crash;      ///< Of a guest, which joins again after its length, if it has one.
    /// The peer moves an entity by a hair in the state of this tick: in the world that it plays in, or if the fault
    /// is lasting, in every world.
    std::optional<PeerFault> desync;
    bool is_desync_lasting = false;

    /// This trial with a mix of faults, and a delay and a window, drawn from a seed.
    [[nodiscard]] Trial with_random_faults(std::uint64_t from_seed, std::uint32_t players) const;
};

struct PeerOutcome {
    std::optional<std::uint32_t> player;  ///< None for a spectator.
    std::int64_t tick = 0;                ///< The last that it agreed on.
    std::uint64_t hash = 0;
    SessionStats stats;
    std::optional<Ending> ending;  ///< None if it crashed or hung.
    std::vector<Notice> notices;
    bool is_gone = false;  ///< It crashed.
};

struct TrialOutcome {
    /// In order of player, then the spectators, then those who joined again.
    std::vector<PeerOutcome> peers;
    std::string recording;   ///< The host's.
    Time duration{};         ///< From when the host began to play until its ending.
    std::uint64_t hash = 0;  ///< Of an offline run of the recorded inputs.
    std::string failure;     ///< What is not as it should be, or "".
};

/// `make_source` is called for each peer. The error is of options that cannot be.
Result<TrialOutcome> run_trial(const RulesBuilder& game, const Rules& rules,
                               const std::function<InputSource()>& make_source, const Trial& trial);

/// The game that a player's peer runs: with one more system if the trial has a desync.
RulesBuilder game_in_trial(const RulesBuilder& game, const Trial& trial, std::optional<std::uint32_t> player);
/// Fills in `hash` and `failure`.
void assess(const RulesBuilder& game, const Trial& trial, TrialOutcome& outcome);

}  // namespace fixstep::detail
