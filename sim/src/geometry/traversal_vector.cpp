// The tree traversal in Highway's portable vectors. On x86-64 only the functions between HWY_BEFORE_NAMESPACE and
// HWY_AFTER_NAMESPACE are compiled for AVX2, so the program still starts on any CPU.
#include <fixstep/core/processor.hpp>

#include "geometry/traversal.hpp"

#include <bit>

#include "geometry/vectors.hpp"

#ifdef FIXSTEP_VECTORS

HWY_BEFORE_NAMESPACE();
namespace fixstep::detail {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A node's lanes are one vector of AVX2, or two of NEON or of WebAssembly.
constexpr hn::CappedTag<std::int32_t, lanes> tag;
constexpr std::size_t width = hn::MaxLanes(tag);

template <class Mask>
HWY_INLINE unsigned lanes_without(Mask mask) {
    return bits_of_lanes(tag, mask) ^ ((1U << width) - 1);
}

/// AVX2 permutes whole lanes, and the vectors of 128 bits permute bytes.
constexpr std::size_t indices_per_lane = width == lanes ? 1 : sizeof(std::int32_t);

/// For each lane mask, the indices of its lanes in order. Highway's own CompressStore copies its table at every call.
constexpr auto lanes_in = [] {
    std::array<std::array<std::uint8_t, width * indices_per_lane>, 1U << width> table{};
    for (std::size_t set = 0; set < table.size(); ++set) {
        std::size_t count = 0;
        for (std::size_t index = 0; index < width * indices_per_lane; ++index) {
            if (((set >> (index / indices_per_lane)) & 1) != 0) table[set][count++] = static_cast<std::uint8_t>(index);
        }
    }
    return table;
}();

/// Stores a whole vector that starts with the values whose lanes are not `left_out`. Returns how many those are.
template <class Vector, class Mask>
HWY_INLINE std::size_t store_without(Mask left_out, Vector values, std::uint32_t* to) {
    constexpr hn::RebindToUnsigned<decltype(tag)> ids;
    const unsigned set = lanes_without(left_out);
#if HWY_TARGET == HWY_AVX2
    const auto order = hn::PromoteTo(tag, hn::LoadU(hn::Rebind<std::uint8_t, decltype(tag)>{}, lanes_in[set].data()));
    hn::StoreU(hn::BitCast(ids, hn::TableLookupLanes(values, hn::IndicesFromVec(tag, order))), ids, to);
#elif HWY_ARCH_WASM
    // Highway 1.0.3's TableLookupBytes is a loop here.
    wasm_v128_store(to, wasm_i8x16_swizzle(hn::BitCast(ids, values).raw, wasm_v128_load(lanes_in[set].data())));
#else
    constexpr hn::Repartition<std::uint8_t, decltype(tag)> bytes;
    const auto order = hn::LoadU(bytes, lanes_in[set].data());
    hn::StoreU(hn::BitCast(ids, hn::TableLookupBytes(hn::BitCast(bytes, values), order)), ids, to);
#endif
    return hwy::PopCount(set);
}

/// Avoids a branch for each lane, which could not be predicted.
std::size_t next_items(BoxWalk& walk) {
    constexpr hn::RebindToUnsigned<decltype(tag)> ids;
    const auto& most = walk.probe->most;
    std::size_t count = 0, size = walk.size;
    while (size != 0 && count <= BoxWalk::handful) {
        const Node& node = walk.nodes[walk.stack[--size]];
        for (std::size_t first = 0; first < lanes; first += width) {
            auto apart = hn::FirstN(tag, 0);
            HWY_UNROLL(6)
            for (std::size_t i = 0; i < 6; ++i)
                apart = hn::Or(apart, hn::Gt(hn::Load(tag, &node.planes[i][first]), hn::Set(tag, most[i])));
            const auto children = hn::BitCast(tag, hn::Load(ids, &node.children[first]));
            const auto is_item = hn::Lt(children, hn::Zero(tag));
            size += store_without(hn::Or(apart, is_item), children, &walk.stack[size]);
            count += store_without(hn::Or(apart, hn::Not(is_item)), hn::And(children, hn::Set(tag, INT32_MAX)),
                                   &walk.found[count]);
        }
    }
    walk.size = size;
    return count;
}

/// A count in each lane is the quicker form for AVX2, while WebAssembly has only the other.
template <class Vector>
HWY_INLINE Vector shifted_right(Vector values, int count) {
    return HWY_ARCH_WASM ? hn::ShiftRightSame(values, count) : hn::Shr(values, hn::Set(tag, count));
}

HWY_INLINE unsigned crossed_from(std::size_t first, const Node& node, const Probe& probe, std::int32_t limit,
                                 std::array<std::int32_t, lanes>& enter) {
    auto latest_entry = hn::Zero(tag);
    auto earliest_exit = hn::Set(tag, limit);
    HWY_UNROLL(3)
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const Probe::Slab& slab = probe.slabs[axis];
        const auto to_near = shifted_right(
            hn::Sub(hn::Load(tag, &node.planes[slab.near_plane][first]), hn::Set(tag, slab.near_origin)), slab.shift);
        const auto to_far = shifted_right(
            hn::Sub(hn::Set(tag, slab.far_origin), hn::Load(tag, &node.planes[slab.far_plane][first])), slab.shift);
        const auto entry = hn::Clamp(to_near, hn::Zero(tag), hn::Set(tag, slab.out_of_reach));
        const auto exit = hn::Clamp(to_far, hn::Set(tag, -1), hn::Set(tag, slab.span));
        latest_entry = hn::Max(latest_entry, hn::Mul(entry, hn::Set(tag, slab.near_scale)));
        earliest_exit = hn::Min(earliest_exit, hn::Mul(exit, hn::Set(tag, slab.far_scale)));
    }
    hn::Store(latest_entry, tag, &enter[first]);
    return lanes_without(hn::Gt(latest_entry, earliest_exit)) << first;
}

HWY_INLINE unsigned crossed_lanes(const Node& node, const Probe& probe, std::int32_t limit,
                                  std::array<std::int32_t, lanes>& enter) {
    unsigned found = 0;
    for (std::size_t first = 0; first < lanes; first += width) found |= crossed_from(first, node, probe, limit, enter);
    return found;
}

#include "geometry/traversal_loop.inc"

}  // namespace
}  // namespace fixstep::detail
HWY_AFTER_NAMESPACE();

const fixstep::detail::TreeTraversal* fixstep::detail::vector_traversal() {
    static constexpr TreeTraversal traversal{next_item, next_items};
#ifdef __x86_64__
    static const bool supported = has_avx2();
    return supported ? &traversal : nullptr;
#else
    return &traversal;
#endif
}

std::string_view fixstep::fastest_search() {
    return detail::vector_traversal() != nullptr ? FIXSTEP_VECTORS : "scalar";
}

#else

const fixstep::detail::TreeTraversal* fixstep::detail::vector_traversal() { return nullptr; }

std::string_view fixstep::fastest_search() { return "scalar"; }

#endif
