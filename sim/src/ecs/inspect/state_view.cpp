#include <fixstep/sim/internal/state_view.hpp>

#include <algorithm>

#include <fixstep/core/format.hpp>

#include "ecs/rules_data.hpp"

namespace fixstep::detail {

StateView::StateView(std::shared_ptr<const Glossary> glossary)
    : glossary_(std::move(glossary)),
      tables_(glossary_->tables.size()),
      identities_(glossary_->table(Role::component, type_of<Identity>.name)),
      vacancies_(glossary_->table(Role::component, type_of<Vacancy>.name)) {}

StateView::StateView(std::shared_ptr<const Glossary> glossary, std::span<const Table> tables, bool with_transients)
    : StateView(std::move(glossary)) {
    for (TableId id{0}; id.index < tables_.size(); ++id.index) {
        const TableInfo& info = glossary_->tables[id.index];
        if (!with_transients && !is_state(info.role)) continue;
        const Table& table = tables[id.index];
        StoredRows& copy = tables_[id.index];
        for (std::uint32_t index = table.next(0); index != Table::none; index = table.next(index + 1)) {
            copy.places.push_back({index, table.is_enabled(index), copy.bytes.size()});
            copy.bytes.insert(copy.bytes.end(), table.row(index), table.row(index) + stored_layout(info).type().size);
        }
        table.own_rows().for_each([&](std::uint32_t index) {
            copy.own_values[index].assign(table.own_value(index), table.own_value(index) + info.type().size);
        });
    }
}

Result<StateView> StateView::parse(std::shared_ptr<const Glossary> glossary, std::span<const std::byte> snapshot) {
    StateView view{std::move(glossary)};
    Result<std::vector<StoredRows>> tables = read_stored_rows(view.glossary_->tables, snapshot);
    if (!tables) return tables.error();
    view.tables_ = *std::move(tables);
    for (std::size_t i = 0; i < view.tables_.size(); ++i) {
        const TableInfo& info = view.glossary_->tables[i];
        const StoredRows& rows = view.tables_[i];
        const auto has_no_value = [&](const Row& row) {
            return !rows.own_values.contains(row.index) &&
                   (rows.tuning_index(row) + std::uint64_t{1}) * info.type().size > view.glossary_->tunings[i].size();
        };
        if (info.type().tuning && std::any_of(rows.places.begin(), rows.places.end(), has_no_value))
            return Error::of(formatted("its table {} makes no sense", in_quotes(info.name())));
    }
    return view;
}

std::span<const StateView::Row> StateView::rows(TableId table) const {
    return table ? tables_[table.index].places : std::span<const Row>{};
}

const StateView::Row* StateView::find(TableId table, std::uint32_t index) const {
    const std::span<const Row> all = rows(table);
    const auto found = std::partition_point(all.begin(), all.end(), [&](const Row& row) { return row.index < index; });
    return found != all.end() && found->index == index ? &*found : nullptr;
}

const std::byte* StateView::value(TableId table, const Row& row) const {
    const Type& type = glossary_->tables[table.index].type();
    const StoredRows& rows = tables_[table.index];
    if (const std::byte* own = rows.own_value(row)) return own;
    return type.tuning ? glossary_->tunings[table.index].data() + std::size_t{rows.tuning_index(row)} * type.size
                       : rows.at(row);
}

std::optional<std::int64_t> StateView::read(TableId table, std::uint32_t index, std::string_view path) const {
    const Row* row = find(table, index);
    const Leaf* leaf = row == nullptr ? nullptr : glossary_->tables[table.index].layout.find(path);
    return leaf == nullptr ? std::nullopt : std::optional{leaf->read(value(table, *row))};
}

std::optional<std::int64_t> StateView::identity(std::uint32_t index, const std::string& field) const {
    const std::optional<std::int64_t> own = read(identities_, index, field);
    return own ? own : read(vacancies_, index, "last." + field);
}

Entity StateView::occupant(std::uint32_t index) const {
    return {index, static_cast<std::uint32_t>(identity(index, "generation").value_or(0))};
}

std::string StateView::name(Entity entity) const {
    if (is_static(entity)) return glossary_->scene_name(entity);
    if (!entity || occupant(entity.index) != entity) return {};
    const std::int64_t number = identity(entity.index, "number").value_or(-1);
    const std::int64_t prefab = identity(entity.index, "prefab").value_or(no_index);
    if (const auto prefabs = glossary_->name_lists.find(PrefabId::names);
        prefab != no_index && prefabs != glossary_->name_lists.end())
        return spawned_name(prefabs->second, static_cast<std::uint32_t>(prefab), static_cast<std::uint32_t>(number));
    const bool is_known = number >= 0 && number < std::ssize(glossary_->entities);
    return is_known ? glossary_->entities[static_cast<std::size_t>(number)].name : "";
}

std::string StateView::format(const Leaf& leaf, const std::byte* row) const {
    const std::int64_t raw = leaf.read(row);
    if (leaf.type->kind == Kind::entity) return name(entity_of_raw(raw));
    return leaf.type->kind == Kind::name ? glossary_->name(leaf.type->name, raw) : leaf.format(raw);
}

}  // namespace fixstep::detail
