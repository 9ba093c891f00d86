#pragma once

#include <fixstep/sim/builder.hpp>

#include "projectiles/flight.hpp"

namespace fixstep::detail {

/// Projectiles, their events, and the system "projectiles".
void add_projectiles(RulesBuilder& builder);

/// Lets each of these projectiles meet whatever has moved into it since its own move.
void meet_what_has_moved(World& world, const EntitySet& overtaken);
/// Gives each of these stopped projectiles the flight that it sat out in this tick.
void fly_again(World& world, const EntitySet& stopped);

/// The entity must have a Projectile, a ProjectileTuning and a Velocity.
Flight flight_of(const ProjectileContext& context, Entity entity, bool has_time_left = true);
/// Writes the end of a tick's flight to the world, and marks the projectile as flown.
void land(World& world, Flight& flight);

/// Registers the queues that meet_in_flight uses.
void add_meetings(RulesBuilder& builder);
/// Finds the projectiles that hit each other, and runs their whole tick.
void meet_in_flight(World& world, const ProjectileContext& context);

}  // namespace fixstep::detail
