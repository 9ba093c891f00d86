#pragma once

#include <fixstep/sim/shape.hpp>

#include <fixstep/core/prefetch.hpp>
#include "geometry/convex.hpp"
#include "geometry/static_tree.hpp"

namespace fixstep::detail {

/// A query box, moving or not, prepared for testing against all of a node's lanes at once.
///
/// The test of a moving box is the slab test, in 32 bits. Each axis is scaled so that the whole motion along it has 14
/// bits, and distances are clamped to that motion before they are multiplied by its inverse. All rounding widens the
/// slab.
struct Probe {
    /// Represents the fraction 1, the end of the motion.
    static constexpr std::int32_t whole = 1 << 29;

    struct Slab {
        std::uint32_t near_plane;
        std::uint32_t far_plane;
        std::int32_t near_origin;
        std::int32_t far_origin;
        int shift;
        std::int32_t span;          ///< More than the scaled motion.
        std::int32_t out_of_reach;  ///< span + 1.
        std::int32_t near_scale;
        std::int32_t far_scale;
    };

    /// `reach` is the box's half sizes. A short motion gets no slabs, since one swept AABB is cheaper.
    Probe(const Vec3& centre, const Vec3& reach, const Vec3& motion);
    explicit Probe(const Aabb& box);

    [[nodiscard]] Branch branch_of(const StaticTree& tree) const { return has_slabs ? tree.whole() : tree.near(most); }

    bool has_slabs;
    std::array<std::int32_t, 6> most;  ///< A box overlaps if none of its planes is greater than these.
    std::array<Slab, 3> slabs;         ///< Only if has_slabs.
};

/// A tree traversal by a probe with slabs, which can be paused at each item that it finds.
struct Walk {
    static constexpr std::uint32_t done = 0xffffffff;

    struct Entry {
        std::uint32_t child;
        std::int32_t enter;  ///< A lower bound on the fraction at which the probe enters the child's box.
    };

    Walk(Branch branch, const Probe& along) : nodes(branch.nodes), probe(&along) { stack[0] = {branch.root, 0}; }

    /// Skips whatever the probe reaches only after this fraction of its motion.
    void stop_after(Fixed fraction) { limit = static_cast<std::int32_t>(fraction.raw() >> 3) + 1; }

    const Node* nodes;
    const Probe* probe;
    std::int32_t limit = Probe::whole;
    std::size_t size = 1;
    std::array<Entry, deepest_tree*(lanes - 1) + 1> stack;
};

/// A tree traversal by a probe without slabs, which finds several items at a time, in no useful order.
struct BoxWalk {
    static constexpr std::size_t handful = 56;

    BoxWalk(Branch branch, const Probe& box) : nodes(branch.nodes), probe(&box) { stack[0] = branch.root; }

    const Node* nodes;
    const Probe* probe;
    std::size_t size = 1;
    /// Both arrays have room for a whole node's lanes beyond their last entry.
    std::array<std::uint32_t, deepest_tree*(lanes - 1) + 1 + lanes> stack;
    std::array<std::uint32_t, handful + lanes> found;
};

/// The two kinds of traversal, compiled for one instruction set.
struct TreeTraversal {
    /// Returns the id of the next item whose box the probe may touch, roughly nearest first, or Walk::done.
    std::uint32_t (*next_item)(Walk&);
    /// Fills BoxWalk::found, and returns the number of items. The walk is over when its `size` is 0.
    std::size_t (*next_items)(BoxWalk&);

    /// Calls `visit(id)` for each item that a probe without slabs may touch.
    template <class Visit>
    void within(Branch branch, const Probe& probe, Visit visit) const {
        for (BoxWalk walk{branch, probe}; walk.size != 0;) {
            for (const std::uint32_t id : std::span{walk.found.data(), next_items(walk)}) visit(id);
        }
    }

    /// Calls `visit(ids)` with the items that the probe, with or without slabs, may touch before `limit`. `visit` may
    /// lower `limit`, or return false to stop. The ids are indices into `items`.
    template <class Item, class Visit>
    void along(Branch branch, const Item* items, const Probe& probe, const Fixed& limit, Visit visit) const {
        if (!probe.has_slabs) {
            for (BoxWalk walk{branch, probe}; walk.size != 0;) {
                const std::size_t count = next_items(walk);
                if (count != 0 && !visit(std::span{walk.found.data(), count})) return;
            }
            return;
        }
        for (Walk walk{branch, probe};;) {
            walk.stop_after(limit);
            std::uint32_t id = next_item(walk);
            if (id == Walk::done) return;
            const std::uint32_t next = walk.stack[std::max<std::size_t>(walk.size, 1) - 1].child;
            prefetch(items + id);
            prefetch(items + ((next & Node::item_bit) != 0 ? next ^ Node::item_bit : id));
            if (!visit(std::span{&id, 1})) return;
        }
    }
};

const TreeTraversal& scalar_traversal();
/// Returns the SIMD traversal, which matches the scalar one step for step. Null if the build or CPU lacks AVX2 and
/// NEON.
const TreeTraversal* vector_traversal();
/// Returns null for Search::exhaustive.
const TreeTraversal* choose_traversal(Search search);

}  // namespace fixstep::detail
