#include <fixstep/core/hash.hpp>
#include <fixstep/replay/sync_test.hpp>

#include "match.hpp"
#include "progress.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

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
    detail::JsonArray fields;
    for (const auto& [entity, field, a, b] : report.differences) {
        fields.add(detail::JsonObject{}.text("entity", entity).text("field", field).text("a", a).text("b", b).str());
    }
    json.number("first_bad_tick", *report.first_bad_tick).number("restored_tick", report.restored_tick);
    return json.raw("fields", fields.str()).str();
}

std::string as_text(const SyncReport& report, std::int64_t window) {
    if (!report.first_bad_tick) {
        return "ok, " + counted(report.ticks, "tick") + " with a window of " + std::to_string(window) + ", hash " +
               format_hash(report.hash);
    }
    std::string text = "out of sync: state " + std::to_string(*report.first_bad_tick) +
                       " differs when it is simulated again from state " + std::to_string(report.restored_tick);
    for (const auto& [entity, field, a, b] : report.differences) {
        text.append("\n  ").append(entity.empty() ? "" : in_quotes(entity) + " ").append(field);
        text.append(": first ").append(a).append(", then ").append(b);
    }
    return text;
}

}  // namespace

Status sync_test(const Context& context, const MatchOptions& options, std::int64_t window) {
    const Result<Match> match = Match::load(context.builder, options);
    if (!match) return context.refuse(match.error());
    const Result<SyncReport> report = test(context, *match, window, options.world);
    if (!report) return context.refuse(report.error());
    context.console.out << (context.json ? as_json(*report, window, options.world.search) : as_text(*report, window))
                        << '\n';
    return report->first_bad_tick ? Status::comparison_failed : Status::success;
}

}  // namespace fixstep::cli
