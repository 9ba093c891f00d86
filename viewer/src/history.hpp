#pragma once

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <fixstep/sim/inputs.hpp>
#include <fixstep/sim/world.hpp>

#include "columns.hpp"
#include "series.hpp"
#include "shapes.hpp"

namespace fixstep::viewer {

/// A range of ticks, including both ends.
struct Interval {
    std::int64_t first = 0;
    std::int64_t last = -1;

    [[nodiscard]] constexpr bool contains(std::int64_t tick) const { return first <= tick && tick <= last; }
};

/// Every field of every entity, and every event, over consecutive states of one world. page/replay/history.js reads it.
class History {
public:
    /// Starts with the world's current state. Outside `exact`, fractional fields other than tuning are rounded, because
    /// their low bits are noise that does not compress.
    History(const World& world, Interval exact);

    /// Adds the next state, and the commands among the inputs that led to it.
    void add(const World& world, const Inputs& inputs);

    /// The first tick without contacts, if there were more than limits::page_contacts.
    [[nodiscard]] std::optional<std::int64_t> contacts_end() const { return contacts_end_; }

    /// The number of non-static entities, summed over the states so far.
    [[nodiscard]] std::uint64_t poses() const { return poses_; }
    /// About how much finish() would write.
    [[nodiscard]] std::size_t bytes() const { return stretches_.size() + events_.size() + shapes_.bytes(); }

    void finish(detail::ByteWriter& out) &&;

private:
    enum class Sort : std::uint8_t { level, moving, other };
    enum class Presence : std::uint8_t { absent, enabled, disabled };

    /// A row as the page will reconstruct it from the changes so far.
    struct Known {
        const TableInfo* table;
        Presence presence = Presence::absent;
        std::vector<std::byte> row;
        std::vector<std::int64_t> values;  ///< One per leaf, from value_of.
        std::vector<Entity> named;         ///< The entities that `values` refer to.
    };

    /// Anything that has rows: an entity, the world or a player's slot.
    struct Actor {
        std::string name;
        Sort sort = Sort::other;
        std::int64_t first = 0;
        std::int64_t states = 0;  ///< 0 for an entity that is only referred to.
        std::size_t parent = 0;   ///< The actor's own number if it has no parent.
        std::vector<Known> rows;
        /// Changes not yet written. The key is twice the column, plus 1 for the quotient by series_radix.
        std::map<std::uint32_t, std::vector<Change>> changes;
    };

    std::size_t actor_of(const World& world, Entity entity);
    std::int64_t value_of(const World& world, const TableInfo& table, const Leaf& leaf, const std::byte* row);
    void note_level(const World& world);
    void note_state(const World& world);
    void note_entity(const World& world, Entity entity);
    void note_contacts(const World& world);
    void note_slots(const World& world, TableId id);
    void note_row(const World& world, Actor& actor, const TableInfo& table, const std::byte* row, bool enabled);
    void note_event(const World& world, const TableInfo& table, const std::byte* row, std::uint32_t player = 0);
    void flush();

    Rules rules_;
    Columns columns_;
    Shapes shapes_;
    std::vector<TableId> components_;
    std::deque<Actor> actors_;  ///< The world, each player's slot, then the entities.
    std::map<Entity, std::size_t> numbers_;
    Interval exact_;
    std::int64_t first_;
    std::int64_t tick_;
    std::int64_t flushed_;  ///< The first tick whose changes are not in `stretches_`.
    std::uint64_t poses_ = 0;
    std::uint64_t contact_points_ = 0;
    std::optional<std::int64_t> contacts_end_;
    std::vector<std::byte> stretches_;
    std::vector<std::byte> events_;
};

}  // namespace fixstep::viewer
