#include <array>
#include <sstream>

#include "commands.hpp"
#include "engines/engines.hpp"
#include "output_files.hpp"
#include "replay_options.hpp"

namespace fixstep::cli {
namespace {

struct CutOptions {
    std::string replay;
    std::string output;
    TickRange range;
    bool uncompressed = false;
};

Result<> write_cut(const RulesBuilder& builder, const Replay& replay, TickRange range, const CutOptions& options) {
    // Try the first state before opening the output, so that a failure does not destroy an existing file.
    std::ostringstream trial;
    if (Result<> possible = cut(builder, replay, {range.from, range.from}, trial); !possible) return possible;
    OutputFile output{"-o", options.output};
    if (Result<> opened = open_all(std::array{&output}, std::array{SourceFile{"the replay", options.replay}}); !opened)
        return opened;
    const Result<> done = cut(builder, replay, range, output.stream, {.compress = !options.uncompressed});
    return done ? output.close() : output.blame(done.error());
}

Status cut_replay(const Context& context, const CutOptions& options) {
    const Result<Replay> replay = open_sound(options.replay);
    const Result<TickRange> range = replay ? replay->resolve(options.range) : replay.error();
    if (!range) return context.refuse(range.error());
    if (const Result<> done = write_cut(context.builder, *replay, *range, options); !done)
        return context.refuse(done.error());
    context.console.out << range_summary(*range, context.json) << '\n';
    return Status::success;
}

}  // namespace

void add_cut(Parser& parser) {
    auto [command, options] =
        parser.add("cut", "Write a range of a replay's ticks as a replay of its own",
                   "  fixstep cut match.fxr --from 600 --to 900 -o clip.fxr", in_engine<CutOptions, cut_replay>);
    add_replay(command, options.replay);
    command.path("-o,--output", options.output, "The new replay").required();
    add_range(command, options.range);
    command.flag("--uncompressed", options.uncompressed, "Write it for a build that has no zstd");
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
