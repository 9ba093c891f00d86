#include <fixstep/net/explain.hpp>
#include <fixstep/replay/verify.hpp>

#include "net/lan.hpp"

namespace fixstep::tag {
namespace {

using testing::ElementsAre;
using Kind = Notice::Kind;

/// With a system that adds to player 0's taps whenever `slips` types so.
RulesBuilder game_with(const std::function<bool(const World&)>& slips) {
    return game()
        .system(Phase::damage, "bonus",
                [slips](World& world) {
                    if (slips(world)) world.find<Runner>(world.rules().entity("p0"))->taps += 7;
                })
        .system(Phase::senses, "idle", [](World&) {});
}

RulesBuilder sound_game() {
    return game_with([](const World&) { return false; });
}
RulesBuilder odd_machine() {
    return game_with([](const World& world) { return world.tick() == 76; });
}

/// It remembers, outside the world, that a tick has been simulated in it before.
RulesBuilder game_with_a_cache() {
    return game_with([seen = std::make_shared<std::map<const World*, std::int64_t>>()](const World& world) {
        std::int64_t& latest = (*seen)[&world];
        if (world.tick() < 70) latest = 0;
        return std::exchange(latest, std::max(latest, world.tick())) >= 76 && world.tick() == 76;
    });
}

TEST(Desyncs, StateOutsideTheWorldIsNamedHealedAndTracedToItsSystem) {
    Lan lan{60ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(2, sound_game())}, {.delay = 0, .ticks = 200}));
    const Lan::Peer& guest = lan.join({1}, restless, game_with_a_cache());
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : {&host, &guest}) {
        EXPECT_EQ(peer->session.agreed_hash(), offline_hash(rules(2), 200, restless));
        EXPECT_EQ(peer->of_kind(Kind::healed).at(0).tick, 77);
        EXPECT_TRUE(verify(sound_game(), replay_in(peer->recording.str()), {.scene = rules(2, sound_game())})->ok());

        const Explanation found = *explain(game_with_a_cache(), replay_in(peer->of_kind(Kind::desync).at(0).report));
        EXPECT_EQ(std::tuple(found.cause, found.system, found.system_tick),
                  std::tuple(Explanation::Cause::history, "bonus", 77));
        const Difference& field = found.desync.fields.at(0);
        EXPECT_EQ(field.entity + " " + field.field, "p0 runner.taps");
        EXPECT_EQ(std::stoi(field.b) - std::stoi(field.a), peer == &host ? 7 : -7);
    }
}

TEST(Desyncs, AnOddHostTakesTheMajoritysState) {
    Lan lan{30ms};
    const std::array peers{&lan.add(Session::host(World{rules(3, odd_machine())}, {.ticks = 150})),
                           &lan.join({1}, restless, sound_game()), &lan.join({2}, restless, sound_game())};
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : peers) {
        EXPECT_EQ(peer->session.world()->hash(), offline_hash(rules(3), 150, restless));
        const Verdict verdict = *verify(odd_machine(), replay_in(peer->recording.str()));
        EXPECT_TRUE(verdict.ok());
        EXPECT_THAT(verdict.replay.breaks, ElementsAre(77));
        const Explanation found = *explain(sound_game(), replay_in(peer->of_kind(Kind::desync).at(0).report));
        EXPECT_EQ(std::tuple(found.cause, found.system), std::tuple(Explanation::Cause::machine, "bonus"));
    }
}

TEST(Desyncs, NoMajorityOverrulesAnAuthoritativeHostOrBreaksItsRecording) {
    Lan lan{30ms};
    const Lan::Peer& host =
        lan.add(Session::host(World{rules(3, sound_game())}, {.players{}, .ticks = 150, .authoritative = true}));
    const std::array odd{&lan.join({0}, restless, odd_machine()), &lan.join({1}, restless, odd_machine()),
                         &lan.join({2}, restless, odd_machine())};
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : odd) EXPECT_EQ(peer->session.world()->hash(), offline_hash(rules(3), 150, restless));
    EXPECT_THAT(replay_in(host.recording.str()).info().breaks, ElementsAre());
}

TEST(Desyncs, AnOddHostHasAReportThoughAWitnessVanishes) {
    Lan lan{30ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(3, odd_machine())}, {.ticks = 150, .timeout = 500ms}));
    Lan::Peer& first = lan.join({1}, restless, sound_game());
    lan.join({2}, restless, sound_game());
    ASSERT_TRUE(lan.run([&] { return host.session.agreed_tick() == 76; }));
    first.is_off = true;
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(host.of_kind(Kind::desync).at(0).desync->b, "player 2");
}

