// How a match fits itself to its players' links, under default settings. All time is virtual.
#include "net/trials.hpp"

namespace fixstep::tag {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;

/// What the ticks from 120 to 480 cost, which is six seconds of play.
struct Steady {
    Steady(std::uint32_t players, Trial trial, const InputSource& source = restless) {
        trial.settings.ticks = 120;
        start = play(players, trial, source);
        trial.settings.ticks = 480;
        whole = play(players, trial, source);
    }

    [[nodiscard]] Time length() const { return whole.duration - start.duration; }
    [[nodiscard]] const SessionStats& stats(std::size_t player) const { return whole.peers[player].stats; }

    TrialOutcome start;
    TrialOutcome whole;
};

TEST(Adapting, EightPlayersKeepTimeOnASlowNetworkThatLosesAFifth) {
    const Steady steady{8, {.conditions{150ms, 10ms, 0.2_fx}}};
    EXPECT_LT(steady.length(), 6300ms);
    EXPECT_EQ(steady.stats(0).stalls, 0U);
    EXPECT_THAT(steady.stats(1).loss, AllOf(Ge(0.12_fx), Le(0.28_fx)));
    EXPECT_THAT(steady.stats(1).round_trip, AllOf(Ge(300ms), Le(325ms)));
}

TEST(Adapting, ADistantPlayerCostsOnlyThatPlayer) {
    const Steady steady{4, {.conditions{15ms}, .links{{3, 250ms, 0.05_fx}}}};
    EXPECT_LT(steady.length(), 6100ms);
    for (const std::size_t near : {0U, 1U, 2U}) {
        EXPECT_EQ(steady.stats(near).mean_delay, 2);
        EXPECT_EQ(steady.stats(near).stalls, 0U);
        EXPECT_LT(steady.stats(near).resimulated_ticks, 3 * 480U);
    }
    // 250 ms are 15 ticks.
    EXPECT_THAT(steady.stats(3).mean_delay, AllOf(Ge(15), Le(18)));
}

TEST(Adapting, TheDelayFollowsALinkThatGetsWorseAndBetterAgain) {
    Trial trial{.settings{.ticks = 300}, .conditions{15ms}, .links{{1, 150ms, {}, 60}}};
    EXPECT_THAT(play(2, trial).peers[1].stats.delay, AllOf(Ge(10U), Le(14U)));
    trial.settings.ticks = 900;
    trial.links.push_back({1, 15ms, {}, 300});
    const TrialOutcome outcome = play(2, trial);
    EXPECT_EQ(outcome.peers[1].stats.delay, 2U);
    EXPECT_EQ(outcome.peers[0].stats.stalls, 0U);
}

TEST(Adapting, PureLockstepFindsEachPlayersDelay) {
    const TrialOutcome outcome = play(3, {.settings{.window = 0, .ticks = 300}, .conditions{10ms}, .links{{2, 100ms}}});
    EXPECT_EQ(total(outcome, &SessionStats::stalls) + total(outcome, &SessionStats::rollbacks), 0U);
    EXPECT_LE(outcome.peers[1].stats.delay, 4U);
    EXPECT_THAT(outcome.peers[2].stats.delay, AllOf(Ge(12U), Le(16U)));
}

TEST(Adapting, UnderADeadlineADistantPlayerKeepsControl) {
    for (const HostOptions& terms :
         {HostOptions{.ticks = 240, .deadline = 80ms}, HostOptions{.ticks = 240, .deadline = 0ms},
          HostOptions{.delay = 2, .window = 8, .ticks = 240, .deadline = 80ms}}) {
        const TrialOutcome outcome = play(2, {.settings = terms, .conditions{150ms, 5ms}});
        EXPECT_EQ(total(outcome, &SessionStats::substituted), 0U);
        EXPECT_EQ(outcome.hash, offline_hash(rules(2), 240, restless));
    }
}

TEST(Adapting, ASilentPlayerHoldsNobodyUpUnderADeadlineAndIsToldWhatWasReplaced) {
    for (const std::optional<std::uint32_t> window : {std::optional<std::uint32_t>{}, std::optional{0U}}) {
        Lan lan{20ms};
        const Lan::Peer& host =
            lan.add(Session::host(World{rules(2)}, {.players{}, .window = window, .ticks = 400, .deadline = 250ms}));
        lan.join({0});
        Lan::Peer& silent = lan.join({1});
        ASSERT_TRUE(lan.run_to(60));
        silent.is_off = true;
        const Time before = lan.now;
        ASSERT_TRUE(lan.run_to(240));
        EXPECT_LE(lan.now - before, 3s + 250ms);
        silent.is_off = false;
        ASSERT_TRUE(lan.run());
        EXPECT_THAT(host.session.stats().substituted, AllOf(Ge(170U), Le(200U)));
        EXPECT_EQ(silent.session.stats().substituted, host.session.stats().substituted);
        EXPECT_THAT(silent.of_kind(Notice::Kind::replaced).at(0).tick, AllOf(Ge(60), Le(68)));
        EXPECT_EQ(host.session.stats().rollbacks, 0U);
    }
}

TEST(Adapting, AGuestGetsOnePacketATickWithLittleMoreThanTheInputs) {
    // As with mouse look, two axes change in each tick, by up to 2 and 1 degrees.
    const auto looking = [](std::int64_t tick, Inputs& inputs) {
        for (std::uint32_t player = 0; player < inputs.rules().settings().players; ++player) {
            Random random{static_cast<std::uint64_t>(tick) * 64 + player};
            inputs.set(player, Pad{random.between(-1, 1), inputs.get<Pad>(player).aim.value() + random.between(-2, 2)});
        }
    };
    const Steady steady{16, {.conditions{40ms, 10ms, 0.01_fx}}, looking};
    for (std::size_t guest = 1; guest < 16; ++guest) {
        EXPECT_LT(steady.stats(guest).bytes_received - steady.start.peers[guest].stats.bytes_received,
                  6 * (4000 + 600 * 16U));
        EXPECT_LT(steady.whole.peers[guest].packets_received - steady.start.peers[guest].packets_received, 360 * 1.07);
    }
}

TEST(Adapting, EveryPeerCanReadEveryPlayersLink) {
    Lan lan{50ms};
    const std::array peers{&lan.add(Session::host(World{rules(3)}, {.start_with = 2})), &lan.join({1}), &lan.join({})};
    ASSERT_TRUE(lan.run_to(300));
    for (const Lan::Peer* peer : peers) {
        const std::vector<PlayerLink> links = peer->session.links();
        EXPECT_EQ(links.at(0).round_trip, 0ms);
        EXPECT_THAT(links.at(1).round_trip, AllOf(Ge(100ms), Le(105ms)));
        EXPECT_EQ(std::tuple(links.at(1).state, links.at(1).loss, links.at(1).delay),
                  std::tuple(PlayerLink::State::connected, 0, 4U));
        EXPECT_THAT(links.at(1).rollback_depth, AllOf(Ge(1U), Le(4U)));
        EXPECT_EQ(links.at(2).state, PlayerLink::State::vacant);
    }
}

TEST(Adapting, AFloodOfCommandsCostsOnlyItsSender) {
    const auto flooding = [](std::int64_t tick, Inputs& inputs) {
        for (int i = 0; tick >= 30 && i < 10; ++i) inputs.add_command(1, Note{});
    };
    const TrialOutcome outcome = play(3, {.settings{.ticks = 120}, .conditions{20ms}}, flooding);
    EXPECT_THAT(outcome.peers[1].ending->text, testing::HasSubstr("faster than the limit of 65536 bytes"));
    EXPECT_EQ(outcome.peers[0].stats.stalls + outcome.peers[2].stats.stalls, 0U);
}

TEST(Adapting, ASceneTravelsCompressedAndOnlyToAGuestWhoLacksIt) {
    Scene scene;
    scene.settings().players = 2;
    for (int i = 0; i < 2000; ++i) scene.add().at({i, 0, 0}).with(Collider::box({1, 1, 1}));
    const Rules level = *game().build(scene);
    std::array<std::uint64_t, 2> received{};
    for (const bool has_it : {false, true}) {
        Lan lan;
        lan.add(Session::host(World{level}, {.ticks = 1}));
        const Lan::Peer& guest =
            lan.add(Session::join(game(), {.players{1}, .scene = has_it ? std::optional{level} : std::nullopt}));
        ASSERT_TRUE(lan.run());
        received.at(has_it ? 1 : 0) = guest.session.stats().bytes_received;
    }
    EXPECT_LT(received[0], level.baked_scene().size() / 4);
    EXPECT_LT(received[1], received[0] - 2000);
}

}  // namespace
}  // namespace fixstep::tag
