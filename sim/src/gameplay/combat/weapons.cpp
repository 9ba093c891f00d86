// When a weapon fires, and how a shot goes through its parts.
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/senses.hpp>

#include <fixstep/sim/module.hpp>
#include "characters/characters.hpp"
#include "gameplay/combat/arms.hpp"

namespace fixstep::detail {
namespace {

/// A shorter interval than this allows is not kept.
constexpr int most_shots_a_tick = 16;

struct WeaponPlugin {
    static constexpr std::string_view name = "fixstep.weapon_part";
    std::string_view type;
    WeaponPart part;
};

void check_weapon(Loading& loading) {
    const WeaponTuning& tuning = *loading.blueprint.find<WeaponTuning>();
    if (tuning.kind != WeaponKind::projectile) {
        if (tuning.projectile) loading.refuse("weapon.projectile", R"(only kind = "projectile" fires a projectile)");
        return;
    }
    if (tuning.damage != 0)
        loading.refuse("weapon.damage", "a projectile does its own damage: give that to its prefab");
    if (!prefab_has<Projectile, ProjectileTuning>(*loading.scene, tuning.projectile))
        loading.refuse("weapon.projectile", R"(weapon.projectile must name a prefab that has a "projectile")");
    loading.spawns += room_for_shots(loading, tuning);
}

std::string_view check_own_weapon(const Rules& rules, const WeaponTuning& tuning) {
    if (tuning.kind != WeaponKind::projectile) return {};
    if (rules.find<Projectile>(tuning.projectile) == nullptr) return "its projectile must be a prefab that is one";
    return tuning.damage != 0 ? "a projectile does its own damage: change that when it has been launched" : "";
}

template <class Visit>
void for_each_part(const World& world, Entity weapon, Visit visit) {
    world.rules().for_each_plugin<WeaponPlugin>([&](const WeaponPlugin& plugin) {
        if (world.is_enabled(world.rules().table(Role::component, plugin.type), weapon)) visit(plugin.part);
    });
}

bool try_to_fire(World& world, Entity entity, Weapon& weapon, const WeaponTuning& tuning, Random& random) {
    const Entity holder = weapon.holder ? weapon.holder : entity;
    Discharge shot{entity, holder, eye_of(world, holder)};
    bool is_allowed = true;
    for_each_part(world, entity, [&](const WeaponPart& part) {
        is_allowed = is_allowed && (!part.prepare || part.prepare(world, shot));
    });
    if (!is_allowed) return false;

    const Fixed ticks = tuning.interval * world.rules().settings().tick_rate + clamp(weapon.remainder, -1, 1);
    weapon.cooldown = static_cast<std::int32_t>(round(ticks));
    weapon.remainder = ticks - weapon.cooldown;
    const Vec3 start = tuning.kind == WeaponKind::projectile ? clear_muzzle(world, shot, tuning) : shot.aim.position;
    const Vec3 direction = Basis::of(shot.aim.rotation).x;
    world.emit(Fired{holder, entity, start, direction});
    make_noise(world, {holder, tuning.sound, {}, start, tuning.loudness});
    if (tuning.effect) world.emit(Effect{holder, tuning.effect, {}, start, direction});
    if (tuning.kind == WeaponKind::melee) {
        swing_weapon(world, shot, tuning);
    } else if (tuning.kind != WeaponKind::custom) {
        send_pellets(world, shot, tuning, start, random);
    }
    for_each_part(world, entity, [&](const WeaponPart& part) {
        if (part.fire) part.fire(world, shot);
    });
    return true;
}

void work_weapon(World& world, Entity entity, Weapon& weapon, const WeaponTuning& tuning) {
    if (weapon.cooldown > 0) --weapon.cooldown;
    const Controls* controls = controls_of(world, entity);
    const bool is_pulled = controls != nullptr && controls->fire;
    const bool was_pulled = std::exchange(weapon.trigger_held, is_pulled);
    if (weapon.cooldown > 0) return;
    if (is_pulled && (tuning.automatic || !was_pulled)) {
        Random random = world.random(entity, "spread");
        for (int shots = tuning.automatic && tuning.interval > 0 ? most_shots_a_tick : 1; shots > 0; --shots) {
            if (!try_to_fire(world, entity, weapon, tuning, random)) break;
            if (world.find<Weapon>(entity) == nullptr || weapon.cooldown > 0) return;
        }
    }
    // The burst is over.
    weapon.remainder = 0;
}

void fire_weapons(World& world) {
    // In a world that is nearly full, the last to fire may get no projectile. So a lot decides who is first.
    const std::uint32_t capacity = world.rules().settings().capacity;
    const bool is_crowded = world.column<Identity>().size() > capacity / 4 * 3;
    const std::uint64_t count = world.column<Weapon>().size();
    const std::uint64_t first = is_crowded && count > 0 ? world.random({}, "firing order").below(count) : 0;
    for (const bool is_wrapped : {false, true}) {
        std::uint64_t place = 0;
        for (auto [entity, weapon, tuning] : world.each<Weapon, WeaponTuning>()) {
            if ((place++ < first) == is_wrapped) work_weapon(world, entity, weapon, tuning);
        }
        if (first == 0) return;
    }
}

bool lift_aim(const World& world, Discharge& shot) {
    shot.aim.rotation = normalise(shot.aim.rotation * Quat::about({0, 1, 0}, -world.find<Recoil>(shot.weapon)->climb));
    return true;
}

void kick_up(World& world, const Discharge& shot) {
    Recoil& recoil = *world.find<Recoil>(shot.weapon);
    recoil.climb = min(recoil.climb + recoil.kick, recoil.limit);
}

void settle_recoil(World& world) {
    for (auto [entity, recoil] : world.each<Recoil>())
        recoil.climb = max(recoil.climb - recoil.recovery * world.dt(), 0);
}

}  // namespace

const Controls* controls_of(const World& world, Entity weapon) {
    const auto* state = world.find<Weapon>(weapon);
    if (state == nullptr) return nullptr;
    if (state->holder && weapon_in_hand(world, state->holder) != weapon) return nullptr;
    const Entity user = state->holder ? state->holder : weapon;
    return world.is_enabled<Controls>(user) && world.find<Dead>(user) == nullptr ? world.find<Controls>(user) : nullptr;
}

void add_weapon_part(RulesBuilder& builder, std::string_view type, const WeaponPart& part) {
    builder.plugin(WeaponPlugin{type, part});
}

void add_weapons(RulesBuilder& builder) {
    builder.component<Weapon>().component<WeaponTuning>().on_load<Weapon>(check_weapon).event<Fired>(8);
    builder.can_hold<WeaponTuning>(check_own_weapon);
    add_inventories(builder);
    add_ammo(builder);
    fixstep::add_weapon_part<Recoil>(builder, {lift_aim, kick_up});
    builder.system(Phase::weapons, "recoil", settle_recoil).system(Phase::weapons, "weapons", fire_weapons);
    add_shots(builder);
    add_pickups(builder);
}

}  // namespace fixstep::detail
