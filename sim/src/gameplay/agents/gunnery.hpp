#pragma once

#include <fixstep/sim/character.hpp>

/// What a bot knows about weapons. A weapon may be none.
namespace fixstep::detail {

/// Whether any of the holder's weapons has a round left.
bool is_armed(const World& world, Entity holder);
Fixed reach_of_weapon(const World& world, Entity holder, Entity weapon);
/// Returns a weapon's rough damage per second at this distance. 0 out of reach, or within its own blast radius.
Fixed worth_of(const World& world, Entity holder, Entity weapon, Fixed distance);
/// Returns the point to aim at to hit the enemy. None if a projectile can't get there.
std::optional<Vec3> aim_point(const World& world, Entity holder, Entity weapon, Entity enemy);
/// Switches to the best weapon against the enemy, which may be none, and reloads.
void handle_arms(const World& world, Entity holder, Entity enemy, Controls& controls);

}  // namespace fixstep::detail
