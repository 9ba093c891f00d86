// Every order ends in an answer, and in `arrived` wherever there is a way.
#include <cstdlib>

#include "sim/drill.hpp"
#include "sim/yard.hpp"

namespace fixstep {
namespace {

TEST(GettingThere, APathUpTheFrontOfACarIsOneThatTheCharacterCanWalk) {
    int paths = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Random random{seed};
        Drill drill;
        drill.square();
        const Quat turn = facing(random.between(0, 90));
        drill.mesh(parked_car(random)).at({}, turn);
        drill.unit(rotate(turn, {-3, 0, 0}), Drill::to(rotate(turn, {3, 0, 1.3_fx})));
        drill.step();
        if (drill.orders().status == OrderStatus::no_path) continue;
        ++paths;
        EXPECT_TRUE(drill.arrive_within(150)) << seed;
    }
    EXPECT_GE(paths, 5);
}

TEST(GettingThere, FilesThatMeetInANarrowCorridorAllGetThrough) {
    for (const int count : {1, 2, 4}) {
        Drill drill;
        drill.square();
        for (const int side : {-1, 1}) {
            drill.box({0, side * 20.6_fx, 2}, {10, 40, 4});
            for (int i = 0; i < count; ++i)
                drill.unit({side * (7 + i), 0.3_fx * (i - side), 0}, Drill::to({-side * 15, 2 * i - 3, 0}), "");
        }
        EXPECT_EQ(drill.count<NoPath>(20 * 60), 0U);
        EXPECT_EQ(drill.with_status(OrderStatus::arrived), 2 * count);
    }
}

/// Fills the door at the origin with an idle character, or with a crate that is too heavy to push.
void block_door(Drill& drill, bool with_crate) {
    Blueprint& blocker = drill.scene.add("blocker");
    if (with_crate) blocker.at({0, 0, 0.5_fx}).with(Collider::box({1, 1, 1})).with(BodyTuning{.mass = 5000});
    if (!with_crate) blocker.at({0, 0, 0.9_fx}).with(Character{});
}

TEST(GettingThere, AUnitGoesRoundWhatStandsInADoorway) {
    for (const bool with_crate : {false, true}) {
        Drill drill;
        drill.square();
        for (const int side : {-1, 1}) drill.box({0, side * 5.6_fx, 2}, {1, 10, 4});
        block_door(drill, with_crate);
        drill.unit({-5, 0.5_fx, 0}, Drill::to({with_crate ? 5 : 1.3_fx, 0, 0}));
        EXPECT_TRUE(drill.arrive_within(10 * 60)) << with_crate;
    }
}

TEST(GettingThere, WithNoWayRoundItSaysSoOnceAndGoesOnWhenTheWayClears) {
    for (const bool with_crate : {false, true}) {
        Drill drill;
        drill.square();
        drill.wall_with_door(1.2_fx);
        block_door(drill, with_crate);
        drill.unit({-5, 0.5_fx, 0}, Drill::to({5, 0, 0}));
        EXPECT_EQ(drill.count<NoPath>(15 * 60), 1U) << with_crate;
        EXPECT_EQ(drill.count<NoPath>(15 * 60), 0U) << with_crate;
        drill.world().despawn(drill.entity("blocker"));
        EXPECT_TRUE(drill.arrive_within(5 * 60)) << with_crate;
    }
}

Fixed hill_at(int x, int y) { return 20 + to_fixed(6 * std::sin(x / 40.0) * std::cos(y / 55.0)); }

TEST(GettingThere, AUnitCrossesHillsOfAKilometreAndGoesRoundAWallOnThem) {
    for (const bool is_heightfield : {false, true}) {
        Drill drill;
        if (is_heightfield) {
            MeshData hills{.heights{126, 126}};
            for (int i = 0; i < 126 * 126; ++i)
                hills.heights.values.push_back(
                    static_cast<std::uint16_t>(round(hill_at(i % 126 * 8 - 500, 500 - i / 126 * 8) * 1000)));
            drill.scene.add().with(Collider::heightfield(drill.scene.add_mesh(hills), {1000, 1000, 65.535_fx}));
        } else {
            drill.mesh(grid(125, 125, [](int i, int j) {
                return Vec3{8 * i - 500, 8 * j - 500, hill_at(8 * i - 500, 8 * j - 500)};
            }));
        }
        drill.box({0, 0, 20}, {1, 160, 40});
        // The goal is given 1.5 m above the ground, as a character's eye would be.
        drill.unit({-60, 0, hill_at(-60, 0) + 0.2_fx}, Drill::to({60, 0, hill_at(60, 0) + 1.5_fx}));
        EXPECT_NEAR(drill.path_length({450, 0, hill_at(450, 0)}), 100 + std::hypot(450, 80), 6);
        EXPECT_TRUE(drill.arrive_within(36 * 60));  // 200 m at 6 m/s
        EXPECT_LT(drill.distance_to({60, 0, 0}), 0.05_fx);
    }
}

TEST(GettingThere, AUnitGoesRoundTheCliffsOfAKilometreOfMesas) {
    // Mesas of 24 m, with sides of 60 degrees and more, stand every 64 m.
    MeshData land{.heights{129, 129}};
    for (int i = 0; i < 129 * 129; ++i) {
        const auto is_up = [](int place) { return place % 8 >= 3 && place % 8 <= 5; };
        land.heights.values.push_back(is_up(i % 129) && is_up(i / 129) ? 24'000 : 0);
    }
    Drill drill;
    drill.scene.add().with(Collider::heightfield(drill.scene.add_mesh(land), {1024, 1024, 65.535_fx}));
    // It starts at the very foot of one, and has that one between it and its goal.
    drill.unit({15.5_fx, 32, 0.1_fx}, Drill::to({56, 32, 0}));
    EXPECT_EQ(drill.path_length({32, 32, 24}), -1);
    EXPECT_TRUE(drill.arrive_within(16 * 60));
    EXPECT_LT(drill.distance_to({56, 32, 0}), 0.05_fx);
}

TEST(GettingThere, AFloorUnderOpenGroundStaysAFloorOfItsOwn) {
    Drill drill;
    drill.square(200);
    drill.mesh(grid(20, 20, [](int i, int j) { return Vec3{8 * i - 80, 8 * j - 80, hill_at(8 * i, 8 * j)}; }));
    drill.unit({-60, 0, 0});
    EXPECT_NEAR(drill.path_length({60, 0, 0}), 120, 0.01);
    EXPECT_EQ(drill.path_length({60, 0, hill_at(140, 80)}), -1);
}

TEST(GettingThere, ABotTurnsAwayFromAnEnemyThatItCanNeitherReachNorHit) {
    Drill drill;
    drill.square();
    drill.box({60, 0, -0.5_fx}, {2, 2, 1});
    drill.scene.add().at({60, 0, 0.9_fx}).with(Character{}).with(Health{});
    add_bots(drill.scene, std::array{Vec3{15, 0, 0}});
    EXPECT_LT(longest_standstill(drill.world().rules(), 20).seconds, 3);
}

/// FIXSTEP_YARDS=200 plays that many yards for 10 minutes each.
TEST(GettingThere, NoBotStaysStuckInAYardOfClutter) {
    const char* wanted = std::getenv("FIXSTEP_YARDS");  // NOLINT(concurrency-mt-unsafe): there is one thread
    for (std::uint64_t seed = 0; seed < (wanted != nullptr ? std::stoull(wanted) : 2); ++seed) {
        const Standstill longest =
            longest_standstill(*RulesBuilder::standard().build(cluttered_yard(seed)), wanted != nullptr ? 600 : 45);
        EXPECT_LT(longest.seconds, 15) << "yard " << seed << ", until tick " << longest.until;
    }
}

}  // namespace
}  // namespace fixstep
