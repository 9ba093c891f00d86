#include "geometry/collide.hpp"

#include <fixstep/sim/shape.hpp>

#include "geometry/box_pair.hpp"

namespace fixstep::detail {
namespace {

/// Across a gap smaller than this, the separating axis does not change before the pieces meet.
constexpr Fixed near_gap = 0.002_fx;
constexpr int most_approaches = 6;
/// At a seam, a round piece rests on a face if the cosine between its true normal and the face's is at least this.
constexpr Fixed over_a_seam = 0.9_fx;

/// The separating axis test of BoxPair::part, for boxes of any size. It works in b's frame.
Separation boxes_apart(const Convex& a, const Convex& b, Fixed enough) {
    const Vec3 offset = a.centre - b.centre, in_b = b.axes.to_local(offset);
    const Basis turn{b.axes.to_local(a.axes.x), b.axes.to_local(a.axes.y), b.axes.to_local(a.axes.z)};
    const Basis size{abs(turn.x), abs(turn.y), abs(turn.z)};
    Separation best{Fixed::lowest(), {}, {}};
    const Vec3 gaps = abs(in_b) - b.core - size.to_world(a.core);
    for (std::size_t j = 3; j-- > 0;) {
        if (gaps[j] > best.gap) best = {gaps[j], in_b[j] < 0 ? -b.axes[j] : b.axes[j], {}};
    }
    for (std::size_t i = 0; i < 3 && best.gap <= enough; ++i) {
        const Fixed along = dot(offset, a.axes[i]);
        const Fixed gap = abs(along) - a.core[i] - dot(size[i], b.core);
        if (gap - touch_tolerance > best.gap) best = {gap, along < 0 ? -a.axes[i] : a.axes[i], {}};
    }
    Fixed to_beat = best.gap + edge_handicap;
    for (std::size_t i = 0; i < 3 && best.gap <= enough; ++i) {
        const std::size_t i1 = (i + 1) % 3, i2 = (i + 2) % 3;
        for (std::size_t j = 0; j < 3; ++j) {
            const std::size_t j1 = (j + 1) % 3, j2 = (j + 2) % 3;
            const Wide along = wide_product(in_b[j1], turn[i][j2]) - wide_product(in_b[j2], turn[i][j1]);
            const Wide reach = wide_product(b.core[j1], size[i][j2]) + wide_product(b.core[j2], size[i][j1]) +
                               wide_product(a.core[i1], size[i2][j]) + wide_product(a.core[i2], size[i1][j]);
            // The axis is no longer than 1, so most axes are ruled out before normalising.
            const Fixed unscaled = Fixed::from_wide(abs(along) - reach);
            if (unscaled <= min(to_beat, 0) || size[i][j] > same_direction) continue;
            const Fixed sine = length({turn[i][j1], turn[i][j2], 0});
            if (unscaled <= to_beat * sine) continue;
            const Vec3 axis = unit_cross(a.axes[i], b.axes[j]);
            best = {to_beat = unscaled / sine, is_negative(along) ? -axis : axis, {}};
        }
    }
    return best;
}

Separation best_axis(const Convex& a, const Convex& b, Fixed enough) {
    return a.form == Form::box && b.form == Form::box ? boxes_apart(a, b, enough) : separation(a, b, enough);
}

/// A separating axis, and whether it is a face normal of b that replaces the true axis.
struct Parting {
    Separation apart;
    bool is_face = false;
};

/// The gap of `a` above the plane through `point`.
Fixed gap_above(const Convex& a, const Vec3& point, const Vec3& normal) {
    return dot(a.support(-normal) - point, normal) - a.radius;
}

/// A box may be one tile of a floor. A piece that slides on to it from the next tile must not catch on its side.
Parting axis_to_box(const Convex& a, const Convex& box, const SpeculativeParams& speculative, Fixed enough) {
    const Separation apart = best_axis(a, box, enough);
    if (speculative.glide == 0 || apart.gap > enough || apart.gap < -speculative.glide) return {apart};
    Parting best{apart};
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 normal = is_negative(wide_dot(a.centre - box.centre, box.axes[i])) ? -box.axes[i] : box.axes[i];
        if (dot(normal, apart.normal) > same_direction) continue;
        // A cheap bound: a's lowest point is between its centre and `reach` below that.
        const Fixed height = dot(a.centre - box.centre, normal) - box.core[i];
        if (height < -speculative.glide || height - a.reach(normal) > speculative.glide) continue;
        const Fixed gap = gap_above(a, box.centre + normal * box.core[i], normal);
        const bool is_better =
            !best.is_face || dot(speculative.motion, normal) > dot(speculative.motion, best.apart.normal);
        if (abs(gap) <= speculative.glide && is_better) best = {{max(gap, apart.gap), normal, {}}, true};
    }
    return best;
}

/// Whether each edge over which the axis leans is an internal edge, covered by a neighbouring triangle.
bool leans_over_seams(const Triangle& triangle, const Vec3& axis, unsigned covered) {
    const Vec3 tip = Convex{.form = Form::triangle, .triangle = &triangle}.support(axis);
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 &from = triangle.corners[i], &to = triangle.corners[(i + 1) % 3];
        const bool is_at_tip = max(dot(from - tip, axis), dot(to - tip, axis)) >= -touch_tolerance;
        const bool leans = dot(axis, cross(to - from, triangle.normal)) > max_norm(to - from) * (1 - same_direction);
        if (is_at_tip && leans && ((covered >> i) & 1) == 0) return false;
    }
    return true;
}

