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

void BlueprintReader::read_prefabs(std::span<const Value> prefabs) {
    progress_.assign(prefabs.size(), Progress::unread);
    for (const Value& prefab : prefabs) scene_->add_prefab(prefab.key);
    for (std::uint32_t first = 0; first < prefabs.size(); ++first) {
        for (const std::uint32_t index : unread_ancestry(prefabs, first)) {
            const bool sound = read(prefabs[index], true, scene_->prefabs[index]);
            progress_[index] = sound ? Progress::sound : Progress::faulty;
        }
    }
}

void BlueprintReader::read_entities(std::span<const Value> entities) {
    for (const Value& table : entities) {
        Blueprint& entity = scene_->add();
        if (read(table, false, entity) && table.find("prefab") != nullptr) entity.prefab = table.find("prefab")->text;
    }
}

bool BlueprintReader::inherit(const Value& table, Blueprint& blueprint) {
    if (table.find("prefab") == nullptr) return true;
    const std::optional<std::uint32_t> base = base_of(table);
    if (!base || progress_[*base] != Progress::sound) return false;
    blueprint.parts = scene_->prefabs[*base].parts;
    blueprint.lines = scene_->prefabs[*base].lines;
    return true;
}

bool BlueprintReader::read(const Value& table, bool is_prefab, Blueprint& blueprint) {
    if (findings_->full()) return false;
    if (table.form != Value::Form::table) {
        return findings_->expect(table, is_prefab ? "the prefab " + in_quotes(table.key) : "an entity", "a table");
    }
    bool sound = inherit(table, blueprint);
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
        } else if (item.key != "prefab") {
            sound = read_component(item, is_prefab, blueprint, fields) && sound;
        }
    }
    for (const Blueprint::Part& part : blueprint.parts) bytes_ += part.row.size();
    if (bytes_ > most_component_bytes) {
        findings_->stop(table,
                        formatted("the components of a scene's entities and prefabs may have at most {} MiB together",
                                  most_component_bytes >> 20));
    }
    if (!sound) blueprint.parts.clear();
    return sound;
}

bool BlueprintReader::read_name(const Value& item, bool is_prefab, Blueprint& blueprint) {
    if (is_prefab) return findings_->refuse(item, "a prefab has no key \"name\": its heading, [prefab.NAME], names it");
    if (item.form != Value::Form::text) return findings_->expect(item, "name", "text in quotes");
    blueprint.name = item.text;
    blueprint.lines.push_back({"name", item.line});
    return true;
}

bool BlueprintReader::read_component(const Value& item, bool is_prefab, Blueprint& blueprint, FieldReader& fields) {
    const std::span<const Type* const> types = components_.find(item.key);
    if (types.empty()) {
        std::vector<std::string_view> known = components_.keys();
        known.insert(known.end(), {"prefab", "position", "rotation"});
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
