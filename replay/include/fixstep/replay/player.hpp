#pragma once

#include <memory>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep {
namespace detail {
class Playback;
}  // namespace detail

/// Plays a replay in a world of its own, from any tick.
///
///     for (player->seek(600); !player->at_end() && player->step();) draw(player->world());
class ReplayPlayer {
public:
    /// Returns a player at the replay's first state. Errors are as for Replay::rules.
    static Result<ReplayPlayer> open(const RulesBuilder& builder, const Replay& replay);

    ReplayPlayer(ReplayPlayer&& other) noexcept;
    ReplayPlayer& operator=(ReplayPlayer&& other) noexcept;
    ~ReplayPlayer();

    /// Goes to `tick` by simulating from the keyframe before it. The world then has the events that led to that state.
    Result<> seek(std::int64_t tick);
    /// Simulates one tick, unless at_end().
    Result<> step();
    [[nodiscard]] bool at_end() const;

    [[nodiscard]] const World& world() const;
    /// The inputs of the last step.
    [[nodiscard]] const Inputs& inputs() const;
    /// Whether the world's hash matches the recorded one. A desynced world is restored at the next keyframe.
    [[nodiscard]] bool in_sync() const;

private:
    explicit ReplayPlayer(std::unique_ptr<detail::Playback> playback);

    std::unique_ptr<detail::Playback> playback_;
};

/// Returns a new world in the replay's state at `tick`, to continue from. If `tick` is a keyframe, the replay may be of
/// older rules or another version of the builder's game: the state is upgraded, as by Snapshot::from_bytes.
Result<World> resume_replay(const RulesBuilder& builder, const Replay& replay, std::int64_t tick,
                            const WorldOptions& options = {});

}  // namespace fixstep
