#pragma once

#include <fixstep/sim/weapon.hpp>

#include "projectiles/flight.hpp"

namespace fixstep::detail {

void add_hitboxes(RulesBuilder& builder);

/// Returns the first hitbox that a ray or a ball meets, of any entity. The hit's point is just inside it.
std::optional<Hit> cast_at_hitboxes(const World& world, const HitboxPlugin::Probe& probe);

/// Returns the hitbox that a line enters first, among those of whom a hit on `struck` hurts and of its parts. If there
/// is none, that is a Hitbox with its defaults.
Hitbox hitbox_on_line(const World& world, Entity struck, const Vec3& point, const Vec3& direction);

/// No point of a hitbox is farther than this from its centre.
Fixed reach_of_hitbox(const Hitbox& hitbox);
/// Returns where one of an entity's hitboxes is.
Transform pose_of(const World& world, Entity entity, const Hitbox& hitbox);

}  // namespace fixstep::detail
