#include <fixstep/sim/route.hpp>

#include <fixstep/sim/health.hpp>

#include "sim/drill.hpp"

namespace fixstep {
namespace {

TEST(Orders, AUnitArrivesOnceThoughItIsToldInEveryTick) {
    Drill drill;
    drill.square();
    drill.wall_with_door(2, 6);
    drill.unit({-8, 0, 0});
    std::size_t arrivals = 0;
    Fixed nearest_wall = 1;
    for (int tick = 0; tick < 300; ++tick) {
        drill.orders() = Drill::to({8, 0, 0});
        arrivals += drill.count<Arrived>(1);
        for (const char* wall : {"entity#1", "entity#2"})
            nearest_wall =
                min(nearest_wall, nearest_point(drill.world(), drill.entity(wall), drill.position())->distance);
    }
    EXPECT_EQ(arrivals, 1U);
    EXPECT_EQ(drill.orders().status, OrderStatus::arrived);
    EXPECT_LT(drill.distance_to({8, 0, 0}), 0.03_fx);
    EXPECT_GT(nearest_wall, 0.36_fx);
    EXPECT_EQ(drill.velocity(), Vec3{});
}

TEST(Orders, ChasesAnEntityAndReportsItsLoss) {
    Drill drill;
    drill.square();
    drill.unit({0, 5, 0}, Drill::to({15, 5, 0}), "quarry").with(CharacterTuning{.walk_speed = 3});
    drill.unit({-10, 0, 0}, {.move_to = Target::on(Scene::reference(1)), .within = 2});
    drill.step(480);
    EXPECT_EQ(drill.orders().status, OrderStatus::arrived);
    EXPECT_LT(drill.distance_to(drill.position("quarry")), 2.6_fx);
    drill.world().despawn(drill.entity("quarry"));
    EXPECT_EQ(drill.count<TargetLost>(10), 1U);
    EXPECT_EQ(drill.orders().status, OrderStatus::idle);
}

TEST(Orders, StrafesWhileItTurnsAndFiresOnlyOnTarget) {
    for (const Aim aim : {Aim::rate, Aim::absolute}) {
        Drill drill;
        drill.square();
        const Vec3 mark{-10, 10, 6};
        drill.unit({}, {Target::at({10, 0, 0}), Target::at(mark), 0, 90, true}).with(CharacterTuning{.aim = aim});
        int first_shot = 0;
        for (int tick = 1; tick <= 180; ++tick) {
            drill.step();
            const Transform eye = *view(drill.world(), drill.entity());
            EXPECT_LT(abs(drill.position().y), 0.01_fx);
            if (!drill.world().find<Controls>(drill.entity())->fire) continue;
            EXPECT_GT(normalise(eye.to_local(mark)).x, 0.999_fx);
            if (first_shot == 0) first_shot = tick;
        }
        EXPECT_NEAR(first_shot, 100, 3);  // 151 degrees at 90 a second.
        EXPECT_EQ(drill.orders().status, OrderStatus::arrived);
    }
}

TEST(Orders, HoldFireOnceTheTargetIsDead) {
    Drill drill;
    drill.square();
    drill.unit({}, {.fire = true});
    drill.scene.add("foe").at({5, 0, 0.9_fx}).with(Character{}).with(Health{});
    drill.orders().aim_at = Target::on(drill.entity("foe"));
    drill.hold({}, 10);
    EXPECT_TRUE(drill.world().find<Controls>(drill.entity())->fire);
    hurt(drill.world(), {drill.entity("foe"), {}, 100});
    drill.hold({}, 2);
    EXPECT_FALSE(drill.world().find<Controls>(drill.entity())->fire);
}

TEST(Orders, APlayerHasTheControlsWhileThereIsNothingToDo) {
    Drill drill;
    drill.square();
    drill.hero().with(Drill::to({0, 10, 0}));
    drill.hold(forward, 60);
    EXPECT_LT(abs(drill.position().x), 0.01_fx);
    drill.orders().move_to = {};
    EXPECT_GT(drill.hold({.right = 1}, 60).back().x, 4);
}

TEST(Orders, SurviveATeleportAndTheLossOfEveryComponent) {
    Drill drill;
    drill.square();
    drill.wall_with_door(2, 6);
    drill.unit({-8, 0, 0}, Drill::to({8, 0, 0}));
    for (const int ticks : {30, 300}) {
        drill.step(ticks);
        drill.world().set(drill.entity(), Transform{{-3, -10, 0.9_fx}});
    }
    drill.step(30);
    const CharacterTuning tuning;
    for (TableId table{0}; table.index < drill.world().rules().tables().size(); ++table.index)
        drill.world().remove(table, drill.entity());
    drill.step();
    const auto give = [&](const auto&... parts) { (drill.world().set(drill.entity(), parts), ...); };
    give(tuning, Character{}, Controls{}, Velocity{}, Drill::to({8, 0, 0}));
    EXPECT_EQ(drill.count<Arrived>(400), 1U);
    EXPECT_LT(drill.distance_to({8, 0, 0}), 0.03_fx);
}

TEST(Orders, AnyValuesAreHarmless) {
    Drill drill;
    drill.square();
    drill.unit({});
    drill.unit({1, 0, 0}, {}, "other");
    for (const Fixed wild : {Fixed::lowest(), Fixed::highest(), Fixed{-1}}) {
        drill.orders() = {Target::at({wild, wild, wild}), Target::at({wild, 0, wild}), wild, wild, true};
        drill.world().find<Velocity>(drill.entity("other"))->linear = {wild, wild, 0};
        drill.step(3);
    }
    drill.orders() = Drill::to({-5, 0, 0});
    EXPECT_TRUE(drill.arrive_within(120));
}

TEST(Orders, UnitsPassEachOtherInACorridor) {
    for (const Fixed width : {1.7_fx, 3_fx}) {
        Drill drill;
        drill.square();
        for (const Fixed side : {-1, 1}) {
            drill.box({0, side * (half(width) + 10), 2}, {16, 20, 4});
            for (int i = 0; i < 3; ++i)
                drill.unit({side * (6 + i), 0, 0}, Drill::to({side * -12, 2 * i - 2, 0}), to_string(side * (i + 1)));
        }
        EXPECT_TRUE(drill.arrive_within(420, 6)) << to_string(width);
    }
}

TEST(Orders, GoesRoundOneWhoStandsInTheWay) {
    Drill drill;
    drill.square();
    drill.scene.add().at({0, 0, 0.9_fx}).with(Character{});
    drill.unit({-6, 0, 0}, Drill::to({6, 0, 0}));
    EXPECT_TRUE(drill.arrive_within(170));
}

TEST(Orders, ASquadGetsThroughANarrowDoorAndPacksRoundItsGoal) {
    Drill drill;
    drill.square();
    drill.wall_with_door(1.2_fx);
    const Label squad = drill.scene.label("red");
    for (int i = 0; i < 48; ++i) drill.unit({-3 - i / 8, i % 8 - 4, 0}, {.squad = squad}, std::to_string(i));
    drill.inputs().add_command(0, Order{.squad = squad, .point{12, 0, 0}});
    drill.step();
    drill.inputs().clear_commands();
    EXPECT_EQ(drill.count<Arrived>(1200), 48U);
    for (int i = 0; i < 48; ++i) EXPECT_LT(drill.distance_to({12, 0, 0}, std::to_string(i)), 6);
}

TEST(Orders, ACommandReachesOnlyTheUnitsOfItsPlayer) {
    Drill drill;
    drill.square();
    drill.scene.settings().players = 2;
    const Label squad = drill.scene.label("red");
    drill.unit({}, {.owner = 0, .squad = squad});
    drill.unit({0, 3, 0}, {.owner = 1, .squad = squad}, "foe");
    drill.unit({0, 6, 0}, {}, "stray");
    Order order{.action = OrderAction::fire, .squad = squad, .target = drill.entity("foe")};
    for (const char* name : {"foe", "stray"}) order.units.push_back(drill.entity(name));
    drill.inputs().add_command(0, order);
    drill.step();
    EXPECT_EQ(drill.orders().aim_at.entity, drill.entity("foe"));
    EXPECT_TRUE(drill.orders("stray").fire);
    EXPECT_FALSE(drill.orders("foe").fire);
    drill.inputs().add_command(0, Order{.action = OrderAction::stop, .squad = squad});
    drill.step();
    EXPECT_FALSE(drill.orders().fire || drill.orders().aim_at.given);
}

TEST(Orders, ARouteThatNavigatesVisitsEachPointAndStops) {
    Drill drill;
    drill.square();
    drill.wall_with_door(2, 6);
    RouteTuning route{.navigate = true};
    for (const Vec3& point : {Vec3{5, 0, 0}, {5, -5, 0}, {-5, -5, 0}}) route.points.push_back(point);
    drill.scene.add("hero").at({-5, 0, 0.9_fx}).with(Character{}).with(route);
    std::size_t passed = 0, arrivals = 0;
    for (int tick = 0; tick < 720; ++tick) {
        arrivals += drill.count<Arrived>(1);
        if (passed < 3 && drill.distance_to(route.points[passed]) < 0.4_fx) ++passed;
    }
    EXPECT_EQ(passed, 3U);
    EXPECT_EQ(arrivals, 1U);
    EXPECT_LT(drill.distance_to({-5, -5, 0}), 0.03_fx);
}

TEST(Orders, BelongToCharactersAlone) {
    Drill drill;
    drill.scene.add().with(Orders{});
    EXPECT_NE(drill.builder.build(drill.scene).error().text().find("only a character"), std::string::npos);
}

}  // namespace
}  // namespace fixstep
