#pragma once

#include <fixstep/core/math.hpp>

#include "support/playground.hpp"

namespace fixstep {

/// Enough of everything, close together, for each stage of a tick to be split among threads: boxes and barrels that
/// fall in a heap on rolling ground, sleepers beside them, a hail of projectiles, and walkers among them all.
inline Scene throng(std::uint64_t seed) {
    Random random{seed};
    Scene scene;
    scene.settings().players = playground_players;
    const auto rolling = [](int i, int j) {
        return Vec3{i - 12, j - 12, (sin(Fixed{i} / 4) + cos(Fixed{j} / 5)) * 0.2_fx};
    };
    scene.add().with(Collider::mesh(scene.add_mesh(grid(24, 24, rolling))));
    for (const int side : {-12, 12}) {
        scene.add().at({side, 0, 9}).with(Collider::box({1, 26, 24}));
        scene.add().at({0, side, 9}).with(Collider::box({26, 1, 24}));
    }
    for (int i = 0; i < 300; ++i) {
        const Collider shape =
            i % 7 == 0 ? Collider::cylinder(0.25_fx, 0.5_fx) : Collider::box({0.5_fx, 0.5_fx, 0.5_fx});
        scene.add()
            .at(Vec3{i % 10 - 5, i / 10 % 10 - 5, i / 100 + 2} * 0.51_fx)
            .with(shape)
            .with(BodyTuning{.mass = 5 + i % 3})
            .with(Velocity{any_point(random, 1)});
    }
    for (int i = 0; i < 40; ++i) {
        scene.add()
            .at({4 + half(i % 4), half(i / 4) - 2, 0.7_fx})
            .with(Collider::box({0.5_fx, 0.5_fx, 0.5_fx}))
            .with(BodyTuning{.mass = 1})
            .with(Body{.asleep = true});
    }
    for (std::int32_t i = 0; i < 48; ++i) {
        scene.add()
            .at({i % 16 - 8, i / 16 - 7, 1.5_fx}, Quat::about({0, 0, 1}, 50 * i))
            .with(Character{.player = i % std::int32_t{playground_players}});
    }
    for (int i = 0; i < 1100; ++i) {
        scene.add()
            .at(Vec3{0, 0, 12} + any_point(random, 9))
            .with(Collider::sphere(0.05_fx))
            .with(ProjectileTuning{.bounce = true})
            .with(Velocity{random.direction() * 12});
    }
    return scene;
}

}  // namespace fixstep
