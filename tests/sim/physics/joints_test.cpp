#include <fixstep/sim/joint.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

Joint limited(Joint joint, Fixed least, Fixed greatest) {
    joint.limits.push_back(least);
    joint.limits.push_back(greatest);
    return joint;
}

/// The mean time between the first five upward crossings of zero.
template <class Measure>
double period_of(BodyStage& stage, Measure measure) {
    std::vector<double> crossings;
    for (double before = measure(); crossings.size() < 5 && stage.world().tick() < 3000;) {
        stage.step();
        const double now = measure();
        if (before < 0 && now >= 0)
            crossings.push_back(static_cast<double>(stage.world().tick()) - now / (now - before));
        before = now;
    }
    return crossings.size() < 5 ? 0 : (crossings.back() - crossings.front()) / 4 / 60;
}

Fixed joint_position(BodyStage& stage) { return stage.world().find<Joint>(stage.entity("it"))->position; }

TEST(Joints, APendulumHasItsPeriodAndKeepsItsSwing) {
    const double swing = 10 * M_PI / 180;
    for (const JointKind kind : {JointKind::ball, JointKind::hinge, JointKind::distance}) {
        for (const double radius : {0.01, 0.5}) {
            BodyStage stage;
            const Vec3 bob = to_vec3(2 * std::sin(swing), 0, -2 * std::cos(swing));
            const Joint joint{.anchor = kind == JointKind::distance ? Vec3{} : -bob, .axis{0, 1, 0}, .kind = kind};
            stage.body("it", bob, Collider::sphere(to_fixed(radius))).with(joint);
            // On a rod that ends at its centre, the bob doesn't turn.
            const double arm = 2 + (kind == JointKind::distance ? 0 : 0.4 * radius * radius / 2);
            EXPECT_NEAR(period_of(stage, [&] { return to_double(stage.place().x); }),
                        2 * M_PI * std::sqrt(arm / one_g) * (1 + swing * swing / 16), 0.002);
            EXPECT_THAT(length(stage.place()), is_near(2, 1e-4));
            const double speed = std::sqrt(4 * one_g * (1 - std::cos(swing)) * 2 / arm);
            EXPECT_THAT(stage.speed().x,
                        testing::AllOf(is_near(speed, 0.02 * speed), testing::Lt(to_fixed(1.002 * speed))));
        }
    }
}

TEST(Joints, ASpringHasItsFrequencyAndItsSag) {
    for (const Fixed damping : {0_fx, 1_fx}) {
        BodyStage stage;
        stage.cube("it", {0, 0, -3}, 1, 700).with(Joint{.kind = JointKind::spring, .frequency = 1, .damping = damping});
        const double sag = one_g / (4 * M_PI * M_PI);
        if (damping == 0) {
            EXPECT_NEAR(period_of(stage, [&] { return to_double(stage.place().z) + 3 + sag; }), 1, 0.005);
        } else {
            stage.step(200);
            EXPECT_THAT(joint_position(stage), is_near(3 + sag, 0.002));
        }
    }
}

TEST(Joints, ARopeIsSlackUntilItsLimit) {
    BodyStage stage;
    stage.cube("it", {0, 0, -1}).with(limited({.kind = JointKind::distance}, 0, 4));
    stage.step(30);
    EXPECT_THAT(stage.speed().z, is_near(-one_g / 2, 1e-3));
    stage.step(90);
    EXPECT_THAT(stage.place(), is_near({0, 0, -4}, 1e-3));
}

TEST(Joints, AHingeStopsAtItsLimitAndStaysOnItsAxis) {
    BodyStage stage;
    stage.body("it", {1, 0, 0}, Collider::box({2, 1, 0.1_fx}))
        .with(Velocity{{0, 3, 0}})
        .with(limited({.anchor{-1, 0, 0}, .axis{0, 1, 0}, .kind = JointKind::hinge}, -10, 30));
    stage.step(120);
    EXPECT_THAT(joint_position(stage), is_near(30, 0.05));
    EXPECT_THAT(stage.place(), is_near(to_vec3(std::sqrt(0.75), 0, -0.5), 1e-3));
    EXPECT_TRUE(stage.sleeps());
}

TEST(Joints, ABallJointStaysInItsCone) {
    BodyStage stage;
    stage.cube("it", {0, 0, 1}, 0.3_fx)
        .with(Velocity{{0.3_fx, 0.4_fx, 0}})
        .with(Spin{{0, 0, 200}})
        .with(limited({.anchor{0, 0, -1}, .kind = JointKind::ball, .cone = 60}, -20, 20));
    for (int tick = 0; tick < 200; ++tick, stage.step()) {
        ASSERT_GT(stage.place().z, 0.495_fx);
        ASSERT_LT(abs(joint_position(stage)), 20.5_fx);
    }
    EXPECT_THAT(stage.place().z, is_near(0.5, 0.002));
}

TEST(Joints, AMotorGivesItsTorqueUntilItHasItsSpeed) {
    BodyStage stage;
    stage.body("it", {}, Collider::cylinder(1, 0.2_fx), 8)
        .with(Joint{.kind = JointKind::hinge, .motor_speed = 180, .motor_force = 6});
    stage.step(60);
    EXPECT_THAT(stage.spin(), is_near({0, 0, 1.5_fx}, 0.005));
    stage.step(120);
    EXPECT_THAT(stage.spin().z, is_near(M_PI, 1e-4));
}

