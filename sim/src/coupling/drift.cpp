// The system "drift": applies the Velocity and Spin that no other system applies.
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/trajectory.hpp>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/module.hpp>
#include "coupling/coupling.hpp"
#include "physics/solver_body.hpp"

namespace fixstep::detail {
namespace {

/// Marks an entity that has a Velocity and nothing else to move it.
struct Drifting {
    /// Only there so that scenes cannot add this tag: they cannot add one that has an internal field.
    bool is_set = true;
};
FIXSTEP_COMPONENT(Drifting, "drifting", (is_set, internal));

/// A game's own MotionKind moves the entity only while it is enabled, so the entity may still drift.
bool allows_drift(const MotionKind* kind) { return kind->overrides && kind->component != type_of<Attachment>.name; }

void mark_drifting(Loading& loading) {
    const std::vector<const MotionKind*> kinds = motions_of(*loading.rules, loading.blueprint);
    if (std::all_of(kinds.begin(), kinds.end(), allows_drift)) loading.blueprint.with(Drifting{});
}

bool may_drift(const World& world, Entity entity) {
    bool may = true;
    MotionOwners::of(world).for_each_kind(world, entity,
                                          [&](const MotionKind& kind, TableId) { may = may && allows_drift(&kind); });
    return may;
}

void turn_by_spin(World& world, Entity entity, const Spin& spin) {
    if (spin.degrees == Vec3{} || is_dynamic(world, entity)) return;
    const MotionOwners& owners = MotionOwners::of(world);
    auto* attachment = world.find<Attachment>(entity);
    if (owners.has_trait(world, entity, &MotionKind::is_upright) ||
        (attachment == nullptr && owners.is_overridden(entity.index)))
        return;
    const Transform at = *world.find<Transform>(entity);
    const Polar rate = to_polar(spin.degrees);
    Course course{at, {}, rate.direction, rate.length / world.rules().settings().tick_rate};
    if (attachment != nullptr) course.axis = rotate(at.rotation * inverse(attachment->local.rotation), rate.direction);
    const std::optional<Hit> hit =
        is_see_through(world, entity) ? std::nullopt : meet_characters(world, entity, course, {});
    const Quat turn = Quat::about(rate.direction, hit ? course.degrees * hit->fraction : course.degrees);
    if (attachment == nullptr) {
        world.move_to(entity, {at.position, normalise(turn * at.rotation)});
    } else if (world.exists(entity)) {
        attachment->local.rotation = normalise(turn * attachment->local.rotation);
    }
}

void drift(World& world) {
    const auto advance = [&](Entity entity, const Velocity& velocity) {
        if (world.find<Attachment>(entity) != nullptr || is_overridden(world, entity)) return;
        const Course course{*world.find<Transform>(entity), velocity.linear * world.dt()};
        // It shoves characters aside, but stops for none.
        meet_characters(world, entity, course, {});
        world.move_to(entity, {course.from.position + course.motion, course.from.rotation});
    };
    gather_parts(world);
    const BodyColumns tables{world};
    for (std::uint32_t word = 0; word < std::max(tables.spins.words(), tables.bodies.words()); ++word) {
        const std::uint64_t kinematic = tables.bodies.bits_where(word, [](const Body& body) { return body.kinematic; });
        for_each_bit(word, tables.spins.enabled_bits(word) & (kinematic | ~tables.complete_bodies(word)),
                     [&](std::uint32_t index) { turn_by_spin(world, world.entity_at(index), tables.spins[index]); });
        for_each_bit(word, kinematic & tables.velocities.enabled_bits(word), [&](std::uint32_t index) {
            const Entity entity = world.entity_at(index);
            if (!world.is_enabled<Trajectory>(entity)) advance(entity, tables.velocities[index]);
        });
    }
    for (auto [entity, drifting, velocity] : world.each<Drifting, Velocity>()) {
        if (may_drift(world, entity)) advance(entity, velocity);
    }
}

}  // namespace

void add_drift(RulesBuilder& builder) {
    builder.component<Spin>().component<Drifting>().on_load<Velocity>(mark_drifting);
    builder.on_set<Velocity>([](World& world, Entity entity) {
        if (world.find<Drifting>(entity) == nullptr && may_drift(world, entity)) world.set(entity, Drifting{});
    });
    builder.system(Phase::movers, "drift", drift);
}

}  // namespace fixstep::detail
