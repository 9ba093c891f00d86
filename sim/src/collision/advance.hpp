#pragma once

#include "collision/cast.hpp"

namespace fixstep::detail {

/// A gap this small is contact.
inline constexpr Fixed contact_gap = Fixed::from_raw(1 << 10);
/// How much deeper a shape that is already too deep may go in one motion: more than the rounding of a slide.
inline constexpr Fixed creep = Fixed::from_raw(1 << 8);
/// Each step at least halves what is left of the way, and a fraction has 32 bits.
inline constexpr int most_advances = 40;

/// Sweeps by Newton's method on the gap. Between convex shapes that don't turn, the gap is a convex function of the
/// fraction: so no step overshoots, a face is reached in one, and a tangent that stays clear proves a miss.
template <class Mover, class Target>
std::optional<Hit> advance(const Cast<Mover>& cast, const Target& target, Fixed limit) {
    Mover mover = cast.mover;
    Separation apart = separation(mover, target);
    const bool starts_inside = apart.gap < -touch_tolerance;
    const Fixed depth = starts_inside ? -apart.gap : 0;
    const Fixed deepest_allowed = min(-touch_tolerance, apart.gap - creep);
    Fixed fraction = 0;
    for (int step = 0; step < most_advances && !(starts_inside && cast.inside == Inside::hit); ++step) {
        const Fixed closing = -dot(apart.normal, cast.motion);
        if (closing <= 0 || apart.gap - closing * (1 - fraction) >= deepest_allowed) return std::nullopt;
        if (apart.gap <= contact_gap) break;
        const Fixed further = apart.gap / closing;
        if (further == 0) break;
        fraction += further;
        if (fraction > limit) return std::nullopt;
        mover.centre = cast.mover.centre + cast.motion * fraction;
        apart = separation(mover, target);
    }
    if constexpr (requires { contact_point(mover, target); }) apart.point = contact_point(mover, target);
    return Hit{.fraction = fraction, .point = apart.point, .normal = apart.normal, .depth = depth};
}

}  // namespace fixstep::detail
