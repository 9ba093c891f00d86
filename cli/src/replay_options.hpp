#pragma once

#include <fixstep/replay/player.hpp>
#include <fixstep/replay/recorder.hpp>

#include "parser.hpp"

/// What the commands that read or write replays have in common.
namespace fixstep::cli {

/// Opens a replay and checks all of it, so that no command succeeds on a damaged file.
Result<Replay> open_sound(const std::string& path);

/// Fails if the player's world has desynced from the recording.
Result<> expect_sync(const ReplayPlayer& player, const Replay& replay);

/// Adds the REPLAY argument.
void add_replay(Command& command, std::string& path);
/// Adds --from and --to.
void add_range(Command& command, TickRange& range);

/// Returns the summary that a command prints after writing a range. Both ends of the range must be set.
std::string range_summary(const TickRange& range, bool as_json);

/// What to record, if anything.
struct RecordingOptions {
    std::string path;
    std::uint32_t keyframe_interval = 0;
    bool uncompressed = false;

    /// Adds --record and its related options.
    void add_to(Command& command);
    [[nodiscard]] RecordOptions chosen() const {
        return {{{"fixstep", FIXSTEP_VERSION}}, keyframe_interval, !uncompressed};
    }
};

}  // namespace fixstep::cli
