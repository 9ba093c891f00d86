#pragma once

#include <fixstep/core/quat.hpp>

#include "collision/hull.hpp"
#include "collision/mesh.hpp"

namespace fixstep::detail {

/// How far the box of half sizes `core` along these axes reaches along the world's.
constexpr Vec3 reach_of(const Basis& axes, const Vec3& core) {
    return Basis{abs(axes.x), abs(axes.y), abs(axes.z)}.to_world(core);
}

/// No less than the length, and at most 22% more.
constexpr Fixed rough_length(const Vec3& v) {
    return half(abs(v.x) + abs(v.y) + abs(v.z) + max_norm(v) + Fixed::unit());
}

/// A box along the frame's axes, exactly.
struct Extent {
    Vec3 low;
    Vec3 high;

    [[nodiscard]] constexpr bool meets(const Extent& other) const {
        // Without branches, which could not be predicted.
        const Vec3 below = other.high - low, above = high - other.low;
        return (below.x.raw() | below.y.raw() | below.z.raw() | above.x.raw() | above.y.raw() | above.z.raw()) >= 0;
    }
    [[nodiscard]] constexpr bool holds(const Extent& other) const {
        return min(low, other.low) == low && max(high, other.high) == high;
    }
    constexpr void include(const Extent& other) { *this = {min(low, other.low), max(high, other.high)}; }
    /// All that it covers on its way, and `margin` more.
    [[nodiscard]] constexpr Extent swept(const Vec3& motion, Fixed margin) const {
        const Vec3 grown{margin, margin, margin};
        return {low + min(motion, Vec3{}) - grown, high + max(motion, Vec3{}) + grown};
    }
};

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
    [[nodiscard]] Extent extent() const {
        const Vec3 size = reach();
        return {centre - size, centre + size};
    }
};

}  // namespace fixstep::detail
