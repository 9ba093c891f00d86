#include "session/host.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>

namespace fixstep::detail {
namespace {

using RemoteStage = Remote::Stage;

/// Connections allowed beyond the players and spectators, for peers that are still joining or are disconnecting.
constexpr std::size_t spare_connections = 64;
/// Replaces the usual timeout while a guest loads the scene, since it sends nothing meanwhile.
constexpr Time longest_loading = std::chrono::minutes{2};
constexpr Time between_link_reports = std::chrono::seconds{2};

void turn_away(Remote& remote, std::string why) { remote.fault = Ending{Ending::Kind::refused, std::move(why)}; }

Result<> take_hello(Time now, Remote& remote, MessageReader& message) {
    std::optional<Hello> hello = Hello::decode(message);
    if (!hello) return Error::of("said hello in a way that makes no sense");
    if (const Result<> same = hello->check_version(); !same) turn_away(remote, same.error().text());
    remote.hello = std::move(*hello);
    remote.stage = RemoteStage::queued;
    remote.since = now;
    return {};
}

Result<> take_report(Remote& remote, MessageReader& message) {
    remote.delay = message.small(limits::input_delay);
    remote.rollback_depth = message.small(UINT16_MAX);
    return message.is_whole() ? Result<>{} : Error::of("gave a report that makes no sense");
}

}  // namespace

Host::Host(World first, const HostOptions& options, std::shared_ptr<PackedRules> packed)
    : options_(options), packed_(std::move(packed)) {
    const std::int64_t first_tick = first.tick();
    secret = options.secret;
    first.save(setup_);
    begin(std::move(first), {options.delay, options.window, options.deadline, options.timeout, options.command_rate},
          options.players, true);
    play->take_seat(first_tick);
    if (options.ticks) play->end_at(first_tick + *options.ticks);
    relay_.emplace(*play, remotes_, outputs);
    admission_.emplace(options_, *relay_, remotes_, play->timeline().players());
    detector_.emplace(*play, remotes_, options.heal, options.authoritative);
}

bool Host::is_connected(PeerId peer) const {
    return farewells_.has(peer) || std::any_of(remotes_.begin(), remotes_.end(),
                                               [&](const Remote& remote) { return remote.link.peer() == peer; });
}

std::vector<PlayerLink> Host::links() const {
    using State = PlayerLink::State;
    std::vector<PlayerLink> all(play->timeline().players());
    for (std::uint32_t player = 0; player < all.size(); ++player) {
        const Remote* guest = relay_->holder(player);
        if (admission_->is_kept(player)) all[player].state = State::lost;
        if (guest == nullptr || !guest->is_seated) continue;
        all[player] = {State::connected, guest->link.round_trip(), guest->link.quality().loss(), guest->delay,
                       guest->rollback_depth};
    }
    for (const std::uint32_t player : options_.players)
        all[player] = {State::connected, {}, {}, outputs.stats.delay, outputs.stats.rollback_depth};
    return all;
}

void Host::receive(Time now, PeerId from, std::span<const std::byte> packet) {
    for (Remote& remote : remotes_) {
        if (remote.link.peer() == from) return tally(outputs.stats, remote.link.receive(now, packet), packet.size());
    }
    if (farewells_.hear(from)) return;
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
    farewells_.remove(peer);
    for (Remote& remote : remotes_) {
        if (remote.link.peer() == peer) remote.is_disconnected = true;
    }
}

void Host::advance(Time now, const InputSource& source) {
    for (Remote& remote : remotes_) read(now, remote);
    for (Remote& remote : remotes_) watch(now, remote);
    drop_the_faulty(now);
    admission_->expire(now);
    for (Remote& remote : remotes_) {
        if (remote.stage == RemoteStage::queued) admit(now, remote);
        if (remote.stage == RemoteStage::ready && detector_->is_agreeing()) send_state(remote);
    }
    if (!ending) {
        play->timing().follow_guests(outputs.stats.round_trip);
        start_if_ready(now);
        if (wants_to_leave) wind_up();
        play->pacer().run(now);
        relay_->substitute(now);
        play->run(source,
                  [&](std::int64_t tick, std::span<const PlayerInput> inputs) { relay_->take_own(now, tick, inputs); });
        watch_stall(now);
        tell_links(now);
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
    if (type == MessageType::inputs) return relay_->take(remote, message);
    if (type == MessageType::report) return take_report(remote, message);
    if (type == MessageType::check || type == MessageType::tick_hashes || type == MessageType::evidence)
        return detector_->take(remote, message);
    if (type != MessageType::claim || remote.is_seated) return Error::of("spoke out of turn");
    relay_->seat(remote);
    if (remote.is_seated) admission_->note_seated(remote);
    links_told_at_.reset();
    return {};
}

void Host::admit(Time now, Remote& remote) {
    const Result<bool> may_enter = admission_->consider(now, remote);
    if (!may_enter) return turn_away(remote, may_enter.error().text());
    if (!*may_enter) return;
    relay_->reserve(remote);
    remote.link.send(Offer::encode(play->settings(), remote.hello, remote.players, *packed_, setup_));
    if (!remote.players.empty()) remote.most_bytes = most_input_bytes(play->timeline().schema(), options_.command_rate);
    remote.link.inbox().set_most_bytes(remote.most_bytes);
    remote.stage = RemoteStage::loading;
    remote.since = now;
}

void Host::send_state(Remote& remote) {
    const Timeline& timeline = play->timeline();
    const Snapshot& state = timeline.leading_to(timeline.agreed()).state;
    remote.link.send(
        Message{MessageType::state}.tick(play->end()).bulk(SavedState::bytes(state), remote.hello.reads_zstd));
    relay_->catch_up(remote);
    links_told_at_.reset();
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
    } else if (remote.stage == RemoteStage::queued && !remote.knows_secret && now - remote.since > options_.timeout) {
        turn_away(remote, "there have been too many wrong secrets; try again later");
    } else if (now - (remote.stage == RemoteStage::greeting ? remote.since : remote.link.heard_at()) >
               options_.timeout) {
        remote.blame("it has gone silent");
    }
}

// Drops the guests whose missing input has stalled the match for too long. They have been sent all that they need to
// produce that input, so no other peer is at fault.
void Host::watch_stall(Time now) {
    const Timeline& timeline = play->timeline();
    if (!play->awaits_input() || !stall_ || stall_->first != timeline.complete()) stall_ = {timeline.complete(), now};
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
        const std::string who = !remote.knows_secret                                    ? "a stranger"
                                : remote.players.empty() && remote.hello.takes_any_slot ? "a guest"
                                                                                        : title_of(remote.players);
        const bool has_left = remote.has_said_bye && remote.fault->kind == Ending::Kind::left;
        if (remote.is_seated && play->pacer().is_running() && !has_left) admission_->note_lost(now, remote);
        if (remote.is_seated) links_told_at_.reset();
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
    pacer.start(now,
                play->timeline().head() - play->timing().delay() - pacer.ticks_in(outputs.stats.round_trip) - spare);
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

void Host::tell_links(Time now) {
    if (links_told_at_ && now - *links_told_at_ < between_link_reports) return;
    links_told_at_ = now;
    Message message{MessageType::links};
    for (const PlayerLink& link : links()) write_link(message, link);
    tell_followers(remotes_, message, false);
}

void Host::flush(Time now) {
    remotes_.remove_if([&](const Remote& r) {
        if (r.stage != RemoteStage::closing || !(r.is_disconnected || r.link.is_spent(now))) return false;
        if (r.fault && r.knows_secret && !r.is_disconnected && !r.has_said_bye && !r.link.is_all_acknowledged())
            farewells_.add(now, r);
        return true;
    });
    farewells_.flush(now, outputs.packets);
    const Pacer& pacer = play->pacer();
    outputs.stats.round_trip = {};
    outputs.stats.loss = 0;
    for (Remote& remote : remotes_) {
        Link::SendSchedule schedule{.tick = pacer.tick_length(), .is_hosts = true};
        if (remote.is_following()) {
            outputs.stats.round_trip = std::max(outputs.stats.round_trip, remote.link.round_trip());
            outputs.stats.loss = max(outputs.stats.loss, remote.link.quality().loss());
            schedule.sixteenths = pacer.sixteenths();
            schedule.has_news = relay_->has_news(remote);
            if (remote.link.is_due(now, schedule)) relay_->send_inputs(remote);
        }
        remote.link.flush(now, schedule, outputs.packets);
    }
}

}  // namespace fixstep::detail
