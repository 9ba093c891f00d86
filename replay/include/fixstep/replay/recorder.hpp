#pragma once

#include <iosfwd>
#include <map>
#include <memory>
#include <string>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/world.hpp>

namespace fixstep {

/// Free notes in a replay, such as the build or the platform. They have no effect on playing it.
using Metadata = std::map<std::string, std::string>;

/// Owns a world, steps it, and writes a replay of it as it goes, in constant memory.
///
/// It flushes once for each second of game time, so a program that is killed leaves a file that plays up to there.
class Recorder {
public:
    /// Starts from the world's present state, at any tick. Open `out` in binary mode, and keep it open until finish().
    static Result<Recorder> start(World world, std::ostream& out, const Metadata& metadata = {});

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

}  // namespace fixstep
