#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/queries.hpp>

/// The code where two ways of moving meet. standard.cpp hands it to the modules, which don't know of each other.
namespace fixstep::detail {

struct BodyCoupling;

/// The movers' ClearTheWay. With `push`, it shoves characters out of the way, and only a character that has nowhere to
/// go stops the mover. So does a rider that the mover would crush.
std::optional<Hit> clear_the_way(World& world, Entity mover, const Transform& from, const Vec3& motion, Entity target,
                                 bool push);

/// How characters and movers take part in the bodies' tick.
const BodyCoupling& characters_and_movers();

/// Registers Spin and the system "drift". The system turns whatever has a Spin that no other system applies, and moves
/// kinematic bodies and whatever has only a Velocity.
void add_drift(RulesBuilder& builder);

/// The system "overtaken", in which bodies, and characters that they push or carry, strike the projectiles that they
/// have just moved into.
void add_overtaking(RulesBuilder& builder);

}  // namespace fixstep::detail
