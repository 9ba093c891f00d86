#pragma once

#include <fixstep/core/quat.hpp>

#include <fixstep/sim/shape.hpp>
#include "geometry/hull.hpp"
#include "geometry/mesh.hpp"

namespace fixstep::detail {

/// Returns the half sizes of the AABB of a box with these axes and the half sizes `core`.
constexpr Vec3 reach_of(const Basis& axes, const Vec3& core) {
    return Basis{abs(axes.x), abs(axes.y), abs(axes.z)}.to_world(core);
}

/// A cheap estimate: no less than the length, and at most 22% more.
FIXSTEP_INLINE constexpr Fixed rough_length(const Vec3& v) {
    return half(abs(v.x) + abs(v.y) + abs(v.z) + max_norm(v) + Fixed::unit());
}

/// Whether a point is straight over or under a triangle, or within about `slack` of that.
bool is_over(const Triangle& triangle, const Vec3& point, Fixed slack);

enum class Form : std::uint8_t { round, box, cylinder, hull, triangle };

/// The support feature: the vertex, edge or face of a shape's core that best faces some direction.
struct Feature {
    static constexpr std::size_t most_corners = 8;
    /// A cylinder's rim is approximated by eight corners. They stay fixed on the cylinder while its end is tilted by
    /// less than this sine, and its rim by less than this height. If they followed the least tilt, it would wobble for
    /// ever.
    static constexpr Fixed level_sine = 0.1_fx;
    static constexpr Fixed level_height = 0.02_fx;

    std::array<Vec3, most_corners> corners;  ///< Anticlockwise about `normal`.
    std::size_t size = 0;
    Vec3 normal;  ///< Only for a face.
};

/// A convex piece with a pose: a core shape, inflated by a radius.
struct Convex {
    Form form = Form::round;
    Vec3 centre;  ///< Zero for a triangle, whose corners say where it is.
    Basis axes;
    Vec3 core;  ///< Half sizes of the core's bounding box.
    Fixed radius;
    const Hull* hull = nullptr;
    const Triangle* triangle = nullptr;

    /// Return the piece transformed out of, and into, the local frame at `origin`.
    [[nodiscard]] FIXSTEP_INLINE Convex out_of(const Vec3& origin, const Basis& frame) const {
        const bool is_turned = axes.x.x != 1 || axes.z.z != 1 || axes.x.y != 0 || axes.x.z != 0 || axes.y.z != 0;
        return {form,
                centre == Vec3{} ? origin : origin + frame.to_world(centre),
                is_turned ? Basis{frame.to_world(axes.x), frame.to_world(axes.y), frame.to_world(axes.z)} : frame,
                core,
                radius,
                hull,
                triangle};
    }
    [[nodiscard]] Convex into(const Vec3& origin, const Basis& frame) const;

    /// A point of the core that lies farthest along a unit direction.
    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    [[nodiscard]] Feature feature(const Vec3& direction) const;
    /// Whether a point is in the shape or within about `slack` of it.
    [[nodiscard]] bool contains(const Vec3& point, Fixed slack) const;
    /// Returns the radius of a sphere about the centre that fits inside.
    [[nodiscard]] Fixed inner_radius() const;
    /// The radius of a sphere round the centre that holds the piece, and is perhaps a little larger.
    [[nodiscard]] Fixed outer_radius() const {
        if (form == Form::hull) return hull->radius;
        return rough_length(form == Form::cylinder ? Vec3{core.x, 0, core.z} : core) + radius;
    }

    /// Return an upper bound on the half width: along a unit direction, or along each of the frame's axes.
    [[nodiscard]] Fixed reach(const Vec3& direction) const { return dot(abs(axes.to_local(direction)), core) + radius; }
    [[nodiscard]] Vec3 reach() const { return reach_of(axes, core) + Vec3{radius, radius, radius}; }
    [[nodiscard]] Aabb aabb() const {
        const Vec3 size = reach();
        return {centre - size, centre + size};
    }
};

}  // namespace fixstep::detail
