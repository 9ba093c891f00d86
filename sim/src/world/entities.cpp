// The names and the components of the world's entities.
#include <algorithm>

#include <fixstep/core/assert.hpp>
#include <fixstep/sim/world.hpp>

#include "ecs/rules_data.hpp"
#include "ecs/state_check.hpp"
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
    return detail::spawned_name(rules_.names(PrefabId::names), identity->prefab.index, identity->number);
}

PrefabId World::prefab(Entity entity) const {
    const Identity* identity = identity_of(entity);
    return identity == nullptr ? PrefabId{} : identity->prefab;
}

const std::byte* World::find(TableId component, Entity entity) const {
    const bool in_level = is_static(entity) && entity.generation == 1;
    if (!in_level && !is_live(entity)) return nullptr;
    const Table& table = in_level ? data_->static_tables[component.index] : tables_[component.index];
    const std::uint32_t index = entity.index % detail::first_static_index;
    if (table.has(index) && table.own_rows().has(index)) return table.own_value(index);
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
    if (type.tuning && data_->tunings[component.index].find(type, value) == no_index) {
        if (const auto [field, cause] = detail::fault_in_tuning(rules_, component, value); !cause.empty())
            return field.empty() ? cause : caches_->objection.assign(field).append(cause);
        if (!tables_[component.index].own_rows().has_room_for(entity.index))
            return "too many entities have a value of their own for this tuning";
    }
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
    for (const auto& hook : rules.hooks.before_set) hook(*this, entity, value);
    // The hooks may have taken the last room.
    if (tuning == no_index && !table.own_rows().has_room_for(entity.index)) return report_overflow(component);
    const bool is_new = !table.has(entity.index);
    tuning == no_index ? table.put_own(entity.index, value) : table.put(entity.index, type.tuning ? &tuning : value);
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
        caches_->refusal = objection.substr(0, caches_->refusal.capacity());
        return false;
    }
    put(component, entity, value);
    return true;
}

void World::run_remove_hooks(TableId component, Entity entity) {
    auto& removals = caches_->removals;
    if (std::find(removals.begin(), removals.end(), std::pair{component, entity}) != removals.end()) return;
    removals.emplace_back(component, entity);
    const auto finish = [](auto* all) { all->pop_back(); };
    const std::unique_ptr<std::remove_reference_t<decltype(removals)>, decltype(finish)> even_if_one_throws{&removals};
    for (const detail::EntityHook& hook : data_->set_rules[component.index].hooks.on_remove) {
        if (find(component, entity) != nullptr) hook(*this, entity);
    }
}

bool World::remove(TableId component, Entity entity) {
    if (!tables_[component.index].has(entity.index) || !is_changeable(component, entity)) return false;
    run_remove_hooks(component, entity);
    if (!is_live(entity) || !tables_[component.index].has(entity.index)) return true;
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
