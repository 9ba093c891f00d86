#pragma once

#include <array>

#include "geometry/node.hpp"

namespace fixstep::detail {

/// A triangle fills two cache lines.
struct alignas(64) Triangle {
    /// Fraction bits of `rough_outwards`, and of `rough_extents`.
    static constexpr int rough_bits = 14, extent_bits = 16;

    std::array<Vec3, 3> corners;
    Vec3 normal;  ///< Of length 1, to the side from which the corners run anticlockwise; zero if it has no area.
    /// Each edge's outward normal in the triangle's plane, for quick rejection. Zero unless the triangle is in a Mesh.
    std::array<std::array<std::int16_t, 3>, 3> rough_outwards{};
    /// How far the triangle reaches from its first corner along each of those, rounded up.
    std::array<std::int32_t, 3> rough_extents{};

    Triangle(const Vec3& a, const Vec3& b, const Vec3& c) : corners{a, b, c}, normal(unit_cross(b - a, c - a)) {}

    /// Fills in `rough_outwards` and `rough_extents`.
    void find_outwards();

    [[nodiscard]] Bounds bounds() const {
        const auto& [a, b, c] = corners;
        return Bounds::round(min(a, min(b, c)), max(a, max(b, c)));
    }
};

/// How a triangle joins its neighbours, for ignoring internal edges. Each mask has bit i for the edge from corner i to
/// the next. Index 0 is the view from the front, and 1 from the back.
struct Seams {
    std::array<std::uint8_t, 2> covered{};  ///< The neighbour rises, or falls only gently: nothing can hit the edge.
    std::array<std::uint8_t, 2> hollow{};   ///< Concave: the neighbour rises.
    std::array<std::uint8_t, 2> sharp{};    ///< There is no neighbour, or some neighbour falls away steeply.
    std::array<std::uint8_t, 2> ridge{};    ///< The edge is covered, and the neighbour falls, however gently.
    std::uint8_t first = 0;                 ///< No earlier triangle has the edge.

    /// `rise` is the sine of the angle by which the neighbour at an edge leaves the triangle's plane, to the front.
    void add_neighbour(std::size_t edge, Fixed rise);
    /// Call it once all neighbours are there.
    void finish();
};

}  // namespace fixstep::detail
