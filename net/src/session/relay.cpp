#include "session/relay.hpp"
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

/// A safety margin for a late joiner's first input tick, on top of one round trip.
constexpr std::int64_t spare_ticks = 2;

}  // namespace

Notice seated_notice(std::uint32_t player, std::int64_t tick) {
    return {Notice::Kind::joined, tick, player, formatted("player {} plays from tick {}", player, tick)};
}

Notice dropped_notice(std::uint32_t player, std::int64_t tick, const Ending& why) {
    return {Notice::Kind::dropped, tick, player,
            formatted("player {} is out from tick {}: {}", player, tick, why.text)};
}

Relay::Relay(LocalMatch& play, Remotes& remotes, std::optional<Time> deadline, SessionOutputs& outputs)
    : match_(play),
      timeline_(play.timeline()),
      remotes_(remotes),
      deadline_(deadline),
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
    remote.outgoing.assign(seats_.size(), InputCoder{timeline_.schema()});
    std::int64_t end = timeline_.agreed();
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        end = std::max(end, timeline_.known(player));
        if (seats_[player].since)
            remote.link.send(Message{MessageType::seated}.number(player).tick(*seats_[player].since));
    }
    for (std::int64_t tick = timeline_.agreed(); tick < end; ++tick) {
        for (std::uint32_t player = 0; player < seats_.size(); ++player) {
            if (tick < timeline_.known(player))
                remote.link.send(Message::input(player, remote.outgoing[player], timeline_.frame(tick).inputs[player]));
        }
    }
}

void Relay::seat(Remote& remote) {
    std::int64_t first = *match_.next_sample();
    if (match_.pacer().is_running()) first += match_.pacer().ticks_in(remote.link.round_trip()) + spare_ticks;
    for (const std::uint32_t player : remote.players) first = std::max(first, timeline_.known(player));
    if (match_.pacer().is_running() && first >= match_.end()) return;
    for (const std::uint32_t player : remote.players) {
        fill(player, first);
        seats_[player] = {&remote, first, InputCoder{timeline_.schema()}, first, timeline_.schema().neutral};
        tell_followers(remotes_, Message{MessageType::seated}.number(player).tick(first));
        outputs_.notices.push_back(seated_notice(player, first));
    }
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
    while (timeline_.known(player) < end) settle(player, timeline_.schema().neutral);
}

void Relay::settle(std::uint32_t player, const PlayerInput& input) {
    const Seat& seat = seats_[player];
    timeline_.add(player, input);
    for (Remote& remote : remotes_) {
        const bool has_it = &remote == seat.holder && seat.since && !deadline_;
        if (remote.is_following() && !has_it) remote.link.send(Message::input(player, remote.outgoing[player], input));
    }
}

void Relay::settle_with_owed(std::uint32_t player, PlayerInput input) {
    Seat& seat = seats_[player];
    input.commands.clear();
    take_commands(seat.owed, input);
    seat.owed_bytes -= command_bytes(input.commands);
    settle(player, input);
}

Result<> Relay::take(const Remote& remote, MessageReader& message) {
    const std::uint32_t player = *message.player();
    if (player >= seats_.size() || seats_[player].holder != &remote || !remote.is_seated) {
        return Error::of(formatted("gave an input for player {}, whose slot it does not have", player));
    }
    Seat& seat = seats_[player];
    if (!message.input(*seat.incoming, seat.latest)) return Error::of("gave an input that makes no sense");
    if (const Result<> fit = timeline_.vet(player, seat.latest, seat.owed_bytes); !fit)
        return Error::of("gave an input that " + fit.error().text());
    if (!match_.pacer().is_running() || seat.next > timeline_.agreed() + 4 * match_.longest_lag()) {
        return Error::of("gave an input for a tick far in the future");
    }
    seat.owed.insert(seat.owed.end(), seat.latest.commands.begin(), seat.latest.commands.end());
    seat.owed_bytes += command_bytes(seat.latest.commands);
    if (seat.next++ == timeline_.known(player)) settle_with_owed(player, seat.latest);
    return {};
}

void Relay::take_own(Time now, std::int64_t tick, std::span<const PlayerInput> inputs) {
    for (std::size_t i = 0; i < inputs.size(); ++i) settle(match_.players()[i], inputs[i]);
    for (std::uint32_t player = 0; player < seats_.size(); ++player) {
        if (!seats_[player].since) fill(player, tick + 1);
    }
    if (deadline_) dues_.emplace_back(tick, now + *deadline_);
}

void Relay::substitute(Time now) {
    for (; !dues_.empty() && dues_.front().second <= now; dues_.pop_front()) {
        for (std::uint32_t player = 0; player < seats_.size(); ++player) {
            if (timeline_.known(player) > dues_.front().first) continue;
            PlayerInput predicted;
            timeline_.predict(seats_[player].latest.held, predicted);
            settle_with_owed(player, std::move(predicted));
            ++outputs_.stats.substituted;
        }
    }
}

}  // namespace fixstep::detail
