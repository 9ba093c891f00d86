#pragma once

#include "geometry/manifold.hpp"
#include "geometry/narrow.hpp"

namespace fixstep::detail {

/// A cosine that is 1 but for rounding.
inline constexpr Fixed same_direction = 0.999999_fx;
/// An edge-edge axis must beat the best face axis by this much, since faces give steadier contacts.
inline constexpr Fixed edge_handicap = 0.0002_fx;

/// The narrow phase of two boxes that are small and near, which is most of the work in a heap of bodies. Box `a` may be
/// moved, but not turned, from one call to the next.
class BoxPair {
public:
    /// Whether both pieces are boxes that are small enough, and near enough for all of a's motion.
    static bool suits(const Convex& a, const Convex& b, const Vec3& motion);

    BoxPair(const Convex& a, const Convex& b);

    /// The separating axis test: returns the best of Gottschalk's fifteen axes, or early with any gap above `enough`.
    Separation part(const Convex& a, Fixed enough);
    /// Like manifold_of. `apart` must be the result of the last call of part().
    [[nodiscard]] Manifold collide_pieces(const Convex& a, const Separation& apart, Fixed margin) const;

private:
    /// One box, and the other box in its frame.
    struct View {
        NarrowMatrix axes;  ///< In the world.
        Narrow core;
        NarrowMatrix other_axes;
        Narrow other_centre;
        Narrow towards_other;  ///< The contact normal, pointing at the other box.
    };

    void try_edges(std::int64_t to_beat, Separation& best);
    static void clip(const View& view, const View& other, const Vec3& centre, Fixed margin, bool is_a,
                     Manifold& manifold);

    const Convex& b_;
    View of_a_;
    View of_b_;
    NarrowMatrix sizes_;  ///< The absolute values of a's axes in b's frame.
};

}  // namespace fixstep::detail
