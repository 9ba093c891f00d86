#include <fixstep/replay/verify.hpp>

#include "net/lan.hpp"

namespace fixstep::tag {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Status = GameEvent::Status;

/// Player 1 holds `before` until a tick, and `after` from there.
InputSource switching(std::int64_t at, const Pad& before, const Pad& after) {
    return [=](std::int64_t tick, Inputs& inputs) { inputs.set(1, tick < at ? before : after); };
}

std::vector<std::pair<Status, std::int64_t>> crossings(const Lan::Peer& peer) {
    std::vector<std::pair<Status, std::int64_t>> found;
    for (const GameEvent& event : peer.events) {
        if (event.as<Crossed>()) found.emplace_back(event.status, event.tick);
    }
    return found;
}

/// The host, which hears of player 1's inputs six ticks late.
const Lan::Peer& host_after(Lan& lan, const InputSource& guest) {
    const Lan::Peer& host = lan.add(Session::host(World{rules(2)}, {.delay = 0, .window = 12, .ticks = 40}), {});
    lan.join({1}, guest);
    EXPECT_TRUE(lan.run());
    return host;
}

/// Player 1 sets out at tick 10, and would cross at 20.
InputSource run_up(std::int64_t pause_at, std::int64_t pause) {
    return [=](std::int64_t tick, Inputs& inputs) {
        inputs.set(1, Pad{.run = tick >= 10 && (tick < pause_at || tick >= pause_at + pause) ? 1 : 0});
    };
}

TEST(Sessions, SeveralLocalPlayersADedicatedHostAndASpectatorAgree) {
    Lan lan{30ms};
    const std::array peers{&lan.add(Session::host(World{rules(3)}, {.players{}, .ticks = 123})),
                           &lan.join({2, 0}, chatty), &lan.join({1}, chatty), &lan.join({})};
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : peers) {
        EXPECT_EQ(peer->session.ending()->kind, Ending::Kind::finished);
        EXPECT_EQ(peer->session.world()->hash(), offline_hash(rules(3), 123, chatty));
        EXPECT_EQ(verify(game(), replay_in(peer->recording.str()), {.scene = rules(3)})->hash,
                  peer->session.agreed_hash());
    }
}

TEST(Sessions, AnEventThatACorrectionMovesIsPlayedOnce) {
    Lan lan{100ms};
    EXPECT_THAT(crossings(host_after(lan, run_up(18, 1))),
                ElementsAre(std::pair{Status::predicted, 20}, std::pair{Status::confirmed, 21}));
}

TEST(Sessions, AnEventThatNeverHappensIsCancelled) {
    Lan lan{100ms};
    EXPECT_THAT(crossings(host_after(lan, run_up(18, 99))),
                ElementsAre(std::pair{Status::predicted, 20}, std::pair{Status::cancelled, 20}));
}

TEST(Sessions, EachEventIsPredictedAndThenSettledExactlyOnce) {
    Lan lan{70ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(3)}, {.delay = 0, .window = 20, .ticks = 300}));
    lan.join({1});
    lan.join({2});
    ASSERT_TRUE(lan.run());
    std::map<std::uint64_t, std::vector<Status>> lives;
    std::size_t spawns = 0;
    for (const GameEvent& event : host.events) {
        lives[event.id].push_back(event.status);
        spawns += event.status == Status::confirmed && event.as<Spawned>() ? 1U : 0U;
    }
    for (const auto& [id, life] : lives)
        EXPECT_THAT(life, ElementsAre(Status::predicted, testing::Ne(Status::predicted)));
    EXPECT_EQ(spawns, 3U * 6);
}

struct Tapped {
    std::uint32_t player = 0;
};
FIXSTEP_RECORD(Tapped, "tapped", player);

TEST(Sessions, AnEarlierEventOfAnotherPlayerIsNotMistakenForOneThatWasPlayed) {
    const RulesBuilder noisy = game().event<Tapped>().system(Phase::senses, "tell", [](World& world) {
        for (const std::uint32_t player : {0U, 1U}) {
            if (world.input<Pad>(player).tap) world.emit(Tapped{player});
        }
    });
    const auto taps = [](std::int64_t tick, Inputs& inputs) {
        for (const std::uint32_t player : {0U, 1U}) inputs.set(player, Pad{.tap = tick == 20 - std::int64_t{player}});
    };
    Lan lan{100ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(2, noisy)}, {.delay = 2, .ticks = 40}), taps);
    lan.join({1}, taps, noisy);
    ASSERT_TRUE(lan.run());
    std::vector<std::uint32_t> played;
    for (const GameEvent& event : host.events) {
        if (event.status == Status::predicted) played.push_back(event.as<Tapped>()->player);
    }
    EXPECT_THAT(played, ElementsAre(0, 1));
}

