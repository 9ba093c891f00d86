// Pushing things: impulses, forces and thrusters.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/projectile.hpp>

#include "dynamics/bodies.hpp"
#include "dynamics/rigid.hpp"
#include "world/rules_data.hpp"

namespace fixstep {
namespace detail {
namespace {

/// Of a character or a projectile that is free to move. 0 for anything else.
Fixed point_mass(const World& world, Entity entity) {
    if (world.find<Velocity>(entity) == nullptr) return 0;
    if (const auto* tuning = world.find<ProjectileTuning>(entity)) return tuning->mass;
    const auto* tuning = world.find<CharacterTuning>(entity);
    return tuning != nullptr && world.is_enabled<Character>(entity) && !world.is_enabled<Attachment>(entity)
               ? tuning->mass
               : 0;
}

bool push_point_mass(World& world, Entity entity, const Push& push, Fixed seconds) {
    const Fixed mass = point_mass(world, entity);
    if (mass == 0) return false;
    const Vec3 change = push.velocity_change ? push.linear * seconds : push.linear * seconds / mass;
    // One that has stopped on something that moves comes loose; one that a game has attached stays.
    const auto* projectile = world.find<Projectile>(entity);
    if (projectile != nullptr && projectile->stopped && change != Vec3{}) detach(world, entity);
    Vec3& velocity = world.find<Velocity>(entity)->linear;
    velocity = clamp_length(velocity + clamp_length(change, 2 * limits::speed), limits::speed);
    return true;
}

/// The rest of its island follows in the bodies' next tick.
void rouse(World& world, Entity entity, const Change& change) {
    if (change.linear != Vec3{} || change.angular != Vec3{}) *world.find<Body>(entity) = {};
}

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

}  // namespace detail

bool apply_impulse(World& world, Entity entity, const Push& push) {
    if (!detail::is_dynamic(world, entity)) return detail::push_point_mass(world, entity, push, 1);
    const detail::Rigid body = detail::body_of(world, entity);
    const detail::Change change = detail::response_to(body, push);
    world.find<Velocity>(entity)->linear = clamp_length(body.velocity + change.linear, limits::speed);
    Vec3& spin = world.find<Spin>(entity)->degrees;
    spin = clamp_length(spin + detail::in_degrees(change.angular), limits::spin);
    detail::rouse(world, entity, change);
    return true;
}

bool apply_force(World& world, Entity entity, const Push& push) {
    if (!detail::is_dynamic(world, entity)) return detail::push_point_mass(world, entity, push, world.dt());
    const detail::Change change = detail::response_to(detail::body_of(world, entity), push);
    detail::add_forces(world, entity, change);
    detail::rouse(world, entity, change);
    return true;
}

Vec3 centre_of_mass(const World& world, Entity entity) {
    const auto* at = world.find<Transform>(entity);
    if (at == nullptr) return {};
    if (!detail::is_dynamic(world, entity)) return at->position;
    return at->to_world(detail::solid_of(world, entity)->bulk.centre + world.find<BodyTuning>(entity)->ballast);
}

}  // namespace fixstep
