// Units that jump, climb, ride and teleport, keep out of hazards, and go as near as they can.
#include <fixstep/sim/health.hpp>
#include <fixstep/sim/ladder.hpp>
#include <fixstep/sim/nav_link.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "sim/drill.hpp"

namespace fixstep {
namespace {

class Passages : public testing::Test, public Drill {
protected:
    /// A deck 4 m high, from x = 3 to 13.
    void deck() {
        square();
        box({8, 0, 2}, {10, 10, 4});
    }
    void go_there_and_back(const Vec3& goal, int ticks) {
        const Vec3 home = position() - Vec3{0, 0, 0.9_fx};
        for (const Vec3& place : {goal, home}) {
            orders().move_to = Target::at(place);
            ASSERT_TRUE(arrive_within(ticks)) << testing::PrintToString(position());
            EXPECT_THAT(position(), is_near(place + Vec3{0, 0, 0.89_fx}, 0.05));
        }
    }
};

TEST(Gaps, AreJumpedAtAnyAngleByThoseWhoCanAndNeverFallenInto) {
    Random random{3};
    int jumped = 0;
    for (int trial = 0; trial < 24; ++trial) {
        Drill drill;
        drill.scene.settings().tick_rate = trial % 3 == 0 ? 30 : 60;
        const Fixed gap = random.between(0.5_fx, 5), drop = trial % 4 == 3 ? 1 : 0;
        const Quat turn = facing(trial % 2 == 0 ? 0 : random.between(0, 360));
        drill.box(rotate(turn, {-4, 0, -0.5_fx}), {8, 8, 1}, turn);
        drill.box(rotate(turn, {4 + gap, 0, -0.5_fx - drop}), {8, 8, 1}, turn);
        const Fixed side = random.between(-3, 3);
        drill.unit(rotate(turn, {-5, side, 0}), Drill::to(rotate(turn, {gap + 5, -side, -drop})))
            .with(CharacterTuning{.jump_cut = 0.5_fx});
        const bool arrives = drill.arrive_within(600);
        EXPECT_GT(drill.position().z, -1) << trial;
        EXPECT_TRUE(arrives || drill.orders().status == OrderStatus::no_path) << trial;
        EXPECT_TRUE(gap < 2.2_fx ? arrives : gap < 4.4_fx || !arrives) << trial << ", a gap of " << to_string(gap);
        jumped += arrives ? 1 : 0;
    }
    EXPECT_GT(jumped, 10);
}

TEST_F(Passages, OneWhoCannotJumpSaysSoAtOnceAndGoesToTheEdge) {
    box({-4, 0, -0.5_fx}, {8, 8, 1});
    box({6, 0, -0.5_fx}, {8, 8, 1});
    unit({-6, -2, 0}, to({8, 2, 0})).with(CharacterTuning{.jump_speed = 1});
    EXPECT_EQ(count<NoPath>(3), 1U);
    EXPECT_EQ(orders().status, OrderStatus::no_path);
    EXPECT_EQ(count<NoPath>(300) + count<Arrived>(300), 0U);
    EXPECT_EQ(orders().status, OrderStatus::no_path);
    EXPECT_THAT(position(), is_near({-0.4_fx, 2, 0.89_fx}, 0.2));
    EXPECT_EQ(path_length({8, 2, 0}), -1);
}

TEST_F(Passages, OneWhoseOrderEndsInMidJumpLandsAndStops) {
    box({-4, 0, -0.5_fx}, {8, 8, 1});
    box({6, 0, -0.5_fx}, {8, 8, 1});
    unit({-3, 0, 0}, to({9, 0, 0}));
    for (int tick = 0; tick < 300 && position().x < 0.5_fx; ++tick) step();
    ASSERT_FALSE(is_walking());
    orders().move_to = {};
    EXPECT_EQ(count<Arrived>(120), 0U);
    EXPECT_TRUE(is_walking());
    EXPECT_THAT(position(), is_near({3, 0, 0.89_fx}, 1.5));
    EXPECT_EQ(orders().status, OrderStatus::idle);
}

TEST_F(Passages, ALadderIsClimbedBothWays) {
    deck();
    scene.add().at({2.95_fx, 2, 2}).with(Collider::box({0.1_fx, 0.6_fx, 4}).as_trigger()).with(Ladder{});
    unit({-3, -4, 0}).with(Health{}).with(HealthTuning{.safe_fall = 3, .fall_damage = 100});
    go_there_and_back({9, -3, 4}, 500);
}

TEST_F(Passages, ALiftIsWaitedForAndRiddenBothWays) {
    deck();
    scene.add()
        .at({1.9_fx, 0, -0.05_fx})
        .with(Collider::box({2, 2, 0.2_fx}))
        .with(Trajectory{Target::at({1.9_fx, 0, 3.9_fx}), 2})
        .with(TrajectoryTuning{.kind = TrajectoryKind::shuttle, .wait{60}})
        .with(NavLink{.kind = LinkKind::lift, .from = Target::at({0, 0, 0}), .to = Target::at({4, 0, 4})});
    unit({-6, -4, 0}).with(Health{}).with(HealthTuning{.safe_fall = 4, .fall_damage = 100});
    go_there_and_back({9, -3, 4}, 900);
}

TEST_F(Passages, ADoorIsOpenedWithTheUseButtonUnlessItsLinkIsDisabled) {
    square();
    wall_with_door(2);
    scene.add("door")
        .at({0, 0, 1.5_fx})
        .with(Collider::box({0.2_fx, 2, 3}))
        .with(Obstacle{})
        .with(NavLink{.kind = LinkKind::door});
    unit({-6, 3, 0}, to({6, 3, 0}));
    builder.system(Phase::movers, "open", [](World& world) {
        for (auto [each, controls, at] : world.each<Controls, Transform>()) {
            if (controls.use && abs(at.position.x) < 1) world.enable<Collider>(world.rules().entity("door"), false);
        }
    });
    world().enable<NavLink>(entity("door"), false);
    EXPECT_FALSE(arrive_within(200));
    EXPECT_EQ(orders().status, OrderStatus::no_path);
    world().enable<NavLink>(entity("door"), true);
    EXPECT_TRUE(arrive_within(400));
}

TEST_F(Passages, ADoorThatNeverOpensIsGoneRound) {
    square();
    for (const Fixed y : {-10.5_fx, 5.5_fx}) box({0, y, 2}, {0.4_fx, y < 0 ? 19 : 9, 4});
    scene.add()
        .at({0, 0, 1.5_fx})
        .with(Collider::box({0.2_fx, 2, 3}))
        .with(Obstacle{})
        .with(NavLink{.kind = LinkKind::door});
    unit({-3, 0, 0}, to({3, 0, 0}));
    EXPECT_TRUE(arrive_within(900));
}

TEST_F(Passages, ATeleporterIsTakenWhenItIsQuickerAndOtherwiseWalkedRound) {
    square(100);
    box({0, 0, 2}, {0.4_fx, 80, 4});
    scene.add()
        .at({-20, 0, 1})
        .with(Collider::cylinder(0.6_fx, 2).as_trigger())
        .with(NavLink{.kind = LinkKind::teleport, .to = Target::at({9, 0, 0})});
    unit({-14, 0, 0}, to({-26, 0, 0}));
    builder.system(Phase::triggers, "teleport", [](World& world) {
        for (const Entered& entered : world.events<Entered>()) world.set(entered.entity, Transform{{9, 0, 0.9_fx}});
    });
    EXPECT_TRUE(arrive_within(200));
    orders().move_to = Target::at({5, 3, 0});
    EXPECT_TRUE(arrive_within(240));
}

TEST_F(Passages, AGivenJumpLeadsUpALedge) {
    square();
    box({8, 0, 0.35_fx}, {10, 10, 0.7_fx});
    scene.add().at({1.5_fx, 0, 0}).with(NavLink{.kind = LinkKind::jump, .to = Target::at({3.8_fx, 0, 0.7_fx})});
    unit({-3, 2, 0});
    go_there_and_back({8, 2, 0.7_fx}, 300);
}

TEST(Hazards, AreWalkedRoundAndCrossedOnlyIfThatIsTheOnlyWayAndDoesNotKill) {
    struct Case {
        Fixed width;
        std::int32_t damage;
        bool arrives;
        bool is_hurt;
    };
    for (const auto& [width, damage, arrives, is_hurt] :
         {Case{10, 5, true, false}, Case{50, 5, true, true}, Case{50, 100, false, false}}) {
        Drill drill;
        drill.square();
        drill.scene.add().with(Collider::box({4, width, 0.2_fx}).as_trigger()).with(Hazard{.damage = damage});
        drill.unit({-8, 0, 0}, Drill::to({8, 0, 0})).with(Health{});
        EXPECT_EQ(drill.arrive_within(400), arrives);
        EXPECT_EQ(drill.world().find<Health>(drill.entity())->current < 100, is_hurt);
        EXPECT_GT(drill.position().x, -3);
    }
}

TEST_F(Passages, AUnitThatHasGrownStillFindsItsWay) {
    square();
    wall_with_door(3, 6);
    unit({-6, 0, 0}, to({6, 0, 0}));
    ASSERT_TRUE(world().change<CharacterTuning>(entity(), [](auto& body) { body.radius = 0.4_fx; }));
    EXPECT_TRUE(arrive_within(400));
}

TEST_F(Passages, ALinkIntoTheVoidIsRefused) {
    square();
    unit({});
    scene.add().with(NavLink{.to = Target::at({90, 0, 0})});
    EXPECT_THAT(builder.build(scene).error().text(), testing::HasSubstr("not on any static ground"));
}

TEST(Gaps, AreJumpedInTurnByACrowdFromBothSides) {
    for (const auto& [gap, count, oncoming] : {std::tuple{2, 4, 0}, {2, 12, 0}, {3, 9, 0}, {2, 4, 4}, {3, 1, 1}}) {
        Drill drill;
        drill.box({0, 0, -0.5_fx}, {8, 6, 1});
        drill.box({8 + gap, 0, -0.5_fx}, {8, 6, 1});
        for (int i = 0; i < count + oncoming; ++i) {
            const int place = i < count ? i : i - count;
            drill.unit({i < count ? -place / 3 : 8 + gap + place / 3, place % 3 - 1, 0},
                       Drill::to({i < count ? 10 + gap : -2, 0, 0}), "unit" + std::to_string(i));
        }
        EXPECT_TRUE(drill.arrive_within(3000, count + oncoming)) << gap << " m, " << count << " and " << oncoming;
        for (auto [unit, orders, at] : drill.world().each<Orders, Transform>()) EXPECT_GT(at.position.z, 0.8_fx);
    }
}

TEST_F(Passages, OneWhoIsSlowedOnTheWayDoesNotTryTheJump) {
    for (const int tick : {10, 55}) {
        Drill drill;
        drill.box({0, 0, -0.5_fx}, {8, 6, 1});
        drill.box({11, 0, -0.5_fx}, {8, 6, 1});
        drill.unit({-3, 0, 0}, to({11, 0, 0}));
        drill.step(tick);
        ASSERT_TRUE(drill.world().change<CharacterTuning>(drill.entity(), [](auto& legs) { legs.walk_speed = 2; }));
        EXPECT_EQ(drill.count<NoPath>(600), 1U);
        EXPECT_THAT(drill.position().z, is_near(standing, 0.01));
    }
}

TEST_F(Passages, ASteppingStoneIsFoundFromLongShores) {
    box({0, 0, -0.5_fx}, {4, 4, 1});
    box({5, 0, -0.5_fx}, {2, 2, 1});
    box({10, 0, -0.5_fx}, {4, 4, 1});
    unit({});
    go_there_and_back({10, 0, 0}, 500);
}

TEST_F(Passages, ALadderLeadsThroughAOneWayPlatformBothWays) {
    square();
    Collider platform = Collider::box({6, 4, 0.2_fx});
    platform.one_way = true;
    scene.add().at({3, 0, 3.9_fx}).with(platform);
    scene.add().at({1.9_fx, 0, 2}).with(Collider::box({0.2_fx, 1, 4}).as_trigger()).with(Ladder{});
    unit({-3, 0, 0}).with(Health{}).with(HealthTuning{.safe_fall = 3, .fall_damage = 100});
    go_there_and_back({4, 0, 4}, 300);
}

TEST_F(Passages, TwoWhoMeetAtALadderTakeTurns) {
    for (const Fixed start : {0, -3, -6}) {
        Drill drill;
        drill.square();
        drill.box({5, 0, 2}, {6, 4, 4});
        drill.scene.add().at({1.9_fx, 0, 2}).with(Collider::box({0.2_fx, 1, 4}).as_trigger()).with(Ladder{});
        const HealthTuning frail{.safe_fall = 3, .fall_damage = 100};
        drill.unit({4, 0, 4}, to({-3, 2, 0})).with(Health{}).with(frail);
        drill.unit({start, 0, 0}, to({6, 0, 4}), "other").with(Health{}).with(frail);
        EXPECT_TRUE(drill.arrive_within(600, 2)) << to_string(start);
    }
}

TEST_F(Passages, ADoorThatNeverOpensIsReportedOnce) {
    square();
    wall_with_door(2);
    scene.add().at({0, 0, 1.5_fx}).with(Collider::box({0.2_fx, 2, 3})).with(Obstacle{}).with(NavLink{LinkKind::door});
    unit({-4, 0, 0}, to({5, 3, 0}));
    EXPECT_EQ(count<NoPath>(4000), 1U);
    EXPECT_EQ(orders().status, OrderStatus::no_path);
}

}  // namespace
}  // namespace fixstep
