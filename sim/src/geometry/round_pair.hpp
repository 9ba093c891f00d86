#pragma once

#include "geometry/manifold.hpp"

namespace fixstep::detail {

/// The nearest points of two spheres or capsules: Ericson, "Real-time collision detection" (2005), section 5.1.9.
class RoundPair {
public:
    /// Capsules that lie along each other touch at two points, which this does not find.
    static bool suits(const Convex& a, const Convex& b) {
        constexpr Fixed longest = 16, parallel_cosine = 0.998_fx;
        return a.form == Form::round && b.form == Form::round && max(a.core.z, b.core.z) < longest &&
               (min(a.core.z, b.core.z) == 0 || abs(dot(a.axes.z, b.axes.z)) < parallel_cosine);
    }

    Separation part(const Convex& a, const Convex& b, Fixed enough) {
        Vec3 apart = a.centre - b.centre;
        on_a_ = a.centre;
        if (a.core.z != 0 || b.core.z != 0) {
            const Fixed cosine = dot(a.axes.z, b.axes.z), along_a = dot(apart, a.axes.z),
                        along_b = dot(apart, b.axes.z);
            Fixed s = min(a.core.z, b.core.z) == 0
                          ? 0
                          : clamp((cosine * along_b - along_a) / (1 - cosine * cosine), -a.core.z, a.core.z);
            const Fixed t = clamp(along_b + cosine * s, -b.core.z, b.core.z);
            s = clamp(cosine * t - along_a, -a.core.z, a.core.z);
            on_a_ += a.axes.z * s;
            apart = on_a_ - b.centre - b.axes.z * t;
        }
        const Fixed radii = a.radius + b.radius;
        if (wide_dot(apart, apart) > wide_product(radii + enough, radii + enough))
            return {enough + Fixed::unit(), {}, {}};
        const Polar polar = to_polar(apart);
        return polar.length < touch_tolerance ? separation(a, b)
                                              : Separation{polar.length - radii, polar.direction, {}};
    }

    [[nodiscard]] Manifold points(const Convex& a, const Separation& apart) const {
        const Vec3 on_a = on_a_ - apart.normal * a.radius;
        return {apart.normal, {ContactPoint{on_a, on_a - apart.normal * apart.gap, apart.gap}}, 1};
    }

private:
    Vec3 on_a_;
};

}  // namespace fixstep::detail
