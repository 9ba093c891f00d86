#pragma once

#include <array>
#include <optional>
#include <vector>

#include <fixstep/core/fixed.hpp>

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

/// The only rounding of a file's numbers. Returns nullopt for NaN or an out-of-range value.
std::optional<Fixed> to_nearest_fixed(double number);

/// A node's own transform, along the file's axes.
struct NodePose {
    std::array<double, 3> translation{};
    std::array<double, 4> rotation{0, 0, 0, 1};
    std::array<double, 3> scale{1, 1, 1};
};
/// Takes a `matrix` apart, which glTF requires to have no shear.
NodePose pose_of_node(const Json& node);
NodePose pose_of(const Affine& placement);
/// From the frame that a pose is given in to its own.
Affine inverse_of(const NodePose& pose);

/// One placement of a mesh. `mesh` and `skin` are valid indices.
struct Instance {
    std::size_t mesh = 0;
    Affine placement{};
    std::optional<std::size_t> skin{};
    const Json* morph_weights = nullptr;  ///< The node's own, if it has any.
    std::size_t node = 0;
};

struct PlacedNodes {
    std::vector<Instance> instances;
    std::vector<std::optional<Affine>> placements;  ///< By node. None for one that nothing leads to.
    std::vector<std::size_t> roots{};               ///< Of the scene.
};

/// Finds the mesh instances of the default scene, or else of the first. A file with no scenes uses all of its nodes,
/// and a file with no nodes all of its meshes.
Result<PlacedNodes> place_nodes(const Json& document);

}  // namespace fixstep::detail
