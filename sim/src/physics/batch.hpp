#pragma once

#include <algorithm>
#include <array>
#include <span>

#include <fixstep/core/assert.hpp>
#include "physics/contact.hpp"

/// The contact solver's data: eight contacts side by side, in 32 bits.
///
/// Nothing here has a mass or a length. An impulse is the change of velocity that it would give the lighter of the two
/// bodies, a spin is multiplied by its body's MassProperties::lever, and a gap is the speed that would cross it in a
/// substep. So every value is a velocity, in the scale of its island, or a ratio.
namespace fixstep::detail {

/// Ratios have this many bits of fraction.
inline constexpr int ratio_bits = 24;
/// Velocities have this many in an island that is slower than 16 m/s, and one fewer for each doubling.
inline constexpr int calm_bits = 20;
/// An island's speeds start within this many bits, which leaves room for sums and impulses.
inline constexpr int speed_bits = 24;
inline constexpr std::int32_t greatest_impulse = 1 << 26;
inline constexpr std::int32_t greatest_gap = 1 << 29;

/// x with `bits` bits of fraction, rounded as Fixed rounds, and clamped.
constexpr std::int32_t to_lane(Fixed x, int bits, std::int32_t most = INT32_MAX) {
    FIXSTEP_ASSERT(bits >= 0 && bits < Fixed::fraction_bits && most >= 0);
    const int shift = Fixed::fraction_bits - bits;
    const std::int64_t reach = std::int64_t{most} << shift, raw = std::clamp(x.raw(), -reach, reach);
    return static_cast<std::int32_t>((raw + (std::int64_t{1} << (shift - 1)) + (raw >> 63)) >> shift);
}
constexpr Fixed from_lane(std::int32_t x, int bits) {
    return Fixed::from_raw(std::int64_t{x} << (Fixed::fraction_bits - bits));
}
constexpr std::int32_t wrapping_sum(std::int32_t a, std::int32_t b) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) + static_cast<std::uint32_t>(b));
}
constexpr std::int32_t wrapping_difference(std::int32_t a, std::int32_t b) {
    return static_cast<std::int32_t>(static_cast<std::uint32_t>(a) - static_cast<std::uint32_t>(b));
}

/// One value of each contact.
struct alignas(32) Lanes : std::array<std::int32_t, lanes> {};
using Lanes3 = std::array<Lanes, 3>;

/// One body's velocity and then its spin, or a sum of those over substeps. It fills one vector.
struct Twist {
    Lanes parts{};

    static constexpr Twist of(const Vec3& linear, const Vec3& angular, int bits) {
        return {{{to_lane(linear.x, bits), to_lane(linear.y, bits), to_lane(linear.z, bits), to_lane(angular.x, bits),
                  to_lane(angular.y, bits), to_lane(angular.z, bits)}}};
    }
    [[nodiscard]] constexpr Vec3 linear(int bits) const {
        return {from_lane(parts[0], bits), from_lane(parts[1], bits), from_lane(parts[2], bits)};
    }
    [[nodiscard]] constexpr Vec3 angular(int bits) const {
        return {from_lane(parts[3], bits), from_lane(parts[4], bits), from_lane(parts[5], bits)};
    }
    constexpr Twist& operator+=(const Twist& other) {
        for (std::size_t i = 0; i < lanes; ++i) parts[i] = wrapping_sum(parts[i], other.parts[i]);
        return *this;
    }
};

/// One direction in which two bodies must not move relative to each other. Its linear part is kept by the Batch.
struct Row {
    Lanes3 arm_a;  ///< How much each body's spin adds to the relative velocity.
    Lanes3 arm_b;
    Lanes3 turn_a;  ///< How much an impulse adds to each body's spin.
    Lanes3 turn_b;
    Lanes mass;    ///< The impulse that changes the relative velocity by 1.
    Lanes offset;  ///< What an immovable b adds to the relative velocity.
    Lanes impulse;
};

struct PointRow {
    Row row;
    Lanes first_gap;
    Lanes gap;
    Lanes total;   ///< The impulses of all the substeps so far.
    Lanes bounce;  ///< The speed at which it must leave, if it strikes.
    Lanes rebound;
};

struct BatchKind {
    std::uint32_t size;
    std::uint32_t spare;  ///< A Twist that stays zero, for whatever can't move.
    bool serial;
    bool moves_b;  ///< If not, nothing of any `b` is read.
    std::uint8_t points_used;
    bool twists;
    bool rolls;
    bool bounces;
};

/// What every batch uses.
struct BatchBasics {
    std::array<std::uint32_t, lanes> a;  ///< Indices of Twists.
    std::array<std::uint32_t, lanes> b;

    Lanes share_a;  ///< The lighter mass over this body's.
    Lanes share_b;
    Lanes most_push;  ///< The speed at which an overlap may be undone.
    Lanes friction;   ///< These three give the greatest impulses of their rows, from that along the normal.
    Lanes twisting;
    Lanes rolling;
    Lanes3 normal;
    std::array<Lanes3, 2> tangents;
    std::array<Row, 2> slides;
    Row twist;
    std::array<Places, lanes> places;  ///< For the next tick's Contacts.
};

/// Contacts that share no body that can move, unless it is `serial`. Unused lanes are zero, but rows that its kind does
/// not use are stale.
struct Batch : BatchKind, BatchBasics {
    std::array<PointRow, Manifold::most_points> points;
    std::array<Row, 2> rollers;
    std::array<Lanes3, 2> axles;  ///< Of the rollers, for the next tick's Contacts.
};

enum class Pass : std::uint8_t {
    warm_start,  ///< Applies the impulses that the rows start with.
    push,        ///< Solves along the normals, and pushes overlaps apart.
    relax,       ///< Measures the gaps anew, and solves with friction but no push, so that none leaves a speed.
    bounce,
};

struct Sweep {
    Pass pass;
    std::span<Batch> batches;
    Twist* velocities;
    Twist* displacements;
    Twist* previous;
    /// After the batches, a push adds these Twists' velocities to their displacements. A relax starts their next
    /// substep from the same forces and impulses, whose sum is what this one has changed since `previous`.
    std::span<const std::uint32_t> members;
};

using SolveBatches = void (*)(const Sweep&);

void solve_batches_scalar(const Sweep& sweep);
/// The scalar solver's twin, bit for bit. Null if this build or this CPU has neither AVX2 nor NEON.
SolveBatches solve_batches_vector();

}  // namespace fixstep::detail
