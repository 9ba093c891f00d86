#pragma once

#include "geometry/manifold.hpp"
#include "geometry/narrow_shape.hpp"

namespace fixstep::detail {

/// What the last tick found for a pair of pieces. Starting from it, a search usually ends at its first step.
struct SearchHint {
    SimplexCache simplex;
    Narrow normal{};  ///< Of any length. Zero if it is not known.
};

/// The narrow phase of any two convex pieces, in 32 bits. The first may be moved, but not turned.
///
/// It takes as its unit of length the smallest in which both fit, so it is as fine for two dice as for two houses.
class ConvexPair {
public:
    /// No point of either piece is farther than this from a's centre along any axis, during a's motion.
    static Fixed span_of(const Convex& a, const Convex& b, const Vec3& motion);
    /// Within this span, lengths are good to a micron.
    static constexpr Fixed greatest_span = 250;

    /// The pieces must outlive it.
    ConvexPair(const Convex& a, const Convex& b, Fixed span, const SearchHint& hint);

    void move_a_to(const Vec3& centre);

    // convex_pair.cpp
    /// Returns the distance, or in an overlap a short way out; past `enough`, only some greater gap. None if
    /// rounding has defeated the search, or if they overlap and there was no hint.
    std::optional<Separation> part(Fixed enough);
    [[nodiscard]] const SimplexCache& simplex() const { return hint_.simplex; }

    // convex_pair_clip.cpp
    /// As manifold_of.
    [[nodiscard]] Manifold manifold(const Separation& apart, Fixed margin) const;
    /// As clip_features. With `may_snap`, a face's normal replaces a `given` one that is nearly the same.
    [[nodiscard]] Manifold clip(const Vec3& given, Fixed margin, const Slack& slack, bool may_snap = false) const;

private:
    // convex_pair_rims.cpp
    /// The search knows a cylinder as a prism. This turns its normal into that of the true surfaces, and returns the
    /// gap between the cores along that.
    std::int64_t round_off(Narrow& normal) const;

    /// `on_core` is a point of a's core, and `gap` is between the cores.
    [[nodiscard]] ContactPoint point_at(const Narrow& on_core, std::int64_t gap, const Narrow& normal) const;
    /// Of a's core, if they meet at a vertex, or where two edges cross, and no other corner is within `depth`.
    [[nodiscard]] std::optional<Narrow> only_point(const Narrow& normal, std::int64_t gap, std::int64_t depth) const;

    Vec3 start_;   ///< Of a's centre.
    Vec3 origin_;  ///< Where that is now.
    int shift_;
    NarrowShape a_;
    NarrowShape b_;
    Narrow first_centre_;  ///< Of b.
    SearchHint hint_;
};

}  // namespace fixstep::detail
