#pragma once

#include "geometry/convex.hpp"
#include "geometry/narrow.hpp"

/// A convex piece in the arithmetic of ConvexPair. Lengths are in a unit that the pair chooses, and are below 2^29.
namespace fixstep::detail {

/// Fraction bits of a unit vector.
inline constexpr int direction_bits = 30;
inline constexpr std::int64_t narrow_one = std::int64_t{1} << direction_bits;

/// Drops the fraction that a product with a unit vector has gained.
FIXSTEP_INLINE constexpr Narrow shifted(const Narrow& v) {
    return {{v[0] >> direction_bits, v[1] >> direction_bits, v[2] >> direction_bits}};
}
FIXSTEP_INLINE constexpr std::int64_t along(const Narrow& v, const Narrow& unit) {
    return dot(v, unit) >> direction_bits;
}
FIXSTEP_INLINE constexpr Narrow across(const Narrow& v, const Narrow& unit) {
    return v - shifted(unit * along(v, unit));
}

FIXSTEP_INLINE inline std::int64_t greatest_part(const Narrow& v) {
    return std::max(std::max(std::abs(v[0]), std::abs(v[1])), std::abs(v[2]));
}

/// The same direction, with its greatest part just below 2^29. Zero stays zero.
FIXSTEP_INLINE inline Narrow as_direction(const Narrow& v) {
    const auto all = static_cast<std::uint64_t>(std::abs(v[0]) | std::abs(v[1]) | std::abs(v[2]));
    const int up = std::countl_zero(all | 1) - 1;
    return {{(v[0] << up) >> 34, (v[1] << up) >> 34, (v[2] << up) >> 34}};
}

/// The unit vector, or zero.
Narrow unit_of(const Narrow& given);

/// A vertex, an edge or a face, as Feature is.
struct NarrowFeature {
    std::array<Narrow, Feature::most_corners> corners;
    std::size_t size;
    std::uint64_t numbers;  ///< Of a hull's face: a bit for each vertex that is a corner.
    Narrow normal;          ///< Of a face.
    Narrow middle;  ///< A point of a face's plane. The corners of a hull's patch lie a little above and below that.
};

/// For the search, every shape is a polyhedron with numbered vertices. A cylinder is a prism of 32 sides, whose
/// vertices from 32 on are those of its upper end.
class NarrowShape {
public:
    static constexpr std::uint32_t prism_sides = 32;

    /// Lengths are Fixed::raw() >> shift, from `origin`.
    NarrowShape(const Convex& of, const Vec3& origin, int shift);

    /// The number of a vertex that lies farthest along a direction, which is no longer than 2^30.
    [[nodiscard]] std::uint32_t farthest(const Narrow& direction) const;
    /// Any number gives some vertex.
    [[nodiscard]] Narrow vertex(std::uint32_t number) const;
    /// The farthest point of the true core along a unit direction.
    [[nodiscard]] Narrow support(const Narrow& direction) const;

    /// The vertex or the edge that holds all corners within `depth` of the support. Its size is 3 if there are more.
    [[nodiscard]] NarrowFeature tip(const Narrow& direction, std::int64_t depth) const;
    /// As Convex::feature.
    [[nodiscard]] NarrowFeature face(const Narrow& direction) const;
    /// Of a hull: a bit for each vertex within `depth` of the support.
    [[nodiscard]] std::uint64_t foremost(const Narrow& direction, std::int64_t depth) const {
        return shape.hull->rough.foremost(to_local(direction), to_fixed(depth));
    }

    /// Of a hull: whether a vertex lies in a patch that faces a unit direction. One of a thin plate's far side doesn't.
    [[nodiscard]] bool shows(std::uint32_t vertex, const Narrow& direction) const;

    [[nodiscard]] std::int64_t to_narrow(Fixed length) const {
        return std::clamp(length.raw() >> shift_, -narrow_one / 2, narrow_one / 2);
    }
    [[nodiscard]] FIXSTEP_INLINE Narrow to_narrow(const Vec3& v) const {
        return {{v.x.raw() >> shift_, v.y.raw() >> shift_, v.z.raw() >> shift_}};
    }
    [[nodiscard]] Fixed to_fixed(std::int64_t length) const { return Fixed::from_raw(length << shift_); }
    [[nodiscard]] Vec3 to_fixed(const Narrow& v) const { return {to_fixed(v[0]), to_fixed(v[1]), to_fixed(v[2])}; }

    const Convex& shape;
    Narrow centre;
    NarrowMatrix axes;  ///< Of a triangle, its corners, from `centre`.
    Narrow core;

private:
    [[nodiscard]] FIXSTEP_INLINE Narrow to_local(const Narrow& direction) const { return shifted(axes * direction); }
    [[nodiscard]] FIXSTEP_INLINE Narrow turned(const Narrow& v) const {
        return shifted(axes[0] * v[0] + axes[1] * v[1] + axes[2] * v[2]);
    }
    /// Of a cylinder: the way from its axis to its rim that is nearest to a direction.
    [[nodiscard]] Narrow spoke(const Narrow& direction) const;
    [[nodiscard]] bool is_level(std::int64_t sine) const;
    [[nodiscard]] NarrowFeature cylinder_face(const Narrow& direction) const;

    int shift_;
};

}  // namespace fixstep::detail
