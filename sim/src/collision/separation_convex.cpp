// Any two convex pieces. The gap along any axis is a lower bound of the distance, so this is a search for the best
// axis: among those that faces and edges suggest, and then by the method of Gilbert, Johnson and Keerthi, "A fast
// procedure for computing the distance between complex objects" (1988).
#include <algorithm>

#include "collision/separation.hpp"

namespace fixstep::detail {
namespace {

/// An axis must be better by this to count, so that a face's exact normal beats a rounded copy of it.
constexpr Fixed least_gain = Fixed::from_raw(1 << 13);
/// Shapes are moved at least this far apart for the search, whose directions are coarse between nearer points.
constexpr Fixed working_gap = Fixed::from_raw(1 << 20);
constexpr int most_supports = 32;
constexpr int most_lifts = 4;

/// Up to three points of the difference of two cores, and the way to the nearest point of their span.
struct Simplex {
    std::array<Vec3, 3> points;
    std::size_t size = 0;
    Vec3 direction;
    Fixed distance = Fixed::highest();
};

// Directions come from cross products, so they are square to a long edge however near the origin that passes.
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
    if (!Convex{.form = Form::triangle, .triangle = &triangle}.contains({}, 0)) return;
    best = {{a, b, c}, 3, height < 0 ? -triangle.normal : triangle.normal, abs(height)};
}

Simplex grown(const Simplex& old, const Vec3& point) {
    const Polar to_point = to_polar(point);
    Simplex best{{point}, 1, to_point.direction, to_point.length};
    // Larger features last and by a margin of rounding, since their directions are the finer.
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
        for (int lift = 0; lift < most_lifts && !is_done() && !is_exact(); ++lift) {
            const Fixed before = best_.gap;
            descend(best_.normal * max(0, working_gap - before));
            if (before >= working_gap || best_.gap == before) break;
        }
        best_.gap -= mover_.radius + target_.radius;
        return best_;
    }

private:
    [[nodiscard]] bool is_done() const { return best_.gap > enough_; }

    /// Gives the point of the difference that lies least far along the axis.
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

    /// No axis is better if, moved along this one until they touch, the tip of one core is on the other.
    [[nodiscard]] bool is_exact() const {
        const Vec3 across = best_.normal * best_.gap;
        const auto is_on = [](const Convex& shape, const Vec3& point) {
            if (shape.form != Form::triangle) return shape.radius == 0 && shape.contains(point, least_gain);
            return abs(dot(point - shape.triangle->corners[0], shape.triangle->normal)) <= least_gain &&
                   shape.contains(point, 0);
        };
        return is_on(target_, mover_.support(-best_.normal) - across) ||
               is_on(mover_, target_.support(best_.normal) + across);
    }

    /// Finds the distance of the cores with the mover moved by `lift`, which parts them. The direction of that is at
    /// least as good an axis as the one along which it was lifted.
    void descend(const Vec3& lift) {
        Simplex simplex{.direction = best_.normal};
        for (int i = 0; i < most_supports && !is_done(); ++i) {
            const Vec3 point = consider(simplex.direction) + lift;
            if (i > 0 && simplex.distance - dot(point, simplex.direction) <= least_gain) return;
            simplex = grown(simplex, point);
            if (simplex.direction == Vec3{}) return;
        }
    }

    const Convex& mover_;
    const Convex& target_;
    Fixed enough_;
    Separation best_{Fixed::lowest(), {}, {}};
};

}  // namespace

Separation separation(const Convex& mover, const Convex& target, Fixed enough) {
    return AxisSearch{mover, target, enough}.run();
}

}  // namespace fixstep::detail
