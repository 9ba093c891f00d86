#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/queries.hpp>

#include "movers/movers.hpp"

/// The code where two ways of moving meet. standard.cpp hands it to the modules, which don't know of each other.
namespace fixstep::detail {

struct BodyCoupling;

/// Registers the scratch of gather_parts.
void add_mover_parts(RulesBuilder& builder);
/// Notes which children have solid colliders. A system calls it before the two functions below.
void gather_parts(World& world);

/// Sweeps an entity and its children against characters. If it pushes, it shoves them out of its way, and only one that
/// has nowhere to go stops it. So does a rider that it would crush. Its children always push.
std::optional<Hit> meet_characters(World& world, Entity mover, const Course& course, const Passage& passage);
/// The same, after sweeping a straight course against other colliders.
std::optional<Hit> clear_the_way(World& world, Entity mover, const Course& course, const Passage& passage);

/// How characters and movers take part in the bodies' tick.
const BodyCoupling& characters_and_movers();

/// Registers Spin and the system "drift". The system turns whatever has a Spin that no other system applies, and moves
/// kinematic bodies and whatever has only a Velocity.
void add_drift(RulesBuilder& builder);

/// The system "overtaken", in which bodies, and characters that they push or carry, strike the projectiles that they
/// have just moved into.
void add_overtaking(RulesBuilder& builder);

}  // namespace fixstep::detail
