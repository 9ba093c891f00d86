#pragma once

#include <fixstep/sim/motion.hpp>

namespace fixstep::detail {

/// Whether contacts move the entity: it is a dynamic body, or of a game's own rigid MotionKind.
inline bool is_dynamic(const World& world, Entity entity) {
    return !is_static(entity) && MotionOwners::of(world).rigid_owner(world, entity) != nullptr;
}

/// Whether the solver moves the entity: it is a body that is not kinematic, has no parent, and has all that a body
/// needs.
inline bool is_dynamic_body(const World& world, Entity entity) {
    const MotionKind* kind = is_static(entity) ? nullptr : MotionOwners::of(world).rigid_owner(world, entity);
    return kind != nullptr && kind->component == "body";
}

/// Whether a parent or a game's own MotionKind moves the entity, which must exist and not be static.
inline bool is_overridden(const World& world, Entity entity) {
    return MotionOwners::of(world).is_overridden(entity.index);
}

inline bool is_see_through(const World& world, Entity entity) {
    return !is_static(entity) && MotionOwners::of(world).has_trait(world, entity, &MotionKind::is_see_through);
}

/// MotionKind::push for what has a mass and a Velocity, and doesn't turn. Returns the change of velocity.
Vec3 push_point_mass(World& world, Entity entity, Fixed mass, const Push& push, bool is_force);

/// A character was stopped from moving at this velocity, perhaps by a body that it can push.
struct PushRequest {
    Entity entity;
    Vec3 velocity;
};
FIXSTEP_RECORD(PushRequest, "lunge", entity, velocity);

}  // namespace fixstep::detail
