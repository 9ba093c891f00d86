#pragma once

#include <algorithm>
#include <cstdint>

#include <fixstep/core/math.hpp>
#include <fixstep/core/quat.hpp>

/// Navigation works in a frame whose Z is against the world's gravity, in whole grains of 1/1024 m. The whole world is
/// then within 2^28 of the origin, so that every cross product is exact in 64 bits.
namespace fixstep::detail::nav {

using Grains = std::int64_t;

inline constexpr int grain_shift = Fixed::fraction_bits - 10;
inline constexpr Grains metre = 1024;
inline constexpr Grains farthest = Grains{1} << 28;

/// Rounds down, and saturates.
constexpr Grains grains(Fixed metres) { return std::clamp(metres.raw() >> grain_shift, -farthest, farthest); }
constexpr Fixed metres(Grains length) { return Fixed::from_raw(length * (Grains{1} << grain_shift)); }
constexpr std::int32_t narrow(Grains value) { return static_cast<std::int32_t>(value); }
template <class Container>
constexpr std::uint32_t count_of(const Container& items) {
    return static_cast<std::uint32_t>(items.size());
}

/// A point or a vector as seen from above.
struct Vec2i {
    Grains x = 0;
    Grains y = 0;

    constexpr Grains& operator[](std::size_t axis) { return axis == 0 ? x : y; }
    constexpr Grains operator[](std::size_t axis) const { return axis == 0 ? x : y; }

    friend constexpr bool operator==(Vec2i, Vec2i) = default;
    friend constexpr Vec2i operator+(Vec2i a, Vec2i b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2i operator-(Vec2i a, Vec2i b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2i operator*(Vec2i a, Grains factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2i operator/(Vec2i a, Grains divisor) { return {a.x / divisor, a.y / divisor}; }
    friend constexpr Grains dot(Vec2i a, Vec2i b) { return a.x * b.x + a.y * b.y; }
    /// Positive if b is to the left of a.
    friend constexpr Grains cross(Vec2i a, Vec2i b) { return a.x * b.y - a.y * b.x; }
};

/// Returns the square root, rounded down.
inline Grains root(Grains square) { return sqrt(Fixed::from_raw(square)).raw() >> (Fixed::fraction_bits / 2); }
inline Grains norm(Vec2i v) { return root(dot(v, v)); }
constexpr Vec2i left_of(Vec2i v) { return {-v.y, v.x}; }
/// Returns `v` scaled to the length `wanted`. Zero stays zero.
inline Vec2i with_length(Vec2i v, Grains wanted) { return v * wanted / std::max<Grains>(norm(v), 1); }

/// A point, with the height of feet that stand there.
struct Spot {
    Vec2i at;
    Grains z = 0;
};

inline Spot spot_of(const Vec3& local) { return {{grains(local.x), grains(local.y)}, grains(local.z)}; }
inline Vec3 point_of(const Spot& spot) { return {metres(spot.at.x), metres(spot.at.y), metres(spot.z)}; }

/// A rectangle that includes its edges. With no width it is a line, such as the portal between two areas.
struct Rect {
    Vec2i low;
    Vec2i high;

    [[nodiscard]] constexpr bool is_empty() const { return low.x > high.x || low.y > high.y; }
    [[nodiscard]] constexpr bool has_area() const { return low.x < high.x && low.y < high.y; }
    [[nodiscard]] constexpr bool contains(Vec2i p) const { return meets({p, p}); }
    [[nodiscard]] constexpr bool meets(const Rect& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    [[nodiscard]] constexpr Vec2i nearest(Vec2i p) const {
        return {std::clamp(p.x, low.x, high.x), std::clamp(p.y, low.y, high.y)};
    }
    [[nodiscard]] constexpr Rect grown(Grains by) const { return {low - Vec2i{by, by}, high + Vec2i{by, by}}; }
    [[nodiscard]] constexpr Rect within(const Rect& other) const {
        return {{std::max(low.x, other.low.x), std::max(low.y, other.low.y)},
                {std::min(high.x, other.high.x), std::min(high.y, other.high.y)}};
    }
    static constexpr Rect round(Vec2i a, Vec2i b) {
        return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
    }
    /// Whether the segment from a to b touches it.
    [[nodiscard]] constexpr bool is_crossed(Vec2i a, Vec2i b) const {
        if (!meets(round(a, b))) return false;
        const auto [least, most] =
            std::minmax({cross(b - a, low - a), cross(b - a, high - a), cross(b - a, Vec2i{low.x, high.y} - a),
                         cross(b - a, Vec2i{high.x, low.y} - a)});
        return least <= 0 && most >= 0;
    }
};

}  // namespace fixstep::detail::nav
