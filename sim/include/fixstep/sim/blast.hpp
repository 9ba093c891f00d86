#pragma once

#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/health.hpp>

namespace fixstep {

enum class Falloff : std::uint8_t { linear, constant };
FIXSTEP_CHOICE(Falloff, "linear", "constant");

/// An explosion. It pushes each body, character and projectile by the distance to its centre, and hurts each owner of
/// Health by the distance to its nearest point. Its strength is 1 out to `inner_radius`. With linear falloff it then
/// falls to 0 at `radius`, and is raised to the power `exponent`.
struct Blast {
    Fixed radius{};
    Fixed impulse{};  ///< Newton seconds, through the victim's centre. A negative one pulls.
    Fixed inner_radius{};
    Fixed exponent = 1;
    Fixed loudness = 2;  ///< This, `sound` and `effect` are used only by an Explosive.
    Label sound{};
    Label effect{};
    std::int32_t damage = 0;
    std::int32_t min_damage = 0;  ///< At the radius.
    Label damage_type{};
    Responses responses{};  ///< The blast skips whatever is on a channel that these ignore.
    Falloff falloff = Falloff::linear;
    bool velocity_change = false;  ///< `impulse` is in metres a second, whatever the mass.
    bool occlusion = true;         ///< Anything that blocks a ray gives cover, except characters and projectiles.
    bool ignore_owner = false;
};
FIXSTEP_TUNING(Blast, "explosive.tuning", (radius, between(0, limits::greatest_size)), impulse,
               (inner_radius, between(0, limits::greatest_size)), (exponent, between(0, 100)),
               (loudness, between(0, 1000)), sound, effect, (damage, between(0, most_points)),
               (min_damage, between(0, most_points)), damage_type, responses, falloff, velocity_change, occlusion,
               ignore_owner);

/// Pushes at once, and hurts in the next damage phase, with the damage credited to `owner`. It emits no event.
void apply_blast(World& world, const Blast& blast, const Vec3& position, Entity owner = {});

enum class Detonator : std::uint8_t {
    hit,     ///< A shot or a projectile strikes it, or it is a projectile and strikes something.
    stop,    ///< It is a projectile, and stops.
    death,   ///< It dies. It explodes in the next tick.
    fuse,    ///< `fuse` runs out.
    impact,  ///< It collides faster than `impact_speed`. One of the two must be a body.
};
FIXSTEP_CHOICE(Detonator, "hit", "stop", "death", "fuse", "impact");

/// Sets off its entity's Blast, once, and despawns it.
struct Explosive {
    Ticks fuse{};
    Fixed impact_speed = 5;
    Entity owner{};  ///< Who is credited: by default its projectile's owner, or else whoever set it off.
    List<Detonator, 8> on{};
    bool triggered = false;  ///< A game sets this to set it off in the next blasts phase.
    Padding<3> padding{};
};
FIXSTEP_COMPONENT(Explosive, "explosive", (fuse, between(0, Fixed::highest())),
                  (impact_speed, between(0, limits::speed)), owner, on, (triggered, internal), padding);

struct Exploded {
    Entity entity{};
    Entity source{};  ///< Who is credited.
    Vec3 position{};
};
FIXSTEP_RECORD(Exploded, "explosion", entity, source, position);

/// Pushes steadily away from its entity, as a Blast does once. A game may change it.
struct RadialForce {
    Fixed radius{};
    Fixed force{};   ///< Newtons, or with `velocity_change` metres a second squared. A negative one pulls.
    Entity owner{};  ///< An entity that the force leaves alone.
    Responses responses{};
    Falloff falloff = Falloff::linear;
    bool velocity_change = false;
    bool occlusion = true;
    Padding<5> padding{};
};
FIXSTEP_COMPONENT(RadialForce, "radial_force", (radius, between(0, limits::greatest_size)), force, owner, responses,
                  falloff, velocity_change, occlusion, padding);

struct Piece {
    PrefabId prefab{};
    Padding<4> padding{};
    Vec3 position{};  ///< In the frame of what breaks.
    Quat rotation{};
};
FIXSTEP_RECORD(Piece, "piece", prefab, padding, (position, between(-limits::greatest_size, limits::greatest_size)),
               rotation);

struct DestructibleTuning {
    List<Piece, 32> pieces{};
    Fixed impact_speed{};  ///< It breaks in a collision at this speed, if either party is a body; 0 for never.
    Fixed scatter{};       ///< Metres a second that each piece gains, away from the middle.
};
FIXSTEP_TUNING(DestructibleTuning, "destructible.tuning", pieces, (impact_speed, between(0, limits::speed)),
               (scatter, between(0, limits::speed)));

/// Makes its entity break into pieces when it dies, explodes or is struck hard enough.
struct Destructible {};
FIXSTEP_COMPONENT(Destructible, "destructible");

/// Replaces an entity by its pieces, which inherit its motion. Returns false if it is not a Destructible.
bool shatter(World& world, Entity entity);

struct Shattered {
    Entity entity{};
    Vec3 position{};
};
FIXSTEP_RECORD(Shattered, "shattered", entity, position);

}  // namespace fixstep
