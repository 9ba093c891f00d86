#pragma once

#include <fixstep/core/vec3.hpp>

namespace fixstep {

/// A rotation, as a quaternion of length 1. Products drift by a unit or so each: normalise what you keep.
struct Quat {
    Fixed x{};
    Fixed y{};
    Fixed z{};
    Fixed w = 1;

    /// Anticlockwise as seen from the tip of the unit vector `axis`.
    static Quat about(const Vec3& axis, Fixed degrees);
    /// Degrees about the fixed X, then Y, then Z axis, as in a scene's `rotation`.
    static Quat from_euler(const Vec3& degrees);
    /// The shortest arc from one unit vector to another. Opposite vectors turn about perpendicular(from).
    static Quat between(const Vec3& from, const Vec3& to);

    /// Turns +X to the unit vector `forward`, and +Z as near to `up` as that allows.
    static Quat looking(const Vec3& forward, const Vec3& up);

    friend constexpr bool operator==(const Quat&, const Quat&) = default;

    /// First b, then a.
    friend constexpr Quat operator*(const Quat& a, const Quat& b) {
        constexpr auto p = wide_product;
        return {Fixed::from_wide(p(a.w, b.x) + p(a.x, b.w) + p(a.y, b.z) - p(a.z, b.y)),
                Fixed::from_wide(p(a.w, b.y) - p(a.x, b.z) + p(a.y, b.w) + p(a.z, b.x)),
                Fixed::from_wide(p(a.w, b.z) + p(a.x, b.y) - p(a.y, b.x) + p(a.z, b.w)),
                Fixed::from_wide(p(a.w, b.w) - p(a.x, b.x) - p(a.y, b.y) - p(a.z, b.z))};
    }
};

constexpr Quat inverse(const Quat& q) { return {-q.x, -q.y, -q.z, q.w}; }

/// Each component within 0.51 units. No rotation for a zero q.
Quat normalise(const Quat& q);

/// Whether q is of length 1, give or take the drift of a few dozen products.
bool is_unit(const Quat& q);

/// A rotation as the images of the three axes: cheaper than a Quat for turning several vectors.
struct Basis {
    Vec3 x{1, 0, 0};  ///< Forward.
    Vec3 y{0, 1, 0};  ///< Left.
    Vec3 z{0, 0, 1};  ///< Up.

    static constexpr Basis of(const Quat& q) {
        constexpr auto p = wide_product;
        constexpr auto twice = [](Wide sum) { return Fixed::from_wide(sum + sum); };
        if (q.x == 0 && q.y == 0) {
            // The same bits for a turn about Z alone, at a quarter of the cost.
            const Fixed cosine = 1 - twice(p(q.z, q.z)), sine = twice(p(q.w, q.z));
            return {{cosine, sine, 0}, {-sine, cosine, 0}, {0, 0, 1}};
        }
        const Wide xx = p(q.x, q.x), yy = p(q.y, q.y), zz = p(q.z, q.z);
        const Wide xy = p(q.x, q.y), xz = p(q.x, q.z), yz = p(q.y, q.z);
        const Wide wx = p(q.w, q.x), wy = p(q.w, q.y), wz = p(q.w, q.z);
        return {{1 - twice(yy + zz), twice(xy + wz), twice(xz - wy)},
                {twice(xy - wz), 1 - twice(xx + zz), twice(yz + wx)},
                {twice(xz + wy), twice(yz - wx), 1 - twice(xx + yy)}};
    }

    constexpr const Vec3& operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

    [[nodiscard]] constexpr Vec3 to_world(const Vec3& v) const {
        return {dot({x.x, y.x, z.x}, v), dot({x.y, y.y, z.y}, v), dot({x.z, y.z, z.z}, v)};
    }
    [[nodiscard]] constexpr Vec3 to_local(const Vec3& v) const { return {dot(x, v), dot(y, v), dot(z, v)}; }
};

constexpr Vec3 rotate(const Quat& q, const Vec3& v) { return Basis::of(q).to_world(v); }

}  // namespace fixstep
