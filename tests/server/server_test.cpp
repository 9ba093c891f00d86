#include <fixstep/replay/verify.hpp>
#include <fixstep/server/server.hpp>
#include <fixstep/sim/match.hpp>

#include "net/loopback.hpp"
#include "support/folder.hpp"

namespace fixstep::tag {
namespace {

using testing::HasSubstr;

class Serving : public testing::Test, protected Loopback {
protected:
    void open(std::vector<ServedScene> scenes = {{"duel", rules(2)}}) {
        options.listen = "127.0.0.1:0";
        options.recordings = folder / "matches";
        server.emplace(*Server::open(std::move(scenes), options));
        each_step = [this] {
            server->advance(now);
            results.insert(results.end(), server->results().begin(), server->results().end());
        };
    }
    Peer& enter(const std::string& room, const std::string& identity = {}, const RulesBuilder& builder = game()) {
        return join(at_port(server->port()), {.players{any_player}, .identity = identity, .room = room}, {}, builder);
    }
    std::array<Peer*, 2> fill(const std::string& room, const RulesBuilder& builder = game()) {
        return {&enter(room, {}, builder), &enter(room, {}, builder)};
    }

    Folder folder;
    ServerOptions options;
    std::optional<Server> server;
    std::vector<MatchResult> results;
};

TEST_F(Serving, EachCodeIsAMatchOfItsOwnWhoseRecordingVerifies) {
    options.match.ticks = 60;
    open({{"duel", rules(2)}, {"solo", rules(1)}});
    for (const char* room : {"a", "b"}) fill(room);
    enter("solo/a");
    join(at_port(server->port()), {.players{0}, .scene = rules(1), .room = "c"});
    ASSERT_TRUE(run());
    ASSERT_EQ(results.size(), 4U);
    for (const MatchResult& result : results) {
        const Rules scene = rules(result.room == "a" || result.room == "b" ? 2 : 1);
        EXPECT_EQ(result.hash, offline_hash(scene, 60, restless)) << result.room;
        const Verdict verdict = *verify(game(), *Replay::open(result.recording), {.scene = scene});
        EXPECT_TRUE(verdict.ok() && verdict.hash == result.hash);
    }
    run_for(1s);
    EXPECT_THAT(server->metrics(),
                testing::AllOf(HasSubstr("\nfixstep_ticks_total 240\n"), HasSubstr("\nfixstep_stalls_total 0\n"),
                               HasSubstr("\nfixstep_connections{transport=\"udp\"} 0\n")));
}

TEST_F(Serving, AMatchEndsWithItsGameAndGivesTheOutcome) {
    const RulesBuilder timed = RulesBuilder::standard();
    Scene scene;
    scene.singletons.with(Match{.time_limit{45}});
    open({{"timed", *timed.build(scene)}});
    source = {};
    EXPECT_EQ(ending_of(enter("a", {}, timed)), "the host has ended it");
    EXPECT_THAT(results.at(0).outcome, HasSubstr(R"({"tick": 45, "type": "match_ended")"));
}

TEST_F(Serving, AFaultEndsItsOwnRoomAlone) {
    const auto faulty = [](bool is_the_servers) {
        return game().system(Phase::senses, "fault", [is_the_servers](World& world) {
            if (!is_the_servers || world.tick() < 30) return;
            if (world.rules().settings().players == 1) throw std::runtime_error{"the game has a bug"};
            require(world.rules().settings().players == 2, "there are two players");
        });
    };
    options.match.ticks = 90;
    open({{"two", rules(2, faulty(true))}, {"one", rules(1, faulty(true))}, {"three", rules(3, faulty(true))}});
    const Peer &sound = *fill("a", faulty(false))[0], &thrown = enter("one/a", {}, faulty(false)),
               &broken = enter("three/a", {}, faulty(false));
    fill("three/a", faulty(false));
    ASSERT_TRUE(run());
    EXPECT_EQ(sound.session.agreed_tick(), 90);
    for (const Peer* peer : {&thrown, &broken}) EXPECT_EQ(peer->ending(), "the room has failed");
    EXPECT_THAT(results.at(0).ending.text + results.at(1).ending.text,
                testing::AllOf(HasSubstr("the game has a bug"), HasSubstr("there are two players")));
    EXPECT_TRUE(results.at(0).has_failed && Replay::open(results.at(0).recording)->info().complete);
}

TEST_F(Serving, ASilentPlayerStallsNobodyAndOnlyThatPlayerCanComeBack) {
    open();
    Peer &ann = enter("a", "ann"), &bob = enter("a", "bob");
    run_for(2s);
    ann.is_off = true;
    run_for(7s);
    EXPECT_EQ(ending_of(enter("a", "cy")), "the match is full");
    const Peer& again = enter("a", "ann");
    run_for(1s);
    EXPECT_EQ(again.session.stage(), Session::Stage::playing);
    EXPECT_EQ(bob.session.stats().stalls, 0U);
    EXPECT_THAT(server->metrics(),
                testing::AllOf(HasSubstr("\nfixstep_stalls_total 0\n"), HasSubstr("\nfixstep_players 2\n")));
}

TEST_F(Serving, RoomsGoWhenNobodyIsLeftInThem) {
    options.abandoned = 2s;
    open();
    const std::array leavers = fill("left"), crashers = fill("crashed");
    Peer& lonely = enter("waiting");
    run_for(2s);
    for (Peer* peer : {leavers[0], leavers[1], &lonely}) peer->session.leave();
    for (Peer* peer : crashers) peer->is_off = true;
    run_for(6s);
    EXPECT_EQ(results.size(), 1U);
    run_for(3s);
    EXPECT_EQ(results.size(), 2U);
    EXPECT_THAT(server->metrics(), HasSubstr("{state=\"waiting\"} 0\nfixstep_rooms{state=\"playing\"} 0\n"));
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{options.recordings}, {}), 2);
}

