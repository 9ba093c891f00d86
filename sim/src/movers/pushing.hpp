#pragma once

#include <fixstep/sim/queries.hpp>

namespace fixstep::detail {

/// What stops a mover's collider on its way, if anything does. With `push`, it shoves characters out of the way, and
/// only one that has nowhere to go stops it. So does a rider that it would crush.
std::optional<Hit> clear_the_way(World& world, Entity mover, const Transform& from, const Vec3& motion, Entity target,
                                 bool push);

}  // namespace fixstep::detail
