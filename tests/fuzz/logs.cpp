// An input is the bytes of a CSV file.
#include <fixstep/io/text.hpp>
#include <fixstep/scene/load.hpp>

#include "fuzz/games.hpp"

namespace fixstep::fuzz {
namespace {

/// With the commands `order`, `join` and `leave`, and a game's own.
const Rules& rules_for_logs() {
    static const Rules rules = [] {
        const RulesBuilder game = with_toy_inputs(standard_game());
        Scene scene = *load_scene(game, subjects().front().folder / "scene.toml");
        scene.settings().players = 3;
        return *game.build(scene);
    }();
    return rules;
}

bool run_log(std::span<const std::byte> input) {
    const Result<std::string> text = io::decode_text(text_of(input), "a.csv");
    const Result<InputLog> log = text ? InputLog::parse(rules_for_logs(), *text, "a.csv") : text.error();
    if (!log) {
        require(log.error().text().starts_with("a.csv:"), "an error names the file");
        return false;
    }
    World world{rules_for_logs()};
    Inputs inputs{world.rules()};
    InputLog::Cursor cursor{*log};
    for (const std::int64_t tick :
         {std::int64_t{0}, std::int64_t{1}, std::max<std::int64_t>(2, log->last_tick().value_or(0))}) {
        cursor.apply(tick, inputs);
        world.step(inputs);
    }
    return true;
}

std::vector<Bytes> log_seeds() {
    std::string utf16 = "\xff\xfe";
    for (const char c : std::string{"Tick\tForward\r\n0\t1\r\n"}) utf16 += {c, '\0'};
    return {
        bytes_of(*io::read_file(subjects().front().folder / "inputs.csv", limits::log_bytes)),
        bytes_of(utf16),
        bytes_of(
            "\xef\xbb\xbfsep=;\r\nFriday;;\r\n\r\nTick;\"Next weapon\";turn;gear\r\n1,0;TRUE;1,5e1;high # why\r\n"),
        bytes_of("# tick|player|forward|dial|horn\n0|2|-.5|-7|yes\n# a comment\n1|1|1|0|no\n"),
        bytes_of(R"(tick,player,command,payload
0,1,wish,"{""place"": [1, 2.5, -3e0], ""turn"": [0, 0, 0, 1], ""delay"": 0.5, ""ticket"": 12, ""urgent"": true}"
0,1,wish,"{""units"": [""scout"", ""#3.1""], ""build"": ""bot"", ""gear"": ""high"", ""marks"": [1, 255]}"
1,2,join,{}
1,2,leave,
1,0,order,"{""action"": ""fire"", ""units"": [""sc\u006fut"", null], ""point"": [9, 9, 9]}"
)"),
    };
}

}  // namespace

const Target logs{"log", run_log, log_seeds, nullptr};

}  // namespace fixstep::fuzz
