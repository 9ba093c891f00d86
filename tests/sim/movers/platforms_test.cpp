// How things that move or turn by themselves meet characters and the level.
#include <fixstep/sim/trajectory.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

Blueprint& shuttle_to(Blueprint& entity, const Vec3& target, Fixed speed = 2) {
    return entity.with(Trajectory{.target = Target::at(target), .speed = speed})
        .with(TrajectoryTuning{.kind = TrajectoryKind::shuttle, .wait{600}});
}

MeshData plate() { return {"plate", {{-2, -2, 0}, {2, -2, 0}, {2, 2, 0}, {-2, 2, 0}}, {{0, 1, 2}, {0, 2, 3}}}; }

TEST(SweptMovers, ALiftOfTrianglesOrOfChildrenStopsForARiderUnderARoof) {
    for (const bool is_mesh : {true, false}) {
        Stage stage;
        Blueprint& lift = shuttle_to(stage.scene.add("lift"), {0, 0, 9});
        if (is_mesh) lift.with(Collider::mesh(stage.scene.add_mesh(plate())));
        if (!is_mesh) stage.box({0, 0, -0.1_fx}, {4, 4, 0.2_fx}).with(Attachment{Scene::reference(0)});
        stage.box({0, 0, 4.5_fx}, {20, 20, 1});
        stage.hero();
        EXPECT_EQ(stage.count<Blocked>(200), 1U);
        EXPECT_THAT(stage.position().z, is_near(4 - standing, 0.002));
        EXPECT_THAT(stage.position("lift").z, is_near(4 - 2 * standing, 0.002));
    }
}

TEST(SweptMovers, AMeshStopsAtAnotherMoverAndAtTheLevelIfItIsToldTo) {
    for (const int roof : {0, 1, 2}) {
        Stage stage;
        const MeshId mesh = stage.scene.add_mesh(plate());
        stage.scene.add("lift")
            .with(Collider::mesh(mesh))
            .with(Trajectory{.target = Target::at({0, 0, 9}), .speed = 90})
            .with(TrajectoryTuning{.face = Switch::off, .through_level = roof == 0 ? Switch::automatic : Switch::off});
        Blueprint& above = roof == 2 ? stage.scene.add().at({0, 0, 4}).with(Collider::mesh(mesh))
                                     : stage.box({0, 0, 4.5_fx}, {1, 1, 1});
        if (roof == 0) above.with(Velocity{});
        stage.step(20);
        EXPECT_THAT(stage.position("lift").z, is_near(4, 0.006)) << roof;
    }
}

TEST(SweptMovers, ADoorSlidesIntoItsWallAndOutAgainButStillStopsForACharacter) {
    Stage stage;
    stage.floor();
    stage.box({0, 3, 1.5_fx}, {0.4_fx, 4, 3});
    stage.scene.add("door")
        .at({0, 0, 1.5_fx})
        .with(Collider::box({0.1_fx, 2, 3}))
        .with(Trajectory{.target = Target::at({0, 2.5_fx, 1.5_fx}), .speed = 3})
        .with(TrajectoryTuning{.face = Switch::off});
    stage.hero({5, 0, 0.9_fx});
    EXPECT_EQ(stage.count<Arrived>(60), 1U);
    stage.world().set(stage.entity(), Transform{{0, 0, 0.9_fx}});
    retarget(stage.world(), stage.entity("door"), Target::at({0, 0, 1.5_fx}));
    EXPECT_EQ(stage.count<Blocked>(60), 1U);
    EXPECT_THAT(stage.position("door").y, is_near(1 + clearance, 0.001));
}

TEST(SweptMovers, ALiftSinksFlushWithTheFloor) {
    Stage stage;
    stage.floor();
    shuttle_to(stage.scene.add("lift").at({0, 0, 2}).with(Collider::box({3, 3, 0.4_fx})), {0, 0, -0.2_fx});
    stage.hero({0, 0, 3.1_fx});
    stage.step(100);
    EXPECT_EQ(stage.position("lift").z, -0.2_fx);
    EXPECT_THAT(stage.position().z, is_near(standing, 0.001));
}

TEST(SweptMovers, ALiftSinksUnderAMeshFloorAndRisesFromIt) {
    Stage stage;
    stage.mesh(extruded({{-20, 0}, {20, 0}}));
    stage.scene.add("lift")
        .at({0, 1, 3})
        .with(Collider::box({2, 2, 0.4_fx}))
        .with(Trajectory{.target = Target::at({0, 1, -0.2_fx}), .speed = 4})
        .with(TrajectoryTuning{.face = Switch::off});
    EXPECT_EQ(stage.count<Arrived>(60), 1U);
    retarget(stage.world(), stage.entity("lift"), Target::at({0, 1, 3}));
    EXPECT_EQ(stage.count<Arrived>(60), 1U);
}

