// FIXSTEP_RANDOM_GAMES=N tries more than the few that CI has time for.
#include <gtest/gtest.h>

#include <fixstep/replay/sync_test.hpp>

#include "replay/random_game.hpp"

namespace fixstep {
namespace {

class RandomGames : public testing::TestWithParam<std::uint64_t> {};

TEST_P(RandomGames, PassTheSyncTestOnThreadsAndAgreeWithTheExhaustiveSearch) {
    constexpr int ticks = 120;
    const random_game::CalmScene made{GetParam()};
    const Rules rules = *random_game::game().build(made.scene);
    ThreadPool pool{2};
    const SyncReport report = *sync_test(rules, RandomScene::drive, ticks, 1, {.jobs = &pool});
    const SyncReport exhaustive = *sync_test(rules, RandomScene::drive, ticks, 1, {.search = Search::exhaustive});
    for (const SyncReport* each : {&report, &exhaustive}) {
        const Difference first = each->differences.empty() ? Difference{} : each->differences.front();
        ASSERT_EQ(each->first_bad_tick, std::nullopt)
            << first.entity << " " << first.field << ": " << first.a << ", " << first.b;
    }
    EXPECT_EQ(exhaustive.hash, report.hash);
}

INSTANTIATE_TEST_SUITE_P(Seed, RandomGames, testing::Range<std::uint64_t>(0, seeds_to_try("FIXSTEP_RANDOM_GAMES", 16)));

}  // namespace
}  // namespace fixstep
