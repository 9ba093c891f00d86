#pragma once

#include <functional>
#include <span>

#include <fixstep/sim/scene.hpp>

#include "mesh/gltf_file.hpp"
#include "mesh/gltf_nodes.hpp"

namespace fixstep::detail {

/// Joins some instances into one mesh, in the frame that `into` leads to from the file's. All calls share the limits.
using Flatten = std::function<Result<MeshData>(std::span<const Instance> instances, const Affine& into)>;

/// Both arguments must outlive the result.
Flatten flattener_of(const GltfModel& model, const PlacedNodes& nodes);

}  // namespace fixstep::detail
