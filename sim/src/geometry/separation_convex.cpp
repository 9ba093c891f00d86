// Any two convex pieces. The gap along any axis is a lower bound of the distance, so this is a search for the best
// axis: among those that faces and edges suggest, and then by the method of Gilbert, Johnson and Keerthi, "A fast
// procedure for computing the distance between complex objects" (1988).
#include <algorithm>
#include <optional>

#include "geometry/convex_pair.hpp"

namespace fixstep::detail {
namespace {

/// An axis must be better by this to count, so that a face's exact normal beats a rounded copy of it.
constexpr Fixed least_gain = Fixed::from_raw(1 << 13);
/// Shapes are moved at least this far apart for GJK, whose directions are imprecise between nearer points.
constexpr Fixed working_gap = Fixed::from_raw(1 << 20);
/// In an overlap no deeper than this, the shape is assumed to have entered from the side where it now is.
constexpr Fixed shallow_overlap = 0.005_fx;
constexpr int most_supports = 48;
constexpr int most_lifts = 8;

/// Up to three points of the cores' Minkowski difference, and the direction and distance to their nearest point.
struct Simplex {
    std::array<Vec3, 3> points;
    std::size_t size = 0;
    Vec3 direction;
    Fixed distance = Fixed::highest();
};

// Directions come from cross products, so they stay perpendicular to a long edge however near the origin it passes.
void try_edge(const Vec3& a, const Vec3& b, Simplex& best) {
    if (wide_dot(a, b - a) >= Wide{} || wide_dot(b, a - b) >= Wide{}) return;
    const Vec3 direction = unit_cross(unit_cross(b - a, a), b - a);
    const Fixed distance = dot(a, direction);
    if (distance > 0 && distance < best.distance) best = {{a, b}, 2, direction, distance};
}

void try_triangle(const Vec3& a, const Vec3& b, const Vec3& c, Simplex& best) {
    const Triangle triangle{a, b, c};
    const Fixed height = dot(a, triangle.normal);
    if (height == 0 || abs(height) >= best.distance) return;
    if (!is_over(triangle, {}, 0)) return;
    best = {{a, b, c}, 3, height < 0 ? -triangle.normal : triangle.normal, abs(height)};
}

Simplex grown(const Simplex& old, const Vec3& point) {
    const Polar to_point = to_polar(point);
    Simplex best{{point}, 1, to_point.direction, to_point.length};
    // Edges and then triangles win ties within rounding, since their directions are more precise.
    best.distance += Fixed::from_raw(2);
    for (std::size_t i = 0; i < old.size; ++i) try_edge(point, old.points[i], best);
    best.distance += Fixed::from_raw(2);
    for (std::size_t i = 0; i < old.size; ++i) {
        for (std::size_t j = 0; j < i; ++j) try_triangle(point, old.points[i], old.points[j], best);
    }
    return best;
}

class AxisSearch {
public:
    AxisSearch(const Convex& mover, const Convex& target, Fixed enough)
        : mover_(mover), target_(target), enough_(enough + mover.radius + target.radius) {}

    Separation run() {
        try_faces(target_, mover_, 1);
        try_faces(mover_, target_, -1);
        try_crossings();
        if (best_.normal == Vec3{}) consider({0, 0, 1});
        if (!is_done() && !is_exact() && !descend({})) {
            // The cores overlap. The smallest shift ("lift") that separates them shows the nearest way out.
            const Vec3 outwards = away_from_target();
            for (Fixed lift = working_gap; lift < -best_.gap && !descend(outwards * lift);) lift *= 8;
        }
        for (int lift = 0; lift < most_lifts && best_.gap < working_gap && !is_done() && !is_exact(); ++lift) {
            const Fixed before = best_.gap;
            descend(best_.normal * (working_gap - before));
            if (best_.gap == before) break;
        }
        best_.gap -= mover_.radius + target_.radius;
        return best_;
    }

private:
    [[nodiscard]] bool is_done() const { return best_.gap > enough_; }

    [[nodiscard]] Vec3 away_from_target() const {
        if (target_.form != Form::triangle) return normalise(mover_.centre - target_.centre);
        return separation(Round{mover_.centre, {0, 0, 1}, 0, 0}, *target_.triangle).normal;
    }

    /// Keeps the axis if it is the best so far. Returns the point of the Minkowski difference that is least far along
    /// it.
    Vec3 consider(const Vec3& axis) {
        const Vec3 point = mover_.support(-axis) - target_.support(axis);
        if (const Fixed gap = dot(point, axis); gap - least_gain > best_.gap) best_ = {gap, axis, {}};
        return point;
    }

    void consider_both_ways(const Vec3& axis) {
        if (axis == Vec3{} || is_done()) return;
        const bool is_centred = mover_.form < Form::hull && target_.form < Form::hull;
        const Vec3 likelier = is_negative(wide_dot(mover_.centre - target_.support(axis), axis)) ? -axis : axis;
        if (is_centred) {
            consider(is_negative(wide_dot(mover_.centre - target_.centre, axis)) ? -axis : axis);
        } else {
            consider(likelier);
            consider(-likelier);
        }
    }

