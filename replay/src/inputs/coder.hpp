#pragma once

#include "inputs/bits.hpp"
#include "inputs/schema.hpp"

namespace fixstep::detail {

/// The limit on one player's commands in one tick, counting each command as at least 16 bytes.
inline constexpr std::size_t most_command_bytes = 1U << 20;

/// Returns the size of the commands, as counted towards most_command_bytes.
std::size_t command_bytes(std::span<const PlayerInput::Command> commands);

/// Delta-codes one player's inputs, tick by tick. The decoder must have seen the same ticks as the encoder. Replays and
/// packets both use it; docs/formats.md describes the encoding.
class InputCoder {
public:
    /// The schema must outlive the coder.
    explicit InputCoder(const InputSchema& schema);

    void write(BitWriter& out, const PlayerInput& input);
    /// Returns false if the bits are malformed. The coder cannot be used after that.
    [[nodiscard]] bool read(BitReader& in, PlayerInput& input);

private:
    enum class Change : std::uint8_t { none, any, whole_units };

    struct FieldHistory {
        Change change = Change::none;  ///< How the field changed in the last tick in which any field did.
        unsigned quarter_bits = 0;     ///< A running mean of its deltas' width, in quarters of a bit.

        [[nodiscard]] unsigned order() const;
        void learn(std::uint64_t code);
    };

    void write_held(BitWriter& out, std::span<const std::byte> held);
    bool read_held(BitReader& in);
    void write_command(BitWriter& out, const PlayerInput::Command& command) const;
    bool read_command(BitReader& in, PlayerInput::Command& command) const;

    const InputSchema* schema_;
    std::vector<std::byte> held_;
    std::vector<FieldHistory> histories_;  ///< For each leaf.
};

}  // namespace fixstep::detail
