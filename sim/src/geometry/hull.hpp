#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <fixstep/core/static_vector.hpp>
#include <fixstep/core/vec3.hpp>
#include <fixstep/sim/limits.hpp>
#include "geometry/rough_points.hpp"

namespace fixstep::detail {

/// A convex polyhedron, with its origin at the mean of its vertices.
struct Hull {
    struct Face {
        Vec3 normal;  ///< Of length 1, outwards.
        Fixed offset;
        std::uint64_t members = 0;                                    ///< A bit for each vertex that lies in it.
        StaticVector<std::uint8_t, limits::hull_vertices> corners{};  ///< Anticlockwise from outside.
    };

    /// Up to eight corners of a patch.
    struct Outline {
        const Face* patch;
        std::array<std::uint8_t, 8> corners;
        std::size_t size;
    };

    Vec3 centre;  ///< In the frame of the points that it was made from.
    std::vector<Vec3> vertices;
    RoughPoints rough;  ///< The same vertices.
    Fixed radius;       ///< No vertex is farther from the origin.
    std::vector<Face> faces;
    /// The faces for contacts. A side that is nearly flat, as an exported one is, is one patch, through its middle.
    std::vector<Face> patches;
    /// Broad sides that it could lie on, and that are nearly flat, but not quite.
    std::vector<Face> sides;
    /// For each vertex, the patches that it lies in.
    std::vector<StaticVector<std::uint8_t, 2 * limits::hull_vertices>> patches_at;
    std::vector<std::array<std::uint8_t, 3>> triangles;  ///< The same surface, anticlockwise from outside.

    /// Builds a hull from the points that stick out most, up to limits::hull_vertices. None if the points are coplanar.
    static std::optional<Hull> around(std::span<const Vec3> points);

    /// Takes the memory to become a copy of `other`, or of anything that `other` has room for.
    void make_room_for(const Hull& other);
    /// Becomes a copy of `other` that is stretched along the axes. With room for that, it does not allocate.
    void stretch(const Hull& other, const Vec3& factor);

    /// Returns the index of the first vertex that lies farthest along a direction, which is no longer than 2^30.
    [[nodiscard]] std::uint32_t farthest(const Narrow& direction) const {
        const std::uint64_t bits = rough.foremost(direction);
        return (bits & (bits - 1)) == 0 ? static_cast<std::uint32_t>(std::countr_zero(bits))
                                        : farthest_of(bits, direction);
    }
    /// The same for a unit direction.
    [[nodiscard]] std::uint32_t farthest(const Vec3& direction) const { return farthest(truncated<30>(direction)); }
    /// Returns the patch that holds the farthest vertex or edge along a direction of length 2^30, and looks most nearly
    /// that way.
    [[nodiscard]] Outline outline_towards(const Narrow& direction) const;
    [[nodiscard]] std::uint32_t farthest_of(std::uint64_t candidates, const Narrow& direction) const;
};

}  // namespace fixstep::detail
