#pragma once

#include <cstddef>

#include <fixstep/core/fixed.hpp>

namespace fixstep {

/// A point or a direction. Right-handed, with Z up.
struct Vec3 {
    Fixed x{};
    Fixed y{};
    Fixed z{};

    constexpr Fixed& operator[](std::size_t axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr Fixed operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

    friend constexpr bool operator==(const Vec3&, const Vec3&) = default;
    friend constexpr Vec3 operator+(const Vec3& a, const Vec3& b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vec3 operator-(const Vec3& a, const Vec3& b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vec3 operator-(const Vec3& a) { return {-a.x, -a.y, -a.z}; }
    FIXSTEP_INLINE friend constexpr Vec3 operator*(const Vec3& a, Fixed s) { return {a.x * s, a.y * s, a.z * s}; }
    friend constexpr Vec3 operator*(Fixed s, const Vec3& a) { return a * s; }
    friend constexpr Vec3 operator/(const Vec3& a, Fixed s) { return {a.x / s, a.y / s, a.z / s}; }

    constexpr Vec3& operator+=(const Vec3& other) { return *this = *this + other; }
    constexpr Vec3& operator-=(const Vec3& other) { return *this = *this - other; }
    constexpr Vec3& operator*=(Fixed s) { return *this = *this * s; }
};

/// The exact dot product. Use it for squared lengths, which overflow a Fixed at 46 km.
FIXSTEP_INLINE constexpr Wide wide_dot(const Vec3& a, const Vec3& b) {
    return wide_product(a.x, b.x) + wide_product(a.y, b.y) + wide_product(a.z, b.z);
}

/// Rounded once.
FIXSTEP_INLINE constexpr Fixed dot(const Vec3& a, const Vec3& b) {
    if constexpr (std::is_same_v<Wide, detail::PortableWide>) {
        using detail::ShortSum;
        const ShortSum sum = ShortSum::product(a.x.raw(), b.x.raw()) + ShortSum::product(a.y.raw(), b.y.raw()) +
                             ShortSum::product(a.z.raw(), b.z.raw());
        if (!sum.is_tie()) [[likely]]
            return Fixed::from_raw(sum.rounded());
    }
    return Fixed::from_wide(wide_dot(a, b));
}

/// Each component is rounded once. For two very long or very short vectors, see unit_cross.
constexpr Vec3 cross(const Vec3& a, const Vec3& b) {
    return {Fixed::from_wide(wide_product(a.y, b.z) - wide_product(a.z, b.y)),
            Fixed::from_wide(wide_product(a.z, b.x) - wide_product(a.x, b.z)),
            Fixed::from_wide(wide_product(a.x, b.y) - wide_product(a.y, b.x))};
}

constexpr Vec3 abs(const Vec3& v) { return {abs(v.x), abs(v.y), abs(v.z)}; }
constexpr Vec3 min(const Vec3& a, const Vec3& b) { return {min(a.x, b.x), min(a.y, b.y), min(a.z, b.z)}; }
constexpr Vec3 max(const Vec3& a, const Vec3& b) { return {max(a.x, b.x), max(a.y, b.y), max(a.z, b.z)}; }
constexpr Vec3 half(const Vec3& v) { return {half(v.x), half(v.y), half(v.z)}; }

/// The product, axis by axis.
constexpr Vec3 scaled(const Vec3& v, const Vec3& by) { return {v.x * by.x, v.y * by.y, v.z * by.z}; }

/// The greatest of |x|, |y| and |z|.
FIXSTEP_INLINE constexpr Fixed max_norm(const Vec3& v) {
    const std::uint64_t most =
        std::max(std::max(detail::magnitude(v.x.raw()), detail::magnitude(v.y.raw())), detail::magnitude(v.z.raw()));
    return Fixed::from_raw(static_cast<std::int64_t>(std::min(most, detail::magnitude(Fixed::highest().raw()))));
}

/// What is left of v without its part along the unit vector `axis`.
constexpr Vec3 reject(const Vec3& v, const Vec3& axis) {
    // The same bits for the usual up, without the products.
    return axis == Vec3{0, 0, 1} ? Vec3{v.x, v.y, 0} : v - axis * dot(v, axis);
}

/// Correctly rounded; saturates.
Fixed length(const Vec3& v);

/// The unit vector along v, each component within 0.51 units however long or short v is. Zero for a zero v.
Vec3 normalise(const Vec3& v);

/// A vector as a unit direction and a length.
struct Polar {
    Vec3 direction{};
    Fixed length{};
};

/// normalise and length for little more than the price of one. The length is within 0.51 units plus 2^-58 of itself.
Polar to_polar(const Vec3& v);

/// normalise(cross(a, b)) without the overflow or the underflow, for components below 2^30. Zero if they are parallel.
Vec3 unit_cross(const Vec3& a, const Vec3& b);

/// Some unit vector at a right angle to v, which is not zero.
Vec3 perpendicular(const Vec3& v);

/// v, shortened to `most` if it is longer.
Vec3 clamp_length(const Vec3& v, Fixed most);

/// Goes from `from` towards `to` by at most `step`, and lands on it exactly.
inline Vec3 move_towards(const Vec3& from, const Vec3& to, Fixed step) { return from + clamp_length(to - from, step); }

}  // namespace fixstep
