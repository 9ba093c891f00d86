#pragma once

#include <filesystem>

#include <fixstep/core/result.hpp>
#include <fixstep/sim/skeleton.hpp>

namespace fixstep {

/// Reads all the joints and clips of a .gltf or .glb file, turned to an entity's axes, for Scene::add_skeleton.
Result<SkeletonData> load_skeleton(const std::filesystem::path& path);

}  // namespace fixstep
