// Which commands and options there are, and their help.
#include <CLI/CLI.hpp>

#include <charconv>

#include <fixstep/replay/input_log.hpp>
#include <fixstep/replay/sync_test.hpp>
#include <fixstep/workloads/workloads.hpp>

#include "commands.hpp"

namespace fixstep {
namespace cli {
namespace {

constexpr std::uint32_t most_jobs = 1'024;
constexpr std::uint32_t most_shards = 1'000'000;
constexpr std::int64_t default_window = 8;

/// In decimal only. CLI11's own conversion would read 010 as eight, and -1 as a huge unsigned number.
template <class Integer>
Integer whole_number(const std::string& option, std::string_view text, Integer low, Integer high) {
    Integer value = 0;
    const auto [end, failure] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (failure == std::errc{} && end == text.data() + text.size() && value >= low && value <= high) return value;
    throw CLI::ValidationError{
        option, in_quotes(text) + " is not a whole number from " + std::to_string(low) + " to " + std::to_string(high)};
}

template <class Integer, class Target>
void add_number(CLI::App& command, const std::string& option, Target& target, Integer low, Integer high,
                const std::string& help) {
    const auto read = [=, &target](const std::string& text) { target = whole_number(option, text, low, high); };
    command.add_option_function<std::string>(option, read, help)->type_name("N");
}

CLI::Option* add_path(CLI::App& command, const std::string& option, std::string& target, const std::string& help) {
    // An empty one, as from a shell variable that is not set, must not pass for an option that was left out.
    const auto named = [](const std::string& path) {
        return std::string{path.empty() ? "the file's name is empty" : ""};
    };
    return command.add_option(option, target, help)->type_name("FILE")->check(named);
}

Search search_named(const std::string& name) {
    constexpr auto names = std::to_array<std::string_view>({"fastest", "scalar", "exhaustive"});
    constexpr std::array searches{Search::fastest, Search::scalar, Search::exhaustive};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return searches[i];
    }
    throw CLI::ValidationError{"--search",
                               in_quotes(name) + " is not fastest, scalar or exhaustive" + suggestion(name, names)};
}

/// The nearest command or long option to a word that `app` did not expect.
std::string nearest(const CLI::App& app, const std::string& word) {
    std::vector<std::string> known;
    for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
    for (const CLI::Option* option : app.get_options()) {
        for (const std::string& name : option->get_lnames()) known.push_back("--" + name);
    }
    return suggestion(word.substr(0, word.find('=')), std::vector<std::string_view>{known.begin(), known.end()});
}

class CommandLine {
public:
    CommandLine(const RulesBuilder& builder, const Console& console)
        : context_{builder, console},
          app_{"Deterministic 3D gameplay: runs, records and verifies matches.", "fixstep"} {
        app_.set_version_flag("--version", "fixstep " FIXSTEP_VERSION " (rules " + std::to_string(rules_version) + ")",
                              "Print the version and exit");
        app_.require_subcommand(0, 1);
        add_run();
        add_verify();
        add_check();
        add_sync_test();
        add_bench();
        app_.footer(
            "Examples:\n"
            "  fixstep run arena.toml --inputs match.csv --record match.fxr\n"
            "  fixstep verify match.fxr\n"
            "  fixstep run --help\n\n"
            "Exit status: 0 success, 1 a comparison failed, 2 bad usage or bad input.");
    }

    Status execute(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            app_.exit(request, context_.console.out, context_.console.err);
            return Status::success;
        } catch (const CLI::ParseError& error) {
            return refuse_usage(error);
        }
        for (const auto& [command, action] : actions_) {
            if (command->parsed()) return action();
        }
        context_.console.err << app_.help();
        return Status::bad_input;
    }

private:
    Status refuse_usage(const CLI::ParseError& error) {
        const bool has_command = !app_.get_subcommands().empty();
        const CLI::App& command = has_command ? *app_.get_subcommands().front() : app_;
        const std::string name = has_command ? "fixstep " + command.get_name() : "fixstep";
        std::string cause = error.what();
        if (const std::vector<std::string> extras = command.remaining(); !extras.empty()) {
            const std::string& word = extras.front();
            const std::string kind = has_command ? "unexpected argument " : "unknown command ";
            cause = (word.starts_with('-') ? "unknown option " : kind) + in_quotes(word) + nearest(command, word);
        }
        return context_.refuse(Error::of(name + ": " + cause + "\nSee \"" + name + " --help\"."));
    }

    CLI::App& add_command(const std::string& name, const std::string& help, const std::string& examples,
                          std::function<Status()> action) {
        CLI::App* command = app_.add_subcommand(name, help)->footer("Examples:\n" + examples);
        command->add_flag("--json", context_.json, "Print JSON, one object a line");
        actions_.emplace_back(command, std::move(action));
        return *command;
    }

    void add_sources(CLI::App& command) {
        add_path(command, "SCENE", match_.scene, "The scene, in TOML")->required();
        add_path(command, "--inputs", match_.inputs, "The input log, in CSV");
    }

