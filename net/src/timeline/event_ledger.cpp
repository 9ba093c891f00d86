#include "timeline/event_ledger.hpp"

#include <algorithm>

#include <fixstep/core/hash.hpp>

#include "inspect/probe.hpp"
#include "inspect/state_view.hpp"

namespace fixstep::detail {
namespace {

/// How far a correction may move an event that is still the same event.
constexpr std::int64_t farthest_move = 8;

std::uint64_t identity_of(const World& world, const World::Event& event) {
    Hasher hasher;
    hasher.add(event.table.index);
    for (const Leaf& leaf : world.rules().table(event.table).layout.leaves()) {
        const Kind kind = leaf.type->kind;
        if (kind == Kind::entity) hasher.add(stable_key(world, entity_of_raw(leaf.read(event.row))).value);
        if (kind == Kind::name || kind == Kind::choice) hasher.add(static_cast<std::uint64_t>(leaf.read(event.row)));
    }
    return hasher.digest();
}

}  // namespace

/// One of the same tick, or else the oldest, which leaves the most for the events that follow.
EventLedger::Entries::iterator EventLedger::find_undone(std::uint64_t identity, std::int64_t tick) {
    auto best = open_.end();
    for (auto [entry, end] = open_.equal_range(identity); entry != end; ++entry) {
        const std::int64_t was = entry->second.event.tick;
        if (!entry->second.is_undone || std::abs(was - tick) > farthest_move) continue;
        if (was == tick) return entry;
        if (best == open_.end() || was < best->second.event.tick) best = entry;
    }
    return best;
}

void EventLedger::note(const World& world, std::vector<GameEvent>& news) {
    if (world.tick() <= settled_) return;
    for (const World::Event& happened : world.all_events()) {
        const Type& type = world.rules().table(happened.table).type();
        GameEvent event{.tick = world.tick(), .type = type.name, .row{happened.row, happened.row + type.size}};
        const std::uint64_t identity = identity_of(world, happened);
        if (const auto known = find_undone(identity, event.tick); known != open_.end()) {
            event.id = known->second.event.id;
            known->second = {std::move(event)};
        } else {
            event.id = next_id_++;
            news.push_back(event);
            open_.emplace(identity, Entry{std::move(event)});
        }
    }
}

void EventLedger::roll_back(std::int64_t tick) {
    for (auto& [identity, entry] : open_) entry.is_undone = entry.is_undone || entry.event.tick > tick;
}

// An event is cancelled only once no correction can bring it back, or it could be played a second time.
void EventLedger::settle(std::int64_t tick, bool is_last, std::vector<GameEvent>& news) {
    if (tick <= settled_ && !is_last) return;
    settled_ = std::max(settled_, tick);
    const auto first = std::ssize(news);
    for (auto entry = open_.begin(); entry != open_.end();) {
        auto& [event, is_undone] = entry->second;
        const bool is_confirmed = !is_undone && event.tick <= settled_;
        if (!is_confirmed && !is_last && event.tick + farthest_move > settled_) {
            ++entry;
            continue;
        }
        event.status = is_confirmed ? GameEvent::Status::confirmed : GameEvent::Status::cancelled;
        news.push_back(std::move(event));
        entry = open_.erase(entry);
    }
    std::sort(news.begin() + first, news.end(), [](const GameEvent& a, const GameEvent& b) {
        return std::pair{a.tick, a.id} < std::pair{b.tick, b.id};
    });
}

}  // namespace fixstep::detail
