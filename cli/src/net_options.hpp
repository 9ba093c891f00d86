#pragma once

#include <fixstep/net/outputs.hpp>

#include "parser.hpp"
#include "text/json.hpp"

/// What `netsim`, `host`, `join` and `serve` have in common.
namespace fixstep::cli {

template <class Target>
Option add_milliseconds(Command& command, const std::string& name, Target& target, Time least, Time most,
                        const std::string& help) {
    const auto read = [=, &target](const std::string& text) -> Result<> {
        const Result<Time::rep> count = whole_number(text, least.count() / 1000, most.count() / 1000);
        if (!count) return count.error();
        target = std::chrono::milliseconds{*count};
        return {};
    };
    return command.value(name, "MS", read, help);
}

/// Adds --delay, --window, --deadline, --command-rate and --timeout.
void add_terms(Command& command, HostOptions& terms);

void add_stats(detail::JsonObject& json, const SessionStats& stats);
std::string stats_text(const SessionStats& stats);
std::string_view name_of(Ending::Kind kind);

/// Saves a desync report in the folder under an unused name, and returns its path.
Result<std::string> save_report(const std::string& folder, const Notice& notice);

}  // namespace fixstep::cli
