// Sweeps one convex shape against another by conservative advancement.
#pragma once

#include "geometry/cast.hpp"

namespace fixstep::detail {

/// A gap this small is contact.
inline constexpr Fixed contact_gap = Fixed::from_raw(1 << 10);
/// How much deeper a shape that already penetrates may go in one motion. It exceeds the rounding error of a slide.
inline constexpr Fixed creep = Fixed::from_raw(1 << 8);
/// Each step at least halves the remaining distance, and a fraction has 32 bits.
inline constexpr int most_advances = 40;

/// A motion may be only grazing a surface if the sine of the angle between them is below 1 / least_plunge.
inline constexpr int least_plunge = 8;

/// Whether a mover that touches the target gets out again without ever being deeper than `deepest_allowed`. The tangent
/// of the gap function alone can't tell: past an edge, the gap curves away from its tangent.
template <class Mover, class Target>
bool only_grazes(const Cast<Mover>& cast, const Target& target, Separation apart, Fixed fraction,
                 Fixed deepest_allowed) {
    Mover mover = cast.mover;
    for (int step = 0; step < most_advances; ++step) {
        const Fixed closing = -dot(apart.normal, cast.motion);
        if (apart.gap - deepest_allowed >= max(closing, 0) * (1 - fraction)) return apart.gap >= deepest_allowed;
        if (apart.gap - deepest_allowed <= contact_gap) break;
        fraction += (apart.gap - deepest_allowed) / closing;
        mover.centre = cast.mover.centre + cast.motion * fraction;
        apart = separation(mover, target);
    }
    return false;
}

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
        const Fixed further = apart.gap <= contact_gap ? 0 : apart.gap / closing;
        if (further == 0) {
            const bool is_shallow = closing * least_plunge < max_norm(cast.motion);
            if (is_shallow && only_grazes(cast, target, apart, fraction, deepest_allowed)) return std::nullopt;
            break;
        }
        fraction += further;
        if (fraction > limit) return std::nullopt;
        mover.centre = cast.mover.centre + cast.motion * fraction;
        apart = separation(mover, target);
    }
    if (cast.any_hit_will_do) return Hit{.fraction = fraction};
    if constexpr (requires { contact_point(mover, target); }) {
        apart.point = contact_point(mover, target);
    } else if constexpr (requires { contact_point(mover, target, apart); }) {
        apart.point = contact_point(mover, target, apart);
    }
    return Hit{.fraction = fraction, .point = apart.point, .normal = apart.normal, .depth = depth};
}

}  // namespace fixstep::detail
