#pragma once

#include <fixstep/sim/character.hpp>

#include "gravity/fields.hpp"

namespace fixstep::detail {

/// One character's components.
struct Actor {
    World& world;
    Entity entity;
    Character& character;
    const CharacterTuning& tuning;
    const Controls& controls;
};

/// A character was stopped from moving at this velocity, perhaps by a body that it can push.
struct Lunge {
    Entity entity;
    Vec3 velocity;
};
FIXSTEP_RECORD(Lunge, "lunge", entity, velocity);

/// One tick of one character, in whichever mode.
void move_character(const Actor& actor, Vec3& velocity, const Gravity& gravity);

/// For a character that has been put somewhere: it is walking if there is ground at its feet, and else falling.
void look_for_ground(const World& world, Entity entity, Character& character, const CharacterTuning& tuning,
                     const Transform& at);

}  // namespace fixstep::detail
