#include "net/trials.hpp"
#include "support/seeds.hpp"

namespace fixstep::tag {
namespace {

TEST(Netsim, LockstepNeverStallsWithADelayOneTickAboveTheLongestPath) {
    // Between two guests there are two links.
    for (const auto& [players, latency, delay] :
         {std::tuple{2U, 0ms, 1U}, {2U, 50ms, 4U}, {3U, 25ms, 4U}, {4U, 100ms, 13U}}) {
        const TrialOutcome outcome =
            play(players, {.settings{.delay = delay, .window = 0, .ticks = 200}, .conditions{latency}});
        EXPECT_EQ(total(outcome, &SessionStats::stalls) + total(outcome, &SessionStats::rollbacks), 0U) << delay;
        EXPECT_EQ(outcome.hash, offline_hash(rules(players), 200, restless));
    }
    EXPECT_GT(
        total(play(2, {.settings{.delay = 2, .window = 0, .ticks = 60}, .conditions{50ms}}), &SessionStats::stalls),
        0U);
}

TEST(Netsim, CorrectionsThatArriveWithTheWindowFullAreHandled) {
    for (const std::uint32_t window : {1U, limits::rollback_window}) {
        const TrialOutcome outcome =
            play(2, {.settings{.delay = 0, .window = window, .ticks = 130}, .conditions{window * 20ms}});
        EXPECT_GT(outcome.peers[0].stats.stalls, 0U);
        EXPECT_GE(outcome.peers[0].stats.resimulated_ticks, window);
        EXPECT_EQ(outcome.hash, offline_hash(rules(2), 130, restless));
    }
}

TEST(Netsim, LossCostsNoRoundTrip) {
    // A round trip is twelve ticks, and the delay has four to spare.
    const Trial trial{.settings{.delay = 10, .window = 0, .ticks = 600},
                      .conditions{.latency = 100ms, .loss = 0.05_fx}};
    EXPECT_EQ(total(play(2, trial), &SessionStats::stalls), 0U);
}

TEST(Netsim, LargeCommandsArriveOnceAndInOrderOverABadNetwork) {
    const Trial trial{.settings{.ticks = 150}, .conditions{60ms, 30ms, 0.3_fx, 0.2_fx, 0.2_fx}};
    const TrialOutcome outcome = play(3, trial, chatty);
    EXPECT_EQ(outcome.hash, offline_hash(rules(3), 150, chatty));
    EXPECT_GT(total(outcome, &SessionStats::repeated), 0U);
}

TEST(Netsim, PeersKeepStepWithASlowClock) {
    for (const std::uint32_t slow : {0U, 1U}) {
        const Trial trial{.settings{.delay = 7, .window = 0, .ticks = 900}, .conditions{50ms}, .drift{{slow, 0.05_fx}}};
        const TrialOutcome outcome = play(3, trial);
        EXPECT_EQ(total(outcome, &SessionStats::stalls), 0U);
        EXPECT_NEAR(static_cast<double>(outcome.duration.count()) / 1e6, 15.35 / (slow == 0 ? 0.95 : 1), 0.15);
    }
}

TEST(Netsim, AJoinedPlayerSendsUnderFourKilobytesASecond) {
    const TrialOutcome outcome = play(4, {.settings{.window = 30, .ticks = 600}, .conditions{120ms, 20ms, 0.05_fx}});
    for (const std::size_t guest : {1U, 2U, 3U}) EXPECT_LT(outcome.peers[guest].stats.bytes_sent, 4000U * 10);
}

TEST(Netsim, SixtyFourPlayersAgree) {
    EXPECT_EQ(
        play(64, {.settings{.delay = 4, .window = 0, .ticks = 20}, .conditions{.latency = 20ms, .loss = 0.05_fx}}).hash,
        offline_hash(rules(64), 20, restless));
}

TEST(Netsim, APlayerWhoCrashesComesBackToTheirSlot) {
    const TrialOutcome outcome =
        play(3, {.settings{.ticks = 300, .timeout = 1s}, .conditions{40ms}, .spectators = 1, .crash{{1, 100, 200ms}}});
    EXPECT_EQ(outcome.peers.back().player, 1U);
    EXPECT_EQ(outcome.peers.back().hash, outcome.hash);
    EXPECT_EQ(outcome.peers[3].notices.back().kind, Notice::Kind::joined);
    EXPECT_NE(outcome.hash, offline_hash(rules(3), 300, restless));
}

/// FIXSTEP_MATCHES=10000 plays that many.
TEST(Netsim, ASweepOfMixedFaultsHolds) {
    std::uint64_t desyncs = 0;
    for (std::uint64_t seed = 1; seed <= seeds_to_try("FIXSTEP_MATCHES", 30); ++seed) {
        const auto players = static_cast<std::uint32_t>(2 + (seed % 4 == 0 ? seed / 4 % 15 : seed % 3));
        desyncs +=
            play(players, Trial{.settings{.ticks = 100}}.with_random_faults(seed, players)).peers[0].stats.desyncs;
    }
    EXPECT_GE(desyncs, 5U);
}

TEST(Netsim, AGameThatDesyncsByItselfFails) {
    const RulesBuilder leaky =
        game().system(Phase::senses, "leak", [calls = std::make_shared<std::uint32_t>()](World& world) {
            if (world.tick() == 30) world.find<Runner>(world.rules().entity("p0"))->taps = ++*calls;
        });
    EXPECT_NE(run_trial(leaky, rules(2, leaky), [] { return restless; }, {.settings{.ticks = 50}})->failure, "");
    const Trial cut_off{.settings{.ticks = 50}, .conditions{.loss = 1}};
    EXPECT_THAT(run_trial(
                    game(), rules(2), [] { return restless; }, cut_off)
                    ->failure,
                testing::HasSubstr("player 0 never got past tick 0"));
}

}  // namespace
}  // namespace fixstep::tag