TEST(Sessions, ABurstOfCommandsWaitsForRoom) {
    constexpr std::int32_t notes = 1200;
    Lan lan{300ms};
    lan.add(Session::host(World{rules(2)}, {.window = 40, .ticks = 250}), [](std::int64_t tick, Inputs& inputs) {
        for (std::int32_t number = 0; tick == 0 && number < notes; ++number) inputs.add_command(0, Note{number});
    });
    const Lan::Peer& guest = lan.join({1}, {});
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(guest.session.agreed_tick(), 250);
    EXPECT_EQ(guest.runner("p0").notes, notes);
}

TEST(Sessions, ARollbackSaysWhatAppearedAndWhatJumped) {
    Lan lan{100ms};
    const auto script = switching(10, {}, {.run = 1, .fire = true});
    const Lan::Peer& host = host_after(lan, script);
    ASSERT_EQ(host.corrections.size(), 2U);
    for (const Correction& correction : host.corrections) {
        const bool is_runner = correction.kind == Correction::Kind::jumped;
        EXPECT_EQ(host.session.world()->name(correction.after), is_runner ? "p1" : "mark#2");
        EXPECT_EQ(correction.to.position.x - correction.from.position.x >= 5, is_runner);
    }
}

TEST(Sessions, ARollbackSaysWhatVanished) {
    const RulesBuilder mortal = game().system(Phase::spawns, "quit", [](World& world) {
        if (world.input<Pad>(1).tap) world.despawn(world.rules().entity("p0"));
    });
    Lan lan{100ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(2, mortal)}, {.delay = 2, .ticks = 30}), {});
    lan.join({1}, switching(10, {}, {.tap = true}), mortal);
    ASSERT_TRUE(lan.run());
    ASSERT_EQ(host.corrections.size(), 1U);
    EXPECT_EQ(host.corrections[0].kind, Correction::Kind::vanished);
    EXPECT_EQ(host.corrections[0].before, rules(2).entity("p0"));
}

TEST(Sessions, AFieldIsPredictedAsHeldUnlessItSaysOtherwise) {
    Lan held{100ms}, zero{100ms};
    EXPECT_EQ(host_after(held, switching(10, {}, {.run = 1})).session.stats().rollbacks, 1U);
    EXPECT_GT(host_after(zero, switching(10, {}, {.tap = true})).session.stats().rollbacks, 20U);
}

TEST(Sessions, TheLocalViewHasTheDelayedInputs) {
    Lan lan;
    Lan::Peer& host = lan.add(Session::host(World{rules(1)}, {.delay = 5}),
                              [](std::int64_t, Inputs& inputs) { inputs.set(0, Pad{.run = 1}); });
    ASSERT_TRUE(lan.run_to(20));
    const Entity runner = rules(1).entity("p0");
    EXPECT_EQ(host.session.local_view()->find<Transform>(runner)->position.x, 25);
    EXPECT_EQ(host.session.world()->find<Transform>(runner)->position.x, 20);
}

TEST(Sessions, OneCallDoesBoundedWork) {
    Session alone = *Session::host(World{rules(1)}, {.window = 0});
    alone.advance(0s, restless);
    alone.advance(30s, restless);
    EXPECT_EQ(alone.world()->tick(), limits::ticks_per_advance);
}

TEST(Sessions, ALateJoinerDoesNotPauseTheOthers) {
    Lan lan{50ms};
    Lan::Peer& host = lan.add(Session::host(World{rules(3)}, {.delay = 7, .window = 0, .ticks = 400, .start_with = 2}));
    const Lan::Peer& early = lan.join({1});
    ASSERT_TRUE(lan.run_to(200));
    const Lan::Peer& late = lan.join({2});
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(host.session.stats().stalls + early.session.stats().stalls, 0U);
    const std::int64_t first = early.of_kind(Notice::Kind::joined).back().tick;
    EXPECT_THAT(first, testing::AllOf(testing::Gt(200), testing::Lt(260)));
    EXPECT_EQ(late.session.agreed_hash(), offline_hash(rules(3), 400, [&](std::int64_t tick, Inputs& inputs) {
                  restless(tick, inputs);
                  if (tick < first) inputs.set(2, Pad{});
              }));
    EXPECT_TRUE(verify(game(), replay_in(late.recording.str()))->ok());
}

TEST(Sessions, WithADeadlineNobodyWaitsAndNoCommandIsLost) {
    Lan lan{20ms};
    const Lan::Peer& host = lan.add(Session::host(World{rules(2)}, {.window = 8, .ticks = 300, .deadline = 80ms}));
    Lan::Peer& guest = lan.join({1}, chatty);
    ASSERT_TRUE(lan.run_to(90));
    guest.is_off = true;
    ASSERT_TRUE(lan.run_to(180));
    guest.is_off = false;
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(host.session.stats().stalls, 0U);
    EXPECT_GE(host.session.stats().substituted, 80U);
    EXPECT_EQ(guest.runner("p1").notes, 12U);
    EXPECT_EQ(guest.session.agreed_hash(), host.session.agreed_hash());
}

