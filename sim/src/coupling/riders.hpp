#pragma once

#include <fixstep/sim/world.hpp>

namespace fixstep::detail {

/// Carries the characters that stand on bodies, which move after characters do.
void ride_bodies(World& world);

}  // namespace fixstep::detail
