#include "toml/blueprints.hpp"

#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/collider.hpp>

namespace fixstep::detail {
namespace {

/// Limits total memory, since a few bytes of text can copy a prefab of many kilobytes.
constexpr std::size_t most_component_bytes = 256U << 20;

/// A collider that changes its prefab's shape keeps only the inherited sizes that its own shape uses.
void drop_unused_sizes(const Value& own, Blueprint& blueprint) {
    if (own.find("shape") == nullptr) return;
    Collider& collider = *row_as<Collider>(blueprint.part(type_of<Collider>));
    const auto drops = [&](std::string_view key, bool used) { return !used && own.find(key) == nullptr; };
    const ShapeKind shape = collider.shape;
    const bool is_tall = shape == ShapeKind::capsule || shape == ShapeKind::cylinder,
               is_hull = shape == ShapeKind::hull;
    if (drops("radius", shape == ShapeKind::sphere || is_tall)) collider.radius = {};
    if (drops("height", is_tall)) collider.height = {};
    if (drops("size", shape == ShapeKind::box || shape == ShapeKind::heightfield)) collider.size = {};
    if (drops("file", is_surface(shape) || (is_hull && own.find("points") == nullptr))) collider.file = {};
    if (drops("faces", collider.file && shape != ShapeKind::heightfield)) collider.faces = {};
    std::erase_if(blueprint.parts, [&](const Blueprint::Part& part) {
        return (part.type->name == type_of<HullPoints>.name &&
                drops("points", is_hull && own.find("file") == nullptr)) ||
               (part.type->name == type_of<ColliderParts>.name && drops("parts", shape == ShapeKind::compound));
    });
}

}  // namespace

std::optional<std::uint32_t> BlueprintReader::base_of(const Value& table) {
    const Value* name = table.find("prefab");
    if (name == nullptr) return std::nullopt;
    if (name->form == Value::Form::text) return references_->prefab(*name);
    findings_->expect(*name, "prefab", "a name in quotes");
    return std::nullopt;
}

/// Returns a prefab and its unread ancestors, base first. It loops, since a chain may be too long for recursion.
std::vector<std::uint32_t> BlueprintReader::unread_ancestry(std::span<const Value> prefabs, std::uint32_t first) {
    std::vector<std::uint32_t> chain;
    std::optional<std::uint32_t> next = first;
    for (; next && progress_[*next] == Progress::unread; next = base_of(prefabs[*next])) {
        progress_[*next] = Progress::waiting;
        chain.push_back(*next);
    }
    if (next && progress_[*next] == Progress::waiting) {
        const Value& last = prefabs[chain.back()];
        const std::string by_way = *next == chain.back() ? "" : ", by way of " + in_quotes(prefabs[*next].key);
        findings_->refuse(*last.find("prefab"),
                          formatted("the prefab {} is made from itself{}", in_quotes(last.key), by_way));
    }
    return {chain.rbegin(), chain.rend()};
}

const Value* BlueprintReader::find_base(const Value& table) const {
    const Value* name = table.find("prefab");
    const std::uint32_t index = name != nullptr ? references_->find_prefab(*name) : no_index;
    return index < prefabs_.size() ? &prefabs_[index] : nullptr;
}

bool BlueprintReader::has_children(const Value& table) {
    // A game's own component of that name wins.
    if (!components_.find("children").empty()) return false;
    if (table.find("children") != nullptr) return true;
    std::vector<const Value*> chain;
    const Value* base = find_base(table);
    for (; base != nullptr && base->find("children") == nullptr && have_children_.emplace(base, false).second;
         base = find_base(*base))
        chain.push_back(base);
    const bool has_any = base != nullptr && (base->find("children") != nullptr || have_children_.at(base));
    for (const Value* prefab : chain) have_children_[prefab] = has_any;
    return has_any;
}

Blueprint& BlueprintReader::blueprint_at(Entity reference) { return const_cast<Blueprint&>(*scene_->find(reference)); }

void BlueprintReader::add_family(const Value& table, Entity reference) {
    const bool is_prefab = reference.generation == Scene::within_prefab;
    const std::size_t size = is_prefab ? scene_->prefabs.size() : scene_->entities.size();
    const std::size_t room = limits::entities + 1 - std::min<std::size_t>(size, limits::entities);
    Family& family = families_
                         .try_emplace(&table, table, std::bind_front(&BlueprintReader::find_base, this),
                                      is_prefab ? std::min<std::size_t>(room, limits::children + 1) : room, *findings_)
                         .first->second;
    for (Family::Member& member : family.members) {
        if (member.parent == no_index) {
            member.reference = reference;
        } else if (const std::uint32_t parent = family.members[member.parent].reference.index; is_prefab) {
            member.reference = Scene::reference(PrefabId{static_cast<std::uint32_t>(scene_->prefabs.size())});
            scene_->add_child(PrefabId{parent}, member.name);
        } else {
            member.reference = Scene::reference(scene_->entities.size());
            references_->add_entity(scene_->add_child(std::size_t{parent}, member.name).name, member.reference.index);
        }
    }
}

void BlueprintReader::add_blueprints(std::span<const Value> tables, bool are_prefabs) {
    for (const Value& table : tables) {
        Blueprint& blueprint = are_prefabs ? scene_->add_prefab(table.key) : scene_->add();
        if (are_prefabs) continue;
        if (const Value* name = table.find("name"); name != nullptr && name->form == Value::Form::text)
            blueprint.name = name->text;
        if (const Value* base = find_base(table)) blueprint.prefab = base->key;
    }
    for (std::uint32_t index = 0; index < tables.size() && !findings_->full(); ++index) {
        if (has_children(tables[index]))
            add_family(tables[index], are_prefabs ? Scene::reference(PrefabId{index}) : Scene::reference(index));
    }
}

void BlueprintReader::read(std::span<const Value> prefabs, std::span<const Value> entities) {
    prefabs_ = prefabs;
    add_blueprints(prefabs, true);
    add_blueprints(entities, false);
    progress_.assign(prefabs.size(), Progress::unread);
    for (std::uint32_t first = 0; first < prefabs.size(); ++first) {
        for (const std::uint32_t index : unread_ancestry(prefabs, first))
            progress_[index] =
                read_top(prefabs[index], Scene::reference(PrefabId{index})) ? Progress::sound : Progress::faulty;
    }
    for (std::uint32_t index = 0; index < entities.size(); ++index) read_top(entities[index], Scene::reference(index));
}

bool BlueprintReader::read_top(const Value& table, Entity reference) {
    if (findings_->full()) return false;
    const bool is_prefab = reference.generation == Scene::within_prefab;
    if (table.form != Value::Form::table)
        return findings_->expect(table, is_prefab ? "the prefab " + in_quotes(table.key) : "an entity", "a table");
    Blueprint& blueprint = blueprint_at(reference);
    const auto family = families_.find(&table);
    const bool has_base = inherit(table, blueprint);
    const bool sound =
        (family != families_.end() ? read_family(family->second) : read_keys(table, is_prefab, blueprint)) && has_base;
    if (!sound) blueprint.parts.clear();
    for (std::size_t i = 1; !sound && family != families_.end() && i < family->second.members.size(); ++i)
        blueprint_at(family->second.members[i].reference).parts.clear();
    return sound;
}

/// Each member reads the tables of its prefabs for itself, since a name in them means one of its own relatives.
bool BlueprintReader::read_family(const Family& family) {
    bool sound = !family.members.empty();
    for (std::uint32_t index = 0; index < family.members.size() && !findings_->full(); ++index) {
        const Family::Member& member = family.members[index];
        Blueprint& blueprint = blueprint_at(member.reference);
        if (index == 0) blueprint = {.name = blueprint.name, .prefab = blueprint.prefab};
        const Value& own = *member.layers.back().table;
        if (index != 0 && own.find("prefab") != nullptr) {
            sound = base_of(own) && sound;
            if (member.reference.generation == 1) blueprint.prefab = own.find("prefab")->text;
        }
        for (const Family::Layer& layer : member.layers) {
            references_->nearer_names = [&](std::string_view name) { return family.resolve(index, layer, name); };
            sound = read_keys(*layer.table, !layer.table->key.empty(), blueprint) && sound;
        }
        references_->nearer_names = {};
    }
    return sound;
}

bool BlueprintReader::inherit(const Value& table, Blueprint& blueprint) {
    if (table.find("prefab") == nullptr) return true;
    const std::optional<std::uint32_t> base = base_of(table);
    if (!base || progress_[*base] != Progress::sound) return false;
    blueprint.parts = scene_->prefabs[*base].parts;
    blueprint.lines = scene_->prefabs[*base].lines;
    return true;
}

bool BlueprintReader::read_keys(const Value& table, bool is_prefab, Blueprint& blueprint) {
    bool sound = true;
    FieldReader fields{blueprint, *scalars_, *references_, *findings_};
    fields.note_line("", table);
    Transform& transform = *row_as<Transform>(blueprint.part(type_of<Transform>));
    for (const Value& item : table.items) {
        if (findings_->full()) break;
        if (item.key == "name") {
            sound = read_name(item, is_prefab, blueprint) && sound;
        } else if (item.key == "position" || item.key == "rotation") {
            fields.note_line(item.key, item);
            const Slot slot = item.key == "position" ? slot_for(transform.position, item.key)
                                                     : slot_for(transform.rotation, item.key);
            sound = fields.read(item, slot) && sound;
        } else if (item.key != "prefab" && (item.key != "children" || !components_.find(item.key).empty())) {
            sound = read_component(item, is_prefab, blueprint, fields) && sound;
        }
    }
    for (const Blueprint::Part& part : blueprint.parts) bytes_ += part.row.size();
    if (bytes_ > most_component_bytes) {
        findings_->stop(table,
                        formatted("the components of a scene's entities and prefabs may have at most {} MiB together",
                                  most_component_bytes >> 20));
    }
    return sound;
}

bool BlueprintReader::read_name(const Value& item, bool is_prefab, Blueprint& blueprint) {
    if (is_prefab) return findings_->refuse(item, "a prefab has no key \"name\": its heading, [prefab.NAME], names it");
    if (item.form != Value::Form::text) return findings_->expect(item, "name", "text in quotes");
    blueprint.lines.push_back({"name", item.line});
    return true;
}

bool BlueprintReader::read_component(const Value& item, bool is_prefab, Blueprint& blueprint, FieldReader& fields) {
    const std::span<const Type* const> types = components_.find(item.key);
    if (types.empty()) {
        std::vector<std::string_view> known = components_.keys();
        known.insert(known.end(), {"prefab", "position", "rotation", "children"});
        if (!is_prefab) known.emplace_back("name");
        return findings_->refuse(
            item, formatted("unknown key {}{}{}", in_quotes(item.key), is_prefab ? " in a prefab" : " in an entity",
                            suggestion(item.key, known)));
    }
    std::vector<const Type*> used;
    std::vector<std::string_view> unused_keys;
    for (const Type* type : types) {
        const bool is_unused = is_annex(*type) && item.find(type->fields.front().name) == nullptr;
        is_unused ? unused_keys.push_back(type->fields.front().name) : used.push_back(type);
    }
    const bool sound = fields.read_parts(item, item.key, used, unused_keys);
    if (item.key == type_of<Collider>.name) drop_unused_sizes(item, blueprint);
    return sound;
}

}  // namespace fixstep::detail
