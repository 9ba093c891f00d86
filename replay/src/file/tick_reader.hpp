#pragma once

#include <fixstep/sim/internal/state_view.hpp>
#include <fixstep/sim/world.hpp>
#include "file/replay_file.hpp"
#include "inputs/coder.hpp"

namespace fixstep::detail {

struct Keyframe {
    ChunkPlace place;
    bool is_break = false;
    std::vector<std::byte> snapshot;  ///< Not validated.
};

/// Reads a replay's ticks from a keyframe on, in constant memory and without simulating. After an error, only a start
/// or a seek may follow.
class TickReader {
public:
    /// The file must outlive the reader.
    explicit TickReader(const ReplayFile& file);
    TickReader(const TickReader&) = delete;
    TickReader& operator=(const TickReader&) = delete;

    Result<> start(const KeyframeIndex::Entry& entry);
    /// Goes to the last keyframe at or before `tick`, which must be within the replay.
    Result<> seek_keyframe(std::int64_t tick);
    /// Goes to `tick`, which must be within the replay, by reading on from a keyframe.
    Result<> seek(std::int64_t tick);
    /// Reads one more tick. Returns false at the end.
    Result<bool> next();
    /// Like next(), for when the index says that there is another tick. A missing tick is an error.
    Result<> advance();

    /// The current state's tick and recorded hash.
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    /// The current state's keyframe, or null if it has none.
    [[nodiscard]] const Keyframe* keyframe() const { return has_keyframe_ ? &keyframe_ : nullptr; }
    /// Parses the current keyframe.
    [[nodiscard]] Result<StateView> view() const;
    /// Each player's input for the tick that led to the current state.
    [[nodiscard]] std::span<const PlayerInput> inputs() const { return inputs_; }

    /// From the first keyframe, reads the rest of the file into `index`. Returns true if the file ends with that index.
    Result<bool> read_all(KeyframeIndex& index, std::int64_t most_ticks);

private:
    Result<> look_ahead();
    Result<> begin_block();
    Result<> read_inputs(BitReader& bits);
    Result<> take_state();
    Result<bool> check_end(const KeyframeIndex& index);
    void reset_coders();

    const ReplayFile& file_;
    ChunkReader chunks_;
    std::optional<ChunkKind> ahead_;  ///< The kind of the chunk read ahead. Unset at the end of the file.
    ByteReader hashes_{{}};           ///< With bits_, the unread part of a chunk of ticks.
    BitReader bits_;
    std::vector<InputCoder> coders_;
    std::vector<PlayerInput> inputs_;
    std::int64_t tick_ = 0;
    std::uint64_t hash_ = 0;
    Keyframe keyframe_;
    bool has_keyframe_ = false;
};

}  // namespace fixstep::detail
