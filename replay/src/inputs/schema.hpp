#pragma once

#include <span>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/inputs.hpp>

namespace fixstep::detail {

/// All that one player gives to one tick. Rows are in this machine's byte order.
struct PlayerInput {
    struct Command {
        std::uint32_t kind;  ///< Its place among the schema's commands.
        std::vector<std::byte> row;

        friend bool operator==(const Command&, const Command&) = default;
    };

    std::vector<std::byte> held;  ///< A row of each of the schema's inputs, end to end.
    std::vector<Command> commands;

    friend bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

/// The inputs and the commands among some tables, which must outlive it.
struct InputSchema {
    explicit InputSchema(std::span<const TableInfo> tables);

    /// A reader keeps a few copies of what each player holds, so a forged file must not make that large.
    [[nodiscard]] bool is_within_limits() const { return neutral.held.size() <= 4096; }

    std::vector<const TableInfo*> inputs;
    std::vector<const TableInfo*> commands;
    std::vector<Leaf> leaves;  ///< Of all the inputs, with offsets into PlayerInput::held.
    PlayerInput neutral;       ///< Every input at its defaults, and no commands.
};

/// Carries the inputs of a schema to and from those of some rules. Types are matched by name.
class InputBridge {
public:
    /// The schema must outlive it, and agree with the rules on the fields of each type that both have.
    InputBridge(const InputSchema& schema, const Rules& rules);

    /// Sets what the player holds, and adds their commands. It fails on the use of a type that the rules lack, or on a
    /// value outside its declared range.
    [[nodiscard]] Result<> give(const PlayerInput& input, std::uint32_t player, Inputs& inputs) const;
    /// Makes these, one for each player, all of a tick's inputs.
    [[nodiscard]] Result<> give_all(std::span<const PlayerInput> all, Inputs& inputs) const;
    /// For rules that have all of the schema's types.
    void take(const Inputs& inputs, std::uint32_t player, PlayerInput& input) const;

private:
    const InputSchema* schema_;
    std::vector<TableId> inputs_;
    std::vector<TableId> commands_;
};

}  // namespace fixstep::detail
