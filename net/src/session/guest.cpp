#include "session/guest.hpp"

#include <fixstep/sim/internal/saved_state.hpp>
#include "file/packing.hpp"
#include "session/offer.hpp"
#include "session/relay.hpp"

namespace fixstep::detail {

Link& Guest::link(Time now) {
    if (link_) return *link_;
    link_.emplace(Session::host_peer, now);
    link_->inbox().set_most_bytes(most_bulk_bytes);
    Message hello{MessageType::hello};
    hello.number(protocol_version).flag(has_zstd).text(options_.secret).number(options_.players.size());
    for (const std::uint32_t player : options_.players) hello.number(player);
    link_->send(hello);
    return *link_;
}

void Guest::receive(Time now, PeerId from, std::span<const std::byte> packet) {
    tally(outputs.stats, is_connected(from) ? link(now).receive(now, packet) : Link::PacketStatus::malformed,
          packet.size());
}

void Guest::advance(Time now, const InputSource& source) {
    Link& host = link(now);
    read(now);
    if (wants_to_leave) quit(now, {Ending::Kind::left, "it has left"});
    watch(now);
    if (play && !ending) run(now, source);
    is_spent_ = is_spent_ || host.is_spent(now) || (ending && is_disconnected_);
    if (is_spent_) return;
    outputs.stats.round_trip = host.round_trip();
    host.flush(now, {play ? play->pacer().tick_length() : Time{}, options_.players.size()}, outputs.packets);
}

void Guest::quit(Time now, const Ending& how) {
    conclude(how);
    link_->send(Message{MessageType::bye}.ending(how));
    link_->close(now, std::chrono::seconds{2});
}

void Guest::watch(Time now) {
    if (ending || (!is_disconnected_ && now - link_->heard_at() <= (rules_ ? settings_.timeout : options_.patience)))
        return;
    conclude(
        {Ending::Kind::host_lost, rules_ ? "the connection to the host is lost; if the host is still there, join again"
                                         : "the host does not answer"});
    is_spent_ = true;
}

void Guest::read(Time now) {
    while (!ending) {
        const auto bytes = link_->inbox().next_message();
        if (!bytes && !link_->inbox().is_broken()) return;
        MessageReader message{bytes.value_or(std::span<const std::byte>{})};
        if (bytes && take(now, message)) continue;
        ++outputs.stats.malformed;
        quit(now, {Ending::Kind::dropped, "the host sent a message that makes no sense"});
    }
}

void Guest::run(Time now, const InputSource& source) {
    const Timeline& timeline = play->timeline();
    Pacer& pacer = play->pacer();
    if (link_->beacon()) pacer.follow(now, *link_->beacon(), link_->round_trip());
    const std::int64_t due = pacer.due();
    play->run(source, [&](std::int64_t tick, std::span<const PlayerInput> inputs) { send_inputs(tick, inputs); });

    // A late joiner claims its slots only once it has caught up, so that no other peer has to wait for it.
    const bool is_in_step =
        !pacer.is_running() || due - timeline.head() <= pacer.ticks_in(link_->round_trip()) + Pacer::ticks_far_behind;
    if (is_in_step && !options_.players.empty() && !std::exchange(has_claimed_, true))
        link_->send(Message{MessageType::claim});
    while (phase_ == Phase::agreeing) {
        const std::optional<std::uint64_t> digest = play->batch_digest(checked_);
        if (!digest) break;
        link_->send(Message{MessageType::check}.hash(*digest), false);
        checked_ = play->batch_end(checked_);
    }
}

void Guest::send_inputs(std::int64_t tick, std::span<const PlayerInput> inputs) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const std::uint32_t player = options_.players[i];
        link_->send(Message::input(player, outgoing_[i], inputs[i]));
        if (settings_.has_deadline) {
            play->timeline().propose(player, tick, inputs[i]);
        } else {
            play->timeline().add(player, inputs[i]);
        }
    }
}

bool Guest::take(Time now, MessageReader& message) {
    const MessageType type = message.type();
    if (type == MessageType::bye) {
        conclude(message.ending());
        link_->close(now, Time{});
        return true;
    }
    if (!rules_) return type == MessageType::offer && take_offer(now, message);
    if (!play) return type == MessageType::state && take_state(message);
    switch (type) {
        case MessageType::seated:
        case MessageType::dropped:
            return take_seat_news(message);
        case MessageType::end:
        case MessageType::agreed:
            return take_agreement(message);
        case MessageType::inquire:
            return take_inquiry();
        case MessageType::examine:
            return take_examination(message);
        case MessageType::verdict:
            return take_verdict(message);
        default:
            return message.player() && take_input(message);
    }
}

