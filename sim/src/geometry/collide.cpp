#include "geometry/collide.hpp"

#include <fixstep/sim/shape.hpp>

#include "geometry/box_pair.hpp"
#include "geometry/round_pair.hpp"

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

/// Two pieces, of which the first may be moved. It picks the quickest way to each answer.
class PiecePair {
public:
    PiecePair(const Convex& a, const Convex& b, const Vec3& motion, const SearchHint& hint)
        : a_(a), b_(b), motion_(motion), hint_(hint) {}

    [[nodiscard]] const Convex& b() const { return b_; }

    Separation axis(const Convex& moved, Fixed enough) {
        if (a_.form == Form::box && b_.form == Form::box) return boxes_apart(moved, b_, enough);
        ConvexPair* pair = has_closed_form(a_, b_) || has_closed_form(b_, a_) ? nullptr : narrow(moved);
        const std::optional<Separation> apart = pair != nullptr ? pair->part(enough) : std::nullopt;
        return apart ? *apart : separation(moved, b_, enough);
    }
    Manifold points(const Convex& moved, const Separation& apart, Fixed margin) {
        const ConvexPair* pair = narrow(moved);
        if (pair == nullptr || apart.gap > margin) return manifold_of(moved, b_, apart, margin);
        Manifold manifold = pair->manifold(apart, margin);
        manifold.simplex = pair->simplex();
        return manifold;
    }
    Manifold points_over_face(const Convex& moved, const Vec3& normal, Fixed margin, const Slack& slack) {
        const ConvexPair* pair = narrow(moved);
        return pair != nullptr ? pair->clip(normal, margin, slack) : clip_features(moved, b_, normal, margin, slack);
    }

private:
    static bool has_closed_form(const Convex& one, const Convex& other) {
        return one.form == Form::round && other.form != Form::hull && (other.form != Form::cylinder || one.core.z == 0);
    }

    /// Null for pieces that are too large.
    ConvexPair* narrow(const Convex& moved) {
        if (!pair_) {
            const Fixed span = ConvexPair::span_of(a_, b_, motion_);
            if (span > ConvexPair::greatest_span) return nullptr;
            pair_.emplace(a_, b_, span, hint_);
        }
        if (&moved != &a_) pair_->move_a_to(moved.centre);
        return &*pair_;
    }

    const Convex& a_;
    const Convex& b_;
    const Vec3& motion_;
    const SearchHint& hint_;
    std::optional<ConvexPair> pair_;
};

