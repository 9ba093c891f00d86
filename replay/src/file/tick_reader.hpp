#pragma once

#include <fixstep/sim/internal/state_view.hpp>
#include <fixstep/sim/world.hpp>
#include "file/replay_file.hpp"
#include "inputs/coder.hpp"

namespace fixstep::detail {

struct Keyframe {
    ChunkPlace place;
    bool is_break = false;
    std::vector<std::byte> snapshot;  ///< Not checked.
};

/// Reads a replay's ticks from a keyframe on, in constant memory, and simulates nothing. After an error, only a
/// start or a seek may follow.
class TickReader {
public:
    /// The file must outlive it.
    explicit TickReader(const ReplayFile& file);
    TickReader(const TickReader&) = delete;
    TickReader& operator=(const TickReader&) = delete;

    Result<> start(const KeyframeIndex::Entry& entry);
    /// Starts at the last keyframe at or before a tick that the replay holds.
    Result<> seek_keyframe(std::int64_t tick);
    /// Reads on to a tick that the replay holds, from a keyframe.
    Result<> seek(std::int64_t tick);
    /// Reads one more tick. False if there is none.
    Result<bool> next();
    /// The same, where the index says that there is one.
    Result<> advance();

    /// Of the state that was reached.
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    [[nodiscard]] std::uint64_t hash() const { return hash_; }
    /// Null unless the replay holds that state in full.
    [[nodiscard]] const Keyframe* keyframe() const { return has_keyframe_ ? &keyframe_ : nullptr; }
    /// Of that keyframe.
    [[nodiscard]] Result<StateView> view() const;
    /// What led to that state, for each player.
    [[nodiscard]] std::span<const PlayerInput> inputs() const { return inputs_; }

    /// Reads all that is left, from the first keyframe, into an index. It is true if the file ends with that index.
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
    std::optional<ChunkKind> ahead_;  ///< Of the chunk that is loaded, unless the file ends there.
    ByteReader hashes_{{}};           ///< With bits_, what is left of a chunk of ticks.
    BitReader bits_;
    std::vector<InputCoder> coders_;
    std::vector<PlayerInput> inputs_;
    std::int64_t tick_ = 0;
    std::uint64_t hash_ = 0;
    Keyframe keyframe_;
    bool has_keyframe_ = false;
};

}  // namespace fixstep::detail
