// A character against steps, stairs and ledges.
#include "sim/stage.hpp"

namespace fixstep {
namespace {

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
                                             {0.3_fx, 0.4_fx, 0_fx},
                                             {0.1_fx, 0.15_fx, 0_fx},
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

TEST(Steps, InADoorwayNeedNoMoreHeadroomThanTheCharacterIsTall) {
    for (const Fixed height : {0.2_fx, 0.3_fx, 0.45_fx}) {
        for (const Fixed speed : {1.5_fx, 6_fx}) {
            Stage stage;
            stage.floor();
            stage.box({53, 0, half(height)}, {100, 9, height});
            stage.box({3.1_fx, 0, height + 2.8_fx}, {0.2_fx, 9, 2});
            stage.hero({0, 0, 0.9_fx}, 0, {.walk_speed = speed});
            EXPECT_GT(stage.hold(forward, 240).back().x, 5) << height << " m at " << speed << " m/s";
        }
    }
}

TEST(Stairs, AreClimbedWhenOneTickCoversSeveral) {
    Stage stage;
    stage.scene.settings().tick_rate = 10;
    stage.mesh(stairs(0.28_fx, 0.18_fx));
    stage.hero({0, 1, 0.9_fx}, 0, {.acceleration = 100});
    EXPECT_THAT(stage.hold(forward, 20).back(), is_near(to_vec3(12, 1, standing + 1.8), 0.01));
}

TEST(Steps, AtTheTopOfARampAreMeasuredFromThere) {
    for (const Fixed height : {0.44_fx, 0.47_fx}) {
        Stage stage;
        stage.mesh(extruded({{-9, 0}, {1, 0}, {4, 1}, {4, 1 + height}, {90, 1 + height}}));
        stage.hero({0, 1, 0.9_fx});
        EXPECT_EQ(stage.hold(forward, 90).back().x > 5, height < 0.45_fx);
    }
}

TEST(Steps, LimitAWideFootOrASteepClimberTooWhileSlopesAreStillWalked) {
    for (const CharacterTuning& tuning :
         {CharacterTuning{.step_height = 0}, CharacterTuning{.step_height = 0.05_fx, .max_slope = 75}}) {
        Stage stage;
        stage.mesh(extruded({{-9, 0}, {1, 0}, {3, 1}, {6, 1}, {6, 1.08_fx}, {90, 1.08_fx}}));
        stage.hero({0, 1, 0.9_fx}, 0, tuning);
        const Vec3 end = stage.hold(forward, 120).back();
        EXPECT_THAT(end.z, is_near(standing + 1, 1e-4));
        EXPECT_LT(end.x, 6);
    }
}

}  // namespace
}  // namespace fixstep
