#include <array>
#include <set>

#include <fixstep/core/hash.hpp>
#include <fixstep/scene/load.hpp>

#include <fixstep/core/format.hpp>
#include "commands.hpp"
#include "engines/engines.hpp"
#include "match.hpp"
#include "phrases.hpp"
#include "progress.hpp"
#include "replay_files.hpp"
#include "replay_options.hpp"
#include "scoreboard.hpp"
#include "state_files.hpp"

namespace fixstep::cli {
namespace {

struct RunOptions {
    MatchOptions match;
    std::optional<std::int64_t> from;
    RecordingOptions recording;
    StateFileOptions files;
};

/// A world, and everything that is written about it.
class Run {
public:
    Run(World world, const RunOptions& options)
        : world_(std::move(world)),
          recording_(options.recording.chosen()),
          record_file_{"--record", options.recording.path},
          text_(options.files) {}

    [[nodiscard]] const World& world() const { return recorder_ ? recorder_->world() : world_; }

    Result<> start(std::span<const SourceFile> sources) {
        if (Result<> prepared = text_.prepare(world_.rules()); !prepared) return prepared;
        if (Result<> opened = open_all(files(), sources); !opened) return opened;
        if (record_file_.wanted()) {
            Result<Recorder> recorder = Recorder::start(std::move(world_), record_file_.stream, recording_);
            if (!recorder) return record_file_.blame(recorder.error());
            recorder_ = std::move(*recorder);
        }
        return write_state();
    }

    Result<> step(const Inputs& inputs) {
        if (!recorder_) {
            world_.step(inputs);
        } else if (const Result<> recorded = recorder_->step(inputs); !recorded) {
            return record_file_.blame(recorded.error());
        }
        return write_state();
    }

    Result<> finish() {
        if (const Result<> finished = recorder_ ? recorder_->finish() : Result<>{}; !finished)
            return record_file_.blame(finished.error());
        return close_all(files());
    }

private:
    std::array<OutputFile*, 4> files() { return {&record_file_, &text_.hashes, &text_.events, &text_.trace}; }

    Result<> write_state() {
        if (text_.hashes.wanted()) write_hash(text_.hashes.stream, world());
        const Result<> status = text_.hashes.status();
        return status ? text_.write(world()) : status;
    }

    World world_;  ///< Moved into the recorder, if there is one.
    RecordOptions recording_;
    OutputFile record_file_;
    StateFiles text_;
    std::optional<Recorder> recorder_;
};

std::string overflow_warning(const World& world, TableId table) {
    const std::string_view name = world.rules().table(table).name();
    const std::string what = name == type_of<detail::Identity>.name ? "a new entity" : "a row of " + in_quotes(name);
    return formatted(
        "warning: at tick {} there was no room for {}, so it was dropped; raise the scene's world.capacity\n",
        world.tick(), what);
}

Result<> play(const Context& context, const Match& match, Run& running) {
    Progress progress{context.console, "run", static_cast<std::uint64_t>(match.ticks)};
    InputLog::Cursor cursor{match.log};
    Inputs inputs{match.rules};
    std::set<std::uint32_t> warned_tables;
    for (std::int64_t done = 0;; ++done) {
        for (const Overflowed& overflow : running.world().events<Overflowed>()) {
            if (!warned_tables.insert(overflow.table.index).second) continue;
            progress.wipe();
            context.console.err << overflow_warning(running.world(), overflow.table);
        }
        if (done == match.ticks) return running.finish();
        cursor.apply(running.world().tick(), inputs);
        if (Result<> stepped = running.step(inputs); !stepped) return stepped;
        progress.show(static_cast<std::uint64_t>(done));
    }
}

Result<World> world_in_replay(const Context& context, const RunOptions& options) {
    const std::string& path = options.match.scene;
    if (options.match.world.seed) return Error::at(path, 0, "a replay has its own seed; --seed goes with a scene");
    const Result<Replay> replay = open_sound(path);
    if (!replay) return replay.error();
    const std::int64_t tick = options.from.value_or(replay->info().last_tick);
    Engines engines{context};
    if (!engines.is_foreign(*replay)) return resume_replay(context.builder, *replay, tick, options.match.world);

    if (const Result<Rules> rules = replay->upgraded_rules(context.builder); !rules) return rules.error();
    if (const Result<TickRange> held = replay->resolve({tick, tick}); !held) return held.error();
    const Result<Replay> clip = engines.clip(*replay, path, tick);
    if (!clip) {
        engines.advise(*replay);
        return clip.error();
    }
    Result<World> world = resume_replay(context.builder, *clip, tick, options.match.world);
    if (world)
        context.console.err << replay->name() << ": it is of another version; the match goes on under this one\n";
    return world;
}

Result<World> first_world(const Context& context, const RunOptions& options) {
    if (options.from || has_replay_name(options.match.scene)) return world_in_replay(context, options);
    const Result<Rules> rules = load_rules(context.builder, options.match.scene);
    if (!rules) return rules.error();
    return World{*rules, options.match.world};
}

Status run(const Context& context, const RunOptions& options) {
    Result<World> world = first_world(context, options);
    if (!world) return context.refuse(world.error());
    const std::int64_t first_tick = world->tick();
    const Result<Match> match = Match::load(world->rules(), options.match, first_tick);
    if (!match) return context.refuse(match.error());

    Run running{std::move(*world), options};
    if (const Result<> started = running.start(match->sources); !started) return context.refuse(started.error());
    if (const Result<> played = play(context, *match, running); !played) return context.refuse(played.error());

    const std::string hash = format_hash(running.world().hash());
    detail::JsonObject json;
    json.number("ticks", match->ticks).text("hash", hash).text("search", search_name(options.match.world.search));
    json.number("first_tick", first_tick).number("threads", thread_count(options.match.world));
    const Scoreboard scores{running.world()};
    scores.add_to(json);
    context.console.out << (context.json
                                ? json.str()
                                : formatted("{}{}, hash {}", scores.text(), ticks_from(match->ticks, first_tick), hash))
                        << '\n';
    return Status::success;
}

}  // namespace

void add_run(Parser& parser) {
    auto [command, options] =
        parser.add("run", "Simulate a scene, or go on from a replay, and write what happens",
                   "  fixstep run arena.toml --inputs match.csv --record match.fxr\n"
                   "  fixstep run arena.toml --ticks 600 --trace trace.csv --watch character.mode\n"
                   "  fixstep run match.fxr --from 600 --inputs other.csv --record other.fxr",
                   run);
    options.match.add_sources(command);
    options.match.add_simulation(command);
    command.number<std::int64_t>("--from", options.from, 0, INT64_MAX,
                                 "With a replay for SCENE: the state to go on from (default: its last)");
    options.recording.add_to(command);
    options.files.add_to(command);
    parser.add_engines_option(command);
}

}  // namespace fixstep::cli
