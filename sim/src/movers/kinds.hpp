#pragma once

#include <fixstep/sim/trajectory.hpp>

/// The standard kinds of trajectory, each a function from a Journey to a Stride.
namespace fixstep::detail {

/// For any kind but `custom`. `has_target` is false for a spline that ends on its last point.
Stride stride_of(const TrajectoryTuning& tuning, const Journey& journey, bool has_target, Fixed dt);

Stride along_spline(const TrajectoryTuning& tuning, const Journey& journey, bool has_target);

/// A unit heading after one tick of homing, in which it goes `step` and turns by at most `degrees`. It flies straight
/// past a target that is inside its turning circle and then comes round, where turning at once would circle for ever.
Vec3 home(const Vec3& heading, const Vec3& to_target, Fixed step, Fixed degrees);

/// The rotation that faces along a motion; the old one if it does, or there is none.
Quat facing_along(const Quat& rotation, const Vec3& motion, const Vec3& up);

/// A journey of a whole number of steps must not take one more for the rounding of a step.
inline constexpr Fixed arrival_slack = 0.00001_fx;

}  // namespace fixstep::detail
