#pragma once

#include <fixstep/sim/builder.hpp>

#include "animation/blend.hpp"

namespace fixstep::detail {

/// Registers skeletons and animations, and the system that advances them.
void add_animation(RulesBuilder& builder);
void add_animation_checks(RulesBuilder& builder);
void add_joint_sockets(RulesBuilder& builder);

/// The part of a hurting Marker's time that a clip has gone through in this tick.
struct Swipe {
    Entity entity;
    Fixed from;  ///< As Playback::time.
    Fixed to;
    Fixed first_share;  ///< Of the tick, at `from`.
    Fixed last_share;
    std::uint8_t marker = 0;
    std::uint8_t layer = 0;  ///< Whose latest playback it is.
    bool opens = false;      ///< The marker's time has just begun.
    Padding<5> padding{};
};
FIXSTEP_RECORD(Swipe, "fixstep.swipe", entity, from, to, first_share, last_share, marker, layer, opens, padding);

/// The system "animation".
void advance_animations(World& world);

/// Seconds, where neither a state nor a call gives a fade.
inline constexpr Fixed usual_fade = AnimationState{}.fade;

/// Returns the start of one of the states, or for Playback::no_state, of what a layer plays when none holds.
Playback playback_of(const Puppet& puppet, const AnimationTuning& tuning, std::uint8_t state, std::uint32_t layer);
/// Makes it the latest of its layer.
void begin(Animation& animation, Playback playback);
/// Null if the layer plays nothing.
const Playback* latest_of(const Animation& animation, std::uint32_t layer);
inline Playback* latest_of(Animation& animation, std::uint32_t layer) {
    return const_cast<Playback*>(latest_of(std::as_const(animation), layer));
}
bool has_ended(const Puppet& puppet, const Playback& playback);
/// What an entity plays when it is new, and stands still on the ground.
Animation first_animation(const Puppet& puppet, const AnimationTuning& tuning, Animation given);

/// An entity's speed over its ground, at right angles to its own up, as a state sees it.
Fixed level_speed_of(const World& world, Entity entity, const AnimationState& state);
/// Gives a playback the present values of its blend's parameters.
void steer_blend(const World& world, Entity entity, const Puppet& puppet, Playback& playback);

}  // namespace fixstep::detail
