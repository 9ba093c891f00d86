#pragma once

#include <array>
#include <vector>

#include "mesh/gltf_file.hpp"

namespace fixstep::detail {

/// An affine map, by rows; the last column is the translation. Only +, * and / touch it, which IEEE 754 defines to
/// the bit, so every machine places a vertex alike.
struct Affine {
    std::array<std::array<double, 4>, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

    [[nodiscard]] double apply(std::size_t axis, const std::array<double, 3>& point) const {
        return rows[axis][0] * point[0] + rows[axis][1] * point[1] + rows[axis][2] * point[2] + rows[axis][3];
    }
};

/// One use of a mesh that exists.
struct Instance {
    std::size_t mesh;
    Affine placement;
};

/// The meshes of the default scene, or of the first. A file with no scenes gives all of its nodes, and one with no
/// nodes all of its meshes.
Result<std::vector<Instance>> find_instances(const tinygltf::Model& model);

}  // namespace fixstep::detail
