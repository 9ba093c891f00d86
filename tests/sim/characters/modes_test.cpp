// Flying, swimming, a game's own modes and modifiers, routes, and cameras.
#include <fixstep/sim/camera.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/route.hpp>

#include "sim/stage.hpp"

namespace fixstep {
namespace {

class Modes : public testing::Test, public Stage {};

TEST_F(Modes, AFlierGoesWhereItLooksHoversAndSlidesAlongACeiling) {
    box({0, 0, 20.5_fx}, {400, 400, 1});
    hero({}, 0, {.aim = Aim::absolute}).with(Character{.player = 0, .mode = MovementMode::flying});
    hold({.forward = 1, .pitch = 30}, 60);
    EXPECT_THAT(velocity(), is_near(to_vec3(6 * std::sqrt(0.75), 0, 3), 1e-5));
    const std::vector<Vec3> hover = hold({}, 60);
    EXPECT_EQ(hover.back(), hover[30]);
    EXPECT_THAT(hold({.forward = 1, .up = 1}, 400).back().z, is_near(20 - standing, 1e-4));
    EXPECT_THAT(velocity(), is_near(to_vec3(6 / std::sqrt(2), 0, 0), 1e-3));
}

TEST_F(Modes, ASwimmerStaysUnderTheSurfaceUntilItJumpsOrWalksOut) {
    mesh(extruded({{-20, -5}, {10, -5}, {22, 1}, {90, 1}}));
    scene.add().at({0, 0, -5}).with(Collider::box({60, 60, 10}).as_trigger()).with(Water{});
    hero({0, 0, 3});
    hold({}, 120);
    EXPECT_EQ(velocity(), Vec3{});
    for (const Vec3& place : hold({.up = 1}, 120)) ASSERT_LT(place.z, 0);
    EXPECT_EQ(character().mode, MovementMode::swimming);
    EXPECT_THAT(position().z, is_near(-0.125, 0.03));
    EXPECT_GT(hold({.jump = true}, 25).back().z, 0.6_fx);
    EXPECT_THAT(hold({.forward = 1, .up = 1}, 900).back().z, is_near(1 + standing, 1e-4));
}

TEST_F(Modes, ACurrentCarriesASwimmer) {
    scene.add().with(Collider::sphere(99).as_trigger()).with(Water{{0, 2, 0}});
    hero();
    hold({.forward = 1}, 60);
    EXPECT_THAT(velocity(), is_near({3, 2, 0}, 1e-6));
}

TEST_F(Modes, AGamesOwnModeSlidesWithMoveAndSlide) {
    box({3.5_fx, 0, 0}, {1, 99, 99});
    hero({}).with(Character{.player = 0, .mode = MovementMode::custom}).with(Velocity{{6, 0, 3}});
    int hits = 0;
    builder.system(Phase::characters, "ghost",
                   [&](World& world) { hits += move_and_slide(world, world.rules().entity("hero")) ? 1 : 0; });
    EXPECT_THAT(hold({.turn = 30}, 60).back(), is_near(to_vec3(3 - clearance, 0, 3), 1e-5));
    EXPECT_THAT(character().yaw, is_near(30, 1e-5));
    EXPECT_EQ(hits, 1);
}

TEST_F(Modes, ModifiersChangeOneCharacterAtRunTime) {
    floor();
    hero();
    world().set(entity(), Modifiers{.speed = 1.5_fx, .jump = 2, .gravity = 0.5_fx});
    hold({.forward = 1}, 60);
    hold({.forward = 1, .jump = true}, 60);
    EXPECT_THAT(velocity(), is_near({9, 0, 3.5_fx}, 1e-5));
}

TEST_F(Modes, AGameLimitsTheView) {
    add_view_modifier(builder, [](const World&, Entity, ViewAngles& view) { view.yaw = min(view.yaw, 45); });
    hero({}, 0, {.max_pitch = 20});
    hold({.turn = 90, .look = 90}, 60);
    EXPECT_EQ(character().pitch, 20);
    EXPECT_THAT(rotate(world().find<Transform>(entity())->rotation, {1, 0, 0}),
                is_near(normalise(Vec3{1, -1, 0}), 1e-6));
}

TEST(Routes, LeadThroughEachPointAndStopAtTheLastWithEitherAim) {
    for (const Aim aim : {Aim::rate, Aim::absolute}) {
        Stage stage;
        stage.floor();
        RouteTuning route;
        for (const Vec3& point : {Vec3{-8, 0, 0}, Vec3{-8, 3, 0}, Vec3{5, 5, 0}}) route.points.push_back(point);
        stage.hero({0, 0, 0.9_fx}, 20, {.aim = aim}).with(Character{}).with(route);
        const std::vector<Vec3> path = stage.hold({}, 240);
        for (std::size_t i = 0; i < 2; ++i)
            EXPECT_THAT(path, testing::Contains(is_near(route.points[i] + Vec3{0, 0, 0.89_fx}, 0.35)));
        EXPECT_EQ(stage.count<Arrived>(300), 1U);
        EXPECT_THAT(stage.position(), is_near({5, 5, 0.89_fx}, 0.04));
        EXPECT_EQ(stage.velocity(), Vec3{});
    }
}

TEST(Routes, LeadToTheFarSideOfAPlanetOrACubeAtAnySpeed) {
    for (const Collider& ground : {Collider::sphere(4), Collider::box({8, 8, 8})}) {
        Stage stage;
        stage.scene.add().with(ground).with(GravityTuning{.kind = GravityKind::surface});
        RouteTuning route;
        if (ground.shape == ShapeKind::box) route.points.push_back({4, 0, 0});
        route.points.push_back({0, 0, -4});
        stage.hero({0, 0, 4.9_fx})
            .with(Character{})
            .with(route)
            .with(Modifiers{.speed = ground.radius > 0 ? 2 : 0.5_fx});
        EXPECT_EQ(stage.count<Arrived>(900), 1U);
        EXPECT_THAT(stage.position(), is_near({0, 0, -4.89_fx}, 0.05));
    }
}

TEST_F(Modes, InsideADrumAWalkerNeverLeavesTheGround) {
    mesh(grid(36, 1, [](int i, int j) {
        return rotate(Quat::about({0, 1, 0}, 10 * i), {0, 20 * j - 10, -4});
    })).with(GravityTuning{.kind = GravityKind::surface});
    hero({0.35_fx, 0, -3.05_fx});
    hold({}, 30);
    ticks_in_air = 0;
    EXPECT_THAT(hold({.forward = 1}, 300), testing::Contains(is_near({0, 0, 3.09_fx}, 0.1)));
    EXPECT_EQ(ticks_in_air, 0);
}

TEST_F(Modes, ASpringArmPullsInAtOnceAndEasesOut) {
    box({-2.5_fx, 0, 0}, {1, 2, 9});
    SpringArm arm;
    EXPECT_THAT(arm.update(world(), {{0, 5, 0}, {}}, 0.1_fx).position, is_near({-4, 5, 0}, 1e-6));
    EXPECT_THAT(arm.update(world(), {}, 0.1_fx).position, is_near({-1.8_fx, 0, 0}, 1e-6));
    EXPECT_THAT(arm.update(world(), {{0, 5, 0}, {}}, 0.1_fx).position, is_near({-2.6_fx, 5, 0}, 1e-6));
}

TEST_F(Modes, PosesBlendTwoStatesButNotATeleport) {
    scene.add("top").with(Velocity{{60, 0, 0}}).with(Spin{{0, 0, 1200}});
    builder.system(Phase::spawns, "teleport", [](World& world) {
        if (world.tick() == 1) world.set(world.rules().entity("top"), Transform{{50, 0, 0}, {}});
    });
    Poses poses;
    poses.capture(world());
    step();
    poses.capture(world());
    const Transform middle = poses.at(entity("top"), 0.5_fx).value();
    EXPECT_THAT(middle.to_world({1, 0, 0}), is_near(to_vec3(0.5 + std::cos(M_PI / 18), std::sin(M_PI / 18), 0), 1e-6));
    step();
    poses.capture(world());
    EXPECT_EQ(poses.at(entity("top"), 0.5_fx).value().position, (Vec3{50, 0, 0}));
    EXPECT_FALSE(poses.view_at(entity("top"), 0));
}

}  // namespace
}  // namespace fixstep
