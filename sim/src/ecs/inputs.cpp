#include <fixstep/sim/inputs.hpp>

#include <algorithm>

namespace fixstep {

Inputs::Inputs(Rules rules) : rules_(std::move(rules)) {
    for (const TableInfo& table : rules_.tables()) {
        std::vector<std::byte>& rows = held_.emplace_back();
        const auto* defaults = static_cast<const std::byte*>(table.type().defaults);
        for (std::uint32_t player = 0; table.role == Role::input && player < rules_.settings().players; ++player) {
            rows.insert(rows.end(), defaults, defaults + table.type().size);
        }
    }
}

void Inputs::check(TableId table, Role role, std::uint32_t player) const {
    require(table.index < held_.size() && rules_.table(table).role == role, "an input or a command names its table");
    require(player < rules_.settings().players, "an input's player is below the scene's number of slots");
}

void Inputs::set(TableId input, std::uint32_t player, const void* row) {
    check(input, Role::input, player);
    const Layout& layout = rules_.table(input).layout;
    std::byte* held = held_[input.index].data() + std::size_t{player} * layout.type().size;
    if (held != row) std::copy_n(static_cast<const std::byte*>(row), layout.type().size, held);
    layout.clamp(held);
}

const std::byte* Inputs::get(TableId input, std::uint32_t player) const {
    check(input, Role::input, player);
    return held_[input.index].data() + std::size_t{player} * rules_.table(input).type().size;
}

void Inputs::add_command(TableId command, std::uint32_t player, const void* row) {
    check(command, Role::command, player);
    const Layout& layout = rules_.table(command).layout;
    const auto* bytes = static_cast<const std::byte*>(row);
    const auto place = std::partition_point(commands_.begin(), commands_.end(),
                                            [&](const Command& other) { return other.player <= player; });
    layout.clamp(commands_.insert(place, {command, player, {bytes, bytes + layout.type().size}})->row.data());
}

}  // namespace fixstep
