#include <fixstep/replay/diff.hpp>

#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "engines/engines.hpp"
#include "phrases.hpp"
#include "replay_options.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

using DiffOptions = std::array<std::string, 2>;

std::string as_json(const ReplayDiff& found, const ReplayInfo& a, const ReplayInfo& b) {
    detail::JsonObject json;
    json.flag("same", found.same).flag("same_scene", a.scene == b.scene);
    json.raw("first_input_difference", tick_json(found.first_input_difference))
        .raw("inputs", differences_json(found.inputs));
    json.raw("first_state_difference", tick_json(found.first_state_difference));
    json.raw("fields_tick", tick_json(found.fields_tick)).raw("fields", differences_json(found.fields));
    return json.raw("a_ticks", ticks_json(std::array{a.first_tick, a.last_tick}))
        .raw("b_ticks", ticks_json(std::array{b.first_tick, b.last_tick}))
        .str();
}

std::string states_text(const ReplayDiff& found) {
    if (!found.first_state_difference) return "states: the same";
    const std::string text = formatted("states: they first differ at tick {}", *found.first_state_difference);
    if (!found.fields_tick)
        return text +
               "; simulating them here does not give both states as recorded, and no keyframe shows other fields";
    const bool is_later = found.fields_tick != found.first_state_difference;
    return text +
           (is_later ? formatted("; simulating them here does not give both states as recorded, so these are the "
                                 "fields at tick {}",
                                 *found.fields_tick)
                     : "") +
           differences_text(found.fields, "A", "B");
}

std::string as_text(const ReplayDiff& found, const ReplayInfo& a, const ReplayInfo& b) {
    if (found.same) return "the same, " + ticks_from(a.ticks(), a.first_tick);
    std::string text = a.scene == b.scene ? "" : "scenes: they differ\n";
    // Even one scene file is baked and hashed differently under other rules.
    if (a.rules != b.rules)
        text = formatted("rules: A has {}, B has {}, so their scenes and their states' hashes are not comparable\n",
                         a.rules, b.rules);
    if (a.first_tick != b.first_tick || a.last_tick != b.last_tick) {
        text += formatted("ticks: A has {}, B has {}\n", ticks_from(a.ticks(), a.first_tick),
                          ticks_from(b.ticks(), b.first_tick));
    }
    if (a.first_tick > b.last_tick || b.first_tick > a.last_tick) return text + "they have no tick in common";
    if (!found.first_input_difference) return formatted("{}inputs: the same\n{}", text, states_text(found));
    return formatted("{}inputs: they first differ at tick {}{}\n{}", text, *found.first_input_difference,
                     differences_text(found.inputs, "A", "B"), states_text(found));
}

/// Finds the differing fields when this program cannot simulate both replays: each replay's engine supplies its state.
Result<> name_first_fields(const Context& context, const DiffOptions& paths, const std::array<Replay, 2>& replays,
                           Engines& engines, ReplayDiff& found) {
    const std::int64_t tick = *found.first_state_difference;
    const Result<Replay> a = engines.clip(replays[0], paths[0], tick), b = engines.clip(replays[1], paths[1], tick);
    Error failures;
    for (const Result<Replay>* clip : {&a, &b}) {
        if (!*clip) failures.problems.push_back(clip->error().problems.front());
    }
    const Result<ReplayDiff> at_tick = a && b ? diff(context.builder, *a, *b) : failures;
    if (!at_tick) return at_tick.error();
    if (!at_tick->fields.empty()) {
        found.fields = at_tick->fields;
        found.fields_tick = tick;
    }
    return {};
}

Status compare_here(const Context& context, const DiffOptions& paths, Engines& engines) {
    const Result<Replay> a = open_sound(paths[0]);
    if (!a) return context.refuse(a.error());
    const Result<Replay> b = open_sound(paths[1]);
    Result<ReplayDiff> found = b ? diff(context.builder, *a, *b) : b.error();
    if (!found) return context.refuse(found.error());
    const Result<> named = found->fields_tick == found->first_state_difference
                               ? Result<>{}
                               : name_first_fields(context, paths, {*a, *b}, engines, *found);
    context.console.out << (context.json ? as_json(*found, a->info(), b->info())
                                         : as_text(*found, a->info(), b->info()))
                        << '\n';
    if (!named) {
        context.refuse(named.error());
        engines.advise(*a);
        engines.advise(*b);
    }
    return found->same ? Status::success : Status::comparison_failed;
}

Status compare_replays(const Context& context, const DiffOptions& paths) {
    return run_in_engine(context, {paths[0], paths[1]},
                         [&](Engines& engines) { return compare_here(context, paths, engines); });
}

}  // namespace

void add_diff(Parser& parser) {
    auto [command, paths] = parser.add("diff", "Find where two replays part, down to the fields",
                                       "  fixstep diff mine.fxr theirs.fxr", compare_replays);
    command.path("A", paths[0], "One replay").required();
    command.path("B", paths[1], "The other").required();
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