Parting axis_to_triangle(const Convex& a, const Convex& b, const Seams& seams, const SpeculativeParams& speculative,
                         Fixed enough) {
    const Triangle& triangle = *b.triangle;
    bool is_behind = is_negative(wide_dot(a.centre - triangle.corners[0], triangle.normal));
    Vec3 normal = is_behind ? -triangle.normal : triangle.normal;
    const Fixed gap = gap_above(a, triangle.corners[0], normal);
    // A triangle without sharp edges can only be met face on, by a piece that is clearly on one side of it.
    const bool has_no_edges = seams.sharp[is_behind ? 1 : 0] == 0;
    const bool is_above = gap >= -speculative.glide || (has_no_edges && gap >= -half(a.inner_radius()));
    if (gap > enough || (is_above && a.form != Form::round)) return {{gap, normal, {}}, true};

    const Separation apart = best_axis(a, b, enough);
    const Fixed facing = dot(apart.normal, normal);
    if (apart.gap > enough || abs(facing) > same_direction) return {apart};
    // A long piece may have its centre on one side of the plane and touch the other.
    if (facing < -over_a_seam) {
        is_behind = !is_behind;
        normal = -normal;
    }
    const bool is_smooth =
        abs(gap) <= speculative.glide || leans_over_seams(triangle, apart.normal, seams.covered[is_behind ? 1 : 0]);
    return is_smooth ? Parting{{apart.gap, normal, {}}, true} : Parting{apart};
}

/// Returns the manifold of `a` over a face of b. It is empty if `a` would have to be lifted much farther than it
/// penetrates, since `a` is then beside the face.
Manifold over_face(const Convex& a, const Convex& b, const Separation& apart, const SpeculativeParams& speculative,
                   Fixed margin, const Slack& slack) {
    const Vec3& normal = apart.normal;
    Manifold manifold = clip_features(a, b, normal, margin, slack);
    if (manifold.size == 0 && a.form == Form::round) {
        // A round piece on a ridge is over neither face, so use its true nearest point.
        const Separation truly = best_axis(a, b, margin);
        if (dot(truly.normal, normal) < over_a_seam || truly.gap > speculative.glide) return manifold;
        manifold = manifold_of(a, b, truly, margin);
        manifold.normal = normal;
        for (ContactPoint& point : manifold.all()) {
            point.on_a += (truly.normal - normal) * a.radius;
            point.on_b = point.on_a - normal * point.gap;
        }
    }
    if (manifold.size > 0 && manifold.deepest().gap < 3 * min(apart.gap, 0) - 2 * speculative.glide) manifold.size = 0;
    return manifold;
}

