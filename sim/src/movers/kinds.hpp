#pragma once

#include <fixstep/sim/trajectory.hpp>
#include "motion/homing.hpp"

/// The standard kinds of trajectory, each a function from a Journey to a Stride.
namespace fixstep::detail {

/// For any kind but `custom`. `has_target` is false for a spline that ends on its last point.
Stride stride_of(const TrajectoryTuning& tuning, const Journey& journey, bool has_target, Fixed dt);

Stride along_spline(const TrajectoryTuning& tuning, const Journey& journey, bool has_target);

}  // namespace fixstep::detail
