#pragma once

#include <array>
#include <vector>

#include <fixstep/sim/scene.hpp>

#include "collision/node.hpp"

namespace fixstep::detail {

struct Triangle {
    std::array<Vec3, 3> corners;
    Vec3 normal;  ///< Of length 1, to the side from which the corners run anticlockwise; zero if it has no area.

    Triangle(const Vec3& a, const Vec3& b, const Vec3& c) : corners{a, b, c}, normal(unit_cross(b - a, c - a)) {}
};

/// Triangles in their collider's own frame, and their tree. Those without area keep their place but are not in it.
struct Mesh {
    std::vector<Triangle> triangles;
    std::vector<Node> tree;
    Vec3 low;
    Vec3 high;

    /// The indices must be in range, and there must be a triangle.
    Mesh(std::span<const Vec3> vertices, std::span<const std::array<std::uint32_t, 3>> indices);
};

}  // namespace fixstep::detail
