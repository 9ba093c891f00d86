// Who may have a slot, and how the simulation learns who is there.
#include <fixstep/replay/verify.hpp>
#include <fixstep/sim/connection.hpp>

#include "net/lan.hpp"

namespace fixstep::tag {
namespace {

class Slots : public testing::Test {
protected:
    /// A host, and in slot 1 a player "ann" who crashes at tick 60.
    Lan::Peer& start(const HostOptions& terms) {
        Lan::Peer& host = lan.add(Session::host(World{rules(3)}, terms));
        Lan::Peer& ann = enter(1, "ann");
        EXPECT_TRUE(lan.run_to(60));
        ann.is_off = true;
        return host;
    }
    Lan::Peer& enter(std::uint32_t player, std::string identity) {
        return lan.add(Session::join(game(), {.players{player}, .identity = std::move(identity)}));
    }
    /// Why it was refused, or the slot that it plays.
    std::string fate_of(const Lan::Peer& guest) {
        const auto is_seated = [&](const Notice& notice) {
            return notice.tick > 60 && notice.player == guest.session.players()[0];
        };
        EXPECT_TRUE(lan.run([&] {
            const std::vector<Notice> joined = guest.of_kind(Notice::Kind::joined);
            return guest.session.ending() || std::any_of(joined.begin(), joined.end(), is_seated);
        }));
        return guest.session.ending() ? guest.session.ending()->text : std::to_string(guest.session.players()[0]);
    }

    Lan lan{20ms};
};

TEST_F(Slots, OnlyItsOwnerTakesALostOneBack) {
    const Lan::Peer& host = start({.start_with = 2, .timeout = 1s});
    for (const char* other : {"bob", ""})
        EXPECT_THAT(fate_of(enter(1, other)), testing::HasSubstr("kept for the one who lost it"));
    EXPECT_EQ(host.session.links()[1].state, PlayerLink::State::lost);
    EXPECT_EQ(fate_of(enter(any_player, "bob")), "2");
    EXPECT_EQ(fate_of(enter(any_player, "cy")), "the match is full");
    EXPECT_EQ(fate_of(enter(any_player, "ann")), "1");
}

TEST_F(Slots, AnOwnerWhoIsBackDoesNotWaitForTheTimeout) {
    start({.start_with = 2, .timeout = 30s});
    const Time before = lan.now;
    EXPECT_EQ(fate_of(enter(1, "ann")), "1");
    EXPECT_LT(lan.now - before, 2s);
}

TEST_F(Slots, OneThatWasLeftOrHasBeenKeptLongEnoughIsFree) {
    start({.start_with = 2, .timeout = 1s, .keep_slots = 2s});
    ASSERT_TRUE(lan.run_to(240));
    Lan::Peer& bob = enter(1, "bob");
    EXPECT_EQ(fate_of(bob), "1");
    bob.session.leave();
    ASSERT_TRUE(lan.run([&] { return bob.session.stage() == Session::Stage::ended; }));
    EXPECT_EQ(fate_of(enter(1, "cy")), "1");
}

TEST_F(Slots, TwoWindowsOfOneUserGetOneEach) {
    lan.add(Session::host(World{rules(3)}, {.ticks = 10}));
    const std::array windows{&enter(any_player, "ann"), &enter(any_player, "ann")};
    ASSERT_TRUE(lan.run());
    EXPECT_EQ(windows[0]->session.players()[0] + windows[1]->session.players()[0], 3U);
}

TEST_F(Slots, OneWhoseHolderDiedWhileLoadingGoesToTheNext) {
    const Lan::Peer& host = lan.add(Session::host(World{rules(2)}, {.ticks = 10, .timeout = 1s}));
    Lan::Peer& ann = enter(any_player, "ann");
    lan.run([&] { return lan.now >= 10ms; });
    ann.is_off = true;
    lan.run([&] { return lan.now >= 100ms; });
    enter(any_player, "bob");
    ASSERT_TRUE(lan.run([&] { return host.session.stage() == Session::Stage::playing; }));
    EXPECT_LT(lan.now, 2s);
}

TEST_F(Slots, AGuestThatWasDroppedWhilePausedLearnsIt) {
    lan.add(Session::host(World{rules(2)}, {.timeout = 1s}));
    Lan::Peer& guest = lan.join({1});
    ASSERT_TRUE(lan.run_to(60));
    guest.is_off = true;
    ASSERT_TRUE(lan.run_to(600));
    guest.is_off = false;
    ASSERT_TRUE(lan.run([&] { return guest.session.ending().has_value(); }));
    EXPECT_EQ(std::pair(guest.session.ending()->kind, guest.session.ending()->text),
              std::pair(Ending::Kind::dropped, std::string{"it has gone silent"}));
}

TEST_F(Slots, GuessesAtTheSecretAreSlowed) {
    const Lan::Peer& host = lan.add(Session::host(World{rules(2)}, {.secret = "plums"}));
    for (int i = 0; i < 30; ++i) lan.add(Session::join(game(), {.players{1}, .secret = std::to_string(i)}));
    lan.run([&] { return lan.now >= 4500ms; });
    // Five at once, and one in each two seconds.
    EXPECT_EQ(host.of_kind(Notice::Kind::refused).size(), 7U);
}

TEST_F(Slots, TheSimulationLearnsOfEachDropAndReturnAtTheTickOfItsNotice) {
    const RulesBuilder standard = RulesBuilder::standard();
    Scene scene;
    scene.settings().players = 2;
    const Lan::Peer& host = lan.add(Session::host(World{*standard.build(scene)}, {.ticks = 300, .timeout = 500ms}), {});
    Lan::Peer& first = lan.join({1}, {}, standard);
    ASSERT_TRUE(lan.run_to(60));
    first.is_off = true;
    ASSERT_TRUE(lan.run_to(150));
    EXPECT_FALSE(is_connected(*host.session.world(), 1));
    lan.join({1}, {}, standard);
    ASSERT_TRUE(lan.run());
    std::vector<std::pair<bool, std::int64_t>> changes;
    for (const GameEvent& event : host.events) {
        if (event.status == GameEvent::Status::confirmed)
            changes.emplace_back(event.as<Connected>().has_value(), event.tick - 1);
    }
    EXPECT_THAT(changes, testing::ElementsAre(std::pair{false, host.of_kind(Notice::Kind::dropped).at(0).tick},
                                              std::pair{true, host.of_kind(Notice::Kind::joined).at(1).tick}));
    EXPECT_TRUE(verify(standard, replay_in(host.recording.str()))->ok());
}

}  // namespace
}  // namespace fixstep::tag
