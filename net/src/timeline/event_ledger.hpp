#pragma once

#include <map>

#include <fixstep/net/outputs.hpp>

namespace fixstep::detail {

/// Knows an event again when its tick is simulated once more, so that the game hears of it only once.
///
/// An event is the same if its type, its entities' keys, its names and its choices are, and its tick is near.
class EventLedger {
public:
    explicit EventLedger(std::int64_t first_tick) : settled_(first_tick) {}

    /// Takes the events of the world's last step.
    void note(const World& world, std::vector<GameEvent>& news);
    /// The events that led to later states may not happen after all.
    void roll_back(std::int64_t tick);
    /// The states up to this one are final. With `is_last`, there will be no more.
    void settle(std::int64_t tick, bool is_last, std::vector<GameEvent>& news);

private:
    struct Entry {
        GameEvent event;
        bool is_undone = false;
    };
    using Entries = std::multimap<std::uint64_t, Entry>;

    Entries::iterator find_undone(std::uint64_t identity, std::int64_t tick);

    Entries open_;  ///< By identity, and then by age.
    std::int64_t settled_;
    std::uint64_t next_id_ = 1;
};

}  // namespace fixstep::detail
