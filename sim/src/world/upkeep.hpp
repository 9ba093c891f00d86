#pragma once

#include <vector>

#include <fixstep/sim/schema.hpp>

#include "world/bits.hpp"
#include "world/crew.hpp"

namespace fixstep::detail {

/// What a world keeps beside its state, to spare itself work. None of it can change a result.
struct Upkeep {
    Upkeep(std::uint32_t capacity, Jobs* jobs)
        : crew(jobs), known_to_bodies(capacity), known_to_projectiles(capacity), marks(capacity) {}

    /// The entity has moved, or a component of it has been set, removed, enabled or disabled.
    void note_change(std::uint32_t index) {
        known_to_bodies.remove(index);
        known_to_projectiles.remove(index);
    }
    void note_restore() {
        known_to_bodies.clear();
        known_to_projectiles.clear();
        ++restores;
        may_have_strays = true;
    }

    Crew crew;
    /// A system adds an entity to its set, and can rely on what it has found out for as long as that stays there.
    Bits known_to_bodies;
    Bits known_to_projectiles;
    Bits marks;  ///< For any function to clear and use, while it calls none of a game's.
    std::uint64_t restores = 0;
    bool may_have_strays = true;  ///< Beyond limits::position.

    std::vector<TableId> states;
    std::vector<TableId> components;
    std::vector<TableId> inputs;
    std::vector<TableId> filled;  ///< The events and queues that have rows.
};

}  // namespace fixstep::detail