    void try_faces(const Convex& shape, const Convex& other, int sign) {
        if (shape.form == Form::triangle) consider_both_ways(shape.triangle->normal);
        if (shape.form == Form::box || shape.form == Form::cylinder) consider_both_ways(shape.axes.z);
        for (std::size_t i = 0; i < 2 && shape.form == Form::box; ++i) consider_both_ways(shape.axes[i]);
        if (shape.form == Form::cylinder && other.form != Form::triangle) {
            consider_both_ways(unit_cross(unit_cross(shape.axes.z, other.centre - shape.centre), shape.axes.z));
        }
        for (std::size_t i = 0; shape.form == Form::hull && i < shape.hull->faces.size() && !is_done(); ++i) {
            const Hull::Face& face = shape.hull->faces[i];
            const Vec3 normal = shape.axes.to_world(face.normal);
            if (dot(other.support(-normal) - shape.centre, normal) - face.offset - least_gain > best_.gap)
                consider(sign < 0 ? -normal : normal);
        }
    }

    static List<Vec3, 3> edges_of(const Convex& shape) {
        List<Vec3, 3> edges;
        if (shape.form == Form::triangle) {
            const auto& corners = shape.triangle->corners;
            for (std::size_t i = 0; i < 3; ++i) edges.push_back(corners[(i + 1) % 3] - corners[i]);
        } else if (shape.form != Form::hull && shape.core.z != 0) {
            for (std::size_t i = shape.form == Form::box ? 0 : 2; i < 3; ++i) edges.push_back(shape.axes[i]);
        }
        return edges;
    }

    void try_crossings() {
        if (is_done() || (best_.normal != Vec3{} && is_exact())) return;
        for (const Vec3& own : edges_of(mover_)) {
            for (const Vec3& other : edges_of(target_)) {
                if (max_norm(cross(own, other)) >= least_sine) consider_both_ways(unit_cross(own, other));
            }
        }
    }

    /// Whether the best axis is provably optimal: moved along it until they touch, one core's support point lies on the
    /// other core. A deep overlap proves nothing, since the mover might have come from beside or behind.
    [[nodiscard]] bool is_exact() const {
        if (best_.gap < -2 * working_gap) return false;
        const Vec3 across = best_.normal * best_.gap;
        const auto is_on = [](const Convex& shape, const Vec3& point) {
            return shape.radius == 0 && shape.contains(point, least_gain);
        };
        return is_on(target_, mover_.support(-best_.normal) - across) ||
               is_on(mover_, target_.support(best_.normal) + across);
    }

    /// Runs GJK on the cores with the mover shifted by `lift`, and returns false if they overlap. If the lift separates
    /// them, the direction that GJK finds is at least as good an axis as the lift's.
    bool descend(const Vec3& lift) {
        Simplex simplex{.direction = best_.normal};
        bool are_apart = false;
        for (int i = 0; i < most_supports && !is_done(); ++i) {
            const Vec3 point = consider(simplex.direction) + lift;
            const Fixed at_least = dot(point, simplex.direction), at_most = simplex.distance;
            are_apart = are_apart || at_least > least_gain;
            if (at_least >= at_most - least_gain) break;
            simplex = grown(simplex, point);
            if (simplex.direction == Vec3{} || simplex.distance - least_gain > at_most) break;
        }
        return are_apart;
    }

