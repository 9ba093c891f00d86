// Pushing things: impulses, forces and thrusters.

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/module.hpp>
#include "physics/bodies.hpp"
#include "physics/sleep.hpp"
#include "physics/solver_body.hpp"

namespace fixstep::detail {
namespace {

void thrust(World& world) {
    for (auto [entity, thruster, at] : world.each<Thruster, Transform>()) {
        Entity body = entity;
        for (std::uint32_t depth = 0; depth < limits::hierarchy && world.is_enabled<Attachment>(body); ++depth)
            body = world.find<Attachment>(body)->entity;
        const Vec3 force = Basis::of(at.rotation).x * (thruster.force * clamp(thruster.throttle, -1, 1));
        apply_force(world, body, {.linear = force, .at = body == entity ? std::nullopt : std::optional{at.position}});
    }
}

}  // namespace

void add_forces(RulesBuilder& builder) {
    builder.component<Forces>().component<Thruster>().system(Phase::bodies, "thrusters", thrust);
}

bool push_body(World& world, Entity entity, const Push& push, bool is_force) {
    if (!is_dynamic_body(world, entity)) return false;
    const SolverBody body = body_of(world, entity);
    const Change change = response_to(body, push);
    if (is_force) {
        add_forces(world, entity, change);
    } else {
        world.find<Velocity>(entity)->linear = clamp_length(body.velocity + change.linear, limits::speed);
        Vec3& spin = world.find<Spin>(entity)->degrees;
        spin = clamp_length(spin + in_degrees(change.angular), limits::spin);
    }
    if (change.linear != Vec3{} || change.angular != Vec3{}) wake_body(world, entity);
    return true;
}

}  // namespace fixstep::detail
