#pragma once

#include <algorithm>
#include <array>
#include <span>

#include <fixstep/core/assert.hpp>
#include "physics/contact.hpp"

/// The contact solver's data: eight contacts side by side, in 32-bit SIMD lanes.
///
/// Nothing here has a mass or a length. An impulse is stored as the change of velocity that it would give the lighter
/// of the two bodies, a spin is multiplied by its body's MassProperties::lever, and a gap is stored as the speed that
/// would cross it in a substep. So every value is either a velocity, in the fixed-point scale of its island, or a
/// ratio.
namespace fixstep::detail {

/// Fraction bits of ratios.
inline constexpr int ratio_bits = 24;
/// Fraction bits of velocities in an island that is slower than 16 m/s. Each doubling of the speed costs one bit.
inline constexpr int calm_bits = 20;
/// An island's speeds start within this many bits, which leaves room for sums and impulses.
inline constexpr int speed_bits = 24;
inline constexpr std::int32_t greatest_impulse = 1 << 26;
inline constexpr std::int32_t greatest_gap = 1 << 29;

/// Converts x to `bits` fraction bits, rounded as Fixed rounds, and clamped to +-`most`.
FIXSTEP_INLINE constexpr std::int32_t to_lane(Fixed x, int bits, std::int32_t most = INT32_MAX) {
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

/// One value for each contact of a batch.
struct alignas(32) Lanes : std::array<std::int32_t, lanes> {};
using Lanes3 = std::array<Lanes, 3>;

/// One body's linear and then angular velocity, or their sum over substeps. It fills one SIMD vector.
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

/// A constraint row: one direction in which two bodies must not move relative to each other. The Batch holds the linear
/// part of its Jacobian. Until SolverKernels::prepare has run, the arms of a row that has a linear part lead from each
/// body's centre to the point.
struct Row {
    Lanes3 arm_a;  ///< Angular Jacobian: how much each body's spin adds to the relative velocity.
    Lanes3 arm_b;
    Lanes3 turn_a;  ///< How much an impulse adds to each body's spin.
    Lanes3 turn_b;
    Lanes mass;    ///< Effective mass: the impulse that changes the relative velocity by 1.
    Lanes offset;  ///< What the motion of an immovable `b` adds to the relative velocity.
    Lanes impulse;
};

struct PointRow {
    Row row;
    Lanes first_gap;
    Lanes gap;
    Lanes total;  ///< The sum of the impulses of all substeps so far.
};

struct BatchKind {
    std::uint32_t size;
    std::uint32_t spare;  ///< The index of a Twist that stays zero, for idle lanes and whatever can't move.
    bool serial;
    bool moves_b;  ///< If false, nothing of any body `b` is read.
    std::uint8_t points_used;
    bool twists;
    bool rolls;
    bool bounces;
    bool locks;
};

/// The fields that every batch uses, whatever its BatchKind.
struct BatchBasics {
    std::array<std::uint32_t, lanes> a;  ///< Indices of Twists.
    std::array<std::uint32_t, lanes> b;

    Lanes share_a;  ///< The lighter of the two masses, divided by this body's mass.
    Lanes share_b;
    Lanes most_push;  ///< The greatest speed at which an overlap is pushed apart.
    Lanes friction;   ///< These three, times the normal impulse, bound the impulses of their friction rows.
    Lanes twisting;
    Lanes rolling;
    Lanes point_count;
    Lanes normal_softness;  ///< The change of relative velocity that a unit impulse makes without turning.
    Lanes3 normal;
    Lanes3 held;                  ///< The last tick's friction impulse.
    Lanes3 ground;                ///< The velocity of an immovable `b` where friction acts.
    Lanes3 drift;                 ///< What the turning of the larger body adds to the slip in each substep.
    std::array<Lanes, 2> drifts;  ///< The same along each tangent.
    std::array<Lanes3, 2> tangents;
    std::array<Row, 2> slides;
    Row twist;
    std::array<Places, lanes> places;  ///< Kept for the next tick's Contacts.
};

/// Up to eight contacts that share no movable body, unless the batch is `serial`. Unused lanes are zero, but rows that
/// its BatchKind does not use hold stale values.
struct Batch : BatchKind, BatchBasics {
    std::array<PointRow, Manifold::most_points> points;
    std::array<Row, 2> rollers;
    std::array<Lanes3, 2> axles;  ///< The axes of the `rollers` rows, kept for the next tick's Contacts.
    Lanes bounciness;
    Lanes slowest_bounce;
    Lanes pull;       ///< What forces add to the speed of parting in each substep.
    Lanes3 locked_a;  ///< 1 for each of the world's axes along which the body cannot move.
    Lanes3 locked_b;
};

enum class Pass : std::uint8_t {
    warm_start,  ///< Applies the impulses that the rows start with.
    push,        ///< Solves along the normals, with a bias that pushes overlaps apart.
    relax,       ///< Updates the gaps, and solves with friction but no bias, so that the push leaves no velocity.
    bounce,      ///< Before a push: reflects each bouncy contact that would close within the substep.
};

struct Sweep {
    Pass pass;
    std::span<Batch> batches;
    Twist* velocities;
    Twist* displacements;
    Twist* previous;
    /// Indices of the Twists to advance after the batches. A push pass adds their velocities to their displacements. A
    /// relax pass warm starts their next substep: it adds the change since `previous` again, which is the sum of this
    /// substep's forces and impulses.
    std::span<const std::uint32_t> members;
};

template <class Cell>
struct JointBatch;
struct JointSweep;

/// The solver's loops, in one set of instructions.
struct SolverKernels {
    /// Completes a batch's rows. Both arrays are by body: see Workspace.
    void (*prepare)(Batch& batch, const Twist* inertias, const Twist* velocities);
    /// Returns whether anything bounced.
    bool (*solve)(const Sweep& sweep);
    void (*solve_joints)(std::span<JointBatch<Lanes>> batches, const JointSweep& sweep);
};

const SolverKernels& scalar_solver();
/// It matches the scalar one bit for bit. Null if the build or CPU lacks AVX2 and NEON.
const SolverKernels* vector_solver();

/// The quotient of two values as a ratio, kept within 127. The divisor is above zero.
constexpr std::int32_t lane_quotient(std::int32_t dividend, std::int32_t divisor) {
    constexpr std::int64_t most = 127 << ratio_bits;
    return static_cast<std::int32_t>(std::clamp((std::int64_t{dividend} << ratio_bits) / divisor, -most, most));
}

}  // namespace fixstep::detail
