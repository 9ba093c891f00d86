#include "cli/shell.hpp"

namespace fixstep {
namespace {

using testing::HasSubstr;

class NetCommands : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        folder.write("scene.toml",
                     folder.read("scene.toml") + "[[entity]]\nposition = [0, 3, 0.9]\ncharacter = { player = 1 }\n");
        folder.write("log.csv", "tick,player,forward\n0,0,1\n0,1,-1\n20,1,1\n");
    }
};

TEST_F(NetCommands, NetsimEndsOnTheHashOfRunThoughRowsComeBeforeTheDelay) {
    const std::string hash = hash_in(ask("run scene.toml --inputs log.csv --seed 4 --json"));
    const std::string json =
        ask("netsim scene.toml --inputs log.csv --seed 4 --delay 9 --latency 80 --loss 12.5 --record a.fxr --json");
    EXPECT_THAT(json, HasSubstr(R"({"ok": true, "hash": ")" + hash));
    EXPECT_EQ(hash_in(json), hash);
    EXPECT_EQ(hash_in(ask("verify a.fxr --scene scene.toml --seed 4 --json")), hash);
}

TEST_F(NetCommands, AbsenceIsInTheReplayAndInItsLogWhichGivesTheSameMatch) {
    const std::string hash =
        hash_in(ask("netsim scene.toml --inputs log.csv --ticks 200 --timeout 500 --link 1:90:5 --drop 1:30:900 "
                    "--record a.fxr --json"));
    ask("export a.fxr --inputs again.csv --events events.jsonl");
    EXPECT_THAT(folder.read("events.jsonl"), testing::ContainsRegex(R"("disconnected", .*"player": 1.*"connected")"));
    EXPECT_EQ(hash_in(ask("run scene.toml --inputs again.csv --ticks 200 --json")), hash);
    EXPECT_EQ(hash_in(ask("netsim scene.toml --inputs again.csv --ticks 200 --json")), hash);
}

TEST_F(NetCommands, APlantedDesyncIsExplained) {
    EXPECT_THAT(call("netsim scene.toml --desync 1:33 --reports out").out, HasSubstr("healed at tick 33"));
    const Outcome outcome = call("explain out/desync-33.fxr --json");
    EXPECT_THAT(outcome.out, HasSubstr(R"("entity": "hero", "field": "transform.position.x")"));
    EXPECT_THAT(outcome.out, HasSubstr(R"("system": "planted_fault", "system_tick": 33)"));
    ask("run scene.toml --record a.fxr");
    EXPECT_THAT(refusal("explain a.fxr"), HasSubstr("no report of a desync"));
}

TEST_F(NetCommands, BadOptionsAreExplained) {
    EXPECT_THAT(refusal("netsim scene.toml --window 61"), HasSubstr("from 0 to 60"));
    EXPECT_THAT(refusal("netsim scene.toml --loss 101"), HasSubstr("not a percentage"));
    EXPECT_THAT(refusal("netsim scene.toml --drop 1"), HasSubstr("PLAYER:TICK[:MS]"));
    EXPECT_THAT(refusal("netsim scene.toml --link 1:20 --link 5:20"), HasSubstr("there is no player 5"));
    EXPECT_THAT(refusal("netsim scene.toml --link 1"), HasSubstr("PLAYER:MS[:LOSS]"));
    EXPECT_THAT(refusal("netsim scene.toml --drop 2:5"), HasSubstr("there is no player 2"));
}

}  // namespace
}  // namespace fixstep
