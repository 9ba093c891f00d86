#include <fixstep/sim/world.hpp>

#include "cli/shell.hpp"

namespace fixstep {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

using Verify = Shell;
using Check = Shell;
using SyncTest = Shell;
using Bench = Shell;

struct Hail {
    Entity whom;
    bool loudly = false;
    Padding<3> padding;
};
FIXSTEP_RECORD(Hail, "hail", whom, loudly, padding);

std::vector<std::string> files_in(const std::string& json_lines) {
    const std::size_t start = std::string_view{R"({"file": ")"}.size();
    std::vector<std::string> files;
    std::istringstream lines{json_lines};
    for (std::string line; std::getline(lines, line);)
        files.push_back(line.substr(start, line.find('"', start) - start));
    return files;
}

void push_hero(World& world, Fixed speed) { world.find<Velocity>(world.rules().entity("hero"))->linear.y = speed; }

TEST_F(Verify, SearchesFoldersInOrderAndOutlivesABadFile) {
    ask("run scene.toml --record good.fxr");
    for (const char* name : {"all/d.fxr", "all/a.fxr", "all/c/deep.fxr", "all/notes.txt"})
        folder.write(name, folder.read("good.fxr"));
    folder.write("all/b.fxr", "not a replay");

    const Outcome outcome = call("verify all absent.fxr --jobs 3 --json");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(files_in(outcome.out),
                testing::ElementsAre("all/a.fxr", "all/b.fxr", "all/c/deep.fxr", "all/d.fxr", "absent.fxr"));
    EXPECT_THAT(outcome.out,
                HasSubstr(R"({"file": "all/b.fxr", "ok": false, "error": "this is not a replay", "rules": null})"));
    EXPECT_THAT(outcome.out, HasSubstr(R"({"file": "all/d.fxr", "ok": true, "complete": true, "ticks": 60,)"));
    EXPECT_THAT(outcome.err, StartsWith("all/b.fxr: this is not a replay\n"));

    EXPECT_THAT(files_in(ask("verify all --shard 0/2 --json")), testing::ElementsAre("all/a.fxr", "all/c/deep.fxr"));
    EXPECT_THAT(files_in(call("verify all --shard 1/2 --json").out), testing::ElementsAre("all/b.fxr", "all/d.fxr"));
    EXPECT_THAT(call("verify all").out, HasSubstr("3 of 4 replays ok"));
}

TEST_F(Verify, AFolderWithoutReplaysIsNoSuccess) { EXPECT_THAT(refusal("verify ."), HasSubstr("no .fxr files")); }

TEST_F(Verify, AFileCutShortIsOkButNotComplete) {
    ask("run scene.toml --ticks 70 --record a.fxr");
    std::filesystem::resize_file("a.fxr", folder.read("a.fxr").rfind("TICK") + 40);
    EXPECT_THAT(ask("verify a.fxr --json"), HasSubstr(R"("ok": true, "complete": false, "ticks": 60,)"));
}

TEST_F(Verify, ADesyncIsStatusOneAndABadFileBeatsIt) {
    game.system(Phase::senses, "wind", [](World&) {});
    ask("run scene.toml --record a.fxr");
    game.replace_system("wind", [](World& world) { push_hero(world, world.tick() / 7); });
    const Outcome outcome = call("verify a.fxr --json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr(R"("ok": false, "first_bad_tick": 8,)"));
    EXPECT_EQ(call("verify absent.fxr a.fxr").status, 2);
}

TEST_F(Check, ReportsTheErrorsOfSceneAndLogTogether) {
    EXPECT_EQ(ask("check scene.toml --inputs log.csv --json"), "{\"ok\": true, \"errors\": []}\n");
    folder.write("bad.toml", "[[entity]]\ncollider = { shape = 'sphere', raduis = 1 }\n");
    folder.write("bad.csv", "tick,player,jump\n0,7,1\n1,0,high\n");
    const Outcome outcome = call("check bad.toml --inputs bad.csv --json");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(HasSubstr("bad.toml:2"), HasSubstr("bad.csv:3"), Not(HasSubstr("bad.csv:2"))));
    EXPECT_THAT(outcome.out, StartsWith(R"({"ok": false, "errors": [{"file": "bad.toml", "line": 2, "cause": ")"));
    EXPECT_THAT(refusal("check scene.toml --inputs bad.csv"), HasSubstr("bad.csv:2: player"));
}

TEST_F(Check, DoubtsOnlyTheNamesInALogWhoseSceneIsBad) {
    game.command<Hail>();
    folder.write("bad.toml", "[[entity]]\nraduis = 1\n");
    folder.write("hails.csv", R"(tick,command,payload
0,hail,"{""whom"": ""ghost""}"
1,hail,"{""loudly"": ""top of the scene""}"
)");
    EXPECT_THAT(refusal("check bad.toml --inputs hails.csv"),
                AllOf(Not(HasSubstr("hails.csv:2")), HasSubstr("hails.csv:3")));
    EXPECT_THAT(refusal("check scene.toml --inputs hails.csv"), HasSubstr("hails.csv:2"));
}

TEST_F(SyncTest, EndsWithTheHashOfARun) {
    const std::string result = ask("sync-test scene.toml --inputs log.csv --json");
    EXPECT_THAT(result, AllOf(StartsWith(R"({"ok": true, "ticks": 90,)"), HasSubstr(R"("window": 8)")));
    EXPECT_EQ(hash_in(result), hash_in(ask("run scene.toml --inputs log.csv --json")));
}

TEST_F(SyncTest, NamesTheFieldThatDiffers) {
    int calls = 0;
    game.system(Phase::senses, "wind", [&](World& world) { push_hero(world, ++calls); });
    const Outcome outcome = call("sync-test scene.toml --json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr(R"([{"entity": "hero", "field": "velocity.linear.y", "a": "1", "b": "2"}])"));
    EXPECT_THAT(call("sync-test scene.toml").out, HasSubstr(R"("hero" velocity.linear.y: first 3, then 4)"));
}

TEST_F(Bench, EveryRunOfASceneFilePlaysTheWholeLog) {
    const std::string arguments = " scene.toml --inputs log.csv --ticks 40 --json";
    const std::string result = ask("bench" + arguments);
    EXPECT_THAT(result, StartsWith(R"({"scene": "scene.toml", "ticks_per_second": )"));
    EXPECT_EQ(hash_in(result), hash_in(ask("run" + arguments)));
}

TEST_F(Bench, AProfileNamesTheSystemsTheWorstTickAndTheTables) {
    EXPECT_THAT(ask("bench scene.toml --inputs log.csv --ticks 40 --profile --json"),
                testing::AllOf(HasSubstr(R"("ticks": 40)"), HasSubstr(R"({"name": "characters", "percent": )"),
                               HasSubstr(R"("worst_tick": {"tick": )"),
                               HasSubstr(R"({"name": "component transform", "percent": )")));
}

}  // namespace
}  // namespace fixstep
