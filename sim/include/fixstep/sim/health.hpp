#pragma once

#include <fixstep/sim/world.hpp>

namespace fixstep {

/// The most health, armour or damage.
inline constexpr std::int32_t most_points = 1'000'000'000;

struct Resistance {
    Label type{};
    Padding<4> padding{};
    Fixed factor{};  ///< Multiplies damage of that type: 0 is immunity.
};
FIXSTEP_RECORD(Resistance, "resistance", type, padding, (factor, between(0, 1000)));

struct HealthTuning {
    Fixed regeneration{};        ///< Points a second.
    Ticks regeneration_delay{};  ///< After it was last hurt.
    Fixed safe_fall = 10;        ///< A character that lands no faster, in metres a second, is not hurt.
    Fixed fall_damage{};         ///< For each metre a second more. Its type is "fall".
    List<Resistance, 8> resistances{};
};
FIXSTEP_TUNING(HealthTuning, "health.tuning", (regeneration, between(0, 1'000'000)),
               (regeneration_delay, between(0, 1'000'000)), (safe_fall, between(0, limits::speed)),
               (fall_damage, between(0, 100'000)), resistances);

/// Change `current` through hurt and heal, which keep it from 0 to `max`. A game may change `max`.
struct Health {
    std::int32_t max = 100;
    std::int32_t current = -1;  ///< -1 starts it at `max`.
};
FIXSTEP_COMPONENT(Health, "health", (max, between(1, most_points)), (current, between(-1, most_points)));

/// Absorbs the share `absorption` of all damage, and loses a point for each point absorbed, until it runs out.
struct Armour {
    std::int32_t max = 100;
    std::int32_t current = 0;
    Fixed absorption = 0.66_fx;
};
FIXSTEP_COMPONENT(Armour, "armour", (max, between(0, most_points)), (current, between(0, most_points)),
                  (absorption, between(0, 1)));

/// Members of one team don't hurt each other, unless Match::friendly_fire is on. They do hurt themselves.
struct Team {
    Label name{};
};
FIXSTEP_COMPONENT(Team, "team", name);

/// Its entity takes no damage until this runs out.
struct Protection {
    Ticks left{};
};
FIXSTEP_COMPONENT(Protection, "protection", (left, between(0, Fixed::highest())));

/// Hurts whatever overlaps its entity's trigger collider: on entering, and then at each interval of the world's time.
struct Hazard {
    Fixed interval = 0.5_fx;  ///< Seconds.
    std::int32_t damage = 0;
    Label damage_type{};
};
FIXSTEP_TUNING(Hazard, "hazard", (interval, between(0, 1'000'000)), (damage, between(0, most_points)), damage_type);

/// On an entity whose health has run out. Its collider and all that moves it are disabled.
struct Dead {
    Entity killer{};
    Ticks since{};  ///< Ticks that it has been dead.
};
FIXSTEP_COMPONENT(Dead, "dead", (killer, internal), (since, internal));

struct Damage {
    Entity victim{};
    Entity source{};  ///< Who is credited; may be none.
    std::int32_t amount = 0;
    Label type{};
    PrefabId weapon{};  ///< This and `hitbox` are passed on to the events.
    Label hitbox{};
};
FIXSTEP_RECORD(Damage, "damage", victim, source, amount, type, weapon, hitbox);

/// Both take effect in the next damage phase, together with all other calls: first the damage, then the healing of the
/// survivors. They return false if the entity has no Health or is dead, the amount is not above 0, or there is no room.
bool hurt(World& world, const Damage& damage);
bool heal(World& world, Entity entity, std::int32_t amount);

/// Whether the two are on one team. No entity is its own ally.
bool are_allies(const World& world, Entity a, Entity b);

struct Damaged {
    Entity entity{};
    Entity source{};
    std::int32_t amount = 0;    ///< Health really lost.
    std::int32_t absorbed = 0;  ///< Armour lost.
    Label damage_type{};
    PrefabId weapon_prefab{};  ///< The weapon itself may be gone.
    Label hitbox{};
};
FIXSTEP_RECORD(Damaged, "damage", entity, source, amount, absorbed, damage_type, weapon_prefab, hitbox);

struct Healed {
    Entity entity{};
    std::int32_t amount = 0;  ///< Health really gained.
};
FIXSTEP_RECORD(Healed, "healed", entity, amount);

struct Died {
    Entity entity{};
    Entity source{};          ///< Who dealt the most damage in its last tick. A tie is broken at random.
    std::int32_t amount = 0;  ///< Health lost in that tick.
    Label damage_type{};
    PrefabId weapon_prefab{};  ///< This and `hitbox` are of the greatest blow from `source`.
    Label hitbox{};
};
FIXSTEP_RECORD(Died, "died", entity, source, amount, damage_type, weapon_prefab, hitbox);

}  // namespace fixstep
