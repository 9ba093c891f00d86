// Jumps that feel right, ladders, one-way platforms and locks.
#include <fixstep/sim/freedom.hpp>
#include <fixstep/sim/ladder.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

constexpr Controls jumping{.jump = true};
constexpr double jump_height = 4.2 * 4.2 / (2 * one_g);

Collider one_way(Collider collider) {
    collider.one_way = true;
    return collider;
}

TEST(Jumps, AirJumpsAreCountedFromOneLandingToTheNext) {
    Stage stage;
    stage.floor();
    stage.hero({0, 0, 0.9_fx}, 0, {.air_jumps = 2});
    stage.step(5);
    for (int life = 0; life < 2; ++life) {
        std::size_t jumps = 0;
        for (int press = 0; press < 5; ++press) {
            stage.inputs().set(0, jumping);
            jumps += stage.count<Jumped>(1);
            stage.hold({}, 10);
        }
        EXPECT_EQ(jumps, 3U);
        stage.hold({}, 120);
    }
}

TEST(Jumps, CoyoteTimeLastsItsTicksAndGivesNoSecondJump) {
    for (const int late : {0, 5, 6}) {
        Stage stage;
        stage.box({0, 0, -0.5_fx}, {4, 4, 1});
        stage.hero({0, 0, 0.9_fx}, 0, {.coyote_time = 0.1_fx});
        stage.step(5);
        while (stage.is_walking()) stage.hold(forward, 1);
        stage.hold(forward, late);
        stage.inputs().set(0, jumping);
        EXPECT_EQ(stage.count<Jumped>(1), late < 6 ? 1U : 0U) << late;
        stage.hold({}, 1);
        stage.inputs().set(0, jumping);
        EXPECT_EQ(stage.count<Jumped>(1), 0U);
    }
}

TEST(Jumps, ABufferedPressJumpsOnLandingUnlessItIsTooEarly) {
    // From 1 m up it lands in the 28th tick, and can jump in the next.
    for (const int press : {21, 22, 27}) {
        Stage stage;
        stage.floor();
        stage.hero({0, 0, 1.89_fx}, 0, {.jump_buffer = 0.1_fx});
        stage.step(press);
        stage.inputs().set(0, jumping);
        EXPECT_EQ(stage.count<Jumped>(120), press > 21 ? 1U : 0U) << press;
    }
}

TEST(Jumps, LettingGoCutsTheRiseShortOnce) {
    Stage stage;
    stage.floor();
    stage.hero({0, 0, 0.9_fx}, 0, {.jump_cut = 0.5_fx});
    stage.step(5);
    EXPECT_THAT(highest(stage.hold(jumping, 70)), is_near(standing + jump_height, 0.001));
    stage.hold({}, 1);
    stage.hold(jumping, 6);
    const double speed = (4.2 - one_g * 0.1) / 2;
    EXPECT_THAT(highest(stage.hold({}, 60)),
                is_near(standing + 0.42 - one_g * 0.005 + speed * speed / (2 * one_g), 0.001));
}

TEST(OneWay, CharactersPassFromBelowAndTheSideStandOnTopAndDropThrough) {
    for (const bool is_mesh : {false, true}) {
        Stage stage;
        stage.floor();
        if (is_mesh)
            stage.scene.add().with(one_way(Collider::mesh(stage.scene.add_mesh(extruded({{2, 1.2_fx}, {9, 1.2_fx}})))));
        if (!is_mesh) stage.scene.add().at({5.5_fx, 0, 1}).with(one_way(Collider::box({7, 9, 0.4_fx})));
        stage.hero({0, 0, 0.9_fx}, 0, {.jump_speed = 6});
        stage.hold(forward, 50);
        stage.hold({}, 30);
        EXPECT_GT(stage.position().x, 4.5_fx);
        EXPECT_THAT(highest(stage.hold(jumping, 90)), is_near(standing + 36 / (2 * one_g), 0.001));
        EXPECT_THAT(stage.position().z, is_near(1.2 + standing, 0.001));
        stage.hold({.crouch = true}, 2);
        stage.hold({.jump = true, .crouch = true}, 40);
        stage.hold({}, 10);
        EXPECT_THAT(stage.position().z, is_near(standing, 0.001));
    }
}

TEST(OneWay, BodiesProjectilesAndRaysAreBlockedOnlyFromAbove) {
    BodyStage stage;
    stage.scene.add().at({0, 0, 2}).with(one_way(Collider::box({20, 20, 0.2_fx})));
    stage.cube("it", {}, 0.5_fx).with(Velocity{{0, 0, 9}});
    stage.scene.add("shot")
        .at({3, 0, 0})
        .with(Collider::sphere(0.1_fx))
        .with(ProjectileTuning{})
        .with(Velocity{{0, 0, 9}});
    EXPECT_FALSE(raycast(stage.world(), {6, 0, 0}, {0, 0, 5}));
    EXPECT_TRUE(raycast(stage.world(), {6, 0, 5}, {0, 0, -5}));
    stage.step(240);
    EXPECT_THAT(stage.place(), is_near({0, 0, 2.35_fx}, 0.01));
    EXPECT_TRUE(stage.sleeps());
    EXPECT_THAT(stage.place("shot"), is_near({3, 0, 2.2_fx}, 0.001));
}

TEST(OneWay, ALiftComesDownThroughACharacterAndTakesItUp) {
    Stage stage;
    stage.floor();
    stage.hero();
    stage.scene.add()
        .at({0, 0, 3})
        .with(one_way(Collider::box({3, 3, 0.2_fx})))
        .with(Trajectory{Target::at({0, 0, -0.2_fx}), 2})
        .with(TrajectoryTuning{TrajectoryKind::shuttle});
    EXPECT_THAT(highest(stage.hold({}, 90)), is_near(standing, 0.011));
    EXPECT_THAT(highest(stage.hold({}, 110)), is_near(3.1 + standing, 0.02));
}

