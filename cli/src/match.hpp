#pragma once

#include <fixstep/replay/input_log.hpp>
#include <fixstep/sim/world.hpp>

#include "output_files.hpp"
#include "parser.hpp"

namespace fixstep::cli {

/// What to simulate. A path that was not given is empty.
struct MatchOptions {
    std::string scene;
    std::string inputs;
    std::optional<std::int64_t> ticks;
    WorldOptions world;
    std::unique_ptr<ThreadPool> pool;  ///< What `world` borrows, with --threads.

    /// SCENE and --inputs.
    void add_sources(Command& command);
    /// --ticks, --seed, --search and --threads.
    void add_simulation(Command& command, std::int64_t fewest_ticks = 0);
};

Result<Rules> load_scene_file(const RulesBuilder& builder, const std::string& path);

/// A scene and its log, loaded.
struct Match {
    Rules rules;
    InputLog log;
    std::int64_t ticks;  ///< As given, or else to one second past the log's last row.
    std::vector<SourceFile> sources;

    static Result<Match> load(const RulesBuilder& builder, const MatchOptions& options);
    /// With a scene that is loaded already, to go on from `first_tick`.
    static Result<Match> load(const Rules& rules, const MatchOptions& options, std::int64_t first_tick);
};

/// A log's columns don't depend on the scene, so most of its errors can be found beside those of a bad scene. What
/// does depend on it gets the benefit of the doubt: any slot will do, and so will any name in a payload.
Error problems_without_scene(const RulesBuilder& builder, const std::string& path);

/// The path that really runs: "avx2", "neon", "scalar" or "exhaustive".
std::string_view search_name(Search search);
/// How many a world with these options may use.
std::uint32_t thread_count(const WorldOptions& options);

}  // namespace fixstep::cli