    const Convex& mover_;
    const Convex& target_;
    Fixed enough_;
    Separation best_{Fixed::lowest(), {}, {}};
};

Separation round_apart(const Convex& round, const Convex& target) {
    if (target.form == Form::triangle)
        return separation(Round{round.centre, round.axes.z, round.core.z, round.radius}, *target.triangle);
    const Round local{target.axes.to_local(round.centre - target.centre), target.axes.to_local(round.axes.z),
                      round.core.z, round.radius};
    Separation apart = target.form == Form::box     ? separation(local, OwnBox{target.core})
                       : target.form == Form::round ? separation(local, OwnRound{target.core.z, target.radius})
                                                    : separation(local, OwnCylinder{target.core.x, target.core.z});
    apart.normal = target.axes.to_world(apart.normal);
    return apart;
}

/// For a larger cylinder, the rounding of a normal would change the gaps below by more than the contact tolerance.
bool is_small_cylinder(const Convex& shape) { return shape.form == Form::cylinder && max_norm(shape.core) <= 10; }

/// Returns a cylinder's separation from a box if that exceeds `enough`, or if its rim or side is nearest to a face.
std::optional<Separation> cylinder_over_face(const Convex& cylinder, const Convex& box, Fixed enough) {
    const Vec3 centre = box.axes.to_local(cylinder.centre - box.centre), axis = box.axes.to_local(cylinder.axes.z);
    // Choose the face without the rim's exact reach, which needs a square root. A wrong choice is caught below.
    const Vec3 gaps = abs(centre) - box.core - abs(axis) * (cylinder.core.z - half(cylinder.core.x));
    const std::size_t face = gaps.z >= max(gaps.x, gaps.y) ? 2 : gaps.y > gaps.x ? 1 : 0;
    Vec3 normal;
    normal[face] = centre[face] < 0 ? -1 : 1;
    const Fixed along = centre[face] < 0 ? -axis[face] : axis[face];
    const Vec3 across = normal - axis * along;
    if (max_norm(across) < working_gap) return std::nullopt;
    const Vec3 tip =
        centre - axis * (along < 0 ? -cylinder.core.z : cylinder.core.z) - normalise(across) * cylinder.core.x;
    const Fixed gap = dot(tip, normal) - box.core[face];
    // If the tip is deep in and near an edge, the shortest way out may be across that edge.
    const Vec3 room = box.core - abs(tip);
    if (gap <= enough && min(room[(face + 1) % 3], room[(face + 2) % 3]) < max(-8 * gap, 0)) return std::nullopt;
    if (gap < -shallow_overlap) return std::nullopt;
    return Separation{gap, centre[face] < 0 ? -box.axes[face] : box.axes[face], {}};
}

/// The same, if the cylinder's side is nearest to any part of a box or to another cylinder's side. There the cylinder
/// is equivalent to its enclosing capsule.
std::optional<Separation> cylinder_side_on(const Convex& cylinder, const Convex& target, Fixed enough) {
    const auto capsule_round = [](const Convex& shape) {
        return shape.form == Form::box
                   ? shape
                   : Convex{Form::round, shape.centre, shape.axes, {0, 0, shape.core.z}, shape.core.x};
    };
    const Separation apart = round_apart(capsule_round(cylinder), capsule_round(target));
    const auto is_side = [&](const Convex& shape) {
        return shape.form == Form::box || abs(dot(apart.normal, shape.axes.z)) < least_sine;
    };
    const bool is_exact =
        is_side(cylinder) && is_side(target) && apart.gap > -min(shallow_overlap, half(cylinder.core.x));
    return is_exact || apart.gap > enough ? std::optional{Separation{apart.gap, apart.normal, {}}} : std::nullopt;
}

/// The search in 32 bits is several times quicker, and as good while the cores are clearly apart.
std::optional<Separation> apart_from_hull(const Convex& mover, const Convex& target, Fixed enough) {
    constexpr Fixed greatest_span = 64, clear_gap = 0.001_fx, same_normal = 1 - Fixed::from_raw(1 << 4);
    const Fixed span = ConvexPair::span_of(mover, target, {}), radii = mover.radius + target.radius;
    if (span > greatest_span || mover.form == Form::cylinder || target.form == Form::cylinder) return std::nullopt;
    ConvexPair pair{mover, target, span, {}};
    std::optional<Separation> apart = pair.part(min(enough, 2 * greatest_span));
    if (!apart || apart->normal == Vec3{} || apart->gap + radii < clear_gap) return std::nullopt;
    // Over a face, a shape slides along that face's exact normal.
    const std::uint64_t corner = std::uint64_t{1} << pair.simplex().of_b[0];
    for (std::size_t i = 0; target.form == Form::hull && i < target.hull->faces.size(); ++i) {
        const Hull::Face& face = target.hull->faces[i];
        if ((face.members & corner) == 0) continue;
        if (const Vec3 normal = target.axes.to_world(face.normal); dot(normal, apart->normal) > same_normal)
            apart->normal = normal;
    }
    apart->gap = dot(mover.support(-apart->normal) - target.support(apart->normal), apart->normal) - radii;
    return apart;
}

}  // namespace

Separation search_axis(const Convex& mover, const Convex& target, Fixed enough) {
    return AxisSearch{mover, target, enough}.run();
}

Separation separation(const Convex& mover, const Convex& target, Fixed enough) {
    if (mover.form == Form::round && target.form != Form::hull) return round_apart(mover, target);
    if (is_small_cylinder(mover) && (target.form == Form::box || is_small_cylinder(target))) {
        std::optional<Separation> apart =
            target.form == Form::box ? cylinder_over_face(mover, target, enough) : std::nullopt;
        if (!apart) apart = cylinder_side_on(mover, target, enough);
        if (apart) return *apart;
    }
    if (mover.form == Form::hull || target.form == Form::hull) {
        if (const std::optional<Separation> apart = apart_from_hull(mover, target, enough)) return *apart;
    }
    if (target.form != Form::round || mover.form == Form::hull) return search_axis(mover, target, enough);
    const Separation reverse = round_apart(target, mover);
    return {reverse.gap, -reverse.normal, {}};
}

}  // namespace fixstep::detail
