// How entities come, go and are made anew, alone or with their children.
#include <algorithm>

#include <fixstep/core/hash.hpp>
#include <fixstep/sim/child.hpp>
#include <fixstep/sim/world.hpp>

#include "world/caches.hpp"
#include "world/family.hpp"

namespace fixstep {

using detail::Family;
using detail::Identity;
using detail::Recipe;
using detail::row_as;
using detail::Table;
using detail::Vacancy;

namespace {

const Transform& transform_in(const detail::RulesData& data, const Recipe& recipe) {
    return *row_as<Transform>(data.value_in(recipe, data.own.transform));
}

/// Where a descendant goes when its ancestor is put at `at`.
Transform placed_with(const detail::RulesData& data, const Recipe& descendant, const Recipe& ancestor,
                      const Transform& at) {
    const Transform& first = transform_in(data, ancestor);
    return at == first ? transform_in(data, descendant) : at * (inverse(first) * transform_in(data, descendant));
}

/// The lowest slot from `first` on that has been released, or no_index.
std::uint32_t released_from(const Table& vacancies, std::uint32_t first) {
    for (std::uint32_t word = first / 64; word < vacancies.words(); ++word) {
        const std::uint64_t bits =
            vacancies.enabled_bits(word) & (~std::uint64_t{0} << (word == first / 64 ? first % 64 : 0));
        if (bits != 0) return 64 * word + static_cast<std::uint32_t>(std::countr_zero(bits));
    }
    return no_index;
}

Entity top_of(const World& world, Entity entity) {
    for (std::uint32_t depth = 0; depth < limits::children && world.find<Child>(entity) != nullptr; ++depth)
        entity = world.find<Child>(entity)->of;
    return entity;
}

}  // namespace

void World::release_slots() {
    Table& vacancies = tables_[data_->own.vacancy.index];
    for (std::uint32_t word = 0; word < vacancies.words(); ++word) {
        modules::for_each_bit(word, vacancies.present_bits(word) & ~vacancies.enabled_bits(word),
                              [&](std::uint32_t index) {
                                  vacancies.enable(index, row_as<Vacancy>(vacancies.row(index))->since.value != tick());
                              });
    }
}

/// Returns a handle for the lowest slot that has been released, or else the first that has never been used. The slots
/// of the scene's own entities come last, since renew_scene needs them.
Entity World::free_handle() const {
    const Table& vacancies = tables_[data_->own.vacancy.index];
    const std::uint32_t used = identities_->size() + vacancies.size();
    std::uint32_t index = released_from(vacancies, static_cast<std::uint32_t>(data_->placed.size()));
    if (index == no_index && used < identities_->capacity()) return {used, 1};
    if (index == no_index) index = released_from(vacancies, 0);
    if (index == no_index) return {};
    return {index, std::max(1U, row_as<Vacancy>(vacancies.row(index))->last.generation + 1)};
}

bool World::has_free_slots(std::size_t count) const {
    const Table& vacancies = tables_[data_->own.vacancy.index];
    std::size_t free = identities_->capacity() - identities_->size() - vacancies.size();
    for (std::uint32_t word = 0; free < count && word < vacancies.words(); ++word)
        free += static_cast<std::size_t>(std::popcount(vacancies.enabled_bits(word)));
    return free >= count;
}

Entity World::add_identity(PrefabId prefab, Entity cause, std::uint32_t number) {
    const Entity entity = free_handle();
    if (!entity) {
        report_overflow(data_->own.identity);
        return {};
    }
    auto* counted = is_static(cause) ? nullptr : const_cast<Identity*>(identity_of(cause));
    std::uint32_t& spawns =
        counted != nullptr ? counted->spawns : detail::clock_in(tables_[data_->own.clock.index]).uncaused_spawns;
    const Key own_key{hash_words(std::array<std::uint64_t, 2>{key(cause).value, spawns++})};
    const Identity identity{own_key, entity.generation, number, prefab};
    tables_[data_->own.vacancy.index].erase(entity.index);
    identities_->put(entity.index, &identity);
    emit(Spawned{entity});
    return entity;
}

bool World::revive(Entity entity) {
    Table& vacancies = tables_[data_->own.vacancy.index];
    if (vacancies.has(entity.index)) {
        Identity identity = *row_as<Identity>(data_->value_in(data_->placed[entity.index], data_->own.identity));
        // Or what it spawns would have the same keys as in its last life.
        identity.spawns = row_as<Vacancy>(vacancies.row(entity.index))->last.spawns;
        vacancies.erase(entity.index);
        identities_->put(entity.index, &identity);
        emit(Spawned{entity});
    }
    if (!is_live(entity)) report_overflow(data_->own.identity);
    return is_live(entity);
}

Entity World::spawn(PrefabId prefab, Transform transform, Entity cause) {
    if (prefab.index >= data_->prefabs.size() || data_->prefabs[prefab.index].top != no_index) return {};
    const Recipe& recipe = data_->prefabs[prefab.index];
    if (!has_free_slots(1 + recipe.descendants.size())) {
        report_overflow(data_->own.identity);
        return {};
    }
    const std::uint32_t number = detail::clock_in(tables_[data_->own.clock.index]).next_number++;
    const Entity entity = add_identity(prefab, cause, number & ~Identity::child_bit);
    if (recipe.descendants.empty() && recipe.links.empty()) {
        for (const auto& row : recipe.rows) tables_[row.table.index].put(entity.index, row.bytes.data());
        teleport(entity, transform);
        run_start_hooks(entity, recipe);
    } else {
        Family family{*data_, recipe};
        family[recipe] = entity;
        renew_family(entity, recipe, transform, family);
    }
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
    if (const Recipe* recipe = data_->recipe_of(entity, vacancy.last);
        recipe != nullptr && !recipe->descendants.empty()) {
        for (auto [other, child] : each<Child>()) {
            if (child.of == entity) despawn(other);
        }
    }
    return true;
}

void World::run_all_remove_hooks(Entity entity) {
    for (const TableId component : caches_->components) run_remove_hooks(component, entity);
}

void World::refill(Entity entity, const Recipe& recipe, const Transform& transform) {
    for (const TableId component : caches_->components) {
        if (component != data_->own.identity) tables_[component.index].erase(entity.index);
    }
    for (const auto& row : recipe.rows) {
        if (row.table != data_->own.identity) tables_[row.table.index].put(entity.index, row.bytes.data());
    }
    note_change(entity);
    teleport(entity, transform);
}

void World::run_start_hooks(Entity entity, const Recipe& recipe) {
    for (const detail::StartHook& hook : data_->start_hooks) {
        // A component that an earlier hook added has been started by set(); one that it removed needs no start.
        const bool came_with_it = std::any_of(recipe.rows.begin(), recipe.rows.end(),
                                              [&](const Recipe::Row& row) { return row.table == hook.table; });
        if (came_with_it && find(hook.table, entity) != nullptr) hook.run(*this, entity);
    }
}

Family World::family_of(Entity entity, const Recipe& recipe) const {
    Family family{*data_, recipe};
    family[recipe] = entity;
    if (!prefab(entity) || (recipe.top == no_index && recipe.descendants.empty())) return family;
    const Entity top = top_of(*this, entity);
    const std::uint32_t top_prefab = recipe.top != no_index ? recipe.top : prefab(entity).index;
    if (prefab(top).index == top_prefab) family[data_->prefabs[top_prefab]] = top;
    for (auto [other, child, identity] : each<Child, Identity>()) {
        if (!identity.prefab || data_->prefabs[identity.prefab.index].top != top_prefab) continue;
        if (top_of(*this, other) == top) family[data_->prefabs[identity.prefab.index]] = other;
    }
    return family;
}

void World::link_up(Entity entity, const Recipe& recipe, const Family& family) {
    for (const auto& [id, offset, prefab] : recipe.links) {
        Table& table = tables_[id.index];
        std::byte* row = table.row(entity.index);
        if (data_->tables[id.index].type().tuning) {
            if (!table.own_rows().has_room_for(entity.index)) {
                report_overflow(id);
                continue;
            }
            table.put_own(entity.index, find(id, entity));
            row = const_cast<std::byte*>(table.own_value(entity.index));
        }
        *row_as<Entity>(row + offset) = family[data_->prefabs[prefab]];
    }
    // A link to what is gone may have made a value that the rules hold.
    for (const Recipe::Link& link : recipe.links) {
        const std::uint32_t held =
            rules_.table(link.table).type().tuning ? rules_.index_of(link.table, find(link.table, entity)) : no_index;
        if (held != no_index) tables_[link.table.index].put(entity.index, &held);
    }
}

void World::renew_family(Entity entity, const Recipe& recipe, const Transform& transform, Family& family) {
    const Identity own = *identity_of(entity);
    const std::vector<Recipe>& recipes = own.prefab ? data_->prefabs : data_->placed;
    const auto member = [&](std::uint32_t index) { return own.prefab ? family[recipes[index]] : Entity{index, 1}; };
    for (const std::uint32_t index : recipe.descendants) {
        if (!own.prefab) {
            revive(member(index));
        } else if (!is_live(member(index))) {
            family[recipes[index]] = add_identity({index}, entity, own.number | Identity::child_bit);
        }
    }
    refill(entity, recipe, transform);
    link_up(entity, recipe, family);
    const Transform at = *find<Transform>(entity);
    for (const std::uint32_t index : recipe.descendants) {
        if (!is_live(member(index))) continue;
        refill(member(index), recipes[index], placed_with(*data_, recipes[index], recipe, at));
        link_up(member(index), recipes[index], family);
    }
    run_start_hooks(entity, recipe);
    for (const std::uint32_t index : recipe.descendants) run_start_hooks(member(index), recipes[index]);
}

bool World::renew(Entity entity, Transform transform) {
    const Recipe* recipe = is_live(entity) ? data_->recipe_of(entity, *identity_of(entity)) : nullptr;
    if (recipe == nullptr) return false;
    Family family = family_of(entity, *recipe);
    run_all_remove_hooks(entity);
    for (const std::uint32_t index : recipe->descendants)
        run_all_remove_hooks(prefab(entity) ? family[data_->prefabs[index]] : Entity{index, 1});
    if (!is_live(entity)) return false;
    renew_family(entity, *recipe, transform, family);
    return true;
}

void World::renew_scene(const std::function<bool(Entity)>& is_chosen) {
    require(!std::exchange(caches_->is_renewing, true), "a hook does not renew the scene while that is being renewed");
    const std::vector<Recipe>& recipes = data_->placed;
    modules::EntitySet& chosen = caches_->renewed;
    chosen.clear();
    for (std::uint32_t index = 0; index < recipes.size(); ++index) {
        const auto* child = data_->own.child ? rules_.find_initial<Child>({index, 1}) : nullptr;
        const Entity parent = child != nullptr && !is_static(child->of) ? child->of : Entity{};
        const bool comes_with_parent = parent && chosen.has(parent.index);
        if (comes_with_parent || ((!parent || is_live(parent)) && (!is_chosen || is_chosen({index, 1}))))
            chosen.add(index);
    }
    chosen.for_each([&](std::uint32_t index) { run_all_remove_hooks({index, 1}); });
    chosen.for_each([&](std::uint32_t index) {
        if (revive({index, 1})) refill({index, 1}, recipes[index], transform_in(*data_, recipes[index]));
    });
    chosen.for_each([&](std::uint32_t index) { run_start_hooks({index, 1}, recipes[index]); });
    caches_->is_renewing = false;
}

Entity World::child(Entity parent, std::string_view name) const {
    if (!data_->own.child || !parent) return {};
    for (auto [other, child, identity] : each<Child, Identity>()) {
        if (child.of != parent) continue;
        const std::string_view whole = identity.prefab ? rules_.names(PrefabId::names)[identity.prefab.index]
                                                       : data_->entity_names[identity.number];
        if (whole.size() > name.size() && whole.ends_with(name) && whole[whole.size() - name.size() - 1] == '/')
            return other;
    }
    return {};
}

}  // namespace fixstep
