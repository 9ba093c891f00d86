#include "replay_options.hpp"

#include <fixstep/core/format.hpp>
#include "phrases.hpp"
#include "text/json.hpp"

namespace fixstep::cli {

Result<Replay> open_sound(const std::string& path) {
    Result<Replay> replay = Replay::open(path);
    if (const Result<> sound = replay ? replay->check() : Result<>{}; !sound) return sound.error();
    return replay;
}

Result<> expect_sync(const ReplayPlayer& player, const Replay& replay) {
    if (player.in_sync()) return {};
    return Error::at(replay.name(), 0,
                     formatted("simulating does not give the recorded state of tick {}; \"fixstep verify\" tells more",
                               player.world().tick()));
}

void add_replay(Command& command, std::string& path) { command.path("REPLAY", path, "The replay (.fxr)").required(); }

void add_range(Command& command, TickRange& range) {
    command.number<std::int64_t>("--from", range.from, 0, INT64_MAX, "The first state (default: the replay's)");
    command.number<std::int64_t>("--to", range.to, 0, INT64_MAX, "The last state (default: the replay's)");
}

std::string range_summary(const TickRange& range, bool as_json) {
    const std::int64_t ticks = *range.to - *range.from;
    return as_json ? detail::JsonObject{}.number("ticks", ticks).number("first_tick", *range.from).str()
                   : "wrote " + ticks_from(ticks, *range.from);
}

void RecordingOptions::add_to(Command& command) {
    const Option record = command.path("--record", path, "Write a replay (.fxr)");
    command
        .number<std::uint32_t>("--keyframes", keyframe_interval, 1, UINT32_MAX,
                               "Ticks between the replay's keyframes (default: 20 seconds)")
        .needs(record);
    command.flag("--uncompressed", uncompressed, "Record for a build that has no zstd").needs(record);
}

}  // namespace fixstep::cli