/// Builds a speculative manifold. It first advances `a` to where it meets b, as a sweep does, so that `a` gets no ghost
/// collision with something that it passes by. `find_axis(a, enough)` returns a Parting, and `find_points(a, axis,
/// margin)` the Manifold.
template <class FindAxis, class FindPoints>
Manifold approach(const Convex& start, const SpeculativeParams& speculative, FindAxis find_axis,
                  FindPoints find_points) {
    const Vec3 size = abs(speculative.motion);
    const Fixed enough = speculative.margin + size.x + size.y + size.z;
    Convex a = start;
    Fixed left = 1;
    for (int step = 0;; ++step) {
        const Parting axis = find_axis(a, enough);
        const Fixed closing = -dot(axis.apart.normal, speculative.motion);
        const Fixed margin = speculative.margin + max(closing, 0) * left;
        if (axis.apart.gap > margin || (step > 0 && closing <= 0)) return {};
        if (axis.apart.gap > near_gap && axis.apart.gap < closing * left && step < most_approaches) {
            left -= axis.apart.gap / closing;
            a.centre = start.centre + speculative.motion * (1 - left);
            continue;
        }
        Manifold manifold = find_points(a, axis, margin);
        for (ContactPoint& point : manifold.all()) {
            if (step == 0) break;
            point.on_a -= a.centre - start.centre;
            point.gap += closing * (1 - left);
        }
        return manifold;
    }
}

}  // namespace

Manifold collide_pieces(const Convex& a, const Convex& b, const SpeculativeParams& speculative) {
    if (speculative.glide == 0 && BoxPair::suits(a, b, speculative.motion)) {
        BoxPair pair{a, b};
        return approach(
            a, speculative, [&](const Convex& moved, Fixed enough) { return Parting{pair.part(moved, enough)}; },
            [&](const Convex& moved, const Parting& axis, Fixed margin) {
                return pair.collide_pieces(moved, axis.apart, margin);
            });
    }
    const auto find_axis = [&](const Convex& moved, Fixed enough) {
        return b.form == Form::box ? axis_to_box(moved, b, speculative, enough) : Parting{best_axis(moved, b, enough)};
    };
    return approach(a, speculative, find_axis, [&](const Convex& moved, const Parting& axis, Fixed margin) {
        if (!axis.is_face) return manifold_of(moved, b, axis.apart, margin);
        return over_face(moved, b, axis.apart, speculative, margin,
                         {-speculative.glide, -speculative.glide, -speculative.glide, -speculative.glide});
    });
}

Manifold collide_pieces(const Convex& a, const Triangle& triangle, const Seams& seams,
                        const SpeculativeParams& speculative) {
    const Convex b{.form = Form::triangle, .triangle = &triangle};
    const auto find_axis = [&](const Convex& moved, Fixed enough) {
        return axis_to_triangle(moved, b, seams, speculative, enough);
    };
    return approach(a, speculative, find_axis, [&](const Convex& moved, const Parting& axis, Fixed margin) {
        if (!axis.is_face) return manifold_of(moved, b, axis.apart, margin);
        // Extend the face past a concave edge, to catch a piece that is about to run into it. Shrink it at a sharp
        // edge, so that a piece that only brushes the edge passes by.
        const std::size_t side = axis.apart.normal == triangle.normal ? 0 : 1;
        Slack slack{};
        for (std::size_t i = 0; i < 3; ++i) {
            if (((seams.hollow[side] >> i) & 1) != 0) slack[i] = margin + max_norm(speculative.motion);
            if (((seams.sharp[side] >> i) & 1) != 0) slack[i] = -speculative.glide;
        }
        return over_face(moved, b, axis.apart, speculative, margin, slack);
    });
}

}  // namespace fixstep::detail
