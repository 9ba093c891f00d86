#include <array>

#include "commands.hpp"
#include "engines/engines.hpp"
#include "progress.hpp"
#include "replay_options.hpp"
#include "state_files.hpp"

namespace fixstep::cli {
namespace {

struct ExportOptions {
    std::string replay;
    std::string inputs;
    StateFileOptions files;
    TickRange range;
};

Result<> write_states(const Context& context, const Replay& replay, ReplayPlayer& player, TickRange range,
                      StateFiles& text) {
    Progress progress{context.console, "export", static_cast<std::uint64_t>(*range.to - *range.from)};
    Result<> done;
    for (std::int64_t tick = *range.from; done && tick <= *range.to; ++tick) {
        done = player.seek(tick);
        if (done) done = expect_sync(player, replay);
        if (done) done = text.write(player.world());
        progress.show(static_cast<std::uint64_t>(tick - *range.from));
    }
    return done;
}

Result<> write_files(const Context& context, const Replay& replay, TickRange range, const ExportOptions& options) {
    StateFiles text{options.files};
    std::optional<ReplayPlayer> player;
    if (text.events.wanted() || text.trace.wanted()) {
        Result<ReplayPlayer> opened = ReplayPlayer::open(context.builder, replay);
        if (!opened) return opened.error();
        player = std::move(*opened);
        if (Result<> found = player->seek(*range.from); !found) return found;
        if (Result<> same = expect_sync(*player, replay); !same) return same;
        if (Result<> prepared = text.prepare(player->world().rules()); !prepared) return prepared;
    }
    OutputFile log{"--inputs", options.inputs};
    const std::array files{&log, &text.hashes, &text.events, &text.trace};
    Result<> done = open_all(files, std::array{SourceFile{"the replay", options.replay}});
    if (done && log.wanted()) done = write_inputs(log.stream, replay, range);
    if (done) done = log.status();
    if (done && text.hashes.wanted()) done = write_hashes(text.hashes.stream, replay, range);
    if (done) done = text.hashes.status();
    if (done && player) done = write_states(context, replay, *player, range, text);
    return done ? close_all(files) : done;
}

Status export_files(const Context& context, const ExportOptions& options) {
    if ((options.inputs + options.files.hashes + options.files.events + options.files.trace).empty()) {
        return context.refuse(
            Error::of("fixstep export: give at least one of --inputs, --hashes, --events and --trace"));
    }
    const Result<Replay> replay = open_sound(options.replay);
    const Result<TickRange> range = replay ? replay->resolve(options.range) : replay.error();
    if (!range) return context.refuse(range.error());
    if (const Result<> done = write_files(context, *replay, *range, options); !done)
        return context.refuse(done.error());
    context.console.out << range_summary(*range, context.json) << '\n';
    return Status::success;
}

}  // namespace

void add_export(Parser& parser) {
    auto [command, options] =
        parser.add("export", "Write a replay's inputs, hashes, events or trace",
                   "  fixstep export match.fxr --inputs match.csv\n"
                   "  fixstep export match.fxr --from 600 --to 900 --trace trace.csv --watch health.current",
                   in_engine<ExportOptions, export_files>);
    add_replay(command, options.replay);
    command.path("--inputs", options.inputs, "Write the input log, as CSV");
    options.files.add_to(command);
    add_range(command, options.range);
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
