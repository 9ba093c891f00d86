#pragma once

#include <fixstep/sim/skeleton.hpp>
#include <fixstep/sim/world.hpp>

/// Playing a Skeleton's clips. docs/animation.md is the guide.
namespace fixstep {

/// Layer 0 moves every joint, and each higher one overrides those of its mask.
inline constexpr std::uint32_t animation_layers = 4;

struct AnimationTuning {
    Label clip{};  ///< What layer 0 plays while no state holds. Its name, or its number in the file.
    bool loop = true;
    bool root_motion = false;
    Padding<2> padding{};
    Fixed speed = 1;  ///< Multiplies that of everything that the entity plays.
};
FIXSTEP_TUNING(AnimationTuning, "fixstep.animation.tuning", clip, loop, root_motion, padding, (speed, between(0, 100)));

/// A clip of a blend, and the parameters at which it plays alone.
struct BlendPoint {
    Label clip{};
    Padding<4> padding{};
    Fixed x{};
    Fixed y{};
};
FIXSTEP_RECORD(BlendPoint, "blend_point", clip, padding, (x, between(-1000, 1000)), (y, between(-1000, 1000)));

/// Where a blend's parameters come from.
enum class BlendBy : std::uint8_t {
    parameters,  ///< Animation::x and y.
    speed,       ///< x is the entity's level speed over its ground.
    velocity,    ///< x is that speed forwards, and y to the right.
    pitch,       ///< x is a character's pitch, in degrees.
};
FIXSTEP_CHOICE(BlendBy, "parameters", "speed", "velocity", "pitch");

enum class Situation : std::uint8_t { always, never, walking, falling, swimming, flying, climbing, crouched, dead };
FIXSTEP_CHOICE(Situation, "always", "never", "walking", "falling", "swimming", "flying", "climbing", "crouched",
               "dead");

/// A clip or a blend, and when to play it. Of the states of a layer, the first that holds is played.
struct AnimationState {
    Label name{};  ///< For `play`.
    Label clip{};
    /// The type of an event about the entity, such as "fired". The state then starts at each, and holds to its end.
    Label on{};
    std::uint8_t layer = 0;
    Situation when = Situation::always;
    BlendBy by = BlendBy::parameters;
    bool loop = true;  ///< A state with `on` never loops.
    bool root_motion = false;
    Padding<7> padding{};
    Fixed speed = 1;
    Fixed fade = 0.15_fx;  ///< Seconds of the cross-fade into it.
    Fixed min_speed{};     ///< Of the entity, as for BlendBy::speed.
    Fixed max_speed = limits::speed;
    List<BlendPoint, 9> blend{};  ///< In place of `clip`. Its clips keep in phase.
};
FIXSTEP_RECORD(AnimationState, "animation_state", name, clip, on, (layer, between(0, animation_layers - 1)), when, by,
               loop, root_motion, padding, (speed, between(0, 100)), (fade, between(0, 60)),
               (min_speed, between(0, limits::speed)), (max_speed, between(0, limits::speed)), blend);

struct AnimationStates {
    List<AnimationState, 24> states{};
};
FIXSTEP_TUNING(AnimationStates, "fixstep.animation.states", states);

struct AnimationLayer {
    List<Label, 7> mask{};  ///< It moves these joints and those below them. With none, every joint.
    Fixed weight = 1;
};
FIXSTEP_RECORD(AnimationLayer, "animation_layer", mask, (weight, between(0, 1)));

/// From layer 1 on.
struct AnimationLayers {
    List<AnimationLayer, animation_layers - 1> layers{};
};
FIXSTEP_TUNING(AnimationLayers, "fixstep.animation.layers", layers);

/// A moment of a clip. With a `hitbox`, that hurts whatever it touches from `at` to `until`, each victim once.
struct Marker {
    Label name{};
    Label clip{};
    Label hitbox{};
    Label damage_type{};
    Fixed at{};  ///< Seconds into the clip, as is `until`.
    Fixed until{};
    Fixed push{};  ///< Newton seconds.
    std::int32_t damage = 0;
    Padding<4> padding{};
};
FIXSTEP_RECORD(Marker, "marker", name, clip, hitbox, damage_type, (at, between(0, limits::clip_seconds)),
               (until, between(0, limits::clip_seconds)), push, (damage, between(0, 1'000'000'000)), padding);

struct AnimationMarkers {
    List<Marker, 64> markers{};
};
FIXSTEP_TUNING(AnimationMarkers, "fixstep.animation.markers", markers);

/// A state or a single clip that is being played. One with neither lets the layers below show.
struct Playback {
    static constexpr std::uint8_t no_state = 0xff;

    Label clip{};
    std::uint8_t state = no_state;  ///< An index into AnimationStates.
    std::uint8_t layer = 0;
    bool loop = true;
    bool root_motion = false;
    Fixed time{};  ///< In ticks of the clip at speed 1. For a blend, of its longest clip.
    Fixed speed = 1;
    Axis x{};  ///< The parameters of a blend.
    Axis y{};
    std::uint16_t age = 0;    ///< Ticks since it started, until it has faded in.
    std::uint16_t fade = 0;   ///< Ticks.
    std::uint8_t leader = 0;  ///< The clip of a blend whose markers count.
    bool is_direct = false;   ///< `play` started it, and no state replaces it before its end.
    bool hold = false;        ///< Nor afterwards.
    bool has_begun = false;
};
FIXSTEP_RECORD(Playback, "playback", clip, state, layer, loop, root_motion, time, speed, x, y, age, fade, leader,
               is_direct, hold, has_begun);

/// All the state that a pose depends on. Disable it to freeze the pose.
struct Animation {
    Fixed x{};  ///< The parameters of blends by `parameters`. A game may write them at any time.
    Fixed y{};
    List<Playback, 8> playing{};  ///< By layer. Within one, each fades in over those before it.
};
FIXSTEP_COMPONENT(Animation, "fixstep.animation", (x, between(-1000, 1000)), (y, between(-1000, 1000)),
                  (playing, internal));

/// A state has its own layer, `loop` and `root_motion`, and multiplies its speed by this one.
struct PlayOptions {
    std::optional<Fixed> fade{};  ///< Seconds. By default a state's own, or 0.15.
    Fixed speed = 1;
    Fixed from{};  ///< Seconds into the clip.
    std::uint32_t layer = 0;
    bool loop = false;
    bool root_motion = false;
    bool hold = false;  ///< It stays on its last frame, where otherwise the states would take over again.
};

/// Cross-fades to the state of this name or else to the clip, from its start. Returns false if the entity has no
/// Animation, there is no such name or layer, or the speed is negative.
bool play(World& world, Entity entity, Label name, const PlayOptions& options = {});
/// Hands a layer back to the states, in this tick. Returns false if `play` was not in charge of it.
bool stop_playing(World& world, Entity entity, std::uint32_t layer = 0);
/// Returns how many seconds of the state or the clip of this name have been played, in this loop. None unless that is
/// the latest of its layer.
std::optional<Fixed> time_in(const World& world, Entity entity, Label name);

/// A clip has come to a Marker.
struct MarkerPassed {
    Entity entity{};
    Label name{};
    Label clip{};
};
FIXSTEP_RECORD(MarkerPassed, "fixstep.marker", entity, name, clip);

/// A clip or a blend that doesn't loop has come to its end.
struct ClipEnded {
    Entity entity{};
    Label state{};
    Label clip{};
};
FIXSTEP_RECORD(ClipEnded, "fixstep.clip_ended", entity, state, clip);

struct PosedJoint {
    std::string_view name{};          ///< Valid for as long as the rules.
    std::uint32_t parent = no_index;  ///< An earlier joint.
    Transform at{};                   ///< In the world.
};

/// Returns every joint that the rules keep of an entity's skeleton. Allocates.
std::vector<PosedJoint> pose_of(const World& world, Entity entity);
/// For drawing between two ticks. Returns `after` if the two are not of one skeleton.
std::vector<PosedJoint> interpolate(std::span<const PosedJoint> before, std::span<const PosedJoint> after, Fixed share);

}  // namespace fixstep
