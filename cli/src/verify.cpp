#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/io/files.hpp>
#include <fixstep/replay/verify.hpp>
#include <fixstep/scene/load.hpp>

#include "commands.hpp"
#include "engines/engines.hpp"
#include "phrases.hpp"
#include "progress.hpp"
#include "replay_files.hpp"
#include "verdicts.hpp"

namespace fixstep::cli {
namespace {

constexpr std::uint32_t most_jobs = 1'024;
constexpr std::uint32_t most_shards = 1'000'000;

struct BatchOptions {
    std::vector<std::string> paths;
    std::uint32_t shard = 0;
    std::uint32_t shards = 1;
    std::string scene;
    bool current_only = false;
    VerifyOptions each{.jobs = 0};

    /// Returns the per-file options, as arguments for another engine.
    [[nodiscard]] std::vector<std::string> for_engines() const {
        std::vector<std::string> words;
        if (each.jobs != 0) words.push_back(formatted("--jobs={}", each.jobs));
        if (!scene.empty()) words.push_back("--scene=" + scene);
        if (each.seed) words.push_back(formatted("--seed={}", *each.seed));
        if (each.max_ticks) words.push_back(formatted("--max-ticks={}", *each.max_ticks));
        return words;
    }

    Result<> read_shard(const std::string& text) {
        const std::size_t slash = text.find('/');
        if (slash == std::string::npos) return Error::of(in_quotes(text) + " is not like 0/4");
        const Result<std::uint32_t> parts = whole_number<std::uint32_t>(text.substr(slash + 1), 1, most_shards);
        const Result<std::uint32_t> part =
            parts ? whole_number<std::uint32_t>(text.substr(0, slash), 0, *parts - 1) : parts;
        if (!part) return part.error();
        shard = *part;
        shards = *parts;
        return {};
    }
};

/// Prints each file's report, in order. Files for other engines are queued, so that one run of an engine verifies many.
class Reporter {
public:
    Reporter(const Context& context, const BatchOptions& options)
        : context_(context), options_(options), engines_(context) {}

    /// `verdict` is this program's own. For a foreign replay, its engine's verdict replaces it.
    void add(const ReplayFile& file, Result<Verdict> verdict) {
        const std::string name = io::display(file.path);
        if (!file.failure.empty()) verdict = Error::at(name, 0, file.failure);
        const bool is_settled = !file.failure.empty() || (verdict && !verdict->rejection);
        const Result<Replay> replay = is_settled ? Error{} : Replay::open(file.path);
        if (replay && engines_.is_foreign(*replay)) {
            if (options_.current_only) {
                verdict = Verdict{.rejection = formatted(
                                      "it is of another version of the game or of the rules, and its own rules are {}",
                                      replay->info().rules)};
            } else if (const std::filesystem::path* engine = engines_.find(*replay)) {
                waiting_.push_back({file.path, engine, replay->info().rules});
                if (waiting_.size() >= most_waiting) flush();
                return;
            } else if (!verdict) {
                verdict = Error::at(
                    name, 0, formatted("{}; {}", verdict.error().problems.front().cause, engines_.advice(*replay)));
            }
        }
        waiting_.push_back({.report = VerifyReport::of(name, verdict)});
        if (waiting_.size() == 1 || waiting_.size() >= most_waiting) flush();
    }

    bool has_engine(const ReplayFile& file) {
        const Result<Replay> replay = Replay::open(file.path);
        return replay && engines_.find(*replay) != nullptr;
    }

    /// Prints the queued reports, and returns the worst status so far.
    Status flush() {
        for (const Waiting& next : waiting_) {
            if (!next.report) ask(next.engine, next.rules);
            print(*next.report);
        }
        waiting_.clear();
        return worst_;
    }

    [[nodiscard]] std::int64_t passed() const { return passed_; }

private:
    /// The queued files' paths must fit on one command line.
    static constexpr std::size_t most_waiting = 64;

    struct Waiting {
        std::filesystem::path path;
        const std::filesystem::path* engine = nullptr;
        std::uint32_t rules = 0;
        std::optional<VerifyReport> report;
    };

