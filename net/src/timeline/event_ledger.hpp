#pragma once

#include <map>

#include <fixstep/net/outputs.hpp>

namespace fixstep::detail {

/// Deduplicates events across rollbacks, so that the game is not told of an event again when its tick is re-simulated.
///
/// Two events match if their ticks are close, and their types, entity keys, names and choices are equal. Their integer
/// fields must be equal too, unless the event refers to an entity and has no better match.
class EventLedger {
public:
    explicit EventLedger(std::int64_t first_tick) : settled_(first_tick) {}

    /// Collects the events of the world's last step.
    void note(const World& world);
    /// Appends the collected events that are new to `news`. The later this is called, the fewer are mismatched.
    void match(std::vector<GameEvent>& news);
    /// Marks the events after `tick` as undone: re-simulation may or may not produce them again.
    void roll_back(std::int64_t tick);
    /// Reports events as confirmed or cancelled, now that the states up to `tick` are final. `is_last` cancels the
    /// rest.
    void settle(std::int64_t tick, bool is_last, std::vector<GameEvent>& news);

private:
    struct Entry {
        GameEvent event;
        std::uint64_t identity = 0;
        std::uint64_t numbers = 0;  ///< A digest of the event's integer fields.
        bool has_entity = false;
        bool is_undone = false;
    };
    using Entries = std::multimap<std::uint64_t, Entry>;

    enum class Likeness : std::uint8_t { same_tick, same_numbers, same_entities };

    /// If an undone entry matches `noted` by `likeness`, `noted` takes its id and replaces it.
    void revive(Entry& noted, Likeness likeness);

    std::vector<Entry> noted_;
    Entries open_;  ///< Events not yet confirmed or cancelled, by identity and then by age.
    std::int64_t settled_;
    std::uint64_t next_id_ = 1;
};

}  // namespace fixstep::detail
