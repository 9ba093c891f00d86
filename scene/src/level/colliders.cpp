#include "level/colliders.hpp"

#include <algorithm>
#include <utility>

namespace fixstep::detail {
namespace {

/// A mesh whose middle is no farther than this from its origin counts as centred.
constexpr Fixed centring = 0.001_fx;

bool has_any(const Value& table, std::initializer_list<std::string_view> keys) {
    return std::any_of(keys.begin(), keys.end(), [&](std::string_view key) { return table.find(key) != nullptr; });
}

void give(Value& table, std::string_view key, Value::Form form, std::string text) {
    if (table.find(key) != nullptr) return;
    table[key].form = form;
    table[key].text = std::move(text);
}

void give(Value& table, std::string_view key, const Vec3& vector) {
    Value& item = table[key] = numbers_at(table.line, std::array{vector.x, vector.y, vector.z});
    item.key = key;
}

std::pair<Vec3, Vec3> bounds_of(const MeshData& mesh) {
    Vec3 low = mesh.vertices.front(), high = low;
    for (const Vec3& vertex : mesh.vertices) {
        low = min(low, vertex);
        high = max(high, vertex);
    }
    return {low, high};
}

bool is_flat(const MeshData& mesh) {
    const auto [low, high] = bounds_of(mesh);
    return low.x == high.x || low.y == high.y || low.z == high.z;
}

/// Fits a box, a sphere, a capsule or a cylinder round the mesh, or else round an editor's cube of 2 m.
void fit_shape(Value& collider, const MeshData& mesh, const Vec3& scale) {
    const Vec3 cube = min(abs(scale), {limits::greatest_size, limits::greatest_size, limits::greatest_size});
    const auto [low, high] = mesh.vertices.empty() ? std::pair{-cube, cube} : bounds_of(mesh);
    Value* shape = &collider;
    const std::string kind = collider.find("shape")->text;
    const Vec3 size = high - low, middle = half(low + high);
    if (max_norm(middle) > centring) {
        collider["shape"].text = "compound";
        collider["parts"].form = Value::Form::array;
        shape = &collider["parts"].items.emplace_back(Value{.line = collider.line});
        give(*shape, "shape", Value::Form::text, kind);
        give(*shape, "position", middle);
        for (const std::string_view key : {"radius", "height"}) {
            if (const Value* given = collider.find(key)) (*shape)[key] = *given;
            std::erase_if(collider.items, [&](const Value& item) { return item.key == key; });
        }
        shape = &collider["parts"].items.front();
    }
    if (kind == "box") return give(*shape, "size", size);
    const Fixed width = kind == "sphere" ? max_norm(size) : max(size.x, size.y);
    give(*shape, "radius", Value::Form::number, to_string(half(width)));
    if (kind != "sphere")
        give(*shape, "height", Value::Form::number,
             to_string(kind == "capsule" ? max(size.z, 2 * half(width)) : size.z));
}

}  // namespace

Value numbers_at(std::uint32_t place, std::span<const Fixed> numbers) {
    Value array{.form = Value::Form::array, .line = place, .is_from_editor = true};
    for (const Fixed number : numbers)
        array.items.push_back({.form = Value::Form::number, .line = place, .text = to_string(number)});
    return array;
}

bool wants_mesh(const Value& entity) {
    const Value* collider = entity.find("collider");
    if (collider == nullptr) return !has_any(entity, {"prefab", "character", "pickup", "spawn_point", "skeleton"});
    if (collider->form == Value::Form::text) return collider->text != "none";
    const Value* shape = collider->find("shape");
    const bool needs_two = shape != nullptr && (shape->text == "capsule" || shape->text == "cylinder");
    const bool has_sizes = needs_two ? has_any(*collider, {"radius"}) && has_any(*collider, {"height"})
                                     : has_any(*collider, {"size", "radius", "height", "points", "parts", "file"});
    return collider->form == Value::Form::table && !has_sizes && (entity.find("prefab") == nullptr || shape != nullptr);
}

bool complete_collider(Value& entity, const MeshData& mesh, const Vec3& scale, Findings& findings) {
    const bool is_wanted = wants_mesh(entity), is_volume = has_any(entity, {"water", "hazard", "ladder"});
    if (entity.find("collider") == nullptr && (!is_wanted || (mesh.triangles.empty() && !is_volume))) return false;
    Value& collider = entity["collider"];
    if (collider.form == Value::Form::text && collider.text == "none") {
        if (entity.find("prefab") != nullptr)
            findings.refuse(entity, "a prefab's collider cannot be taken away: use a prefab that has none");
        std::erase_if(entity.items, [](const Value& item) { return item.key == "collider"; });
        return false;
    }
    if (collider.form == Value::Form::text) {
        collider.form = Value::Form::table;
        give(collider, "shape", Value::Form::text, std::exchange(collider.text, {}));
    }
    if (is_volume && collider.form == Value::Form::table) give(collider, "trigger", Value::Form::boolean, "true");
    if (!is_wanted) return false;
    // A mesh has no inside, which a trigger and a body need.
    const Value* trigger = collider.find("trigger");
    const bool is_solid = has_any(entity, {"body", "projectile"}) ||
                          (trigger != nullptr && trigger->text != "0" && trigger->text != "false");
    give(collider, "shape", Value::Form::text, mesh.triangles.empty() ? "box" : is_solid ? "hull" : "mesh");
    const std::string& kind = collider.find("shape")->text;
    if (kind == "box" || kind == "sphere" || kind == "capsule" || kind == "cylinder") {
        fit_shape(collider, mesh, scale);
        return false;
    }
    if ((kind != "mesh" && kind != "hull") || mesh.triangles.empty()) return false;
    if (kind == "hull" && is_flat(mesh)) {
        findings.refuse(entity, "it is flat, and a trigger, water or a body needs a volume, such as a cube's");
        return false;
    }
    give(collider, "file", Value::Form::text, mesh.name);
    give(collider, "up", Value::Form::text, "z");
    return true;
}

}  // namespace fixstep::detail