    void ask(const std::filesystem::path* engine, std::uint32_t rules) {
        std::vector<std::filesystem::path> files;
        for (const Waiting& file : waiting_) {
            if (file.engine == engine) files.push_back(file.path);
        }
        const std::vector<VerifyReport> reports = verify_in_engine(*engine, rules, options_.for_engines(), files);
        for (auto report = reports.begin(); Waiting & file : waiting_) {
            if (file.engine == engine) file.report = *report++;
        }
    }

    void print(const VerifyReport& report) {
        const Console& console = context_.console;
        if (context_.json) console.out << report.json << '\n' << std::flush;
        if (report.status == Status::bad_input) {
            console.err << report.text << '\n';
        } else if (!context_.json) {
            console.out << report.text << '\n' << std::flush;
        }
        worst_ = std::max(worst_, report.status);
        passed_ += report.status == Status::success ? 1 : 0;
    }

    const Context& context_;
    const BatchOptions& options_;
    Engines engines_;
    std::vector<Waiting> waiting_;
    Status worst_ = Status::success;
    std::int64_t passed_ = 0;
};

Status verify_batch(const Context& context, const BatchOptions& options) {
    const std::vector<ReplayFile> all = find_replays(options.paths);
    std::vector<ReplayFile> share;
    std::vector<std::filesystem::path> paths;
    for (std::size_t i = options.shard; i < all.size(); i += options.shards)
        paths.push_back(share.emplace_back(all[i]).path);

    Reporter reporter{context, options};
    VerifyOptions each = options.each;
    const Result<Rules> scene = options.scene.empty() ? Error{} : load_rules(context.builder, options.scene);
    if (scene) each.scene = *scene;
    if (scene || options.scene.empty()) {
        constexpr int steps = 1000;
        Progress progress{context.console, "verify", steps};
        each.progress = [&](Fixed done) { progress.show(static_cast<std::uint64_t>(round(done * steps))); };
        verify_all(context.builder, paths, each, [&](std::size_t place, Result<Verdict> verdict) {
            progress.wipe();
            reporter.add(share[place], std::move(verdict));
        });
        progress.wipe();
    } else {
        // An older version of the game may still load a scene that this one cannot.
        const auto has_engine = [&](const ReplayFile& file) { return reporter.has_engine(file); };
        if (std::none_of(share.begin(), share.end(), has_engine)) return context.refuse(scene.error());
        for (const ReplayFile& file : share)
            reporter.add(file, Error::at(io::display(file.path), 0, scene.error().problems.front().text()));
    }
    const Status worst = reporter.flush();
    if (!context.json && share.size() != 1)
        context.console.out << reporter.passed() << " of " << counted(std::ssize(share), "replay") << " ok\n";
    return worst;
}

}  // namespace

void add_verify(Parser& parser) {
    auto [command, options] = parser.add("verify", "Simulate replays again and check every tick's hash",
                                         "  fixstep verify match.fxr\n"
                                         "  fixstep verify replays/ --shard 0/4 --json\n"
                                         "  fixstep verify upload.fxr --scene arena.toml --max-ticks 36000 --json",
                                         verify_batch);
    command.paths("REPLAY", options.paths, "Replays, or folders to search for .fxr files").required();
    command.number<std::uint32_t>("--jobs", options.each.jobs, 1, most_jobs, "Threads (default: one for each core)");
    command.value("--shard", "I/N", std::bind_front(&BatchOptions::read_shard, &options),
                  "Take only part I, counted from 0, of N parts of the files");
    const Option scene = command.path("--scene", options.scene, "Accept only a whole, unbroken match of this scene");
    command
        .number<std::uint64_t>("--seed", options.each.seed, 0, UINT64_MAX,
                               "The seed that it must have (default: the scene's)")
        .needs(scene);
    command.number<std::int64_t>("--max-ticks", options.each.max_ticks, 0, INT64_MAX,
                                 "Reject a longer replay without simulating it");
    command.flag("--current-only", options.current_only, "Reject a replay that another engine would have to verify");
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
