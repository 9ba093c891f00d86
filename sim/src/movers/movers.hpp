#pragma once

#include <fixstep/sim/trajectory.hpp>

namespace fixstep::detail {

/// Trajectories, and the system "movers".
void add_movers(RulesBuilder& builder);

/// Spin, and the system "drift", which also moves what has only a Velocity.
void add_drift(RulesBuilder& builder);

/// Whether a mover shoves characters and bodies, and is not blocked by them.
bool pushes(const TrajectoryTuning& tuning);

}  // namespace fixstep::detail
