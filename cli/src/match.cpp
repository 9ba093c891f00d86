#include "match.hpp"

#include <fixstep/scene/load.hpp>

#include <fixstep/core/format.hpp>
#include "replay_files.hpp"

namespace fixstep::cli {
namespace {

Result<> read_search(const std::string& name, Search& search) {
    constexpr auto names = std::to_array<std::string_view>({"fastest", "scalar", "exhaustive"});
    constexpr std::array searches{Search::fastest, Search::scalar, Search::exhaustive};
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] != name) continue;
        search = searches[i];
        return {};
    }
    return Error::of(formatted("{} is not fastest, scalar or exhaustive{}", in_quotes(name), suggestion(name, names)));
}

}  // namespace

void MatchOptions::add_sources(Command& command) {
    command.path("SCENE", scene, "The scene, in TOML").required();
    command.path("--inputs", inputs, "The input log, in CSV");
}

void MatchOptions::add_simulation(Command& command, std::int64_t fewest_ticks) {
    command.number("--ticks", ticks, fewest_ticks, limits::log_ticks,
                   "Ticks to simulate (default: to one second past the log's last row)");
    command.number<std::uint64_t>("--seed", world.seed, 0, UINT64_MAX, "Override the scene's seed");
    command.value(
        "--search", "HOW", [this](const std::string& name) { return read_search(name, world.search); },
        "fastest (default), scalar or exhaustive; all give the same hashes");
    const auto read_threads = [this](const std::string& text) -> Result<> {
        const Result<std::uint32_t> threads = whole_number<std::uint32_t>(text, 1, limits::threads);
        if (!threads) return threads.error();
        pool = *threads > 1 ? std::make_unique<ThreadPool>(*threads) : nullptr;
        world.jobs = pool.get();
        return {};
    };
    command.value("--threads", "N", read_threads,
                  "Threads for a big world (default: 1); any number gives the same hashes");
}

Result<Rules> load_scene_file(const RulesBuilder& builder, const std::string& path) {
    if (has_replay_name(path))
        return Error::at(path, 0, R"(this is a replay, not a scene; "fixstep verify" checks one)");
    return load_rules(builder, path);
}

Result<Match> Match::load(const RulesBuilder& builder, const MatchOptions& options) {
    const Result<Rules> rules = load_scene_file(builder, options.scene);
    return rules ? load(*rules, options, 0) : rules.error();
}

Result<Match> Match::load(const Rules& rules, const MatchOptions& options, std::int64_t first_tick) {
    Result<InputLog> log = options.inputs.empty() ? InputLog{} : InputLog::load(rules, options.inputs);
    if (!log) return log.error();
    const std::int64_t to_last_row = std::max<std::int64_t>(log->last_tick().value_or(0) - first_tick, 0);
    Match match{rules,
                std::move(*log),
                options.ticks.value_or(to_last_row + rules.settings().tick_rate),
                {{has_replay_name(options.scene) ? "the replay" : "the scene", options.scene},
                 {"the input log", options.inputs}}};
    const std::filesystem::path folder = std::filesystem::path{options.scene}.parent_path();
    for (const std::string& mesh : rules.names(MeshId::names))
        match.sources.push_back({"a mesh of the scene", folder / mesh});
    for (const std::string& skeleton : rules.names(skeletal::SkeletonId::names))
        match.sources.push_back({"a skeleton of the scene", folder / skeleton});
    return match;
}

Error problems_without_scene(const RulesBuilder& builder, const std::string& path) {
    Scene scene;
    scene.settings().players = limits::players;
    const Result<Rules> rules = builder.build(scene);
    if (!rules) return {};
    const Result<InputLog> log = InputLog::load(*rules, path, UnknownNames::allowed);
    return log ? Error{} : log.error();
}

std::string_view search_name(Search search) {
    if (search == Search::fastest) return fastest_search();
    return search == Search::scalar ? "scalar" : "exhaustive";
}

std::uint32_t thread_count(const WorldOptions& options) {
    return options.jobs != nullptr ? options.jobs->threads() : 1;
}

}  // namespace fixstep::cli
