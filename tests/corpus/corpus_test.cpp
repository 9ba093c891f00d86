// What users stored with a release opens in this version, and verifies for as long as the rules are the same.
#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/outputs.hpp>
#include <fixstep/replay/player.hpp>
#include <fixstep/replay/verify.hpp>
#include <fixstep/scene/load.hpp>

#include <fixstep/sim/internal/first_release.hpp>
#include "cli/shell.hpp"
#include "corpus.hpp"
#include "file/replay_file.hpp"
#include "play/playback.hpp"

namespace fixstep::corpus {
namespace {

using testing::HasSubstr;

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

    /// Every field of a keyframe has its value in the world, but for those of caches.
    void expect_state_of_keyframe(const World& world, std::int64_t tick) const {
        const detail::StateView recorded = *detail::view_of(replay, *detail::state_at(game, replay, tick));
        for (const Difference& found :
             compare(recorded, {detail::Glossary::of(world.rules()), world.tables()}, SIZE_MAX)) {
            const auto is_of = [&](std::string_view name) { return found.field.starts_with(name); };
            const bool may_differ = found.a == "absent" || std::any_of(caches.begin(), caches.end(), is_of);
            EXPECT_TRUE(may_differ && !has_same_rules)
                << found.entity << " " << found.field << " was " << found.a << " and is " << found.b;
        }
    }

    static constexpr auto caches =
        std::to_array<std::string_view>({"contact_cache", "resting_contact", "body.rest", "body.still", "body.island",
                                         "body.strayed", "navigator", "search_turn"});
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

TEST_P(Subject, ItsSnapshotGoesOnWithEitherFormOfItsScene) {
    for (const Rules& rules :
         {*load_rules(game, GetParam() / "scene.toml"), *game.build(stored(GetParam() / "scene.baked"))}) {
        World world{rules};
        ASSERT_TRUE(world.restore(*Snapshot::from_bytes(rules, stored(GetParam() / "state.snapshot"))));
        expect_state_of_keyframe(world, snapshot_tick);
        World resumed = *resume_replay(game, replay, snapshot_tick);
        EXPECT_EQ(hashes_from(world), has_same_rules ? recorded_from(snapshot_tick) : hashes_from(resumed));
    }
}

TEST_P(Subject, ItsSnapshotIsRefusedWithAnotherScene) {
    Scene scene = *load_scene(game, GetParam() / "scene.toml");
    scene.settings().gravity.z -= 1;
    EXPECT_THAT(Snapshot::from_bytes(*game.build(scene), stored(GetParam() / "state.snapshot")).error().text(),
                HasSubstr("another scene"));
}

TEST_P(Subject, AMatchGoesOnFromEachOfItsKeyframes) {
    for (const std::int64_t tick : replay.info().keyframes) {
        World world = *resume_replay(game, replay, tick);
        expect_state_of_keyframe(world, tick);
        EXPECT_THAT(hashes_from(world), HasSubstr("120 "));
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
    EXPECT_GE(replays, 29);
}

TEST_F(Corpus, AReportStillNamesItsCauseAndAHealedMatchItsBreak) {
    for (const std::filesystem::path& release : releases()) {
        SCOPED_TRACE(release);
        std::filesystem::copy(
            release / "replays", folder.path(),
            std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
        EXPECT_THAT(call("explain desync.fxr --json").out, HasSubstr(R"("system": "planted_fault")"));
        EXPECT_THAT(ask("info healed.fxr --json"), HasSubstr(R"("breaks": [30])"));
    }
}

TEST_F(Corpus, TheTypesThatFixstepRemembersAreThoseOfTheFirstRelease) {
    const auto described = [](std::span<const TableInfo> tables) {
        std::vector<std::string> all;
        for (const TableInfo& table : tables) {
            if (!is_state(table.role) || table.name() == type_of<Settings>.name) continue;
            std::string& text =
                all.emplace_back(std::to_string(detail::layout_digest(table)) + table.layout.signature());
            for (const Leaf& leaf : table.layout.leaves()) {
                text += " " + leaf.format(leaf.read(static_cast<const std::byte*>(table.type().defaults)));
                text += leaf.type->name;
                for (const std::string_view choice : leaf.type->choices) text += choice;
            }
        }
        return all;
    };
    const Replay replay = *Replay::open(first_release / "combat/match.fxr");
    EXPECT_EQ(described(detail::first_release_tables()),
              described(detail::ReplayFile::of(replay).preface.glossary->tables));
}

// Any other name could be one that a game has given to a type or a system of its own.
TEST_F(Corpus, EachStandardNameIsOfTheFirstReleaseOrHasThePrefix) {
    const Replay replay = *Replay::open(first_release / "combat/match.fxr");
    const detail::Glossary& first = *detail::ReplayFile::of(replay).preface.glossary;
    for (const TableInfo& table : game.tables()) {
        EXPECT_TRUE(table.type().name.starts_with(standard_prefix) || first.table(table.role, table.type().name))
            << table.name();
    }
    const std::vector<std::string> systems = lines_of(first_release / "systems.txt");
    const Rules rules = *game.build(Scene{});
    for (const std::string& name : rules.systems()) {
        const bool is_old = std::find(systems.begin(), systems.end(), name) != systems.end();
        const bool is_free = !!RulesBuilder{game}.system(Phase::input, name, [](World&) {}).build(Scene{});
        EXPECT_NE(is_free, is_old) << name;
    }
}

TEST_F(Corpus, EachReleasesSystemsAreThereInTheSameOrder) {
    const Rules rules = *game.build(Scene{});
    for (const std::filesystem::path& release : releases()) {
        const std::vector<std::string> systems = lines_of(release / "systems.txt");
        std::vector<std::string> kept;
        std::copy_if(rules.systems().begin(), rules.systems().end(), std::back_inserter(kept),
                     [&](const std::string& name) { return std::count(systems.begin(), systems.end(), name) != 0; });
        EXPECT_THAT(kept, testing::AllOf(testing::Not(testing::IsEmpty()), systems)) << release;
    }
}

TEST_F(Corpus, EveryCommandKeepsItsOptions) {
    std::vector<std::string> commands;
    for (const std::filesystem::path& release : releases()) {
        const std::vector<std::string> own = lines_of(release / "options.txt");
        ASSERT_FALSE(own.empty()) << release;
        commands.insert(commands.end(), own.begin(), own.end());
    }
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