TEST(Joints, ASliderLiftsWhatItsMotorCanAndAChangeWakesIt) {
    BodyStage stage;
    stage.cube("it", {}).with(limited({.kind = JointKind::slider, .motor_force = 100}, -1, 2));
    stage.step(90);
    EXPECT_TRUE(stage.sleeps());
    EXPECT_THAT(stage.place(), is_near(Vec3{}, 1e-3));
    stage.world().find<Joint>(stage.entity("it"))->motor_speed = 50;
    stage.step(60);
    EXPECT_THAT(stage.speed(), is_near({0, 0, 0.2_fx}, 0.001));
    stage.step(300);
    EXPECT_THAT(joint_position(stage), is_near(2, 1e-3));
}

TEST(Joints, TwoFixedBodiesMoveAsOne) {
    BodyStage stage;
    stage.weightless();
    stage.cube("other", {}, 1, 30);
    stage.cube("it", {0.8_fx, 0, 0}).with(Velocity{{0, 4, 0}}).with(Joint{.to = Scene::reference(0)});
    stage.step(100);
    EXPECT_THAT(stage.speed() * 10 + stage.speed("other") * 30, is_near({0, 40, 0}, 0.01));
    // Their inertia about the common centre is 40 / 6 + 30 * 0.2^2 + 10 * 0.6^2.
    EXPECT_THAT(stage.spin().z, is_near(40 * 0.6 / (40.0 / 6 + 4.8), 0.02));
    EXPECT_THAT(stage.axes("other").to_local(stage.place() - stage.place("other")), is_near({0.8_fx, 0, 0}, 1e-3));
}

TEST(Joints, AChainHoldsTwentyTimesTheMassOfALink) {
    BodyStage stage;
    for (std::size_t i = 0; i < 10; ++i) {
        stage
            .body(i == 9 ? "it" : "", {half(i) + 0.25_fx, 0, 0}, Collider::box({0.5_fx, 0.1_fx, 0.1_fx}),
                  i == 9 ? 20 : 1)
            .with(Joint{
                .to = i == 0 ? Entity{} : Scene::reference(i - 1), .anchor{-0.25_fx, 0, 0}, .kind = JointKind::ball});
    }
    for (int tick = 0; tick < 600; ++tick, stage.step()) {
        ASSERT_LT(length(stage.place()), 4.85_fx) << tick;
        Fixed raised = 19 * stage.place().z;
        for (auto [entity, at] : stage.world().each<Transform>()) raised += at.position.z;
        ASSERT_LE(raised, 0) << tick;
    }
}

TEST(Joints, ABodyFollowsTheMoverThatItHangsFrom) {
    BodyStage stage;
    stage.scene.add("hook").with(Velocity{{0, 0, 1}}).with(Spin{{0, 0, 45}});
    stage.cube("it", {1, 0, 0}).with(Joint{.to = Scene::reference(0)});
    stage.step(120);
    EXPECT_THAT(stage.place(), is_near({0, 1, 2}, 1e-3));
}

TEST(Joints, BreakOnceWhenTheyBearMoreThanTheirStrength) {
    for (const Joint& joint : {Joint{.break_force = 96}, Joint{.anchor{-2, 0, 0}, .break_torque = 192}}) {
        for (const Fixed mass : {8.5_fx, 10_fx}) {
            BodyStage stage;
            stage.cube("it", {}, 1, mass).with(joint);
            EXPECT_EQ(stage.count<JointBroke>(60), mass == 10 ? 1U : 0U);
            EXPECT_EQ(stage.place().z < -1, mass == 10);
        }
    }
}

TEST(Joints, ASleeperFallsWhenItsJointOrWhatItHangsFromIsGone) {
    for (const char* gone : {"hook", "link"}) {
        BodyStage stage;
        stage.scene.add("hook").with(Velocity{});
        stage.cube("it", {0, 0, -1});
        stage.scene.add("link").with(
            Joint{.body = Scene::reference(1), .to = Scene::reference(0), .kind = JointKind::ball});
        stage.step(60);
        ASSERT_TRUE(stage.sleeps());
        stage.world().despawn(stage.entity(gone));
        stage.step(60);
        EXPECT_THAT(stage.speed().z, is_near(-one_g, 1e-3));
    }
}

TEST(Joints, AChainStretchesUnderAnyLoadButDoesNotFlyApart) {
    for (const Fixed load : {200_fx, 1000_fx, 100'000_fx}) {
        BodyStage stage;
        for (std::size_t i = 0; i < 10; ++i) {
            stage
                .body(i == 9 ? "it" : "", {half(i) + 0.25_fx, 0, 0}, Collider::box({0.5_fx, 0.1_fx, 0.1_fx}),
                      i == 9 ? load : 1)
                .with(Joint{.to = i == 0 ? Entity{} : Scene::reference(i - 1),
                            .anchor{-0.25_fx, 0, 0},
                            .kind = JointKind::ball});
        }
        for (int tick = 0; tick < 600; ++tick, stage.step()) {
            ASSERT_LT(length(stage.place()), 5 + load / 200) << load << " at tick " << tick;
            ASSERT_LT(length(stage.speed()), 3 + to_fixed(std::sqrt(2 * one_g * to_double(1 + abs(stage.place().z)))))
                << load;
        }
    }
}

TEST(Joints, ASprungPlatformRisesWhenItsRiderIsGone) {
    BodyStage stage;
    stage.body("it", {}, Collider::box({2, 2, 0.2_fx}), 40)
        .with(Joint{.kind = JointKind::slider, .frequency = 2, .damping = 1});
    stage.hero({0, 0, 1});
    stage.step(240);
    ASSERT_TRUE(stage.sleeps());
    const double sag = one_g / std::pow(4 * M_PI, 2);
    EXPECT_THAT(stage.place().z, is_near(-3 * sag, 0.002));
    stage.world().despawn(stage.entity());
    stage.step(120);
    EXPECT_THAT(stage.place().z, is_near(-sag, 0.002));
}

}  // namespace
}  // namespace fixstep
