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
struct Drifting {};
FIXSTEP_COMPONENT(Drifting, "drifting");

void mark_drifting(Loading& loading) {
    const Blueprint& own = loading.blueprint;
    const bool is_driven = own.find<Character>() != nullptr || own.find<Projectile>() != nullptr ||
                           own.find<Trajectory>() != nullptr || own.find<Attachment>() != nullptr ||
                           own.find<Body>() != nullptr;
    if (!is_driven) loading.blueprint.with(Drifting{});
}

void drift(World& world) {
    const auto is_turning = [](const Spin& spin) {
        return (spin.degrees.x.raw() | spin.degrees.y.raw() | spin.degrees.z.raw()) != 0;
    };
    for_each_where<Spin>(world, is_turning, [&](Entity entity, const Spin& spin) {
        if (world.find<Character>(entity) != nullptr || is_dynamic(world, entity)) return;
        const Transform& at = *world.find<Transform>(entity);
        const Polar rate = to_polar(spin.degrees);
        const Quat turn = Quat::about(rate.direction, rate.length / world.rules().settings().tick_rate);
        if (auto* attachment = world.find<Attachment>(entity)) {
            attachment->local.rotation = normalise(turn * attachment->local.rotation);
        } else {
            world.move_to(entity, {at.position, normalise(turn * at.rotation)});
        }
    });
    const auto advance = [&](Entity entity, const Velocity& velocity, const Transform& at) {
        if (world.find<Attachment>(entity) == nullptr)
            world.move_to(entity, {at.position + velocity.linear * world.dt(), at.rotation});
    };
    for (auto [entity, drifting, velocity, at] : world.each<Drifting, Velocity, Transform>())
        advance(entity, velocity, at);
    const auto is_kinematic = [](const Body& body) { return body.kinematic; };
    for_each_where<Body>(world, is_kinematic, [&](Entity entity, const Body& /*body*/) {
        if (world.is_enabled<Velocity>(entity) && !world.is_enabled<Trajectory>(entity))
            advance(entity, *world.find<Velocity>(entity), *world.find<Transform>(entity));
    });
}

}  // namespace

void add_drift(RulesBuilder& builder) {
    builder.component<Spin>().component<Drifting>().on_load<Velocity>(mark_drifting);
    builder.system(Phase::movers, "drift", drift);
}

}  // namespace fixstep::detail
