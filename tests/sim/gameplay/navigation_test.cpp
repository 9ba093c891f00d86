#include <cmath>

#include "sim/drill.hpp"

namespace fixstep {
namespace {

TEST(Navigation, APathOverOpenGroundIsOneStraightLine) {
    Drill drill;
    drill.floor();
    drill.unit({-150, -100, 0});
    std::array<Vec3, 2> corners;
    const FoundPath path = find_path(drill.world(), drill.entity(), {150, 60, 0}, corners).value();
    EXPECT_EQ(path.corners, 1U);
    EXPECT_LT(abs(path.length - 340), 0.01_fx);
    EXPECT_LT(length(corners[0] - Vec3{150, 60, 0}), 0.01_fx);
}

TEST(Navigation, APathRoundAPillarIsTwoTangentsAndAnArc) {
    for (const Collider& pillar : {Collider::cylinder(3, 8), Collider::capsule(3, 16)}) {
        Drill drill;
        drill.square();
        drill.scene.add().with(pillar);
        drill.unit({-10, 0, 0});
        const double radius = 3 + clearance;
        const double shortest = 2 * std::sqrt(100 - radius * radius) + 2 * radius * std::asin(radius / 10);
        EXPECT_GT(drill.path_length({10, 0, 0}), shortest);
        EXPECT_LT(drill.path_length({10, 0, 0}), 1.03 * shortest);
    }
}

TEST(Navigation, APathBendsAtTheNearSideOfADoor) {
    Random random{5};
    for (int i = 0; i < 6; ++i) {
        const std::int64_t door = random.integer(5, 15), x = random.integer(4, 18);
        Drill drill;
        drill.square();
        drill.wall_with_door(2, door);
        drill.unit({-x, 0, 0});
        // To each face of the wall, a tangent and an arc round the jamb.
        const double along = static_cast<double>(x) - 0.2, aside = static_cast<double>(door - 1);
        const double to_jamb = std::hypot(along, aside), turn = std::asin(clearance / to_jamb);
        const double shortest = 2 * (to_jamb * std::cos(turn) + clearance * (std::atan2(aside, along) + turn)) + 0.4;
        EXPECT_GT(drill.path_length({x, 0, 0}), shortest);
        EXPECT_LT(drill.path_length({x, 0, 0}), 1.06 * shortest) << door << " " << x;
    }
}

TEST(Navigation, EverySolidShapeIsInTheWayAndATriggerIsNot) {
    const auto detour = [](const Collider& collider) {
        Drill drill;
        drill.square();
        Blueprint& thing = drill.scene.add().at({0, 0, 1}, facing(20)).with(collider);
        HullPoints hull;
        ColliderParts compound;
        for (const Vec3& point : {Vec3{0, -3, -1}, {-1, 3, -1}, {1, 3, -1}, {0, -3, 3}, {0, 3, 3}})
            hull.points.push_back(point);
        for (const Fixed y : {-1, 1})
            compound.parts.push_back({.shape = ShapeKind::box, .size{1, 3, 2}, .position{0, y, 0}});
        if (collider.shape == ShapeKind::hull) thing.with(hull);
        if (collider.shape == ShapeKind::compound) thing.with(compound);
        drill.unit({-6, 0, 0}, Drill::to({6, 0, 0}));
        const double length = drill.path_length({6, 0, 0});
        EXPECT_TRUE(drill.arrive_within(240));
        return length - 12;
    };
    for (const Collider& solid :
         {Collider::sphere(2), Collider::box({1, 5, 2}), Collider::hull(), Collider::compound()})
        EXPECT_GT(detour(solid), 0.7);
    Collider curtain = Collider::box({1, 5, 2});
    EXPECT_NEAR(detour(curtain.as_trigger()), 0, 0.01);
    curtain.responses = Responses{}.with(channels::character, Response::ignore);
    EXPECT_NEAR(detour(curtain), 0, 0.01);
}

TEST(Navigation, ADoorMustBeWiderThanTheCharacter) {
    Drill drill;
    drill.square();
    drill.wall_with_door(0.95_fx, 3);
    drill.unit({-5, 0, 0}, Drill::to({5, 0, 0}));
    drill.unit({-5, -9, 0}, Drill::to({5, -9, 0}), "giant").with(CharacterTuning{.radius = 0.48_fx});
    EXPECT_EQ(drill.count<NoPath>(240), 1U);
    EXPECT_EQ(drill.orders().status, OrderStatus::arrived);
    EXPECT_EQ(drill.orders("giant").status, OrderStatus::no_path);
}

TEST(Navigation, ADoorOfTheDocumentedWidthIsFoundAtAnyAngle) {
    Random random{2};
    for (int i = 0; i < 24; ++i) {
        const Quat turn = facing(i % 2 == 0 ? 90 * (i / 2) : random.between(0, 360));
        const Fixed width = i % 2 == 0 ? 1.05_fx : 1.2_fx, offset = random.fraction();
        Drill drill;
        drill.square(12);
        for (const Fixed side : {-1, 1})
            drill.box(rotate(turn, {0, offset + side * (5 + half(width)), 2}), {1, 10, 4}, turn);
        drill.unit(rotate(turn, {-3, 2, 0}), Drill::to(rotate(turn, {3, 2, 0})));
        EXPECT_TRUE(drill.arrive_within(200)) << i;
    }
}

TEST(Navigation, StepsAndSlopesCountUpToTheCharactersOwnLimits) {
    const auto climbs = [](Fixed run, Fixed rise) {
        Drill drill;
        drill.mesh(extruded({{-6, 0}, {0, 0}, {run, rise}, {run + 6, rise}}));
        drill.unit({-3, 0, 0}, Drill::to({run + 3, 2, rise}));
        const bool has_path = drill.path_length({run + 3, 2, rise}) > 0;
        EXPECT_EQ(drill.arrive_within(180), has_path);
        return has_path;
    };
    EXPECT_TRUE(climbs(0, 0.45_fx));
    EXPECT_FALSE(climbs(0, 0.47_fx));
    EXPECT_TRUE(climbs(0.2_fx, 0.4_fx));
    EXPECT_TRUE(climbs(4, 4));
    EXPECT_FALSE(climbs(4, 4.3_fx));
}

TEST(Navigation, TakesTheStairsToTheFloorOverhead) {
    Drill drill;
    drill.square();
    drill.box({-5, 0, 3.9_fx}, {10, 10, 0.2_fx});
    for (int i = 0; i < 16; ++i) drill.box({0.15_fx + 0.3_fx * i, 3, 2 - 0.25_fx * i}, {0.3_fx, 2, 4});
    drill.unit({-5, 0, 0}, Drill::to({-5, 0, 4}));
    EXPECT_GT(drill.path_length({-5, 0, 4}), 19);
    EXPECT_TRUE(drill.arrive_within(400));
    EXPECT_LT(length(drill.position() - Vec3{-5, 0, 4.89_fx}), 0.05_fx);
}

TEST(Navigation, WalksOffALedgeOnlyIfItIsLowEnough) {
    for (const Fixed height : {1_fx, 2.9_fx, 3.2_fx}) {
        Drill drill;
        drill.square();
        drill.box({0, 0, half(height)}, {6, 6, height}, facing(25));
        drill.unit({0, 0, height}, Drill::to({10, 0, 0}));
        EXPECT_EQ(drill.arrive_within(240), height < 3);
        EXPECT_EQ(drill.path_length({0, 0, height}) < 0, height < 3);
    }
}

TEST(Navigation, UpIsAgainstTheWorldsGravity) {
    Drill drill;
    drill.scene.settings().gravity = {0, -9.8_fx, 0};
    drill.box({0, -0.5_fx, 0}, {30, 1, 30});
    drill.box({0, 1, 0}, {1, 2, 8});
    drill.unit({}, Drill::to({5, 0, 0})).at({-5, 0.9_fx, 0}, Quat::about({1, 0, 0}, -90));
    EXPECT_TRUE(drill.arrive_within(240));
    EXPECT_LT(length(drill.position() - Vec3{5, 0.89_fx, 0}), 0.05_fx);
}

TEST(Navigation, PlansAgainWhenAnObstacleComesAndWhenItGoes) {
    Drill drill;
    drill.square();
    drill.wall_with_door(2);
    drill.scene.add("crate").at({10, 10, 1}).with(Collider::box({1, 3, 2})).with(Obstacle{});
    drill.unit({-15, 0, 0}, Drill::to({8, 0, 0}));
    drill.step(10);
    drill.world().set(drill.entity("crate"), Transform{{0, 0, 1}});
    EXPECT_EQ(drill.count<NoPath>(240), 1U);
    EXPECT_THAT(drill.position().x, is_near(-0.2 - 0.34, 0.12));  // Against the wall, as near as it can get.

    drill.world().set(drill.entity("crate"), Transform{{4, 0, 1}, facing(30)});
    Fixed widest = 0;
    for (int tick = 0; tick < 300; ++tick) {
        drill.step();
        widest = max(widest, abs(drill.position().y));
    }
    EXPECT_EQ(drill.orders().status, OrderStatus::arrived);
    EXPECT_GT(widest, 1.7_fx);
}

TEST(Navigation, TheBudgetIsSharedInTurnEvenWithAUnitThatNeverStopsAsking) {
    const auto ticks_to_plan = [](std::uint32_t budget) {
        Drill drill;
        drill.square().with(NavigationSettings{.budget = budget});
        drill.wall_with_door(2, 12);
        drill.unit({-15, -15, 0});
        for (int i = 0; i < 10; ++i) drill.unit({-10, i - 10, 0}, Drill::to({10, 0, 0}), std::to_string(i));
        do {
            drill.orders().move_to = Target::at({10, drill.world().tick() % 2 * 5, 0});
            drill.step();
        } while (drill.with_status(OrderStatus::moving) < 10 && drill.world().tick() < 1000);
        return static_cast<double>(drill.world().tick());
    };
    EXPECT_EQ(ticks_to_plan(4000), 1);
    const double slow = ticks_to_plan(10);
    EXPECT_GT(slow, 10);
    EXPECT_NEAR(ticks_to_plan(5), 2 * slow, 0.2 * slow);
}

TEST(Navigation, AFreshWorldGoesOnIdenticallyFromEveryTickWhateverIsAsked) {
    Drill drill;
    drill.skirmish();
    Snapshot snapshot;
    for (int tick = 0; tick < 600; ++tick) {
        drill.world().save(snapshot);
        World fresh{drill.world().rules()};
        ASSERT_TRUE(fresh.restore(snapshot));
        drill.path_length({tick % 20 - 10, 5, 0}, "unit0");
        fresh.step(drill.inputs());
        drill.step();
        ASSERT_EQ(fresh.hash(), drill.world().hash()) << tick;
    }
    EXPECT_TRUE(drill.arrive_within(900, 16));
}

TEST(Navigation, RandomDestinationsAreUniformOverWhatCanBeReachedAndLeft) {
    Drill drill;
    drill.square(60);
    drill.box({0, 0, 1}, {20, 10, 2});
    drill.unit({8, 0, 2});
    Random random{3};
    int in_last_quarter = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec3 point = random_destination(drill.world(), drill.entity(), random).value();
        ASSERT_LT(abs(point.z - 2), 0.001_fx);
        in_last_quarter += point.x > 4.8_fx ? 1 : 0;
    }
    EXPECT_NEAR(in_last_quarter, 500, 60);
    EXPECT_FALSE(random_destination(drill.world(), Entity{}, random));
}

TEST(Navigation, AHugeLevelIsRefusedOnlyIfSomethingNavigates) {
    Drill drill;
    drill.box({}, {10'000, 10'000, 1}, Quat::about({0, 1, 0}, 5));
    drill.hero();
    EXPECT_TRUE(drill.builder.build(drill.scene));
    drill.unit({}, {}, "scout");
    const Result<Rules> rules = drill.builder.build(drill.scene);
    ASSERT_FALSE(rules);
    EXPECT_NE(rules.error().text().find("orders: the level is too large"), std::string::npos);
}

}  // namespace
}  // namespace fixstep
