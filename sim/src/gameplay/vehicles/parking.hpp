#pragma once

#include "gameplay/vehicles/tyres.hpp"

/// To the solver a car is a body in mid-air, which it would never put to sleep. So that is done here.
namespace fixstep::detail {

/// On a body that is asleep on its wheels. It is separate from Car, so that the body wakes if its Car is removed.
struct Parked {
    Fixed right;  ///< DriverInput::right when it parked.
};
FIXSTEP_COMPONENT(Parked, "parked", (right, internal));

/// Returns a body's acceleration by gravity, which is not among its Forces.
Vec3 weight_of(const World& world, const Gravity& gravity, Entity entity);

/// The tyres learn a tick late of what the chassis touches, so under cargo a car would creep for ever. This makes the
/// tyres push back towards where the car stopped.
void hold_in_place(const World& world, const SolverBody& body, Car& car, Tyres& tyres, bool is_braked);

/// Counts a car's idle ticks, and parks it after enough of them.
void doze(World& world, const SolverBody& body, Car& car, bool is_idle);

/// Wakes each parked car that has cause to, and holds up the others.
void tend_parked(World& world, const Gravity& gravity);

}  // namespace fixstep::detail
