#pragma once

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/queries.hpp>
#include <fixstep/sim/water.hpp>

namespace fixstep {

/// The standard input. It is also a component of each character: a player's input is copied there at the start of
/// each tick, and for a character without a player, a game's own system writes it.
struct Controls {
    Axis forward{};  ///< With `right` and `up`, the movement vector, which is capped at length 1.
    Axis right{};
    Axis up{};
    Axis turn{};   ///< Degrees a second to the right, with Aim::rate.
    Axis look{};   ///< Degrees a second upwards, with Aim::rate.
    Axis yaw{};    ///< Degrees to the right of the way that the character first faced, with Aim::absolute.
    Axis pitch{};  ///< Degrees above level, with Aim::absolute.
    bool jump = false;
    bool crouch = false;
    bool fire = false;
    bool reload = false;
    bool use = false;
    bool next_weapon = false;
    Padding<2> padding{};
};
FIXSTEP_COMPONENT(Controls, "controls", (forward, between(-1, 1)), (right, between(-1, 1)), (up, between(-1, 1)), turn,
                  look, yaw, pitch, jump, crouch, fire, reload, use, next_weapon, padding);

enum class Aim : std::uint8_t { rate, absolute };
FIXSTEP_CHOICE(Aim, "rate", "absolute");

/// A character's size and how it moves. Metres, seconds and degrees.
struct CharacterTuning {
    Fixed walk_speed = 6;  ///< Across the ground as seen from above, whatever its slope.
    Fixed jump_speed = 4.2_fx;
    Fixed acceleration = 20.48_fx;
    Fixed braking = 20.48_fx;
    Fixed air_control = 0.05_fx;  ///< The part of `acceleration` that it has in the air.
    Fixed step_height = 0.45_fx;
    Fixed max_slope = 45;
    Fixed crouch_speed = 3;
    Fixed fly_speed = 6;
    Fixed swim_speed = 3;
    Fixed min_pitch = -89;
    Fixed max_pitch = 89;
    Fixed crouch_height = 1.2_fx;  ///< Kept between twice the radius and the height.
    Fixed up_rate = 360;           ///< How fast it turns, about its centre, to stand against gravity.
    Fixed radius = 0.34_fx;
    Fixed height = 1.76_fx;
    Fixed eye_height = 0.64_fx;  ///< Above the centre.
    Fixed mass = 80;             ///< Kilograms, against bodies and impulses.
    Responses responses{};
    Channel channel = channels::character;
    Aim aim = Aim::rate;
    Padding<3> padding{};
    Fixed coyote_time{};              ///< For which it can still jump after walking off an edge.
    Fixed jump_buffer{};              ///< For which a press of `jump` waits for it to land.
    Fixed jump_cut = 1;               ///< What is left of a jump's upward speed when the button is let go.
    std::int32_t air_jumps = 0;       ///< From one landing to the next.
    List<detail::Freedom, 8> lock{};  ///< The freedoms that it lacks.
};
FIXSTEP_TUNING(CharacterTuning, "character.tuning", (walk_speed, between(0, limits::speed)),
               (jump_speed, between(0, limits::speed)), (acceleration, between(0, 1'000'000)),
               (braking, between(0, 1'000'000)), (air_control, between(0, 1)), (step_height, between(0, 100)),
               (max_slope, between(0, 89)), (crouch_speed, between(0, limits::speed)),
               (fly_speed, between(0, limits::speed)), (swim_speed, between(0, limits::speed)),
               (min_pitch, between(-89, 0)), (max_pitch, between(0, 89)),
               (crouch_height, between(limits::least_size, 100)), (up_rate, between(0, 1'000'000)),
               (radius, between(half(limits::least_size), 50)), (height, between(limits::least_size, 100)),
               (eye_height, between(-100, 100)), (mass, between(limits::least_mass, limits::greatest_mass)), responses,
               channel, aim, padding, (coyote_time, between(0, 10)), (jump_buffer, between(0, 10)),
               (jump_cut, between(0, 1)), (air_jumps, between(0, 255)), lock);

/// A game sets `flying` or `custom`, and sets `falling` to end them. A character switches between the rest by itself.
enum class MovementMode : std::uint8_t {
    falling,
    walking,
    swimming,
    flying,
    custom,  ///< It still aims and turns with gravity, but a game's own system moves it: see move_and_slide.
    climbing,
};
FIXSTEP_CHOICE(MovementMode, "falling", "walking", "swimming", "flying", "custom", "climbing");

namespace detail {

/// What a character remembers for its next jump.
struct JumpState {
    std::uint16_t coyote = 0;    ///< Ticks for which it can still jump as from the ground.
    std::uint16_t buffered = 0;  ///< Ticks for which a press of `jump` still waits.
    std::uint8_t air_jumps_used = 0;
    bool has_leapt = false;  ///< It is in the air by a jump.
    bool may_cut = false;    ///< Letting go of the button would cut that jump short.
    Padding<1> padding{};
    Fixed rising{};  ///< With `may_cut`: its upward speed after its last move. Any more comes from a launch.
};
FIXSTEP_RECORD(JumpState, "jump_state", coyote, buffered, air_jumps_used, has_leapt, may_cut, padding, rising);

}  // namespace detail

/// A capsule that walks. Its Transform is the capsule's centre, facing +X, with its up along +Z. It brings a
/// CharacterTuning, a Collider, Controls and a Velocity, and needs them all to move. To launch it, write its Velocity.
struct Character {
    std::int32_t player = -1;  ///< The slot whose input it obeys; -1 for none.
    MovementMode mode = MovementMode::falling;
    bool crouched = false;
    bool jump_held = false;
    Padding<1> padding{};
    Fixed yaw{};      ///< Degrees that it has turned to the right, from -180 to 180.
    Fixed pitch{};    ///< Of its view: degrees above level.
    Entity ground{};  ///< What it stands on.
    Vec3 ground_normal{};
    Fixed ground_height{};  ///< Of the ground contact above its feet: more than 0 on a slope or an edge.
    Vec3 stood_at{};        ///< Its position when `ground` was found. If it is moved, it looks for ground again.
    detail::JumpState jump{};
};
FIXSTEP_COMPONENT(Character, "character", (player, between(-1, limits::players - 1)), mode, (crouched, internal),
                  (jump_held, internal), padding, (yaw, internal), (pitch, internal), (ground, internal),
                  (ground_normal, internal), (ground_height, internal), (stood_at, internal), (jump, internal));

/// The gap that a character keeps to everything, its ground included.
inline constexpr Fixed character_skin = 0.01_fx;

struct Jumped {
    Entity entity{};
};
FIXSTEP_RECORD(Jumped, "jumped", entity);

struct Landed {
    Entity entity{};
    Fixed speed{};  ///< Downwards, as it came down.
};
FIXSTEP_RECORD(Landed, "landed", entity, speed);

/// Where a character's eye is and which way it looks, along +X. None if the entity is no character.
std::optional<Transform> view(const World& world, Entity character);

/// A character's view in degrees, as in Character.
struct ViewAngles {
    Fixed yaw{};
    Fixed pitch{};
};

/// Adds a function that may limit or change each character's view in every tick, after its controls and before its
/// pitch limits. The Character still holds the angles of the tick before.
void add_view_modifier(RulesBuilder& builder, std::function<void(const World&, Entity, ViewAngles&)> modify);

/// Moves an entity by its Velocity for one tick, sliding along whatever blocks its collider, and removes the part of
/// the velocity that leads into those surfaces. A character keeps its character_skin. Returns the first hit. It does
/// nothing unless the entity has a Velocity and a collider that is not a mesh.
std::optional<Hit> move_and_slide(World& world, Entity entity);

}  // namespace fixstep
