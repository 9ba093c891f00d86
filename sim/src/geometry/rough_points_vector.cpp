// RoughPoints' search in Highway's portable vectors.
#include "geometry/rough_points.hpp"
#include "geometry/traversal.hpp"

// Last, for its macros.
#include "geometry/vectors.hpp"

#ifdef FIXSTEP_VECTORS

HWY_BEFORE_NAMESPACE();
namespace fixstep::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

std::uint64_t foremost(std::span<const RoughPoints::Block> blocks, const std::array<std::int32_t, 3>& direction,
                       std::int32_t depth) {
    constexpr hn::CappedTag<std::int32_t, lanes> tag;
    constexpr std::size_t width = hn::MaxLanes(tag);
    const auto x = hn::Set(tag, direction[0]), y = hn::Set(tag, direction[1]), z = hn::Set(tag, direction[2]);
    alignas(32) std::array<std::int32_t, 64> heights;
    auto greatest = hn::Zero(tag);
    std::size_t count = 0;
    for (const RoughPoints::Block& block : blocks) {
        for (std::size_t lane = 0; lane < lanes; lane += width, count += width) {
            const auto height =
                hn::Add(hn::Add(hn::Mul(hn::Load(tag, &block[0][lane]), x), hn::Mul(hn::Load(tag, &block[1][lane]), y)),
                        hn::Mul(hn::Load(tag, &block[2][lane]), z));
            hn::Store(height, tag, &heights[count]);
            greatest = hn::Max(greatest, height);
        }
    }
    const auto least = hn::Sub(hn::MaxOfLanes(tag, greatest), hn::Set(tag, depth));
    std::uint64_t bits = 0;
    while (count != 0) {
        count -= width;
        bits = bits << width | bits_of_lanes(tag, hn::Gt(hn::Load(tag, &heights[count]), least));
    }
    return bits;
}

}  // namespace
}  // namespace fixstep::detail
HWY_AFTER_NAMESPACE();

fixstep::detail::RoughPoints::Kernel fixstep::detail::foremost_vector() {
    return vector_traversal() != nullptr ? foremost : nullptr;
}

#else

fixstep::detail::RoughPoints::Kernel fixstep::detail::foremost_vector() { return nullptr; }

#endif
