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
    /// At the replay's first state. Errors are as for Replay::rules.
    static Result<ReplayPlayer> open(const RulesBuilder& builder, const Replay& replay);

    ReplayPlayer(ReplayPlayer&& other) noexcept;
    ReplayPlayer& operator=(ReplayPlayer&& other) noexcept;
    ~ReplayPlayer();

    /// Goes to a state by way of the keyframe before it. The world has the events that led there.
    Result<> seek(std::int64_t tick);
    /// Takes one tick, unless at_end().
    Result<> step();
    [[nodiscard]] bool at_end() const;

    [[nodiscard]] const World& world() const;
    /// Those of the last step.
    [[nodiscard]] const Inputs& inputs() const;
    /// Whether the world has the recorded hash. If it has not, it is put right at the next keyframe.
    [[nodiscard]] bool in_sync() const;

private:
    explicit ReplayPlayer(std::unique_ptr<detail::Playback> playback);

    std::unique_ptr<detail::Playback> playback_;
};

/// A world of your own in a state that the replay holds, to go on from. At a keyframe, the replay may be of older rules
/// or of another version of the builder's game: the state is then upgraded, as by Snapshot::from_bytes.
Result<World> resume_replay(const RulesBuilder& builder, const Replay& replay, std::int64_t tick,
                            const WorldOptions& options = {});

}  // namespace fixstep
