#pragma once

#include <array>
#include <vector>

#include "mesh/gltf_file.hpp"

namespace fixstep::detail {

/// A row-major affine transform; the last column is the translation. It uses only +, * and /, which IEEE 754 defines
/// exactly, so every machine computes the same vertices.
struct Affine {
    std::array<std::array<double, 4>, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

    [[nodiscard]] double apply(std::size_t axis, const std::array<double, 3>& point) const {
        return rows[axis][0] * point[0] + rows[axis][1] * point[1] + rows[axis][2] * point[2] + rows[axis][3];
    }
};

/// One placement of a mesh. `mesh` is a valid index.
struct Instance {
    std::size_t mesh;
    Affine placement;
};

/// Returns the mesh instances of the default scene, or else of the first. A file with no scenes uses all of its nodes,
/// and a file with no nodes all of its meshes.
Result<std::vector<Instance>> find_instances(const tinygltf::Model& model);

}  // namespace fixstep::detail
