#pragma once

#include <fixstep/core/quat.hpp>

#include <fixstep/sim/shape.hpp>
#include "geometry/hull.hpp"
#include "geometry/mesh.hpp"

namespace fixstep::detail {

/// How far the box of half sizes `core` along these axes reaches along the world's.
constexpr Vec3 reach_of(const Basis& axes, const Vec3& core) {
    return Basis{abs(axes.x), abs(axes.y), abs(axes.z)}.to_world(core);
}

/// No less than the length, and at most 22% more.
constexpr Fixed rough_length(const Vec3& v) {
    return half(abs(v.x) + abs(v.y) + abs(v.z) + max_norm(v) + Fixed::unit());
}

/// Whether a point is straight over or under a triangle, or within about `slack` of that.
bool is_over(const Triangle& triangle, const Vec3& point, Fixed slack);

enum class Form : std::uint8_t { round, box, cylinder, hull, triangle };

/// The vertex, edge or face of a shape's core that looks most nearly in some direction.
struct Feature {
    static constexpr std::size_t most_corners = 8;

    std::array<Vec3, most_corners> corners;  ///< Anticlockwise about `normal`.
    std::size_t size = 0;
    Vec3 normal;  ///< Of a face.
};

/// Any convex piece, somewhere: a core, grown by a radius.
struct Convex {
    Form form = Form::round;
    Vec3 centre;  ///< Zero for a triangle, whose corners say where it is.
    Basis axes;
    Vec3 core;  ///< Half sizes of the box round the core.
    Fixed radius;
    const Hull* hull = nullptr;
    const Triangle* triangle = nullptr;

    /// Out of, and into, a frame that is at `origin`.
    [[nodiscard]] Convex out_of(const Vec3& origin, const Basis& frame) const;
    [[nodiscard]] Convex into(const Vec3& origin, const Basis& frame) const;

    /// A point of the core that lies farthest along a unit direction.
    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    [[nodiscard]] Feature feature(const Vec3& direction) const;
    /// Whether a point is in the shape or within about `slack` of it.
    [[nodiscard]] bool contains(const Vec3& point, Fixed slack) const;
    /// Of a sphere round the centre that fits inside.
    [[nodiscard]] Fixed inner_radius() const;

    /// No less than it reaches from its centre, either way, along a unit direction or along each of the frame's axes.
    [[nodiscard]] Fixed reach(const Vec3& direction) const { return dot(abs(axes.to_local(direction)), core) + radius; }
    [[nodiscard]] Vec3 reach() const { return reach_of(axes, core) + Vec3{radius, radius, radius}; }
    [[nodiscard]] Aabb aabb() const {
        const Vec3 size = reach();
        return {centre - size, centre + size};
    }
};

}  // namespace fixstep::detail
