#include <map>

#include <fixstep/replay/sync_test.hpp>

#include "replay/sample_game.hpp"

namespace fixstep::sample {
namespace {

/// Rules in which the score is set, from tick `from` on, to something that is kept outside the world.
Rules leaking(std::int64_t from, const std::function<std::int32_t(const World&)>& outside) {
    return rules(game().replace_system("score", [=](World& world) {
        if (world.tick() >= from) world.find<Total>(world.rules().entity("board"))->points = outside(world);
    }));
}

TEST(SyncTest, PassesASoundGameWithTheHashOfAPlainRun) {
    World world{rules(), {.seed = 5}};
    Inputs inputs{world.rules()};
    while (world.tick() < 40) {
        drive(world.tick(), inputs);
        world.step(inputs);
    }
    for (const std::int64_t window : {1, 8, 100}) {
        const SyncReport report = *sync_test(world.rules(), drive, 40, window, {.seed = 5});
        EXPECT_EQ(report.first_bad_tick, std::nullopt);
        EXPECT_EQ(report.ticks, 40);
        EXPECT_EQ(report.hash, world.hash());
    }
}

TEST(SyncTest, CatchesACounterThatASystemCaptured) {
    for (const std::int64_t from : {0, 20}) {
        std::int32_t calls = 0;
        const SyncReport report = *sync_test(leaking(from, [&](const World&) { return ++calls; }), drive, 40, 8);
        EXPECT_EQ(report.first_bad_tick, from + 1);
        EXPECT_EQ(report.restored_tick, std::max<std::int64_t>(0, from + 1 - 8));
        EXPECT_THAT(report.differences, testing::ElementsAre(testing::FieldsAre("board", "total.points", "1", "2")));
    }
}

TEST(SyncTest, CatchesACacheThatIsKeptForEachWorld) {
    for (const std::int64_t window : {1, 2, 3, 8}) {
        std::map<const World*, std::int32_t> cache;
        const SyncReport report =
            *sync_test(leaking(5, [&](const World& world) { return ++cache[&world]; }), drive, 40, window);
        EXPECT_THAT(report.first_bad_tick, testing::Optional(testing::AnyOf(6, 7)));
        ASSERT_EQ(report.differences.size(), 1U);
        EXPECT_EQ(report.differences.front().field, "total.points");
    }
}

TEST(SyncTest, CatchesAStartHookThatKeepsState) {
    std::int32_t starts = 0;
    const Rules counting =
        rules(game().on_start<Total>([&](World& world, Entity entity) { world.set(entity, Total{++starts}); }));
    EXPECT_EQ(sync_test(counting, drive, 10, 2)->first_bad_tick, 0);
}

TEST(SyncTest, RefusesAWindowOutsideItsLimits) {
    EXPECT_FALSE(sync_test(rules(), drive, 10, 0));
    EXPECT_FALSE(sync_test(rules(), drive, 10, limits::sync_window + 1));
}

}  // namespace
}  // namespace fixstep::sample
