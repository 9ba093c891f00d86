#pragma once

#include <filesystem>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/builder.hpp>

/// Scenes and meshes from files. docs/scenes.md describes the formats.
namespace fixstep {

/// Reads a TOML or glTF scene and the files that it names. Its keys are the builder's declared components and
/// singletons. Ranges, sizes and names are left for RulesBuilder::build to check, so the scene may still be changed in
/// between.
Result<Scene> load_scene(const RulesBuilder& builder, const std::filesystem::path& path);

/// load_scene, then RulesBuilder::build. The error lists what both find, in order of line, up to 100 problems.
Result<Rules> load_rules(const RulesBuilder& builder, const std::filesystem::path& path);

/// Reads an .obj, .gltf or .glb file as triangles in the file's own axes. A Collider applies its `up` and its scale.
Result<MeshData> load_mesh(const std::filesystem::path& path);

}  // namespace fixstep
