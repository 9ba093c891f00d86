// The contact solver in Highway's portable vectors. A batch is one vector of AVX2, or two of NEON.
#include <functional>

#include <fixstep/core/math.hpp>

#include "geometry/traversal.hpp"
#include "physics/joint_batch.hpp"
#include "physics/solver_body.hpp"

// Included last, because of its macros.
#include "geometry/vectors.hpp"

#ifdef FIXSTEP_VECTORS

#define FIXSTEP_KERNEL HWY_INLINE

HWY_BEFORE_NAMESPACE();
namespace fixstep::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

struct VectorLanes {
    static constexpr bool is_wide = false;
    static constexpr hn::CappedTag<std::int32_t, lanes> tag{};
    static constexpr hn::Repartition<std::uint64_t, decltype(tag)> pairs{};
    static constexpr std::size_t width = hn::MaxLanes(tag);
    using Value = hn::Vec<decltype(tag)>;
    using Six = std::array<std::array<Value, 3>, 2>;

    struct Product {
        hn::Vec<decltype(pairs)> even;
        hn::Vec<decltype(pairs)> odd;

        HWY_INLINE Product operator+(const Product& other) const {
            return {hn::Add(even, other.even), hn::Add(odd, other.odd)};
        }
        HWY_INLINE Product operator-(const Product& other) const {
            return {hn::Sub(even, other.even), hn::Sub(odd, other.odd)};
        }
    };

    std::size_t first;  ///< The lane of the batch at which the vector starts.

    HWY_INLINE static Value all(std::int32_t x) { return hn::Set(tag, x); }
    HWY_INLINE static Value min(Value a, Value b) { return hn::Min(a, b); }
    HWY_INLINE static Value max(Value a, Value b) { return hn::Max(a, b); }
    HWY_INLINE static Value if_positive(Value test, Value then, Value otherwise) {
        return hn::IfThenElse(hn::Gt(test, hn::Zero(tag)), then, otherwise);
    }
#if HWY_ARCH_WASM
    // Here `even` holds the two lower lanes, and `odd` the upper. Highway 1.0.3's MulEven would lose the signs.
    HWY_INLINE static Product times(Value a, Value b) {
        return {{wasm_i64x2_extmul_low_i32x4(a.raw, b.raw)}, {wasm_i64x2_extmul_high_i32x4(a.raw, b.raw)}};
    }
    template <int Bits = ratio_bits>
    HWY_INLINE static Value ratio(const Product& sum) {
        const auto one_half = hn::Set(pairs, std::uint64_t{1} << (Bits - 1));
        const auto lower = hn::ShiftRight<Bits>(hn::Add(sum.even, one_half));
        const auto upper = hn::ShiftRight<Bits>(hn::Add(sum.odd, one_half));
        return {wasm_i32x4_shuffle(lower.raw, upper.raw, 0, 2, 4, 6)};
    }
#else
    HWY_INLINE static Product times(Value a, Value b) {
        return {hn::BitCast(pairs, hn::MulEven(a, b)), hn::BitCast(pairs, hn::MulEven(hn::DupOdd(a), hn::DupOdd(b)))};
    }
    template <int Bits = ratio_bits>
    HWY_INLINE static Value ratio(const Product& sum) {
        const auto one_half = hn::Set(pairs, std::uint64_t{1} << (Bits - 1));
        auto odd = hn::Add(sum.odd, one_half);
        if constexpr (Bits < 32) odd = hn::ShiftLeft<32 - Bits>(odd);
        if constexpr (Bits > 32) odd = hn::ShiftRight<Bits - 32>(odd);
        return hn::OddEven(hn::BitCast(tag, odd), hn::BitCast(tag, hn::ShiftRight<Bits>(hn::Add(sum.even, one_half))));
    }
#endif
    HWY_INLINE static Value bit_or(Value a, Value b) { return hn::Or(a, b); }
    template <int Bits>
    HWY_INLINE static Value shift(Value x) {
        if constexpr (Bits < 0) {
            return hn::ShiftRight<-Bits>(x);
        } else {
            return hn::ShiftLeft<Bits>(x);
        }
    }
    HWY_INLINE static bool any_positive(Value test) { return !hn::AllFalse(tag, hn::Gt(test, hn::Zero(tag))); }
    /// No set of instructions has it, so it goes lane by lane.
    static Value divide(Value a, Value b) {
        Lanes dividends, divisors;
        hn::Store(a, tag, dividends.data());
        hn::Store(b, tag, divisors.data());
        for (std::size_t i = 0; i < width; ++i) dividends[i] = lane_quotient(dividends[i], divisors[i]);
        return hn::Load(tag, dividends.data());
    }

    [[nodiscard]] HWY_INLINE Value load(const Lanes& from) const { return hn::Load(tag, &from[first]); }
    HWY_INLINE void store(Value value, Lanes& to) const { hn::Store(value, tag, &to[first]); }

