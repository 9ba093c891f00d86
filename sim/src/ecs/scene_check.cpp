#include "ecs/scene_check.hpp"

#include <algorithm>
#include <fixstep/core/format.hpp>
#include <fixstep/sim/internal/state_view.hpp>

namespace fixstep::detail {
namespace {

/// A field's key as a scene writes it. A component of one field may be written as that value alone.
std::string written_key(std::string_view name, const Type& type, const Leaf& leaf) {
    return std::string{scene_key(name)} + (type.fields.size() == 1 ? "" : "." + leaf.path);
}

/// The values that a field may have, for a message.
std::string format_range(const Leaf& leaf) {
    const std::int64_t high = leaf.clamped(INT64_MAX);
    const std::string low = leaf.format(leaf.clamped(INT64_MIN));
    if (leaf.range && leaf.range->high == Fixed::highest()) return "at least " + low;
    return formatted("from {} to {}", low, leaf.format(high));
}

}  // namespace

void SceneCheck::refuse(const Blueprint& blueprint, std::string_view key, std::string cause) {
    const std::uint64_t line = blueprint.line_of(key);
    if (line == 0 && !blueprint.name.empty()) cause = formatted("in {}, {}", in_quotes(blueprint.name), cause);
    Problem problem{scene_->file, line, std::move(cause)};
    if (seen_.insert(problem.text()).second) error_.problems.push_back(std::move(problem));
}

Error SceneCheck::error() const {
    Error sorted = error_;
    std::stable_sort(sorted.problems.begin(), sorted.problems.end(),
                     [](const Problem& a, const Problem& b) { return a.line < b.line; });
    return sorted;
}

void SceneCheck::check_names(const std::deque<Blueprint>& blueprints, std::string_view what) {
    std::map<std::string, const Blueprint*> named;
    for (std::size_t number = 0; number < blueprints.size(); ++number) {
        const Blueprint& blueprint = blueprints[number];
        const auto [first, is_new] = named.emplace(entity_name(blueprint, number), &blueprint);
        if (is_new) continue;
        const std::uint64_t line = first->second->line_of("name");
        refuse(blueprint, "name",
               formatted("there is already {} named {}{}", what, in_quotes(first->first),
                         line == 0 ? "" : formatted(", on line {}", line)));
    }
}

void SceneCheck::check_lists() {
    const Blueprint& whole = scene_->singletons;
    if (scene_->channels.size() > limits::channels || scene_->channels.size() <= channels::projectile.index) {
        refuse(whole, "world.channels",
               formatted("a scene has from 4 to {} channels, the built-in ones included", limits::channels));
    }
    if (std::max(scene_->entities.size(), scene_->prefabs.size()) > limits::entities) {
        refuse(whole, "", formatted("a scene has at most {} entities, and as many prefabs", limits::entities));
    }
    if (scene_->labels.size() > limits::labels) {
        refuse(whole, "", formatted("a scene has at most {} labels, such as names of sockets", limits::labels));
    }
    check_names(scene_->prefabs, "a prefab");
    check_names(scene_->entities, "an entity");
}

std::optional<std::string> SceneCheck::fault(const Leaf& leaf, std::int64_t raw) const {
    if (leaf.clamped(raw) != raw) return formatted("must be {}, not {}", format_range(leaf), leaf.format(raw));
    if (leaf.type->kind == Kind::entity) {
        if (raw != 0 && scene_->find(entity_of_raw(raw)) == nullptr) return "is no entity of the scene";
    } else if (leaf.type->kind == Kind::name && (raw != no_index || leaf.type->name == Channel::names)) {
        const auto list = data_->name_lists.find(leaf.type->name);
        if (list == data_->name_lists.end() || raw >= std::ssize(list->second)) {
            return formatted("is no {} of the scene", leaf.type->name);
        }
    }
    return std::nullopt;
}

bool SceneCheck::check_transform(const Blueprint& blueprint, const Transform& transform) {
    const bool inside = max_norm(transform.position) <= limits::position;
    if (!inside) {
        refuse(blueprint, "position",
               formatted("position must be within {} m of the origin along each axis", to_string(limits::position)));
    }
    if (!is_unit(transform.rotation)) refuse(blueprint, "rotation", "rotation must be a quaternion of length 1");
    return inside && is_unit(transform.rotation);
}

bool SceneCheck::check_part(const Blueprint& blueprint, const Blueprint::Part& part, Role role) {
    static const Layout settings_layout{type_of<Settings>};
    const TableId table = data_->map.find(table_key(role, part.type->name));
    const std::string_view name = table ? data_->tables[table.index].name() : part.type->name;
    const Layout* layout = table ? &data_->tables[table.index].layout : nullptr;
    if (role == Role::singleton && name == type_of<Settings>.name) layout = &settings_layout;
    const bool is_own =
        table && (table == data_->own.clock || table == data_->own.identity || table == data_->own.vacancy);
    if (layout == nullptr || is_own || layout->type().size != part.row.size()) {
        refuse(blueprint, scene_key(name),
               formatted("{} is not a {} that this game has declared", in_quotes(name), to_string(role)));
        return false;
    }
    if (const auto cause = layout->malformed(part.row.data())) {
        refuse(blueprint, scene_key(name), formatted("{} is malformed: {}", in_quotes(name), *cause));
        return false;
    }
    bool sound = table != data_->own.transform || check_transform(blueprint, *row_as<Transform>(part.row.data()));
    for (const Leaf& leaf : layout->leaves()) {
        if (const auto cause = fault(leaf, leaf.read(part.row.data()))) {
            const std::string key = written_key(name, layout->type(), leaf);
            refuse(blueprint, key, formatted("{} {}", key, *cause));
            sound = false;
        }
    }
    return sound;
}

bool SceneCheck::check_parts(const Blueprint& blueprint, Role role) {
    bool sound = true;
    for (const Blueprint::Part& part : blueprint.parts) sound = check_part(blueprint, part, role) && sound;
    return sound;
}

}  // namespace fixstep::detail
