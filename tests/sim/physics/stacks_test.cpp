// Stacks, and how they sleep and wake.
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

/// Its bottom is called "base", and its top "it".
void add_tower(BodyStage& stage, int boxes, Fixed size = 1) {
    Random random{1};
    for (int i = 0; i < boxes; ++i) {
        const Vec3 place = Vec3{random.between(-0.02_fx, 0.02_fx), 0, i + 0.5_fx} * size;
        stage.cube(i == boxes - 1 ? "it" : i == 0 ? "base" : "", place, size);
    }
}

void add_pyramid(BodyStage& stage, int rows) {
    for (int row = 0; row < rows; ++row) {
        for (int i = 0; i < rows - row; ++i)
            stage.cube(row == rows - 1 ? "it" : "", {(i + half(row)) * 1.05_fx, 0, row + 0.5_fx});
    }
}

TEST(Stacks, ATowerOfTenStandsForAMinuteAndSleeps) {
    for (const Fixed size : {0.1_fx, 1_fx, 100_fx}) {
        BodyStage stage;
        stage.floor();
        add_tower(stage, 10, size);
        const Vec3 start = stage.place();
        stage.step(3600);
        EXPECT_EQ(stage.awake(), 0);
        EXPECT_EQ(stage.speed(), Vec3{});
        EXPECT_THAT(stage.place(), is_near(start, 0.01));
    }
}

TEST(Stacks, APyramidOfTwentyRowsStandsForAMinuteAndSleeps) {
    BodyStage stage;
    stage.floor();
    add_pyramid(stage, 20);
    const Vec3 start = stage.place();
    stage.step(3600);
    EXPECT_EQ(stage.awake(), 0);
    EXPECT_THAT(stage.place(), is_near(start, 0.01));
}

TEST(Stacks, ATowerThatMayNotSleepStandsStillToo) {
    BodyStage stage;
    stage.floor();
    add_tower(stage, 10);
    stage.scene.entities.back().with(BodyTuning{.mass = 10, .sleeps = false});
    const Vec3 start = stage.place();
    stage.step(3600);
    EXPECT_EQ(stage.awake(), 10);
    EXPECT_THAT(stage.place(), is_near(start, 0.01));
    EXPECT_LT(length(stage.speed()), 0.001_fx);
}

TEST(Stacks, ABoxCarriesAHundredTimesItsMass) {
    BodyStage stage;
    stage.floor();
    stage.cube("base", {0, 0, 0.5_fx});
    stage.cube("it", {0, 0, 1.5_fx}, 1, 1000);
    stage.step(300);
    EXPECT_TRUE(stage.sleeps());
    EXPECT_THAT(stage.place(), is_near({0, 0, 1.5_fx}, 0.015));
}

TEST(Stacks, ATrayCarriesMoreBodiesThanThereAreColoursAndScalarAgrees) {
    BodyStage stage;
    stage.floor();
    stage.body("tray", {0, 0, 0.1_fx}, Collider::box({6, 6, 0.2_fx}), 500);
    for (int i = 0; i < 81; ++i)
        stage.cube(i == 80 ? "it" : "", {i % 9 * 0.6_fx - 2.4_fx, i / 9 * 0.6_fx - 2.4_fx, 0.5_fx}, 0.4_fx);
    World scalar{stage.world().rules(), {.search = Search::scalar}};
    for (int tick = 0; tick < 90; ++tick) scalar.step(stage.inputs());
    stage.step(90);
    EXPECT_EQ(stage.awake(), 0);
    EXPECT_THAT(stage.place(), is_near({2.4_fx, 2.4_fx, 0.4_fx}, 0.005));
    EXPECT_EQ(scalar.hash(), stage.world().hash());
}

TEST(Stacks, AFreshWorldAtEveryTickSleepsWakesAndTopplesLikeTheUnbrokenRun) {
    BodyStage stage;
    stage.floor();
    add_pyramid(stage, 4);
    stage.body("ball", {1.5_fx, -9, 0.5_fx}, Collider::sphere(0.5_fx), 200).with(Velocity{{0, 8, 0}});
    std::vector<int> awake;
    Snapshot snapshot;
    for (int tick = 0; tick < 200; ++tick) {
        stage.world().save(snapshot);
        World fresh{stage.world().rules()};
        ASSERT_TRUE(fresh.restore(*Snapshot::from_bytes(fresh.rules(), snapshot.bytes())));
        fresh.step(stage.inputs());
        stage.step();
        ASSERT_EQ(fresh.hash(), stage.world().hash()) << "tick " << tick;
        awake.push_back(stage.awake());
    }
    EXPECT_EQ(awake[60], 1);
    EXPECT_EQ(awake[100], 11);
}