TEST(Desyncs, WithoutAMajorityTheHostIsRightAndSpectatorsHaveNoVote) {
    Lan lan{30ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(2, sound_game())}, {.ticks = 150}));
    const std::array odd{&lan.join({1}, restless, odd_machine()), &lan.join({}, {}, odd_machine()),
                         &lan.join({}, {}, odd_machine())};
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : odd) EXPECT_EQ(peer->session.world()->hash(), offline_hash(rules(2), 150, restless));
    EXPECT_EQ(host.of_kind(Kind::took_over).size(), 1U);
}

TEST(Desyncs, AnOddSpectatorBreaksOnlyItsOwnRecording) {
    Lan lan{30ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(1, sound_game())}, {.ticks = 150}));
    const Lan::Peer& spectator = lan.join({}, {}, odd_machine());
    ASSERT_TRUE(lan.run());
    EXPECT_THAT(replay_in(host.recording.str()).info().breaks, ElementsAre());
    EXPECT_THAT(replay_in(spectator.recording.str()).info().breaks, ElementsAre(77));
}

TEST(Desyncs, AOneOffNamesTheSystemsThatWriteTheField) {
    Lan lan;
    const auto once = [has_slipped = std::make_shared<bool>()](const World& world) {
        return world.tick() == 76 && !std::exchange(*has_slipped, true);
    };
    const auto tapping = [](std::int64_t, Inputs& inputs) { inputs.set(0, Pad{.tap = true}); };
    const Lan::Peer& host = lan.add(Session::host(World{rules(2, sound_game())}, {.window = 0, .ticks = 100}), tapping);
    lan.join({1}, {}, game_with(once));
    ASSERT_TRUE(lan.run());
    const Explanation found = *explain(sound_game(), replay_in(host.of_kind(Kind::desync).at(0).report));
    EXPECT_EQ(found.cause, Explanation::Cause::unknown);
    EXPECT_THAT(found.writers, ElementsAre("move_runners"));
}

TEST(Desyncs, WithoutHealingTheMatchEndsOnTheLastAgreedState) {
    Lan lan{30ms};
    const std::array peers{&lan.add(Session::host(World{rules(2, sound_game())}, {.heal = false})),
                           &lan.join({1}, restless, odd_machine())};
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : peers) {
        EXPECT_EQ(peer->session.ending()->kind, Ending::Kind::desync);
        EXPECT_EQ(peer->of_kind(Kind::desync).at(0).desync->tick, 77);
        EXPECT_EQ(verify(sound_game(), replay_in(peer->recording.str()))->hash, offline_hash(rules(2), 76, restless));
    }
}

TEST(Desyncs, WithoutHealingAnOddSpectatorEndsOnlyItself) {
    Lan lan{30ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(2, sound_game())}, {.ticks = 150, .heal = false}));
    lan.join({1}, restless, sound_game());
    const Lan::Peer& spectator = lan.join({}, {}, odd_machine());
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(spectator.session.ending()->kind, Ending::Kind::desync);
    EXPECT_EQ(host.session.agreed_hash(), offline_hash(rules(2), 150, restless));
}

TEST(Desyncs, AllPeersConfirmTheSameEvents) {
    const auto leaping = [](bool is_odd) {
        return game().system(Phase::damage, "leap", [is_odd](World& world) {
            if (is_odd && world.tick() == 20) world.move_to(world.rules().entity("p0"), {{50, 0, 0}});
        });
    };
    const auto late_run = [](std::int64_t tick, Inputs& inputs) { inputs.set(0, Pad{.run = tick >= 70 ? 1 : 0}); };
    Lan lan{30ms};
    const std::array peers{&lan.add(Session::host(World{rules(2, leaping(false))}, {.ticks = 100}), late_run),
                           &lan.join({1}, {}, leaping(true))};
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : peers) {
        std::vector<std::int64_t> confirmed;
        for (const GameEvent& event : peer->events) {
            if (event.status == GameEvent::Status::confirmed) confirmed.push_back(event.tick);
        }
        EXPECT_THAT(confirmed, ElementsAre(80));
    }
}

TEST(Desyncs, APeerThatIsWrongInEveryTickIsDroppedAndPlayGoesOn) {
    Lan lan{20ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(3, sound_game())}, {.ticks = 300}));
    const Lan::Peer& sound = lan.join({1}, restless, sound_game());
    const Lan::Peer& broken = lan.join({2}, restless, game_with([](const World& world) { return world.tick() > 50; }));
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(broken.session.ending()->text, "it desyncs faster than it can be healed");
    EXPECT_EQ(sound.session.agreed_tick(), 300);
    EXPECT_EQ(sound.session.agreed_hash(), host.session.agreed_hash());
}

}  // namespace
}  // namespace fixstep::tag