TEST(Sessions, LosingTheHostLeavesWholeRecordings) {
    Lan lan{30ms};
    Lan::Peer& host = lan.add(Session::host(World{rules(2)}));
    const std::array others{&lan.join({1}), &lan.join({})};
    ASSERT_TRUE(lan.run_to(100));
    host.is_off = true;
    ASSERT_TRUE(lan.run());
    for (const Lan::Peer* peer : others) {
        EXPECT_EQ(peer->session.ending()->kind, Ending::Kind::host_lost);
        const Verdict verdict = *verify(game(), replay_in(peer->recording.str()), {.scene = rules(2)});
        EXPECT_TRUE(verdict.ok());
        EXPECT_EQ(verdict.hash, offline_hash(rules(2), 90, restless));
    }
}

TEST(Sessions, AGuestLeavesAtOnceAndTheHostEndsForAll) {
    Lan lan{30ms};
    Lan::Peer& host = lan.add(Session::host(World{rules(3)}));
    Lan::Peer& leaver = lan.join({1});
    const Lan::Peer& stayer = lan.join({2});
    ASSERT_TRUE(lan.run_to(50));
    leaver.session.leave();
    ASSERT_TRUE(lan.run_to(100));
    host.session.leave();
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(host.session.stats().stalls, 0U);
    EXPECT_EQ(leaver.session.ending()->kind, Ending::Kind::left);
    EXPECT_EQ(stayer.session.agreed_tick(), 110);
    const std::int64_t out = stayer.of_kind(Notice::Kind::dropped).at(0).tick;
    EXPECT_EQ(stayer.session.world()->hash(), offline_hash(rules(3), 110, [&](std::int64_t tick, Inputs& inputs) {
                  restless(tick, inputs);
                  if (tick >= out) inputs.set(1, Pad{});
              }));
}

struct Extra {
    std::int32_t level = 0;
};
FIXSTEP_COMPONENT(Extra, "extra", level);

TEST(Sessions, WhatDiffersBeforeTheStartIsNamedOnBothSides) {
    const auto refusal = [](const RulesBuilder& builder, JoinOptions options) {
        Lan lan;
        const Lan::Peer& host = lan.add(Session::host(World{rules(2)}, {.secret = "plums"}));
        if (options.secret.empty()) options.secret = "plums";
        const Lan::Peer& guest = lan.add(Session::join(builder, options));
        EXPECT_TRUE(lan.run([&] { return guest.session.stage() == Session::Stage::ended; }));
        EXPECT_EQ(guest.session.ending()->kind, Ending::Kind::refused);
        EXPECT_THAT(host.of_kind(Notice::Kind::refused).at(0).text, HasSubstr(guest.session.ending()->text));
        return guest.session.ending()->text;
    };
    Snapshot reseeded;
    World{rules(2), {.seed = 5}}.save(reseeded);
    EXPECT_THAT(refusal(game().game("tag", "2"), {{1}}), HasSubstr(R"(version "1", and this is "tag" version "2")"));
    EXPECT_THAT(refusal(game().remove_system("move_runners"), {{1}}), HasSubstr(R"(it runs "move_runners")"));
    EXPECT_THAT(refusal(game().component<Extra>(), {{1}}), HasSubstr(R"(this game has the component "extra")"));
    EXPECT_EQ(refusal(game(), {.players{1}, .scene = rules(3)}), "the host plays another scene");
    EXPECT_THAT(refusal(game(), {.players{1}, .setup = reseeded}), HasSubstr(R"(clock.seed is "1", not "5")"));
    EXPECT_EQ(refusal(game(), {.players{1}, .secret = "plum"}), "the secret is wrong");
    EXPECT_EQ(refusal(game(), {{0}}), "player 0 is taken");
    EXPECT_THAT(refusal(game(), {{2}}), HasSubstr("there is no player 2"));
}

TEST(Sessions, AnInstantReplayPlaysWhatHappenedAfterEveryCorrection) {
    Lan lan{60ms};
    lan.add(Session::host(World{rules(2)}, {.ticks = 400}));
    Session& guest = lan.join({1}).session;
    EXPECT_FALSE(guest.instant_replay(0));
    guest.keep_past(2);
    ASSERT_TRUE(lan.run([&] { return guest.world() && guest.world()->tick() >= 300; }));
    std::optional<InstantReplay> replay = guest.instant_replay(203);
    ASSERT_TRUE(replay);
    EXPECT_EQ(replay->world().hash(), offline_hash(rules(2), 203, restless));
    while (replay->step()) {
    }
    EXPECT_EQ(replay->world().hash(), guest.world()->hash());
}

}  // namespace
}  // namespace fixstep::tag
