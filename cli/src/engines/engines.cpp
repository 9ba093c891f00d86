#include "engines/engines.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/replay/recorder.hpp>

#include "file/replay_file.hpp"
#include "phrases.hpp"

namespace fixstep::cli {
namespace {

namespace fs = std::filesystem;

bool is_program(const fs::directory_entry& entry) {
    std::error_code unknown;
#ifdef _WIN32
    return entry.is_regular_file(unknown) && entry.path().extension() == ".exe";
#else
    constexpr fs::perms anyone = fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec;
    return entry.is_regular_file(unknown) && (entry.status(unknown).permissions() & anyone) != fs::perms::none;
#endif
}

bool is_same_version(const ReplayInfo& replay, std::uint32_t rules, const Game& game) {
    return replay.rules == rules && replay.game.name == game.name && replay.game.version == game.version;
}

bool can_simulate(const Replay& sample, const Replay& replay) {
    const auto& glossary_of = [](const Replay& of) { return detail::ReplayFile::of(of).preface.glossary; };
    return sample.info().rules == replay.info().rules && sample.info().game == replay.info().game &&
           !glossary_of(replay)->conflict(glossary_of(sample)->tables);
}

Result<Replay> replay_of_bytes(const std::string& bytes, const std::string& name) {
    const auto all = std::as_bytes(std::span{bytes});
    return Replay::from_bytes({all.begin(), all.end()}, name);
}

/// Runs an engine with a temporary output path as its last argument, and returns the replay that it writes there.
Result<Replay> replay_from(const fs::path& program, std::vector<std::string> arguments, const std::string& name) {
    const TemporaryFolder folder;
    if (!folder.made()) return folder.made().error();
    arguments.push_back(folder.file("written.fxr"));
    const Result<ProgramOutput> output = run_program(program, arguments);
    if (!output) return output.error();
    if (output->status != 0) {
        return Error::of(
            formatted("{} gave status {}: {}", io::display(program), output->status, output->first_error_line()));
    }
    const Result<std::string> bytes = io::read_file(arguments.back(), most_output_bytes);
    if (!bytes) return Error::of(io::display(program) + " wrote no replay");
    return replay_of_bytes(*bytes, name);
}

}  // namespace

Engines::Engines(const Context& context) : context_(context) {
    const char* const from_environment = std::getenv("FIXSTEP_ENGINES");
    if (!context.engines.empty() || (from_environment != nullptr && *from_environment != '\0')) {
        folders_ = {context.engines.empty() ? from_environment : context.engines};
        return;
    }
    // The default folders may hold other programs too, so only files with the right name prefix count as engines.
    const fs::path program = own_program(context.program);
    if (program.empty()) return;
    folders_ = {program.parent_path() / "engines",
                (program.parent_path() / FIXSTEP_WAY_TO_LIBEXEC / program.stem() / "engines").lexically_normal()};
    name_start_ = program.stem().string() + "-";
}

bool Engines::is_foreign(const Replay& replay) const {
    return detail::ReplayFile::of(replay).preface.mismatch(context_.builder).has_value();
}

void Engines::list_programs() {
    engines_.emplace();
    for (const fs::path& folder : folders_) {
        std::error_code failure;
        for (fs::directory_iterator entry{folder, failure}; !failure && entry != end(entry); entry.increment(failure)) {
            if (is_program(*entry) && entry->path().filename().string().starts_with(name_start_))
                engines_->push_back({fs::absolute(entry->path())});
        }
    }
    std::sort(engines_->begin(), engines_->end(),
              [](const Engine& a, const Engine& b) { return a.program < b.program; });
}

const Result<Replay>& Engines::sample_of(Engine& engine) {
    if (std::exchange(engine.was_asked, true)) return engine.sample;
    const TemporaryFolder folder;
    if (!folder.made()) return engine.sample = folder.made().error();
    const std::string scene = folder.file("empty.toml");
    std::ofstream{scene} << "[world]\n";
    return engine.sample = replay_from(engine.program, {"run", scene, "--ticks", "0", "--uncompressed", "--record"},
                                       io::display(engine.program));
}

const fs::path* Engines::find(const Replay& replay) {
    if (!is_foreign(replay)) return nullptr;
    if (!engines_) list_programs();
    const ReplayInfo& info = replay.info();
    // Querying an engine takes a moment, so first try those whose file name ends in the replay's game version.
    for (const bool is_likely : {true, false}) {
        for (Engine& engine : *engines_) {
            if (engine.program.filename().string().ends_with("-" + info.game.version) != is_likely) continue;
            if (sample_of(engine) && can_simulate(*engine.sample, replay)) return &engine.program;
        }
    }
    // No exact match: the replay may have other systems, such as a fault injected by netsim. Fall back to the engine of
    // the same release, and let it decide what can be done.
    if (is_same_version(info, rules_version, context_.builder.game())) return nullptr;
    for (const Engine& engine : *engines_) {
        if (engine.sample && is_same_version(info, engine.sample->info().rules, engine.sample->info().game))
            return &engine.program;
    }
    return nullptr;
}

std::string Engines::advice(const Replay& replay) const {
    const ReplayInfo& info = replay.info();
    std::string text;
    if (info.game != Game{} && (info.game.name != Game{}.name || info.rules >= rules_version)) {
        text = "put the program that recorded it into a folder, and name that with --engines";
    } else if (info.rules < rules_version) {
        text = formatted(R"(to get the engine of rules {}, run "scripts/engines" in a git checkout of fixstep, and )"
                         "name its build/engines with --engines",
                         info.rules);
    } else {
        text = "it needs the release of fixstep that recorded it, as this command or in the folder of --engines";
    }
    for (const Engine& engine : engines_ ? std::span{*engines_} : std::span<const Engine>{}) {
        if (engine.was_asked && !engine.sample) text += "; " + shown(engine.sample.error().text());
    }
    std::error_code unknown;
    if (name_start_.empty() && !folders_.empty() && !fs::is_directory(folders_.front(), unknown))
        text += formatted("; {} is no folder", in_quotes(io::display(folders_.front())));
    return text;
}

void Engines::advise(const Replay& replay) {
    if (is_foreign(replay) && find(replay) == nullptr)
        context_.console.err << replay.name() << ": its engine is not installed: " << advice(replay) << '\n';
}

Result<Replay> Engines::clip(const Replay& replay, const std::string& path, std::int64_t tick) {
    std::ostringstream bytes;
    const Result<> done = cut(context_.builder, replay, {tick, tick}, bytes, {.compress = false});
    if (done) return replay_of_bytes(bytes.str(), replay.name());
    const fs::path* engine = replay.resolve({tick, tick}) ? find(replay) : nullptr;
    if (engine == nullptr) return done.error();
    const std::string state = std::to_string(tick);
    return replay_from(*engine,
                       {"cut", fs::absolute(path).string(), "--from", state, "--to", state, "--uncompressed", "-o"},
                       replay.name());
}

Status run_in_engine(const Context& context, std::initializer_list<std::string> paths,
                     const std::function<Status(Engines&)>& own) {
    Engines engines{context};
    std::vector<Replay> replays;
    for (const std::string& path : paths) {
        if (path.empty()) continue;
        const Result<Replay> replay = Replay::open(path);
        if (!replay) return context.refuse(replay.error());
        replays.push_back(*replay);
    }
    const fs::path* engine = engines.find(replays.front());
    if (engine == nullptr || engines.find(replays.back()) != engine) {
        const Status status = own(engines);
        for (const Replay& replay : replays) {
            if (status == Status::bad_input) engines.advise(replay);
        }
        return status;
    }
    const Result<ProgramOutput> output = run_program(*engine, context.words, context.console.err_is_terminal);
    if (!output) return context.refuse(Error::at(replays.front().name(), 0, "its engine " + output.error().text()));
    context.console.out << output->out;
    context.console.err << output->err;
    return static_cast<Status>(std::clamp(output->status, 0, static_cast<int>(Status::bad_input)));
}

}  // namespace fixstep::cli
