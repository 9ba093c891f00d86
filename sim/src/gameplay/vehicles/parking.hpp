#pragma once

#include "gameplay/vehicles/tyres.hpp"

/// To the solver a car is a body in mid-air, which it would never put to sleep. So that is done here.
namespace fixstep::detail {

/// On a body that is asleep on its wheels. It is apart from the Car so that the body wakes if it loses that.
struct Parked {
    Fixed right;  ///< Of its DriverInput.
};
FIXSTEP_COMPONENT(Parked, "parked", (right, internal));

/// What accelerates a body beside its Forces.
Vec3 weight_of(const World& world, const Gravity& gravity, Entity entity);

/// The tyres learn a tick late of what the chassis touches, so under cargo a car would creep for ever. This makes them
/// aim back at where it stopped.
void hold_in_place(const World& world, const SolverBody& body, Car& car, Tyres& tyres, bool is_braked);

/// Counts a car's idle ticks, and parks it after enough of them.
void doze(World& world, const SolverBody& body, Car& car, bool is_idle);

/// Wakes each parked car that has cause to, and holds up the others.
void tend_parked(World& world, const Gravity& gravity);

}  // namespace fixstep::detail
