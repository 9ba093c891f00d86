#pragma once

#include "geometry/separation.hpp"

/// Where two convex pieces touch, as the few points that a solver needs.
namespace fixstep::detail {

struct ContactPoint {
    Vec3 on_a;
    Vec3 on_b;
    Fixed gap;  ///< From the second to the first, along the normal.
};

/// How much nearer than all of a manifold's points the shapes may really be.
inline constexpr Fixed missed_depth = 0.001_fx;

struct Manifold {
    static constexpr std::size_t most_points = 4;
    static constexpr std::size_t most_candidates = 24;

    Vec3 normal;  ///< Of length 1, from b to a.
    std::array<ContactPoint, most_points> points;
    std::size_t size = 0;

    [[nodiscard]] std::span<const ContactPoint> all() const { return {points.data(), size}; }
    [[nodiscard]] std::span<ContactPoint> all() { return {points.data(), size}; }
    /// Of a manifold that has a point.
    [[nodiscard]] const ContactPoint& deepest() const;

    /// Keeps the deepest of the candidates, and those others that span the greatest area with it.
    void keep_best_of(std::span<const ContactPoint> candidates);
    /// Takes in the points of one with nearly the same normal.
    void merge(const Manifold& other);
};

/// How far each edge of b's face is pushed out for clipping. A negative one draws it in.
using Slack = std::array<Fixed, Feature::most_corners>;

/// The outline of where the features of a and b face each other along `normal`, as far as that is within `margin`.
/// It may have no points.
Manifold clip_features(const Convex& a, const Convex& b, const Vec3& normal, Fixed margin, const Slack& slack = {});

/// Adds the point at which they are nearest, or deepest in each other.
void add_nearest(const Convex& a, const Convex& b, const Separation& apart, Fixed margin, Manifold& manifold);

/// clip_features, made sure to hold the nearest point. It has none only if that is beyond `margin`.
Manifold manifold_of(const Convex& a, const Convex& b, const Separation& apart, Fixed margin);

}  // namespace fixstep::detail
