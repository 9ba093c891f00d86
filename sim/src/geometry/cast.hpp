#pragma once

#include <optional>

#include <fixstep/sim/shape.hpp>

#include "geometry/separation.hpp"
#include "geometry/traversal.hpp"

/// The narrow phase: one ray or moving shape against one collider.
namespace fixstep::detail {

struct Ray {
    Vec3 centre;

    [[nodiscard]] static Vec3 reach() { return {}; }
};

/// A mover made of all the convex pieces of a solid.
struct Whole {
    Vec3 centre;
    Basis axes;
    const Solid* solid;

    [[nodiscard]] Vec3 reach() const { return reach_of(axes, solid->core + abs(solid->middle)); }
};

/// Mover is a Ray, a Round, a Box or a Whole.
template <class Mover>
struct Cast {
    Mover mover;
    Vec3 motion;
    Inside inside = Inside::hit;
    bool any_hit_will_do = false;  ///< It asks only what overlaps: a Hit says no more, and one-way is ignored.
    const Probe* probe = nullptr;  ///< A Probe for this same cast, if the caller already has one.
};

/// The cosine of the angle from its +Z within which a one-way collider blocks.
inline constexpr Fixed one_way_cosine = 0.7_fx;
/// What has sunk deeper than this into a one-way collider is on its way through.
inline constexpr Fixed one_way_depth = 0.02_fx;

/// The order of hits: by fraction, then the deeper, then by entity and triangle.
inline bool comes_before(const Hit& a, const Hit& b) {
    if (a.fraction != b.fraction) return a.fraction < b.fraction;
    if (a.depth != b.depth) return a.depth > b.depth;
    return std::pair{a.entity, a.triangle} < std::pair{b.entity, b.triangle};
}

/// Returns the first hit on `target`, if it is no later than `limit`. The limit only saves work: it changes no hit.
std::optional<Hit> cast_at(const Proxy& target, const Cast<Ray>& cast, Fixed limit, const TreeTraversal* traversal);
std::optional<Hit> cast_at(const Proxy& target, const Cast<Round>& cast, Fixed limit, const TreeTraversal* traversal);
std::optional<Hit> cast_at(const Proxy& target, const Cast<Box>& cast, Fixed limit, const TreeTraversal* traversal);
std::optional<Hit> cast_at(const Proxy& target, const Cast<Whole>& cast, Fixed limit, const TreeTraversal* traversal);

}  // namespace fixstep::detail
