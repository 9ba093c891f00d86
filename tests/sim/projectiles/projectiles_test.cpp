#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/projectile.hpp>

#include "sim/stage.hpp"

namespace fixstep {
namespace {

Blueprint& ball(Stage& stage, const Vec3& position, const Vec3& velocity, const ProjectileTuning& tuning = {},
                const std::string& name = "hero") {
    return stage.scene.add(name).at(position).with(Collider::sphere(0.05_fx)).with(Velocity{velocity}).with(tuning);
}

class Projectiles : public testing::Test, public Stage {};

TEST_F(Projectiles, FlyOnTheClosedFormUnderScaledGravity) {
    ball(*this, {}, {3, 0, 20}, {.gravity_scale = 2}).with(Modifiers{.gravity = 0.25_fx});
    step(240);
    EXPECT_THAT(position(), is_near(to_vec3(12, 0, 80 - 4.9 / 2 * 16), 1e-5));
}

TEST_F(Projectiles, NeverPassTheirSpeedCap) {
    ball(*this, {}, {50, 0, 0}, {.max_speed = 10});
    step(600);
    EXPECT_THAT(length(velocity()), is_near(10, 1e-6));
    EXPECT_LE(length(position()), 100);
}

TEST_F(Projectiles, KeepACircularOrbitClosed) {
    scene.add().with(GravityField{.strength = 10});
    scene.entities[0].with(GravityTuning{.kind = GravityKind::sphere});
    ball(*this, {10, 0, 0}, {0, 10, 0});
    step(3600);
    EXPECT_THAT(length(position()), is_near(10, 0.002));
}

TEST_F(Projectiles, BounceByTheFormulaWithoutGainingHeight) {
    floor();
    ball(*this, {0, 0, 5.05_fx}, {2, 0, 0}, {.bounciness = 1, .friction = 0.25_fx, .bounce = true});
    EXPECT_EQ(count<Bounced>(90), 1U);
    EXPECT_THAT(velocity().x, is_near(1.5, 1e-6));
    step(1200);
    EXPECT_THAT(9.8_fx * (position().z - 0.05_fx) + half(velocity().z * velocity().z), is_near(49, 1e-4));
}

TEST(Rest, ComesOnceOnGroundFlatEnoughWhateverTheTuningAndTheTickRate) {
    Random random{1};
    for (int i = 0; i < 90; ++i) {
        Stage stage;
        stage.scene.settings().tick_rate = std::array{20U, 60U, 60U, 500U}[static_cast<std::size_t>(i % 4)];
        ProjectileTuning tuning{.stop_speed = i % 2 == 0 ? 0.001_fx : 0, .bounce = true};
        tuning.bounciness = random.between(0, 0.85_fx);
        tuning.friction = random.between(0.1_fx, 1);
        if (i % 3 == 0) {
            stage.mesh(extruded({{-9, 20}, {0, 0}, {9, 20}}));
        } else {
            stage.ramp(0, tuning.friction * random.between(0, 30));
        }
        ball(stage, {0.2_fx, 0, 2}, scaled(random.direction(), {3, 1, 3}), tuning);
        if (i % 5 == 0)
            std::erase_if(stage.scene.entities.back().parts,
                          [](const auto& part) { return part.type->name == "collider"; });
        ASSERT_EQ(stage.count<Stopped>(20 * static_cast<int>(stage.scene.settings().tick_rate)), 1U)
            << "case " << i << " at " << stage.position();
        EXPECT_EQ(stage.velocity(), Vec3{});
    }
}

TEST_F(Projectiles, SlideDownWhatIsTooSteepToHoldThem) {
    ramp(0, 30);
    ball(*this, rotate(Quat::about({0, 1, 0}, -30), {0, 0, 0.05_fx}), {},
         {.bounciness = 0, .friction = 0.2_fx, .bounce = true});
    EXPECT_EQ(count<Stopped>(120), 0U);
    EXPECT_THAT(length(velocity()), is_near(2 * 9.8 * (0.5 - 0.2 * std::sqrt(0.75)), 0.05));
}

TEST_F(Projectiles, StopAtAThinWallAtTopSpeedAndFlyAgainWhenGivenAVelocity) {
    mesh(extruded({{77, -9}, {77, 9}}));
    ball(*this, {}, {2000, 0, 0}, {.gravity_scale = 0});
    EXPECT_EQ(count<Struck>(10), 1U);
    EXPECT_THAT(position(), is_near({76.95_fx, 0, 0}, 1e-4));
    world().find<Velocity>(entity())->linear = {-60, 0, 0};
    step(10);
    EXPECT_THAT(position().x, is_near(66.95, 1e-4));
}

TEST(Meetings, AtTopSpeedHappenIfAndOnlyIfBothAreThereAtOnce) {
    for (const Fixed late : {0_fx, 0.3_fx}) {
        for (const Vec3& way : {Vec3{-1, 0, 0}, Vec3{0, 1, 0}, Vec3{0.8_fx, 0, 0.6_fx}}) {
            Stage stage;
            stage.scene.settings().gravity = {};
            ball(stage, {-50, 0, 0}, {2000, 0, 0});
            ball(stage, way * (-50 - late), way * 2000, {}, "other");
            const bool meets = late == 0 || way.x == -1;
            EXPECT_EQ(stage.count<Struck>(5), meets ? 2U : 0U) << way;
            if (meets) {
                EXPECT_THAT(length(stage.position() - stage.position("other")), is_near(0.1, 1e-4));
            }
        }
    }
}

TEST(MovingThings, AreNeverPassedThroughHoweverThinOrFast) {
    for (const Fixed speed : {4, 30, 2000}) {
        for (const Fixed start : {5_fx, 5.07_fx, 5.2_fx}) {
            Stage stage;
            stage.box({start, 0, 0}, {0.01_fx, 9, 9}).with(Velocity{{-speed, 0, 0}});
            ball(stage, {}, {5, 0, 0}, {.gravity_scale = 0});
            EXPECT_EQ(stage.count<Struck>(60), 1U);
            EXPECT_THAT(stage.position().x, is_near(to_double(start - speed) - 0.055, 1e-3));
        }
    }
}

TEST(MovingThings, SqueezeOneOutOfAWedgeAndNotIntoTheGround) {
    for (const Fixed beside : {0.1_fx, 0.2_fx, 0.4_fx}) {
        Stage stage;
        stage.floor();
        stage.scene.add("press").at({0, 0, 1.2_fx}).with(Collider::sphere(1)).with(Velocity{{0, 0, -4}});
        ball(stage, {beside, 0, 0.05_fx}, {}, {.gravity_scale = 0, .bounciness = 1, .bounce = true});
        for (int tick = 0; tick < 6; ++tick) {
            stage.step();
            EXPECT_GT(length(stage.position() - stage.position("press")), 1.05_fx - touch_tolerance) << tick;
            EXPECT_GT(stage.position().z, 0.05_fx - touch_tolerance) << tick;
        }
    }
}

TEST(MovingThings, SqueezeNoneThroughAWallThatMovesToo) {
    for (const Fixed drift : {0_fx, 0.1_fx, 5_fx}) {
        Stage stage;
        stage.floor();
        const Quat tilted = Quat::about({0, 1, 0}, 5);
        stage.scene.add("press").at({0, 0, 1}, tilted).with(Collider::box({4, 4, 1})).with(Velocity{{0, 0, -6}});
        stage.scene.add("wall").at({-0.5_fx, 0, 1}).with(Collider::box({0.1_fx, 8, 4})).with(Velocity{{0, drift, 0}});
        ball(stage, {0, 0, 0.051_fx}, {}, {.gravity_scale = 0, .bounce = true});
        stage.step(6);
        EXPECT_THAT(stage.position().x, is_near(-0.4, 0.001)) << to_double(drift);
    }
}

TEST(MovingThings, AndAnOwnerMakeNoWedgeForOneThatIsStillInsideIt) {
    for (const Fixed strafe : {0, 1}) {
        Stage stage;
        stage.scene.add("owner").with(Collider::capsule(0.34_fx, 1.8_fx)).with(Velocity{{0, strafe, 0}});
        stage.scene.add("enemy").at({0.7_fx, 0.02_fx, 0}).with(Collider::capsule(0.34_fx, 1.8_fx)).with(Velocity{});
        ball(stage, {0.33_fx, 0, 0}, {10, 0, 0}, {.gravity_scale = 0}).with(Projectile{.owner = Scene::reference(0)});
        stage.step();
        EXPECT_THAT(stage.position(), is_near({0.31_fx, 0, 0}, 0.002)) << to_double(strafe);
    }
}

TEST(MovingThings, IncludeTheRiderOfABodyWhoStrikesInTheSameTick) {
    Stage stage;
    stage.floor();
    Collider ice = Collider::box({4, 4, 0.2_fx});
    ice.friction = 0;
    stage.scene.add("raft").at({0, 0, 0.1_fx}).with(ice).with(BodyTuning{.mass = 1000});
    stage.scene.add("rider").at({0, 0, 1.11_fx}).with(Character{});
    ball(stage, {1, 0, 1.1_fx}, {}, {.gravity_scale = 0});
    stage.step(20);
    stage.world().find<Velocity>(stage.entity("raft"))->linear = {6, 0, 0};
    int strikes = 0;
    for (int tick = 0; tick < 12; ++tick) {
        strikes += static_cast<int>(stage.count<Struck>(1));
        const Fixed gap = stage.position().x - stage.position("rider").x - CharacterTuning{}.radius - 0.05_fx;
        EXPECT_GT(gap, -character_skin - touch_tolerance) << tick;
    }
    EXPECT_EQ(strikes, 1);
}

TEST(MovingThings, CanBeComeToRestOn) {
    for (const Fixed speed : {-2, 1, 4}) {
        Stage stage;
        stage.box({}, {40, 40, 0.04_fx}).with(Velocity{{1, 0, speed}});
        ball(stage, {0, 0, 1}, {}, {.bounce = true});
        EXPECT_EQ(stage.count<Stopped>(300), 1U);
        EXPECT_THAT(stage.position().z, is_near(5 * to_double(speed) + 0.07, 1e-3));
    }
}

TEST_F(Projectiles, DoNotComeToRestOnEachOtherInTheAir) {
    floor();
    ball(*this, {0, 0, 5.2_fx}, {0, 0, -2}, {.bounciness = 0, .bounce = true});
    ball(*this, {0, 0, 5}, {}, {.bounciness = 0, .bounce = true}, "other");
    step(200);
    EXPECT_LT(position().z, 0.2_fx);
}

TEST_F(Projectiles, BounceOffEachOtherAsEqualMasses) {
    const ProjectileTuning elastic{.gravity_scale = 0, .bounciness = 1, .friction = 0, .bounce = true};
    ball(*this, {}, {9, 0, 0}, elastic);
    ball(*this, {2, 0, 0}, {1, 0, 0}, elastic, "other");
    EXPECT_EQ(count<Bounced>(60), 2U);
    EXPECT_THAT(velocity(), is_near({1, 0, 0}, 1e-6));
}

TEST_F(Projectiles, LeaveTheirShooterAndHitThemOnTheWayBackAndStayOnThem) {
    floor();
    hero();
    scene.add_prefab("dart").with(Collider::sphere(0.05_fx)).with(Projectile{});
    const Entity dart = launch(world(), {PrefabId{0}, {position(), {}}, {0, 0, 9}, entity()});
    EXPECT_EQ(count<Struck>(60), 0U);
    EXPECT_EQ(count<Struck>(60), 1U);
    hold({.forward = 1}, 60);
    EXPECT_THAT(world().find<Transform>(dart)->position, is_near(position() + Vec3{0, 0, 0.93_fx}, 1e-4));
    EXPECT_GT(position().x, 5);
}

TEST_F(Projectiles, HomeOnAMovingTargetAndReportOneThatIsGone) {
    scene.add("prey").at({30, 20, 0}).with(Collider::sphere(0.5_fx)).with(Velocity{{0, 0, 5}});
    scene.add("decoy").at({0, -999, 0}).with(Lifetime{Ticks{5}});
    ball(*this, {}, {0, -20, 0}, {.gravity_scale = 0}).with(Projectile{.target = Scene::reference(0)});
    ball(*this, {0, 0, 9}, {20, 0, 0}, {}, "stray").with(Projectile{.target = Scene::reference(1)});
    EXPECT_EQ(count<TargetLost>(20), 1U);
    step(400);
    EXPECT_EQ(world().find<Projectile>(entity())->rests_on, entity("prey"));
}

TEST_F(Projectiles, FollowTheirPredictedPathBitForBit) {
    Random random{1};
    mesh(grid(30, 30, [&](int i, int j) { return Vec3{2 * i - 30, 2 * j - 30, random.between(0, 0.3_fx)}; }));
    scene.add()
        .at({5, 0, 0})
        .with(Collider::sphere(3).as_trigger())
        .with(GravityField{{1, 1, -6}})
        .with(GravityTuning{.keep = true});
    hero({0, 0, 2});
    scene.add_prefab("grenade")
        .with(Collider::box({0.2_fx, 0.1_fx, 0.1_fx}))
        .with(ProjectileTuning{.friction = 0.9_fx, .bounce = true, .face = true});
    step(60);
    const Shot shot{PrefabId{0}, {position(), {}}, {6, 0, 3}, entity()};
    std::vector<Vec3> path(900);
    path.resize(predict_path(world(), shot, path));
    const Entity grenade = launch(world(), shot);
    for (const Vec3& expected : path) {
        step();
        ASSERT_EQ(world().find<Transform>(grenade)->position, expected);
    }
    EXPECT_EQ(world().events<Stopped>().size(), 1U);
}

TEST(Aiming, ALaunchVelocityHasItsSpeedAndPassesThroughThePoint) {
    const Vec3 gravity{0, 0, -10};
    // On the level, the range is v^2 sin(2a) / g.
    EXPECT_THAT(launch_velocity({}, {20, 0, 0}, 20, gravity).value(),
                is_near(to_vec3(20 * std::cos(M_PI / 12), 0, 20 * std::sin(M_PI / 12)), 1e-6));
    EXPECT_THAT(launch_velocity({}, {20, 0, 0}, 20, gravity, Lob::high).value().z,
                is_near(20 * std::cos(M_PI / 12), 1e-6));
    EXPECT_FALSE(launch_velocity({}, {40.1_fx, 0, 0}, 20, gravity));
    EXPECT_THAT(launch_velocity({}, {0, 5, 0}, 20, {}, Lob::high).value(), is_near({0, 20, 0}, 1e-6));
    const Vec3 far = launch_velocity({-90'000, 0, 0}, {90'000, 0, 3000}, 2000, gravity).value();
    const double time = 180'000 / to_double(far.x);
    EXPECT_NEAR(to_double(far.z) * time - 5 * time * time, 3000, 0.01);
    EXPECT_THAT(length(far), is_near(2000, 1e-5));
}

TEST(Aiming, ALeadIsWhereShotAndTargetArriveTogether) {
    EXPECT_THAT(lead({}, 5, {40, 0, 0}, {0, 3, 0}).value(), is_near({40, 30, 0}, 1e-6));
    EXPECT_THAT(lead({}, 5, {40, 0, 0}, {-15, 0, 0}).value(), is_near({10, 0, 0}, 1e-6));
    EXPECT_FALSE(lead({}, 5, {40, 0, 0}, {5, 0, 0}));
    EXPECT_FALSE(lead({}, 5, {40, 0, 0}, {0, 6, 0}));
}

TEST_F(Projectiles, StickOnlyWhereAllThatTheyCarryFitsInTheHierarchy) {
    scene.add("wall").at({1, 0, 0}).with(Collider::box({1, 8, 8})).with(Velocity{});
    ball(*this, {0, -1, 0}, {60, 0, 0}, {}, "light");
    ball(*this, {0, 1, 0}, {60, 0, 0}, {}, "laden");
    for (std::uint32_t i = 0; i < limits::hierarchy; ++i) scene.add().with(Attachment{Scene::reference(2 + i)});
    EXPECT_EQ(count<Stopped>(1), 2U);
    EXPECT_TRUE(is_attached_to(world(), entity("light"), entity("wall")));
    EXPECT_FALSE(is_attached_to(world(), entity("laden"), entity("wall")));
}

}  // namespace
}  // namespace fixstep
