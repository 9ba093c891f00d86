#pragma once

#include <iosfwd>
#include <memory>
#include <optional>

#include <fixstep/replay/instant_replay.hpp>
#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep {

struct RecordOptions {
    Metadata metadata{};
    /// Ticks between keyframes; 0 means 20 seconds. A shorter interval makes seeking quicker and the file larger.
    std::uint32_t keyframe_interval = 0;
    /// Compress with zstd. If false, a build without zstd can read the file. Such a build never compresses.
    bool compress = true;
};

/// Owns a world, steps it, and writes a replay of it as it goes, in bounded memory.
///
/// It flushes once per second of game time, so a killed program leaves a file that plays up to the last flush.
class Recorder {
public:
    /// Starts from the world's present state, at any tick. Open `out` in binary mode, and keep it open until finish().
    static Result<Recorder> start(World world, std::ostream& out, const RecordOptions& options = {});

    Recorder(Recorder&& other) noexcept;
    Recorder& operator=(Recorder&& other) noexcept;
    /// If finish() was not called, the replay is left truncated.
    ~Recorder();

    /// Read-only: a change from outside a system would be missing from the replay.
    [[nodiscard]] const World& world() const;

    /// Steps the world and records the tick. After a failed write it still steps, but every call returns that error.
    Result<> step(const Inputs& inputs);
    /// Writes the remaining ticks and marks the replay complete. Call it once, last.
    Result<> finish();

    /// From now on, keeps this many seconds in memory, for instant_replay.
    void keep_past(Fixed seconds);
    /// Plays from the tick `from`, or from the earliest that is kept, up to the present one. It takes a new world and a
    /// quarter of a second's ticks at most. None before keep_past.
    [[nodiscard]] std::optional<InstantReplay> instant_replay(std::int64_t from) const;

private:
    struct State;
    explicit Recorder(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

/// Writes a range of a replay as a new replay, with the original's metadata plus the options'. The game is needed only
/// to start between keyframes. The existing keyframes are kept, whatever the options' interval.
Result<> cut(const RulesBuilder& builder, const Replay& replay, const TickRange& range, std::ostream& out,
             const RecordOptions& options = {});

}  // namespace fixstep
