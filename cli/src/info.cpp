#include <fixstep/core/hash.hpp>

#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "phrases.hpp"
#include "replay_options.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

std::string as_json(const ReplayInfo& info) {
    detail::JsonObject json, game, notes;
    detail::JsonArray systems;
    for (const std::string& system : info.game.systems) systems.add(detail::json_string(system));
    game.text("name", info.game.name).text("version", info.game.version).raw("systems", systems.str());
    for (const auto& [key, value] : info.metadata) notes.text(key, value);
    json.number("ticks", info.ticks()).number("first_tick", info.first_tick).number("tick_rate", info.tick_rate);
    json.number("players", info.players).number("seed", info.seed).flag("complete", info.complete);
    json.number("format", info.format).number("rules", info.rules).raw("game", game.str());
    json.text("scene", format_hash(info.scene)).raw("keyframes", ticks_json(info.keyframes));
    return json.raw("breaks", ticks_json(info.breaks)).number("bytes", info.bytes).raw("metadata", notes.str()).str();
}

std::string as_text(const ReplayInfo& info) {
    std::string text = formatted("ticks      {}, from {} to {}, at {} a second", info.ticks(), info.first_tick,
                                 info.last_tick, info.tick_rate);
    text += formatted("\ncomplete   {}", info.complete ? "yes" : "no: it was cut short");
    text += formatted("\nplayers    {}\nseed       {}", info.players, info.seed);
    text += formatted("\ngame       {}{}", shown(info.game.name),
                      info.game.version.empty() ? "" : " " + shown(info.game.version));
    text += formatted("\nrules      {}\nformat     {}", info.rules, info.format);
    text += formatted("\nscene      {}\nkeyframes  {}", format_hash(info.scene), info.keyframes.size());
    if (!info.breaks.empty()) text += "\nbreaks     " + ticks_json(info.breaks);
    text += formatted("\nbytes      {}", info.bytes);
    for (const auto& [key, value] : info.metadata) text += formatted("\nnote       {}: {}", shown(key), shown(value));
    return text;
}

Status describe(const Context& context, const std::string& path) {
    const Result<Replay> replay = open_sound(path);
    if (!replay) return context.refuse(replay.error());
    context.console.out << (context.json ? as_json(replay->info()) : as_text(replay->info())) << '\n';
    return Status::success;
}

}  // namespace

void add_info(Parser& parser) {
    auto [command, path] = parser.add("info", "Say what is in a replay", "  fixstep info match.fxr", describe);
    add_replay(command, path);
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
