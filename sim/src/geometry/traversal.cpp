// Builds Probes, and has the scalar tree traversal.
#include "geometry/traversal.hpp"

#include <bit>

namespace fixstep::detail {
namespace {

constexpr int span_bits = 14;
/// A motion this short is queried as one AABB, since few levels have much detail within that distance.
constexpr Fixed short_motion = 0.3_fx;

inline Probe::Slab slab_of(std::uint32_t axis, Fixed motion, const std::array<std::int32_t, 6>& most) {
    const std::uint64_t cells = magnitude(motion.raw()) >> grid_shift;
    const int shift = 64 - span_bits - std::countl_zero(cells | 1U << (span_bits - 1));
    const auto scaled = as_int32(static_cast<std::int64_t>(cells >> shift));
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

std::size_t next_items(BoxWalk& walk) {
    std::size_t count = 0;
    while (walk.size != 0 && count <= BoxWalk::handful) {
        const Node& node = walk.nodes[walk.stack[--walk.size]];
        std::array<std::int32_t, lanes> apart{};
        for (std::size_t i = 0; i < node.planes.size(); ++i) {
            for (std::size_t lane = 0; lane < lanes; ++lane)
                apart[lane] |= node.planes[i][lane] > walk.probe->most[i] ? 1 : 0;
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            if (apart[lane] != 0) continue;
            const std::uint32_t child = node.children[lane];
            ((child & Node::item_bit) != 0 ? walk.found[count++] : walk.stack[walk.size++]) = child & ~Node::item_bit;
        }
    }
    return count;
}

FIXSTEP_INLINE inline std::array<std::int32_t, 6> most_of(const Vec3& low, const Vec3& high) {
    const auto planes = Bounds::round(low, high).planes;
    return {-planes[3], -planes[4], -planes[5], -planes[0], -planes[1], -planes[2]};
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

#include "geometry/narrow.hpp"
#include "geometry/traversal_loop.inc"

}  // namespace

Probe::Probe(const Vec3& centre, const Vec3& reach, const Vec3& motion)
    : has_slabs(max_norm(motion) > max(2 * max_norm(reach), short_motion)),
      most(has_slabs ? most_of(centre - reach, centre + reach)
                     : most_of(centre + min(motion, Vec3{}) - reach, centre + max(motion, Vec3{}) + reach)) {
    if (has_slabs) slabs = {slab_of(0, motion.x, most), slab_of(1, motion.y, most), slab_of(2, motion.z, most)};
}

Probe::Probe(const Aabb& box) : has_slabs(false), most(most_of(box.low, box.high)) {}

const TreeTraversal& scalar_traversal() {
    static constexpr TreeTraversal traversal{next_item, next_items};
    return traversal;
}

const TreeTraversal* choose_traversal(Search search) {
    if (search == Search::exhaustive) return nullptr;
    return search == Search::fastest && vector_traversal() != nullptr ? vector_traversal() : &scalar_traversal();
}

}  // namespace fixstep::detail
