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

void mark_drifting(Loading& loading) {
    // A game's own MotionKind moves the entity only while it is enabled, so the entity may still drift.
    const auto is_a_games = [](const MotionKind* kind) {
        return kind->overrides && kind->component != type_of<Attachment>.name;
    };
    const std::vector<const MotionKind*> kinds = motions_of(*loading.rules, loading.blueprint);
    if (std::all_of(kinds.begin(), kinds.end(), is_a_games)) loading.blueprint.with(Drifting{});
}

void turn_by_spin(World& world, Entity entity, const Spin& spin) {
    if (spin.degrees == Vec3{} || is_dynamic(world, entity)) return;
    const MotionOwners& owners = MotionOwners::of(world);
    if (owners.has_trait(world, entity, &MotionKind::is_upright)) return;
    const Transform& at = *world.find<Transform>(entity);
    const Polar rate = to_polar(spin.degrees);
    const Quat turn = Quat::about(rate.direction, rate.length / world.rules().settings().tick_rate);
    if (auto* attachment = world.find<Attachment>(entity)) {
        attachment->local.rotation = normalise(turn * attachment->local.rotation);
    } else if (!owners.is_overridden(entity.index)) {
        world.move_to(entity, {at.position, normalise(turn * at.rotation)});
    }
}

void drift(World& world) {
    const auto advance = [&](Entity entity, const Velocity& velocity) {
        const Transform& at = *world.find<Transform>(entity);
        if (world.find<Attachment>(entity) == nullptr && !is_overridden(world, entity))
            world.move_to(entity, {at.position + velocity.linear * world.dt(), at.rotation});
    };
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
    for (auto [entity, drifting, velocity] : world.each<Drifting, Velocity>()) advance(entity, velocity);
}

}  // namespace

void add_drift(RulesBuilder& builder) {
    builder.component<Spin>().component<Drifting>().on_load<Velocity>(mark_drifting);
    builder.system(Phase::movers, "drift", drift);
}

}  // namespace fixstep::detail
