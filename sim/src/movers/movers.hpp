#pragma once

#include <fixstep/sim/queries.hpp>
#include <fixstep/sim/trajectory.hpp>

namespace fixstep::detail {

/// Returns the hit that stops a mover's collider on its way from `from`, if any. It never stops at `target`. With
/// `push`, it may shove others aside.
using ClearTheWay = std::optional<Hit> (*)(World& world, Entity mover, const Transform& from, const Vec3& motion,
                                           Entity target, bool push);

/// Trajectories, and the system "movers".
void add_movers(RulesBuilder& builder, ClearTheWay clear_the_way);

/// Whether a mover shoves characters and bodies, and is not blocked by them.
bool pushes(const TrajectoryTuning& tuning);

}  // namespace fixstep::detail
