#pragma once

#include <functional>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/health.hpp>

namespace fixstep {

enum class WeaponKind : std::uint8_t {
    hitscan,     ///< A ray from the eye.
    projectile,  ///< A prefab from the muzzle.
    custom,      ///< Only what its parts do.
    melee,       ///< A blow to each thing within `range` of the eye, and within `arc`.
};
FIXSTEP_CHOICE(WeaponKind, "hitscan", "projectile", "custom", "melee");

struct WeaponTuning {
    Fixed interval = 0.1_fx;  ///< Seconds from shot to shot, kept exactly over a burst. With 0, a tick.
    Fixed spread{};           ///< Degrees by which a pellet may stray from the aim.
    Fixed range = 10;
    Fixed push{};  ///< Newton seconds that each ray gives to what it hits.
    Fixed speed = 10;
    Fixed loudness = 1;
    std::int32_t damage = 0;  ///< Of each ray.
    std::int32_t pellets = 1;
    Label damage_type{};
    Label sound{};
    Label effect{};
    PrefabId projectile{};
    WeaponKind kind = WeaponKind::hitscan;
    bool automatic = true;  ///< If false, it fires once each time that the button goes down.
    Padding<6> padding{};
    Fixed arc = 90;  ///< The full angle of a melee weapon's cone, in degrees.
};
FIXSTEP_TUNING(WeaponTuning, "weapon.tuning", (interval, between(0, 1'000'000)), (spread, between(0, 90)),
               (range, between(0, limits::position)), push, (speed, between(0, limits::speed)),
               (loudness, between(0, 1000)), (damage, between(0, most_points)), (pellets, between(1, 64)), damage_type,
               sound, effect, projectile, kind, automatic, padding, (arc, between(0, 360)));

/// It obeys its holder's Controls while it is in hand. Without a holder it obeys its own, and aims along its own +X.
struct Weapon {
    Entity holder{};
    std::int32_t cooldown = 0;  ///< Ticks until it can fire.
    bool trigger_held = false;
    Padding<3> padding{};
    Fixed remainder{};  ///< Of a tick: by how much the next shot of a burst is due later than `cooldown` says.
};
FIXSTEP_COMPONENT(Weapon, "weapon", (holder, internal), (cooldown, internal), (trigger_held, internal), padding,
                  (remainder, internal));

struct AmmoTuning {
    Fixed reload{};         ///< Seconds.
    std::int32_t cost = 1;  ///< Of a shot, however many pellets it has.
    std::int32_t max_reserve = most_points;
    bool auto_reload = false;  ///< Reloads without the button once it can't fire.
    Padding<7> padding{};
};
FIXSTEP_TUNING(AmmoTuning, "ammo.tuning", (reload, between(0, 1'000'000)), (cost, between(0, most_points)),
               (max_reserve, between(0, most_points)), auto_reload, padding);

/// A part of a weapon. Change it through the two functions below, which report the change.
struct Ammo {
    std::int32_t magazine = 0;  ///< How many it holds.
    std::int32_t reserve = 0;
    std::int32_t loaded = -1;    ///< -1 starts it full.
    std::int32_t reloading = 0;  ///< Ticks left.
};
FIXSTEP_COMPONENT(Ammo, "ammo", (magazine, between(0, most_points)), (reserve, between(0, most_points)),
                  (loaded, between(-1, most_points)), (reloading, internal));

/// Adds to the reserve, up to its limit, and returns how many rounds were added.
std::int32_t give_ammo(World& world, Entity weapon, std::int32_t amount);
/// Rounds that no longer fit go to the reserve. Returns false if there is no Ammo, or the size is not above 0.
bool resize_magazine(World& world, Entity weapon, std::int32_t size);

/// A part of a weapon: each shot makes the next go higher. A game adds `climb` to its camera's pitch.
struct Recoil {
    Fixed kick{};         ///< Degrees a shot.
    Fixed recovery = 10;  ///< Degrees a second.
    Fixed limit = 15;
    Fixed climb{};
};
FIXSTEP_COMPONENT(Recoil, "recoil", (kick, between(0, 90)), (recovery, between(0, 100'000)), (limit, between(0, 90)),
                  (climb, internal));

/// One shot, on its way through a weapon's parts.
struct Discharge {
    Entity weapon{};
    Entity holder{};  ///< The weapon itself if nobody holds it.
    Transform aim{};  ///< The eye, looking along +X.
};

struct WeaponPart {
    /// May turn the aim, or return false to refuse the shot. All parts are asked before any fires. May be empty.
    std::function<bool(const World&, Discharge&)> prepare{};
    /// May be empty.
    std::function<void(World&, const Discharge&)> fire{};
};

namespace detail {
void add_weapon_part(RulesBuilder& builder, std::string_view type, const WeaponPart& part);
}

/// Declares the component T as a weapon part: `part` is called for each shot of a weapon that has a T.
template <Declared T>
void add_weapon_part(RulesBuilder& builder, const WeaponPart& part) {
    builder.component<T>();
    detail::add_weapon_part(builder, type_of<T>.name, part);
}

struct Fired {
    Entity entity{};  ///< The holder, as in Reloaded and AmmoChanged.
    Entity weapon{};
    Vec3 position{};   ///< The eye for a ray; for a projectile, where it starts.
    Vec3 direction{};  ///< Before any spread.
};
FIXSTEP_RECORD(Fired, "fired", entity, weapon, position, direction);

struct Reloaded {
    Entity entity{};
    Entity weapon{};
};
FIXSTEP_RECORD(Reloaded, "reloaded", entity, weapon);

struct AmmoChanged {
    Entity entity{};
    Entity weapon{};
    std::int32_t loaded = 0;
    std::int32_t reserve = 0;
    std::int32_t magazine = 0;
};
FIXSTEP_RECORD(AmmoChanged, "ammo_changed", entity, weapon, loaded, reserve, magazine);

/// A sphere, a capsule or a box that shots strike, within its entity's collider or outside it. A shot whose line passes
/// through it has its damage multiplied.
struct Hitbox {
    Label socket{};  ///< None for the entity's own frame.
    Padding<4> padding{};
    Vec3 position{};
    Fixed radius{};
    Fixed multiplier = 1;
    Label name{};  ///< For the events.
    ShapeKind shape = ShapeKind::sphere;
    bool target = true;  ///< If false, nothing strikes it and it makes no limb: it is a blade, which only hurts.
    Padding<2> shape_padding{};
    Fixed height{};  ///< This, `radius` and `size` are as in a Collider.
    Vec3 size{};
    Quat rotation{};
};
FIXSTEP_RECORD(Hitbox, "hitbox", socket, padding, (position, between(-limits::greatest_size, limits::greatest_size)),
               (radius, between(0, limits::greatest_size)), (multiplier, between(0, 1000)), name, shape, target,
               shape_padding, (height, between(0, limits::greatest_size)), (size, between(0, limits::greatest_size)),
               rotation);

/// If a shot's line crosses several hitboxes, of its victim or of its parts, the first that it enters counts.
struct Hitboxes {
    List<Hitbox, 16> all{};
};
FIXSTEP_TUNING(Hitboxes, "hitboxes", all);

}  // namespace fixstep
