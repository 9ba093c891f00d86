#pragma once

#include "characters/character_tick.hpp"
#include "characters/modes.hpp"

/// The modes without weight: a character moves the way that it looks, and along its up.
namespace fixstep::detail {

void fly(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers);

/// Returns the Water of the lowest entity index that contains the point, or null.
const Water* water_at(const Actor& actor, const Vec3& point);

/// A swimmer stays under the surface, unless it jumps from there.
void swim(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers, const Water& water);

}  // namespace fixstep::detail
