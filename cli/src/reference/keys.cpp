#include "reference/keys.hpp"

#include <fixstep/core/layout.hpp>
#include <fixstep/sim/weapon.hpp>

#include <fixstep/sim/internal/later_names.hpp>
#include "text/json.hpp"

namespace fixstep::cli {

std::vector<SceneKey> keys_of(std::span<const Type* const> records) {
    std::vector<SceneKey> keys;
    for (const Type* record : records) {
        const auto* defaults = static_cast<const std::byte*>(record->defaults);
        for (const Field& field : record->fields) {
            if (detail::is_scene_key(*record, field, records))
                keys.push_back({field.name, field.type, defaults + field.offset, field.range, record});
        }
    }
    return keys;
}

std::vector<SceneKey> keys_of(const SceneKey& record) {
    std::vector<SceneKey> keys;
    for (const Field& field : record.type->fields) {
        if (!field.internal)
            keys.push_back({field.name, field.type, record.initial + field.offset,
                            field.range ? field.range : record.range, record.type});
    }
    return keys;
}

std::vector<std::string_view> choices_of(const SceneKey& key) {
    std::vector<std::string_view> choices{key.type->choices.begin(), key.type->choices.end()};
    if (key.owner != nullptr && key.owner->name == type_of<ColliderPart>.name && key.name == "shape")
        std::erase_if(choices, [](std::string_view shape) {
            return shape == "mesh" || shape == "compound" || shape == "heightfield";
        });
    if (key.owner != nullptr && key.owner->name == type_of<Hitbox>.name && key.name == "shape")
        choices.resize(static_cast<std::size_t>(ShapeKind::box) + 1);
    return choices;
}

std::string default_of(const SceneKey& key) {
    const Kind kind = key.type->kind;
    if (key.initial == nullptr || kind == Kind::entity || kind == Kind::name) return {};
    if (key.is<Vec3>()) {
        detail::JsonArray axes;
        for (const SceneKey& axis : keys_of(key)) axes.add(default_of(axis));
        return axes.str();
    }
    if (kind == Kind::record || kind == Kind::array || kind == Kind::list) return {};
    const Leaf leaf = Layout{*key.type}.leaves().front();
    const std::int64_t raw = leaf.read(key.initial);
    if (kind == Kind::ticks && raw != 0) return {};
    return kind == Kind::choice ? detail::json_string(leaf.format(raw)) : leaf.format(raw);
}

std::pair<std::string, std::string> bounds_of(const SceneKey& key) {
    if (!key.range) return {key.type->kind == Kind::unsigned_integer ? "0" : "", ""};
    // The range of a duration counts ticks, and a scene gives seconds.
    if (key.type->kind == Kind::ticks) return {key.range->low >= 0 ? "0" : "", ""};
    return {key.range->low == Fixed::lowest() ? "" : to_string(key.range->low),
            key.range->high == Fixed::highest() ? "" : to_string(key.range->high)};
}

}  // namespace fixstep::cli
