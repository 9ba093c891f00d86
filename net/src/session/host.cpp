#include "session/host.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>
#include "file/packing.hpp"

namespace fixstep::detail {
namespace {

using RemoteStage = Remote::Stage;

/// Connections allowed beyond the players and spectators, for peers that are still joining or are disconnecting.
constexpr std::size_t spare_connections = 64;
constexpr std::size_t most_hello_bytes = 1U << 10;
/// Replaces the usual timeout while a guest loads the scene, since it sends nothing meanwhile.
constexpr Time longest_loading = std::chrono::minutes{2};
/// A slot's holder counts as alive if it is heard from this long after another guest has asked for the slot.
constexpr Time sign_of_life = std::chrono::milliseconds{300};

/// Compares in constant time, so that timing does not reveal where the secrets differ.
bool is_same_secret(std::string given, std::string wanted) {
    auto difference = given.size() ^ wanted.size();
    given.resize(limits::secret_bytes);
    wanted.resize(limits::secret_bytes);
    for (std::size_t i = 0; i < limits::secret_bytes; ++i)
        difference |= static_cast<unsigned char>(given[i] ^ wanted[i]);
    return difference == 0;
}

void turn_away(Remote& remote, std::string why) { remote.fault = Ending{Ending::Kind::refused, std::move(why)}; }

}  // namespace

Host::Host(World first, const HostOptions& options) : options_(options) {
    const std::int64_t first_tick = first.tick();
    first.save(setup_);
    begin(std::move(first), {options.delay, options.window, options.deadline.has_value(), options.timeout},
          options.players);
    play->take_seat(first_tick);
    if (options.ticks) play->end_at(first_tick + *options.ticks);
    relay_.emplace(*play, remotes_, options.deadline, outputs);
    detector_.emplace(*play, remotes_, options.heal);
}

bool Host::is_connected(PeerId peer) const {
    return std::any_of(remotes_.begin(), remotes_.end(),
                       [&](const Remote& remote) { return remote.link.peer() == peer; });
}

void Host::receive(Time now, PeerId from, std::span<const std::byte> packet) {
    for (Remote& remote : remotes_) {
        if (remote.link.peer() == from) return tally(outputs.stats, remote.link.receive(now, packet), packet.size());
    }
    if (ending || remotes_.size() >= play->timeline().players() + options_.spectators + spare_connections) {
        return tally(outputs.stats, Link::PacketStatus::malformed, packet.size());
    }
    Remote stranger{from, now};
    stranger.link.inbox().set_most_bytes(most_hello_bytes);
    const Link::PacketStatus fate = stranger.link.receive(now, packet);
    tally(outputs.stats, fate, packet.size());
    if (fate == Link::PacketStatus::taken) remotes_.push_back(std::move(stranger));
}

void Host::disconnect(PeerId peer) {
    for (Remote& remote : remotes_) {
        if (remote.link.peer() == peer) remote.is_disconnected = true;
    }
}

void Host::advance(Time now, const InputSource& source) {
    for (Remote& remote : remotes_) read(now, remote);
    for (Remote& remote : remotes_) watch(now, remote);
    drop_the_faulty(now);
    for (Remote& remote : remotes_) {
        if (remote.stage == RemoteStage::queued) admit(now, remote);
        if (remote.stage == RemoteStage::ready && detector_->is_agreeing()) send_state(remote);
    }
    if (!ending) {
        start_if_ready(now);
        if (wants_to_leave) wind_up();
        play->pacer().run(now);
        relay_->substitute(now);
        play->run(source,
                  [&](std::int64_t tick, std::span<const PlayerInput> inputs) { relay_->take_own(now, tick, inputs); });
        watch_stall(now);
        if (const std::optional<Ending> failure = detector_->update(now)) end(now, *failure);
        const bool is_on = play->pacer().is_running() || wants_to_leave;
        if (is_on && play->timeline().agreed() == play->end())
            end(now, {Ending::Kind::finished, wants_to_leave ? "the host has ended it" : ""});
    }
    flush(now);
}

void Host::read(Time now, Remote& remote) {
    while (remote.stage != RemoteStage::closing && !remote.fault) {
        const auto bytes = remote.link.inbox().next_message();
        if (!bytes && !remote.link.inbox().is_broken()) return;
        MessageReader message{bytes.value_or(std::span<const std::byte>{})};
        const Result<> taken = bytes ? take(now, remote, message) : Error::of("sent a message that is too large");
        if (taken) continue;
        ++outputs.stats.malformed;
        remote.blame("it " + taken.error().text());
    }
}

Result<> Host::take(Time now, Remote& remote, MessageReader& message) {
    const MessageType type = message.type();
    if (type == MessageType::bye) {
        remote.fault = message.ending();
        remote.has_said_bye = true;
        return {};
    }
    if (type == MessageType::hello && remote.stage == RemoteStage::greeting) return take_hello(now, remote, message);
    if (type == MessageType::ready && remote.stage == RemoteStage::loading) {
        remote.stage = RemoteStage::ready;
        return {};
    }
    if (remote.stage != RemoteStage::following) return Error::of("spoke out of turn");
    if (message.player()) return relay_->take(remote, message);
    if (type == MessageType::check || type == MessageType::tick_hashes || type == MessageType::evidence)
        return detector_->take(remote, message);
    if (type != MessageType::claim || remote.is_seated) return Error::of("spoke out of turn");
    relay_->seat(remote);
    return {};
}

Result<> Host::take_hello(Time now, Remote& remote, MessageReader& message) const {
    if (const std::uint64_t version = message.number(); version != protocol_version) {
        turn_away(remote, formatted("the host speaks version {} of the protocol, not {}", protocol_version, version));
        return {};
    }
    remote.reads_zstd = message.flag();
    const std::string secret = message.text(limits::secret_bytes);
    remote.players.resize(message.small(limits::session_players));
    for (std::uint32_t& player : remote.players) player = message.small(limits::session_players);
    if (!message.is_whole()) return Error::of("said hello in a way that makes no sense");
    if (!is_same_secret(secret, options_.secret)) {
        turn_away(remote, options_.secret.empty() ? "the host has no secret" : "the secret is wrong");
    } else if (const Result<> fit = check_players(remote.players, play->timeline().players()); !fit) {
        turn_away(remote, fit.error().text());
    }
    remote.stage = RemoteStage::queued;
    remote.since = now;
    return {};
}

// A guest that rejoins after a crash stays queued here until its old connection times out.
void Host::admit(Time now, Remote& remote) {
    for (const std::uint32_t player : remote.players) {
        const Remote* holder = relay_->holder(player);
        const bool is_own = std::count(options_.players.begin(), options_.players.end(), player) != 0;
        if (is_own || (holder != nullptr && holder->link.heard_at() > remote.since + sign_of_life)) {
            return turn_away(remote, formatted("player {} is taken", player));
        }
        if (holder != nullptr) return;
    }
    const auto is_watching = [](const Remote& r) {
        return r.players.empty() && r.stage >= RemoteStage::loading && r.stage != RemoteStage::closing;
    };
    if (remote.players.empty() &&
        std::count_if(remotes_.begin(), remotes_.end(), is_watching) >= std::int64_t{options_.spectators}) {
        return turn_away(remote, "there is no room for another spectator");
    }
    relay_->reserve(remote);
    const Preface preface = Preface::of(play->timeline().rules());
    Message offer{MessageType::offer};
    play->settings().write(offer.flag(has_zstd));
    offer.bulk(preface.head.encode(), false).bulk(preface.glossary->encode(), remote.reads_zstd);
    remote.link.send(offer.bulk(preface.scene, remote.reads_zstd).bulk(SavedState::bytes(setup_), remote.reads_zstd));
    remote.link.inbox().set_most_bytes(most_playing_bytes);
    remote.stage = RemoteStage::loading;
    remote.since = now;
}

void Host::send_state(Remote& remote) {
    const Timeline& timeline = play->timeline();
    const Snapshot& state = timeline.leading_to(timeline.agreed()).state;
    remote.link.send(Message{MessageType::state}.tick(play->end()).bulk(SavedState::bytes(state), remote.reads_zstd));
    relay_->catch_up(remote);
    remote.stage = RemoteStage::following;
}

void Host::watch(Time now, Remote& remote) const {
    if (remote.is_disconnected) remote.blame("its connection was closed");
    if (remote.stage == RemoteStage::loading) {
        const auto wants_its_slot = [&](const Remote& other) {
            return other.stage == RemoteStage::queued &&
                   std::find_first_of(other.players.begin(), other.players.end(), remote.players.begin(),
                                      remote.players.end()) != other.players.end();
        };
        const bool is_in_the_way = now - remote.link.heard_at() > options_.timeout &&
                                   std::any_of(remotes_.begin(), remotes_.end(), wants_its_slot);
        if (is_in_the_way || now - remote.since > longest_loading) remote.blame("it took too long to load the scene");
    } else if (now - (remote.stage == RemoteStage::greeting ? remote.since : remote.link.heard_at()) >
               options_.timeout) {
        remote.blame("it has gone silent");
    }
}

// Drops the guests whose missing input has stalled the match for too long. They have been sent all that they need to
// produce that input, so no other peer is at fault.
void Host::watch_stall(Time now) {
    const Timeline& timeline = play->timeline();
    const bool awaits_input = play->is_stalled() && timeline.head() >= timeline.complete() + options_.window;
    if (!awaits_input || !stall_ || stall_->first != timeline.complete()) stall_ = {timeline.complete(), now};
    if (now - stall_->second <= 2 * options_.timeout) return;
    for (Remote& remote : remotes_) {
        const auto owes = [&](std::uint32_t player) { return timeline.known(player) == timeline.complete(); };
        if (remote.is_seated && std::any_of(remote.players.begin(), remote.players.end(), owes))
            remote.blame("it gives no input");
    }
}

void Host::drop_the_faulty(Time now) {
    for (Remote& remote : remotes_) {
        if (!remote.fault || remote.stage == RemoteStage::closing) continue;
        if (!remote.has_said_bye) remote.link.send(Message{MessageType::bye}.ending(*remote.fault));
        remote.link.close(now,
                          remote.has_said_bye ? Time{} : std::min<Time>(options_.timeout, std::chrono::seconds{2}));
        const std::string who = remote.stage == RemoteStage::greeting ? "a stranger" : title_of(remote.players);
        remote.stage = RemoteStage::closing;
        relay_->vacate(remote, *remote.fault);
        if (!remote.is_seated)
            outputs.notices.push_back({Notice::Kind::refused, play->timeline().head(), 0,
                                       formatted("{} is out: {}", who, remote.fault->text)});
    }
}

// The clock starts a few ticks early, so that every guest hears of the start before its first input is due.
void Host::start_if_ready(Time now) {
    Pacer& pacer = play->pacer();
    if (pacer.is_running() || wants_to_leave ||
        relay_->seated() < options_.start_with.value_or(play->timeline().players()))
        return;
    constexpr std::int64_t spare = 3;
    pacer.start(now, play->timeline().head() - options_.delay - pacer.ticks_in(outputs.stats.round_trip) - spare);
}

// A peer may already have simulated any input sent so far, so the match must end after all of them.
void Host::wind_up() {
    if (std::exchange(is_winding_up_, true)) return;
    const Timeline& timeline = play->timeline();
    std::int64_t last = timeline.head();
    for (std::uint32_t player = 0; player < timeline.players(); ++player) last = std::max(last, timeline.known(player));
    play->end_at(play->pacer().is_running() ? play->batch_end(last) : last);
    tell_followers(remotes_, Message{MessageType::end}.tick(play->end()));
}

void Host::end(Time now, const Ending& how) {
    if (ending) return;
    drop_the_faulty(now);
    conclude(how);
    for (Remote& remote : remotes_) {
        const Ending too_late{Ending::Kind::refused, "the match is over"};
        remote.link.send(
            Message{MessageType::bye}.ending(remote.fault.value_or(remote.is_following() ? how : too_late)));
        remote.link.close(now, options_.timeout);
        remote.stage = RemoteStage::closing;
    }
}

void Host::flush(Time now) {
    remotes_.remove_if([&](const Remote& r) {
        return r.stage == RemoteStage::closing && (r.is_disconnected || r.link.is_spent(now));
    });
    const Pacer& pacer = play->pacer();
    outputs.stats.round_trip = {};
    for (Remote& remote : remotes_) {
        const bool keeps_step = remote.stage == RemoteStage::following;
        if (keeps_step) outputs.stats.round_trip = std::max(outputs.stats.round_trip, remote.link.round_trip());
        remote.link.flush(
            now, {pacer.tick_length(), play->timeline().players(), keeps_step ? pacer.sixteenths() : std::nullopt},
            outputs.packets);
    }
}

}  // namespace fixstep::detail