    void add_simulation(CLI::App& command, std::int64_t fewest_ticks) {
        add_number(command, "--ticks", match_.ticks, fewest_ticks, limits::log_ticks,
                   "Ticks to simulate (default: to one second past the log's last row)");
        add_number<std::uint64_t>(command, "--seed", match_.world.seed, 0, UINT64_MAX, "Override the scene's seed");
        const auto read = [this](const std::string& name) { match_.world.search = search_named(name); };
        command
            .add_option_function<std::string>("--search", read,
                                              "fastest (default), scalar or exhaustive; all give the same hashes")
            ->type_name("HOW");
    }

    void add_run() {
        CLI::App& command = add_command("run", "Simulate a scene and write what happens",
                                        "  fixstep run arena.toml --inputs match.csv --record match.fxr\n"
                                        "  fixstep run arena.toml --ticks 600 --trace trace.csv --watch character.mode",
                                        [this] { return run(context_, match_, run_); });
        add_sources(command);
        add_simulation(command, 0);
        add_path(command, "--record", run_.record, "Write a replay (.fxr)");
        add_path(command, "--hashes", run_.hashes, "Write each state's tick and hash");
        add_path(command, "--events", run_.events, "Write the events, as JSON Lines");
        CLI::Option* trace = add_path(command, "--trace", run_.trace, "Write poses and velocities, as CSV");
        command.add_option("--watch", run_.watch, "Add fields to the trace, with commas between them")
            ->type_name("FIELD")
            ->delimiter(',')
            ->allow_extra_args(false)
            ->needs(trace);
    }

    void add_verify() {
        CLI::App& command = add_command("verify", "Simulate replays again and check every tick's hash",
                                        "  fixstep verify match.fxr\n"
                                        "  fixstep verify replays/ --shard 0/4 --json",
                                        [this] { return verify(context_, verify_); });
        command.add_option("REPLAY", verify_.paths, "Replays, or folders to search for .fxr files")
            ->type_name("PATH")
            ->required();
        add_number<std::uint32_t>(command, "--jobs", verify_.jobs, 1, most_jobs,
                                  "Files to verify at once (default: one for each core)");
        const auto read = [this](const std::string& text) {
            const std::size_t slash = text.find('/');
            if (slash == std::string::npos) throw CLI::ValidationError{"--shard", in_quotes(text) + " is not like 0/4"};
            verify_.shards = whole_number<std::uint32_t>("--shard", text.substr(slash + 1), 1, most_shards);
            verify_.shard = whole_number<std::uint32_t>("--shard", text.substr(0, slash), 0, verify_.shards - 1);
        };
        command
            .add_option_function<std::string>("--shard", read,
                                              "Take only part I, counted from 0, of N parts of the files")
            ->type_name("I/N");
    }

    void add_check() {
        add_sources(add_command("check", "Report every error in a scene and its log",
                                "  fixstep check arena.toml --inputs match.csv",
                                [this] { return check(context_, match_); }));
    }

    void add_sync_test() {
        CLI::App& command = add_command("sync-test", "Roll back after every tick, to find state that a snapshot misses",
                                        "  fixstep sync-test arena.toml --inputs match.csv --window 8",
                                        [this] { return sync_test(context_, match_, window_); });
        add_sources(command);
        add_simulation(command, 0);
        add_number<std::int64_t>(command, "--window", window_, 1, limits::sync_window,
                                 "Ticks to roll back (default: " + std::to_string(default_window) + ")");
    }

    void add_bench() {
        CLI::App& command = add_command("bench", "Measure ticks a second, hashing included",
                                        "  fixstep bench\n"
                                        "  fixstep bench crowd --search scalar\n"
                                        "  fixstep bench arena.toml --inputs match.csv",
                                        [this] { return bench(context_, match_); });
        std::string names;
        for (const std::string_view name : workloads::names()) names.append(names.empty() ? "" : ", ").append(name);
        add_path(command, "SCENE", match_.scene, "A scene file, or one of these (default: all): " + names)
            ->type_name("NAME|FILE");
        add_path(command, "--inputs", match_.inputs, "The input log for a scene file");
        add_simulation(command, 1);
    }

    Context context_;
    CLI::App app_;
    std::vector<std::pair<const CLI::App*, std::function<Status()>>> actions_;
    MatchOptions match_;
    RunOptions run_;
    VerifyOptions verify_;
    std::int64_t window_ = default_window;
};

}  // namespace
}  // namespace cli

int run_cli(const RulesBuilder& builder, int argc, const char* const* argv, const Console& console) {
    cli::Status status = cli::Status::bad_input;
    try {
        status = cli::CommandLine{builder, console}.execute(argc, argv);
    } catch (const std::bad_alloc&) {
        console.err << "fixstep: there is not enough memory\n";
    } catch (const std::system_error& error) {
        console.err << "fixstep: " << error.what() << '\n';
    }
    if (console.out.flush()) return static_cast<int>(status);
    console.err << "fixstep: cannot write the results to stdout\n";
    return static_cast<int>(cli::Status::bad_input);
}

}  // namespace fixstep
