// Checks the outcome of a simulated match.
#include <algorithm>

#include <fixstep/core/format.hpp>
#include "file/tick_reader.hpp"
#include "netsim/trial.hpp"
#include "session/commands.hpp"

namespace fixstep::detail {
namespace {

/// Returns the hash of every state, from one world that is never restored. Later keyframes and breaks are ignored.
std::vector<std::uint64_t> offline_hashes(const RulesBuilder& game, const Replay& replay) {
    const ReplayFile& file = ReplayFile::of(replay);
    World world{*replay.rules(game), {.seed = replay.info().seed}};
    const InputBridge bridge{*file.schema, world.rules()};
    Inputs inputs{world.rules()};
    TickReader reader{file};
    std::vector hashes{world.hash()};
    for (bool is_sound = static_cast<bool>(reader.seek(0));
         is_sound && world.tick() < replay.info().last_tick && reader.advance();) {
        inputs.clear_commands();
        for (std::uint32_t player = 0; player < replay.info().players; ++player)
            is_sound = bridge.give(reader.inputs()[player], player, inputs) && is_sound;
        world.step(inputs);
        hashes.push_back(world.hash());
    }
    return hashes;
}

std::size_t count_of(const PeerOutcome& peer, Notice::Kind kind) {
    return static_cast<std::size_t>(
        std::count_if(peer.notices.begin(), peer.notices.end(), [&](const Notice& n) { return n.kind == kind; }));
}

bool is_planted(const Notice& notice, const PeerFault& planted) {
    return notice.tick == planted.tick && notice.desync->fields.size() == 1 &&
           !notice.desync->fields[0].entity.empty() && notice.desync->fields[0].field == "transform.position.x";
}

std::string flaw_in_desyncs(const Trial& trial, const PeerOutcome& peer, bool is_host) {
    for (const Notice& notice : peer.notices) {
        if (notice.kind == Notice::Kind::desync && (!trial.desync || !is_planted(notice, *trial.desync)))
            return "had a " + notice.text;
    }
    if (!trial.desync || !is_host) return {};
    if (count_of(peer, Notice::Kind::desync) != 1) return "did not name the planted desync once";
    return count_of(peer, Notice::Kind::took_over) + count_of(peer, Notice::Kind::healed) == 1 ? "" : "did not heal";
}

std::string flaw_in(const Trial& trial, const PeerOutcome& peer, bool is_first_life,
                    std::span<const std::uint64_t> hashes) {
    if (!peer.is_gone && !peer.ending)
        return formatted("never got past tick {}: it is deadlocked, or the others could not join", peer.tick);
    const bool never_began = peer.hash == 0;
    if (!never_began && (peer.tick >= std::ssize(hashes) || hashes[static_cast<std::size_t>(peer.tick)] != peer.hash)) {
        return formatted("is not on the hash of an offline run at tick {}", peer.tick);
    }
    if (peer.is_gone || peer.ending->kind == Ending::Kind::finished)
        return peer.is_gone || peer.tick == trial.settings.ticks ? "" : "finished too soon";
    // The silence that a peer sees starts a little before the partition and ends a little after it.
    const bool is_cut_off = trial.partition &&
                            (trial.partition->player == 0 || trial.partition->player == peer.player) &&
                            trial.partition->length.value_or(limits::timeout) > trial.settings.timeout * 2 / 3;
    const bool came_too_late = never_began && (!is_first_life || !peer.player);
    const bool has_flooded = peer.ending->text.starts_with(flood_reason);
    return is_cut_off || came_too_late || has_flooded ? ""
                                                      : formatted("ended at tick {}: {}", peer.tick, peer.ending->text);
}

/// Whether every drop that the peer was told of matches one of the host's, in player and tick.
bool has_hosts_drops(const PeerOutcome& peer, const PeerOutcome& host) {
    return std::all_of(peer.notices.begin(), peer.notices.end(), [&](const Notice& own) {
        const auto is_same = [&](const Notice& n) {
            return n.kind == own.kind && n.player == own.player && n.tick == own.tick;
        };
        return own.kind != Notice::Kind::dropped || std::any_of(host.notices.begin(), host.notices.end(), is_same);
    });
}

}  // namespace

void assess(const RulesBuilder& game, const Trial& trial, TrialOutcome& outcome) {
    const auto bytes = std::as_bytes(std::span{outcome.recording});
    const Result<Replay> replay = Replay::from_bytes({bytes.begin(), bytes.end()}, "the host's recording");
    if (!replay) {
        outcome.failure = replay.error().text();
        return;
    }
    const PeerOutcome& host = outcome.peers.front();
    std::vector<std::uint64_t> hashes = offline_hashes(game_in_trial(game, trial, std::nullopt), *replay);
    // If the guests cannot outvote the host, the host's lasting fault becomes the match's correct state.
    const bool may_prevail = trial.desync && trial.desync->player == 0 && trial.is_desync_lasting &&
                             replay->info().players < 3 + count_of(host, Notice::Kind::dropped);
    if (may_prevail && hashes.back() != host.hash) hashes = offline_hashes(game_in_trial(game, trial, 0), *replay);
    outcome.hash = hashes.back();

    for (std::size_t place = 0; place < outcome.peers.size() && outcome.failure.empty(); ++place) {
        const PeerOutcome& peer = outcome.peers[place];
        std::string flaw = flaw_in(trial, peer, place < replay->info().players + trial.spectators, hashes);
        if (flaw.empty()) flaw = flaw_in_desyncs(trial, peer, place == 0);
        if (flaw.empty() && !has_hosts_drops(peer, host)) flaw = "has another last tick for a dropped player";
        if (!flaw.empty())
            outcome.failure =
                formatted("{} {}", peer.player ? formatted("player {}", *peer.player) : "a spectator", flaw);
    }
}

}  // namespace fixstep::detail
