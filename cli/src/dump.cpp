#include <fixstep/replay/outputs.hpp>

#include "commands.hpp"
#include "engines/engines.hpp"
#include "replay_options.hpp"

namespace fixstep::cli {
namespace {

struct DumpOptions {
    std::string replay;
    std::optional<std::int64_t> tick;
};

/// Pretty-prints the JSON with one component per line, so that grep and diff are useful.
std::string laid_out(std::string_view json) {
    constexpr std::size_t deepest_break = 4;
    std::string text;
    std::size_t depth = 0;
    bool in_text = false;
    const auto new_line = [&] { text.append(1, '\n').append(2 * depth, ' '); };
    for (std::size_t i = 0; i < json.size(); ++i) {
        const char c = json[i];
        const std::string_view pair = json.substr(i, 2);
        if (in_text ? c == '\\' : pair == "[]" || pair == "{}") {
            text += json.substr(i++, 2);
            continue;
        }
        in_text = in_text != (c == '"');
        if (!in_text && (c == ']' || c == '}') && depth-- <= deepest_break) new_line();
        text += c;
        if (!in_text && (c == '[' || c == '{') && ++depth <= deepest_break) new_line();
        if (!in_text && pair == ", " && depth <= deepest_break) {
            new_line();
            ++i;
        }
    }
    return text;
}

Status dump_state(const Context& context, const DumpOptions& options) {
    const Result<Replay> replay = open_sound(options.replay);
    if (!replay) return context.refuse(replay.error());
    const Result<std::string> json = dump(context.builder, *replay, options.tick.value_or(replay->info().last_tick));
    if (!json) return context.refuse(json.error());
    context.console.out << (context.json ? *json : laid_out(*json)) << '\n';
    return Status::success;
}

}  // namespace

void add_dump(Parser& parser) {
    auto [command, options] = parser.add("dump", "Print one whole state of a replay, as JSON",
                                         "  fixstep dump match.fxr --tick 600", in_engine<DumpOptions, dump_state>);
    add_replay(command, options.replay);
    command.number<std::int64_t>("--tick", options.tick, 0, INT64_MAX, "The state (default: the last)");
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
