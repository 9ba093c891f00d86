#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <limits>

#include <fixstep/core/assert.hpp>
#include <fixstep/core/quat.hpp>

/// Arithmetic for kernels whose values are known to fit 32 bits, so that a product fits one word and costs a third as
/// much as a Fixed product. Each kernel says how many fraction bits its values have, and why they fit.
namespace fixstep::detail {

/// Casts a value that the caller knows to fit 32 bits.
FIXSTEP_INLINE constexpr std::int32_t as_int32(std::int64_t x) {
    FIXSTEP_ASSERT(x >= INT32_MIN && x <= INT32_MAX);
    return static_cast<std::int32_t>(x);
}

/// Whether a * b fits 64 bits with one bit to spare, for the sum that it goes into.
constexpr bool can_multiply(std::int64_t a, std::int64_t b) {
    const auto width = [](std::int64_t x) { return std::bit_width(static_cast<std::uint64_t>(x < 0 ? ~x : x)); };
    return width(a) + width(b) <= 62;
}

/// x / 2^Bits, rounded as Fixed rounds.
template <int Bits>
FIXSTEP_INLINE constexpr std::int64_t reduced(std::int64_t x) {
    return (x + (std::int64_t{1} << (Bits - 1)) + (x >> 63)) >> Bits;
}

template <int Bits>
FIXSTEP_INLINE constexpr std::int64_t narrowed(Fixed x) {
    return reduced<Fixed::fraction_bits - Bits>(x.raw());
}

template <int Bits>
FIXSTEP_INLINE constexpr Fixed widened(std::int64_t x) {
    return Fixed::from_raw(x << (Fixed::fraction_bits - Bits));
}

/// A vector of such 32-bit values. Sums and products are exact: the caller rescales them with reduced().
struct Narrow : std::array<std::int64_t, 3> {
    /// std::array's own operator would call memcmp.
    FIXSTEP_INLINE friend constexpr bool operator==(const Narrow& a, const Narrow& b) {
        return ((a[0] ^ b[0]) | (a[1] ^ b[1]) | (a[2] ^ b[2])) == 0;
    }
    FIXSTEP_INLINE friend constexpr Narrow operator+(const Narrow& a, const Narrow& b) {
        return {{a[0] + b[0], a[1] + b[1], a[2] + b[2]}};
    }
    FIXSTEP_INLINE friend constexpr Narrow operator-(const Narrow& a, const Narrow& b) {
        return {{a[0] - b[0], a[1] - b[1], a[2] - b[2]}};
    }
    FIXSTEP_INLINE friend constexpr Narrow operator-(const Narrow& a) { return {{-a[0], -a[1], -a[2]}}; }
    FIXSTEP_INLINE friend constexpr Narrow operator*(const Narrow& a, std::int64_t by) {
        FIXSTEP_ASSERT(can_multiply(a[0], by) && can_multiply(a[1], by) && can_multiply(a[2], by));
        return {{a[0] * by, a[1] * by, a[2] * by}};
    }
};

FIXSTEP_INLINE constexpr std::int64_t dot(const Narrow& a, const Narrow& b) {
    FIXSTEP_ASSERT(can_multiply(a[0], b[0]) && can_multiply(a[1], b[1]) && can_multiply(a[2], b[2]));
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

FIXSTEP_INLINE constexpr Narrow cross(const Narrow& a, const Narrow& b) {
    FIXSTEP_ASSERT(can_multiply(a[1], b[2]) && can_multiply(a[2], b[1]) && can_multiply(a[2], b[0]) &&
                   can_multiply(a[0], b[2]) && can_multiply(a[0], b[1]) && can_multiply(a[1], b[0]));
    return {{a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]}};
}

template <int Bits>
FIXSTEP_INLINE constexpr Narrow reduced(const Narrow& v) {
    return {{reduced<Bits>(v[0]), reduced<Bits>(v[1]), reduced<Bits>(v[2])}};
}

template <int Bits>
FIXSTEP_INLINE constexpr Narrow narrowed(const Vec3& v) {
    return {{narrowed<Bits>(v.x), narrowed<Bits>(v.y), narrowed<Bits>(v.z)}};
}

/// As narrowed, but rounded down, which is quicker.
template <int Bits>
FIXSTEP_INLINE constexpr Narrow truncated(const Vec3& v) {
    constexpr int shift = Fixed::fraction_bits - Bits;
    return {{v.x.raw() >> shift, v.y.raw() >> shift, v.z.raw() >> shift}};
}

template <int Bits>
FIXSTEP_INLINE constexpr Vec3 widened(const Narrow& v) {
    return {widened<Bits>(v[0]), widened<Bits>(v[1]), widened<Bits>(v[2])};
}

/// Whether every component of every vector is in [-2^Bits, 2^Bits), tested without branches.
template <int Bits, class... Narrows>
FIXSTEP_INLINE constexpr bool fit(const Narrows&... v) {
    constexpr std::int64_t limit = std::int64_t{1} << Bits;
    return (((v[0] + limit) | (v[1] + limit) | (v[2] + limit)) | ...) >> (Bits + 1) == 0;
}

/// Loads a Narrow from the smaller integers in which it is stored.
template <class Integer>
FIXSTEP_INLINE constexpr Narrow unpacked(const std::array<Integer, 3>& v) {
    return {{v[0], v[1], v[2]}};
}

template <class Integer>
constexpr Integer saturated(std::int64_t x, std::int64_t most = std::numeric_limits<Integer>::max()) {
    return static_cast<Integer>(std::clamp(x, -most, most));
}

template <class Integer>
constexpr std::array<Integer, 3> packed(const Narrow& v) {
    return {saturated<Integer>(v[0]), saturated<Integer>(v[1]), saturated<Integer>(v[2])};
}

/// Three rows.
struct NarrowMatrix : std::array<Narrow, 3> {
    FIXSTEP_INLINE friend constexpr Narrow operator*(const NarrowMatrix& m, const Narrow& v) {
        return {{dot(m[0], v), dot(m[1], v), dot(m[2], v)}};
    }
};

template <int Bits>
FIXSTEP_INLINE constexpr NarrowMatrix narrowed(const Basis& rows) {
    return {{{narrowed<Bits>(rows.x), narrowed<Bits>(rows.y), narrowed<Bits>(rows.z)}}};
}

FIXSTEP_INLINE constexpr NarrowMatrix transposed(const NarrowMatrix& m) {
    return {{{{{m[0][0], m[1][0], m[2][0]}}, {{m[0][1], m[1][1], m[2][1]}}, {{m[0][2], m[1][2], m[2][2]}}}}};
}

}  // namespace fixstep::detail
