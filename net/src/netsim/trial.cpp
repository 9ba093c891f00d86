#include "netsim/trial.hpp"

#include <algorithm>
#include <deque>
#include <fixstep/core/format.hpp>
#include <sstream>
#include <utility>

namespace fixstep::detail {
namespace {

using std::chrono::milliseconds;

constexpr Time between_calls = milliseconds{1};
/// This long without progress counts as a deadlock. It exceeds any wait that a session's timeouts allow.
constexpr Time deadlock = 3 * limits::timeout;
/// Ticks added to `deadlock`: more than any input delay, prediction window and hash batch together.
constexpr int deadlock_ticks = 300;

struct Machine {
    Session session;
    InputSource source;
    PeerOutcome outcome;
    Fixed clock_rate = 1;

    /// The machine's local time. Each machine's clock has a different epoch.
    [[nodiscard]] Time clock(Time now, std::size_t place) const {
        return Time{shift_rounded(Wide::product(now.count(), clock_rate.raw()), Fixed::fraction_bits)} +
               std::chrono::hours{place};
    }
    [[nodiscard]] bool is_over() const { return outcome.is_gone || session.stage() == Session::Stage::ended; }
};

class Simulation {
public:
    Simulation(const RulesBuilder& game, const std::function<InputSource()>& make_source, const Trial& trial)
        : game_(game), make_source_(make_source), trial_(trial), network_(trial.conditions, trial.seed) {}

    Result<> start(const Rules& rules) {
        const Result<Rules> hosts = trial_.desync ? game_in_trial(game_, trial_, 0).build(rules.baked_scene()) : rules;
        if (!hosts) return hosts.error();
        Result<Session> host = Session::host(World{*hosts, trial_.world}, trial_.settings);
        if (!host) return host.error();
        host->record(recording_);
        add(std::move(*host), 0);
        for (std::uint32_t player = 1; player < rules.settings().players; ++player) join(player);
        for (std::uint32_t i = 0; i < trial_.spectators; ++i) join(std::nullopt);
        return {};
    }

    TrialOutcome run() {
        TrialOutcome outcome;
        const Session& host = machines_.front().session;
        Time progress_at{};
        const Time patience =
            deadlock + Time{std::chrono::seconds{deadlock_ticks}} / host.world()->rules().settings().tick_rate;
        const auto is_over = [](const Machine& machine) { return machine.is_over(); };
        for (Time now{}; now - progress_at < patience && !std::all_of(machines_.begin(), machines_.end(), is_over);
             now += between_calls) {
            const std::int64_t agreed = host.agreed_tick();
            befall(now);
            for (std::size_t place = 0; place < machines_.size(); ++place) serve(now, place);
            if (host.agreed_tick() != agreed) progress_at = now;
            if (host.stage() == Session::Stage::playing) outcome.duration += between_calls;
        }
        for (Machine& machine : machines_) {
            PeerOutcome& peer = outcome.peers.emplace_back(std::move(machine.outcome));
            peer.tick = machine.session.agreed_tick();
            peer.hash = machine.session.agreed_hash();
            peer.stats = machine.session.stats();
            peer.ending = machine.session.ending();
        }
        outcome.recording = recording_.str();
        return outcome;
    }

private:
    void add(Session session, std::optional<std::uint32_t> player) {
        const bool is_slow = trial_.drift && trial_.drift->first == player;
        machines_.push_back({std::move(session), make_source_(), {player}, is_slow ? 1 - trial_.drift->second : 1});
    }

    void join(std::optional<std::uint32_t> player) {
        JoinOptions options{.secret = trial_.settings.secret};
        if (player) options.players.push_back(*player);
        if (player) options.identity = formatted("player {}", *player);
        add(*Session::join(game_in_trial(game_, trial_, player), options), player);
    }

    void befall(Time now) {
        const Session& host = machines_.front().session;
        const auto is_due = [&](const std::optional<PeerFault>& fault) {
            return fault && host.stage() == Session::Stage::playing && host.world()->tick() >= fault->tick;
        };
        if (!partition_since_ && is_due(trial_.partition)) partition_since_ = now;
        if (!crashed_at_ && is_due(trial_.crash)) {
            crashed_at_ = now;
            machines_[trial_.crash->player].outcome.is_gone = true;
        }
        if (crashed_at_ && trial_.crash->length && now - *crashed_at_ >= *trial_.crash->length && !host.ending() &&
            !std::exchange(has_rejoined_, true)) {
            join(trial_.crash->player);
        }
    }

