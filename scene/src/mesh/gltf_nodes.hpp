#pragma once

#include <array>
#include <optional>
#include <vector>

#include "mesh/gltf_json.hpp"

namespace fixstep::detail {

/// A row-major affine transform; the last column is the translation. It uses only +, * and /, which IEEE 754 defines
/// exactly, so every machine computes the same vertices.
struct Affine {
    std::array<std::array<double, 4>, 3> rows{{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}};

    [[nodiscard]] double apply(std::size_t axis, const std::array<double, 3>& point) const {
        return rows[axis][0] * point[0] + rows[axis][1] * point[1] + rows[axis][2] * point[2] + rows[axis][3];
    }
};

/// Composes two transforms: the result applies b first, then a.
Affine operator*(const Affine& a, const Affine& b);

/// One placement of a mesh. `mesh` and `skin` are valid indices.
struct Instance {
    std::size_t mesh = 0;
    Affine placement{};
    std::optional<std::size_t> skin{};
    const Json* morph_weights = nullptr;  ///< The node's own, if it has any.
};

struct PlacedNodes {
    std::vector<Instance> instances;
    std::vector<std::optional<Affine>> placements;  ///< By node. None for one that nothing leads to.
};

/// Finds the mesh instances of the default scene, or else of the first. A file with no scenes uses all of its nodes,
/// and a file with no nodes all of its meshes.
Result<PlacedNodes> place_nodes(const Json& document);

}  // namespace fixstep::detail
