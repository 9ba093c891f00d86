#pragma once

#include "collision/separation.hpp"

/// Where two convex pieces touch, as the few points that a solver needs.
namespace fixstep::detail {

struct ContactPoint {
    Vec3 on_a;
    Vec3 on_b;
    Fixed gap;  ///< From the second to the first, along the normal.
};

struct Manifold {
    static constexpr std::size_t most_points = 4;

    Vec3 normal;  ///< Of length 1, from b to a.
    std::array<ContactPoint, most_points> points;
    std::size_t size = 0;

    [[nodiscard]] std::span<const ContactPoint> all() const { return {points.data(), size}; }
    [[nodiscard]] std::span<ContactPoint> all() { return {points.data(), size}; }
    /// Of a manifold that has a point.
    [[nodiscard]] const ContactPoint& deepest() const;

    /// Keeps the deepest of at most 16 points, and those others that span the greatest area with it.
    void keep_best_of(std::span<const ContactPoint> candidates);
    /// Takes in the points of one with nearly the same normal.
    void merge(const Manifold& other);
};

/// How far each edge of b's face is pushed out for clipping. A negative one draws it in.
using Slack = std::array<Fixed, Feature::most_corners>;

/// The outline of where the features of a and b face each other along `normal`, as far as that is within `margin`.
/// It may have no points.
Manifold clip_features(const Convex& a, const Convex& b, const Vec3& normal, Fixed margin, const Slack& slack = {});

/// clip_features, made sure to hold the nearest point. It has none only if that is beyond `margin`.
Manifold manifold_of(const Convex& a, const Convex& b, const Separation& apart, Fixed margin);

}  // namespace fixstep::detail
