// Replays of an older version of a game. scripts/check-releases tries the engines of fixstep's own releases.
#include "race.hpp"
#include "shell.hpp"

namespace fixstep {
namespace {

class OlderEngines : public Shell {
protected:
    void SetUp() override {
        Shell::SetUp();
        std::filesystem::create_directories(folder / "engines");
        std::filesystem::create_directories(folder / "replays");
        std::filesystem::create_symlink(FIXSTEP_RACE_ENGINE, folder / "engines/any name");
        for (const int version : {1, 2}) {
            game = race::game(version);
            ask("run scene.toml --inputs log.csv --keyframes 40 --record replays/" + std::to_string(version) + ".fxr");
        }
    }

    /// All that a command prints, and the file "out".
    std::string all_from(const std::string& line) {
        std::filesystem::remove(folder / "out");
        const Outcome outcome = call(line);
        return std::to_string(outcome.status) + outcome.out + outcome.err + folder.read("out");
    }

    void write_script(const std::string& name, const std::string& commands) {
        std::filesystem::permissions(folder.write(name, "#!/bin/sh\n" + commands), std::filesystem::perms::owner_all);
    }
};

TEST_F(OlderEngines, EachCommandGivesWhatTheOlderVersionGave) {
    game = race::game(1);
    ask("run scene.toml --record ./-other.fxr");
    for (const std::string line :
         {"dump replays/1.fxr --tick 33", "dump --json replays/1.fxr --tick 999", "view replays/1.fxr -o out --exact",
          "export replays/1.fxr --from 5 --trace out --watch character.mode,character.pitch",
          "export replays/1.fxr --events out", "cut replays/1.fxr --from 33 --to 50 -o out --json",
          "diff -- replays/1.fxr -other.fxr", "explain replays/1.fxr", "verify replays/1.fxr --scene scene.toml --json",
          "verify replays/1.fxr --scene scene.toml --seed 2", "verify replays/1.fxr --max-ticks 5"}) {
        game = race::game(1);
        const std::string then = all_from(line);
        game = race::game(2);
        EXPECT_EQ(all_from(std::string{line}.insert(line.find(' '), " --engines engines")), then) << line;
    }
}

TEST_F(OlderEngines, AFolderOfMixedAgesVerifiesInOneCallAndInOrder) {
    std::filesystem::copy(folder / "replays/1.fxr", folder / "replays/3.fxr");
    const std::string rules = std::to_string(rules_version);
    EXPECT_THAT(ask("verify replays --engines engines"),
                testing::MatchesRegex("(replays/[123].fxr: ok, 90 ticks, hash [0-9a-f]+ \\(rules " + rules +
                                      "\\)\n){3}3 of 3 replays ok\n"));
    EXPECT_THAT(ask("verify replays --engines engines --json"),
                testing::MatchesRegex(".*1.fxr.*\"rules\": " + rules + "}\n.*2.fxr.*\n.*3.fxr.*\n"));

    const Outcome strict = call("verify replays --engines engines --current-only");
    EXPECT_EQ(strict.status, 1);
    EXPECT_THAT(strict.out, testing::HasSubstr("1 of 3 replays ok"));
}

TEST_F(OlderEngines, AReplayThatIsNotAsRecordedStillFails) {
    game =
        RulesBuilder{race::game(1)}.replace_system("laps", [](World& own) { own.singleton<race::Laps>().count = 9; });
    ask("run scene.toml --record forged.fxr");
    game = race::game(2);
    const Outcome outcome = call("verify forged.fxr --engines engines");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, testing::AllOf(testing::HasSubstr("desync at tick 1"), testing::HasSubstr("laps.count")));
}

TEST_F(OlderEngines, DiffNamesTheFieldsInWhichTwoVersionsFirstPart) {
    const Outcome outcome = call("diff replays/1.fxr replays/2.fxr --engines engines --json");
    EXPECT_THAT(outcome.out, testing::HasSubstr(R"("fields_tick": 1, "fields": [{"entity": "", "field": "laps.count", )"
                                                R"("a": "1", "b": "2"}])"));
    EXPECT_EQ(outcome.err, "");
    EXPECT_THAT(refusal("view replays/1.fxr replays/2.fxr --engines engines -o out"), testing::HasSubstr("one engine"));
}

TEST_F(OlderEngines, AMatchGoesOnFromAKeyframeAloneAndFromAnyTickWithItsEngine) {
    const auto laps_after = [&](const std::string& options) {
        EXPECT_EQ(call("run replays/1.fxr --ticks 10 --record on.fxr " + options).status, 0);
        ask("verify on.fxr");
        return ask("dump on.fxr --json");
    };
    EXPECT_THAT(laps_after("--from 40"), testing::HasSubstr(R"("laps": {"count": 60})"));
    EXPECT_THAT(laps_after("--from 33 --engines engines"), testing::HasSubstr(R"("laps": {"count": 53})"));
    EXPECT_THAT(refusal("run replays/1.fxr --from 33"), testing::HasSubstr("--engines"));
    game = RulesBuilder::standard();
    EXPECT_THAT(refusal("run replays/1.fxr --from 40"), testing::HasSubstr(R"(of the game "race")"));
}

TEST_F(OlderEngines, OneThatIsMissingIsNamedAndWhatNeedsNoneStillWorks) {
    const std::string old = FIXSTEP_CORPUS "/0.1.0/bodies/match.fxr";
    game = RulesBuilder::standard();
    for (const std::string command : {"verify ", "dump --tick 7 ", "view -o out ", "export --events out "})
        EXPECT_THAT(refusal(command + old + " --engines engines"), testing::HasSubstr("scripts/engines"));
    EXPECT_THAT(ask("dump --tick 60 --engines nowhere " + old), testing::HasSubstr(R"("tick": 60)"));
    EXPECT_THAT(refusal("verify replays/1.fxr --engines nowhere"), testing::HasSubstr(R"("nowhere" is no folder)"));
}

TEST_F(OlderEngines, AReplayCannotNameWhatIsRun) {
    write_script("trap", "touch sprung");
    for (const std::string name : {"../trap", "trap", "$(./trap)"}) {
        game = RulesBuilder::standard().game(name, name);
        ask("run scene.toml --record odd.fxr");
        game = race::game(2);
        refusal("verify odd.fxr --engines engines");
    }
    EXPECT_FALSE(std::filesystem::exists(folder / "sprung"));
}

TEST_F(OlderEngines, AFileThatKillsItsEngineCostsNoOtherItsVerdict) {
    std::filesystem::copy(folder / "replays/1.fxr", folder / "replays/0.fxr");
    write_script("frail/race", "case \"$*\" in *0.fxr*) kill -9 $$ ;; esac\nexec '" FIXSTEP_RACE_ENGINE "' \"$@\"");
    const Outcome outcome = call("verify replays --engines frail");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::MatchesRegex("replays/0.fxr: .* was killed by signal 9\n"));
    EXPECT_THAT(outcome.out, testing::HasSubstr("2 of 3 replays ok"));
}

}  // namespace
}  // namespace fixstep
