#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>

/// A character's body, from its tuning.
namespace fixstep::detail {

Fixed height_of(const CharacterTuning& tuning, bool crouched);

/// What others collide with.
Collider collider_of(const CharacterTuning& tuning, bool crouched);

/// The load hook of Character: checks its tuning and brings the rest of its components.
void equip_character(Loading& loading);

}  // namespace fixstep::detail
