#include "session/desync_detector.hpp"

#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>

namespace fixstep::detail {
namespace {

/// Healing takes a few round trips, so a peer that desyncs in every tick can never be kept in sync.
constexpr std::uint32_t most_strikes = 8;

std::vector<std::byte> state_of(const World& world) {
    Snapshot snapshot;
    world.save(snapshot);
    return SavedState::copy(snapshot);
}

}  // namespace

Result<> DesyncDetector::take(Remote& remote, MessageReader& message) {
    if (message.type() == MessageType::tick_hashes) return take_tick_hashes(remote, message);
    if (message.type() == MessageType::evidence) return take_evidence(remote, message);
    remote.answers.checks.push_back(message.hash());
    if (message.is_whole() && std::ssize(remote.answers.checks) <= match_.longest_lag()) return {};
    return Error::of("gave hashes that make no sense");
}

Result<> DesyncDetector::take_tick_hashes(Remote& remote, MessageReader& message) const {
    const std::int64_t from = match_.timeline().agreed();
    std::vector<std::uint64_t> hashes;
    for (std::int64_t tick = from; tick < match_.batch_end(from); ++tick) hashes.push_back(message.hash());
    if (phase_ != Phase::hearing || remote.answers.tick_hashes || !message.is_whole())
        return Error::of("gave hashes that were not asked for");
    if (hash_words(hashes) != remote.answers.disputed) return Error::of("gave hashes that are not those of its check");
    remote.answers.tick_hashes = std::move(hashes);
    return {};
}

Result<> DesyncDetector::take_evidence(Remote& remote, MessageReader& message) {
    if (phase_ != Phase::examining || remote.answers.fresh_hash)
        return Error::of("gave a state that was not asked for");
    const std::uint64_t hash = message.hash();
    const std::vector<std::byte> state = message.bulk(most_evidence_bytes()),
                                 dump = message.bulk(most_evidence_bytes());
    const bool may_be_adopted = hash != fresh_->hash() && has_vote(remote);
    if (!message.is_whole() || (may_be_adopted && !match_.adopt(state, hash)))
        return Error::of("gave a state that cannot be");
    if (!other_ && real_hash(remote) != own_.hash) {
        other_ = PeerStateDump::decode(dump);
        if (other_) other_->who = title_of(remote.players);
    }
    remote.answers.fresh_hash = hash;
    if (may_be_adopted) remote.answers.fresh_state = state;
    return {};
}

bool DesyncDetector::has_answered(const Remote& remote) const {
    if (phase_ == Phase::agreeing) return !remote.answers.checks.empty();
    return phase_ == Phase::hearing ? remote.answers.tick_hashes.has_value() : remote.answers.fresh_hash.has_value();
}

/// Drops a guest that keeps the others waiting too long, since the states kept meanwhile would fill the memory.
bool DesyncDetector::have_all_answered(Time now) {
    const Timeline& timeline = match_.timeline();
    waiting_since_ = waiting_since_.value_or(now);
    const bool is_far_behind =
        is_agreeing() && timeline.confirmed() > std::max(timeline.agreed(), last_desync_) + match_.longest_lag();
    const bool is_overdue = is_far_behind || now - *waiting_since_ > 2 * match_.settings().timeout;
    bool all = true;
    for (Remote& remote : remotes_) {
        if (!remote.is_following() || has_answered(remote)) continue;
        if (is_overdue) remote.blame("it could not keep up with the match");
        all = all && is_overdue;
    }
    if (all) waiting_since_.reset();
    return all;
}

void DesyncDetector::agree(Time now) {
    const Timeline& timeline = match_.timeline();
    const std::int64_t before = timeline.agreed();
    bool is_same = true;
    while (is_same) {
        const std::optional<std::uint64_t> digest = match_.batch_digest(timeline.agreed());
        if (!digest || !have_all_answered(now)) break;
        for (Remote& remote : remotes_) {
            if (!remote.is_following()) continue;
            remote.answers.disputed = remote.answers.checks.front();
            is_same = is_same && remote.answers.disputed == *digest;
            remote.answers.checks.pop_front();
        }
        if (is_same) match_.agree(match_.batch_end(timeline.agreed()));
    }
    if (timeline.agreed() != before)
        tell_followers(remotes_, Message{MessageType::agreed}.tick(timeline.agreed()), false);
    if (is_same) return;
    match_.freeze_history();
    tell_followers(remotes_, Message{MessageType::inquire});
    phase_ = Phase::hearing;
}

std::uint64_t DesyncDetector::real_hash(const Remote& remote) const {
    return (*remote.answers.tick_hashes)[place_in_batch_];
}

// Finds the first tick whose hashes differ, and asks the guests to re-simulate it. If the guest that differed has left,
// the batch's last tick is examined anyway, which returns every peer to Phase::agreeing.
void DesyncDetector::examine() {
    const Timeline& timeline = match_.timeline();
    const std::int64_t from = timeline.agreed();
    other_.reset();
    std::int64_t tick = from;
    for (;; ++tick) {
        place_in_batch_ = static_cast<std::size_t>(tick - from);
        const auto differs = [&](const Remote& r) {
            return r.is_following() && real_hash(r) != timeline.frame(tick).hash;
        };
        if (std::any_of(remotes_.begin(), remotes_.end(), differs) || tick + 1 == match_.batch_end(from)) break;
    }
    match_.agree(tick);
    own_ = match_.dump_state("the host");
    fresh_ = match_.simulate_afresh();
    for (Remote& remote : remotes_) {
        if (!remote.is_following()) continue;
        remote.link.inbox().set_most_bytes(most_evidence_bytes());
        // Every guest that differs is asked for a state dump, since any of them may disconnect before sending one.
        remote.link.send(
            Message{MessageType::examine}.tick(tick).flag(real_hash(remote) != own_.hash).hash(fresh_->hash()));
    }
    phase_ = Phase::examining;
}

/// Returns a guest whose re-simulated state differs from the host's and is shared by more than half of the peers, or
/// null.
const Remote* DesyncDetector::majority() const {
    const auto votes = [&](auto is_for) {
        return std::count_if(remotes_.begin(), remotes_.end(),
                             [&](const Remote& r) { return has_vote(r) && is_for(r); });
    };
    const auto voters = 1 + votes([](const Remote&) { return true; });
    for (const Remote& remote : remotes_) {
        if (!remote.is_following() || remote.answers.fresh_state.empty()) continue;
        if (2 * votes([&](const Remote& other) { return other.answers.fresh_hash == remote.answers.fresh_hash; }) >
            voters)
            return &remote;
    }
    return nullptr;
}

void DesyncDetector::tell_verdict(std::uint64_t hash, bool is_break, bool goes_on) {
    const std::vector<std::byte> none, state = state_of(*fresh_), own = own_.encode(),
                                       other = other_ ? other_->encode() : none;
    for (Remote& remote : remotes_) {
        if (!remote.is_following()) continue;
        const bool is_odd = remote.answers.fresh_hash != hash;
        Message verdict{MessageType::verdict};
        const bool stays = heals_ || (goes_on && !is_odd && real_hash(remote) == own_.hash);
        verdict.flag(stays)
            .flag(is_break || is_odd)
            .hash(hash)
            .bulk(is_odd && stays ? state : none, remote.hello.reads_zstd);
        remote.link.send(verdict.bulk(real_hash(remote) != own_.hash ? own : other, remote.hello.reads_zstd));
        if (goes_on && !stays) remote.fault = Ending{Ending::Kind::desync, "its state differs, and healing is off"};
    }
}

/// Gives a strike to each peer that was wrong. Returns true if the host itself has too many.
bool DesyncDetector::count_strikes(std::uint64_t right_hash, std::uint64_t own_fresh_hash) {
    const Timeline& timeline = match_.timeline();
    const bool is_in_succession = timeline.agreed() < last_desync_;
    last_desync_ = timeline.head();
    const auto count = [&](std::uint32_t& strikes, bool is_wrong) {
        strikes = (is_in_succession ? strikes : 0) + (is_wrong ? 1 : 0);
        return strikes >= most_strikes;
    };
    for (Remote& remote : remotes_) {
        if (remote.is_following() &&
            count(remote.strikes, real_hash(remote) != right_hash || remote.answers.fresh_hash != right_hash)) {
            remote.blame("it desyncs faster than it can be healed");
        }
        remote.answers = {};
        remote.link.inbox().set_most_bytes(remote.most_bytes);
    }
    return count(own_strikes_, own_.hash != right_hash || own_fresh_hash != right_hash);
}

std::optional<Ending> DesyncDetector::decide() {
    const std::uint64_t own_fresh_hash = fresh_->hash();
    const bool is_break = std::any_of(remotes_.begin(), remotes_.end(), [&](const Remote& remote) {
        return has_vote(remote) && remote.answers.fresh_hash != own_fresh_hash;
    });
    const bool goes_on = heals_ || std::none_of(remotes_.begin(), remotes_.end(), [&](const Remote& remote) {
                             return has_vote(remote) && (is_break || real_hash(remote) != own_.hash);
                         });
    if (const Remote* winner = majority())
        fresh_ = *match_.adopt(winner->answers.fresh_state, *winner->answers.fresh_hash);
    const std::string at = formatted("the states differ at tick {}", fresh_->tick());
    tell_verdict(fresh_->hash(), is_break, goes_on);
    if (other_) match_.report(own_, *other_);
    phase_ = Phase::agreeing;
    if (!goes_on) return Ending{Ending::Kind::desync, at + ", and healing is off"};
    const bool is_hopeless = count_strikes(fresh_->hash(), own_fresh_hash);
    const bool is_adopted = fresh_->hash() != own_fresh_hash;
    match_.heal(std::move(fresh_), is_adopted, is_break);
    if (is_hopeless) return Ending{Ending::Kind::desync, at + ", and the host desyncs faster than it can be healed"};
    return std::nullopt;
}

std::optional<Ending> DesyncDetector::update(Time now) {
    if (phase_ == Phase::agreeing) agree(now);
    if (phase_ == Phase::hearing && have_all_answered(now)) examine();
    return phase_ == Phase::examining && have_all_answered(now) ? decide() : std::nullopt;
}

}  // namespace fixstep::detail
