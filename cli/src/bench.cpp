#include <algorithm>
#include <cmath>
#include <filesystem>

#include <fixstep/core/hash.hpp>
#include <fixstep/workloads/workloads.hpp>

#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "match.hpp"
#include "phrases.hpp"
#include "profile.hpp"
#include "progress.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

using Clock = Progress::Clock;
using workloads::Workload;

constexpr std::chrono::milliseconds time_for_each{1000};
constexpr std::size_t fewest_runs = 3;
/// A scene that takes this long has averaged out its own noise, and is run once.
constexpr std::chrono::seconds long_run{5};
constexpr std::size_t most_runs = 101;

struct BenchOptions : MatchOptions {
    bool profile = false;
};

struct Timing {
    double seconds_per_tick = 0;
    std::size_t runs = 0;
    std::uint64_t hash = 0;
    std::vector<workloads::Measure> measures;
};

Timing measure(const Context& context, const Workload& workload, const WorldOptions& options) {
    Progress progress{context.console, "bench", fewest_runs * static_cast<std::uint64_t>(workload.ticks)};
    std::uint64_t ticks_done = 0;
    Workload watched = workload;
    watched.drive = [&](std::int64_t tick, Inputs& inputs) {
        if (workload.drive) workload.drive(tick, inputs);
        // Ticks between progress updates, so that reading the clock doesn't skew the timing.
        constexpr std::uint64_t between_looks = 64;
        if (++ticks_done % between_looks == 0 &&
            ticks_done < fewest_runs * static_cast<std::uint64_t>(workload.ticks)) {
            progress.show(ticks_done);
        }
    };

    Timing timing;
    std::vector<Clock::duration> times;
    const Clock::time_point deadline = Clock::now() + time_for_each;
    while (times.size() < fewest_runs || (times.size() < most_runs && Clock::now() < deadline)) {
        World world{workload.rules, options};
        const Clock::time_point start = Clock::now();
        timing.hash = watched.run(world);
        times.push_back(std::max(Clock::now() - start, Clock::duration{1}));
        if (times.size() == 1 && workload.measures) timing.measures = workload.measures(world);
        if (times.front() >= long_run) break;
    }
    std::sort(times.begin(), times.end());
    timing.runs = times.size();
    timing.seconds_per_tick =
        std::chrono::duration<double>(times[times.size() / 2]).count() / static_cast<double>(workload.ticks);
    return timing;
}

/// Formats with two decimals, whatever the locale.
std::string figure(double value) {
    const std::int64_t hundredths = std::llround(100 * value);
    return formatted("{}.{}", hundredths / 100, std::to_string(100 + hundredths % 100).substr(1));
}

void report(const Context& context, const Workload& workload, const BenchOptions& given) {
    const WorldOptions& options = given.world;
    if (given.profile) {
        context.console.out << profile(workload, options, context.json) << std::flush;
        return;
    }
    const Timing timing = measure(context, workload, options);
    const std::string rate = figure(1 / timing.seconds_per_tick);
    const std::string microseconds = figure(1e6 * timing.seconds_per_tick);
    const std::string search{search_name(options.search)};
    const std::string threads = options.jobs != nullptr ? ", " + counted(thread_count(options), "thread") : "";
    std::string text =
        formatted("{}: {} ticks a second, {} us a tick ({}{}, median of {} of {}), hash {}", workload.name, rate,
                  microseconds, search, threads, counted(static_cast<std::int64_t>(timing.runs), "run"),
                  counted(workload.ticks, "tick"), format_hash(timing.hash));
    detail::JsonObject measures;
    for (const auto& [name, value] : timing.measures) {
        measures.raw(name, to_string(value));
        text.append("\n  ").append(name).append(": ").append(to_string(value));
    }
    detail::JsonObject json;
    json.text("scene", workload.name).raw("ticks_per_second", rate).raw("microseconds_per_tick", microseconds);
    json.number("ticks", workload.ticks).number("runs", timing.runs).text("hash", format_hash(timing.hash));
    json.text("search", search).number("threads", thread_count(options)).raw("measures", measures.str());
    context.console.out << (context.json ? json.str() : text) << '\n' << std::flush;
}

Status bench_file(const Context& context, const BenchOptions& options) {
    std::error_code unknown;
    if (!std::filesystem::exists(options.scene, unknown) && !std::filesystem::path{options.scene}.has_extension()) {
        return context.refuse(Error::of(formatted("there is no benchmark or file {}{}", in_quotes(options.scene),
                                                  suggestion(options.scene, workloads::names()))));
    }
    const Result<Match> match = Match::load(context.builder, options);
    if (!match) return context.refuse(match.error());
    InputLog::Cursor cursor{match->log};
    const auto drive = [&](std::int64_t tick, Inputs& inputs) {
        if (tick == 0) cursor = InputLog::Cursor{match->log};
        cursor.apply(tick, inputs);
    };
    report(context, {options.scene, match->rules, match->ticks, drive, {}}, options);
    return Status::success;
}

Status bench(const Context& context, const BenchOptions& options) {
    const std::span<const std::string_view> names = workloads::names();
    if (!options.scene.empty() && std::find(names.begin(), names.end(), options.scene) == names.end()) {
        return bench_file(context, options);
    }
    if (options.ticks || !options.inputs.empty()) {
        return context.refuse(Error::of("--inputs and --ticks go with a scene file; a built-in benchmark has its own"));
    }
    for (const std::string_view name : names) {
        if (options.scene.empty() || options.scene == name) report(context, *workloads::make(name), options);
    }
    return Status::success;
}

}  // namespace

void add_bench(Parser& parser) {
    auto [command, options] = parser.add("bench", "Measure ticks a second, hashing included",
                                         "  fixstep bench\n"
                                         "  fixstep bench crowd --search scalar\n"
                                         "  fixstep bench big_arena --threads 2\n"
                                         "  fixstep bench arena.toml --inputs match.csv --profile",
                                         bench);
    std::string names;
    for (const std::string_view name : workloads::names()) names.append(names.empty() ? "" : ", ").append(name);
    command.path("SCENE", options.scene, "A scene file, or one of these (default: all): " + names);
    command.path("--inputs", options.inputs, "The input log for a scene file");
    command.flag("--profile", options.profile, "List each system's time, the worst tick and each table's size");
    options.add_simulation(command, 1);
}

}  // namespace fixstep::cli
