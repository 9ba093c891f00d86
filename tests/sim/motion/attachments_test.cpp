#include <fixstep/sim/trajectory.hpp>

#include "sim/stage.hpp"

namespace fixstep {
namespace {

class Attachments : public testing::Test, public Stage {};

TEST_F(Attachments, ComposeSocketsRotationsAndScalesFromStateZeroWhateverTheirOrder) {
    Sockets sockets;
    sockets.all.push_back({scene.label("tip"), {}, {1, 0, 0}, facing(90)});
    scene.add("leaf")
        .at({1, 0, 0})
        .with(Attachment{Scene::reference(1), scene.label("tip")})
        .with(Collider::sphere(0.1_fx));
    scene.add("arm").at({0, 0, 1}).with(Attachment{Scene::reference(2)}).with(sockets).with(Scale{{3, 3, 3}});
    scene.add("root").at({10, 0, 0}).with(Scale{{2, 2, 2}}).with(Velocity{{6, 0, 0}}).with(Spin{{0, 0, 90}});
    EXPECT_THAT(position("leaf"), is_near({16, 6, 2}, 1e-7));
    EXPECT_THAT(nearest_point(world(), entity("leaf"), position("leaf")).value().distance, is_near(-0.6, 1e-7));
    step(60);
    EXPECT_THAT(position("leaf"), is_near({10, 6, 2}, 1e-5));
    EXPECT_THAT(socket_transform(world(), entity("arm"), world().rules().label("tip")).value().position,
                is_near({16, 6, 2}, 1e-5));
    EXPECT_THAT(velocity_at(world(), entity("leaf"), position("leaf")),
                is_near(to_vec3(6 - 3 * M_PI, -3 * M_PI, 0), 1e-4));
}

TEST_F(Attachments, AreMadeAndBrokenAtRunTimeKeepingTheWorldPoseOrNot) {
    scene.add("cart").at({5, 0, 0}, facing(30)).with(Velocity{{0, 6, 0}}).with(Scale{{1, 2, 3}});
    scene.add("box").at({1, 2, 3}).with(Velocity{});
    ASSERT_TRUE(attach(world(), entity("box"), entity("cart")));
    step(10);
    EXPECT_THAT(position("box"), is_near({1, 3, 3}, 1e-6));
    ASSERT_TRUE(detach(world(), entity("box")));
    step(10);
    EXPECT_THAT(position("box"), is_near({1, 4, 3}, 1e-5));
    ASSERT_TRUE(attach(world(), entity("box"), entity("cart"), {.local = Transform{{0, 0, 1}, {}}}));
    EXPECT_THAT(position("box"), is_near({5, 2, 3}, 1e-6));
    ASSERT_TRUE(detach(world(), entity("box"), Keep::local));
    EXPECT_EQ(position("box"), (Vec3{0, 0, 1}));
    EXPECT_FALSE(detach(world(), entity("box")));
}

TEST_F(Attachments, CyclesAndTooDeepAHierarchyAreRefused) {
    for (int i = 0; i < 34; ++i) scene.add().with(Velocity{});
    const auto link = [&](std::uint32_t child, std::uint32_t parent) {
        return attach(world(), {child, 1}, {parent, 1});
    };
    for (std::uint32_t i = 1; i <= 32; ++i) ASSERT_TRUE(link(i, i - 1));
    EXPECT_FALSE(link(0, 0) || link(0, 5) || link(33, 32) || link(0, 33));
    EXPECT_TRUE(link(33, 31));

    scene.entities[0].with(Attachment{Scene::reference(1)});
    scene.entities[1].with(Attachment{Scene::reference(0)});
    EXPECT_THAT(builder.build(scene).error().text(), testing::HasSubstr("cycle"));
}

TEST_F(Attachments, ChildrenDespawnWithTheirParentInTheSameTickUnlessTheyOutliveIt) {
    scene.add("parent").with(Lifetime{Ticks{1}});
    scene.add("child").with(Attachment{Scene::reference(0)});
    scene.add("grandchild").with(Attachment{Scene::reference(1)});
    scene.add("heir").with(Attachment{.entity = Scene::reference(1), .outlives = true});
    EXPECT_EQ(count<Despawned>(1), 3U);
    EXPECT_TRUE(world().exists(entity("heir")));
}

TEST_F(Attachments, ACharacterIsNotBlockedByWhatItCarries) {
    floor();
    hero();
    box({0.5_fx, 0, 0}, {1, 1, 1}).with(Attachment{Scene::reference(1)});
    EXPECT_GT(hold({.forward = 1}, 60).back().x, 5);
}

class Platforms : public Attachments {
protected:
    Blueprint& lift(const Vec3& to, Fixed speed) {
        return scene.add("lift")
            .at({0, 0, -0.25_fx})
            .with(Collider::box({6, 6, 0.5_fx}))
            .with(Trajectory{Target::at(to), speed})
            .with(TrajectoryTuning{.kind = TrajectoryKind::shuttle});
    }
};

TEST_F(Platforms, CarryARiderForAHundredCyclesWithoutSinkingHoppingOrDrifting) {
    lift({3, 0, 3.75_fx}, 5);
    hero({1, 1, 0.89_fx});
    for (int tick = 0; tick < 100 * 120; ++tick) {
        hold({}, 1);
        ASSERT_THAT(position() - position("lift"), is_near({1, 1, 1.14_fx}, 1e-6)) << "tick " << tick;
    }
    EXPECT_EQ(ticks_in_air + landings, 0);
}

TEST_F(Platforms, ThatTurnCarryARiderRoundAndTurnIt) {
    box({0, 0, -0.5_fx}, {9, 9, 1}).with(Spin{{0, 0, 45}});
    hero({3, 0, 0.89_fx});
    EXPECT_THAT(hold({}, 120).back(), is_near({0, 3, 0.89_fx}, 1e-5));
    EXPECT_THAT(rotate(world().find<Transform>(entity())->rotation, {1, 0, 0}), is_near({0, 1, 0}, 1e-5));
    EXPECT_THAT(length(velocity()), is_near(3 * M_PI / 4, 1e-3));
}

TEST_F(Platforms, HandOnTheirVelocityAtAJumpSoThatARiderComesDownWhereItWas) {
    lift({400, 0, 299.75_fx}, 10);
    hero({0, 0, 0.89_fx});
    hold({}, 30);
    hold({.jump = true}, 1);
    EXPECT_THAT(velocity(), is_near(to_vec3(8, 0, 6 + 4.2 - 9.8 / 60), 1e-4));
    hold({}, 90);
    EXPECT_THAT(position() - position("lift"), is_near({0, 0, 1.14_fx}, 0.15));
    EXPECT_THAT(velocity(), is_near({8, 0, 6}, 1e-4));
    EXPECT_EQ(landings, 1);
}

TEST_F(Platforms, PushACharacterAtAnySpeedAndStopRatherThanCrushIt) {
    floor();
    box({40.5_fx, 0, 2}, {1, 9, 4});
    scene.add("ram")
        .at({-5, 0, 1.1_fx})
        .with(Collider::box({0.02_fx, 4, 2}))
        .with(Trajectory{Target::at({99, 0, 1.1_fx}), 200})
        .with(TrajectoryTuning{.push = Switch::on});
    hero();
    EXPECT_EQ(count<Blocked>(60), 1U);
    EXPECT_THAT(position(), is_near(to_vec3(40 - clearance, 0, standing), 1e-3));
    EXPECT_THAT(position("ram").x, is_near(40 - 2 * clearance, 0.011));
}

TEST_F(Platforms, PushFromAboveAndOverAKerbWithoutBeingBlocked) {
    floor();
    box({53, 0, 0.05_fx}, {100, 9, 0.1_fx});
    scene.add()
        .at({-3, 0, 1.9_fx})
        .with(Collider::sphere(0.7_fx))
        .with(Trajectory{Target::at({9, 0, 1.9_fx}), 3})
        .with(TrajectoryTuning{.push = Switch::on});
    hero();
    EXPECT_EQ(count<Blocked>(240), 0U);
    EXPECT_GT(position().x, 9);
}

TEST_F(Platforms, CarryAStackOfRidersAndLeaveThemTheirVelocityWhenTheyVanish) {
    lift({400, 0, 299.75_fx}, 5).with(Lifetime{Ticks{60}});
    hero({0, 0, 0.89_fx});
    scene.add("top").at({0, 0, 2.66_fx}).with(Character{});
    EXPECT_EQ(count<Blocked>(63), 0U);
    EXPECT_THAT(position("top") - position(), is_near({0, 0, 1.77_fx}, 0.1));
    EXPECT_THAT(velocity().x, is_near(4, 1e-4));
}

TEST_F(Platforms, ThatDoNotPushAreBlockedByACharacterButNotByTheirRider) {
    lift({0, 0, 99}, 3).with(TrajectoryTuning{.face = Switch::off});
    hero({0, 0, 0.89_fx});
    scene.add("flier").at({2, 0, 9}).with(Character{.mode = MovementMode::flying});
    EXPECT_EQ(count<Blocked>(300), 1U);
    EXPECT_THAT(position("lift").z, is_near(9 - 0.88 - 0.25, 0.1));
    EXPECT_THAT(position().z - position("lift").z, is_near(1.14, 1e-4));
}

TEST_F(Platforms, DoNotCarryARiderWhoPicksThemUp) {
    lift({0, 0, 0}, 3);
    hero({0, 0, 0.89_fx});
    step(5);
    world().remove<Trajectory>(entity("lift"));
    const Vec3 start = position();
    ASSERT_TRUE(attach(world(), entity("lift"), entity(), {.local = Transform{{1, 0, 0}, {}}}));
    step(5);
    EXPECT_EQ(position().x, start.x);
    EXPECT_LT(position().z, start.z);
}

TEST_F(Platforms, StopBeforeTheyCrushARiderOnTheCeiling) {
    lift({0, 0, 9}, 3);
    box({0, 0, 5.5_fx}, {1, 1, 1});
    hero({0, 0, 0.89_fx});
    EXPECT_EQ(count<Blocked>(200), 1U);
    EXPECT_THAT(position().z, is_near(5 - standing, 1e-3));
    EXPECT_THAT(position().z - position("lift").z, is_near(1.14, 0.011));
}

}  // namespace
}  // namespace fixstep
