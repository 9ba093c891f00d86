// What a simple solver gets wrong, each beside its closed form.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/freedom.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

TEST(HardCases, SlabsWithUnevenFacesStackAndSleep) {
    for (const Fixed unevenness : {0.0001_fx, 0.0004_fx, 0.002_fx, 0.01_fx}) {
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            BodyStage stage;
            Random random{seed};
            stage.floor();
            for (int level = 0; level < 4; ++level) {
                HullPoints slab;
                for (int i = 0; i < 32; ++i) {
                    const Fixed height = (i < 16 ? -0.1_fx : 0.1_fx) + random.between(-unevenness, unevenness);
                    slab.points.push_back(rotate(facing(22.5_fx * i), {0.4_fx, 0, height}));
                }
                const Fixed height = (0.105_fx + unevenness) * (2 * level + 1);
                stage.body(level == 3 ? "it" : "", {0, 0, height}, Collider::hull()).with(slab);
            }
            stage.step(180);
            SCOPED_TRACE(to_string(unevenness) + ", seed " + std::to_string(seed));
            EXPECT_EQ(stage.awake(), 0);
            // Each of the seven faces below its centre may stand out by the unevenness.
            EXPECT_THAT(stage.place(), is_near({0, 0, 0.7_fx}, to_double(max(0.005_fx, 7 * unevenness))));
        }
    }
}

TEST(HardCases, AHeavyBodyComesToRestOnLightOnes) {
    for (const Collider& heavy : {Collider::box({1, 1, 1}), Collider::cylinder(0.5_fx, 1)}) {
        for (const int light : {1, 3}) {
            for (const Fixed mass : {100_fx, 5000_fx}) {
                BodyStage stage;
                stage.floor();
                for (int i = 0; i < light; ++i) stage.cube("", {0, 0, 0.5_fx + i}, 1, 1);
                stage.body("it", {0.05_fx, 0, light + 1}, heavy, mass);
                stage.step(300);
                EXPECT_EQ(stage.awake(), 0) << light << " under " << mass;
                EXPECT_THAT(stage.place(), is_near({0.05_fx, 0, light + 0.5_fx}, 0.03)) << light << " under " << mass;
            }
        }
    }
}

TEST(HardCases, ACrateKeepsItsPlaceOnATurntable) {
    for (const bool is_motored : {false, true}) {
        BodyStage stage;
        Blueprint& table = stage.body("", {0, 0, -0.25_fx}, Collider::cylinder(4, 0.5_fx), 500).with(Spin{{0, 0, 60}});
        is_motored ? table.with(Joint{.kind = JointKind::hinge, .motor_speed = 60, .motor_force = 9000})
                   : table.with(Body{.kinematic = true});
        stage.cube("it", {2, 0, 0.2_fx}, 0.4_fx);
        stage.step(120);
        const Fixed radius = length(stage.place());
        stage.step(900);
        EXPECT_THAT(length(stage.place()), is_near(to_double(radius), 0.02)) << is_motored;
    }
}

TEST(HardCases, ARowOfElasticBallsPassesTheBlowOn) {
    for (const Fixed gap : {0_fx, 0.001_fx, 0.02_fx}) {
        BodyStage stage;
        stage.weightless();
        for (int i = 0; i < 9; ++i) {
            stage
                .body(i == 8 ? "it" : "", {i == 0 ? -0.3_fx : (0.1_fx + gap) * i, 0, 0},
                      surfaced(Collider::sphere(0.05_fx), 0, 1))
                .with(Velocity{{i == 0 ? 3 : 0, 0, 0}});
        }
        stage.step(40);
        for (auto [entity, velocity] : stage.world().each<Velocity>())
            EXPECT_THAT(velocity.linear.x, is_near(entity == stage.entity("it") ? 3 : 0, 0.01)) << gap;
    }
}

TEST(HardCases, FastBallsInALooseRowKeepTheirOrder) {
    for (const Fixed speed : {10_fx, 17_fx, 30_fx}) {
        BodyStage stage;
        stage.weightless();
        for (int i = 0; i < 8; ++i)
            stage.body(i == 7 ? "it" : "", {i == 0 ? -1 : 0.22_fx * i, 0, 0}, surfaced(Collider::sphere(0.1_fx), 0, 1))
                .with(Velocity{{i == 0 ? speed : 0, 0, 0}});
        stage.step(30);
        EXPECT_THAT(stage.speed(), is_near({speed, 0, 0}, 0.01));
    }
}

TEST(HardCases, ABallBouncesOnALightSlabAsOnTheFloorUnderIt) {
    BodyStage stage;
    stage.floor();
    stage.body("", {0, 0, 0.05_fx}, Collider::box({2, 2, 0.1_fx}), 1);
    stage.body("it", {0.3_fx, 0, 2.2_fx}, surfaced(Collider::sphere(0.1_fx), 0.6_fx, 0.8_fx), 1);
    stage.step(45);
    Fixed highest = 0;
    for (int tick = 0; tick < 40; ++tick, stage.step()) highest = max(highest, stage.place().z);
    EXPECT_THAT(highest, is_near(0.2 + 2 * 0.64, 0.04));
}

