// A character against slopes, ditches, seams, corners and thin walls.
#include <fixstep/core/math.hpp>

#include "sim/stage.hpp"
#include "support/playground.hpp"

namespace fixstep {
namespace {

TEST(Slopes, UpToTheLimitAreWalkedUpAndDownAndStoodOn) {
    for (const Fixed degrees : {10, 30, 45}) {
        for (const Fixed speed : {6, 30}) {
            Stage stage;
            const SinCos slope = sin_cos_degrees(degrees);
            const Fixed top = 20 * slope.sin / slope.cos;
            stage.mesh(extruded({{-90, 0}, {3, 0}, {13, half(top)}, {23, top}, {43, 0}, {400, 0}}));
            stage.hero({0, 0, 0.9_fx}, 0, {.walk_speed = speed, .acceleration = 5000, .braking = 5000});
            stage.hold(forward, 20 * 30 / static_cast<int>(floor(speed)));
            EXPECT_THAT(stage.velocity(), is_near({speed, 0, speed * slope.sin / slope.cos}, 1e-5));
            const std::vector<Vec3> rest = stage.hold({}, 60);
            EXPECT_THAT(rest.back(), is_near(rest.front(), 1e-6));
            EXPECT_THAT(stage.hold(forward, 400).back().z, is_near(standing, 1e-6));
            EXPECT_EQ(stage.ticks_in_air, 0) << degrees << " degrees at " << speed << " m/s";
        }
    }
}

TEST(Slopes, BeyondTheLimitAreNotClimbedByRunningOrJumpingAndAreSlidDown) {
    for (const Fixed degrees : {46, 60, 85}) {
        Stage stage;
        stage.floor();
        stage.ramp(3, degrees);
        stage.hero({0, 0, 0.9_fx}, 10, {.air_control = 1});
        stage.scene.add("slider").at({3, -5, 20}).with(Character{}).with(Velocity{{9, 0, 0}});
        EXPECT_THAT(highest(stage.hold(forward, 120)), is_near(standing, 1e-4));
        for (int i = 0; i < 100; ++i)
            EXPECT_LT(highest(stage.hold({.forward = 1, .jump = i % 2 == 0}, 5)), 0.9_fx + 0.9_fx);
        EXPECT_THAT(stage.position("slider").z, is_near(standing, 1e-4));
    }
}

TEST(Ditches, BetweenTwoSteepSlopesCarryACharacterWhoCanWalkAlongAndJump) {
    Stage stage;
    stage.mesh(extruded({{-3, 6}, {0, 0}, {3, 6}}));
    stage.hero({0.7_fx, 0, 4}, 90);
    const std::vector<Vec3> path = stage.hold({}, 120);
    EXPECT_THAT(path.back(), is_near(to_vec3(0, 0, 0.54 + clearance * std::sqrt(5)), 1e-3));
    EXPECT_THAT(path.back(), is_near(path[90], 1e-6));
    EXPECT_GT(stage.hold(forward, 60).back().y, 5);
    EXPECT_EQ(stage.landings, 1);
    EXPECT_GT(highest(stage.hold({.jump = true}, 30)), path.back().z + 0.8_fx);
}

TEST(Ditches, BetweenASlopeAndAWallCarryItWhereverItsShoulderTouches) {
    for (const Fixed y : {0_fx, 0.4_fx, 1.7_fx, 2.5_fx}) {
        Stage stage;
        stage.mesh(extruded({{-4, 6}, {0, 0}, {0, 1.9_fx}, {9, 1.9_fx}}));
        stage.hero({-1, y, 4});
        stage.hold({}, 90);
        const std::vector<Vec3> path = stage.hold(forward, 60);
        EXPECT_THAT(path.back(), is_near(path.front(), 1e-4));
        EXPECT_EQ(stage.landings, 1);
        EXPECT_GT(highest(stage.hold({.jump = true}, 30)), path.back().z + 0.8_fx);
    }
}

TEST(Slopes, AJumpOnTheWayUpASteepOneStillLeavesIt) {
    Stage stage;
    stage.floor();
    stage.ramp(2, 44);
    stage.hero();
    stage.hold(forward, 60);
    stage.hold({.forward = 1, .jump = true}, 60);
    EXPECT_NEAR(stage.ticks_in_air, 60 * 2 * 2.1 / 9.8, 2);
}

TEST(Seams, BetweenTilesAndTrianglesCatchNothingOnFloorsOrWalls) {
    for (const bool of_boxes : {true, false}) {
        Stage stage;
        const Transform far{{80'000, -60'000, 900}, facing(33)};
        for (int i = -2; i < 40 && of_boxes; ++i) {
            for (const int j : {-1, 0, 1}) stage.box({i, j, -0.5_fx}, {1, 1, 1});
            for (const int k : {0, 1, 2}) stage.box({i, 1.5_fx, 0.35_fx * (2 * k + 1)}, {1, 1, 0.7_fx});
        }
        if (!of_boxes)
            stage.mesh(grid(160, 16, [](int i, int j) {
                return Vec3{Fixed{i - 8} / 4, min(1, Fixed{j - 4} / 4), max(0, Fixed{j - 8} / 4)};
            }));
        stage.hero({0, 0, 0.9_fx}, 30);
        for (Blueprint& entity : stage.scene.entities)
            entity.with(far * *detail::row_as<Transform>(entity.part(type_of<Transform>)));
        stage.hold(forward, 120);
        Vec3 before = far.to_local(stage.position());
        for (const Vec3& position : stage.hold(forward, 200)) {
            ASSERT_THAT(far.to_local(position),
                        is_near(to_vec3(to_double(before.x) + std::sqrt(0.75) / 10, 1 - clearance, standing), 1e-4));
            before = far.to_local(position);
        }
    }
}

TEST(Corners, OfAnyAngleHoldACharacterPerfectlyStill) {
    Random random{1};
    for (int i = 0; i < 200; ++i) {
        const Fixed opening = random.between(10, 170);
        const Fixed lean = i % 2 == 0 ? 0 : random.between(-30, 30);
        Stage stage;
        stage.ramp(0, i % 3 == 0 ? random.between(-10, 10) : 0);
        for (const int side : {-1, 1}) {
            const Quat turn = facing(side * (90 - half(opening))) * Quat::about({0, 1, 0}, lean);
            stage.box(rotate(turn, {0.5_fx, 0, 0}), {1, 100, 40}, turn);
        }
        stage.hero({-20, random.between(-0.2_fx, 0.2_fx), 5}, random.between(-2, 2));
        const std::vector<Vec3> path = stage.hold(forward, 900);
        for (std::size_t tick = 870; tick < path.size(); ++tick) {
            ASSERT_THAT(path[tick], is_near(path.back(), 1e-6)) << opening << " degrees, leaning " << lean;
        }
        EXPECT_TRUE(stage.is_walking());
    }
}

TEST(Speed, IsNeverGainedFromStepsWallsOrOtherCharacters) {
    Stage stage;
    Random random{1};
    stage.floor();
    for (int i = 0; i < 40; ++i) {
        const Vec3 position = scaled(any_point(random, 5), {1, 1, 0});
        stage.box(position, {2, 1, i % 4 == 0 ? 6 : 0.5_fx}, facing(37 * i));
    }
    for (int i = 0; i < 16; ++i) {
        const Vec3 position = Vec3{0, 0, 0.9_fx} + rotate(facing(22 * i), {8, 0, 0});
        stage.scene.add()
            .at(position, facing(22 * i + 180))
            .with(Character{})
            .with(Controls{.forward = 1, .turn = 9 * i - 70});
    }
    for (int tick = 0; tick < 600; ++tick) {
        stage.step();
        for (auto [entity, character] : stage.world().each<Character>()) {
            const Vec3 travel = stage.world().travel(entity);
            ASSERT_LE(length({travel.x, travel.y, 0}), 0.1_fx + character_skin) << "tick " << tick << ", " << entity;
        }
    }
}

TEST(Speed, NoneInRangeTakesACharacterThroughAThinShell) {
    Random random{1};
    for (int i = 0; i < 40; ++i) {
        Stage stage;
        stage.mesh(grid(12, 6, [](int around, int down) {
            const SinCos longitude = sin_cos_degrees(30 * around), latitude = sin_cos_degrees(30 * down);
            return Vec3{longitude.cos * latitude.sin, longitude.sin * latitude.sin, latitude.cos} * 9;
        }));
        stage.hero({}, 0, {.walk_speed = 2000, .acceleration = 1'000'000});
        for (int tick = 0; tick < 50; ++tick) {
            const Vec3 direction = random.direction();
            if (tick % 3 == 0)
                stage.world().find<Velocity>(stage.entity())->linear = direction * random.between(0, 2000);
            ASSERT_LT(length(stage.hold({.forward = 1, .turn = 900}, 1).back()), 9);
        }
    }
}

TEST(Escapes, FromAFloorThatItWasPlacedInLeadUpAndASqueezeIsStill) {
    Stage tiled;
    for (int i = 0; i < 49; ++i) tiled.box({i % 7 - 3, i / 7 - 3, -0.5_fx}, {1, 1, 1});
    tiled.hero({0.2_fx, 0.1_fx, 0});
    EXPECT_THAT(tiled.hold({}, 5).back().z, is_near(standing, 1e-4));

    Stage squeezed;
    squeezed.floor();
    for (const Fixed y : {-0.8_fx, 0.8_fx}) squeezed.box({0, y, 0}, {4, 1, 9});
    squeezed.hero();
    const std::vector<Vec3> path = squeezed.hold({}, 9);
    EXPECT_EQ(path[8], path[7]);
    EXPECT_GT(squeezed.hold(forward, 60).back().x, 3);
}

TEST(Clutter, NoCharacterEndsATickInsideAnythingOrHangsInTheAir) {
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        World world{playground(seed)};
        std::array<int, playground_players> in_air{};
        for (int tick = 0; tick < 900; ++tick) {
            play(world, 1);
            for (auto [entity, character, collider, at] : world.each<Character, Collider, Transform>()) {
                const std::optional<Hit> inside =
                    sweep(world, *Shape::of(world.rules(), collider), at, {}, Filter::of(collider, entity));
                // Only the crates, which appear without warning, may be inside it.
                ASSERT_FALSE(inside && is_static(inside->entity))
                    << "seed " << seed << ", tick " << tick << ", " << entity;
                int& ticks = in_air.at(static_cast<std::size_t>(character.player));
                ticks = character.mode == MovementMode::falling ? ticks + 1 : 0;
                ASSERT_LT(ticks, 150) << "seed " << seed << ", tick " << tick << ", " << entity;
            }
        }
    }
}

}  // namespace
}  // namespace fixstep
