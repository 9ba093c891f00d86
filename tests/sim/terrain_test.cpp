// A character against steps, slopes, seams, corners and thin walls.
#include <fixstep/core/math.hpp>

#include "sim/stage.hpp"
#include "support/playground.hpp"

namespace fixstep {
namespace {

constexpr Controls forward{.forward = 1};

Fixed highest(const std::vector<Vec3>& path) {
    return std::max_element(path.begin(), path.end(), [](const Vec3& a, const Vec3& b) { return a.z < b.z; })->z;
}

/// Ten stairs from x = 2 on, and a landing.
MeshData stairs(Fixed tread, Fixed rise, Fixed bevel = 0) {
    std::vector<std::pair<Fixed, Fixed>> profile{{-50, 0}};
    for (int i = 0; i < 10; ++i) {
        const Fixed x = 2 + i * tread, z = i * rise;
        profile.insert(profile.end(), {{x, z}, {x, z + rise - 2 * bevel}, {x + bevel, z + rise}});
    }
    profile.emplace_back(90, 10 * rise);
    return extruded(profile);
}

TEST(Steps, AreClimbedUpToStepHeightAtAnySpeedAndAngleAndNoHigher) {
    for (const Fixed limit : {0.2_fx, 0.45_fx}) {
        for (const Fixed height : {0.05_fx, 0.15_fx, limit, limit + 0.01_fx, limit + 0.1_fx}) {
            for (const Fixed speed : {0.3_fx, 6_fx, 40_fx}) {
                for (const Fixed yaw : {0, 70}) {
                    Stage stage;
                    stage.floor();
                    stage.box({100.5_fx, 0, half(height)}, {200, 400, height});
                    stage.hero({0, 0, 0.9_fx}, yaw, {.walk_speed = speed, .acceleration = 500, .step_height = limit});
                    const Vec3 end = stage.hold(forward, speed < 1 ? 400 : 100).back();
                    SCOPED_TRACE(testing::Message() << height << " m at " << speed << " m/s and " << yaw << " degrees");
                    EXPECT_THAT(end.z, is_near(standing + (height <= limit ? to_double(height) : 0), 1e-4));
                    EXPECT_EQ(stage.ticks_in_air, 0);
                }
            }
        }
    }
}

TEST(Stairs, AreWalkedUpAndDownAtFullSpeedWithoutLeavingTheGround) {
    for (const auto& [tread, rise, bevel] : {std::tuple{0.3_fx, 0.17_fx, 0_fx},
                                             {0.25_fx, 0.3_fx, 0_fx},
                                             {0.6_fx, 0.45_fx, 0_fx},
                                             {0.3_fx, 0.2_fx, 0.03_fx}}) {
        for (const Fixed speed : {1, 6}) {
            SCOPED_TRACE(testing::Message() << tread << " by " << rise << " at " << speed << " m/s");
            Stage stage;
            stage.mesh(stairs(tread, rise, bevel));
            stage.hero({0, 1, 0.9_fx}, 0, {.walk_speed = speed, .acceleration = 1000});
            const int ticks = 600 / static_cast<int>(floor(speed));
            EXPECT_THAT(stage.hold(forward, ticks).back(),
                        is_near(to_vec3(10, 1, standing + 10 * to_double(rise)), 0.01));
            EXPECT_THAT(stage.hold({.forward = -1}, ticks).back(), is_near(to_vec3(0, 1, standing), 0.1));
            EXPECT_EQ(stage.ticks_in_air, 0);
        }
    }
}

TEST(Stairs, CanBeClimbedWhilePressingOnTheWallBesideThemAndStoodOnHalfWay) {
    Stage stage;
    stage.mesh(stairs(0.3_fx, 0.3_fx));
    stage.box({0, 0.85_fx, 0}, {90, 1, 90});
    stage.hero({1.65_fx, 0, 0.9_fx}, 40, {.walk_speed = 2, .braking = 1000});
    stage.hold(forward, 60);
    const std::vector<Vec3> rest = stage.hold({}, 30);
    EXPECT_GT(rest.back().z, 1.8_fx);
    EXPECT_EQ(rest.back(), rest[1]);
    EXPECT_THAT(stage.hold(forward, 120).back().z, is_near(standing + 3, 1e-4));
    EXPECT_EQ(stage.ticks_in_air, 0);
}

TEST(Steps, ALowKerbIsClimbedWhateverItsShapeButNotUnderALowRoof) {
    const auto crosses = [](auto add_obstacle) {
        Stage stage;
        stage.floor();
        add_obstacle(stage);
        stage.hero({0, 0, 0.9_fx}, 0, {.walk_speed = 1});
        return stage.hold(forward, 240).back().x > 3.5_fx;
    };
    EXPECT_TRUE(crosses([](Stage& s) { s.mesh(extruded({{2, 0}, {2.2_fx, 0.4_fx}, {9, 0.4_fx}})); }));
    EXPECT_FALSE(crosses([](Stage& s) { s.mesh(extruded({{2, 0}, {2.3_fx, 0.6_fx}, {9, 0.6_fx}})); }));
    EXPECT_TRUE(crosses([](Stage& s) { s.mesh(extruded({{2, 0}, {2, 0.4_fx}})); }));
    EXPECT_TRUE(crosses([](Stage& s) {
        s.scene.add().at({2, 0, 0.2_fx}, Quat::about({1, 0, 0}, 90)).with(Collider::capsule(0.2_fx, 9));
    }));
    EXPECT_FALSE(crosses([](Stage& s) {
        s.box({6, 0, 0.15_fx}, {8, 8, 0.3_fx});
        s.box({0, 0, 2.5_fx}, {20, 20, 1});
    }));
}

TEST(Ledges, AreFallenOffNotSteppedDown) {
    Stage stage;
    stage.mesh(extruded({{-9, 0.6_fx}, {2, 0.6_fx}, {2, 0}, {90, 0}}));
    stage.hero({0, 0, 1.5_fx});
    EXPECT_THAT(stage.hold(forward, 90).back().z, is_near(standing, 1e-6));
    EXPECT_NEAR(stage.ticks_in_air, 60 * std::sqrt(2 * 0.5 / 9.8), 3);
    EXPECT_EQ(stage.landings, 1);
}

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
                    sweep(world, *Shape::of(collider), at, {}, Filter::of(collider, entity));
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
