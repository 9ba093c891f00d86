#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "dynamics/rigid.hpp"
#include "movers/movers.hpp"
#include "world/rules_data.hpp"

namespace fixstep::detail {
namespace {

/// Marks an entity that has a Velocity and nothing else to move it.
struct Drifting {
    bool is_set = true;  ///< A scene could add a tag that has no internal field.
};
FIXSTEP_COMPONENT(Drifting, "drifting", (is_set, internal));

void mark_drifting(Loading& loading) {
    const Blueprint& own = loading.blueprint;
    const bool is_driven = own.find<Character>() != nullptr || own.find<Projectile>() != nullptr ||
                           own.find<Trajectory>() != nullptr || own.find<Attachment>() != nullptr ||
                           own.find<Body>() != nullptr;
    if (!is_driven) loading.blueprint.with(Drifting{});
}

void turn_by_spin(World& world, Entity entity, const Spin& spin) {
    if (spin.degrees == Vec3{} || world.find<Character>(entity) != nullptr || is_dynamic(world, entity)) return;
    const Transform& at = *world.find<Transform>(entity);
    const Polar rate = to_polar(spin.degrees);
    const Quat turn = Quat::about(rate.direction, rate.length / world.rules().settings().tick_rate);
    if (auto* attachment = world.find<Attachment>(entity)) {
        attachment->local.rotation = normalise(turn * attachment->local.rotation);
    } else {
        world.move_to(entity, {at.position, normalise(turn * at.rotation)});
    }
}

void drift(World& world) {
    const auto advance = [&](Entity entity, const Velocity& velocity) {
        const Transform& at = *world.find<Transform>(entity);
        if (world.find<Attachment>(entity) == nullptr)
            world.move_to(entity, {at.position + velocity.linear * world.dt(), at.rotation});
    };
    const BodyTables tables{world};
    for (std::uint32_t word = 0; word < std::max(tables.spins.table->words(), tables.bodies.table->words()); ++word) {
        const std::uint64_t kinematic =
            bits_where<Body>(tables.bodies, word, [](const Body& body) { return body.kinematic; });
        for_each_bit(word, tables.spins.table->enabled_bits(word) & (kinematic | ~tables.complete_bodies(word)),
                     [&](std::uint32_t index) {
                         turn_by_spin(world, Access::entity_at(world, index), tables.spins.at<Spin>(index));
                     });
        for_each_bit(word, kinematic & tables.velocities.table->enabled_bits(word), [&](std::uint32_t index) {
            const Entity entity = Access::entity_at(world, index);
            if (!world.is_enabled<Trajectory>(entity)) advance(entity, tables.velocities.at<Velocity>(index));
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
