#pragma once

#include "dynamics/rigid.hpp"
#include "vehicles/chassis.hpp"

/// To the solver a car is a body in mid-air, which it would never put to sleep. So that is done here.
namespace fixstep::detail {

/// On a body that is asleep on its wheels. It is apart from the Car so that the body wakes if it loses that.
struct Parked {
    Fixed right;  ///< Of its Helm.
};
FIXSTEP_COMPONENT(Parked, "parked", (right, internal));

/// What accelerates a body beside its Forces.
Vec3 weight_of(const World& world, Entity entity);

/// Counts a car's idle ticks, and parks it after enough of them.
void doze(World& world, const Rigid& body, Car& car, bool is_idle);

/// Wakes each parked car that has cause to, and holds up the others.
void tend_parked(World& world);

}  // namespace fixstep::detail