TEST(HardCases, NoMotorIsStrongerThanItsLimit) {
    for (const Fixed force : {30_fx, 100'000_fx, 1'000'000'000_fx}) {
        BodyStage stage;
        stage.weightless();
        Joint joint{.anchor{-0.05_fx, 0, 0}, .kind = JointKind::hinge, .motor_speed = 1500, .motor_force = force};
        joint.limits.push_back(0);
        joint.limits.push_back(60);
        stage.body("it", {0.05_fx, 0, 0}, Collider::box({0.1_fx, 0.01_fx, 0.03_fx}), 0.05_fx).with(joint);
        stage.step(300);
        EXPECT_THAT(stage.world().find<Joint>(stage.entity("it"))->position, is_near(60, 0.2)) << force;
    }
}

TEST(HardCases, ABladeHitsWhatLiesAnywhereInItsSweep) {
    for (const Fixed degrees : {2000_fx, 9000_fx}) {
        for (int angle = 25; angle < 170; angle += 12) {
            BodyStage stage;
            stage.weightless();
            stage.body("", {}, Collider::box({2, 0.02_fx, 0.3_fx}))
                .with(Body{.kinematic = true})
                .with(Spin{{0, 0, degrees}});
            stage.body("it", rotate(facing(angle), {0.8_fx, 0, 0}), Collider::sphere(0.03_fx));
            stage.step(static_cast<int>(floor(angle * 60 / degrees)) + 1);
            EXPECT_GT(dot(stage.speed(), rotate(facing(angle), {0, 1, 0})), to_radians(degrees) * 0.6_fx)
                << degrees << " at " << angle;
        }
    }
}

TEST(HardCases, AFreeBodyKeepsItsAngularMomentumAndItsEnergy) {
    BodyStage stage;
    stage.weightless();
    stage.body("it", {}, Collider::box({0.3_fx, 0.2_fx, 0.04_fx})).with(Spin{{4, 360, 0}});
    // Twelve times the moments of inertia, over the mass.
    const auto momentum = [&] {
        return stage.axes().to_world(scaled(stage.axes().to_local(stage.spin()), {0.0416_fx, 0.0916_fx, 0.13_fx}));
    };
    const Vec3 first = momentum();
    const double energy = to_double(dot(first, stage.spin()));
    Fixed lowest = 1;
    for (int tick = 0; tick < 3000; ++tick, stage.step()) {
        ASSERT_THAT(momentum(), is_near(first, 1e-4)) << tick;
        ASSERT_THAT(dot(momentum(), stage.spin()), is_near(energy, energy / 200)) << tick;
        lowest = min(lowest, stage.axes().y.y);
    }
    EXPECT_LT(lowest, -0.99_fx);
}

TEST(HardCases, AGyroscopePrecessesAtTorqueOverMomentum) {
    BodyStage stage;
    const Joint pivot{.anchor{0, 0, -0.2_fx}, .kind = JointKind::ball};
    stage.body("it", {0.2_fx, 0, 0}, Collider::cylinder(0.5_fx, 0.05_fx), 5, Quat::about({0, 1, 0}, 90))
        .with(Spin{{to_degrees(30), 0, 0}})
        .with(pivot);
    stage.step(120);
    EXPECT_THAT(atan2(stage.place().y, stage.place().x), is_near(2 * one_g * 0.2 / (0.125 * 30), 0.1));
    // Without its momentum it would have swung down to -0.2.
    EXPECT_GT(stage.place().z, -0.07_fx);
}

TEST(HardCases, ADoorShovesAGrenadeThatHasStopped) {
    BodyStage stage;
    stage.floor();
    stage.scene.add("it").at({0, 0, 0.07_fx}).with(Collider::sphere(0.06_fx)).with(ProjectileTuning{.bounce = true});
    stage.scene.add("door").at({-3, 0, 1}).with(Collider::box({0.1_fx, 2, 2})).with(Velocity{{2, 0, 0}});
    stage.step(60);
    ASSERT_TRUE(stage.world().find<Projectile>(stage.entity("it"))->stopped);
    stage.step(120);
    EXPECT_GT(stage.place().x, stage.place("door").x + 0.1_fx);
}

TEST(HardCases, AMoverThatTurnsToFaceItsWayDoesNotFlingWhatIsJoinedToIt) {
    BodyStage stage;
    stage.scene.add()
        .at({5, 0, 0})
        .with(Trajectory{.target = Target::at({}), .speed = 2})
        .with(TrajectoryTuning{.kind = TrajectoryKind::orbit, .face = Switch::on});
    stage.cube("it", {8, 0, 0}).with(Joint{.to = Scene::reference(0)});
    for (int tick = 0; tick < 120; ++tick, stage.step()) ASSERT_LT(length(stage.speed()), 12) << tick;
}