TEST(SweptMovers, AMoverPassesOnlyWhatHousesItThoughThatHasState) {
    Stage stage;
    stage.floor();
    stage.box({5, 0, 1}, {0.4_fx, 9, 2});
    stage.scene.add("ram")
        .at({0, 0, 0.6_fx})
        .with(Collider::box({1, 1, 1}))
        .with(Trajectory{.target = Target::at({10, 0, 0.45_fx}), .speed = 10})
        .with(TrajectoryTuning{.face = Switch::off});
    stage.box({0, 23, 1}, {0.4_fx, 4, 2}).with(Modifiers{});
    shuttle_to(stage.scene.add("door").at({0, 20, 1}).with(Collider::box({0.2_fx, 2, 2})), {0, 22, 1});
    stage.step(90);
    EXPECT_THAT(stage.position("ram").x, is_near(4.3, 0.001));
    EXPECT_EQ(stage.position("door").y, 22);
}

TEST(SweptMovers, ABarThatTurnsFastSweepsACharacterAlongAndNeverPassesThrough) {
    Stage stage;
    stage.floor();
    stage.scene.add("bar").at({0, 0, 1}).with(Collider::box({20, 0.1_fx, 0.5_fx})).with(Spin{{0, 0, 1500}});
    stage.hero({3, 0.6_fx, 0.9_fx});
    for (int tick = 0; tick < 4; ++tick) {
        stage.step();
        ASSERT_GT(stage.world().find<Transform>(stage.entity("bar"))->to_local(stage.position()).y, 0.38_fx) << tick;
    }
}

TEST(SweptMovers, ATurningGateStopsForACharacterThatItTraps) {
    Stage stage;
    stage.floor();
    stage.scene.add("gate").at({0, 0, 1}).with(Collider::box({8, 0.1_fx, 1.5_fx})).with(Spin{{0, 0, 90}});
    stage.box({-1, 2, 1}, {1, 9, 2});
    stage.box({0, 3.5_fx, 1}, {9, 1, 2});
    stage.hero({1, 2, 0.9_fx});
    stage.step(300);
    EXPECT_THAT(stage.position(), is_near({-0.15_fx, 2.65_fx, 0.89_fx}, 0.01));
    EXPECT_THAT(stage.world().find<Transform>(stage.entity("gate"))->to_local(stage.position()).y, is_near(0.4, 0.01));
}

TEST(Riders, AStackKeepsItsSpacingOnALiftABodyOrABodysChildInEitherOrder) {
    for (int i = 0; i < 6; ++i) {
        BodyStage stage;
        stage.weightless();
        Blueprint& ground = stage.scene.add("ground").with(Collider::box({4, 4, 1}));
        if (i / 2 == 0) shuttle_to(ground, {0, 0, 90}, 6);
        if (i / 2 != 0) ground.with(BodyTuning{.mass = 1'000'000}).with(Velocity{{0, 0, 6}});
        const Fixed top = i / 2 == 2 ? 1.5_fx : 0.5_fx;
        if (i / 2 == 2) stage.box({0, 0, 1}, {2, 2, 1}).with(Attachment{Scene::reference(0)});
        for (const bool is_upper : {i % 2 == 0, i % 2 != 0})
            stage.scene.add(is_upper ? "upper" : "lower")
                .at({0, 0, top + (is_upper ? 2.665_fx : 0.89_fx)})
                .with(Character{});
        for (int tick = 0; tick < 30; ++tick) {
            stage.step();
            const Vec3 base = stage.place("ground") + Vec3{0, 0, top};
            ASSERT_THAT(stage.place("lower") - base, is_near({0, 0, 0.89_fx}, 0.002)) << i << " in tick " << tick;
            ASSERT_THAT(stage.place("upper") - base, is_near({0, 0, 2.66_fx}, 0.006)) << i << " in tick " << tick;
        }
        EXPECT_THAT(stage.speed("upper"), is_near({0, 0, 6}, 0.01)) << i;
    }
}

TEST(AirSteering, IsInProportionToTheStickAndNeverBrakesAcrossIt) {
    for (const Fixed stick : {0.015625_fx, 0.25_fx, 1_fx}) {
        Stage stage;
        stage.hero({0, 0, 50}, 0, {.air_control = 0.5_fx}).with(Velocity{{20, 0, 0}});
        stage.hold({.right = stick}, 30);
        EXPECT_THAT(stage.velocity(), is_near({20, -5.12_fx * stick, -4.9_fx}, 1e-4));
        stage.hold({.right = stick}, 30);
        EXPECT_THAT(stage.velocity(), is_near({20, -6 * stick, -9.8_fx}, 1e-4));
    }
}

}  // namespace
}  // namespace fixstep
