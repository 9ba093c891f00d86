#pragma once

#include "characters/footing.hpp"

/// One function for each MovementMode. They work on a Motion, and leave the world alone.
namespace fixstep::detail {

/// A character in the middle of its move.
struct Motion {
    Footing footing;
    Vec3 velocity;
    std::optional<Ground> ground;  ///< None in the air.
    Vec3 intent;                   ///< The velocity before any collision.
};

/// Walks for `seconds` at the horizontal part of the velocity, up and down slopes and steps and along walls. It ends
/// with the velocity in the plane of the ground, or horizontal if the character has walked off.
void walk(Motion& motion, Fixed seconds);

/// Falls for `seconds` on a parabola, sliding along what it hits. If the character lands, returns the time that is
/// left.
std::optional<Fixed> fall(Motion& motion, const Vec3& gravity, Fixed seconds);

}  // namespace fixstep::detail
