#pragma once

#include "characters/character_tick.hpp"
#include "characters/modes.hpp"

namespace fixstep::detail {

void add_ladders(RulesBuilder& builder);

/// Moves a character that is on a ladder, or takes hold of one now. Returns false, and moves nothing, if it is on none
/// or jumps off. The motion has ground afterwards if the character has come to the foot of the ladder.
bool climb(const Actor& actor, Motion& motion, const Basis& body, const Modifiers& modifiers);

}  // namespace fixstep::detail
