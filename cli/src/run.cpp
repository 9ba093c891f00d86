#include <array>
#include <set>

#include <fixstep/core/hash.hpp>
#include <fixstep/replay/outputs.hpp>
#include <fixstep/replay/recorder.hpp>

#include "match.hpp"
#include "output_files.hpp"
#include "progress.hpp"
#include "scoreboard.hpp"
#include "text/json.hpp"

namespace fixstep::cli {
namespace {

std::vector<SourceFile> sources_of(const MatchOptions& options, const Rules& rules) {
    std::vector<SourceFile> sources{{"the scene", options.scene}, {"the input log", options.inputs}};
    const std::filesystem::path folder = std::filesystem::path{options.scene}.parent_path();
    for (const std::string& mesh : rules.names(MeshId::names))
        sources.push_back({"a mesh of the scene", folder / mesh});
    return sources;
}

/// A world, and everything that is written about it.
class Run {
public:
    Run(World world, Trace trace, const RunOptions& paths)
        : world_(std::move(world)),
          trace_(std::move(trace)),
          record_file_{"--record", paths.record},
          hashes_file_{"--hashes", paths.hashes},
          events_file_{"--events", paths.events},
          trace_file_{"--trace", paths.trace} {}

    [[nodiscard]] const World& world() const { return recorder_ ? recorder_->world() : world_; }

    Result<> start(std::span<const SourceFile> sources) {
        if (Result<> opened = open_all(files(), sources); !opened) return opened;
        if (record_file_.wanted()) {
            Result<Recorder> recorder =
                Recorder::start(std::move(world_), record_file_.stream, {{"fixstep", FIXSTEP_VERSION}});
            if (!recorder) return in_replay(recorder.error());
            recorder_ = std::move(*recorder);
        }
        if (trace_file_.wanted()) trace_.write_header(trace_file_.stream);
        return write_state();
    }

    Result<> step(const Inputs& inputs) {
        if (!recorder_) {
            world_.step(inputs);
        } else if (const Result<> recorded = recorder_->step(inputs); !recorded) {
            return in_replay(recorded.error());
        }
        return write_state();
    }

    Result<> finish() {
        if (const Result<> finished = recorder_ ? recorder_->finish() : Result<>{}; !finished)
            return in_replay(finished.error());
        for (OutputFile* file : files()) {
            if (Result<> closed = file->close(); !closed) return closed;
        }
        return {};
    }

private:
    std::array<OutputFile*, 4> files() { return {&record_file_, &hashes_file_, &events_file_, &trace_file_}; }

    [[nodiscard]] Error in_replay(const Error& error) const { return Error::at(record_file_.path, 0, error.text()); }

    Result<> write_state() {
        if (hashes_file_.wanted()) write_hash(hashes_file_.stream, world());
        if (events_file_.wanted()) write_events(events_file_.stream, world());
        if (trace_file_.wanted()) trace_.write(trace_file_.stream, world());
        for (const OutputFile* file : files()) {
            if (Result<> status = file->status(); !status) return status;
        }
        return {};
    }

    World world_;  ///< Until the recorder, if there is one, takes it.
    Trace trace_;
    OutputFile record_file_;
    OutputFile hashes_file_;
    OutputFile events_file_;
    OutputFile trace_file_;
    std::optional<Recorder> recorder_;
};

std::string overflow_warning(const World& world, TableId table) {
    const std::string_view name = world.rules().table(table).name();
    const std::string what = name == type_of<detail::Identity>.name ? "a new entity" : "a row of " + in_quotes(name);
    return "warning: at tick " + std::to_string(world.tick()) + " there was no room for " + what +
           ", so it was dropped; raise the scene's world.capacity\n";
}

Result<> play(const Context& context, const Match& match, Run& run) {
    Progress progress{context.console, "run", static_cast<std::uint64_t>(match.ticks)};
    InputLog::Cursor cursor{match.log};
    Inputs inputs{match.rules};
    std::set<std::uint32_t> warned_tables;
    for (std::int64_t tick = 0;; ++tick) {
        for (const Overflowed& overflow : run.world().events<Overflowed>()) {
            if (!warned_tables.insert(overflow.table.index).second) continue;
            progress.wipe();
            context.console.err << overflow_warning(run.world(), overflow.table);
        }
        if (tick == match.ticks) return run.finish();
        cursor.apply(tick, inputs);
        if (Result<> stepped = run.step(inputs); !stepped) return stepped;
        progress.show(static_cast<std::uint64_t>(tick));
    }
}

}  // namespace

Status run(const Context& context, const MatchOptions& options, const RunOptions& outputs) {
    const Result<Match> match = Match::load(context.builder, options);
    if (!match) return context.refuse(match.error());
    Result<Trace> trace = Trace::make(match->rules, outputs.watch);
    if (!trace) return context.refuse(trace.error());

    Run running{World{match->rules, options.world}, std::move(*trace), outputs};
    if (const Result<> started = running.start(sources_of(options, match->rules)); !started)
        return context.refuse(started.error());
    if (const Result<> played = play(context, *match, running); !played) return context.refuse(played.error());

    const std::string hash = format_hash(running.world().hash());
    detail::JsonObject json;
    json.number("ticks", match->ticks).text("hash", hash).text("search", search_name(options.world.search));
    const Scoreboard scores{running.world()};
    scores.add_to(json);
    context.console.out << (context.json ? json.str()
                                         : scores.text() + counted(match->ticks, "tick") + ", hash " + hash)
                        << '\n';
    return Status::success;
}

}  // namespace fixstep::cli
