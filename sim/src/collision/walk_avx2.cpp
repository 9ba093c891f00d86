// The walk in Highway's portable vectors. Only the functions between its two pragmas are compiled for AVX2, so the
// program still starts on any x86-64.
#include "collision/walk.hpp"

#if defined(__x86_64__) && defined(__GNUC__)

#include <bit>

#define HWY_BASELINE_TARGETS (HWY_SCALAR | HWY_EMU128 | HWY_AVX2)
#define HWY_COMPILE_ONLY_STATIC
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_F16C
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fixstep::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::FixedTag<std::int32_t, lanes> tag;

template <class Mask>
HWY_INLINE unsigned lanes_without(Mask mask) {
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, mask, bits.data());
    return bits[0] ^ 0xffU;
}

HWY_INLINE unsigned overlapping_lanes(const Node& node, const Probe& probe) {
    auto apart = hn::FirstN(tag, 0);
    HWY_UNROLL(6)
    for (std::size_t i = 0; i < 6; ++i) {
        apart = hn::Or(apart, hn::Gt(hn::Load(tag, node.planes[i].data()), hn::Set(tag, probe.most[i])));
    }
    return lanes_without(apart);
}

HWY_INLINE unsigned crossed_lanes(const Node& node, const Probe& probe, std::int32_t limit,
                                  std::array<std::int32_t, lanes>& enter) {
    auto latest_entry = hn::Zero(tag);
    auto earliest_exit = hn::Set(tag, limit);
    HWY_UNROLL(3)
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Probe::Slab& slab = probe.slabs[axis];
        const auto shift = hn::Set(tag, slab.shift);
        const auto to_near =
            hn::Shr(hn::Sub(hn::Load(tag, node.planes[slab.near_plane].data()), hn::Set(tag, slab.near_origin)), shift);
        const auto to_far =
            hn::Shr(hn::Sub(hn::Set(tag, slab.far_origin), hn::Load(tag, node.planes[slab.far_plane].data())), shift);
        const auto entry = hn::Clamp(to_near, hn::Zero(tag), hn::Set(tag, slab.out_of_reach));
        const auto exit = hn::Clamp(to_far, hn::Set(tag, -1), hn::Set(tag, slab.span));
        latest_entry = hn::Max(latest_entry, hn::Mul(entry, hn::Set(tag, slab.near_scale)));
        earliest_exit = hn::Min(earliest_exit, hn::Mul(exit, hn::Set(tag, slab.far_scale)));
    }
    hn::Store(latest_entry, tag, enter.data());
    return lanes_without(hn::Gt(latest_entry, earliest_exit));
}

#include "collision/walk_loop.inc"

}  // namespace
}  // namespace fixstep::detail
HWY_AFTER_NAMESPACE();

fixstep::detail::NextItem fixstep::detail::next_item_avx2() {
    __builtin_cpu_init();
    const bool supported =
        __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma");
    return supported ? next_item : nullptr;
}

#else

fixstep::detail::NextItem fixstep::detail::next_item_avx2() { return nullptr; }

#endif
