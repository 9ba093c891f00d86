#pragma once

#include <map>

#include <fixstep/net/outputs.hpp>

namespace fixstep::detail {

/// Knows an event again when its tick is simulated once more, so that the game hears of it only once.
///
/// An event is the same if its tick is near, and its type, its entities' keys, its names and its choices are the same.
/// Its whole numbers must be too, unless it is about an entity and there is no better match.
class EventLedger {
public:
    explicit EventLedger(std::int64_t first_tick) : settled_(first_tick) {}

    /// Takes the events of the world's last step.
    void note(const World& world);
    /// Tells which of those are new. The later it is called, the fewer are mistaken for another.
    void match(std::vector<GameEvent>& news);
    /// The events that led to later states may not happen after all.
    void roll_back(std::int64_t tick);
    /// The states up to this one are final. With `is_last`, there will be no more.
    void settle(std::int64_t tick, bool is_last, std::vector<GameEvent>& news);

private:
    struct Entry {
        GameEvent event;
        std::uint64_t identity = 0;
        std::uint64_t numbers = 0;  ///< A digest of its whole numbers.
        bool has_entity = false;
        bool is_undone = false;
    };
    using Entries = std::multimap<std::uint64_t, Entry>;

    enum class Likeness : std::uint8_t { same_tick, same_numbers, same_entities };

    /// Gives it the id and the place of an entry that was undone, if one is so alike.
    void revive(Entry& noted, Likeness likeness);

    std::vector<Entry> noted_;
    Entries open_;  ///< By identity, and then by age.
    std::int64_t settled_;
    std::uint64_t next_id_ = 1;
};

}  // namespace fixstep::detail
