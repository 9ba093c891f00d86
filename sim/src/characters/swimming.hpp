#pragma once

#include "characters/character_tick.hpp"
#include "characters/modes.hpp"

/// The modes without weight: a character moves the way that it looks, and along its up.
namespace fixstep::detail {

void fly(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers);

/// The water of the earliest entity that has the point inside, or null.
const Water* water_at(const Actor& actor, const Vec3& point);

/// It stays under the surface, unless it jumps from there.
void swim(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers, const Water& water);

}  // namespace fixstep::detail
