#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/world.hpp>

/// Text output of a run, one state at a time. docs/cli.md describes the formats. Check the stream for write errors.
namespace fixstep {

/// Writes one line: the tick and the hash.
void write_hash(std::ostream& out, const World& world);

/// Writes one line of JSON for each event of the last step, in the order in which they happened.
void write_events(std::ostream& out, const World& world);

/// Writes a replay's recorded hashes in write_hash's format. The replay may be of any game.
Result<> write_hashes(std::ostream& out, const Replay& replay, const TickRange& range = {});

/// Writes the inputs for a range of a replay as an input log. The replay may be of any game.
Result<> write_inputs(std::ostream& out, const Replay& replay, const TickRange& range = {});

/// Returns the whole state as one JSON object, on one line.
std::string dump(const World& world);
/// Returns a recorded state as JSON. If `tick` is a keyframe, the replay may be of any game.
Result<std::string> dump(const RulesBuilder& builder, const Replay& replay, std::int64_t tick);

/// Writes CSV with the pose and velocity of each non-static entity, and any watched fields.
class Trace {
public:
    /// `watched` are fields of components, such as "character.mode" or "character.walk_speed".
    static Result<Trace> make(const Rules& rules, std::span<const std::string> watched = {});

    void write_header(std::ostream& out) const;
    /// Writes the rows for the world's current state. The world must use the rules given to make().
    void write(std::ostream& out, const World& world) const;

private:
    struct Column {
        std::string title{};
        TableId table{};
        Leaf leaf{};
    };

    Trace() = default;

    std::vector<Column> columns_;
};

}  // namespace fixstep
