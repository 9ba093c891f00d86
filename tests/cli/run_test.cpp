#include <csignal>

#include <fixstep/sim/character.hpp>

#include "cli/shell.hpp"
#include "progress.hpp"

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>
#endif

namespace fixstep {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

using RunCommand = Shell;
using Usage = Shell;

std::ptrdiff_t lines_in(const std::string& text) { return std::count(text.begin(), text.end(), '\n'); }

TEST_F(RunCommand, WritesEveryOutputInPlaceOfWhatWasThere) {
    folder.write("h.txt", "old\n");
    const std::string result =
        ask("run --watch character.mode,character.radius scene.toml --inputs log.csv --ticks 40 --json "
            "--hashes h.txt --events e.jsonl --trace t.csv --record a.fxr");
    EXPECT_EQ(lines_in(folder.read("h.txt")), 41);
    EXPECT_THAT(folder.read("h.txt"), AllOf(StartsWith("0 "), EndsWith("40 " + hash_in(result) + "\n")));
    EXPECT_THAT(folder.read("e.jsonl"), HasSubstr(R"({"tick": 31, "type": "jumped", "entity": "hero"})"));
    EXPECT_EQ(lines_in(folder.read("t.csv")), 42);
    EXPECT_THAT(folder.read("t.csv"), EndsWith(",falling,0.34\n"));
    EXPECT_EQ(hash_in(ask("verify a.fxr --json")), hash_in(result));
}

TEST_F(RunCommand, GoesOnForASecondAfterTheLastRow) {
    EXPECT_THAT(ask("run scene.toml --inputs log.csv"), StartsWith("90 ticks, hash "));
    EXPECT_THAT(ask("run scene.toml"), StartsWith("60 ticks"));
    EXPECT_THAT(ask("run scene.toml --ticks 010"), StartsWith("10 ticks"));
}

TEST_F(RunCommand, TheSeedChangesTheHashAndTheSearchDoesNot) {
    const std::string line = "run scene.toml --inputs log.csv --json";
    const std::string hash = hash_in(ask(line));
    EXPECT_THAT(ask(line), HasSubstr(R"("search": ")" + std::string{fastest_search()}));
    EXPECT_THAT(ask(line + " --search scalar"), AllOf(HasSubstr(hash), HasSubstr(R"("search": "scalar")")));
    EXPECT_THAT(ask(line + " --search exhaustive"), HasSubstr(hash));
    EXPECT_NE(hash_in(ask(line + " --seed 18446744073709551615")), hash);
}

TEST_F(RunCommand, ThreadsDoNotChangeTheHash) {
    const std::string arguments = " scene.toml --inputs log.csv --json";
    const std::string alone = ask("run" + arguments);
    EXPECT_THAT(alone, HasSubstr(R"("threads": 1)"));
    EXPECT_THAT(ask("run --threads 3" + arguments), AllOf(HasSubstr(hash_in(alone)), HasSubstr(R"("threads": 3)")));
    EXPECT_THAT(ask("sync-test --threads 2" + arguments), HasSubstr(hash_in(alone)));
}

TEST_F(RunCommand, AFailedStartLeavesEveryFileAsItWas) {
    folder.write("old.fxr", "precious");
    folder.write("bad.csv", "tick\nx\n");
    std::filesystem::create_hard_link("log.csv", "alias.csv");
    const std::string log = folder.read("log.csv");
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"absent.toml", "absent.toml: cannot open"},
             {"scene.toml --inputs bad.csv", "bad.csv:2"},
             {"scene.toml --trace t.csv --watch character.mod", R"(did you mean "character.mode"?)"},
             {"scene.toml --trace absent/t.csv", "absent/t.csv: cannot write"},
             {"scene.toml --trace ./scene.toml", "--trace would overwrite the scene"},
             {"scene.toml --events -", "for a pipe, give /dev/stdout"},
             {"scene.toml --trace floor.obj", "would overwrite a mesh"},
             {"scene.toml --inputs log.csv --trace alias.csv", "would overwrite the input log"},
             {"scene.toml --trace ./new.txt", "would overwrite the output of --hashes"},
         }) {
        EXPECT_THAT(refusal("run --record old.fxr --hashes new.txt " + arguments), HasSubstr(message));
        EXPECT_EQ(folder.read("old.fxr"), "precious");
        EXPECT_EQ(folder.read("log.csv"), log);
        EXPECT_FALSE(std::filesystem::exists("new.txt"));
    }
}

