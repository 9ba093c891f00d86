#include <fixstep/sim/rules.hpp>

#include <algorithm>

#include <fixstep/core/format.hpp>
#include "ecs/rules_data.hpp"

namespace fixstep {
namespace {

std::uint32_t index_in(std::span<const std::string> names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), name);
    return found == names.end() ? no_index : static_cast<std::uint32_t>(found - names.begin());
}

std::uint32_t rows_of(const TableInfo& table, const Settings& settings) {
    switch (table.role) {
        case Role::component:
            return settings.capacity;
        case Role::singleton:
            return 1;
        case Role::player:
        case Role::input:
            return settings.players;
        case Role::command:
            return 0;
        default:
            return std::max(table.rows_per_entity * settings.capacity, 1U);
    }
}

/// Null if there is no such recipe, or it lacks the component.
const std::byte* value_in(const detail::RulesData& data, std::span<const detail::Recipe> recipes, std::uint32_t place,
                          TableId component) {
    return place < recipes.size() ? data.value_in(recipes[place], component) : nullptr;
}

}  // namespace

const Settings& Rules::settings() const { return data_->settings; }
const Game& Rules::game() const { return data_->game; }
std::span<const TableInfo> Rules::tables() const { return data_->tables; }
std::span<const std::byte> Rules::baked_scene() const { return data_->baked_scene; }
std::span<const std::string> Rules::systems() const { return data_->system_names; }
const std::vector<detail::Named<const void>>& Rules::bakes() const { return data_->bakes; }
std::uint64_t Rules::digest() const { return data_->digest; }

Ticks Rules::ticks(Fixed seconds) const {
    return {shift_rounded(Wide::product(seconds.raw(), settings().tick_rate), Fixed::fraction_bits)};
}

PrefabId Rules::prefab(std::string_view name) const { return {index_in(names(PrefabId::names), name)}; }

Label Rules::label(std::string_view name) const { return {index_in(names(Label::names), name)}; }

const std::byte* Rules::find(TableId component, PrefabId prefab) const {
    return value_in(*data_, data_->prefabs, prefab.index, component);
}

const std::byte* Rules::find_initial(TableId component, Entity entity) const {
    return entity.generation == 1 ? value_in(*data_, data_->placed, entity.index, component) : nullptr;
}

std::vector<Entity> Rules::static_entities() const {
    std::vector<Entity> entities(data_->static_tables[data_->own.identity.index].size());
    for (std::uint32_t i = 0; i < entities.size(); ++i) entities[i] = {detail::first_static_index + i, 1};
    return entities;
}

std::span<const std::byte> Rules::values(TableId tuning) const {
    return tuning ? data_->tunings[tuning.index].rows : std::span<const std::byte>{};
}

bool Rules::uses(TableId tuning) const { return tuning && data_->tunings[tuning.index].is_used; }

std::uint32_t Rules::index_of(TableId tuning, const void* value) const {
    return tuning ? data_->tunings[tuning.index].find(table(tuning).type(), value) : no_index;
}

std::span<const std::shared_ptr<const void>> Rules::plugins(std::string_view name) const {
    const auto found = data_->plugins.find(name);
    return found == data_->plugins.end() ? std::span<const std::shared_ptr<const void>>{} : found->second;
}

bool Rules::is_compatible_with(const Rules& other) const { return data_->is_compatible_with(*other.data_); }

std::optional<Channel> Rules::channel(std::string_view name) const {
    const std::uint32_t index = index_in(names(Channel::names), name);
    return index == no_index ? std::nullopt : std::optional{Channel{index}};
}

Entity Rules::entity(std::string_view name) const {
    const auto found = data_->entities_by_name.find(name);
    return found == data_->entities_by_name.end() ? Entity{} : found->second;
}

TableId Rules::table(Role role, std::string_view name) const {
    if (const TableId declared = data_->map.find(detail::table_key(role, name))) return declared;
    const TableId later = data_->map.find(detail::table_key(role, standard_prefix, name));
    return later && !table(later).is_shadowed ? later : TableId{};
}

TableId Rules::table(Role role, const Type& type) const { return data_->map.find(detail::table_key(role, type.name)); }

std::span<const std::string> Rules::names(std::string_view list) const {
    const auto found = data_->name_lists.find(list);
    return found == data_->name_lists.end() ? std::span<const std::string>{} : found->second;
}

namespace detail {

const Layout& stored_layout(const TableInfo& table) {
    static const Layout index_layout{type_of<std::uint32_t>};
    return table.type().tuning ? index_layout : table.layout;
}

std::vector<Table> RulesData::make_tables() const {
    std::vector<Table> made;
    made.reserve(tables.size());
    for (TableId id{0}; id.index < tables.size(); ++id.index) {
        // Each table reports its overflow at most once a tick, so those reports always fit.
        const auto table_count = static_cast<std::uint32_t>(tables.size());
        made.emplace_back(stored_layout(tables[id.index]),
                          id == own.overflowed ? table_count : rows_of(tables[id.index], settings));
        if (const Type& type = tables[id.index].type(); type.tuning) {
            const std::uint32_t room = std::max(limits::own_tuning_bytes / std::max(type.size, 1U), 256U);
            made.back().allow_own_values(tables[id.index].layout, std::min(room, settings.capacity));
        }
    }
    return made;
}

std::string spawned_name(std::span<const std::string> prefabs, std::uint32_t prefab, std::uint32_t number) {
    const std::string_view name = prefab < prefabs.size() ? std::string_view{prefabs[prefab]} : "";
    // The child "turret" of "tank#7" is "tank#7/turret".
    std::size_t cut = (number & Identity::child_bit) != 0 ? name.find('/') : std::string_view::npos;
    while (cut != std::string_view::npos && index_in(prefabs, name.substr(0, cut)) == no_index)
        cut = name.find('/', cut + 1);
    cut = std::min(cut, name.size());
    return formatted("{}#{}{}", name.substr(0, cut), number & ~Identity::child_bit, name.substr(cut));
}

}  // namespace detail
}  // namespace fixstep
