#include <fixstep/core/hash.hpp>
#include <fixstep/replay/sync_test.hpp>

#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "match.hpp"
#include "phrases.hpp"
#include "progress.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

struct SyncOptions {
    MatchOptions match;
    std::int64_t window = 8;
};

Result<SyncReport> test(const Context& context, const Match& match, std::int64_t window, const WorldOptions& options) {
    Progress progress{context.console, "sync-test", static_cast<std::uint64_t>(match.ticks)};
    InputLog::Cursor cursor{match.log};
    const auto drive = [&](std::int64_t tick, Inputs& inputs) {
        cursor.apply(tick, inputs);
        progress.show(static_cast<std::uint64_t>(tick));
    };
    return fixstep::sync_test(match.rules, drive, match.ticks, window, options);
}

std::string as_json(const SyncReport& report, std::int64_t window, Search search) {
    detail::JsonObject json;
    json.flag("ok", !report.first_bad_tick).number("ticks", report.ticks).text("hash", format_hash(report.hash));
    json.number("window", window).text("search", search_name(search));
    if (!report.first_bad_tick) return json.str();
    json.number("first_bad_tick", *report.first_bad_tick).number("restored_tick", report.restored_tick);
    return json.raw("fields", differences_json(report.differences)).str();
}

std::string as_text(const SyncReport& report, std::int64_t window) {
    if (!report.first_bad_tick) {
        return formatted("ok, {} with a window of {}, hash {}", counted(report.ticks, "tick"), window,
                         format_hash(report.hash));
    }
    const std::string text = formatted("out of sync: state {} differs when it is simulated again from state {}",
                                       *report.first_bad_tick, report.restored_tick);
    return text + differences_text(report.differences, "first", "then");
}

Status test_sync(const Context& context, const SyncOptions& chosen) {
    const auto& [options, window] = chosen;
    const Result<Match> match = Match::load(context.builder, options);
    if (!match) return context.refuse(match.error());
    const Result<SyncReport> report = test(context, *match, window, options.world);
    if (!report) return context.refuse(report.error());
    context.console.out << (context.json ? as_json(*report, window, options.world.search) : as_text(*report, window))
                        << '\n';
    return report->first_bad_tick ? Status::comparison_failed : Status::success;
}

}  // namespace

void add_sync_test(Parser& parser) {
    auto [command, options] =
        parser.add("sync-test", "Roll back after every tick, to find state that a snapshot misses",
                   "  fixstep sync-test arena.toml --inputs match.csv --window 8", test_sync);
    options.match.add_sources(command);
    options.match.add_simulation(command);
    command.number<std::int64_t>("--window", options.window, 1, limits::sync_window,
                                 formatted("Ticks to roll back (default: {})", options.window));
}

}  // namespace fixstep::cli
