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

    /// SCENE and --inputs.
    void add_sources(Command& command);
    /// --ticks, --seed and --search.
    void add_simulation(Command& command, std::int64_t fewest_ticks = 0);
};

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

/// The path that really runs: "avx2", "scalar" or "exhaustive".
std::string_view search_name(Search search);

}  // namespace fixstep::cli
