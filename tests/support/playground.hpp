#pragma once

#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "support/shapes.hpp"

namespace fixstep {

inline constexpr std::uint32_t playground_players = 12;

/// Counts, for each character, how often it has entered a trigger.
struct Visits {
    std::int32_t count = 0;
};
FIXSTEP_COMPONENT(Visits, "visits", count);

/// Drops a short-lived crate, and throws a ball, near each character now and then, so that entities and colliders come
/// and go.
inline void drop_crates(World& world) {
    for (const Entered& entered : world.events<Entered>()) {
        if (auto* visits = world.find<Visits>(entered.entity)) ++visits->count;
    }
    for (auto [entity, character, transform] : world.each<Character, Transform>()) {
        Random random = world.random(entity, "crate");
        if (!random.chance(0.02_fx)) continue;
        const Vec3 position = transform.position + random.direction() * 2;
        world.spawn(PrefabId{0}, {position, any_rotation(random)}, entity);
        launch(world, {PrefabId{1}, transform, random.direction() * 12, entity});
    }
}

inline RulesBuilder playground_game() {
    return RulesBuilder::standard().component<Visits>().system(Phase::spawns, "drop_crates", drop_crates);
}

/// A lift with a child, a mover on a spline, a pool, and fields of gravity that pull aside.
inline void add_machinery(Scene& scene) {
    const Entity lift = Scene::reference(scene.entities.size());
    scene.add()
        .at({8, 8, 1.6_fx})
        .with(Collider::box({3, 3, 0.3_fx}))
        .with(Trajectory{Target::at({6, 6, 3}), 2})
        .with(TrajectoryTuning{.kind = TrajectoryKind::shuttle});
    scene.add().at({0, 0, 3}).with(Collider::capsule(0.2_fx, 1)).with(Attachment{lift}).with(Spin{{40, 0, 9}});
    TrajectoryTuning spline{.kind = TrajectoryKind::spline, .loop = true};
    for (const Vec3& point : {Vec3{9, 0, 7}, Vec3{0, 9, 6}}) spline.points.push_back(point);
    scene.add().at({0, 0, 6}).with(Collider::sphere(0.5_fx)).with(Trajectory{.speed = 9}).with(spline);
    scene.add().at({-8, -8, 0}).with(Collider::box({5, 5, 4}).as_trigger()).with(Water{{0.5_fx, 0, 0}});
    scene.add()
        .at({-8, 8, -4})
        .with(Collider::sphere(6).as_trigger())
        .with(GravityTuning{.kind = GravityKind::mobius, .radius = 2, .width = 1});
}

/// A body of every shape, a stack that falls asleep on a shelf and is blown off it, a chain, and something afloat.
inline void add_bodies(Scene& scene, Random& random) {
    const BodyTuning tuning{.mass = 20, .rolling_resistance = 0.02_fx};
    MeshData stone{"stone", {}, {}};
    for (int i = 0; i < 12; ++i) stone.vertices.push_back(random.direction() * 0.5_fx);
    Collider ball = Collider::sphere(0.4_fx);
    ball.bounciness = 0.6_fx;
    const std::array shapes{ball, Collider::capsule(0.2_fx, 1), Collider::cylinder(0.3_fx, 0.9_fx),
                            Collider::hull(scene.add_mesh(stone)), Collider::compound()};
    for (std::size_t i = 0; i < shapes.size(); ++i)
        scene.add().at({0, Fixed{i} - 2, 7}, any_rotation(random)).with(shapes[i]).with(tuning);
    ColliderParts mallet;
    mallet.parts.push_back({.shape = ShapeKind::box, .size = {0.3_fx, 0.3_fx, 0.6_fx}});
    mallet.parts.push_back({.shape = ShapeKind::sphere, .radius = 0.2_fx, .position = {0.4_fx, 0, 0}});
    scene.entities.back().with(mallet);

    const Collider crate = Collider::box({0.6_fx, 0.6_fx, 0.6_fx});
    scene.add().at({9, -9, 11.5_fx}).with(Collider::box({2, 2, 1}));
    for (int i = 0; i < 3; ++i) scene.add().at({9, -9, 12.3_fx + 0.6_fx * i}).with(crate).with(tuning);
    Explosive bomb{.fuse{120}};
    bomb.on.push_back(Detonator::fuse);
    scene.add().at({9.9_fx, -9.9_fx, 12.2_fx}).with(bomb).with(Blast{.radius = 6, .impulse = 150});
    scene.add().at({-8, -8, 2}).with(crate).with(tuning);
    Fixed x = 0;
    for (const JointKind kind : {JointKind::hinge, JointKind::ball, JointKind::slider}) {
        const Entity above = kind == JointKind::hinge ? Entity{} : Scene::reference(scene.entities.size() - 1);
        const Joint joint{.to = above, .anchor{-0.5_fx, 0, 0}, .axis{0, 1, 0}, .kind = kind, .frequency = 0.2_fx};
        scene.add().at({x += 1, -8, 5}).with(crate).with(tuning).with(joint);
    }
}

/// A walled patch of rough ground, littered with every shape, with triggers and players.
inline Rules playground(std::uint64_t seed) {
    Random random{seed};
    Scene scene;
    const auto rough = [&](int i, int j) { return Vec3{2 * i - 12, 2 * j - 12, random.between(-0.6_fx, 0.3_fx)}; };
    scene.add().with(Collider::mesh(scene.add_mesh(grid(12, 12, rough))));
    for (const int side : {-12, 12}) {
        scene.add().at({side, 0, 9}).with(Collider::box({1, 26, 24}));
        scene.add().at({0, side, 9}).with(Collider::box({26, 1, 24}));
    }
    const std::array shapes{Collider::box({2, 1, 0.6_fx}), Collider::sphere(0.7_fx), Collider::capsule(0.3_fx, 3),
                            Collider::box({3, 3, 3}).as_trigger()};
    for (std::size_t i = 0; i < 32; ++i) {
        const Vec3 position = scaled(any_point(random, 1), {11, 11, 0.5_fx});
        scene.add().at(position, any_rotation(random)).with(shapes[i % shapes.size()]);
    }
    for (std::int32_t i = 0; i < std::int32_t{playground_players}; ++i) {
        scene.add().at({4 * (i % 4) - 6, 4 * (i / 4) - 4, 3.5_fx}).with(Character{.player = i}).with(Visits{});
    }
    add_machinery(scene);
    add_bodies(scene, random);
    scene.add_prefab("crate").with(Collider::box({0.5_fx, 0.5_fx, 0.5_fx})).with(Lifetime{Ticks{40}});
    scene.add_prefab("ball")
        .with(Collider::sphere(0.1_fx))
        .with(ProjectileTuning{.bounce = true})
        .with(Lifetime{Ticks{200}});
    return *playground_game().build(scene);
}

/// Every player runs, turns, jumps and crouches at random.
inline void wander(std::int64_t tick, Inputs& inputs) {
    for (std::uint32_t player = 0; player < playground_players; ++player) {
        Random random{static_cast<std::uint64_t>(tick / 15) * playground_players + player};
        Controls controls{.forward = 1};
        controls.right = random.between(-1, 1);
        controls.turn = random.between(-200, 200);
        controls.jump = random.chance(0.2_fx);
        controls.crouch = random.chance(0.1_fx);
        inputs.set(player, controls);
    }
}

/// The hash after each of the next `ticks` ticks.
inline std::vector<std::uint64_t> play(World& world, int ticks) {
    Inputs inputs{world.rules()};
    std::vector<std::uint64_t> hashes;
    for (int i = 0; i < ticks; ++i) {
        wander(world.tick(), inputs);
        world.step(inputs);
        hashes.push_back(world.hash());
    }
    return hashes;
}

}  // namespace fixstep