    [[nodiscard]] bool is_cut(Time now, PeerId link) const {
        if (!partition_since_ || (trial_.partition->length && now - *partition_since_ >= *trial_.partition->length))
            return false;
        return trial_.partition->player == 0 ||
               machines_[static_cast<std::size_t>(link)].outcome.player == trial_.partition->player;
    }

    [[nodiscard]] Conditions conditions_of(PeerId link) const {
        Conditions conditions = trial_.conditions;
        const std::int64_t tick = machines_.front().session.world()->tick();
        for (const OwnLink& own : trial_.links) {
            if (own.player != machines_[static_cast<std::size_t>(link)].outcome.player || own.tick > tick) continue;
            conditions.latency = own.latency;
            conditions.loss = own.loss.value_or(trial_.conditions.loss);
        }
        return conditions;
    }

    void serve(Time now, std::size_t place) {
        while (const std::optional<Network::Delivery> delivery = network_.receive(now)) {
            const std::size_t to = delivery->is_for_host ? 0 : static_cast<std::size_t>(delivery->link);
            if (is_cut(now, delivery->link) || machines_[to].is_over()) continue;
            ++machines_[to].outcome.packets_received;
            machines_[to].session.receive(machines_[to].clock(now, to),
                                          delivery->is_for_host ? delivery->link : Session::host_peer, delivery->bytes);
        }
        Machine& machine = machines_[place];
        if (machine.is_over()) return;
        machine.session.advance(machine.clock(now, place), machine.source);
        if (trial_.draw && machine.outcome.player) trial_.draw(*machine.outcome.player, machine.session);
        for (const Packet& packet : machine.session.packets()) {
            const PeerId link = place == 0 ? packet.to : place;
            network_.send(now, {link, place != 0, packet.bytes}, conditions_of(link));
        }
        machine.outcome.notices.insert(machine.outcome.notices.end(), machine.session.notices().begin(),
                                       machine.session.notices().end());
    }

    const RulesBuilder& game_;
    const std::function<InputSource()>& make_source_;
    const Trial& trial_;
    Network network_;
    std::ostringstream recording_;
    std::deque<Machine> machines_;  ///< A machine's index is its PeerId on the host.
    std::optional<Time> partition_since_;
    std::optional<Time> crashed_at_;
    bool has_rejoined_ = false;
};

Result<> check_mishaps(const Trial& trial, const Rules& rules) {
    const std::uint32_t players = rules.settings().players;
    for (const std::optional<PeerFault>& fault : {trial.partition, trial.crash, trial.desync}) {
        if (fault && fault->player >= players) return Error::of(formatted("there is no player {}", fault->player));
        if (fault && fault->tick > trial.settings.ticks)
            return Error::of(formatted("the match ends before tick {}", fault->tick));
    }
    if (trial.drift && trial.drift->first >= players)
        return Error::of(formatted("there is no player {}", trial.drift->first));
    for (const OwnLink& link : trial.links) {
        if (link.player >= players) return Error::of(formatted("there is no player {}", link.player));
        if (link.player == 0) return Error::of("player 0 hosts, and so has no link of its own");
    }
    if (trial.crash && trial.crash->player == 0) return Error::of("player 0 hosts, and the match would end with it");
    if (trial.crash && trial.desync && trial.crash->player == trial.desync->player)
        return Error::of("a peer that crashes may take its desync with it; plant that in another");
    if (trial.desync && (trial.desync->tick == 0 || players + trial.spectators < 2))
        return Error::of("a desync takes two peers, and a tick from 1 on");
    return {};
}

}  // namespace

Result<TrialOutcome> run_trial(const RulesBuilder& game, const Rules& rules,
                               const std::function<InputSource()>& make_source, const Trial& trial) {
    if (const Result<> fit = check_mishaps(trial, rules); !fit) return fit.error();
    Simulation simulation{game, make_source, trial};
    if (const Result<> started = simulation.start(rules); !started) return started.error();
    TrialOutcome outcome = simulation.run();
    assess(game, trial, outcome);
    return outcome;
}

}  // namespace fixstep::detail
