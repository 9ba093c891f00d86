#include "session/relay.hpp"
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// A safety margin for a late joiner's first input tick, on top of one round trip.
constexpr std::int64_t spare_ticks = 2;
/// A player who has missed the deadline is waited for no longer than this many ticks of the window.
constexpr std::uint32_t grace_ticks = 4;

}  // namespace

Notice seated_notice(std::uint32_t player, std::int64_t tick) {
    return {Notice::Kind::joined, tick, player, formatted("player {} plays from tick {}", player, tick)};
}

Notice dropped_notice(std::uint32_t player, std::int64_t tick, const Ending& why) {
    return {Notice::Kind::dropped, tick, player,
            formatted("player {} is out from tick {}: {}", player, tick, why.text)};
}

Relay::Relay(LocalMatch& play, Remotes& remotes, SessionOutputs& outputs)
    : match_(play),
      timeline_(play.timeline()),
      remotes_(remotes),
      deadline_(play.settings().deadline),
      outputs_(outputs),
      seats_(timeline_.players()) {
    for (const std::uint32_t player : play.players()) seats_[player].since = timeline_.head();
}

std::uint32_t Relay::seated() const {
    return static_cast<std::uint32_t>(
        std::count_if(seats_.begin(), seats_.end(), [](const Seat& seat) { return seat.since.has_value(); }));
}

void Relay::reserve(const Remote& remote) {
    for (const std::uint32_t player : remote.players) seats_[player].holder = &remote;
}

void Relay::catch_up(Remote& remote) {
    remote.feeds.assign(seats_.size(), {InputCoder{timeline_.schema()}, timeline_.agreed()});
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        if (seats_[player].since)
            remote.link.send(Message{MessageType::seated}.number(player).tick(*seats_[player].since));
    }
}

void Relay::seat(Remote& remote) {
    const Pacer& pacer = match_.pacer();
    const LinkQuality link = remote.link.quality();
    std::int64_t first = *match_.next_sample();
    if (pacer.is_running()) first += pacer.ticks_in(link.round_trip + 4 * link.variation) + spare_ticks;
    for (const std::uint32_t player : remote.players) first = std::max(first, timeline_.known(player));
    if (pacer.is_running() && first >= match_.end()) return;
    for (const std::uint32_t player : remote.players) fill(player, first);
    send_inputs(remote);
    for (const std::uint32_t player : remote.players) {
        seats_[player] = {&remote, first, InputCoder{timeline_.schema()}, first, timeline_.schema().neutral};
        tell_followers(remotes_, Message{MessageType::seated}.number(player).tick(first));
        outputs_.notices.push_back(seated_notice(player, first));
    }
    remote.budget.emplace(match_.settings().command_rate, timeline_.rules().settings().tick_rate);
    remote.is_seated = !remote.players.empty();
}

void Relay::vacate(const Remote& remote, const Ending& why) {
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        if (seats_[player].holder != &remote) continue;
        seats_[player] = {};
        if (!remote.is_seated) continue;
        const std::int64_t tick = timeline_.known(player);
        tell_followers(remotes_, Message{MessageType::dropped}.number(player).tick(tick).ending(why));
        outputs_.notices.push_back(dropped_notice(player, tick, why));
        fill(player, *match_.next_sample());
    }
}

void Relay::fill(std::uint32_t player, std::int64_t end) {
    while (timeline_.known(player) < end) timeline_.add(player, timeline_.absent());
}

void Relay::settle_with_owed(std::uint32_t player, PlayerInput input) {
    Seat& seat = seats_[player];
    input.commands.clear();
    take_commands(seat.owed, input, timeline_.says_absent(input) ? 0 : most_command_bytes);
    seat.owed_bytes -= command_bytes(input.commands);
    timeline_.add(player, input);
}

Result<> Relay::take(Remote& remote, MessageReader& message) {
    if (!remote.is_seated) return Error::of("gave an input, and has no slot");
    remote.budget->refill();
    BitReader bits = message.bits();
    for (const std::uint32_t player : remote.players) {
        if (Result<> taken = take_input(remote, player, bits); !taken || remote.fault) return taken;
    }
    return bits.at_end() ? Result<>{} : Error::of("gave inputs for more slots than it has");
}

