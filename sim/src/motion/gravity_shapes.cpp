#include "motion/gravity_shapes.hpp"

#include <fixstep/core/math.hpp>

namespace fixstep::detail {
namespace {

/// Newton iterations. Near the strip, each gains more than a digit.
constexpr int most_refinements = 12;
/// The largest Newton step, in radians round the strip.
constexpr Fixed longest_refinement = 0.5_fx;
constexpr Fixed settled = Fixed::from_raw(1 << 6);

}  // namespace

Vec3 nearest_on_circle(const Vec3& point, Fixed radius) {
    const Vec3 outward = normalise(Vec3{point.x, point.y, 0});
    return (outward == Vec3{} ? Vec3{1, 0, 0} : outward) * radius;
}

// The strip is a straight line for each u, so the best v is a projection, and Newton's method finds u from the
// point's own bearing.
Vec3 nearest_on_mobius(const Vec3& point, Fixed radius, Fixed width) {
    const Fixed from_axis = length({point.x, point.y, 0});
    Fixed u = atan2(point.y, point.x);
    Vec3 nearest;
    for (int i = 0; i < most_refinements; ++i) {
        const SinCos bearing = sin_cos(u);
        const SinCos twist = sin_cos(half(u));
        const Vec3 outward{bearing.cos, bearing.sin, 0};
        const Vec3 across = outward * twist.cos + Vec3{0, 0, twist.sin};
        const Vec3 normal = Vec3{0, 0, twist.cos} - outward * twist.sin;
        const Fixed v = clamp(dot(point - outward * radius, across), -half(width), half(width));
        nearest = outward * radius + across * v;

        const Fixed ring = radius + v * twist.cos;
        const Vec3 along = Vec3{-bearing.sin, bearing.cos, 0} * ring + normal * half(v);
        const Wide curvature = wide_product(ring, max(from_axis, half(ring))) + wide_product(half(v), half(v));
        const Fixed change =
            clamp(ratio(wide_dot(point - nearest, along), curvature), -longest_refinement, longest_refinement);
        if (abs(change) < settled) break;
        u += change;
    }
    return nearest;
}

}  // namespace fixstep::detail
