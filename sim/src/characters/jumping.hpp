#pragma once

#include "characters/character_tick.hpp"
#include "characters/modes.hpp"

namespace fixstep::detail {

/// Whether `jump` goes down in this tick.
inline bool presses_jump(const Actor& actor) { return actor.controls.jump && !actor.character.jump_held; }

/// Starts a jump from the ground, from just off an edge or in the air, or cuts one short. Call it once a tick for a
/// character that walks or falls.
void jump(const Actor& actor, Motion& motion, Fixed speed);
/// Sets the upward speed, and notes the jump.
void leap(const Actor& actor, Motion& motion, Fixed speed);

}  // namespace fixstep::detail
