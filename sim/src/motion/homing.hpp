#pragma once

#include <fixstep/core/quat.hpp>

/// Turning towards something, for movers and projectiles.
namespace fixstep::detail {

/// A unit heading after one tick of homing, in which it goes `step` and turns by at most `degrees`. It flies straight
/// past a target that is inside its turning circle and then comes round, where turning at once would circle for ever.
Vec3 home(const Vec3& heading, const Vec3& to_target, Fixed step, Fixed degrees);

/// The rotation that faces along a motion; the old one if it does, or there is none.
Quat facing_along(const Quat& rotation, const Vec3& motion, const Vec3& up);

/// A journey of a whole number of steps must not take one more for the rounding of a step.
inline constexpr Fixed arrival_slack = 0.00001_fx;

}  // namespace fixstep::detail
