#pragma once

#include <fixstep/sim/weapon.hpp>

namespace fixstep {

/// Returns an entity's hitboxes with each `position` and `rotation` in the world, for drawing or aiming. Allocates.
std::vector<Hitbox> hitboxes_in_world(const World& world, Entity entity);

}  // namespace fixstep