TEST(HardCases, LocksHoldAgainstContactsJointsAndImpulses) {
    BodyStage stage;
    BodyTuning flat{.mass = 5};
    for (const Freedom freedom : {Freedom::y, Freedom::spin_x, Freedom::spin_z}) flat.lock.push_back(freedom);
    stage.box({0, 0, -0.5_fx}, {40, 40, 1}, Quat::about({1, 0, 0}, 10));
    stage.cube("it", {0, 0, 2}).with(flat);
    stage.cube("bob", {0, 4, 9}).with(flat).with(Joint{.anchor{-1, 1, 0}, .kind = JointKind::ball});
    for (int tick = 0; tick < 200; ++tick, stage.step()) {
        apply_impulse(stage.world(), stage.entity("it"), {.linear{0, 9, 0}, .angular{3, 0, 3}});
        for (const char* name : {"it", "bob"}) {
            ASSERT_EQ(stage.place(name).y, name[0] == 'b' ? 4 : 0);
            ASSERT_THAT(stage.axes(name).y, is_near({0, 1, 0}, 1e-6));
        }
        ASSERT_THAT(length(stage.place("bob") - Vec3{-1, 4, 9}), is_near(1, 0.002));
    }
    EXPECT_THAT(stage.place().z, is_near(0.5 + 0.5 * std::tan(M_PI / 18) + 0.5 / std::cos(M_PI / 18) - 0.5, 0.002));
}

TEST(HardCases, AKickedChainKeepsItsMomentumAndGainsNoSpeed) {
    for (const std::uint32_t rate : {20U, 30U, 60U}) {
        BodyStage stage;
        stage.weightless();
        stage.scene.settings().tick_rate = rate;
        const std::array names{"a", "b", "c"};
        for (std::size_t i = 0; i < names.size(); ++i) {
            Blueprint& link = stage.body(names[i], {0.15_fx * static_cast<int>(i), 0, 0},
                                         Collider::capsule(0.03_fx, 0.15_fx), 0.5_fx, Quat::about({0, 1, 0}, 90));
            if (i == 0) link.with(Velocity{{0, 30, 0}});
            if (i != 0)
                link.with(Joint{.to = Scene::reference(i - 1), .anchor{0, 0, -0.075_fx}, .kind = JointKind::ball});
        }
        for (int tick = 0; tick < 60; ++tick, stage.step()) {
            for (const char* name : names) ASSERT_LE(length(stage.speed(name)), 30) << rate << " Hz, tick " << tick;
        }
        EXPECT_THAT(stage.speed("a") + stage.speed("b") + stage.speed("c"), is_near({0, 30, 0}, 0.3)) << rate;
        EXPECT_LT(length(stage.place("a") - stage.place("c")), 0.33_fx) << rate;
    }
}

TEST(HardCases, AThinHullLiesStill) {
    for (const Fixed thickness : {0.01_fx, 0.012_fx, 0.02_fx}) {
        BodyStage stage;
        stage.floor();
        HullPoints plate;
        for (int i = 0; i < 8; ++i)
            plate.points.push_back({i % 2 * 0.1_fx - 0.05_fx, i / 2 % 2 * 0.08_fx - 0.04_fx, i / 4 * thickness});
        stage.body("it", {0.3_fx, 0, 0.002_fx}, {.shape = ShapeKind::hull}, 0.2_fx).with(plate);
        stage.step(90);
        EXPECT_TRUE(stage.sleeps()) << to_string(thickness);
        EXPECT_THAT(stage.place(), is_near({0.3_fx, 0, 0}, 0.001)) << to_string(thickness);
    }
}

TEST(HardCases, ABlowDrivesNoBodyThroughAThinLift) {
    BodyStage stage;
    stage.scene.add("lift").at({0, 0, -0.025_fx}).with(Collider::box({40, 40, 0.05_fx})).with(Velocity{{0, 0, 2}});
    stage.body("it", {0, 0, 0.15_fx}, Collider::box({0.5_fx, 0.4_fx, 0.3_fx}), 1);
    stage.body("middle", {0, 0, 0.45_fx}, Collider::box({0.5_fx, 0.4_fx, 0.3_fx}), 1);
    stage.cube("heavy", {0, 0, 0.85_fx}, 0.5_fx, 50);
    stage.step(60);
    for (const char* name : {"it", "middle", "heavy"})
        apply_impulse(stage.world(), stage.entity(name), {.linear{0, 0, -30}, .velocity_change = true});
    stage.step(60);
    for (const char* name : {"it", "middle", "heavy"}) EXPECT_GT(stage.place(name).z, stage.place("lift").z) << name;
}

TEST(HardCases, ABodyThatStartsAsleepFallsWhenItsSupportGoes) {
    BodyStage stage;
    stage.floor();
    stage.cube("it", {0, 0, 1.5_fx}).with(Body{.asleep = true});
    stage.cube("table", {0, 0, 0.5_fx}).with(Body{.asleep = true});
    stage.step(30);
    ASSERT_EQ(stage.awake(), 0);
    stage.world().despawn(stage.entity("table"));
    stage.step(90);
    EXPECT_THAT(stage.place().z, is_near(0.5, 0.002));
}

}  // namespace
}  // namespace fixstep
