#pragma once

#include <fixstep/replay/recorder.hpp>

#include "file/index.hpp"
#include "file/preface.hpp"
#include "inputs/coder.hpp"

namespace fixstep::detail {

/// Writes a replay of ticks that the caller simulates. After a failure it does nothing, and status() has the reason.
class ReplayWriter {
public:
    /// Writes the preface and the first state.
    ReplayWriter(std::ostream& out, Preface preface, const RecordOptions& options, std::int64_t tick,
                 std::uint64_t hash, std::span<const std::byte> snapshot);
    ReplayWriter(const ReplayWriter&) = delete;
    ReplayWriter& operator=(const ReplayWriter&) = delete;

    [[nodiscard]] const InputSchema& schema() const { return schema_; }
    /// The tick of the last state added.
    [[nodiscard]] std::int64_t tick() const { return tick_; }
    [[nodiscard]] const Result<>& status() const { return chunks_.status(); }

    /// Adds a tick: each player's input, and the hash of the resulting state.
    void add_tick(std::span<const PlayerInput> inputs, std::uint64_t hash);
    /// Adds a break: a tick whose resulting state was adopted from another peer rather than simulated.
    void add_break(std::span<const PlayerInput> inputs, std::uint64_t hash, std::span<const std::byte> snapshot);
    [[nodiscard]] bool is_keyframe_due() const { return tick_ % interval_ == 0; }
    /// Adds a snapshot of the last state, unless the replay has one already.
    void add_keyframe(std::span<const std::byte> snapshot);
    void finish();

private:
    void code_inputs(std::span<const PlayerInput> inputs);
    void write_ticks();
    void write_state(ChunkKind kind, std::span<const std::byte> snapshot);

    std::shared_ptr<const Glossary> glossary_;
    InputSchema schema_;
    std::uint32_t tick_rate_;
    std::int64_t interval_;
    ChunkWriter chunks_;
    KeyframeIndex index_;
    std::int64_t tick_;
    std::uint64_t hash_;
    std::vector<InputCoder> coders_;     ///< For each player.
    std::vector<std::uint64_t> hashes_;  ///< With bits_, the ticks that have not been written yet.
    BitWriter bits_;
    std::vector<std::byte> content_;
};

}  // namespace fixstep::detail
