#pragma once

#include <fixstep/sim/character.hpp>

#include "geometry/convex.hpp"
#include "motion/gravity.hpp"
#include "motion/owners.hpp"

namespace fixstep::detail {

/// What the moves of one tick share. Each thread has its own.
class CharacterContext {
public:
    explicit CharacterContext(const World& world);

    /// Footing::least_upward, which is expensive, cached for the last max_slope.
    Fixed least_upward(const CharacterTuning& tuning);

    Gravity gravity;
    bool has_ladders;
    bool has_root_motion;
    bool has_view_modifiers = false;

private:
    Fixed last_slope_ = -1;
    Fixed last_upward_;
};

/// The result of one character's tick, before it is written to the world.
struct Move {
    Character character;
    Transform at;
    Vec3 velocity;
    GravityHold hold;
    Vec3 ground_velocity;
    bool has_jumped = false;
    std::optional<Fixed> landing_speed;
    std::optional<Vec3> push_request;
};

/// One character in the middle of its tick.
struct Actor {
    const World& world;
    Entity entity;
    Character& character;  ///< Refers to `outcome.character`.
    const CharacterTuning& tuning;
    const Controls& controls;
    Move& outcome;
};

/// Works out one character's tick, in any mode, without changing the world. `looked_at`, if not null, grows to meet
/// every collider that affected the move, unless the character has_been_carried.
Move plan_move(const World& world, Entity entity, CharacterContext& context, Aabb* looked_at);
/// Whether its ground, or anything else, may have moved a character that was walking.
bool has_been_carried(const World& world, Entity entity);
void make_move(World& world, Entity entity, const Move& move);

/// For a character that has been put somewhere: sets it walking if there is ground at its feet, and else falling.
void look_for_ground(const World& world, Entity entity, Character& character, const CharacterTuning& tuning,
                     const Transform& at);

}  // namespace fixstep::detail
