#pragma once

#include "file/tick_reader.hpp"

namespace fixstep::detail {

/// A world that is stepped with a replay's inputs.
class Playback {
public:
    /// `rules` are the replay's. Restore a keyframe before anything else.
    Playback(Replay replay, const Rules& rules);

    /// Restores the world from the reader's current keyframe.
    Result<> restore();
    /// Reads one more tick, and steps the world. At a break, restores the recorded state.
    Result<> step();
    /// Like step(), but a desynced world is restored at the next keyframe.
    Result<> follow();
    /// Simulates up to `tick`, which must be within the replay, so that the world has the events that led there.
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

/// Returns the state at `tick`, from a keyframe or else by simulating. Fails if simulating misses the recorded hash.
Result<RecordedState> state_at(const RulesBuilder& builder, const Replay& replay, std::int64_t tick);
/// Parses a recorded state, so that its fields can be read.
Result<StateView> view_of(const Replay& replay, const RecordedState& state);

}  // namespace fixstep::detail
