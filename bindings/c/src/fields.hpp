#pragma once

#include "handles.hpp"

/// Tables, fields and rows as the caller gives them, checked.
namespace fixstep::c {

const TableInfo& table_of(const Rules& rules, fxs_table table);
/// It is refused unless it has one of the roles.
const TableInfo& table_of(const Rules& rules, fxs_table table, std::initializer_list<Role> roles);

/// By the name that scenes give it. It is refused if there is none.
const TableInfo& declared_table(const RulesBuilder& builder, Role role, std::string_view name);

struct FieldOf {
    FieldOf(const Rules& rules, fxs_field field);

    [[nodiscard]] std::int64_t get(const std::byte* row) const;
    [[nodiscard]] std::int64_t raw(std::int64_t value) const;
    /// It is refused outside the field's range.
    void set(std::byte* row, std::int64_t value) const;

    TableId id;
    const TableInfo& table;
    const Leaf& leaf;
};

/// By a path such as "health.current".
std::pair<const TableInfo*, const Leaf*> field_named(std::span<const TableInfo> tables, Role role,
                                                     std::string_view path, fxs_status if_unknown);

void expect_size(const TableInfo& table, const void* row, std::size_t size);
/// Copies all but the padding and the unused items of lists. It is refused, by `name`, if that is no value of the type.
void copy_whole(const Layout& layout, const void* from, std::byte* to, std::string_view name);
/// Gives the items beyond each list's count their defaults, so that equal lists have equal bytes, and marks as given
/// each Target that has an entity or a point.
void complete_row(const Type& type, std::byte* row);
/// A copy that is aligned and has zeros for padding, in memory that is used again by this thread's next call.
std::byte* clean_copy(const TableInfo& table, const void* row);
/// The same for a row that the caller gives whole, after expect_size and by copy_whole.
std::byte* whole_row(const TableInfo& table, const void* row, std::size_t size);

}  // namespace fixstep::c
