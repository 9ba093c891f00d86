#pragma once

#include <fixstep/sim/builder.hpp>

namespace fixstep::detail {

/// The standard input, characters, their events, and the systems "controls" and "characters".
void add_characters(RulesBuilder& builder);

/// The system "characters".
void add_character_moves(RulesBuilder& builder);

/// Routes, and the system "routes".
void add_routes(RulesBuilder& builder);

/// A character's view, and for any other entity that exists, its own transform.
Transform eye_of(const World& world, Entity entity);

/// Whether it is a character that moves by itself: one that is enabled, and that nothing else has taken over.
bool is_free_character(const World& world, Entity entity);

/// Returns the eye's height above the character's centre. 0 for any other entity.
Fixed eye_height(const World& world, Entity entity);

/// Makes the yaw that a mouse-look player holds now mean the way that the character faces now.
void keep_facing(World& world, Entity entity);

}  // namespace fixstep::detail
