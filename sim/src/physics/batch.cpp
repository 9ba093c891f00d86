// The solver's kernels, one lane at a time.
#include "physics/batch.hpp"

#include <functional>

#include <fixstep/core/math.hpp>

#include "physics/joint_batch.hpp"
#include "physics/solver_body.hpp"

#define FIXSTEP_KERNEL

namespace fixstep::detail {
namespace {

struct OneLane {
    static constexpr bool is_wide = false;

    struct Value {
        std::int32_t bits;

        friend Value operator+(Value a, Value b) { return {wrapping_sum(a.bits, b.bits)}; }
        friend Value operator-(Value a, Value b) { return {wrapping_difference(a.bits, b.bits)}; }
    };
    using Six = std::array<std::array<Value, 3>, 2>;

    std::size_t lane;

    static Value all(std::int32_t x) { return {x}; }
    static Value min(Value a, Value b) { return {std::min(a.bits, b.bits)}; }
    static Value max(Value a, Value b) { return {std::max(a.bits, b.bits)}; }
    static Value bit_or(Value a, Value b) { return {a.bits | b.bits}; }
    /// To the left, or to the right by a negative count.
    template <int Bits>
    static Value shift(Value x) {
        return {Bits < 0 ? x.bits >> (-Bits & 31) : x.bits << (Bits & 31)};
    }
    static Value if_positive(Value test, Value then, Value otherwise) { return test.bits > 0 ? then : otherwise; }
    static bool any_positive(Value test) { return test.bits > 0; }
    static std::uint64_t times(Value a, Value b) { return static_cast<std::uint64_t>(std::int64_t{a.bits} * b.bits); }
    template <int Bits = ratio_bits>
    static Value ratio(std::uint64_t sum) {
        return {static_cast<std::int32_t>((sum + (std::uint64_t{1} << (Bits - 1))) >> Bits)};
    }
    static Value divide(Value a, Value b) { return {lane_quotient(a.bits, b.bits)}; }

    [[nodiscard]] Value load(const Lanes& from) const { return {from[lane]}; }
    void store(Value value, Lanes& to) const { to[lane] = value.bits; }
    [[nodiscard]] Six gather(const Twist* twists, const std::array<std::uint32_t, lanes>& indices) const {
        const auto& parts = twists[indices[lane]].parts;
        return {{{{{parts[0]}, {parts[1]}, {parts[2]}}}, {{{parts[3]}, {parts[4]}, {parts[5]}}}}};
    }
    void scatter(const Six& values, Twist* twists, const std::array<std::uint32_t, lanes>& indices) const {
        for (std::size_t i = 0; i < 6; ++i) twists[indices[lane]].parts[i] = values[i / 3][i % 3].bits;
    }
};

/// One joint, in Fixed.
struct WideLane {
    static constexpr bool is_wide = true;

    using Value = Fixed;
    using Six = std::array<std::array<Value, 3>, 2>;

    int bits;  ///< Fraction bits of the Twists.

    static Value min(Value a, Value b) { return fixstep::min(a, b); }
    static Value max(Value a, Value b) { return fixstep::max(a, b); }
    static Value if_positive(Value test, Value then, Value otherwise) { return test > 0 ? then : otherwise; }
    static Wide times(Value a, Value b) { return wide_product(a, b); }
    static Value ratio(Wide sum) { return Fixed::from_wide(sum); }
    static Value divide(Value a, Value b) { return a / b; }

    static Value load(Fixed from) { return from; }
    static void store(Value value, Fixed& to) { to = value; }
    [[nodiscard]] Six gather(const Twist* twists, const std::array<std::uint32_t, lanes>& indices) const {
        const Vec3 linear = twists[indices[0]].linear(bits), angular = twists[indices[0]].angular(bits);
        return {{{linear.x, linear.y, linear.z}, {angular.x, angular.y, angular.z}}};
    }
    void scatter(const Six& values, Twist* twists, const std::array<std::uint32_t, lanes>& indices) const {
        for (std::size_t i = 0; i < 6; ++i) twists[indices[0]].parts[i] = to_lane(values[i / 3][i % 3], bits);
    }
};

#include "physics/kernels.inc"

void prepare_scalar(Batch& batch, const Twist* inertias, const Twist* velocities) {
    for (std::size_t lane = 0; lane < batch.size; ++lane)
        BatchRows<OneLane>{{lane}, batch, inertias}.prepare(velocities);
}

bool solve_scalar(const Sweep& sweep) {
    bool has_bounced = false;
    for (Batch& batch : sweep.batches) {
        for (std::size_t lane = 0; lane < batch.size; ++lane) has_bounced |= pass_over(OneLane{lane}, batch, sweep);
    }
    for (std::size_t part = 0; part < 6; ++part) advance_members(OneLane{part}, sweep);
    return has_bounced;
}

void solve_joints_scalar(std::span<JointBatch<Lanes>> batches, const JointSweep& sweep) {
    for (JointBatch<Lanes>& batch : batches) {
        for (std::size_t lane = 0; lane < batch.size; ++lane) JointPass<OneLane>::run({lane}, batch, sweep);
    }
}

}  // namespace

const SolverKernels& scalar_solver() {
    static constexpr SolverKernels kernels{prepare_scalar, solve_scalar, solve_joints_scalar};
    return kernels;
}

void solve_wide_joint(JointBatch<Fixed>& joint, int bits, const JointSweep& sweep) {
    JointPass<WideLane>::run({bits}, joint, sweep);
}

}  // namespace fixstep::detail
