#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/world.hpp>

#include "world/broad_phase.hpp"

/// Trigger colliders as regions of space, such as water or a field of gravity.
namespace fixstep::detail {

/// Whether a point is inside the entity's collider, which is enabled and doesn't ignore the channel.
bool is_in_volume(const World& world, Entity volume, const Vec3& point, Channel channel);

/// Up to this many volumes are quicker to try in turn than to look up in the broad phase.
inline constexpr std::uint32_t few_volumes = 8;

/// Returns the first entity, in order of index, for which `is_it(entity)` is true. It tries each entity that has a T
/// and a collider that overlaps the box, and perhaps others that have a T.
template <Declared T, class Test>
Entity find_volume(const World& world, const Aabb& box, Test is_it) {
    const Column<const T> table = world.column<T>();
    for (std::uint32_t from = 0, tried = 0; table.size() != 0; ++tried) {
        std::uint32_t next = no_index;
        // Each broad-phase query visits every collider here, so after many tries it is quicker to scan the table.
        if (table.size() <= few_volumes || tried >= few_volumes) {
            next = table.next(from);
        } else {
            broad_phase_of(world).for_each_index_near(box, false, [&](std::uint32_t index) {
                if (index >= from && index < next && table.has(index)) next = index;
            });
        }
        if (next == no_index) break;
        if (table.is_enabled(next) && is_it(world.entity_at(next))) return world.entity_at(next);
        from = next + 1;
    }
    return {};
}

/// For a load hook: refuses a trigger that has no inside. Returns whether the blueprint has a trigger.
bool check_volume(Loading& loading);

/// For RulesBuilder::can_set: refuses an entity that has no trigger collider.
std::string_view check_trigger(const World& world, Entity entity);

}  // namespace fixstep::detail
