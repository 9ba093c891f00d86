#pragma once

#include <fixstep/sim/builder.hpp>

#include "projectiles/flight.hpp"

namespace fixstep::detail {

/// Projectiles, their events, and the system "projectiles".
void add_projectiles(RulesBuilder& builder);

/// The system "overtaken", in which bodies, and characters that they push or carry, strike the projectiles that they
/// have just moved into.
void add_overtaking(RulesBuilder& builder);

/// Of an entity that has a Projectile, its tuning and a Velocity.
Flight flight_of(const Sky& sky, Entity entity, bool has_time_left = true);
/// Writes the end of a tick's flight to the world, and marks the projectile as flown.
void land(World& world, Flight& flight);

/// The scratch of meet_in_flight.
void add_meetings(RulesBuilder& builder);
/// Gives their whole tick to the projectiles that meet each other.
void meet_in_flight(World& world, const Sky& sky);

}  // namespace fixstep::detail
