#include "collision/walk.hpp"

#include <bit>

namespace fixstep::detail {
namespace {

constexpr int span_bits = 14;

inline Probe::Slab slab_of(std::uint32_t axis, Fixed motion, const std::array<std::int32_t, 6>& most) {
    const std::uint64_t cells = magnitude(motion.raw()) >> grid_shift;
    const int shift = 64 - span_bits - std::countl_zero(cells | 1U << (span_bits - 1));
    const auto scaled = static_cast<std::int32_t>(cells >> shift);
    // No branch: a ray's signs can't be predicted.
    const std::uint32_t backwards = static_cast<std::uint32_t>(motion.raw() >> 63) & 3;
    const std::uint32_t near_plane = axis + backwards;
    const std::uint32_t far_plane = axis + 3 - backwards;
    return {.near_plane = near_plane,
            .far_plane = far_plane,
            .near_origin = most[near_plane],
            .far_origin = most[far_plane] + (1 << shift),
            .shift = shift,
            .span = scaled + 1,
            .out_of_reach = scaled + 2,
            .near_scale = Probe::whole / (scaled + 1),
            .far_scale = Probe::whole / std::max(scaled, 1) + 1};
}

unsigned overlapping_lanes(const Node& node, const Probe& probe) {
    unsigned found = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
        bool apart = false;
        for (std::size_t i = 0; i < probe.most.size(); ++i) apart |= node.planes[i][lane] > probe.most[i];
        found |= (apart ? 0U : 1U) << lane;
    }
    return found;
}

unsigned crossed_lanes(const Node& node, const Probe& probe, std::int32_t limit,
                       std::array<std::int32_t, lanes>& enter) {
    std::array<std::int32_t, lanes> leave{};
    leave.fill(limit);
    enter.fill(0);
    for (const Probe::Slab& slab : probe.slabs) {
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::int32_t to_near = (node.planes[slab.near_plane][lane] - slab.near_origin) >> slab.shift;
            const std::int32_t to_far = (slab.far_origin - node.planes[slab.far_plane][lane]) >> slab.shift;
            enter[lane] = std::max(enter[lane], std::clamp(to_near, 0, slab.out_of_reach) * slab.near_scale);
            leave[lane] = std::min(leave[lane], std::clamp(to_far, -1, slab.span) * slab.far_scale);
        }
    }
    unsigned found = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) found |= (enter[lane] > leave[lane] ? 0U : 1U) << lane;
    return found;
}

#include "collision/walk_loop.inc"

}  // namespace

Probe::Probe(const Vec3& centre, const Vec3& reach, const Vec3& motion)
    : has_slabs(max_norm(motion) > max_norm(reach)) {
    const Bounds box = has_slabs
                           ? Bounds::round(centre - reach, centre + reach)
                           : Bounds::round(centre + min(motion, Vec3{}) - reach, centre + max(motion, Vec3{}) + reach);
    for (std::size_t i = 0; i < most.size(); ++i) most[i] = -box.planes[(i + 3) % 6];
    if (has_slabs) slabs = {slab_of(0, motion.x, most), slab_of(1, motion.y, most), slab_of(2, motion.z, most)};
}

std::uint32_t next_item_scalar(Walk& walk) { return next_item(walk); }

NextItem choose_walk(Search search) {
    if (search == Search::exhaustive) return nullptr;
    return search == Search::fastest && next_item_vector() != nullptr ? next_item_vector() : next_item_scalar;
}

}  // namespace fixstep::detail