bool Guest::take_offer(Time now, MessageReader& message) {
    host_reads_zstd_ = message.flag();
    settings_ = SessionSettings::read(message);
    const std::optional<Head> head = Head::decode(message.bulk());
    const Preface offer{head.value_or(Head{}), Glossary::decode(message.bulk()), message.bulk()};
    const std::vector<std::byte> setup = message.bulk();
    if (!head || !offer.glossary || !message.is_whole()) return false;
    if (const Result<Rules> rules = accept_offer(game_, options_, offer, setup)) {
        rules_ = *rules;
        link_->send(Message{MessageType::ready});
    } else {
        quit(now, {Ending::Kind::refused, rules.error().text()});
    }
    return true;
}

bool Guest::take_state(MessageReader& message) {
    const std::int64_t end = message.tick();
    const Result<Snapshot> state = SavedState::from_bytes(*rules_, message.bulk());
    World world{*rules_};
    if (!message.is_whole() || !state || !world.restore(*state) || world.tick() < 0 || world.tick() > end) return false;
    checked_ = world.tick();
    begin(std::move(world), settings_, options_.players);
    play->end_at(end);
    incoming_.assign(rules_->settings().players, InputCoder{play->timeline().schema()});
    outgoing_.assign(options_.players.size(), InputCoder{play->timeline().schema()});
    return true;
}

bool Guest::take_input(MessageReader& message) {
    Timeline& timeline = play->timeline();
    const std::uint32_t player = *message.player();
    if (player >= incoming_.size() || !message.input(incoming_[player], received_) ||
        !timeline.vet(player, received_) || timeline.known(player) > timeline.agreed() + 8 * play->longest_lag()) {
        return false;
    }
    timeline.add(player, received_);
    return true;
}

bool Guest::take_seat_news(MessageReader& message) {
    const std::uint32_t player = message.small(rules_->settings().players - 1);
    const std::int64_t tick = message.tick();
    const bool is_seated = message.type() == MessageType::seated;
    outputs.notices.push_back(is_seated ? seated_notice(player, tick) : dropped_notice(player, tick, message.ending()));
    if (is_seated && has_claimed_ && player == options_.players.back()) {
        if (play->next_sample() || tick != play->timeline().known(player)) return false;
        play->take_seat(tick);
    }
    return message.is_whole();
}

bool Guest::take_agreement(MessageReader& message) {
    const std::int64_t tick = message.tick();
    if (!message.is_whole() || tick < play->timeline().agreed()) return false;
    if (message.type() == MessageType::end) {
        play->end_at(tick);
        checked_ = std::min(checked_, tick);
        return phase_ == Phase::agreeing || tick > play->timeline().agreed();
    }
    if (phase_ != Phase::agreeing || tick > checked_) return false;
    play->agree(tick);
    return true;
}

bool Guest::take_inquiry() {
    const Timeline& timeline = play->timeline();
    if (phase_ != Phase::agreeing || checked_ < play->batch_end(timeline.agreed())) return false;
    Message tick_hashes{MessageType::tick_hashes};
    for (std::int64_t tick = timeline.agreed(); tick < play->batch_end(timeline.agreed()); ++tick)
        tick_hashes.hash(timeline.frame(tick).hash);
    link_->send(tick_hashes);
    play->freeze_history();
    phase_ = Phase::hearing;
    return true;
}

bool Guest::take_examination(MessageReader& message) {
    const std::int64_t tick = message.tick();
    const bool is_called = message.flag();
    const std::uint64_t hosts_hash = message.hash();
    if (!message.is_whole() || phase_ != Phase::hearing || tick < play->timeline().agreed() || tick >= checked_)
        return false;
    play->agree(tick);
    own_ = play->dump_state(title_of(options_.players));
    fresh_ = play->simulate_afresh();
    Snapshot state;
    if (fresh_->hash() != hosts_hash) fresh_->save(state);
    Message evidence{MessageType::evidence};
    evidence.hash(fresh_->hash()).bulk(SavedState::bytes(state), host_reads_zstd_);
    link_->send(evidence.bulk(is_called ? own_.encode() : std::vector<std::byte>{}, host_reads_zstd_));
    phase_ = Phase::examining;
    return true;
}

bool Guest::take_verdict(MessageReader& message) {
    const bool heals = message.flag(), is_break = message.flag();
    const std::uint64_t hash = message.hash();
    const std::vector<std::byte> state = message.bulk();
    std::optional<PeerStateDump> other = PeerStateDump::decode(message.bulk());
    if (!message.is_whole() || phase_ != Phase::examining) return false;
    if (other) play->report(own_, std::move(*other));
    if (!heals) return true;
    const bool is_odd = fresh_->hash() != hash;
    if (is_odd) {
        Result<std::unique_ptr<World>> adopted = play->adopt(state, hash);
        if (!adopted) return false;
        fresh_ = std::move(*adopted);
    }
    play->heal(std::move(fresh_), is_odd, is_break);
    checked_ = play->timeline().agreed();
    phase_ = Phase::agreeing;
    return true;
}

}  // namespace fixstep::detail
