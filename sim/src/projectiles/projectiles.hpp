#pragma once

#include <fixstep/sim/builder.hpp>

#include "projectiles/flight.hpp"
#include "projectiles/sticking.hpp"

namespace fixstep::detail {

/// Projectiles, their events, and the system "projectiles".
void add_projectiles(RulesBuilder& builder);

/// Of an entity that has a Projectile, its tuning and a Velocity.
Flight flight_of(const Sky& sky, Entity entity);
/// Writes the end of a tick's flight to the world.
void land(World& world, Flight& flight, Sticking& sticking);

/// The scratch of meet_in_flight.
void add_meetings(RulesBuilder& builder);
/// Gives their whole tick to the projectiles that meet each other, and marks them as flown.
void meet_in_flight(World& world, const Sky& sky, Sticking& sticking);

}  // namespace fixstep::detail
