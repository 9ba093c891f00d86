#include "timeline/event_ledger.hpp"

#include <algorithm>

#include <fixstep/core/hash.hpp>

#include <fixstep/sim/internal/state_view.hpp>

namespace fixstep::detail {
namespace {

/// How many ticks a rollback may shift an event by and still have it count as the same event.
constexpr std::int64_t farthest_move = 8;

}  // namespace

void EventLedger::note(const World& world) {
    for (const World::Event& happened : world.all_events()) {
        const Layout& layout = world.rules().table(happened.table).layout;
        Entry entry{
            {.tick = world.tick(), .type = layout.type().name, .row{happened.row, happened.row + layout.type().size}}};
        Hasher identity, numbers;
        identity.add(happened.table.index);
        for (const Leaf& leaf : layout.leaves()) {
            const Kind kind = leaf.type->kind;
            const std::int64_t raw = leaf.read(happened.row);
            entry.has_entity = entry.has_entity || (kind == Kind::entity && raw != 0);
            if (kind == Kind::entity) identity.add(world.key(entity_of_raw(raw)).value);
            if (kind == Kind::name || kind == Kind::choice) identity.add(static_cast<std::uint64_t>(raw));
            if (kind <= Kind::unsigned_integer) numbers.add(static_cast<std::uint64_t>(raw));
        }
        entry.identity = identity.digest();
        entry.numbers = numbers.digest();
        noted_.push_back(std::move(entry));
    }
}

// Picks the oldest match, which leaves the most candidates for later events.
void EventLedger::revive(Entry& noted, Likeness likeness) {
    Entry* best = nullptr;
    for (auto [at, end] = open_.equal_range(noted.identity); at != end; ++at) {
        Entry& entry = at->second;
        const bool is_near =
            std::abs(entry.event.tick - noted.event.tick) <= (likeness == Likeness::same_tick ? 0 : farthest_move);
        const bool is_alike = likeness == Likeness::same_entities ? noted.has_entity : entry.numbers == noted.numbers;
        if (entry.is_undone && is_near && is_alike && (best == nullptr || entry.event.tick < best->event.tick))
            best = &entry;
    }
    if (best == nullptr) return;
    noted.event.id = best->event.id;
    *best = noted;
}

void EventLedger::match(std::vector<GameEvent>& news) {
    for (const Likeness likeness : {Likeness::same_tick, Likeness::same_numbers, Likeness::same_entities}) {
        for (Entry& entry : noted_) {
            if (entry.event.id == 0) revive(entry, likeness);
        }
    }
    for (Entry& entry : noted_) {
        if (entry.event.id != 0) continue;
        entry.event.id = next_id_++;
        news.push_back(entry.event);
        open_.emplace(entry.identity, std::move(entry));
    }
    noted_.clear();
}

void EventLedger::roll_back(std::int64_t tick) {
    std::erase_if(noted_, [&](const Entry& entry) { return entry.event.tick > tick; });
    for (auto& [identity, entry] : open_) entry.is_undone = entry.is_undone || entry.event.tick > tick;
}

// An event is cancelled only once no rollback can bring it back. Otherwise the game could be told of it twice.
void EventLedger::settle(std::int64_t tick, bool is_last, std::vector<GameEvent>& news) {
    if (tick <= settled_ && !is_last) return;
    settled_ = std::max(settled_, tick);
    const auto first = std::ssize(news);
    for (auto entry = open_.begin(); entry != open_.end();) {
        GameEvent& event = entry->second.event;
        const bool is_confirmed = !entry->second.is_undone && event.tick <= settled_;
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
