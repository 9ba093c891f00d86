// Impulses, forces, thrusters and water.
#include <fixstep/sim/attachments.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

TEST(Forces, AnImpulseDividesByMassAndInertiaAtEveryScale) {
    for (const auto& [mass, size] : std::vector<std::array<double, 2>>{{0.01, 0.02}, {3, 1}, {1e5, 2}, {1e6, 100}}) {
        BodyStage stage;
        stage.cube("it", {}, to_fixed(size), to_fixed(mass));
        ASSERT_TRUE(
            apply_impulse(stage.world(), stage.entity("it"), {to_vec3(0, 0.5 * mass, 0), {}, to_vec3(size / 2, 0, 0)}));
        EXPECT_THAT(stage.speed(), is_near({0, 0.5_fx, 0}, 1e-7));
        EXPECT_THAT(stage.spin(), is_near(to_vec3(0, 0, 1.5 / size), 1e-5 / size));
    }
}

TEST(Forces, AChangeOfVelocityIgnoresMass) {
    BodyStage stage;
    stage.cube("it", {}, 1, 777);
    apply_impulse(stage.world(), stage.entity("it"), {.linear{1, 2, 3}, .angular{0, 180, 0}, .velocity_change = true});
    EXPECT_EQ(stage.speed(), (Vec3{1, 2, 3}));
    EXPECT_THAT(stage.spin().y, is_near(M_PI, 1e-6));
}

TEST(Forces, ASteadyForceAndTorqueGiveSteadyAccelerations) {
    BodyStage stage;
    stage.cube("it", {}, 1, 6);
    stage.builder.system(Phase::senses, "push", [](World& world) {
        apply_force(world, {0, 1}, {{12, 0, 6 * 9.8_fx}, {0, 0, 3}});
    });
    stage.step(61);
    EXPECT_THAT(stage.place().x, is_near(1, 1e-6));
    EXPECT_THAT(stage.speed(), is_near(to_vec3(2, 0, -one_g / 60), 1e-6));
    EXPECT_THAT(stage.spin(), is_near({0, 0, 3}, 1e-5));
}

TEST(Forces, OnlyWhatCanMoveTakesAPush) {
    BodyStage stage;
    stage.scene.add("wall").with(Collider::sphere(1));
    stage.cube("it", {9, 0, 0}).with(Body{.kinematic = true});
    stage.hero({0, 9, 0});
    for (const char* name : {"wall", "it", "nobody"})
        EXPECT_FALSE(apply_impulse(stage.world(), stage.entity(name), {{160, 0, 0}}));
    EXPECT_TRUE(apply_impulse(stage.world(), stage.entity(), {{160, 0, 0}}));
    EXPECT_EQ(stage.velocity(), (Vec3{2, 0, 0}));
}

TEST(Forces, ThrustersOnChildrenHoldTheirBodyUpOrTurnIt) {
    BodyStage stage;
    stage.cube("it", {});
    for (const int side : {-1, 1}) {
        stage.scene.add(side < 0 ? "left" : "right")
            .at({side, 0, 0}, Quat::about({0, 1, 0}, -90))
            .with(Attachment{Scene::reference(0)})
            .with(Thruster{49});
    }
    stage.step(120);
    EXPECT_THAT(stage.place(), is_near(Vec3{}, 1e-5));
    stage.world().find<Thruster>(stage.entity("left"))->throttle = 0.5_fx;
    stage.step();
    EXPECT_THAT(stage.spin().y, is_near(-24.5 * 0.6 / 60, 1e-5));
}

void add_pool(BodyStage& stage, const Water& water = {}) {
    stage.scene.add().at({0, 0, -50}).with(Collider::box({200, 200, 100}).as_trigger()).with(water);
}

TEST(Buoyancy, ARaftFloatsLevelAtTheDraughtOfArchimedes) {
    for (const Fixed density : {100_fx, 400_fx, 850_fx}) {
        BodyStage stage;
        add_pool(stage);
        stage.body("it", {0, 0, 1}, Collider::box({4, 2, 0.5_fx}), 4 * density, Quat::about({1, 0, 0}, 25));
        stage.step(900);
        EXPECT_THAT(stage.place().z, is_near(0.25 - to_double(density) / 2000, 0.002));
        EXPECT_THAT(abs(stage.axes().z.z), is_near(1, 1e-4));
        EXPECT_THAT(submersion(stage.world(), stage.entity("it")), is_near(to_double(density) / 1000, 0.004));
    }
}

TEST(Buoyancy, BallsOfHalfItsDensityFloatHalfUnderAndGoWithTheCurrent) {
    for (const double radius : {0.02, 3.0}) {
        BodyStage stage;
        add_pool(stage, {.current{1, 0, 0}});
        stage.body("it", {}, Collider::sphere(to_fixed(radius)), to_fixed(500 * 4 * M_PI / 3 * std::pow(radius, 3)))
            .with(Velocity{{0, 0, -1}});
        stage.step(900);
        EXPECT_THAT(stage.place().z, is_near(0, 0.01 * radius));
        EXPECT_THAT(stage.speed(), is_near({1, 0, 0}, 0.002));
    }
}

TEST(Buoyancy, AStoneSinksAtTheSpeedWhereDragCarriesIt) {
    BodyStage stage;
    add_pool(stage, {.drag = 4});
    stage.cube("it", {0, 0, -2}, 1, 2000);
    stage.step(360);
    EXPECT_THAT(stage.speed().z, is_near(-one_g / 4, 0.001));
}

TEST(Buoyancy, WaterOverheadLiftsNothingUntilItComesDown) {
    BodyStage stage;
    stage.floor();
    stage.scene.add("tank").at({0, 0, 3.5_fx}).with(Collider::box({20, 20, 1}).as_trigger()).with(Water{});
    stage.body("it", {0, 0, 0.15_fx}, Collider::box({10, 0.3_fx, 0.3_fx}), 450);
    stage.step(60);
    EXPECT_TRUE(stage.sleeps());
    stage.world().set(stage.entity("tank"), Transform{{0, 0, 0.5_fx}, {}});
    stage.step(600);
    EXPECT_THAT(stage.place().z, is_near(1, 0.07));
}

}  // namespace
}  // namespace fixstep