Result<> Relay::take_input(Remote& remote, std::uint32_t player, BitReader& bits) {
    Seat& seat = seats_[player];
    if (!seat.incoming->read(bits, seat.latest)) return Error::of("gave an input that makes no sense");
    for (const PlayerInput::Command& command : seat.latest.commands) {
        if (remote.budget->spend(command)) continue;
        remote.blame(remote.budget->complaint());
        return {};
    }
    if (const Result<> fit = timeline_.vet(player, seat.latest, seat.owed_bytes); !fit)
        return Error::of("gave an input that " + fit.error().text());
    const std::int64_t latest =
        std::max(*match_.next_sample(), *seat.since) + match_.longest_lag() + limits::input_delay;
    if (!match_.pacer().is_running() || seat.next > latest)
        return Error::of("gave an input for a tick far in the future");
    seat.owed.insert(seat.owed.end(), seat.latest.commands.begin(), seat.latest.commands.end());
    seat.owed_bytes += command_bytes(seat.latest.commands);
    seat.is_late = seat.next++ != timeline_.known(player);
    if (!seat.is_late) settle_with_owed(player, seat.latest);
    return {};
}

void Relay::take_own(Time now, std::int64_t tick, std::span<const PlayerInput> inputs) {
    for (std::size_t i = 0; i < inputs.size(); ++i) timeline_.add(match_.players()[i], inputs[i]);
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        if (!seats_[player].since) fill(player, tick + 1);
    }
    if (deadline_) given_.emplace_back(tick, now);
}

// Were each input of a silent player waited for in full, the match would run slowly for as long as the silence lasts.
void Relay::substitute(Time now) {
    if (given_.empty()) return;
    const Timing& timing = match_.timing();
    const Time grace =
        std::min(*deadline_, match_.pacer().tick_length() * (timing.delay() + std::min(timing.window(), grace_ticks)));
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        Seat& seat = seats_[player];
        for (std::int64_t tick = timeline_.known(player); tick <= given_.back().first; ++tick) {
            if (now - given_[static_cast<std::size_t>(tick - given_.front().first)].second <
                (seat.is_late ? grace : *deadline_))
                break;
            PlayerInput predicted;
            timeline_.predict(seat.latest.held, predicted);
            settle_with_owed(player, std::move(predicted));
            seat.is_late = true;
            if (seat.untold++ == 0) seat.untold_since = tick;
            ++outputs_.stats.substituted;
        }
    }
    for (const std::int64_t complete = timeline_.complete(); !given_.empty() && given_.front().first < complete;)
        given_.pop_front();
}

std::int64_t Relay::end_of_feed(const Remote& remote, std::uint32_t player) const {
    const Seat& seat = seats_[player];
    return seat.holder == &remote && seat.since && !deadline_ ? *seat.since : timeline_.known(player);
}

bool Relay::has_news(const Remote& remote) const {
    std::int64_t sent = INT64_MAX, known = INT64_MAX;
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        if (seats_[player].holder == &remote && seats_[player].since && !deadline_) continue;
        sent = std::min(sent, remote.feeds[player].next);
        known = std::min(known, timeline_.known(player));
    }
    return known > sent;
}

void Relay::send_inputs(Remote& remote) {
    BitWriter bits;
    bool has_any = false;
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        Remote::Feed& feed = remote.feeds[player];
        const std::int64_t end = end_of_feed(remote, player);
        if (feed.next < end && feed.next < timeline_.agreed())
            return remote.blame("it gave hashes of ticks that it was never sent");
        // Flipping the lowest bit gives the usual count, which is 1, the shortest code.
        bits.number(static_cast<std::uint64_t>(end - feed.next) ^ 1U);
        has_any = has_any || feed.next < end;
        for (; feed.next < end; ++feed.next) feed.coder.write(bits, timeline_.frame(feed.next).inputs[player]);
    }
    if (has_any) remote.link.send(Message{MessageType::inputs}.bits(bits), false);
    for (const std::uint32_t player : remote.players) {
        Seat& seat = seats_[player];
        if (const std::uint32_t count = std::exchange(seat.untold, 0); count != 0)
            remote.link.send(Message{MessageType::replaced}.number(player).tick(seat.untold_since).number(count),
                             false);
    }
}

}  // namespace fixstep::detail
