#include "inputs/coder.hpp"

#include <utility>

namespace fixstep::detail {
namespace {

constexpr unsigned unit_bits = Axis::fraction_bits;

std::uint64_t change_of(const Leaf& leaf, const std::byte* from, const std::byte* to) {
    return static_cast<std::uint64_t>(leaf.read(to)) - static_cast<std::uint64_t>(leaf.read(from));
}

/// Adds a delta to a field. Returns false if the result is out of the field's range.
bool add_change(const Leaf& leaf, std::byte* row, std::uint64_t change) {
    const auto raw = static_cast<std::int64_t>(static_cast<std::uint64_t>(leaf.read(row)) + change);
    leaf.write(row, raw);
    return raw >= leaf.low && raw <= leaf.high;
}

std::size_t weight_of(const PlayerInput::Command& command) { return std::max<std::size_t>(command.row.size(), 16); }

}  // namespace

std::size_t command_bytes(std::span<const PlayerInput::Command> commands) {
    std::size_t bytes = 0;
    for (const PlayerInput::Command& command : commands) bytes += weight_of(command);
    return bytes;
}

unsigned InputCoder::FieldHistory::order() const { return std::min((quarter_bits + 2) / 4, 63U); }

void InputCoder::FieldHistory::learn(std::uint64_t code) {
    const auto width = static_cast<unsigned>(std::bit_width(code));
    quarter_bits = quarter_bits == 0 ? 4 * width : 3 * quarter_bits / 4 + width;
}

InputCoder::InputCoder(const InputSchema& schema)
    : schema_(&schema), held_(schema.neutral.held), histories_(schema.leaves.size()) {}

void InputCoder::write(BitWriter& out, const PlayerInput& input) {
    if (out.flag(input.held != held_)) write_held(out, input.held);
    for (const PlayerInput::Command& command : input.commands) {
        out.flag(true);
        write_command(out, command);
    }
    out.flag(false);
}

bool InputCoder::read(BitReader& in, PlayerInput& input) {
    if (in.flag() && !read_held(in)) return false;
    input.held = held_;
    input.commands.clear();
    for (std::size_t bytes = 0; in.flag();) {
        if (!read_command(in, input.commands.emplace_back())) return false;
        bytes += weight_of(input.commands.back());
        if (bytes > most_command_bytes) return false;
    }
    return in.ok();
}

void InputCoder::write_held(BitWriter& out, std::span<const std::byte> held) {
    const std::span<const Leaf> leaves = schema_->leaves;
    bool is_habitual = true;
    for (std::size_t i = 0; i < leaves.size(); ++i) {
        const std::uint64_t change = change_of(leaves[i], held_.data(), held.data());
        const bool is_whole = leaves[i].type->kind == Kind::axis && change % (1U << unit_bits) == 0;
        const Change kind = change == 0 ? Change::none : is_whole ? Change::whole_units : Change::any;
        is_habitual = std::exchange(histories_[i].change, kind) == kind && is_habitual;
    }
    out.flag(is_habitual);
    for (std::size_t i = 0; i < leaves.size(); ++i) {
        FieldHistory& history = histories_[i];
        if (!is_habitual && out.flag(history.change != Change::none) && leaves[i].type->kind == Kind::axis) {
            out.flag(history.change == Change::whole_units);
        }
        if (history.change == Change::none || leaves[i].type->kind == Kind::boolean) continue;
        const auto change = static_cast<std::int64_t>(change_of(leaves[i], held_.data(), held.data()));
        const std::uint64_t code =
            zigzag(static_cast<std::uint64_t>(change >> (history.change == Change::any ? 0 : unit_bits)));
        out.number(code, history.order());
        history.learn(code);
    }
    held_.assign(held.begin(), held.end());
}

bool InputCoder::read_held(BitReader& in) {
    const bool is_habitual = in.flag();
    for (std::size_t i = 0; i < histories_.size(); ++i) {
        const Leaf& leaf = schema_->leaves[i];
        FieldHistory& history = histories_[i];
        if (!is_habitual) history.change = in.flag() ? Change::any : Change::none;
        if (history.change == Change::none) continue;
        if (!is_habitual && leaf.type->kind == Kind::axis && in.flag()) history.change = Change::whole_units;
        if (leaf.type->kind == Kind::boolean) {
            leaf.write(held_.data(), leaf.read(held_.data()) == 0 ? 1 : 0);
            continue;
        }
        const std::uint64_t code = in.number(history.order());
        history.learn(code);
        if (!add_change(leaf, held_.data(), unzigzag(code) << (history.change == Change::any ? 0 : unit_bits)))
            return false;
    }
    return true;
}

// Writes only the fields that differ from their defaults. Most don't, such as the unused part of a list of units.
void InputCoder::write_command(BitWriter& out, const PlayerInput::Command& command) const {
    const TableInfo& table = *schema_->commands[command.kind];
    out.number(command.kind);
    std::uint64_t step = 1;
    for (const Leaf& leaf : table.layout.leaves()) {
        const std::uint64_t change =
            change_of(leaf, static_cast<const std::byte*>(table.type().defaults), command.row.data());
        if (change != 0) {
            out.number(std::exchange(step, 0));
            out.number(zigzag(change));
        }
        ++step;
    }
    out.number(0);
}

bool InputCoder::read_command(BitReader& in, PlayerInput::Command& command) const {
    const std::uint64_t kind = in.number();
    if (kind >= schema_->commands.size()) return false;
    command.kind = static_cast<std::uint32_t>(kind);
    const TableInfo& table = *schema_->commands[command.kind];
    const auto* defaults = static_cast<const std::byte*>(table.type().defaults);
    command.row.assign(defaults, defaults + table.type().size);
    std::span<const Leaf> ahead = table.layout.leaves();
    while (const std::uint64_t step = in.number()) {
        if (step > ahead.size()) return false;
        ahead = ahead.subspan(static_cast<std::size_t>(step - 1));
        if (!add_change(ahead.front(), command.row.data(), unzigzag(in.number()))) return false;
        ahead = ahead.subspan(1);
    }
    return true;
}

}  // namespace fixstep::detail
