// The world's entities and their components.
#include <algorithm>

#include <fixstep/core/assert.hpp>
#include <fixstep/core/hash.hpp>
#include <fixstep/sim/world.hpp>

#include <fixstep/core/format.hpp>
#include "ecs/rules_data.hpp"
#include "world/caches.hpp"

namespace fixstep {

using detail::Identity;
using detail::row_as;
using detail::Table;
using detail::Vacancy;

bool World::exists(Entity entity) const {
    return is_static(entity) ? find(data_->own.identity, entity) != nullptr : is_live(entity);
}

const Identity* World::identity_of(Entity entity) const {
    if (const Table& vacancies = tables_[data_->own.vacancy.index]; vacancies.has(entity.index)) {
        const Identity& last = row_as<Vacancy>(vacancies.row(entity.index))->last;
        return last.generation == entity.generation ? &last : nullptr;
    }
    return row_as<Identity>(find(data_->own.identity, entity));
}

Key World::key(Entity entity) const {
    const Identity* identity = identity_of(entity);
    return identity == nullptr ? Key{} : identity->key;
}

std::string World::name(Entity entity) const {
    const Identity* identity = identity_of(entity);
    if (identity == nullptr) return {};
    if (!identity->prefab) return data_->entity_names[identity->number];
    return formatted("{}#{}", rules_.names(PrefabId::names)[identity->prefab.index], identity->number);
}

PrefabId World::prefab(Entity entity) const {
    const Identity* identity = identity_of(entity);
    return identity == nullptr ? PrefabId{} : identity->prefab;
}

void World::release_slots() {
    Table& vacancies = tables_[data_->own.vacancy.index];
    for (std::uint32_t word = 0; word < vacancies.words(); ++word) {
        for (std::uint64_t resting = vacancies.present_bits(word) & ~vacancies.enabled_bits(word); resting != 0;
             resting &= resting - 1) {
            const std::uint32_t index = 64 * word + static_cast<std::uint32_t>(std::countr_zero(resting));
            vacancies.enable(index, row_as<Vacancy>(vacancies.row(index))->since.value != tick());
        }
    }
}

/// Returns a handle for the lowest slot that has been released, or else the first that has never been used.
Entity World::free_handle() const {
    const Table& vacancies = tables_[data_->own.vacancy.index];
    for (std::uint32_t word = 0; word < vacancies.words(); ++word) {
        if (vacancies.enabled_bits(word) == 0) continue;
        const std::uint32_t index =
            64 * word + static_cast<std::uint32_t>(std::countr_zero(vacancies.enabled_bits(word)));
        return {index, std::max(1U, row_as<Vacancy>(vacancies.row(index))->last.generation + 1)};
    }
    const std::uint32_t used = identities_->size() + vacancies.size();
    return used < identities_->capacity() ? Entity{used, 1} : Entity{};
}

Entity World::spawn(PrefabId prefab, Transform transform, Entity cause) {
    if (prefab.index >= data_->prefabs.size()) return {};
    const Entity entity = free_handle();
    if (!entity) {
        report_overflow(data_->own.identity);
        return {};
    }
    detail::Clock& clock = detail::clock_in(tables_[data_->own.clock.index]);
    auto* counted = is_static(cause) ? nullptr : const_cast<Identity*>(identity_of(cause));
    std::uint32_t& spawns = counted != nullptr ? counted->spawns : clock.uncaused_spawns;
    const Key own_key{hash_words(std::array<std::uint64_t, 2>{key(cause).value, spawns++})};
    const Identity identity{own_key, entity.generation, clock.next_number++, prefab};
    tables_[data_->own.vacancy.index].erase(entity.index);
    identities_->put(entity.index, &identity);

    const detail::Recipe& recipe = data_->prefabs[prefab.index];
    for (const auto& row : recipe.rows) tables_[row.table.index].put(entity.index, row.bytes.data());
    teleport(entity, transform);
    emit(Spawned{entity});
    run_start_hooks(entity, recipe);
    return entity;
}

bool World::despawn(Entity entity) {
    if (!is_live(entity)) return false;
    const Vacancy vacancy{*row_as<Identity>(identities_->row(entity.index)), {tick()}};
    for (const TableId component : caches_->components) tables_[component.index].erase(entity.index);
    note_change(entity);
    Table& vacancies = tables_[data_->own.vacancy.index];
    vacancies.put(entity.index, &vacancy);
    vacancies.enable(entity.index, false);
    travel_->erase(entity.index);
    emit(Despawned{entity});
    return true;
}

bool World::renew(Entity entity, Transform transform) {
    const detail::Recipe* recipe = is_live(entity) ? data_->recipe_of(entity, *identity_of(entity)) : nullptr;
    if (recipe == nullptr) return false;
    for (const TableId component : caches_->components) run_remove_hooks(component, entity);
    if (!is_live(entity)) return false;
    for (const TableId component : caches_->components) {
        if (component != data_->own.identity) tables_[component.index].erase(entity.index);
    }
    for (const auto& row : recipe->rows) {
        if (row.table != data_->own.identity) tables_[row.table.index].put(entity.index, row.bytes.data());
    }
    teleport(entity, transform);
    run_start_hooks(entity, *recipe);
    return true;
}

void World::run_start_hooks(Entity entity, const detail::Recipe& recipe) {
    for (const detail::StartHook& hook : data_->start_hooks) {
        // A component that an earlier hook added has been started by set(); one that it removed needs no start.
        const bool came_with_it = std::any_of(recipe.rows.begin(), recipe.rows.end(),
                                              [&](const detail::Recipe::Row& row) { return row.table == hook.table; });
        if (came_with_it && find(hook.table, entity) != nullptr) hook.run(*this, entity);
    }
}

const std::byte* World::find(TableId component, Entity entity) const {
    const bool in_level = is_static(entity) && entity.generation == 1;
    if (!in_level && !is_live(entity)) return nullptr;
    const Table& table = in_level ? data_->static_tables[component.index] : tables_[component.index];
    const std::uint32_t index = entity.index % detail::first_static_index;
    return table.has(index) ? data_->value_of(component, table.row(index)) : nullptr;
}

bool World::is_enabled(TableId component, Entity entity) const {
    return find(component, entity) != nullptr &&
           (is_static(entity) || tables_[component.index].is_enabled(entity.index));
}

bool World::is_changeable(TableId component, Entity entity) const {
    const detail::OwnTables& own = data_->own;
    return is_live(entity) && data_->tables[component.index].role == Role::component && component != own.identity &&
           component != own.vacancy && component != own.transform;
}

std::string_view World::objection_to(TableId component, Entity entity, const void* value) const {
    if (!is_changeable(component, entity)) {
        return !exists(entity)     ? "the entity is gone"
               : is_static(entity) ? "a static entity cannot be changed"
                                   : "the world keeps this table itself";
    }
    const Type& type = data_->tables[component.index].type();
    if (type.tuning && data_->tunings[component.index].find(type, value) == no_index)
        return "it is tuning, and no entity or prefab of the scene has these values";
    for (const auto& check : data_->set_rules[component.index].hooks.can_set) {
        if (const std::string_view objection = check(*this, entity, value); !objection.empty()) return objection;
    }
    return {};
}

std::string_view World::refusal() const { return caches_->refusal; }

void World::put(TableId component, Entity entity, const void* value) {
    const Type& type = data_->tables[component.index].type();
    const detail::SetRules& rules = data_->set_rules[component.index];
    const std::uint32_t tuning = type.tuning ? data_->tunings[component.index].find(type, value) : 0;
    Table& table = tables_[component.index];
    const bool is_new = !table.has(entity.index);
    table.put(entity.index, type.tuning ? &tuning : value);
    note_change(entity, component);
    for (const TableId companion : std::span{rules.companions}.first(is_new ? rules.companions.size() : 0)) {
        const void* defaults = data_->tables[companion.index].type().defaults;
        if (find(companion, entity) == nullptr && objection_to(companion, entity, defaults).empty())
            put(companion, entity, defaults);
    }
    for (const detail::EntityHook& hook : rules.hooks.on_set) {
        if (find(component, entity) != nullptr) hook(*this, entity);
    }
    if (!is_new) return;
    for (const detail::StartHook& hook : data_->start_hooks) {
        if (hook.table == component && find(component, entity) != nullptr) hook.run(*this, entity);
    }
}

bool World::set(TableId component, Entity entity, const void* value) {
    if (component == data_->own.transform && is_live(entity)) {
        teleport(entity, *static_cast<const Transform*>(value));
        return true;
    }
    if (const std::string_view objection = objection_to(component, entity, value); !objection.empty()) {
        caches_->refusal = objection;
        return false;
    }
    put(component, entity, value);
    return true;
}

void World::run_remove_hooks(TableId component, Entity entity) {
    for (const detail::EntityHook& hook : data_->set_rules[component.index].hooks.on_remove) {
        if (find(component, entity) != nullptr) hook(*this, entity);
    }
}

bool World::remove(TableId component, Entity entity) {
    if (!tables_[component.index].has(entity.index) || !is_changeable(component, entity)) return false;
    run_remove_hooks(component, entity);
    if (!is_live(entity)) return true;
    tables_[component.index].erase(entity.index);
    note_change(entity, component);
    return true;
}

bool World::enable(TableId component, Entity entity, bool enabled) {
    if (!is_changeable(component, entity) || !tables_[component.index].has(entity.index)) return false;
    tables_[component.index].enable(entity.index, enabled);
    note_change(entity, component);
    return true;
}

bool World::move_to(Entity entity, const Transform& transform) {
    if (!is_live(entity)) return false;
    const Transform& before = *row_as<Transform>(tables_[data_->own.transform.index].row(entity.index));
    if (before == transform) return true;
    const bool has_moved = travel_->has(entity.index);
    auto& so_far = *row_as<detail::Travel>(travel_->claim(entity.index));
    if (!has_moved) so_far = {{}, before.rotation};
    so_far.way += transform.position - before.position;
    put_transform(entity, transform);
    return true;
}

Vec3 World::travel(Entity entity) const {
    return travel_->has(entity.index) && is_live(entity) ? row_as<detail::Travel>(travel_->row(entity.index))->way
                                                         : Vec3{};
}

// A disabled row of travel marks a teleport.
void World::teleport(Entity entity, const Transform& transform) {
    put_transform(entity, transform);
    const detail::Travel none{{}, find<Transform>(entity)->rotation};
    travel_->put(entity.index, &none);
    travel_->enable(entity.index, false);
}

bool World::has_teleported(Entity entity) const {
    return travel_->has(entity.index) && !travel_->is_enabled(entity.index) && is_live(entity);
}

void World::put_transform(Entity entity, const Transform& transform) {
    Transform& row = *row_as<Transform>(tables_[data_->own.transform.index].row(entity.index));
    if (row.rotation != transform.rotation)
        row.rotation = is_unit(transform.rotation) ? transform.rotation : normalise(transform.rotation);
    row.position = transform.position;
    FIXSTEP_ASSERT(is_unit(row.rotation));
    note_change(entity, data_->own.transform);
}

}  // namespace fixstep
