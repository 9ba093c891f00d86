#include <fixstep/replay/diff.hpp>
#include <fixstep/replay/outputs.hpp>

#include "commands.hpp"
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
    const std::string text = "states: they first differ at tick " + std::to_string(*found.first_state_difference);
    if (!found.fields_tick)
        return text +
               "; simulating them here does not give both states as recorded, and no keyframe shows other fields";
    const bool is_later = found.fields_tick != found.first_state_difference;
    return text +
           (is_later
                ? "; simulating them here does not give both states as recorded, so these are the fields at tick " +
                      std::to_string(*found.fields_tick)
                : "") +
           differences_text(found.fields, "A", "B");
}

std::string as_text(const ReplayDiff& found, const ReplayInfo& a, const ReplayInfo& b) {
    if (found.same) return "the same, " + ticks_from(a.ticks(), a.first_tick);
    std::string text = a.scene == b.scene ? "" : "scenes: they differ\n";
    if (a.first_tick != b.first_tick || a.last_tick != b.last_tick) {
        text += "ticks: A has " + ticks_from(a.ticks(), a.first_tick) + ", B has " +
                ticks_from(b.ticks(), b.first_tick) + "\n";
    }
    if (a.first_tick > b.last_tick || b.first_tick > a.last_tick) return text + "they have no tick in common";
    if (!found.first_input_difference) return text + "inputs: the same\n" + states_text(found);
    return text + "inputs: they first differ at tick " + std::to_string(*found.first_input_difference) +
           differences_text(found.inputs, "A", "B") + "\n" + states_text(found);
}

Status compare_replays(const Context& context, const DiffOptions& paths) {
    const Result<Replay> a = open_sound(paths[0]);
    if (!a) return context.refuse(a.error());
    const Result<Replay> b = open_sound(paths[1]);
    const Result<ReplayDiff> found = b ? diff(context.builder, *a, *b) : b.error();
    if (!found) return context.refuse(found.error());
    context.console.out << (context.json ? as_json(*found, a->info(), b->info())
                                         : as_text(*found, a->info(), b->info()))
                        << '\n';
    if (found->fields_tick != found->first_state_difference) {
        for (const Replay* replay : {&*a, &*b}) {
            const Result<std::string> state = dump(context.builder, *replay, *found->first_state_difference);
            if (!state) context.console.err << state.error().text() << '\n';
        }
    }
    return found->same ? Status::success : Status::comparison_failed;
}

}  // namespace

void add_diff(Parser& parser) {
    auto [command, paths] = parser.add("diff", "Find where two replays part, down to the fields",
                                       "  fixstep diff mine.fxr theirs.fxr", compare_replays);
    command.path("A", paths[0], "One replay").required();
    command.path("B", paths[1], "The other").required();
}

}  // namespace fixstep::cli
