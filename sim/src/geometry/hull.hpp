#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include <fixstep/core/vec3.hpp>

namespace fixstep::detail {

/// A convex polyhedron, with its origin at the mean of its vertices.
struct Hull {
    struct Face {
        Vec3 normal;  ///< Of length 1, outwards.
        Fixed offset;
        std::uint64_t members = 0;          ///< A bit for each vertex that is a corner.
        std::vector<std::uint8_t> corners;  ///< Anticlockwise from outside.
    };

    Vec3 centre;  ///< In the frame of the points that it was made from.
    std::vector<Vec3> vertices;
    std::vector<Face> faces;
    std::vector<std::array<std::uint8_t, 3>> triangles;  ///< The same surface, anticlockwise from outside.

    /// Builds a hull from the points that stick out most, up to limits::hull_vertices. None if the points are coplanar.
    static std::optional<Hull> around(std::span<const Vec3> points);

    /// Returns the index of the first vertex that lies farthest along a direction.
    [[nodiscard]] std::size_t farthest(const Vec3& direction) const {
        std::size_t best = 0;
        Wide most = wide_dot(vertices[0], direction);
        for (std::size_t i = 1; i < vertices.size(); ++i) {
            const Wide along = wide_dot(vertices[i], direction);
            if (along <= most) continue;
            most = along;
            best = i;
        }
        return best;
    }
};

}  // namespace fixstep::detail
