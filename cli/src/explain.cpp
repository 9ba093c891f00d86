#include <fixstep/net/explain.hpp>

#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "engines/engines.hpp"
#include "phrases.hpp"
#include "replay_options.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

std::string as_json(const Explanation& found) {
    constexpr auto causes = std::to_array<std::string_view>({"history", "machine", "unknown"});
    detail::JsonObject json;
    detail::JsonArray writers;
    for (const std::string& system : found.writers) writers.add(detail::json_string(system));
    json.number("tick", found.desync.tick).text("a", found.desync.a).text("b", found.desync.b);
    json.raw("fields", differences_json(found.desync.fields))
        .text("cause", causes[static_cast<std::size_t>(found.cause)]);
    json.raw("system", found.system.empty() ? "null" : detail::json_string(found.system));
    json.raw("system_tick", found.system.empty() ? "null" : std::to_string(found.system_tick));
    return json.raw("writers", writers.str()).flag("played", found.not_played.empty()).str();
}

std::string cause_text(const Explanation& found) {
    const std::string first = formatted("The first system whose output differs is {}, on the way to state {}.\n",
                                        in_quotes(found.system), found.system_tick);
    if (found.cause == Explanation::Cause::history) {
        return first +
               "It differs between a straight run and one with a peer's predictions and restores, so it keeps "
               "something outside the world.";
    }
    if (found.cause == Explanation::Cause::machine) {
        return first +
               "It differed between the peers when each ran the tick again from the same state. Look for floats, "
               "clocks, other builds, or something kept outside the world.";
    }
    return "No system differs when the tick is run again. Look for a write from outside the systems, a race, or memory "
           "that is not initialised.";
}

std::string as_text(const Explanation& found) {
    const Desync& desync = found.desync;
    std::string text = formatted("desync at tick {}{}\n{}", desync.tick,
                                 differences_text(desync.fields, shown(desync.a) + " has", shown(desync.b) + " has"),
                                 cause_text(found));
    for (const std::string& system : found.writers)
        text += (&system == found.writers.data() ? "\nThose fields are written by " : ", ") + in_quotes(system);
    return text;
}

Status explain_here(const Context& context, const std::string& path, Engines& engines) {
    const Result<Replay> report = open_sound(path);
    const Result<Explanation> found = report ? explain(context.builder, *report) : report.error();
    if (!found) return context.refuse(found.error());
    if (!found->not_played.empty()) {
        context.console.err << "warning: the report was not played again: " << found->not_played << '\n';
        engines.advise(*report);
    }
    context.console.out << (context.json ? as_json(*found) : as_text(*found)) << '\n';
    return Status::success;
}

Status explain_report(const Context& context, const std::string& path) {
    return run_in_engine(context, {path}, [&](Engines& engines) { return explain_here(context, path, engines); });
}

}  // namespace

void add_explain(Parser& parser) {
    auto [command, path] = parser.add("explain", "Play a desync's report again, and name the system that caused it",
                                      "  fixstep explain desync-600.fxr", explain_report);
    command.path("REPORT", path, "What host, join or a game's session wrote").required();
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
