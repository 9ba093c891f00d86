#pragma once

#include "characters/footing.hpp"

/// One function for each MovementMode. They work on a Motion, and leave the world alone.
namespace fixstep::detail {

/// A character in the middle of its move.
struct Motion {
    Footing footing;
    Vec3 velocity;
    std::optional<Ground> ground;  ///< None in the air.
    Vec3 intent;                   ///< The velocity that it set out with.
};

/// Walks for `seconds` at the level part of the velocity, up and down slopes and steps and along walls. It ends with
/// the velocity in the plane of the ground, or level if it has walked off.
void walk(Motion& motion, Fixed seconds);

/// Flies for `seconds` on a parabola, and along what it meets. If it lands, gives the time that is left.
std::optional<Fixed> fall(Motion& motion, const Vec3& gravity, Fixed seconds);

}  // namespace fixstep::detail
