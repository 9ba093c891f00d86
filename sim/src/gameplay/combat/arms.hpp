#pragma once

#include <fixstep/sim/character.hpp>
#include <fixstep/sim/weapon.hpp>

/// What weapons, their parts and inventories share.
namespace fixstep::detail {

/// A push that an entity with a Ragdoll has had as a whole in this tick. If it dies, the limb that was struck takes it.
struct Blow {
    Entity entity;
    Vec3 point;
    Vec3 impulse;
    bool has_pushed = false;  ///< It is already in the entity's velocity.
    Padding<7> padding{};
};
FIXSTEP_RECORD(Blow, "fixstep.blow", entity, point, impulse, has_pushed, padding);

void add_inventories(RulesBuilder& builder);
void add_ammo(RulesBuilder& builder);
void add_shots(RulesBuilder& builder);
void add_pickups(RulesBuilder& builder);

/// Returns the Controls that a weapon obeys now. Null while it is holstered, or its holder is dead.
const Controls* controls_of(const World& world, Entity weapon);

/// Returns where a projectile starts: at the socket "muzzle", or as near to that as it can get from the eye.
Vec3 clear_muzzle(const World& world, const Discharge& shot, const WeaponTuning& tuning);
/// Casts a shot's rays, or launches its projectiles from `start`.
void send_pellets(World& world, const Discharge& shot, const WeaponTuning& tuning, const Vec3& start, Random& random);
/// A shot passes what its holder carries or rides in, and what others have launched in this same tick, so that it
/// doesn't matter who fires first. It passes the collider of what is hit only on its hitboxes, too.
bool is_out_of_the_line(const World& world, Entity entity, Entity holder);
/// Returns the first collider or hitbox on a ray from a shot's eye. `lag` is the ticks by which others are rewound.
std::optional<Hit> trace_shot(const World& world, const Discharge& shot, const Vec3& motion, Fixed lag = 0);
/// Reports a ray's hit, and hurts and pushes what it has hit.
void strike(World& world, const Discharge& shot, const WeaponTuning& tuning, const Hit& hit, const Vec3& direction,
            const Hitbox& hitbox);
void swing_weapon(World& world, const Discharge& shot, const WeaponTuning& tuning);
/// Returns what to add to Loading::spawns for the projectiles that a weapon can keep in the world.
std::uint32_t room_for_shots(const Loading& loading, const WeaponTuning& tuning);

/// Returns how many more rounds the weapon's reserve takes.
std::int32_t room_for_ammo(const World& world, Entity weapon);
/// Returns how many more of an item the holder can carry.
std::int32_t room_for_items(const World& world, Entity holder, Label item);

/// Converts seconds, which must be within a field's declared range, to ticks.
inline std::int32_t whole_ticks(const World& world, Fixed seconds) {
    return static_cast<std::int32_t>(std::clamp<std::int64_t>(world.rules().ticks(seconds).count, 0, INT32_MAX));
}

/// Whether a prefab, as the scene gives it, has any of these.
template <Declared... Components>
bool prefab_has(const Scene& scene, PrefabId prefab) {
    return prefab.index < scene.prefabs.size() && ((scene.prefabs[prefab.index].find<Components>() != nullptr) || ...);
}

}  // namespace fixstep::detail
