#include "world/triggers.hpp"

#include <algorithm>

#include "world/broad_phase.hpp"

namespace fixstep::detail {
namespace {

/// Calls `visit(pair)`, in order, for everything that an entity's collider passes through in a move by `way` that ends
/// where the entity is.
template <class Visit>
void for_each_overlap(const World& world, Entity entity, const Vec3& way, Visit visit) {
    const Collider& collider = *world.find<Collider>(entity);
    const Transform& end = *world.find<Transform>(entity);
    OverlapQuery query{Filter::of(collider, entity), Response::overlap};
    query.filter.at_least = Response::overlap;
    for_each_overlapped(world, *Shape::of(world.rules(), collider), {end.position - way, end.rotation}, way, query,
                        [&](Entity other) {
                            visit(Overlap{entity, other});
                        });
}

/// Whether the move is long enough for the solid to have passed right through something.
bool may_skip_over(const Solid& solid, const Vec3& way) { return max_norm(way) > solid.mass_properties.inner_radius; }

bool holds(std::span<const Overlap> sorted, const Overlap& pair) {
    return std::binary_search(sorted.begin(), sorted.end(), pair);
}

void track_overlaps(World& world) {
    const std::span<const Overlap> before = world.list<Overlap>();
    if (before.empty() && world.queue<Overlap>().empty() && !broad_phase_of(world).has_any_that_enters()) return;
    for (auto [entity, collider] : world.each<Collider>()) {
        const Proxy* proxy = broad_phase_of(world).find(entity);
        if (proxy == nullptr || !proxy->solid->may_enter) continue;
        for_each_overlap(world, entity, {}, [&](const Overlap& pair) { world.enqueue(pair); });
        if (!may_skip_over(*proxy->solid, world.travel(entity))) continue;
        for_each_overlap(world, entity, world.travel(entity), [&](const Overlap& pair) {
            if (holds(before, pair) || holds(world.queue<Overlap>(), pair)) return;
            world.emit(Entered{pair.entity, pair.other});
            world.emit(Exited{pair.entity, pair.other});
        });
    }

    const std::span<const Overlap> now = world.queue<Overlap>();
    for (const Overlap& pair : before) {
        if (!holds(now, pair)) world.emit(Exited{pair.entity, pair.other});
    }
    for (const Overlap& pair : now) {
        if (!holds(before, pair)) world.emit(Entered{pair.entity, pair.other});
    }
    world.truncate<Overlap>(0);
    for (const Overlap& pair : now) world.append(pair);
}

}  // namespace

void add_triggers(RulesBuilder& builder) {
    // Every pair of the list may end in one tick, while as many again are passed through.
    constexpr std::uint32_t pairs_per_entity = 8;
    builder.list<Overlap>(pairs_per_entity).queue<Overlap>(pairs_per_entity);
    builder.event<Entered>(2 * pairs_per_entity).event<Exited>(2 * pairs_per_entity);
    builder.system(Phase::triggers, "triggers", track_overlaps);
}

}  // namespace fixstep::detail
