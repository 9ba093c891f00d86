#include <fixstep/sim/inspect.hpp>

#include <algorithm>

#include "world/rules_data.hpp"

namespace fixstep {
namespace {

using detail::Access;
using detail::row_as;
using detail::Table;

/// One row of one world, as far as it is there.
struct Side {
    const World& world;
    const std::byte* row = nullptr;
    std::string_view presence = "absent";

    Side(const World& of, TableId id, std::uint32_t index) : world(of) {
        const Table& table = Access::table(world, id);
        const TableInfo& info = world.rules().table(id);
        // An input at its defaults has no row.
        if (info.role == Role::input) row = static_cast<const std::byte*>(info.type().defaults);
        if (table.has(index)) row = info.type().tuning ? world.find(id, entity_at(index)) : table.row(index);
        if (row != nullptr) presence = table.has(index) && !table.is_enabled(index) ? "disabled" : "present";
    }

    [[nodiscard]] Entity entity_at(std::uint32_t index) const {
        const detail::OwnTables& own = Access::data(world.rules()).own;
        for (const TableId id : {own.identity, own.vacancy}) {
            const Table& table = Access::table(world, id);
            if (table.has(index)) return {index, row_as<detail::Identity>(table.row(index))->generation};
        }
        return {};
    }
};

std::string owner_of(const Side& side, Role role, std::uint32_t index) {
    if (role == Role::component) return side.world.name(side.entity_at(index));
    if (role == Role::singleton) return {};
    return (role == Role::list ? "row " : "player ") + std::to_string(index);
}

void compare_rows(const Side& a, const Side& b, const TableInfo& info, std::uint32_t index,
                  std::vector<Difference>& found) {
    const auto owner = [&] { return owner_of(a.row != nullptr ? a : b, info.role, index); };
    const std::string table = (info.role == Role::input ? "input." : "") + std::string{info.name()};
    if (a.presence != b.presence) found.push_back({owner(), table, std::string{a.presence}, std::string{b.presence}});
    if (a.row == nullptr || b.row == nullptr) return;
    for (const Leaf& leaf : info.layout.leaves()) {
        if (leaf.read(a.row) == leaf.read(b.row)) continue;
        Difference difference{owner(), table + "." + leaf.path, format_value(a.world, leaf, a.row),
                              format_value(b.world, leaf, b.row)};
        if (difference.a == difference.b) {  // Such as two entities whose names are both forgotten.
            difference.a = leaf.format(leaf.read(a.row));
            difference.b = leaf.format(leaf.read(b.row));
        }
        found.push_back(std::move(difference));
    }
}

}  // namespace

std::string format_value(const World& world, const Leaf& leaf, const std::byte* row) {
    if (leaf.type->kind == Kind::entity) return world.name(*row_as<Entity>(row + leaf.offset));
    const std::int64_t raw = leaf.read(row);
    if (leaf.type->kind != Kind::name) return leaf.format(raw);
    const std::span<const std::string> names = world.rules().names(leaf.type->name);
    return raw < std::ssize(names) ? names[static_cast<std::size_t>(raw)] : "";
}

std::vector<Difference> compare(const World& a, const World& b, std::size_t most) {
    require(Access::data(a.rules()).schema_digest == Access::data(b.rules()).schema_digest,
            "worlds that are compared have the same declared types");
    std::vector<Difference> found;
    for (TableId id{0}; id.index < a.rules().tables().size(); ++id.index) {
        const TableInfo& info = a.rules().table(id);
        if (!is_state(info.role)) continue;
        const auto next = [&](std::uint32_t from) {
            return std::min(Access::table(a, id).next(from), Access::table(b, id).next(from));
        };
        for (std::uint32_t index = next(0); index != Table::none && found.size() < most; index = next(index + 1)) {
            compare_rows({a, id, index}, {b, id, index}, info, index, found);
        }
    }
    found.resize(std::min(found.size(), most));
    return found;
}

}  // namespace fixstep
