#pragma once

#include <fixstep/sim/limits.hpp>
#include <fixstep/sim/shape.hpp>

#include "geometry/narrow.hpp"
#include "geometry/triangle.hpp"

namespace fixstep::detail {

/// Rules out the triangles that a moving capsule passes by. It is much quicker than a sweep, and catches most misses.
///
/// Seen along one of its edges, a triangle is a half line, and the capsule's segment sweeps a parallelogram. The test
/// tries one separating axis in that view: from the half line to the corner of the parallelogram that looks nearest.
class EdgeCull {
public:
    /// The capsule in the direction of a triangle's normal.
    struct Heights {
        Fixed centre;  ///< Above the triangle's plane.
        Fixed line;    ///< From the centre to either end of the segment.
        Fixed motion;
    };

    /// `line` leads from the centre to one end of the capsule's segment.
    EdgeCull(const Vec3& centre, const Vec3& line, Fixed radius, const Vec3& motion)
        : centre_(centre),
          line_(truncated<bits>(line)),
          way_(truncated<bits>(motion)),
          // A fast body's bound has its margin too, and may be wider than any shape.
          is_in_range_(radius <= half(limits::greatest_size) && fit<bits + 10>(line_, way_)) {
        const std::int64_t least = is_in_range_ ? narrowed<bits>(radius + touch_tolerance) + rounding : 0;
        // A rough normal makes the axis up to one part in 2^13 longer than its two coordinates say.
        const std::int64_t padded = least + (least >> 13) + 1;
        radius_squared_ = padded * padded;
    }

    /// True only if the capsule stays more than touch_tolerance away from the triangle for all of the motion.
    [[nodiscard]] FIXSTEP_INLINE bool misses(const Triangle& triangle, const Heights& heights) const {
        const Narrow offset = truncated<bits>(centre_ - triangle.corners[0]);
        if (!is_in_range_ || !fit<bits + 10>(offset)) return false;

        // The edge is the one beyond which the nearer end of the segment lies farthest.
        Span outside = beyond(triangle, 0, offset);
        std::size_t edge = 0;
        for (std::size_t other = 1; other < 3; ++other) {
            const Span span = beyond(triangle, other, offset);
            if (span.least() <= outside.least()) continue;
            outside = span;
            edge = other;
        }
        const std::int64_t way_out = dot(way_, unpacked(triangle.rough_outwards[edge])) >> Triangle::rough_bits;
        const std::int64_t side = heights.centre < 0 ? -1 : 1;
        const auto above = [side](Fixed height) { return side * (height.raw() >> (Fixed::fraction_bits - bits)); };
        const Flat centre{outside.centre >> Triangle::rough_bits, above(heights.centre)},
            line{outside.line >> Triangle::rough_bits, above(heights.line)}, way{way_out, above(heights.motion)};

        const std::int64_t end = centre.clamped().dot(line) > 0 ? -1 : 1;
        Flat corner{centre.out + end * line.out, centre.up + end * line.up};
        if (corner.clamped().dot(way) < 0) corner = {corner.out + way.out, corner.up + way.up};
        const Flat axis = corner.clamped();
        const std::int64_t clear =
            axis.dot(centre) - std::abs(axis.dot(line)) + std::min<std::int64_t>(axis.dot(way), 0);
        return clear > 0 && Wide::product(clear, clear) > Wide::product(radius_squared_, axis.dot(axis));
    }

private:
    /// Lengths have this many fraction bits. Their components are below 1,024 m, and an edge that is chosen is no more
    /// than a triangle's width away, so each sum of products fits 63 bits.
    static constexpr int bits = 18;
    /// More than truncation can add to a distance.
    static constexpr std::int64_t rounding = 12;
    static_assert(narrowed<bits>(half(limits::greatest_size)) < INT32_MAX, "the square of a radius fits");

    /// A vector in the view along an edge.
    struct Flat {
        std::int64_t out;
        std::int64_t up;

        [[nodiscard]] std::int64_t dot(const Flat& other) const { return out * other.out + up * other.up; }
        [[nodiscard]] Flat clamped() const { return {std::max<std::int64_t>(out, 0), std::max<std::int64_t>(up, 0)}; }
    };

    /// How far the segment is outside an edge, with Triangle::rough_bits more fraction bits.
    struct Span {
        std::int64_t centre;
        std::int64_t line;

        [[nodiscard]] std::int64_t least() const { return centre - std::abs(line); }
    };

    [[nodiscard]] FIXSTEP_INLINE Span beyond(const Triangle& triangle, std::size_t edge, const Narrow& offset) const {
        const Narrow outwards = unpacked(triangle.rough_outwards[edge]);
        constexpr int shift = bits + Triangle::rough_bits - Triangle::extent_bits;
        return {dot(offset, outwards) - (std::int64_t{triangle.rough_extents[edge]} << shift), dot(line_, outwards)};
    }

    Vec3 centre_;
    Narrow line_;
    Narrow way_;
    bool is_in_range_;
    std::int64_t radius_squared_;
};

}  // namespace fixstep::detail
