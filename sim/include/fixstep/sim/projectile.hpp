#pragma once

#include <span>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/health.hpp>

namespace fixstep {

struct ProjectileTuning {
    Fixed gravity_scale = 1;
    /// A bounce gives (1 - friction) * tangential - bounciness * normal.
    Fixed bounciness = 0.6_fx;
    Fixed friction = 0.2_fx;  ///< Also the tangent of the steepest slope on which it can rest.
    Fixed max_speed = limits::speed;
    Fixed stop_speed = 0.05_fx;  ///< It stops when a bounce leaves it slower, if the ground can hold it.
    Fixed turn_rate = 180;       ///< Degrees a second at which it homes, if it has a target.
    Fixed mass = 1;              ///< Kilograms, for pushing the bodies that it hits and for being pushed.
    std::int32_t damage = 0;     ///< To each thing that it strikes or bounces off.
    Label damage_type{};
    bool bounce = false;  ///< If false, it stops at the first thing that it hits.
    bool face = false;    ///< Turns it the way that it flies.
    Padding<6> padding{};
};
FIXSTEP_TUNING(ProjectileTuning, "projectile.tuning", (gravity_scale, between(-100, 100)), (bounciness, between(0, 1)),
               (friction, between(0, 1)), (max_speed, between(0, limits::speed)),
               (stop_speed, between(0, limits::speed)), (turn_rate, between(0, 1'000'000)),
               (mass, between(0.0001_fx, limits::greatest_mass)), (damage, between(0, most_points)), damage_type,
               bounce, face, padding);

/// Flies with its Velocity under gravity. If its collider is on the default channel `world`, it is moved to
/// `projectile`. Without a collider it is a point, which other projectiles miss. If it stops on something that moves,
/// it is attached to that. If it stops on the level, it flies again when it is given a velocity.
struct Projectile {
    Entity owner{};     ///< It passes through its owner until it has got clear.
    Entity target{};    ///< To home on.
    Entity rests_on{};  ///< Once it has stopped.
    bool stopped = false;
    bool clear_of_owner = false;
    bool flown = false;  ///< True only within a tick, once it has made its move.
    Padding<1> padding{};
    PrefabId weapon{};  ///< The prefab of the weapon that fired it.
};
FIXSTEP_COMPONENT(Projectile, "projectile", owner, target, (rests_on, internal), (stopped, internal),
                  (clear_of_owner, internal), (flown, internal), padding, (weapon, internal));

/// A projectile that doesn't bounce has struck `other`, and stops in the same tick. Also emitted when a hitscan ray
/// or a melee blow of `entity` strikes `other`.
struct Struck {
    Entity entity{};
    Entity other{};
    Vec3 position{};  ///< On the other's surface.
    Vec3 normal{};
    PrefabId weapon_prefab{};  ///< The weapon itself may be gone.
    Label hitbox{};
};
FIXSTEP_RECORD(Struck, "hit", entity, other, position, normal, weapon_prefab, hitbox);

struct Bounced {
    Entity entity{};
    Entity other{};
    Vec3 position{};
    Vec3 normal{};
};
FIXSTEP_RECORD(Bounced, "bounce", entity, other, position, normal);

struct Stopped {
    Entity entity{};
    Entity other{};
    Vec3 position{};
    Vec3 normal{};
};
FIXSTEP_RECORD(Stopped, "stopped", entity, other, position, normal);

struct Shot {
    PrefabId prefab{};  ///< It must have a Projectile.
    Transform from{};
    Vec3 velocity{};
    Entity owner{};
    Entity target{};
    PrefabId weapon{};  ///< What its hits name as their `weapon_prefab`.
};

/// Spawns a shot, with its owner as the cause. Returns Entity{} if the prefab is not a projectile, or World::spawn
/// fails.
Entity launch(World& world, const Shot& shot);

/// Writes where a shot would be after each tick, and returns the number of points: fewer than fit in `path` if the shot
/// stops or its lifetime ends. It equals the real path, bit for bit, for as long as what the shot meets stays still.
std::size_t predict_path(const World& world, const Shot& shot, std::span<Vec3> path);

enum class Lob : std::uint8_t { low, high };

/// The velocity, of length `speed`, whose parabola passes through `to`. None if that is out of reach.
std::optional<Vec3> launch_velocity(const Vec3& from, const Vec3& to, Fixed speed, const Vec3& gravity,
                                    Lob lob = Lob::low);

/// Where a straight shot at `speed` first meets a target that keeps its velocity. None if it can't catch it.
std::optional<Vec3> lead(const Vec3& from, Fixed speed, const Vec3& target, const Vec3& target_velocity);

}  // namespace fixstep
