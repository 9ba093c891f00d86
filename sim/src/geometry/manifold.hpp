#pragma once

#include "geometry/separation.hpp"

namespace fixstep::detail {

/// The vertices at which the search for a pair's normal ended, for the next tick's search to start from.
struct SimplexCache {
    std::uint8_t size = 0;
    std::uint8_t pieces = 0;  ///< The index of a's piece, plus 16 times that of b's.
    std::array<std::uint8_t, 3> of_a{};
    std::array<std::uint8_t, 3> of_b{};
};
FIXSTEP_RECORD(SimplexCache, "fixstep.simplex_cache", size, pieces, of_a, of_b);

/// One point of a contact manifold.
struct ContactPoint {
    Vec3 on_a;
    Vec3 on_b;
    Fixed gap;  ///< From `on_b` to `on_a`, along the normal. Negative in an overlap.
};

/// How much nearer than all of a manifold's points the shapes may really be.
inline constexpr Fixed missed_depth = 0.001_fx;

struct Manifold {
    static constexpr std::size_t most_points = 4;
    static constexpr std::size_t most_candidates = 24;

    Vec3 normal;  ///< Of length 1, from b to a.
    std::array<ContactPoint, most_points> points;
    std::size_t size = 0;
    SimplexCache simplex{};
    std::uint16_t wear = 0;  ///< For the solver: how far the pair has moved since this was found.

    [[nodiscard]] std::span<const ContactPoint> all() const { return {points.data(), size}; }
    [[nodiscard]] std::span<ContactPoint> all() { return {points.data(), size}; }
    /// The manifold must have a point.
    [[nodiscard]] const ContactPoint& deepest() const;

    /// Keeps the deepest of the candidates, and those others that span the greatest area with it. Between flat faces,
    /// those hold up all the others. On uneven ground they don't, so there the lower candidates count for more.
    void keep_best_of(std::span<const ContactPoint> candidates, bool is_uneven = false);
    /// Adds the points of a manifold with nearly the same normal.
    void merge(const Manifold& other);
};

/// How far each edge of b's face is pushed out for clipping. A negative value draws the edge in.
using Slack = std::array<Fixed, Feature::most_corners>;

/// Clips the features of a and b that face each other along `normal`, and returns the points whose gap is within
/// `margin`. There may be none.
Manifold clip_features(const Convex& a, const Convex& b, const Vec3& normal, Fixed margin, const Slack& slack = {});

/// Adds the point at which a and b are nearest, or deepest in each other.
void add_nearest(const Convex& a, const Convex& b, const Separation& apart, Fixed margin, Manifold& manifold);

/// Like clip_features, but always includes the nearest point. Empty only if that point is beyond `margin`.
Manifold manifold_of(const Convex& a, const Convex& b, const Separation& apart, Fixed margin);

}  // namespace fixstep::detail
