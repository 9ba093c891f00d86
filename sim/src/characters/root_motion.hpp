#pragma once

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// On a character that root motion moves in this tick.
struct RootMotion {
    Vec3 velocity;  ///< In its own frame, already multiplied by `share`.
    Fixed share;    ///< Of its level velocity that this replaces.
};
FIXSTEP_COMPONENT(RootMotion, "fixstep.root_motion", (velocity, internal), (share, internal));

/// Returns a character's velocity with that of its root motion, if it has any, in place of the level part.
inline Vec3 with_root_motion(const World& world, Entity entity, const Basis& body, const Vec3& velocity) {
    const auto* stride = world.find<RootMotion>(entity);
    if (stride == nullptr) return velocity;
    return velocity + body.to_world(clamp_length(stride->velocity, limits::speed)) -
           reject(velocity, body.z) * clamp(stride->share, 0, 1);
}

}  // namespace fixstep::detail
