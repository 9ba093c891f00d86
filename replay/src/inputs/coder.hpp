#pragma once

#include "inputs/bits.hpp"
#include "inputs/schema.hpp"

namespace fixstep::detail {

/// Of the rows of one player's commands in one tick, counting each as at least 16 bytes.
inline constexpr std::size_t most_command_bytes = 1U << 20;

/// What a player's commands count towards most_command_bytes.
std::size_t command_bytes(std::span<const PlayerInput::Command> commands);

/// Codes one player's inputs, tick after tick, as changes. The coder that reads must have seen the same ticks as the
/// one that writes. Replays and packets share it; docs/formats.md has the code.
class InputCoder {
public:
    /// The schema must outlive it.
    explicit InputCoder(const InputSchema& schema);

    void write(BitWriter& out, const PlayerInput& input);
    /// False if the bits are no input, which leaves the coder unfit for more.
    [[nodiscard]] bool read(BitReader& in, PlayerInput& input);

private:
    enum class Change : std::uint8_t { none, any, whole_units };

    struct FieldHistory {
        Change change = Change::none;  ///< In the last tick in which anything changed.
        unsigned quarter_bits = 0;     ///< A running mean of the width of its changes.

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
