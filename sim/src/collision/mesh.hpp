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

/// The edges of a triangle at which its neighbours go on, as seen from the front and from the back. Edge i, from
/// corner i to the next, has bit i.
struct Seams {
    std::array<std::uint8_t, 2> covered{};  ///< The neighbour rises, or falls only gently: nothing can hit the edge.
    std::array<std::uint8_t, 2> hollow{};   ///< The neighbour rises.
    std::array<std::uint8_t, 2> sharp{};    ///< There is none, or one of several falls away.
};

/// Triangles are neighbours where they have two corners at exactly the same places.
std::vector<Seams> find_seams(std::span<const Triangle> triangles, std::span<const Vec3> vertices,
                              std::span<const std::array<std::uint32_t, 3>> indices);

/// Triangles in their collider's own frame, and their tree. Those without area keep their place but are not in it.
struct Mesh {
    std::vector<Triangle> triangles;
    std::vector<Seams> seams;
    std::vector<Node> tree;
    Vec3 low;
    Vec3 high;

    /// The indices must be in range, and there must be a triangle.
    Mesh(std::span<const Vec3> vertices, std::span<const std::array<std::uint32_t, 3>> indices);
};

}  // namespace fixstep::detail
