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
    for_each_overlapped(world, *Shape::of(world, entity), {end.position - way, end.rotation}, way, query,
                        [&](Entity other) {
                            visit(Overlap{entity, other});
                        });
}

/// Whether the move is long enough for the solid to have passed right through something.
bool may_skip_over(const Solid& solid, const Vec3& way) { return max_norm(way) > solid.mass_properties.inner_radius; }

bool holds(std::span<const Overlap> sorted, const Overlap& pair) {
    return std::binary_search(sorted.begin(), sorted.end(), pair);
}

/// Visits each entity whose collider can be the `entity` of an Overlap, with its Solid.
template <class Visit>
void for_each_that_enters(const World& world, Visit visit) {
    const BroadPhase& broad_phase = broad_phase_of(world);
    // Colliders that the rules don't hold may overlap what none of the rules' would.
    std::optional<OverlapChannels> channels;
    broad_phase.own_solids().for_each([&](std::uint32_t index) {
        if (!channels) channels = broad_phase.level().channels;
        channels->add(broad_phase.own_solids().at(index));
    });
    const Solid* last = nullptr;
    bool may_enter = false;
    for (auto [entity, collider] : world.each<Collider>()) {
        const Proxy* proxy = broad_phase.find(entity);
        if (proxy == nullptr) continue;
        if (std::exchange(last, proxy->solid) != proxy->solid)
            may_enter = last->may_enter || (channels && channels->may_enter(*last));
        if (may_enter) visit(entity, *last);
    }
}

/// Fills the queue again, after it has overflowed, with an equal share for each entity. Triggers come first, and of the
/// rest each entity keeps a run that starts at a place of its own.
void share_out_overlaps(World& world) {
    std::size_t entities = 0;
    for_each_that_enters(world, [&](Entity, const Solid&) { ++entities; });
    const std::size_t share = world.room<Role::queue, Overlap>() / entities;
    const auto is_trigger = [&](const Overlap& pair) { return world.find<Collider>(pair.other)->trigger; };
    world.truncate(world.rules().table(Role::queue, type_of<Overlap>), 0);
    for_each_that_enters(world, [&](Entity entity, const Solid&) {
        std::array<std::size_t, 2> counts{}, places{};  // Of triggers, and of the rest.
        for_each_overlap(world, entity, {}, [&](const Overlap& pair) { ++counts[is_trigger(pair) ? 0 : 1]; });
        const std::array rooms{share, share - std::min(counts[0], share)};
        for_each_overlap(world, entity, {}, [&](const Overlap& pair) {
            const std::size_t kind = is_trigger(pair) ? 0 : 1;
            if ((world.key(entity).value / 2 + places[kind]++) % counts[kind] < rooms[kind]) world.enqueue(pair);
        });
    });
}

/// The list has a row from restart_overlaps until the next tick of the triggers.
struct OverlapRestart {
    bool is_due = true;
};
FIXSTEP_RECORD(OverlapRestart, "fixstep.overlap_restart", is_due);

void track_overlaps(World& world) {
    if (!world.list<OverlapRestart>().empty()) {
        for (const Overlap& pair : world.list<Overlap>()) world.emit(Exited{pair.entity, pair.other});
        world.truncate<Overlap>(0);
        world.truncate<OverlapRestart>(0);
    }
    const std::span<const Overlap> before = world.list<Overlap>();
    if (before.empty() && world.queue<Overlap>().empty() && !broad_phase_of(world).has_any_that_enters()) return;
    bool fits = true;
    for_each_that_enters(world, [&](Entity entity, const Solid& solid) {
        for_each_overlap(world, entity, {}, [&](const Overlap& pair) { fits = world.enqueue(pair) && fits; });
        if (!fits || !may_skip_over(solid, world.travel(entity))) return;
        for_each_overlap(world, entity, world.travel(entity), [&](const Overlap& pair) {
            if (holds(before, pair) || holds(world.queue<Overlap>(), pair)) return;
            world.emit(Entered{pair.entity, pair.other});
            world.emit(Exited{pair.entity, pair.other});
        });
    });
    if (!fits) share_out_overlaps(world);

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

void restart_overlaps(World& world) {
    if (world.list<OverlapRestart>().empty()) world.append(OverlapRestart{});
}

void add_triggers(RulesBuilder& builder) {
    // Every pair of the list may end in one tick, while as many again are passed through.
    constexpr std::uint32_t pairs_per_entity = 8;
    builder.list<Overlap>(pairs_per_entity).queue<Overlap>(pairs_per_entity).list<OverlapRestart>(0);
    builder.event<Entered>(2 * pairs_per_entity).event<Exited>(2 * pairs_per_entity);
    builder.system(Phase::triggers, "triggers", track_overlaps);
}

}  // namespace fixstep::detail