TEST(Locks, ACharacterKeepsItsPlaneAmongSlantedThingsAndBlasts) {
    BodyStage stage;
    stage.floor();
    stage.hero({0, 0.25_fx, 0.9_fx}, 0, [] {
        CharacterTuning flat;
        flat.lock.push_back(Freedom::y);
        flat.lock.push_back(Freedom::spin_z);
        return flat;
    }());
    stage.box({3, 0, -0.2_fx}, {3, 6, 1}, Quat::from_euler({20, -10, 15}));
    stage.cube("it", {6, 0.6_fx, 0.5_fx});
    stage.box({12, 0, 1}, {1, 20, 4}, facing(40));
    for (int i = 0; i < 10; ++i) {
        apply_impulse(stage.world(), stage.entity(), {.linear{0, 300, 0}});
        for (const Vec3& at : stage.hold({.forward = 1, .right = 0.5_fx, .turn = 90, .jump = i % 2 == 1}, 40))
            ASSERT_EQ(at.y, 0.25_fx);
    }
    EXPECT_GT(stage.position().x, 9);
    EXPECT_LT(stage.position().x, 12);
    EXPECT_EQ(stage.world().find<Transform>(stage.entity())->rotation, Quat{});
}

class Ladders : public testing::Test, public Stage {
protected:
    /// A deck 4 m high from x = 3 on.
    void build(Fixed ladder_height, bool has_wall = true) {
        floor();
        has_wall ? box({8, 0, 2}, {10, 6, 4}) : box({8, 0, 3.9_fx}, {10, 6, 0.2_fx});
        scene.add()
            .at({2.95_fx, 0, half(ladder_height)})
            .with(Collider::box({0.1_fx, 0.6_fx, ladder_height}).as_trigger())
            .with(Ladder{});
        hero();
    }
    void climb_up_and_down() {
        hold(forward, 60);
        ASSERT_EQ(character().mode, MovementMode::climbing);
        const Fixed height = position().z;
        hold(forward, 20);
        EXPECT_THAT(position().z - height, is_near(1, 1e-6));
        EXPECT_THAT(hold({}, 30).back().z - height, is_near(1, 1e-6));
        hold(forward, 80);
        EXPECT_TRUE(is_walking());
        EXPECT_GT(position().x, 4);
        EXPECT_THAT(position().z, is_near(4 + standing, 0.001));
        inputs().set(0, Controls{.forward = -1});
        EXPECT_EQ(count<Landed>(260), 0U);
        EXPECT_TRUE(is_walking());
        EXPECT_LT(position().x, 1);
        EXPECT_THAT(position().z, is_near(standing, 0.001));
    }
};

TEST_F(Ladders, LeadUpAWallToItsTop) {
    build(4);
    climb_up_and_down();
}

TEST_F(Ladders, AreLeftAtAFloorThatTheyPassWithNoWallBehindThem) {
    build(6, false);
    climb_up_and_down();
}

TEST_F(Ladders, AJumpLetsGo) {
    build(4);
    hold(forward, 80);
    inputs().set(0, jumping);
    EXPECT_EQ(count<Jumped>(120), 1U);
    EXPECT_TRUE(is_walking());
    EXPECT_LT(position().x, 1);
}

TEST_F(Ladders, EndOnAOneWayPlatformThatTheyPassThrough) {
    floor();
    Collider platform = Collider::box({6, 4, 0.2_fx});
    platform.one_way = true;
    scene.add().at({0, 0, 3.9_fx}).with(platform);
    scene.add().at({0.4_fx, 0, 2}).with(Collider::box({0.2_fx, 1, 4}).as_trigger()).with(Ladder{});
    hero();
    EXPECT_THAT(hold({.up = 1}, 120).back().z, is_near(4 + standing, 0.001));
    EXPECT_TRUE(is_walking());
    EXPECT_THAT(hold({.up = -1}, 120).back().z, is_near(standing, 0.001));
    EXPECT_TRUE(is_walking());
}

TEST(Jumps, ALaunchIsNotCutShort) {
    Stage stage;
    stage.floor();
    stage.hero({0, 0, 0.9_fx}, 0, {.jump_cut = 0.3_fx});
    stage.step(5);
    const Fixed start = stage.hold(jumping, 6).back().z;
    stage.world().set(stage.entity(), Velocity{{0, 0, 12}});
    stage.hold(jumping, 3);
    EXPECT_THAT(highest(stage.hold({}, 100)) - start, is_near(144 / (2 * one_g), 0.002));
}

TEST(OneWay, TwoThatMeetAreDroppedThroughAndHoldASleeperThatGrows) {
    BodyStage stage;
    stage.floor();
    Collider platform = Collider::box({4, 4, 0.2_fx});
    platform.one_way = true;
    for (const Fixed x : {-2, 2}) stage.scene.add().at({x, 0, 2.9_fx}).with(platform);
    stage.hero({0, 0, 3.9_fx});
    stage.body("it", {2, 0, 3.5_fx}, Collider::sphere(0.5_fx));
    stage.hold({.crouch = true}, 200);
    ASSERT_TRUE(stage.sleeps());
    ASSERT_TRUE(stage.world().set(stage.entity("it"), Collider::sphere(0.7_fx)));
    EXPECT_LT(stage.hold({.jump = true, .crouch = true}, 120).back().z, 1);
    EXPECT_THAT(stage.place().z, is_near(3.7, 0.01));
}

}  // namespace
}  // namespace fixstep
