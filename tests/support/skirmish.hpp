#pragma once

#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/weapon.hpp>

namespace fixstep {

/// Adds the prefabs of a rifle and a grenade launcher, and gives a loadout of both.
inline InventoryTuning add_arms(Scene& scene) {
    const auto next = [&] { return PrefabId{static_cast<std::uint32_t>(scene.prefabs.size())}; };
    InventoryTuning loadout{.drop = next()};
    scene.add_prefab("bag").with(Lifetime{Ticks{300}});
    const PrefabId grenade = next();
    Explosive on_stop;
    on_stop.on.push_back(Detonator::stop);
    scene.add_prefab("grenade")
        .with(Collider::sphere(0.05_fx))
        .with(ProjectileTuning{.bounciness = 0.4_fx, .friction = 0.6_fx, .max_speed = 10, .bounce = true})
        .with(on_stop)
        .with(Blast{.radius = 4, .impulse = 300, .damage = 150});
    loadout.weapons.push_back(next());
    scene.add_prefab("rifle")
        .with(WeaponTuning{.interval = 0.2_fx, .spread = 2, .range = 30, .damage = 20})
        .with(Ammo{8, 40})
        .with(AmmoTuning{1});
    loadout.weapons.push_back(next());
    scene.add_prefab("launcher")
        .with(WeaponTuning{.interval = 0.5_fx, .projectile = grenade, .kind = WeaponKind::projectile})
        .with(Ammo{2});
    return loadout;
}

/// Four bots in a walled yard with a block in the middle, and something to pick up.
inline Rules skirmish() {
    Scene scene;
    const InventoryTuning loadout = add_arms(scene);
    scene.add().at({0, 0, -0.5_fx}).with(Collider::box({22, 22, 1}));
    scene.add().at({0, 0, 1.5_fx}).with(Collider::box({6, 6, 3}));
    scene.add().at({0, 7, 0.5_fx}).with(Pickup{.returns{200}, .health = 50, .ammo = 20});
    scene.add().at({0, -6, 0.5_fx}).with(Collider::box({1, 1, 1})).with(BodyTuning{20});
    for (int i = 0; i < 4; ++i) {
        const Quat turn = Quat::about({0, 0, 1}, 90 * i);
        scene.add().at(rotate(turn, {10.5_fx, 0, 4}), turn).with(Collider::box({1, 22, 8}));
        scene.add().at(rotate(turn, {-8, -8, 0.9_fx}), turn).with(SpawnPoint{});
        scene.add()
            .at(rotate(turn, {-8, -7, 0.9_fx}), turn)
            .with(Character{})
            .with(Health{})
            .with(RespawnTuning{.delay = 1})
            .with(loadout)
            .with(Bot{});
    }
    return *RulesBuilder::standard().build(scene);
}

}  // namespace fixstep
