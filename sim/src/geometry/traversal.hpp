#pragma once

#include <fixstep/sim/shape.hpp>

#include <fixstep/core/prefetch.hpp>
#include "geometry/convex.hpp"
#include "geometry/static_tree.hpp"

namespace fixstep::detail {

/// A box, moving or not, in the form in which it is tested against all of a node's lanes at once.
///
/// The test of a moving box is the slab test, in 32 bits. Each axis is scaled so that the whole motion along it has
/// 14 bits, and distances are clamped to that before they are multiplied by its inverse. All rounding widens the slab.
struct Probe {
    /// The fraction 1.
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

    /// A box with these half sizes. A short motion is cheaper to treat as one box round all of it.
    Probe(const Vec3& centre, const Vec3& reach, const Vec3& motion);
    explicit Probe(const Aabb& box);

    [[nodiscard]] Branch branch_of(const StaticTree& tree) const { return has_slabs ? tree.whole() : tree.near(most); }

    bool has_slabs;
    std::array<std::int32_t, 6> most;  ///< A box overlaps if none of its planes is greater than these.
    std::array<Slab, 3> slabs;         ///< Only if has_slabs.
};

/// A search of one tree by a probe with slabs, which can be paused at each item that it finds.
struct Walk {
    static constexpr std::uint32_t done = 0xffffffff;

    struct Entry {
        std::uint32_t child;
        std::int32_t enter;  ///< No later than the probe enters its box.
    };

    Walk(Branch branch, const Probe& along) : nodes(branch.nodes), probe(&along) { stack[0] = {branch.root, 0}; }

    /// Passes by whatever the probe reaches only after this fraction of its motion.
    void stop_after(Fixed fraction) { limit = static_cast<std::int32_t>(fraction.raw() >> 3) + 1; }

    const Node* nodes;
    const Probe* probe;
    std::int32_t limit = Probe::whole;
    std::size_t size = 1;
    std::array<Entry, deepest_tree*(lanes - 1) + 1> stack;
};

/// A search by a probe without slabs, which finds items in handfuls, in no useful order.
struct BoxWalk {
    static constexpr std::size_t handful = 56;

    BoxWalk(Branch branch, const Probe& box) : nodes(branch.nodes), probe(&box) { stack[0] = branch.root; }

    const Node* nodes;
    const Probe* probe;
    std::size_t size = 1;
    /// Both have room for a whole node's lanes beyond their last.
    std::array<std::uint32_t, deepest_tree*(lanes - 1) + 1 + lanes> stack;
    std::array<std::uint32_t, handful + lanes> found;
};

/// The two searches, in one set of instructions.
struct TreeTraversal {
    /// Gives the id of the next item whose box the probe may touch, roughly nearest first, or Walk::done.
    std::uint32_t (*next_item)(Walk&);
    /// Fills `found`, and gives how many there are. The walk is over when its `size` is 0.
    std::size_t (*next_items)(BoxWalk&);

    /// Calls `visit(id)` for each item that a probe without slabs may touch.
    template <class Visit>
    void within(Branch branch, const Probe& probe, Visit visit) const {
        for (BoxWalk walk{branch, probe}; walk.size != 0;) {
            for (const std::uint32_t id : std::span{walk.found.data(), next_items(walk)}) visit(id);
        }
    }

    /// Calls `visit(ids)`, until it gives false, with all that any probe may touch before `limit`, which it may lower.
    /// The ids are indices of `items`.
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
/// The scalar one's twin, step for step. Null if this build or this CPU has neither AVX2 nor NEON.
const TreeTraversal* vector_traversal();
/// Null for Search::exhaustive.
const TreeTraversal* choose_traversal(Search search);

}  // namespace fixstep::detail
