#include <fixstep/sim/world.hpp>

#include "cli/shell.hpp"

namespace fixstep {
namespace {

using testing::HasSubstr;

using ReplayCommands = Shell;

TEST_F(ReplayCommands, ExportGivesTheFilesOfRun) {
    folder.write("scene.toml",
                 folder.read("scene.toml") +
                     "inventory = { weapons = ['gun'] }\n[prefab.gun]\nweapon = { kind = 'hitscan', damage = 1 }\n"
                     "[[entity]]\nname = '=1+1'\nposition = [5, 0, 1]\ncharacter = {}\n");
    const auto files = [](const std::string& n) {
        return " --hashes h" + n + " --events e" + n + " --trace t" + n + " --watch character.mode";
    };
    const std::string hash =
        hash_in(ask("run scene.toml --inputs log.csv --json --record a.fxr --keyframes 31" + files("1")));
    EXPECT_EQ(ask("export a.fxr --inputs again.csv" + files("2")), "wrote 90 ticks\n");
    for (const std::string kind : {"h", "e", "t"}) EXPECT_EQ(folder.read(kind + "2"), folder.read(kind + "1"));
    EXPECT_THAT(folder.read("e2"), HasSubstr(R"({"tick": 31, "type": "jumped")"));
    EXPECT_THAT(folder.read("t2"), HasSubstr("\n0,'=1+1,"));
    EXPECT_EQ(hash_in(ask("run scene.toml --inputs again.csv --json")), hash);
    EXPECT_THAT(refusal("export a.fxr"), HasSubstr("at least one"));
    EXPECT_THAT(refusal("export a.fxr --inputs a.fxr"), HasSubstr("would overwrite the replay"));
}

TEST_F(ReplayCommands, RunGoesOnFromAnyTickWithNewInputs) {
    ask("run scene.toml --inputs log.csv --record a.fxr");
    folder.write("other.csv", folder.read("log.csv") + "45,-1,0\n");
    const std::string whole = ask("run scene.toml --inputs other.csv --json");
    EXPECT_EQ(hash_in(ask("run a.fxr --from 40 --inputs other.csv --record b.fxr --json")), hash_in(whole));
    EXPECT_THAT(ask("verify b.fxr"), HasSubstr("ok, 65 ticks from tick 40"));
    const Outcome parted = call("diff a.fxr b.fxr");
    EXPECT_EQ(parted.status, 1);
    EXPECT_THAT(parted.out, HasSubstr("inputs: they first differ at tick 45\n  \"player 0\" forward: A 1, B -1"));
    EXPECT_THAT(parted.out, HasSubstr("states: they first differ at tick 46"));
    EXPECT_THAT(refusal("run a.fxr --record a.fxr"), HasSubstr("would overwrite"));
    EXPECT_THAT(refusal("run a.fxr --seed 3"), HasSubstr("has its own seed"));
}

TEST_F(ReplayCommands, ACutThatCannotStartKeepsTheOldFile) {
    ask("run scene.toml --record a.fxr");
    EXPECT_EQ(ask("cut a.fxr --from 10 --to 20 -o b.fxr --json"), "{\"ticks\": 10, \"first_tick\": 10}\n");
    const std::string clip = folder.read("b.fxr");
    game.game("other", "2");
    EXPECT_THAT(refusal("cut a.fxr --from 11 -o b.fxr"), HasSubstr("tick 0 is a keyframe"));
    EXPECT_THAT(refusal("cut a.fxr --to 61 -o b.fxr"), HasSubstr("there is no tick 61"));
    EXPECT_EQ(folder.read("b.fxr"), clip);
    EXPECT_THAT(ask("info b.fxr"), HasSubstr("ticks      10, from 10 to 20"));
    EXPECT_THAT(ask("dump b.fxr"), HasSubstr("\n      \"name\": \"hero\",\n"));
}

TEST_F(ReplayCommands, AnExportThatCannotStartKeepsTheOldFile) {
    game.system(Phase::senses, "wind", [](World&) {});
    ask("run scene.toml --record a.fxr");
    game.replace_system("wind", [](World& world) { world.find<Velocity>(world.rules().entity("hero"))->linear.y = 1; });
    folder.write("old.csv", "keep");
    EXPECT_THAT(refusal("export a.fxr --from 5 --trace old.csv"),
                HasSubstr("does not give the recorded state of tick 5"));
    EXPECT_EQ(folder.read("old.csv"), "keep");
}

TEST_F(ReplayCommands, NoneSucceedsOnADamagedFile) {
    ask("run scene.toml --ticks 600 --record a.fxr");
    std::string bytes = folder.read("a.fxr");
    bytes[bytes.rfind("TICK") + 40] ^= 1;
    folder.write("a.fxr", bytes);
    for (const std::string line :
         {"info a.fxr", "dump a.fxr --tick 0", "export a.fxr --to 1 --hashes h", "diff a.fxr a.fxr",
          "cut a.fxr --to 1 -o b.fxr", "run a.fxr --from 0", "verify a.fxr"}) {
        EXPECT_THAT(refusal(line), HasSubstr("a.fxr: the replay is damaged in bytes"));
    }
}

TEST_F(ReplayCommands, ALeaderboardGetsTheResultOrTheReason) {
    folder.write("scene.toml", "[singleton.match]\ntime_limit = 0.5\n" + folder.read("scene.toml"));
    ask("run scene.toml --record a.fxr --keyframes 10");
    EXPECT_THAT(ask("verify a.fxr --scene scene.toml --json"),
                HasSubstr(R"("result": {"tick": 30, "type": "match_ended")"));
    const Outcome outcome = call("verify a.fxr --scene scene.toml --seed 2 --json");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, R"({"file": "a.fxr", "ok": false, "rejected": "its seed is 1, not 2", "rules": )" +
                               std::to_string(rules_version) + "}\n");
}

}  // namespace
}  // namespace fixstep
