#pragma once

#include <fixstep/net/session.hpp>

#include "netsim/network.hpp"

/// A whole networked match in one process and in virtual time, with a peer for each player. Player 0 hosts.
namespace fixstep::detail {

/// A fault that strikes one player's peer when the host reaches `tick`.
struct PeerFault {
    std::uint32_t player = 0;
    std::int64_t tick = 0;
    std::optional<Time> length;
};

/// One player's own link, from when the host reaches `tick`. What is not given is as in Trial::conditions.
struct OwnLink {
    std::uint32_t player = 0;
    Time latency{};
    std::optional<Fixed> loss;
    std::int64_t tick = 0;
};

struct Trial {
    HostOptions settings;  ///< `ticks` must be set.
    WorldOptions world;
    std::uint64_t seed = 1;
    Conditions conditions;
    std::uint32_t spectators = 0;
    std::optional<std::pair<std::uint32_t, Fixed>> drift;  ///< A player, and the fraction by which its clock is slow.
    std::optional<PeerFault> partition;  ///< Blocks the peer's packets for `length`; on the host, all packets.
    std::optional<PeerFault> crash;      ///< Crashes a guest, which rejoins after `length` if that is set.
    /// Makes the peer move an entity by the smallest step in this tick's state: only in its live world, or, with
    /// is_desync_lasting, in every world that simulates the tick.
    std::optional<PeerFault> desync;
    bool is_desync_lasting = false;
    std::vector<OwnLink> links;  ///< Of several that apply to a player, the last wins.

    /// If set, it is called after each advance of a player's session, where a game would draw.
    std::function<void(std::uint32_t player, Session&)> draw;

    /// Returns a copy of this trial with random faults, links, input delay and prediction window, drawn from a seed.
    [[nodiscard]] Trial with_random_faults(std::uint64_t from_seed, std::uint32_t players) const;
};

struct PeerOutcome {
    std::optional<std::uint32_t> player;  ///< None for a spectator.
    std::int64_t tick = 0;                ///< The peer's last agreed tick.
    std::uint64_t hash = 0;
    SessionStats stats;
    std::uint64_t packets_received = 0;
    std::optional<Ending> ending;  ///< Unset if the peer crashed or hung.
    std::vector<Notice> notices;
    bool is_gone = false;  ///< The peer crashed.
};

struct TrialOutcome {
    /// The players in slot order, then the spectators, then the peers that rejoined.
    std::vector<PeerOutcome> peers;
    std::string recording;   ///< The host's replay.
    Time duration{};         ///< From the start of play until the host's ending.
    std::uint64_t hash = 0;  ///< The final hash of an offline run of the recorded inputs.
    std::string failure;     ///< What went wrong, or empty if the trial passed.
};

/// Runs a trial, calling `make_source` once per peer. Returns an error only for invalid options.
Result<TrialOutcome> run_trial(const RulesBuilder& game, const Rules& rules,
                               const std::function<InputSource()>& make_source, const Trial& trial);

/// Returns the game that a player's peer runs. If the trial has a desync, it has an extra system that injects it.
RulesBuilder game_in_trial(const RulesBuilder& game, const Trial& trial, std::optional<std::uint32_t> player);
/// Checks the outcome, and fills in its `hash` and `failure`.
void assess(const RulesBuilder& game, const Trial& trial, TrialOutcome& outcome);

}  // namespace fixstep::detail
