// A character on open ground: its controls, against closed forms.
#include "sim/stage.hpp"

namespace fixstep {
namespace {

class Characters : public testing::Test, public Stage {
protected:
    Characters() { floor(); }
    Basis axes() { return Basis::of(world().find<Transform>(entity())->rotation); }
};

TEST_F(Characters, FallOnTheParabolaLandOnceAndThenStandPerfectlyStill) {
    hero({0, 0, 10});
    EXPECT_THAT(hold({}, 60).back().z, is_near(10 - 4.9, 1e-6));
    while (world().events<Landed>().empty()) step();
    EXPECT_THAT(world().events<Landed>()[0].speed, is_near(std::sqrt(2 * 9.8 * (10 - standing)), 0.01));
    const std::vector<Vec3> path = hold({}, 60);
    EXPECT_THAT(path.front().z, is_near(standing, 1e-6));
    EXPECT_EQ(path.back(), path.front());
    EXPECT_EQ(landings, 0);
}

TEST_F(Characters, ReachWalkingSpeedAtTheirAccelerationAndStopInTheBrakingDistance) {
    hero({0, 0, 0.9_fx}, 90, {.acceleration = 12, .braking = 9});
    hold(forward, 15);
    EXPECT_THAT(velocity(), is_near({0, 3, 0}, 1e-6));
    const Vec3 start = hold(forward, 30).back();
    EXPECT_THAT(velocity(), is_near({0, 6, 0}, 1e-6));
    EXPECT_THAT(hold({}, 60).back().y - start.y, is_near(36.0 / 18 - 0.05, 1e-3));
    EXPECT_EQ(velocity(), Vec3{});
}

TEST_F(Characters, GoNoFasterDiagonallyAndSlowerWithAGentleStick) {
    hero();
    hold({.forward = 1, .right = 1}, 60);
    EXPECT_THAT(velocity(), is_near(to_vec3(6 / std::sqrt(2), -6 / std::sqrt(2), 0), 1e-6));
    hold({.forward = -0.25_fx}, 60);
    EXPECT_THAT(velocity(), is_near({-1.5_fx, 0, 0}, 1e-6));
}

TEST_F(Characters, JumpOnceForOnePressFromTheFirstTickAndNeverInTheAir) {
    hero();
    const std::vector<Vec3> path = hold({.jump = true}, 20);
    hold({}, 1);
    const std::vector<Vec3> rest = hold({.jump = true}, 100);
    EXPECT_THAT(path.back().z, is_near(0.9 + 4.2 / 3 - 4.9 / 9, 1e-6));
    EXPECT_THAT(rest[8].z, is_near(0.9 + 4.2 / 2 - 4.9 / 4, 1e-6));
    EXPECT_EQ(landings, 1);
    EXPECT_TRUE(is_walking());
}

TEST_F(Characters, KeepTheirFlightInTheAirAndSteerALittle) {
    hero({0, 0, 100}).with(Velocity{{20, 0, 0}});
    hold({}, 30);
    hold(forward, 30);
    EXPECT_THAT(velocity().x, is_near(20, 1e-6));
    hold({.right = 1}, 60);
    EXPECT_THAT(length(Vec3{20, 0, velocity().z} - velocity()), is_near(20.48 * 0.05, 1e-3));
}

TEST_F(Characters, LeaveTheGroundWhenAGameLaunchesThem) {
    hero();
    step(5);
    world().find<Velocity>(entity())->linear = {0, 0, 9.8_fx};
    EXPECT_THAT(hold({}, 60).back().z, is_near(standing + 4.9, 1e-6));
}

TEST_F(Characters, LoseTheirGroundWhenTeleportedOffIt) {
    hero();
    step(5);
    world().set(entity(), Transform{{0, 0, 50}, {}});
    world().find<Velocity>(entity())->linear = {0, 0, -30};
    hold({.jump = true}, 1);
    EXPECT_THAT(velocity().z, is_near(-30 - 9.8 / 60, 1e-6));
}

TEST_F(Characters, TakeTheTuningOfAPrefabAtRunTime) {
    constexpr CharacterTuning giant{.walk_speed = 8, .height = 3};
    scene.add_prefab("giant").with(giant);
    hero();
    ASSERT_TRUE(world().set(entity(), giant));
    EXPECT_THAT(hold(forward, 60).back().z, is_near(1.51, 1e-6));
    EXPECT_THAT(velocity().x, is_near(8, 1e-6));
    EXPECT_EQ(world().find<Collider>(entity())->height, 3);
}

TEST_F(Characters, TurnAndLookAtARateWithThePitchLimited) {
    hero();
    hold({.turn = 90, .look = 30}, 60);
    EXPECT_THAT(axes().x, is_near({0, -1, 0}, 1e-6));
    const Transform eye = view(world(), entity()).value();
    EXPECT_THAT(eye.position.z, is_near(standing + 0.64, 1e-6));
    EXPECT_THAT(rotate(eye.rotation, {1, 0, 0}), is_near(to_vec3(0, -std::sqrt(0.75), 0.5), 1e-6));
    hold({.look = 300}, 60);
    EXPECT_EQ(character().pitch, 89);
    EXPECT_EQ(axes().z, (Vec3{0, 0, 1}));
}

TEST_F(Characters, TakeAbsoluteAnglesFromTheWayTheyFirstFacedAndARepeatDoesNotSpinThem) {
    hero({0, 0, 0.9_fx}, 90, {.aim = Aim::absolute});
    hold({.turn = 50, .yaw = 450, .pitch = -20}, 30);
    EXPECT_THAT(axes().x, is_near({1, 0, 0}, 1e-8));
    EXPECT_EQ(character().pitch, -20);
    hold({.yaw = -90}, 1);
    EXPECT_THAT(axes().x, is_near({-1, 0, 0}, 1e-8));
}

TEST_F(Characters, CrouchUnderALowRoofAndStandUpOnlyBeyondIt) {
    box({6, 0, 2.3_fx}, {6, 9, 2});
    hero();
    EXPECT_THAT(hold(forward, 60).back().x, testing::AllOf(testing::Gt(2.6_fx), testing::Lt(2.7_fx)));
    EXPECT_THAT(hold({.forward = 1, .crouch = true}, 60).back().z, is_near(0.61, 1e-6));
    EXPECT_THAT(velocity(), is_near({3, 0, 0}, 1e-6));
    EXPECT_THAT(hold({.jump = true}, 60).back().z, is_near(0.61, 1e-6));
    EXPECT_THAT(raycast(world(), position() + Vec3{0, 0, 0.65_fx}, {0, 0, -1}).value().point.z, is_near(1.21, 1e-6));
    EXPECT_THAT(hold(forward, 120).back().z, is_near(standing, 1e-6));
    EXPECT_FALSE(character().crouched);
}

TEST_F(Characters, BlockEachOtherAndCanStandOnEachOther) {
    hero();
    scene.add("other").at({3, 0, 0.9_fx}).with(Character{});
    scene.add("rider").at({3, 0, 4}).with(Character{});
    EXPECT_THAT(hold(forward, 120).back(), is_near(to_vec3(3 - 0.69, 0, standing), 1e-5));
    EXPECT_THAT(position("other"), is_near(to_vec3(3, 0, standing), 1e-5));
    EXPECT_THAT(position("rider"), is_near(to_vec3(3, 0, standing + 1.77), 1e-5));
}

TEST_F(Characters, ThatStartInOnePlacePart) {
    hero();
    scene.add("twin").at({0, 0, 0.9_fx}).with(Character{});
    step(5);
    EXPECT_THAT(length(position() - position("twin")), is_near(0.69, 1e-3));
}

TEST_F(Characters, TurnToStandAgainstGravityAtTheirRate) {
    scene.settings().gravity = {0, 0, 9.8_fx};
    box({0, 0, 8.5_fx}, {40, 40, 1});
    hero({0, 0, 2});
    step(15);
    EXPECT_THAT(axes().z.z, is_near(0, 1e-6));
    hold({}, 120);
    hold({.right = 1}, 60);
    EXPECT_THAT(position().z, is_near(8 - standing, 1e-6));
    EXPECT_THAT(velocity(), is_near({0, 6, 0}, 1e-6));
}

TEST(Character, WalksTheSameWayWhicheverWayIsUp) {
    const auto path_in = [](const Quat& turn) {
        Stage stage;
        stage.floor();
        stage.box({5, 0, 0.15_fx}, {3, 30, 0.3_fx});
        stage.ramp(9, 30);
        stage.box({0, 2.5_fx, 0}, {90, 1, 90});
        stage.hero({0, 0, 0.9_fx}, 15);
        for (Blueprint& entity : stage.scene.entities) entity.with(Transform{{}, turn} * *entity.find<Transform>());
        stage.scene.settings().gravity = rotate(turn, {0, 0, -9.8_fx});
        stage.hold(forward, 150);
        return rotate(inverse(turn), stage.hold({.forward = 1, .jump = true}, 60).back());
    };
    const Vec3 expected = path_in({});
    EXPECT_GT(expected.z, 5);
    Random random{1};
    for (int i = 0; i < 10; ++i) EXPECT_THAT(path_in(any_rotation(random)), is_near(expected, 0.01));
}

}  // namespace
}  // namespace fixstep
