#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>

#include "characters/slider.hpp"

/// Returns the height of a character's capsule.
namespace fixstep::detail {

Fixed height_of(const CharacterTuning& tuning, bool crouched);

/// Returns the Collider that others collide with.
Collider collider_of(const CharacterTuning& tuning, bool crouched);

/// Returns the Slider that moves a character: its capsule grown by the skin. It passes through projectiles, the
/// character's children and `also_ignore`.
Slider capsule_of(const World& world, Entity entity, const CharacterTuning& tuning, bool crouched, const Transform& at,
                  Entity also_ignore = {});

/// Returns a place a little lower, from which the character falls on through the one-way platforms under it. None if
/// anything else is in the way.
std::optional<Transform> sunk_through_floor(const World& world, Entity entity, const CharacterTuning& tuning,
                                            bool crouched, const Transform& at);

/// The load hook of Character: checks its tuning and adds the rest of its components.
void equip_character(Loading& loading);

/// Whether a body is so small and light that a character kicks it aside, and neither stops at it nor stands on it.
bool is_debris(const World& world, Entity body, Entity character);

}  // namespace fixstep::detail
