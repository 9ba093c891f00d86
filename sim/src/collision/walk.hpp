#pragma once

#include <fixstep/sim/world.hpp>

#include "collision/node.hpp"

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

    bool has_slabs;
    std::array<std::int32_t, 6> most;  ///< A box overlaps if none of its planes is greater than these.
    std::array<Slab, 3> slabs;         ///< Only if has_slabs.
};

/// A search of one tree that can be paused at each item that it finds.
struct Walk {
    static constexpr std::uint32_t done = 0xffffffff;

    struct Entry {
        std::uint32_t child;
        std::int32_t enter;  ///< No later than the probe enters its box.
    };

    Walk(const Node* tree, std::uint32_t root, const Probe& along) : nodes(tree), probe(&along) {
        stack[0] = {root, 0};
    }

    /// Passes by whatever the probe reaches only after this fraction of its motion.
    void stop_after(Fixed fraction) { limit = static_cast<std::int32_t>(fraction.raw() >> 3) + 1; }

    const Node* nodes;
    const Probe* probe;
    std::int32_t limit = Probe::whole;
    std::size_t size = 1;
    std::array<Entry, deepest_tree*(lanes - 1) + 1> stack;
};

/// Gives the id of the next item whose box the probe may touch, roughly nearest first, or Walk::done.
using NextItem = std::uint32_t (*)(Walk&);

std::uint32_t next_item_scalar(Walk& walk);
/// The scalar walk's twin, step for step. Null if this build or this CPU has neither AVX2 nor NEON.
NextItem next_item_vector();

/// Null for Search::exhaustive.
NextItem choose_walk(Search search);

}  // namespace fixstep::detail
