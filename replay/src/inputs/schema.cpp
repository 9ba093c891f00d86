#include "inputs/schema.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/later_names.hpp>

namespace fixstep::detail {
namespace {

Result<> check_use(const Rules& rules, const TableInfo& used, TableId own, const std::byte* row) {
    if (!own) {
        return Error::of(formatted("uses the {} {}, which this game does not declare", to_string(used.role),
                                   in_quotes(used.name())));
    }
    const Leaf* leaf = rules.table(own).layout.out_of_range(row);
    if (leaf == nullptr) return {};
    return Error::of(formatted("has {} outside the range that this game allows",
                               in_quotes(formatted("{}.{}", used.name(), leaf->path))));
}

}  // namespace

InputSchema::InputSchema(std::span<const TableInfo> tables) {
    for (const TableInfo& table : tables) {
        if (table.role == Role::command) commands.push_back(&table);
        if (table.role != Role::input) continue;
        inputs.push_back(&table);
        for (const Leaf& leaf : table.layout.leaves()) {
            leaves.emplace_back(leaf).offset += static_cast<std::uint32_t>(neutral.held.size());
            if (is_shadowed_column(table, leaf, tables)) leaves.back().path.insert(0, standard_prefix);
        }
        const auto* defaults = static_cast<const std::byte*>(table.type().defaults);
        neutral.held.insert(neutral.held.end(), defaults, defaults + table.type().size);
    }
}

InputBridge::InputBridge(const InputSchema& schema, const Rules& rules) : schema_(&schema) {
    for (const TableInfo* input : schema.inputs) inputs_.push_back(rules.table(Role::input, input->type()));
    for (const TableInfo* command : schema.commands) commands_.push_back(rules.table(Role::command, command->type()));
}

Result<> InputBridge::give(const PlayerInput& input, std::uint32_t player, Inputs& inputs) const {
    const std::byte* row = input.held.data();
    for (std::size_t i = 0; i < inputs_.size(); row += schema_->inputs[i++]->type().size) {
        const Type& type = schema_->inputs[i]->type();
        const auto* before = inputs_[i] ? inputs.get(inputs_[i], player) : static_cast<const std::byte*>(type.defaults);
        if (std::equal(row, row + type.size, before)) continue;
        if (Result<> fit = check_use(inputs.rules(), *schema_->inputs[i], inputs_[i], row); !fit) return fit;
        inputs.set(inputs_[i], player, row);
    }
    for (const PlayerInput::Command& command : input.commands) {
        const TableId own = commands_[command.kind];
        if (Result<> fit = check_use(inputs.rules(), *schema_->commands[command.kind], own, command.row.data()); !fit)
            return fit;
        inputs.add_command(own, player, command.row.data());
    }
    return {};
}

Result<> InputBridge::give_all(std::span<const PlayerInput> all, Inputs& inputs) const {
    inputs.clear_commands();
    for (std::uint32_t player = 0; player < all.size(); ++player) {
        if (Result<> given = give(all[player], player, inputs); !given) return given;
    }
    return {};
}

void InputBridge::take(const Inputs& inputs, std::uint32_t player, PlayerInput& input) const {
    input.held.clear();
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
        const std::byte* row = inputs.get(inputs_[i], player);
        input.held.insert(input.held.end(), row, row + schema_->inputs[i]->type().size);
    }
    input.commands.clear();
    for (const Inputs::Command& command : inputs.commands()) {
        if (command.player != player) continue;
        const auto kind = std::find(commands_.begin(), commands_.end(), command.table) - commands_.begin();
        input.commands.push_back({static_cast<std::uint32_t>(kind), command.row});
    }
}

}  // namespace fixstep::detail
