// What users stored with a release opens in this version, and verifies for as long as the rules are the same.
#include <fixstep/io/files.hpp>
#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/outputs.hpp>
#include <fixstep/replay/verify.hpp>
#include <fixstep/scene/load.hpp>

#include "cli/shell.hpp"
#include "corpus.hpp"
#include "file/replay_file.hpp"
#include "inspect/probe.hpp"

namespace fixstep::corpus {
namespace {

using testing::HasSubstr;

const std::filesystem::path first_release = std::filesystem::path{FIXSTEP_CORPUS} / "0.1.0";

std::vector<std::byte> stored(const std::filesystem::path& path) {
    const std::string text = *io::read_file(path, 1U << 20);
    const auto bytes = std::as_bytes(std::span{text});
    return {bytes.begin(), bytes.end()};
}

std::vector<std::string> lines_of(const std::filesystem::path& path) {
    std::ifstream file{path};
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) lines.push_back(line);
    return lines;
}

class Subject : public testing::TestWithParam<std::filesystem::path> {
protected:
    /// The hashes of the states from the world's own to the last, as write_hashes gives them.
    [[nodiscard]] std::string hashes_from(World& world) const {
        const InputLog log = *InputLog::load(world.rules(), GetParam() / "inputs.csv");
        Inputs inputs{world.rules()};
        std::ostringstream hashes;
        write_hash(hashes, world);
        for (InputLog::Cursor cursor{log}; world.tick() < last_tick; write_hash(hashes, world)) {
            cursor.apply(world.tick(), inputs);
            world.step(inputs);
        }
        return hashes.str();
    }

    [[nodiscard]] std::string recorded_from(std::int64_t tick) const {
        std::ostringstream hashes;
        EXPECT_TRUE(write_hashes(hashes, replay, {tick, last_tick}));
        return hashes.str();
    }

    const RulesBuilder game = RulesBuilder::standard();
    const Replay replay = *Replay::open(GetParam() / "match.fxr");
    const bool has_same_rules = replay.info().rules == rules_version;
};

TEST_P(Subject, ItsSceneAndLogGiveTheRecordedMatch) {
    const Rules rules = *load_rules(game, GetParam() / "scene.toml");
    World world{rules};
    const std::string hashes = hashes_from(world);
    const Result<Verdict> verdict = verify(game, replay, {.scene = rules});
    if (!has_same_rules) {
        EXPECT_THAT(verdict.error().text(), HasSubstr("of fixstep's rules"));
        return;
    }
    EXPECT_EQ(hashes, recorded_from(0));
    EXPECT_TRUE(verdict->ok());
    EXPECT_TRUE(verify(game, replay)->ok());
}

TEST_P(Subject, ItsBakedSceneAndSnapshotGoOn) {
    World world{*game.build(stored(GetParam() / "scene.baked"))};
    ASSERT_TRUE(world.restore(*Snapshot::from_bytes(world.rules(), stored(GetParam() / "state.snapshot"))));
    EXPECT_EQ(dump(world), *dump(game, replay, snapshot_tick));
    const std::string hashes = hashes_from(world);
    if (has_same_rules) {
        EXPECT_EQ(hashes, recorded_from(snapshot_tick));
    }
}

INSTANTIATE_TEST_SUITE_P(Corpus, Subject, testing::ValuesIn(subjects()), [](const auto& each) {
    std::string name = each.param.lexically_relative(FIXSTEP_CORPUS).generic_string();
    std::replace_if(
        name.begin(), name.end(), [](char c) { return c == '.' || c == '/'; }, '_');
    return name;
});

using Corpus = Shell;

TEST_F(Corpus, EveryReplayOpensWhole) {
    int replays = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator{FIXSTEP_CORPUS}) {
        if (file.path().extension() != ".fxr") continue;
        SCOPED_TRACE(file.path());
        const Replay replay = *Replay::open(file.path());
        EXPECT_TRUE(replay.check());
        EXPECT_EQ(replay.info().complete, file.path().stem() != "cut-short");
        for (const std::int64_t tick : replay.info().keyframes)
            EXPECT_THAT(*dump(game, replay, tick), HasSubstr(R"("transform": {"position": [)"));
        std::ostringstream inputs;
        EXPECT_TRUE(write_inputs(inputs, replay));
        EXPECT_THAT(inputs.str(), testing::StartsWith("tick,player"));
        ++replays;
    }
    EXPECT_GE(replays, 12);
}

TEST_F(Corpus, AReportStillNamesItsCauseAndAHealedMatchItsBreak) {
    std::filesystem::copy(first_release / "replays", folder.path());
    EXPECT_THAT(call("explain desync.fxr --json").out, HasSubstr(R"("system": "planted_fault")"));
    EXPECT_THAT(ask("info healed.fxr --json"), HasSubstr(R"("breaks": [30])"));
}

// A later name could be one that a game has given to a type or a system of its own.
TEST_F(Corpus, TheStandardGameHasTheNamesOfTheFirstReleaseAndNoOthers) {
    const Replay replay = *Replay::open(first_release / "combat/match.fxr");
    const auto titles = [](std::span<const TableInfo> tables) {
        std::vector<std::string> all;
        for (const TableInfo& table : tables) {
            if (!table.name().starts_with("fixstep."))
                all.push_back(std::string{to_string(table.role)} + " " + std::string{table.name()} + " " +
                              table.layout.signature());
        }
        return all;
    };
    const Rules rules = *game.build(Scene{});
    EXPECT_EQ(titles(rules.tables()), titles(detail::ReplayFile::of(replay).preface.glossary->tables));
    EXPECT_THAT(detail::system_names(rules), testing::ElementsAreArray(lines_of(first_release / "systems.txt")));
}

TEST_F(Corpus, EveryCommandKeepsItsOptions) {
    const std::vector<std::string> commands = lines_of(first_release / "options.txt");
    ASSERT_FALSE(commands.empty());
    for (const std::string& line : commands) {
        std::istringstream words{line};
        std::string command;
        words >> command;
        const std::string help = ask(command + " --help");
        for (std::string option; words >> option;)
            EXPECT_THAT(help, testing::ContainsRegex("[ ,]" + option + "[ ,\n]")) << command;
    }
}

}  // namespace
}  // namespace fixstep::corpus
