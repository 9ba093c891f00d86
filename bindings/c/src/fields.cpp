#include "fields.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/internal/conversion.hpp>
#include <fixstep/sim/internal/paths.hpp>

namespace fixstep::c {
namespace {

fxs_kind kind_of(const Type& type) {
    const auto by_size = static_cast<fxs_kind>(std::countr_zero(type.size));
    constexpr auto plain = std::to_array<fxs_kind>(
        {FXS_BOOL, FXS_INT8, FXS_UINT8, FXS_FIXED, FXS_AXIS, FXS_TICKS, FXS_ENTITY, FXS_CHOICE, FXS_NAME});
    const bool is_integer = type.kind == Kind::signed_integer || type.kind == Kind::unsigned_integer;
    return plain.at(static_cast<std::size_t>(type.kind)) + (is_integer ? by_size : 0);
}

Role role_of(fxs_role role) {
    expect(role >= FXS_COMPONENT && role <= FXS_EVENT, "there is no such role");
    return static_cast<Role>(role);
}

void copy_leaves(const Layout& layout, const void* from, std::byte* to) {
    for (const Leaf& leaf : layout.leaves()) leaf.write(to, leaf.read(static_cast<const std::byte*>(from)));
}

void expect_well_formed(const Layout& layout, const std::byte* row, std::string_view name) {
    if (const auto cause = layout.malformed(row)) throw Failure{FXS_BAD_ARGUMENT, formatted("{}.{}", name, *cause)};
}

std::byte* zeros_for(const TableInfo& table) {
    thread_local std::vector<std::byte> row;
    row.assign(table.type().size + 1, std::byte{});
    return row.data();
}

}  // namespace

const TableInfo& table_of(const Rules& rules, fxs_table table) {
    expect(table < rules.tables().size(), "there is no such table");
    return rules.tables()[table];
}

const TableInfo& table_of(const Rules& rules, fxs_table table, std::initializer_list<Role> roles) {
    const TableInfo& info = table_of(rules, table);
    if (std::find(roles.begin(), roles.end(), info.role) != roles.end()) return info;
    throw Failure{FXS_BAD_ARGUMENT,
                  formatted("this cannot be done to the {} {}", to_string(info.role), in_quotes(info.name()))};
}

const TableInfo& declared_table(const RulesBuilder& builder, Role role, std::string_view name) {
    for (const TableInfo& table : builder.tables()) {
        if (table.role == role && (table.name() == name || table.type().name == name)) return table;
    }
    throw Failure{FXS_BAD_ARGUMENT, formatted("no {} {} has been declared", to_string(role), in_quotes(name))};
}

FieldOf::FieldOf(const Rules& rules, fxs_field field)
    : id{static_cast<std::uint32_t>(field >> 32)},
      table(table_of(rules, id.index)),
      leaf(item_at(table.layout.leaves(), static_cast<std::uint32_t>(field))) {}

std::int64_t FieldOf::get(const std::byte* row) const {
    return leaf.type->kind == Kind::axis ? from_fix16(static_cast<fix16_t>(leaf.read(row))).raw() : leaf.read(row);
}

std::int64_t FieldOf::raw(std::int64_t value) const {
    return leaf.type->kind == Kind::axis ? to_fix16(Fixed::from_raw(value)) : value;
}

void FieldOf::set(std::byte* row, std::int64_t value) const {
    if (leaf.clamped(raw(value)) != raw(value)) {
        throw Failure{FXS_BAD_ARGUMENT,
                      "the value is outside the range of " + in_quotes(formatted("{}.{}", table.name(), leaf.path))};
    }
    leaf.write(row, raw(value));
}

std::pair<const TableInfo*, const Leaf*> field_named(std::span<const TableInfo> tables, Role role,
                                                     std::string_view path, fxs_status if_unknown) {
    const auto found = detail::find_field(tables, role, path);
    if (found.second != nullptr) return found;
    throw Failure{if_unknown, formatted("no {} has the field {}{}", to_string(role), in_quotes(path),
                                        detail::suggest_field(tables, role, path))};
}

void expect_size(const TableInfo& table, const void* row, std::size_t size) {
    bytes_at(row, size);
    if (size == table.type().size) return;
    throw Failure{FXS_BAD_ARGUMENT,
                  formatted("a row of {} has {} bytes, not {}", in_quotes(table.name()), table.type().size, size)};
}

void complete_row(const Type& type, std::byte* row) {
    if (type.kind == Kind::record && type.name == type_of<Target>.name) {
        Target& target = *detail::row_as<Target>(row);
        if (target.entity || target.point != Vec3{}) target.given = true;
    }
    for (const Field& field : type.fields) complete_row(*field.type, row + field.offset);
    if (type.item == nullptr) return;
    std::int64_t used = type.count;
    if (type.kind == Kind::list)
        used = Leaf{.type = type.items_offset() == sizeof(Key) ? &type_of<Key> : &type_of<std::uint32_t>}.read(row);
    for (std::uint32_t place = 0; place < type.count; ++place) {
        std::byte* item = row + type.items_offset() + std::size_t{place} * type.item->size;
        place < used ? complete_row(*type.item, item) : detail::reset_value(*type.item, item);
    }
}

void copy_whole(const Layout& layout, const void* from, std::byte* to, std::string_view name) {
    copy_leaves(layout, from, to);
    complete_row(layout.type(), to);
    expect_well_formed(layout, to, name);
}

std::byte* clean_copy(const TableInfo& table, const void* row) {
    std::byte* copy = zeros_for(table);
    copy_leaves(table.layout, row, copy);
    expect_well_formed(table.layout, copy, table.name());
    return copy;
}

std::byte* whole_row(const TableInfo& table, const void* row, std::size_t size) {
    expect_size(table, row, size);
    std::byte* copy = zeros_for(table);
    copy_whole(table.layout, row, copy, table.name());
    return copy;
}

}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_rules_table(const fxs_rules* rules, fxs_role role, const char* name, fxs_table* table) {
    return guard([&] {
        const TableId id = given(rules).rules.table(role_of(role), text(name));
        if (id) {
            given(table) = id.index;
            return;
        }
        std::string message = formatted("there is no {} {}", to_string(role_of(role)), in_quotes(name));
        for (const TableInfo& other : rules->rules.tables()) {
            if (other.name() == name) message.append("; there is such a ").append(to_string(other.role));
        }
        throw Failure{FXS_ABSENT, message};
    });
}

