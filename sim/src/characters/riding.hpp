#pragma once

#include <fixstep/sim/attachments.hpp>

#include "characters/footing.hpp"

/// Characters on ground that moves.
namespace fixstep::detail {

/// On a character whose ground is not static.
struct Riding {
    Transform ground_was;  ///< The ground's last known pose. Any move since, by any system, carries the character too.
    Vec3 velocity;         ///< The part of its Velocity that is the ground's.
    bool is_carried = false;  ///< It has been carried since its own last move, at `velocity`.
    Padding<7> padding{};
};
FIXSTEP_COMPONENT(Riding, "riding", (ground_was, internal), (velocity, internal), (is_carried, internal), padding);

/// How far the ground has taken a point that is fixed to it.
inline Vec3 motion_at(const Transform& ground, const Riding& riding, const Vec3& point) {
    return ground.to_world(riding.ground_was.to_local(point)) - point;
}

/// Returns the tuning for being carried: the rider passes through other characters, which are probably carried too, but
/// one after another.
constexpr CharacterTuning as_rider(CharacterTuning tuning) {
    tuning.responses = tuning.responses.with(tuning.channel, Response::ignore);
    return tuning;
}

/// Moves a character with its ground, sliding along anything in the way, and turns it by the ground's rotation about
/// the character's up. Returns the velocity of that move.
Vec3 carry(const World& world, Entity entity, const Character& character, const CharacterTuning& tuning,
           const Riding& riding, Transform& at);

/// Whether a character is still where its ground carries it. One that was pushed is; one that was teleported is not,
/// nor one that has picked up its ground.
inline bool is_aboard(const World& world, Entity entity, const Character& character) {
    if (!is_static(character.ground) && is_attached_to(world, character.ground, entity)) return false;
    const Vec3& position = world.find<Transform>(entity)->position;
    return position == character.stood_at || position - world.travel(entity) == character.stood_at;
}

/// Moves a rider outside its own turn.
void bring(World& world, Entity entity, Character& character, const Transform& to);
/// Sets the part of a rider's Velocity that is its ground's.
void set_carried(World& world, Entity entity, Riding& riding, const Vec3& velocity);

/// Carries each stack of characters who stand on each other, from the bottom up, by however far its ground has moved.
void carry_stacks(World& world);

/// Adds, updates or removes the character's Riding.
void remember_ride(World& world, Entity entity, Entity ground, const Vec3& ground_velocity);

}  // namespace fixstep::detail
