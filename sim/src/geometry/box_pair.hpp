#pragma once

#include "geometry/manifold.hpp"
#include "geometry/narrow.hpp"

namespace fixstep::detail {

/// A cosine that is 1 but for rounding.
inline constexpr Fixed same_direction = 0.999999_fx;
/// What two edges must gain on a face to be the axis. Faces give steadier contacts.
inline constexpr Fixed edge_handicap = 0.0002_fx;

/// The narrow phase of two boxes that are small and near, which is most of the work of a heap. The first may be moved,
/// but not turned, from one call to the next.
class BoxPair {
public:
    /// Whether they are such boxes, for all of a's motion.
    static bool suits(const Convex& a, const Convex& b, const Vec3& motion);

    BoxPair(const Convex& a, const Convex& b);

    /// The best of Gottschalk's fifteen axes, or past `enough` any that shows as much.
    Separation part(const Convex& a, Fixed enough);
    /// manifold_of, for what the last part() gave.
    [[nodiscard]] Manifold collide_pieces(const Convex& a, const Separation& apart, Fixed margin) const;

private:
    /// One box, and how it sees the other.
    struct View {
        NarrowMatrix axes;  ///< In the world.
        Narrow core;
        NarrowMatrix other_axes;
        Narrow other_centre;
        Narrow towards_other;  ///< Along the normal.
    };

    void try_edges(std::int64_t to_beat, Separation& best);
    static void clip(const View& view, const View& other, const Vec3& centre, Fixed margin, bool is_a,
                     Manifold& manifold);

    const Convex& b_;
    View of_a_;
    View of_b_;
    NarrowMatrix sizes_;  ///< Of the parts of a's axes, as b sees them.
};

}  // namespace fixstep::detail
