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
    std::unique_ptr<ThreadPool> pool;  ///< The thread pool that `world` uses, with --threads.

    /// Adds the SCENE argument and --inputs.
    void add_sources(Command& command);
    /// Adds --ticks, --seed, --search and --threads.
    void add_simulation(Command& command, std::int64_t fewest_ticks = 0);
};

Result<Rules> load_scene_file(const RulesBuilder& builder, const std::string& path);

/// A loaded scene and its input log.
struct Match {
    Rules rules;
    InputLog log;
    std::int64_t ticks;  ///< As given, or else to one second past the log's last row.
    std::vector<SourceFile> sources;

    static Result<Match> load(const RulesBuilder& builder, const MatchOptions& options);
    /// Loads the log for a scene that is already loaded, to continue from `first_tick`.
    static Result<Match> load(const Rules& rules, const MatchOptions& options, std::int64_t first_tick);
};

/// Checks an input log without its scene, so that the log's errors can be reported along with a bad scene's. The
/// columns don't depend on the scene. Player slots and names in payloads do, so any are accepted.
Error problems_without_scene(const RulesBuilder& builder, const std::string& path);

/// Returns the code path that actually runs: "avx2", "neon", "scalar" or "exhaustive".
std::string_view search_name(Search search);
/// Returns how many threads a world with these options may use.
std::uint32_t thread_count(const WorldOptions& options);

}  // namespace fixstep::cli
