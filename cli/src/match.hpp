#pragma once

#include <fixstep/replay/input_log.hpp>

#include "commands.hpp"

namespace fixstep::cli {

/// A scene and its log, loaded.
struct Match {
    Rules rules;
    InputLog log;
    std::int64_t ticks;  ///< As given, or else to one second past the log's last row.

    static Result<Match> load(const RulesBuilder& builder, const MatchOptions& options);
};

/// The path that really runs: "avx2", "scalar" or "exhaustive".
std::string_view search_name(Search search);

/// "1 tick", "2 ticks".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace fixstep::cli
