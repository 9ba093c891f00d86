#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <vector>

#include <fixstep/replay/replay.hpp>
#include <fixstep/sim/world.hpp>

/// A run as text, one state at a time. docs/cli.md describes the formats. Check the stream for write errors.
namespace fixstep {

/// One line: the tick and the hash.
void write_hash(std::ostream& out, const World& world);

/// One line of JSON for each event of the last step, in the order in which they happened.
void write_events(std::ostream& out, const World& world);

/// The recorded hashes of a replay of any game, as write_hash gives them.
Result<> write_hashes(std::ostream& out, const Replay& replay, const TickRange& range = {});

/// The inputs that lead through a range of a replay of any game, as an input log.
Result<> write_inputs(std::ostream& out, const Replay& replay, const TickRange& range = {});

/// The whole state as one JSON object, on one line.
std::string dump(const World& world);
/// The same for a recorded state. At a keyframe, the replay may be of any game.
Result<std::string> dump(const RulesBuilder& builder, const Replay& replay, std::int64_t tick);

/// CSV with the pose and the velocity of each entity that is not static, and any other fields that are watched.
class Trace {
public:
    /// `watched` are fields of components, such as "character.mode" or "character.walk_speed".
    static Result<Trace> make(const Rules& rules, std::span<const std::string> watched = {});

    void write_header(std::ostream& out) const;
    /// The rows of one state, of a world of the same rules.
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
