#pragma once

#include "world/broad_phase.hpp"

namespace fixstep::detail {

/// Where something is after k ticks: start + k * step + k^2 * bend.
struct Parabola {
    Vec3 start;
    Vec3 step;
    Vec3 bend;

    [[nodiscard]] Vec3 at(int ticks) const { return start + times(step + times(bend, ticks), ticks); }
    /// Returns half of the offset from the middle of the chord to the curve.
    [[nodiscard]] Vec3 half_sag(int ticks) const { return half(half(half(times(bend, -ticks * ticks)))); }
    /// Returns an AABB of the first `ticks` of the path, grown by `reach`.
    [[nodiscard]] Aabb aabb(int ticks, Fixed reach) const {
        const Vec3 sag = half_sag(ticks);
        return Aabb{start, start}.swept(at(ticks) - start, reach).swept(sag + sag, 0);
    }

private:
    static Vec3 times(const Vec3& v, int whole) {
        return {Fixed::from_raw(v.x.raw() * whole), Fixed::from_raw(v.y.raw() * whole),
                Fixed::from_raw(v.z.raw() * whole)};
    }
};

/// Returns for how many ticks, up to `most`, a sphere on this path surely misses every static collider that blocks it.
int clear_ticks(const Level& level, const TreeTraversal& traversal, const Parabola& path, Fixed radius,
                const Filter& filter, int most);

}  // namespace fixstep::detail
