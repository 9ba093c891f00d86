#include "play/playback.hpp"

#include <algorithm>

#include <fixstep/replay/player.hpp>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/saved_state.hpp>

namespace fixstep {
namespace detail {

Playback::Playback(Replay replay, const Rules& rules)
    : replay_(std::move(replay)),
      reader_(ReplayFile::of(replay_)),
      world_(rules, {.seed = replay_.info().seed}),
      bridge_(*ReplayFile::of(replay_).schema, rules),
      inputs_(rules) {}

Result<> Playback::restore() {
    is_following_ = false;
    const Result<Snapshot> snapshot = SavedState::from_bytes(world_.rules(), reader_.keyframe()->snapshot);
    if (!snapshot || !world_.restore(*snapshot) || world_.tick() != reader_.tick()) {
        return Error::at(replay_.name(), 0,
                         formatted("the keyframe of tick {} cannot be used: {}", reader_.tick(),
                                   snapshot ? "it is of another tick" : snapshot.error().text()));
    }
    is_following_ = true;
    return {};
}

Result<> Playback::step() {
    is_following_ = false;
    if (Result<> read = reader_.advance(); !read) return read;
    if (const Result<> given = bridge_.give_all(reader_.inputs(), inputs_); !given) {
        return Error::at(replay_.name(), 0, formatted("tick {} of the replay {}", world_.tick(), given.error().text()));
    }
    world_.step(inputs_);
    is_following_ = true;
    return reader_.keyframe() != nullptr && reader_.keyframe()->is_break ? restore() : Result<>{};
}

Result<> Playback::follow() {
    Result<> stepped = step();
    return stepped && reader_.keyframe() != nullptr && !in_sync() ? restore() : stepped;
}

Result<> Playback::seek(std::int64_t tick) {
    const ReplayInfo& info = replay_.info();
    const auto keyframe_ahead = std::upper_bound(info.keyframes.begin(), info.keyframes.end(), world_.tick());
    const bool is_on_the_way =
        is_following_ && world_.tick() <= tick && (keyframe_ahead == info.keyframes.end() || *keyframe_ahead >= tick);
    Result<> done;
    if (!is_on_the_way) {
        is_following_ = false;
        done = reader_.seek_keyframe(std::max(tick - 1, info.first_tick));
        if (done) done = restore();
        if (done && tick == 0) {  // Only a new world has the events with which the scene starts.
            World fresh{world_.rules(), {.seed = info.seed}};
            if (fresh.hash() == world_.hash()) world_ = std::move(fresh);
        }
    }
    while (done && world_.tick() < tick) done = follow();
    return done;
}

Result<RecordedState> state_at(const RulesBuilder& builder, const Replay& replay, std::int64_t tick) {
    if (const Result<TickRange> held = replay.resolve({tick, tick}); !held) return held.error();
    TickReader reader{ReplayFile::of(replay)};
    if (const Result<> found = reader.seek_keyframe(tick); !found) return found.error();
    if (reader.tick() == tick) return RecordedState{reader.hash(), reader.keyframe()->snapshot};

    const std::string way_out = formatted("; tick {} is a keyframe, which needs no simulating", reader.tick());
    const Result<Rules> rules = replay.rules(builder);
    if (!rules) return Error::at(replay.name(), 0, rules.error().problems.front().cause + way_out);
    Playback playback{replay, *rules};
    if (const Result<> reached = playback.seek(tick); !reached) return reached.error();
    if (!playback.in_sync()) {
        return Error::at(replay.name(), 0,
                         formatted("simulating does not give the recorded state of tick {}{}", tick, way_out));
    }
    Snapshot snapshot;
    playback.world().save(snapshot);
    return RecordedState{playback.reader().hash(), SavedState::copy(snapshot)};
}

Result<StateView> view_of(const Replay& replay, const RecordedState& state) {
    Result<StateView> view = StateView::parse(ReplayFile::of(replay).preface.glossary, state.snapshot);
    if (!view) return Error::at(replay.name(), 0, "a state of the replay cannot be read: " + view.error().text());
    return view;
}

}  // namespace detail

ReplayPlayer::ReplayPlayer(std::unique_ptr<detail::Playback> playback) : playback_(std::move(playback)) {}
ReplayPlayer::ReplayPlayer(ReplayPlayer&& other) noexcept = default;
ReplayPlayer& ReplayPlayer::operator=(ReplayPlayer&& other) noexcept = default;
ReplayPlayer::~ReplayPlayer() = default;

Result<ReplayPlayer> ReplayPlayer::open(const RulesBuilder& builder, const Replay& replay) {
    const Result<Rules> rules = replay.rules(builder);
    if (!rules) return rules.error();
    ReplayPlayer player{std::make_unique<detail::Playback>(replay, *rules)};
    if (const Result<> first = player.seek(replay.info().first_tick); !first) return first.error();
    return player;
}

Result<> ReplayPlayer::seek(std::int64_t tick) {
    if (const Result<TickRange> held = playback_->replay().resolve({tick, tick}); !held) return held.error();
    return playback_->seek(tick);
}

Result<> ReplayPlayer::step() { return seek(world().tick() + 1); }
bool ReplayPlayer::at_end() const { return world().tick() >= playback_->replay().info().last_tick; }
const World& ReplayPlayer::world() const { return playback_->world(); }
const Inputs& ReplayPlayer::inputs() const { return playback_->inputs(); }
bool ReplayPlayer::in_sync() const { return playback_->in_sync(); }

}  // namespace fixstep
