#include "match.hpp"

#include <fixstep/scene/load.hpp>

namespace fixstep::cli {

Result<Match> Match::load(const RulesBuilder& builder, const MatchOptions& options) {
    const Result<Rules> rules = load_rules(builder, options.scene);
    if (!rules) return rules.error();
    Result<InputLog> log = options.inputs.empty() ? InputLog{} : InputLog::load(*rules, options.inputs);
    if (!log) return log.error();
    const std::int64_t ticks = options.ticks.value_or(log->last_tick().value_or(0) + rules->settings().tick_rate);
    return Match{*rules, std::move(*log), ticks};
}

std::string_view search_name(Search search) {
    if (search == Search::fastest) return fastest_search();
    return search == Search::scalar ? "scalar" : "exhaustive";
}

std::string counted(std::int64_t count, std::string_view noun) {
    return std::to_string(count) + " " + std::string{noun} + (count == 1 ? "" : "s");
}

}  // namespace fixstep::cli
