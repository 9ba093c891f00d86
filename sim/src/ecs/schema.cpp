#include <fixstep/sim/schema.hpp>

#include <bit>

namespace fixstep {

std::string_view to_string(Role role) {
    constexpr auto names = std::to_array<std::string_view>(
        {"component", "singleton", "player state", "list", "input", "command", "queue", "event"});
    return names[static_cast<std::size_t>(role)];
}

detail::TableMap::TableMap(std::span<const TableInfo> tables)
    : slots_(std::bit_ceil(4 * tables.size() + 1)), mask_(slots_.size() - 1) {
    for (std::uint32_t index = 0; index < tables.size(); ++index) {
        const std::uint64_t key = table_key(tables[index].role, tables[index].type().name);
        slots_[slot_of(key)] = {key, {index}};
    }
}

}  // namespace fixstep
