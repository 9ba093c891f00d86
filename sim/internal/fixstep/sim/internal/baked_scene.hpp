#pragma once

#include <span>
#include <vector>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/builder.hpp>

/// A Scene as bytes. docs/formats.md has the layout.
namespace fixstep::detail {

inline constexpr std::uint32_t baked_scene_format = 2;

/// The types that a scene uses, by name. A baked blueprint refers to one by its place in this order.
using UsedTypes = std::map<std::string_view, Layout>;
UsedTypes types_in(const Scene& scene);

struct BakedScene {
    std::vector<std::byte> bytes;
    std::vector<std::size_t> heights;  ///< For each mesh, the offset of its height samples.
};

/// Serialises a scene, with `labels` and `skeletons` in place of its own. Format 1 serves only for the digests by which
/// snapshots identify their scenes.
BakedScene bake(const Scene& scene, std::span<const std::string> labels, std::span<const SkeletonData> skeletons,
                std::uint32_t format = baked_scene_format);

/// Returns the scene converted to the declared types, whichever types it was baked with. It checks the structure alone:
/// RulesBuilder::build checks the values, as it does for any scene.
Result<Scene> unbake(std::span<const std::byte> bytes, std::span<const TableInfo> declared,
                     const TypeHistory& history = {});

/// Visits the singletons, then the prefabs, then the entities.
template <class AnyScene, class Visit>
void for_each_blueprint(AnyScene& scene, Visit visit) {
    visit(scene.singletons);
    for (auto& prefab : scene.prefabs) visit(prefab);
    for (auto& entity : scene.entities) visit(entity);
}

}  // namespace fixstep::detail
