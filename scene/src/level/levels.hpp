#pragma once

#include <filesystem>
#include <vector>

#include <fixstep/sim/scene.hpp>

#include "toml/findings.hpp"

/// Levels from an editor: glTF files whose nodes have custom properties.
namespace fixstep::detail {

/// Returns a scene that is nothing but this file as its level.
Value scene_of_level(const std::filesystem::path& path);

/// Adds to a scene's document the entities of each of its [[level]]s, after its own. Returns the meshes that they name.
std::vector<MeshData> add_levels(Value& document, const std::filesystem::path& scene_file,
                                 std::span<const TableInfo> tables, Findings& findings);

}  // namespace fixstep::detail