/// The part of a large box that is near a piece.
Convex cropped(Convex box, const Vec3& near) {
    constexpr Vec3 reach{30, 30, 30};
    const Vec3 local = box.axes.to_local(near - box.centre);
    const Vec3 middle = max(min(local, box.core), -box.core), low = max(middle - reach, -box.core),
               high = min(middle + reach, box.core);
    box.centre += box.axes.to_world(half(low + high));
    box.core = half(high - low);
    return box;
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
Parting axis_to_box(const Convex& a, PiecePair& pair, const SpeculativeParams& speculative, Fixed enough) {
    const Convex& box = pair.b();
    const Separation apart = pair.axis(a, enough);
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

Parting axis_to_triangle(const Convex& a, PiecePair& pair, const Seams& seams, const SpeculativeParams& speculative,
                         Fixed enough) {
    const Triangle& triangle = *pair.b().triangle;
    bool is_behind = is_negative(wide_dot(a.centre - triangle.corners[0], triangle.normal));
    Vec3 normal = is_behind ? -triangle.normal : triangle.normal;
    const Fixed gap = gap_above(a, triangle.corners[0], normal);
    // A triangle without sharp edges can only be met face on, by a piece that is clearly on one side of it.
    const bool has_no_edges = seams.sharp[is_behind ? 1 : 0] == 0;
    const bool is_above = gap >= -speculative.glide || (has_no_edges && gap >= -half(a.inner_radius()));
    if (gap > enough || (is_above && a.form != Form::round)) return {{gap, normal, {}}, true};

    const Separation apart = pair.axis(a, enough);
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
Manifold over_face(const Convex& a, PiecePair& pair, const Separation& apart, const SpeculativeParams& speculative,
                   Fixed margin, const Slack& slack) {
    const Vec3& normal = apart.normal;
    Manifold manifold = pair.points_over_face(a, normal, margin, slack);
    if (manifold.size == 0 && a.form == Form::round) {
        // A round piece on a ridge is over neither face, so use its true nearest point.
        const Separation truly = pair.axis(a, margin);
        if (dot(truly.normal, normal) < over_a_seam || truly.gap > speculative.glide) return manifold;
        manifold = pair.points(a, truly, margin);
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
    std::optional<Convex> moved;
    Fixed left = 1;
    for (int step = 0;; ++step) {
        const Convex& a = moved ? *moved : start;
        const Parting axis = find_axis(a, enough);
        if (axis.apart.gap > enough) return {};
        const Fixed closing = -dot(axis.apart.normal, speculative.motion);
        const Fixed margin = speculative.margin + max(closing, 0) * left;
        if (axis.apart.gap > margin || (step > 0 && closing <= 0)) return {};
        if (axis.apart.gap > near_gap && axis.apart.gap < closing * left && step < most_approaches) {
            left -= axis.apart.gap / closing;
            moved.emplace(start).centre = start.centre + speculative.motion * (1 - left);
            continue;
        }
        // A blow on one corner may bring another down at twice the speed.
        Manifold manifold = find_points(a, axis, margin + max(closing * left - max(axis.apart.gap, 0), 0));
        for (ContactPoint& point : manifold.all()) {
            if (step == 0) break;
            point.on_a -= a.centre - start.centre;
            point.gap += closing * (1 - left);
        }
        return manifold;
    }
}

}  // namespace

Manifold collide_pieces(const Convex& a, const Convex& b, const SpeculativeParams& speculative,
                        const SearchHint& hint) {
    if (RoundPair::suits(a, b)) {
        RoundPair pair;
        return approach(
            a, speculative, [&](const Convex& moved, Fixed enough) { return Parting{pair.part(moved, b, enough)}; },
            [&](const Convex& moved, const Parting& axis, Fixed /*margin*/) { return pair.points(moved, axis.apart); });
    }
    constexpr Fixed large = 31;
    if (b.form == Form::box && max_norm(b.core) > large &&
        2 * (a.outer_radius() + max_norm(speculative.motion) + speculative.margin) < large)
        return collide_pieces(a, cropped(b, a.centre), speculative, hint);
    if (speculative.glide == 0 && BoxPair::suits(a, b, speculative.motion)) {
        BoxPair pair{a, b};
        return approach(
            a, speculative, [&](const Convex& moved, Fixed enough) { return Parting{pair.part(moved, enough)}; },
            [&](const Convex& moved, const Parting& axis, Fixed margin) {
                return pair.collide_pieces(moved, axis.apart, margin);
            });
    }
    PiecePair pair{a, b, speculative.motion, hint};
    const auto find_axis = [&](const Convex& moved, Fixed enough) {
        return b.form == Form::box ? axis_to_box(moved, pair, speculative, enough) : Parting{pair.axis(moved, enough)};
    };
    return approach(a, speculative, find_axis, [&](const Convex& moved, const Parting& axis, Fixed margin) {
        if (!axis.is_face) return pair.points(moved, axis.apart, margin);
        return over_face(moved, pair, axis.apart, speculative, margin,
                         {-speculative.glide, -speculative.glide, -speculative.glide, -speculative.glide});
    });
}

Manifold collide_pieces(const Convex& a, const Triangle& triangle, const Seams& seams,
                        const SpeculativeParams& speculative) {
    const Convex b{.form = Form::triangle, .triangle = &triangle};
    static constexpr SearchHint no_hint{};
    PiecePair pair{a, b, speculative.motion, no_hint};
    const auto find_axis = [&](const Convex& moved, Fixed enough) {
        return axis_to_triangle(moved, pair, seams, speculative, enough);
    };
    return approach(a, speculative, find_axis, [&](const Convex& moved, const Parting& axis, Fixed margin) {
        if (!axis.is_face) return pair.points(moved, axis.apart, margin);
        // Extend the face past a concave edge, to catch a piece that is about to run into it. Shrink it at a sharp
        // edge, so that a piece that only brushes the edge passes by.
        const std::size_t side = axis.apart.normal == triangle.normal ? 0 : 1;
        Slack slack{};
        for (std::size_t i = 0; i < 3; ++i) {
            if (((seams.hollow[side] >> i) & 1) != 0) slack[i] = margin + max_norm(speculative.motion);
            if (((seams.sharp[side] >> i) & 1) != 0) slack[i] = -speculative.glide;
        }
        return over_face(moved, pair, axis.apart, speculative, margin, slack);
    });
}

}  // namespace fixstep::detail
