#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <fixstep/sim/rules.hpp>

namespace fixstep {

/// All that the players give to one tick: what each one holds, and their one-off commands.
///
/// Values are clamped to their declared ranges on the way in. Keep one Inputs and change it from tick to tick.
class Inputs {
public:
    struct Command {
        TableId table{};
        std::uint32_t player{};
        std::vector<std::byte> row{};

        friend bool operator==(const Command&, const Command&) = default;
    };

    /// Every player's input at its defaults, and no commands.
    explicit Inputs(Rules rules);

    [[nodiscard]] const Rules& rules() const { return rules_; }

    /// In all these functions, `player` must be below the scene's number of player slots.
    template <Declared T>
    void set(std::uint32_t player, const T& held) {
        set(table_of<T>(Role::input), player, &held);
    }
    template <Declared T>
    [[nodiscard]] const T& get(std::uint32_t player) const {
        return *detail::row_as<T>(get(table_of<T>(Role::input), player));
    }
    /// One player's commands keep their order.
    template <Declared T>
    void add_command(std::uint32_t player, const T& command) {
        add_command(table_of<T>(Role::command), player, &command);
    }
    /// Call it after each step, or the commands are given again.
    void clear_commands() { commands_.clear(); }

    /// The same by TableId, for tools and bindings. Rows are in this machine's byte order.
    void set(TableId input, std::uint32_t player, const void* row);
    [[nodiscard]] const std::byte* get(TableId input, std::uint32_t player) const;
    void add_command(TableId command, std::uint32_t player, const void* row);
    /// In order of player, so that it doesn't matter whose packet came first.
    [[nodiscard]] std::span<const Command> commands() const { return commands_; }

private:
    template <Declared T>
    [[nodiscard]] TableId table_of(Role role) const {
        const TableId table = rules_.table(role, type_of<T>);
        if (!table) fail("this input or command was not given to the RulesBuilder: ", type_of<T>.name);
        return table;
    }
    void check(TableId table, Role role, std::uint32_t player) const;

    Rules rules_;
    std::vector<std::vector<std::byte>> held_;  ///< By table; each player's row in turn.
    std::vector<Command> commands_;
};

}  // namespace fixstep
