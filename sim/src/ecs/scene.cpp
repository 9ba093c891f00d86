#include <fixstep/sim/child.hpp>
#include <fixstep/sim/scene.hpp>

#include <algorithm>

#include <fixstep/core/format.hpp>
#include <fixstep/sim/entities.hpp>

namespace fixstep {
namespace {

std::uint32_t intern(std::vector<std::string>& names, std::string_view name) {
    const auto index = static_cast<std::uint32_t>(std::find(names.begin(), names.end(), name) - names.begin());
    if (index == names.size()) names.emplace_back(name);
    return index;
}

}  // namespace

const Blueprint::Part* Blueprint::find(std::string_view type) const {
    const auto found = std::find_if(parts.begin(), parts.end(), [&](const Part& p) { return p.type->name == type; });
    return found == parts.end() ? nullptr : &*found;
}

std::byte* Blueprint::part(const Type& type) {
    for (Part& existing : parts) {
        if (existing.type->name != type.name) continue;
        if (existing.row.size() != type.size) fail("two different types are declared as ", type.name);
        return existing.row.data();
    }
    const auto* defaults = static_cast<const std::byte*>(type.defaults);
    parts.push_back({&type, {defaults, defaults + type.size}});
    return parts.back().row.data();
}

std::uint64_t Blueprint::line_of(std::string_view key) const {
    while (true) {
        const auto found =
            std::find_if(lines.rbegin(), lines.rend(), [&](const Line& line) { return line.key == key; });
        if (found != lines.rend()) return found->number;
        if (key.empty()) return 0;
        const std::size_t cut = key.find_last_of(".[");
        key = key.substr(0, cut == std::string_view::npos ? 0 : cut);
    }
}

Blueprint& Scene::add(std::string name) { return entities.emplace_back(Blueprint{.name = std::move(name)}); }

Blueprint& Scene::add_prefab(std::string name) { return prefabs.emplace_back(Blueprint{.name = std::move(name)}); }

Blueprint& Scene::add_child(std::size_t parent, std::string_view name) {
    require(parent < entities.size(), "a child's parent is in the scene");
    return add(formatted("{}/{}", modules::entity_name(entities[parent], parent), name)).with(Child{reference(parent)});
}

Blueprint& Scene::add_child(PrefabId parent, std::string_view name) {
    require(parent.index < prefabs.size(), "a child's parent is in the scene");
    return add_prefab(formatted("{}/{}", prefabs[parent.index].name, name)).with(Child{reference(parent)});
}

const Blueprint* Scene::find(Entity reference) const {
    const std::deque<Blueprint>& all = reference.generation == within_prefab ? prefabs : entities;
    const bool is_sound = reference.generation == 1 || reference.generation == within_prefab;
    return is_sound && reference.index < all.size() ? &all[reference.index] : nullptr;
}

MeshId Scene::add_mesh(MeshData mesh) {
    meshes.push_back(std::move(mesh));
    return {static_cast<std::uint32_t>(meshes.size() - 1)};
}

skeletal::SkeletonId Scene::add_skeleton(skeletal::SkeletonData skeleton) {
    skeletons.push_back(std::move(skeleton));
    return {static_cast<std::uint32_t>(skeletons.size() - 1)};
}

Channel Scene::channel(std::string_view name) { return {intern(channels, name)}; }

Label Scene::label(std::string_view name) { return {intern(labels, name)}; }

}  // namespace fixstep
