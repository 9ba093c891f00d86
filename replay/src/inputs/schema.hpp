#pragma once

#include <span>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/inputs.hpp>

namespace fixstep::detail {

/// One player's input for one tick. Rows are in native byte order.
struct PlayerInput {
    struct Command {
        std::uint32_t kind;  ///< An index into InputSchema::commands.
        std::vector<std::byte> row;

        friend bool operator==(const Command&, const Command&) = default;
    };

    std::vector<std::byte> held;  ///< One row per InputSchema::inputs, concatenated.
    std::vector<Command> commands;

    friend bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

/// The input and command tables among a game's tables, which must outlive the schema.
struct InputSchema {
    explicit InputSchema(std::span<const TableInfo> tables);

    /// A reader keeps a few copies of each player's held input, so a forged file must not make that large.
    [[nodiscard]] bool is_within_limits() const { return neutral.held.size() <= 4096; }

    std::vector<const TableInfo*> inputs;
    std::vector<const TableInfo*> commands;
    std::vector<Leaf> leaves;  ///< The fields of all inputs, with offsets into PlayerInput::held.
    PlayerInput neutral;       ///< Every input at its defaults, and no commands.
};

/// Converts between a schema's PlayerInput and a world's Inputs. Types are matched by name.
class InputBridge {
public:
    /// The schema must outlive the bridge, and agree with the rules on the fields of each type that both have.
    InputBridge(const InputSchema& schema, const Rules& rules);

    /// Sets the player's held input in `inputs`, and adds their commands. Fails if `input` uses a type that the rules
    /// lack, or a value outside its declared range.
    [[nodiscard]] Result<> give(const PlayerInput& input, std::uint32_t player, Inputs& inputs) const;
    /// Replaces the contents of `inputs` with `all`, which has one entry per player.
    [[nodiscard]] Result<> give_all(std::span<const PlayerInput> all, Inputs& inputs) const;
    /// Copies one player's input out of `inputs`. The rules must have all of the schema's types.
    void take(const Inputs& inputs, std::uint32_t player, PlayerInput& input) const;

private:
    const InputSchema* schema_;
    std::vector<TableId> inputs_;
    std::vector<TableId> commands_;
};

}  // namespace fixstep::detail