TEST_F(Serving, ARoomThatNeverStartsIsClosedAndSoonerIfItHasOnlySpectators) {
    options.abandoned = 2s;
    options.longest_wait = 6s;
    open();
    const Peer &watcher = join(at_port(server->port()), {.room = "watched"}), &lonely = enter("waiting");
    EXPECT_EQ(ending_of(watcher), "the host has ended it");
    EXPECT_LT(now, 3s);
    EXPECT_EQ(ending_of(lonely), "the host has ended it");
    EXPECT_GT(now, 6s);
}

TEST_F(Serving, DrainingMakesNoNewRoomsAndLetsMatchesEnd) {
    options.match.ticks = 180;
    open();
    const Peer &player = *fill("a")[0], &lonely = enter("b");
    run_for(1500ms);
    server->drain();
    EXPECT_THAT(ending_of(enter("c")), HasSubstr("shutting down"));
    EXPECT_EQ(ending_of(lonely), "the host has ended it");
    EXPECT_FALSE(server->is_done());
    ASSERT_TRUE(run([&] { return server->is_done(); }));
    EXPECT_EQ(player.session.agreed_tick(), 180);
}

TEST_F(Serving, LimitsAndBadCodesAreNamed) {
    options.rooms = 1;
    options.connections = 6;
    open();
    fill("a");
    run_for(1s);
    EXPECT_THAT(ending_of(enter("b")), HasSubstr("as many rooms as it may"));
    for (const char* code : {"../a", "duel/", "a b"})
        EXPECT_THAT(ending_of(enter(code)), testing::AnyOf(HasSubstr("has no scene"), HasSubstr("only letters")));
    run_for(11s);
    for (int i = 0; i < 4; ++i) join(at_port(server->port()), {.room = "a"});
    run_for(1s);
    EXPECT_THAT(ending_of(enter("a")), HasSubstr("no room for another connection"));
}

TEST(Servers, WebSocketWithoutACertificateListensOnlyOnLoopback) {
    EXPECT_THAT(Server::open({{"duel", rules(2)}}, {.listen = "127.0.0.1:0", .web = "0.0.0.0:0"}).error().text(),
                HasSubstr("would not be encrypted"));
    const Result<Server> first = Server::open({{"duel", rules(2)}}, {.listen = "127.0.0.1:0", .web = "127.0.0.1:0"});
    EXPECT_THAT(
        Server::open({{"duel", rules(2)}}, {.listen = "127.0.0.1:0", .web = at_port(first->web_port())}).error().text(),
        HasSubstr("in use"));
}

}  // namespace
}  // namespace fixstep::tag
