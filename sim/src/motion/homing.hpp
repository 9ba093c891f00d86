#pragma once

#include <fixstep/core/quat.hpp>

/// Turning towards something, for movers and projectiles.
namespace fixstep::detail {

/// Returns the unit heading after one tick of homing, which moves by `step` and turns by at most `degrees`. It flies
/// straight past a target that is inside its turning circle and then comes round, where turning at once would circle
/// for ever.
Vec3 home(const Vec3& heading, const Vec3& to_target, Fixed step, Fixed degrees);

/// Returns the rotation that faces along `motion`. That is `rotation` if it already does, or if `motion` is zero.
Quat facing_along(const Quat& rotation, const Vec3& motion, const Vec3& up);

/// Keeps rounding from adding an extra step to a journey of a whole number of steps.
inline constexpr Fixed arrival_slack = 0.00001_fx;

}  // namespace fixstep::detail
