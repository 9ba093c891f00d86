// The contact solver in Highway's portable vectors. Only the functions between its two pragmas are compiled for AVX2.
#include "collision/walk.hpp"
#include "dynamics/batch.hpp"

#if defined(__x86_64__) && defined(__GNUC__)

#define HWY_BASELINE_TARGETS (HWY_SCALAR | HWY_EMU128 | HWY_AVX2)
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#include <hwy/highway.h>

#define FIXSTEP_KERNEL HWY_INLINE

HWY_BEFORE_NAMESPACE();
namespace fixstep::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

struct EightLanes {
    static constexpr hn::FixedTag<std::int32_t, lanes> tag{};
    static constexpr hn::FixedTag<std::uint64_t, lanes / 2> pairs{};
    using Value = hn::Vec<decltype(tag)>;
    using Six = std::array<std::array<Value, 3>, 2>;

    struct Product {
        hn::Vec<decltype(pairs)> even;
        hn::Vec<decltype(pairs)> odd;

        HWY_INLINE Product operator+(const Product& other) const {
            return {hn::Add(even, other.even), hn::Add(odd, other.odd)};
        }
    };

    HWY_INLINE static Value all(std::int32_t x) { return hn::Set(tag, x); }
    HWY_INLINE static Value min(Value a, Value b) { return hn::Min(a, b); }
    HWY_INLINE static Value max(Value a, Value b) { return hn::Max(a, b); }
    HWY_INLINE static Value if_positive(Value test, Value then, Value otherwise) {
        return hn::IfThenElse(hn::Gt(test, hn::Zero(tag)), then, otherwise);
    }
    HWY_INLINE static Product times(Value a, Value b) {
        return {hn::BitCast(pairs, hn::MulEven(a, b)), hn::BitCast(pairs, hn::MulEven(hn::DupOdd(a), hn::DupOdd(b)))};
    }
    HWY_INLINE static Value ratio(const Product& sum) {
        const auto one_half = hn::Set(pairs, std::uint64_t{1} << (ratio_bits - 1));
        return hn::OddEven(hn::BitCast(tag, hn::ShiftLeft<32 - ratio_bits>(hn::Add(sum.odd, one_half))),
                           hn::BitCast(tag, hn::ShiftRight<ratio_bits>(hn::Add(sum.even, one_half))));
    }

    HWY_INLINE static Value load(const Lanes& from) { return hn::Load(tag, from.data()); }
    HWY_INLINE static void store(Value value, Lanes& to) { hn::Store(value, tag, to.data()); }

    /// Transposes each half of four vectors.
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
};

#include "dynamics/batch_loop.inc"

void solve_batches(const Sweep& sweep) {
    for (Batch& batch : sweep.batches) {
        if (batch.serial) {
            solve_batches_scalar({sweep.pass, {&batch, 1}, sweep.velocities, sweep.displacements});
        } else if (sweep.pass != Pass::bounce || batch.bounces) {
            BatchPass{EightLanes{}, batch, sweep.velocities}.run(sweep);
        }
    }
}

}  // namespace
}  // namespace fixstep::detail
HWY_AFTER_NAMESPACE();

fixstep::detail::SolveBatches fixstep::detail::solve_batches_avx2() {
    return next_item_avx2() != nullptr ? solve_batches : nullptr;
}

#else

fixstep::detail::SolveBatches fixstep::detail::solve_batches_avx2() { return nullptr; }

#endif
