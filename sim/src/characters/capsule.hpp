#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>

#include "characters/slider.hpp"

/// A character's body, from its tuning.
namespace fixstep::detail {

Fixed height_of(const CharacterTuning& tuning, bool crouched);

/// What others collide with.
Collider collider_of(const CharacterTuning& tuning, bool crouched);

/// What it moves as: its capsule with the skin, which passes through projectiles, its children and `also_ignore`.
Slider capsule_of(const World& world, Entity entity, const CharacterTuning& tuning, bool crouched, const Transform& at,
                  Entity also_ignore = {});

/// The load hook of Character: checks its tuning and brings the rest of its components.
void equip_character(Loading& loading);

/// Whether a body is so small and light that a character kicks it aside, and neither stops at it nor stands on it.
bool is_debris(const World& world, Entity body, Entity character);

}  // namespace fixstep::detail
