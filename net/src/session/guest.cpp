#include "session/guest.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>
#include "file/packing.hpp"
#include "session/offer.hpp"
#include "session/relay.hpp"

namespace fixstep::detail {
namespace {

/// A longer time between two calls of advance means that the guest was paused.
constexpr Time longest_call_gap = std::chrono::milliseconds{400};
constexpr Time between_reports = std::chrono::seconds{1};

}  // namespace

Guest::Guest(RulesBuilder game, JoinOptions options) : game_(std::move(game)), options_(std::move(options)) {
    secret = options_.secret;
    room = options_.room;
    if (!options_.players.empty()) identity = options_.identity;
}

Link& Guest::link(Time now) {
    if (link_) return *link_;
    link_.emplace(Session::host_peer, now);
    link_->inbox().set_most_bytes(most_bulk_bytes);
    advanced_at_ = awake_since_ = now;
    Hello hello{.reads_zstd = has_zstd(), .secret = secret, .identity = identity.value_or(""), .room = room};
    if (options_.scene) hello.scene = options_.scene->digest();
    hello.wants_setup = options_.setup.has_value();
    hello.takes_any_slot = options_.players == std::vector{any_player};
    if (!hello.takes_any_slot) hello.players = options_.players;
    link_->send(hello.encode());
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
    outputs.stats.loss = host.quality().loss();
    host.flush(now, {play ? std::optional{play->pacer().tick_length()} : std::nullopt}, outputs.packets);
}

void Guest::quit(Time now, const Ending& how) {
    conclude(how);
    link_->send(Message{MessageType::bye}.ending(how));
    link_->close(now, std::chrono::seconds{2});
}

void Guest::watch(Time now) {
    // One pause is forgiven for each time that the host is heard, or a game with very slow frames would wait for ever.
    if (now - std::exchange(advanced_at_, now) > longest_call_gap && awake_since_ <= link_->heard_at())
        awake_since_ = now;
    if (link_->farewell()) {
        conclude(MessageReader{*link_->farewell()}.ending());
        is_spent_ = true;
    }
    const Time silence = now - std::max(link_->heard_at(), awake_since_);
    if (ending || (!is_disconnected_ && silence <= (rules_ ? settings_.timeout : options_.patience))) return;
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
    Timing& timing = play->timing();
    timing.follow(now, link_->quality(), !pacer.is_running());
    if (link_->beacon()) pacer.follow(now, *link_->beacon(), link_->round_trip(), timing.head_start());
    const std::int64_t due = pacer.due();
    play->run(source, [&](std::int64_t tick, std::span<const PlayerInput> inputs) { send_inputs(tick, inputs); });
    if (const Result<> fit = play->check_commands(); !fit)
        return quit(now, {Ending::Kind::dropped, fit.error().text()});

    // A late joiner claims its slots only once it has caught up, so that no other peer has to wait for it.
    const std::int64_t usual_lag =
        pacer.ticks_in(link_->round_trip() + settings_.deadline.value_or(Time{})) + timing.head_start();
    const bool is_in_step = !pacer.is_running() || due - timeline.head() <= usual_lag + Pacer::ticks_far_behind;
    if (is_in_step && !options_.players.empty() && !std::exchange(has_claimed_, true))
        link_->send(Message{MessageType::claim});
    send_checks();
    if (options_.players.empty() || (reported_at_ && now - *reported_at_ < between_reports)) return;
    reported_at_ = now;
    link_->send(Message{MessageType::report}
                    .number(timing.delay())
                    .number(std::min<std::uint32_t>(outputs.stats.rollback_depth, UINT16_MAX)),
                false);
}

void Guest::send_checks() {
    while (phase_ == Phase::agreeing) {
        const std::optional<std::uint64_t> digest = play->batch_digest(checked_);
        if (!digest) break;
        link_->send(Message{MessageType::check}.hash(*digest), false);
        checked_ = play->batch_end(checked_);
    }
}

void Guest::send_inputs(std::int64_t tick, std::span<const PlayerInput> inputs) {
    BitWriter bits;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        outgoing_[i].write(bits, inputs[i]);
        if (settings_.deadline) {
            play->timeline().propose(options_.players[i], tick, inputs[i]);
        } else {
            play->timeline().add(options_.players[i], inputs[i]);
        }
    }
    link_->send(Message{MessageType::inputs}.bits(bits));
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
        case MessageType::inputs:
            return take_inputs(message);
        case MessageType::replaced:
            return take_replacement(message);
        case MessageType::links:
            return take_links(message);
        default:
            return false;
    }
}

bool Guest::take_offer(Time now, MessageReader& message) {
    const std::optional<Offer> offer = Offer::decode(message);
    if (!offer) return false;
    host_reads_zstd_ = offer->reads_zstd;
    settings_ = offer->settings;
    if (const Result<Rules> rules = offer->accept(game_, options_)) {
        rules_ = *rules;
        options_.players = offer->players;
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
    begin(std::move(world), settings_, options_.players, false);
    links_.resize(rules_->settings().players);
    play->end_at(end);
    incoming_.assign(rules_->settings().players, InputCoder{play->timeline().schema()});
    outgoing_.assign(options_.players.size(), InputCoder{play->timeline().schema()});
    return true;
}

bool Guest::take_inputs(MessageReader& message) {
    Timeline& timeline = play->timeline();
    BitReader bits = message.bits();
    for (std::uint32_t player = 0; player < incoming_.size(); ++player) {
        for (std::uint64_t count = bits.number() ^ 1U; count > 0; --count) {
            if (!incoming_[player].read(bits, received_) || !timeline.vet(player, received_) ||
                timeline.known(player) > timeline.agreed() + 8 * play->longest_lag())
                return false;
            timeline.add(player, received_);
        }
    }
    return bits.ok() && bits.at_end();
}

bool Guest::take_replacement(MessageReader& message) {
    const std::uint32_t player = message.small(rules_->settings().players - 1);
    const std::int64_t tick = message.tick();
    outputs.stats.substituted += message.small(UINT32_MAX);
    if (!replacement_noted_at_ || tick >= *replacement_noted_at_ + rules_->settings().tick_rate) {
        replacement_noted_at_ = tick;
        outputs.notices.push_back(
            {Notice::Kind::replaced, tick, player,
             formatted("the inputs of player {} from tick {} came too late, and were replaced", player, tick)});
    }
    return message.is_whole();
}

bool Guest::take_links(MessageReader& message) {
    for (PlayerLink& link : links_) link = read_link(message);
    return message.is_whole();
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
