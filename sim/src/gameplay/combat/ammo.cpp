#include "gameplay/combat/arms.hpp"

namespace fixstep {
namespace detail {
namespace {

const AmmoTuning& ammo_tuning(const World& world, Entity weapon) {
    static constexpr AmmoTuning defaults;
    const auto* tuning = world.find<AmmoTuning>(weapon);
    return tuning != nullptr ? *tuning : defaults;
}

Entity user_of(const World& world, Entity weapon) {
    const auto* state = world.find<Weapon>(weapon);
    return state != nullptr && state->holder ? state->holder : weapon;
}

/// Clamps a weapon's Ammo and returns it, so that sums can't overflow whatever a game has written there.
Ammo& sound_ammo(World& world, Entity weapon) {
    Ammo& ammo = *world.find<Ammo>(weapon);
    ammo.magazine = std::clamp(ammo.magazine, 0, most_points);
    ammo.reserve = std::clamp(ammo.reserve, 0, most_points);
    ammo.loaded = ammo.loaded < 0 ? ammo.magazine : std::min(ammo.loaded, ammo.magazine);
    return ammo;
}

void report_ammo(World& world, Entity weapon, const Ammo& ammo) {
    world.emit(AmmoChanged{user_of(world, weapon), weapon, ammo.loaded, ammo.reserve, ammo.magazine});
}

void check_ammo(Loading& loading) {
    const Ammo& ammo = *loading.blueprint.find<Ammo>();
    const AmmoTuning& tuning = *loading.blueprint.find<AmmoTuning>();
    if (ammo.magazine < std::max(tuning.cost, 1))
        return loading.refuse("ammo.magazine", R"(ammo needs a "magazine" that holds at least one shot)");
    if (ammo.loaded > ammo.magazine)
        loading.refuse("ammo.loaded", "ammo.loaded cannot be more than the magazine holds");
    if (ammo.reserve > tuning.max_reserve)
        loading.refuse("ammo.reserve", "ammo.reserve cannot be more than max_reserve");
}

void reload_weapons(World& world) {
    for (auto [entity, unchecked] : world.each<Ammo>()) {
        Ammo& ammo = sound_ammo(world, entity);
        const Controls* controls = controls_of(world, entity);
        const AmmoTuning& tuning = ammo_tuning(world, entity);
        if (controls == nullptr) {
            ammo.reloading = 0;
        } else if (ammo.reloading > 1) {
            --ammo.reloading;
        } else if (std::exchange(ammo.reloading, 0) == 1) {
            const std::int32_t moved = std::min(ammo.magazine - ammo.loaded, ammo.reserve);
            ammo.loaded += moved;
            ammo.reserve -= moved;
            world.emit(Reloaded{user_of(world, entity), entity});
            report_ammo(world, entity, ammo);
        } else if (controls->reload || (tuning.auto_reload && ammo.loaded < tuning.cost)) {
            if (ammo.loaded < ammo.magazine && ammo.reserve > 0)
                ammo.reloading = std::max(whole_ticks(world, tuning.reload), 1);
        }
    }
}

bool has_a_round(const World& world, const Discharge& shot) {
    const Ammo& ammo = *world.find<Ammo>(shot.weapon);
    return ammo.reloading == 0 && ammo.loaded >= ammo_tuning(world, shot.weapon).cost;
}

void use_a_round(World& world, const Discharge& shot) {
    Ammo& ammo = sound_ammo(world, shot.weapon);
    const std::int32_t cost = std::min(ammo_tuning(world, shot.weapon).cost, ammo.loaded);
    ammo.loaded -= cost;
    if (cost > 0) report_ammo(world, shot.weapon, ammo);
}

}  // namespace

std::int32_t room_for_ammo(const World& world, Entity weapon) {
    const auto* ammo = world.find<Ammo>(weapon);
    return ammo == nullptr ? 0 : std::max(ammo_tuning(world, weapon).max_reserve - std::max(ammo->reserve, 0), 0);
}

void add_ammo(RulesBuilder& builder) {
    fixstep::add_weapon_part<Ammo>(builder, {has_a_round, use_a_round});
    builder.component<AmmoTuning>().on_load<Ammo>(check_ammo).on_start<Ammo>(sound_ammo).on_set<Ammo>(sound_ammo);
    builder.can_set<Ammo>([](const World&, Entity, const Ammo& ammo) -> std::string_view {
        return ammo.magazine > 0 ? "" : "ammo needs a magazine";
    });
    builder.can_set<AmmoTuning>([](const World& world, Entity entity, const AmmoTuning& tuning) -> std::string_view {
        const auto* ammo = world.find<Ammo>(entity);
        return ammo != nullptr && tuning.cost > ammo->magazine ? "the magazine must hold at least one shot" : "";
    });
    builder.event<Reloaded>(1).event<AmmoChanged>().system(Phase::weapons, "reload", reload_weapons);
}

}  // namespace detail

std::int32_t give_ammo(World& world, Entity weapon, std::int32_t amount) {
    const std::int32_t taken = std::clamp(amount, 0, detail::room_for_ammo(world, weapon));
    if (taken == 0) return 0;
    Ammo& ammo = detail::sound_ammo(world, weapon);
    ammo.reserve += taken;
    detail::report_ammo(world, weapon, ammo);
    return taken;
}

bool resize_magazine(World& world, Entity weapon, std::int32_t size) {
    if (world.find<Ammo>(weapon) == nullptr || size <= 0) return false;
    Ammo& ammo = detail::sound_ammo(world, weapon);
    ammo.magazine = std::min(size, most_points);
    const std::int32_t spilled = std::max(ammo.loaded - ammo.magazine, 0);
    ammo.loaded -= spilled;
    ammo.reserve = std::min(ammo.reserve + spilled, most_points);
    detail::report_ammo(world, weapon, ammo);
    return true;
}

}  // namespace fixstep