#if __has_include(<sys/resource.h>)
TEST_F(RunCommand, AWriteErrorIsReported) {
    for (const std::string option : {"--record", "--hashes", "--trace"}) {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit small{10'000, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &small);
        const Outcome outcome = call("run scene.toml --ticks 2000 " + option + " out");
        setrlimit(RLIMIT_FSIZE, &usual);
        std::signal(SIGXFSZ, handler);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, StartsWith("out: cannot write"));
    }
}
#endif

TEST_F(RunCommand, WarnsOnceForEachTableThatOverflows) {
    game.system(Phase::senses, "flood", [](World& world) {
        while (world.emit(Jumped{})) {
        }
    });
    const Outcome outcome = call("run scene.toml --ticks 5");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, StartsWith(R"(warning: at tick 1 there was no room for a row of "jumped")"));
    EXPECT_EQ(lines_in(outcome.err), 1);
}

TEST_F(Usage, MistakesAreExplained) {
    for (const auto& [line, message] : std::vector<std::pair<std::string, std::string>>{
             {"", "sync-test"},
             {"verfy a.fxr", R"(unknown command "verfy"; did you mean "verify"?)"},
             {"run scene.toml --tikcs 5", R"(unknown option "--tikcs"; did you mean "--ticks"?)"},
             {"run scene.toml log.csv", R"(unexpected argument "log.csv")"},
             {"run", "SCENE"},
             {"run scene.toml --ticks -1", "not a whole number from 0"},
             {"run scene.toml --seed -1", "--seed"},
             {"run scene.toml --search scaler", R"(did you mean "scalar"?)"},
             {"run scene.toml --threads 0", "not a whole number from 1 to 64"},
             {"bench crowd --threads 65", "not a whole number from 1 to 64"},
             {"run scene.toml --watch character.mode", "--trace"},
             {"sync-test scene.toml --window 0", "--window"},
             {"verify . --shard 3/3", "from 0 to 2"},
             {"verify . --shard 3", "not like 0/4"},
             {"bench crwod", R"(did you mean "crowd"?)"},
             {"bench crowd --ticks 5", "go with a scene file"},
         }) {
        EXPECT_THAT(refusal(line), HasSubstr(message)) << line;
    }
}

TEST_F(Usage, HelpHasExamples) {
    EXPECT_THAT(ask("--version"), StartsWith("fixstep "));
    EXPECT_THAT(ask("--help"), HasSubstr("Exit status"));
    for (const std::string command : {"run", "verify", "check", "sync-test", "bench"}) {
        EXPECT_THAT(ask(command + " --help"), HasSubstr("Examples:\n  fixstep " + command));
    }
}

TEST(Progress, ShowsOnlyOnATerminalAndOnlyForLongWork) {
    const auto shown = [](bool is_terminal, std::chrono::milliseconds elapsed) {
        std::ostringstream text;
        const cli::Progress::Clock::time_point start;
        cli::Progress{{text, text, is_terminal}, "run", 200, start}.show(50, start + elapsed);
        return text.str();
    };
    EXPECT_THAT(shown(true, std::chrono::milliseconds{1500}), AllOf(HasSubstr("] 25%, 5 s left"), EndsWith(" \r")));
    EXPECT_EQ(shown(true, std::chrono::milliseconds{100}), "");
    EXPECT_EQ(shown(false, std::chrono::milliseconds{1500}), "");
}

}  // namespace
}  // namespace fixstep