/// A tower of three that has fallen asleep on a slab that is not static.
class Sleepers : public testing::Test, public BodyStage {
protected:
    Sleepers() {
        scene.add("slab").at({0, 0, -0.5_fx}).with(Collider::box({9, 9, 1})).with(Velocity{});
        scene.add("field").with(GravityField{});
        add_tower(*this, 3);
        cube("aside", {3, 0, 0.5_fx});
        step(90);
    }
    int awake_after_a_tick() {
        EXPECT_EQ(awake(), 0);
        step();
        return awake();
    }
};

TEST_F(Sleepers, StayAsleepAndKeepTheirContacts) {
    const Vec3 start = place();
    EXPECT_EQ(count<Separated>(60), 0U);
    EXPECT_EQ(awake_after_a_tick(), 0);
    EXPECT_EQ(place(), start);
}

TEST_F(Sleepers, WakeAsAnIslandWhenOneIsGivenAVelocity) {
    world().find<Velocity>(entity("it"))->linear.x = 0.001_fx;
    EXPECT_EQ(awake_after_a_tick(), 3);
    EXPECT_EQ(count<Contacted>(90), 0U);
    EXPECT_EQ(awake(), 0);
}

TEST_F(Sleepers, WakeWhenTheOneBelowIsGone) {
    world().despawn(entity("base"));
    EXPECT_EQ(awake_after_a_tick(), 2);
    step(120);
    EXPECT_THAT(place().z, is_near(1.5, 0.01));
}

TEST_F(Sleepers, WakeWhenTheOneBelowIsTeleported) {
    world().set(entity("base"), Transform{{-3, 0, 0.5_fx}, {}});
    EXPECT_EQ(awake_after_a_tick(), 3);
}

TEST_F(Sleepers, WakeWhenTheirGroundLosesItsCollider) {
    world().enable<Collider>(entity("slab"), false);
    EXPECT_EQ(awake_after_a_tick(), 4);
}

TEST_F(Sleepers, WakeAndRideWhenTheirGroundMoves) {
    world().find<Velocity>(entity("slab"))->linear = {0.3_fx, 0, 0.01_fx};
    step(300);
    EXPECT_THAT(speed("aside"), is_near({0.3_fx, 0, 0.01_fx}, 1e-4));
    EXPECT_THAT(place("aside"), is_near({4.5_fx, 0, 0.55_fx}, 0.02));
}

TEST_F(Sleepers, WakeWhenGravityChanges) {
    world().find<GravityField>(entity("field"))->strength = -1;
    EXPECT_EQ(awake_after_a_tick(), 4);
}

TEST(Stacks, WhatDriftsSlowlyInSpaceStaysAwake) {
    BodyStage stage;
    stage.weightless();
    stage.cube("it", {}).with(Velocity{{0.001_fx, 0, 0}});
    stage.cube("still", {0, 5, 0});
    stage.step(600);
    EXPECT_THAT(stage.place().x, is_near(0.01, 1e-6));
    EXPECT_TRUE(stage.sleeps("still"));
}

TEST(Stacks, ABodyThatStartsAsleepHangsUntilItIsTouched) {
    BodyStage stage;
    stage.cube("it", {}).with(Body{.asleep = true});
    stage.cube("other", {0, 0, 6});
    stage.step(55);
    EXPECT_EQ(stage.place(), Vec3{});
    stage.step(10);
    EXPECT_LT(stage.speed().z, -4);
}

TEST(Stacks, NeighboursAtAnyGapDoNotWakeEachOtherByTurns) {
    for (int millimetres = 1; millimetres < 16; ++millimetres) {
        BodyStage stage;
        stage.floor();
        stage.cube("", {0, 0, 0.5_fx});
        stage.cube("", {1 + Fixed{millimetres} / 1000, 0, 0.8_fx});
        stage.step(150);
        for (int tick = 0; tick < 60; ++tick, stage.step()) ASSERT_EQ(stage.awake(), 0) << millimetres;
    }
}

}  // namespace
}  // namespace fixstep
