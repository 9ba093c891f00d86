#pragma once

#include "file/tick_reader.hpp"

namespace fixstep::detail {

/// A world that follows a replay's ticks.
class Playback {
public:
    /// `rules` are the replay's. Restore a keyframe before anything else.
    Playback(Replay replay, const Rules& rules);

    /// Puts the world into the keyframe at which the reader is.
    Result<> restore();
    /// Reads one more tick, and steps the world. At a break, it takes over the recorded state.
    Result<> step();
    /// The same, but a world that has gone wrong is put right at a keyframe.
    Result<> follow();
    /// Follows to a tick that the replay holds, so that the world has the events that led there.
    Result<> seek(std::int64_t tick);

    [[nodiscard]] bool in_sync() const { return world_.hash() == reader_.hash(); }
    [[nodiscard]] const Replay& replay() const { return replay_; }
    [[nodiscard]] TickReader& reader() { return reader_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Inputs& inputs() const { return inputs_; }

private:
    Replay replay_;
    TickReader reader_;
    World world_;
    InputBridge bridge_;
    Inputs inputs_;
    bool is_following_ = false;  ///< The world is at the reader's tick.
};

/// A state as a replay has it.
struct RecordedState {
    std::uint64_t hash;
    std::vector<std::byte> snapshot;
};

/// From a keyframe, or else simulated by the builder's game. It is an error if that does not give the recorded hash.
Result<RecordedState> state_at(const RulesBuilder& builder, const Replay& replay, std::int64_t tick);
/// The same, ready to be read.
Result<StateView> view_of(const Replay& replay, const RecordedState& state);

}  // namespace fixstep::detail
