#pragma once

#include <fixstep/sim/body.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/weapon.hpp>

namespace fixstep {

/// A parked car, whose front is at x = 0: a bumper, a steep grille and a bonnet.
inline MeshData parked_car(Random& random) {
    const Fixed bumper = random.between(0.3_fx, 0.5_fx), ledge = random.between(0.03_fx, 0.3_fx),
                top = random.between(0.6_fx, 1), lean = random.between(0, 0.4_fx);
    const std::vector<std::pair<Fixed, Fixed>> side{
        {0, 0.1_fx},       {0, bumper}, {ledge, bumper}, {ledge + lean, top}, {ledge + lean + 1, top + 0.3_fx},
        {4, top + 0.3_fx}, {4, 0.1_fx}};
    MeshData car;
    for (const Fixed y : {-1, 1}) {
        for (const auto& [x, z] : side) car.vertices.push_back({x, y, z});
    }
    for (std::uint32_t i = 0; i < 7; ++i) {
        const std::uint32_t next = (i + 1) % 7;
        car.triangles.insert(car.triangles.end(), {{i, next, next + 7}, {i, next + 7, i + 7}});
        if (i < 6) car.triangles.insert(car.triangles.end(), {{6, i, next}, {13, i + 7, next + 7}});
    }
    return car;
}

/// Adds bots that fight each other and respawn, at these places on the ground.
inline void add_bots(Scene& scene, std::span<const Vec3> feet) {
    InventoryTuning loadout;
    loadout.weapons.push_back({static_cast<std::uint32_t>(scene.prefabs.size())});
    scene.add_prefab("rifle").with(WeaponTuning{.interval = 0.3_fx, .range = 12, .damage = 8});
    for (const Vec3& place : feet) {
        scene.add()
            .at(place + Vec3{0, 0, 0.95_fx})
            .with(Character{})
            .with(Health{})
            .with(Respawn{})
            .with(loadout)
            .with(Bot{});
    }
}

/// A walled yard of 40 m, strewn with kerbs, cars, rubble, crates and walls with doors. Eight bots start round its
/// edge.
inline Scene cluttered_yard(std::uint64_t seed) {
    Scene scene;
    scene.settings().seed = {seed};
    Random random{seed};
    const auto box = [&](const Transform& at, const Vec3& size) -> Blueprint& {
        return scene.add().with(at).with(Collider::box(size));
    };
    const auto somewhere = [&](Fixed z) {
        const Vec3 place{random.between(-14, 14), random.between(-14, 14), z};
        return Transform{place, Quat::about({0, 0, 1}, random.between(0, 360))};
    };
    box({{0, 0, -0.5_fx}}, {42, 42, 1});
    std::vector<Vec3> starts;
    for (int side = 0; side < 4; ++side) {
        const Transform turned{{}, Quat::about({0, 0, 1}, 90 * side)};
        box(turned * Transform{{20.5_fx, 0, 2}}, {1, 42, 4});
        for (const Fixed y : {-9, 9}) starts.push_back(turned.to_world({19, y, 0}));
    }
    for (int i = 0; i < 8; ++i) {
        const Vec3 size{random.between(2, 8), random.between(0.1_fx, 0.5_fx), random.between(0.1_fx, 0.6_fx)};
        box(somewhere(half(size.z)), size);
    }
    for (int i = 0; i < 5; ++i) {
        const MeshId car = scene.add_mesh(parked_car(random));
        scene.add().with(somewhere(0)).with(Collider::mesh(car));
    }
    for (int heap = 0; heap < 4; ++heap) {
        const Transform middle = somewhere(0);
        for (int i = 0; i < 10; ++i) {
            const Vec3 offset{random.between(-2, 2), random.between(-2, 2), random.between(0, 0.4_fx)};
            const Vec3 size{random.between(0.2_fx, 1.2_fx), random.between(0.2_fx, 1.2_fx),
                            random.between(0.2_fx, 0.8_fx)};
            const Vec3 axis = random.direction();
            box(middle * Transform{offset, Quat::about(axis, random.between(0, 90))}, size);
        }
    }
    for (int i = 0; i < 4; ++i) {
        const Transform wall = somewhere(1.5_fx);
        const Fixed gap = random.between(0.9_fx, 1.6_fx);
        for (const Fixed side : {-1, 1}) box(wall * Transform{{0, side * (half(gap) + 1.5_fx), 0}}, {0.3_fx, 3, 3});
        if (i == 0) {
            box(wall, {0.2_fx, gap, 3})
                .with(Trajectory{.target = Target::at(wall.to_world({0, gap, 0})), .speed = 1})
                .with(TrajectoryTuning{.kind = TrajectoryKind::shuttle, .wait{240}});
        } else if (i == 1) {
            box(wall * Transform{{0, 0, -0.45_fx}}, {0.05_fx, gap - 0.1_fx, 2}).with(BodyTuning{.mass = 25});
        }
    }
    for (int i = 0; i < 4; ++i) box(somewhere(2), {1, 1, 1}).with(BodyTuning{.mass = i % 2 == 0 ? 20 : 600});
    add_bots(scene, starts);
    return scene;
}

struct Standstill {
    Fixed seconds;
    std::int64_t until = 0;  ///< A tick.
    Entity bot;
    Vec3 place;
};

/// Plays a scene, and returns the longest time for which a living bot stayed within a metre of one place without
/// firing.
inline Standstill longest_standstill(const Rules& rules, int seconds) {
    World world{rules};
    const Inputs inputs{rules};
    std::vector<std::pair<Vec3, std::int64_t>> anchors(rules.settings().capacity);
    Standstill longest;
    while (world.tick() < std::int64_t{seconds} * rules.settings().tick_rate) {
        world.step(inputs);
        for (const Fired& fired : world.events<Fired>()) anchors[fired.entity.index].second = world.tick();
        for (auto [entity, bot, at] : world.each<Bot, Transform>()) {
            auto& [place, since] = anchors[entity.index];
            if (length(at.position - place) > 1 || world.find<Dead>(entity) != nullptr) {
                place = at.position;
                since = world.tick();
            }
            const Fixed still = Fixed{world.tick() - since} / rules.settings().tick_rate;
            if (still > longest.seconds) longest = {still, world.tick(), entity, at.position};
        }
    }
    return longest;
}

}  // namespace fixstep
