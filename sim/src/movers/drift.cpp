#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "dynamics/rigid.hpp"
#include "movers/movers.hpp"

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
    for (auto [entity, spin, at] : world.each<Spin, Transform>()) {
        if (spin.degrees == Vec3{} || world.find<Character>(entity) != nullptr || is_dynamic(world, entity)) continue;
        const Polar rate = to_polar(spin.degrees);
        const Quat turn = Quat::about(rate.direction, rate.length / world.rules().settings().tick_rate);
        if (auto* attachment = world.find<Attachment>(entity)) {
            attachment->local.rotation = normalise(turn * attachment->local.rotation);
        } else {
            world.move_to(entity, {at.position, normalise(turn * at.rotation)});
        }
    }
    const auto advance = [&](Entity entity, const Velocity& velocity, const Transform& at) {
        if (world.find<Attachment>(entity) == nullptr)
            world.move_to(entity, {at.position + velocity.linear * world.dt(), at.rotation});
    };
    for (auto [entity, drifting, velocity, at] : world.each<Drifting, Velocity, Transform>())
        advance(entity, velocity, at);
    for (auto [entity, body, velocity, at] : world.each<Body, Velocity, Transform>()) {
        if (body.kinematic && !world.is_enabled<Trajectory>(entity)) advance(entity, velocity, at);
    }
}

}  // namespace

void add_drift(RulesBuilder& builder) {
    builder.component<Spin>().component<Drifting>().on_load<Velocity>(mark_drifting);
    builder.system(Phase::movers, "drift", drift);
}

}  // namespace fixstep::detail
