#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/senses.hpp>

namespace fixstep::detail {

/// Something that an observer may see or hear. Where there is no room for all, the lowest ranks are kept.
struct Percept {
    bool is_no_enemy;
    Fixed distance;  ///< Or its square.
    std::uint64_t lot;
    std::uint32_t index;  ///< Its place in some list.

    FIXSTEP_INLINE friend constexpr bool operator<(const Percept& a, const Percept& b) {
        if (a.is_no_enemy != b.is_no_enemy) return b.is_no_enemy;
        if (a.distance != b.distance) return a.distance.raw() < b.distance.raw();
        return std::pair{a.lot, a.index} < std::pair{b.lot, b.index};
    }
};

/// Returns the rows of a table that each observer may have.
template <Role InRole, Declared T>
std::size_t share_of(const World& world) {
    return world.room<InRole, T>() / std::max<std::size_t>(world.column<Senses>().size(), 1);
}

/// Makes `respawned` the set of the entities that have respawned in this tick, and are still there.
void find_respawned(const World& world, EntitySet& respawned);

void add_sight(RulesBuilder& builder);

}  // namespace fixstep::detail
