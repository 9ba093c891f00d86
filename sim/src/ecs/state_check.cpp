// Checks that tables read from outside are a state that a world can safely run.
#include "ecs/state_check.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/last_tick.hpp>

namespace fixstep::detail {
namespace {

bool is_sound(const RulesData& data, const Identity& identity) {
    const bool has_name =
        identity.prefab ? identity.prefab.index < data.prefabs.size() : identity.number < data.entity_names.size();
    return identity.generation != 0 && has_name;
}

std::optional<std::string> impossible_tuning(const Rules& rules, const Table& table, TableId id, std::uint32_t index) {
    if (!table.own_rows().has(index)) {
        const bool is_held = *row_as<std::uint32_t>(table.row(index)) < rules.data()->tunings[id.index].indices.size();
        return is_held ? std::nullopt : std::optional<std::string>{"the rules hold no such tuning"};
    }
    if (auto cause = rules.table(id).layout.malformed(table.own_value(index))) return cause;
    if (rules.index_of(id, table.own_value(index)) != no_index) return "it has a copy of a value that the rules hold";
    const TuningFault fault = fault_in_tuning(rules, id, table.own_value(index));
    if (fault.cause.empty()) return std::nullopt;
    return formatted("{}{}", fault.field, fault.cause);
}

std::optional<std::string> impossible_row(const Rules& rules, std::span<const Table> tables, TableId id,
                                          std::uint32_t index) {
    const RulesData& data = *rules.data();
    const TableInfo& info = data.tables[id.index];
    const std::byte* row = tables[id.index].row(index);
    const bool has_entity = tables[data.own.identity.index].has(index);
    const bool is_own = id == data.own.identity || id == data.own.transform;
    if (auto cause = stored_layout(info).malformed(row)) return cause;
    if (info.role == Role::component && has_entity == (id == data.own.vacancy)) return "it has no entity of its own";
    if ((info.role != Role::component || is_own) && !tables[id.index].is_enabled(index)) return "it is disabled";
    if (info.type().tuning) return impossible_tuning(rules, tables[id.index], id, index);
    if (id == data.own.clock &&
        (row_as<Clock>(row)->tick.value < 0 || row_as<Clock>(row)->tick.value > last_possible_tick))
        return "no run comes to its tick";
    if (id == data.own.transform && !is_unit(row_as<Transform>(row)->rotation))
        return "its rotation is not of length 1";
    if ((id == data.own.identity && !is_sound(data, *row_as<Identity>(row))) ||
        (id == data.own.vacancy && !is_sound(data, row_as<Vacancy>(row)->last))) {
        return "it names no entity or prefab of the scene";
    }
    return std::nullopt;
}

bool has_gaps(const RulesData& data, std::span<const Table> tables, TableId id) {
    const Table& table = tables[id.index];
    const Role role = data.tables[id.index].role;
    const std::uint32_t entities = tables[data.own.identity.index].size();
    if (role == Role::singleton || role == Role::player) return table.size() != table.capacity();
    if (role == Role::list) return table.next(table.size()) != Table::none;
    if (id == data.own.transform) return table.size() != entities;
    const bool is_slots = id == data.own.identity || id == data.own.vacancy;
    return is_slots && table.next(entities + tables[data.own.vacancy.index].size()) != Table::none;
}

}  // namespace

TuningFault fault_in_tuning(const Rules& rules, TableId id, const void* value) {
    for (const Leaf& leaf : rules.table(id).layout.leaves()) {
        const std::int64_t raw = leaf.read(static_cast<const std::byte*>(value));
        if (leaf.clamped(raw) != raw) return {leaf.path, " is out of its range"};
        const bool is_named = leaf.type->kind == Kind::name && (raw != no_index || leaf.type->name == Channel::names);
        if (is_named && raw >= std::ssize(rules.names(leaf.type->name)))
            return {leaf.path, " names nothing in the scene"};
    }
    for (const auto& check : rules.data()->set_rules[id.index].hooks.can_hold) {
        if (const std::string_view cause = check(rules, value); !cause.empty()) return {{}, cause};
    }
    return {};
}

std::optional<std::string> impossible(const Rules& rules, std::span<const Table> tables) {
    const RulesData& data = *rules.data();
    for (TableId id{0}; id.index < tables.size(); ++id.index) {
        const Table& table = tables[id.index];
        const std::string name = in_quotes(data.tables[id.index].name());
        if (has_gaps(data, tables, id)) return formatted("rows of {} are missing", name);
        for (std::uint32_t index = table.next(0); index != Table::none; index = table.next(index + 1)) {
            if (const auto cause = impossible_row(rules, tables, id, index)) {
                return formatted("in row {} of {}, {}", index, name, *cause);
            }
        }
    }
    return std::nullopt;
}

}  // namespace fixstep::detail