    /// Transposes the 4x4 matrix in each 128-bit block of four vectors.
    HWY_INLINE static std::array<Value, 4> crossed(Value a, Value b, Value c, Value d) {
        const auto low_ab = hn::BitCast(pairs, hn::InterleaveLower(tag, a, b));
        const auto low_cd = hn::BitCast(pairs, hn::InterleaveLower(tag, c, d));
        const auto high_ab = hn::BitCast(pairs, hn::InterleaveUpper(tag, a, b));
        const auto high_cd = hn::BitCast(pairs, hn::InterleaveUpper(tag, c, d));
        return {hn::BitCast(tag, hn::InterleaveLower(pairs, low_ab, low_cd)),
                hn::BitCast(tag, hn::InterleaveUpper(pairs, low_ab, low_cd)),
                hn::BitCast(tag, hn::InterleaveLower(pairs, high_ab, high_cd)),
                hn::BitCast(tag, hn::InterleaveUpper(pairs, high_ab, high_cd))};
    }

#if HWY_TARGET == HWY_AVX2
    HWY_INLINE static Value of(const Twist& twist) { return hn::Load(tag, twist.parts.data()); }

    HWY_INLINE static Six gather(const Twist* twists, const std::array<std::uint32_t, lanes>& at) {
        const auto low = crossed(of(twists[at[0]]), of(twists[at[1]]), of(twists[at[2]]), of(twists[at[3]]));
        const auto high = crossed(of(twists[at[4]]), of(twists[at[5]]), of(twists[at[6]]), of(twists[at[7]]));
        return {{{hn::ConcatLowerLower(tag, high[0], low[0]), hn::ConcatLowerLower(tag, high[1], low[1]),
                  hn::ConcatLowerLower(tag, high[2], low[2])},
                 {hn::ConcatLowerLower(tag, high[3], low[3]), hn::ConcatUpperUpper(tag, high[0], low[0]),
                  hn::ConcatUpperUpper(tag, high[1], low[1])}}};
    }
    HWY_INLINE static void scatter(const Six& values, Twist* twists, const std::array<std::uint32_t, lanes>& at) {
        const auto first = crossed(values[0][0], values[0][1], values[0][2], values[1][0]);
        const auto rest = crossed(values[1][1], values[1][2], hn::Zero(tag), hn::Zero(tag));
        HWY_UNROLL(4)
        for (std::size_t i = 0; i < 4; ++i) {
            hn::Store(hn::ConcatLowerLower(tag, rest[i], first[i]), tag, twists[at[i]].parts.data());
            hn::Store(hn::ConcatUpperUpper(tag, rest[i], first[i]), tag, twists[at[i + 4]].parts.data());
        }
    }
#else
    /// Loads the same half of each of four Twists, and transposes them.
    HWY_INLINE static std::array<Value, 4> halves(const Twist* twists, const std::uint32_t* at, std::size_t part) {
        return crossed(hn::Load(tag, &twists[at[0]].parts[part]), hn::Load(tag, &twists[at[1]].parts[part]),
                       hn::Load(tag, &twists[at[2]].parts[part]), hn::Load(tag, &twists[at[3]].parts[part]));
    }

    HWY_INLINE Six gather(const Twist* twists, const std::array<std::uint32_t, lanes>& at) const {
        const auto head = halves(twists, &at[first], 0);
        const auto tail = halves(twists, &at[first], width);
        return {{{head[0], head[1], head[2]}, {head[3], tail[0], tail[1]}}};
    }
    HWY_INLINE void scatter(const Six& values, Twist* twists, const std::array<std::uint32_t, lanes>& at) const {
        const auto heads = crossed(values[0][0], values[0][1], values[0][2], values[1][0]);
        const auto tails = crossed(values[1][1], values[1][2], hn::Zero(tag), hn::Zero(tag));
        for (std::size_t i = 0; i < width; ++i) {
            hn::Store(heads[i], tag, &twists[at[first + i]].parts[0]);
            hn::Store(tails[i], tag, &twists[at[first + i]].parts[width]);
        }
    }
#endif
};

#include "physics/kernels.inc"

void prepare(Batch& batch, const Twist* inertias, const Twist* velocities) {
    for (std::size_t first = 0; first < lanes; first += VectorLanes::width)
        BatchRows<VectorLanes>{{first}, batch, inertias}.prepare(velocities);
}

bool solve(const Sweep& sweep) {
    bool has_bounced = false;
    for (Batch& batch : sweep.batches) {
        if (batch.serial) {
            has_bounced |=
                scalar_solver().solve({sweep.pass, {&batch, 1}, sweep.velocities, sweep.displacements, sweep.previous});
            continue;
        }
        for (std::size_t first = 0; first < lanes; first += VectorLanes::width)
            has_bounced |= pass_over(VectorLanes{first}, batch, sweep);
    }
    for (std::size_t first = 0; first < lanes; first += VectorLanes::width) advance_members(VectorLanes{first}, sweep);
    return has_bounced;
}

void solve_joints(std::span<JointBatch<Lanes>> batches, const JointSweep& sweep) {
    for (JointBatch<Lanes>& batch : batches) {
        for (std::size_t first = 0; first < batch.size; first += VectorLanes::width)
            JointPass<VectorLanes>::run({first}, batch, sweep);
    }
}

}  // namespace
}  // namespace fixstep::detail
HWY_AFTER_NAMESPACE();

const fixstep::detail::SolverKernels* fixstep::detail::vector_solver() {
    static constexpr SolverKernels kernels{prepare, solve, solve_joints};
    return vector_traversal() != nullptr ? &kernels : nullptr;
}

#else

const fixstep::detail::SolverKernels* fixstep::detail::vector_solver() { return nullptr; }

#endif