fxs_status fxs_rules_field(const fxs_rules* rules, fxs_role role, const char* path, fxs_field* field) {
    return guard([&] {
        const std::span<const TableInfo> tables = given(rules).rules.tables();
        const auto [table, leaf] = field_named(tables, role_of(role), text(path), FXS_ABSENT);
        given(field) = static_cast<fxs_field>(table - tables.data()) << 32 |
                       static_cast<fxs_field>(leaf - table->layout.leaves().data());
    });
}

fxs_status fxs_table_describe(const fxs_rules* rules, fxs_table table, fxs_table_info* info) {
    return guard([&] {
        const TableInfo& own = table_of(given(rules).rules, table);
        given(info) = {rules->table_names[table].c_str(), static_cast<fxs_role>(own.role), own.type().size,
                       static_cast<std::uint32_t>(own.layout.leaves().size()), 0};
    });
}

fxs_status fxs_field_describe(const fxs_rules* rules, fxs_field field, fxs_field_info* info) {
    return guard([&] {
        const Leaf& leaf = FieldOf{given(rules).rules, field}.leaf;
        given(info) = {leaf.path.c_str(), kind_of(*leaf.type), leaf.offset};
    });
}

fxs_status fxs_row_reset(const fxs_rules* rules, fxs_table table, void* row, size_t size) {
    return guard([&] {
        const TableInfo& own = table_of(given(rules).rules, table);
        expect_size(own, row, size);
        std::copy_n(static_cast<const std::byte*>(own.type().defaults), size, static_cast<std::byte*>(row));
    });
}

fxs_status fxs_row_get(const fxs_rules* rules, fxs_field field, const void* row, size_t size, int64_t* value) {
    return guard([&] {
        const FieldOf own{given(rules).rules, field};
        expect_size(own.table, row, size);
        given(value) = own.get(static_cast<const std::byte*>(row));
    });
}

fxs_status fxs_row_set(const fxs_rules* rules, fxs_field field, void* row, size_t size, int64_t value) {
    return guard([&] {
        const FieldOf own{given(rules).rules, field};
        expect_size(own.table, row, size);
        own.set(static_cast<std::byte*>(row), value);
    });
}
