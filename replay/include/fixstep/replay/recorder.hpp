#pragma once

#include <iosfwd>
#include <memory>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep {

struct RecordOptions {
    Metadata metadata{};
    /// Ticks from one keyframe to the next; 0 for 20 seconds. Fewer make seeking quicker and the file larger.
    std::uint32_t keyframe_interval = 0;
    /// Without it, a build that has no zstd can read the file. Such a build never compresses.
    bool compress = true;
};

/// Owns a world, steps it, and writes a replay of it as it goes, in bounded memory.
///
/// It flushes once for each second of game time, so a program that is killed leaves a file that plays up to there.
class Recorder {
public:
    /// Starts from the world's present state, at any tick. Open `out` in binary mode, and keep it open until finish().
    static Result<Recorder> start(World world, std::ostream& out, const RecordOptions& options = {});

    Recorder(Recorder&& other) noexcept;
    Recorder& operator=(Recorder&& other) noexcept;
    /// Without finish(), the replay is left as one that was cut short.
    ~Recorder();

    /// Read-only: a change from outside a system would be missing from the replay.
    [[nodiscard]] const World& world() const;

    /// Steps the world. After a write has failed the world still steps, and each call gives that error again.
    Result<> step(const Inputs& inputs);
    /// Writes what is left, and marks the replay as complete. Call it once, last.
    Result<> finish();

private:
    struct State;
    explicit Recorder(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Writes a range of a replay as a replay of its own, with the same metadata and more. The game is needed only to
/// start between keyframes. It keeps the keyframes that are there, whatever the options say.
Result<> cut(const RulesBuilder& builder, const Replay& replay, const TickRange& range, std::ostream& out,
             const RecordOptions& options = {});

}  // namespace fixstep
