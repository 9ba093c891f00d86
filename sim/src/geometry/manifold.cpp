#include "geometry/manifold.hpp"

#include <algorithm>

#include <fixstep/sim/shape.hpp>

#include <fixstep/core/static_vector.hpp>

namespace fixstep::detail {
namespace {

/// Contact points nearer to each other than this are merged: they carry no more than one would.
constexpr Fixed least_spacing = 0.0005_fx;
/// The height above the deepest point at which another is half as likely to be kept.
constexpr Fixed half_weight_gap = 0.0002_fx;
/// A face is too nearly edge on to measure gaps from if its cosine with the contact normal is below this.
constexpr Fixed least_facing = 0.1_fx;
/// The sine below which two edges lie along each other and touch at two points.
constexpr Fixed parallel_sine = 0.05_fx;

/// A polygon that is cut down plane by plane: Sutherland and Hodgman, "Reentrant polygon clipping" (1974).
class Outline {
public:
    static constexpr std::size_t capacity = 2 * Feature::most_corners;

    explicit Outline(const Feature& feature) { halves_[0].append({feature.corners.data(), feature.size}); }

    [[nodiscard]] std::span<const Vec3> corners() const { return halves_[current_]; }

    /// Clips to the plane through `origin`, keeping the side that `inwards` (of any length) points to, and about
    /// `slack` behind it.
    void cut(const Vec3& origin, const Vec3& inwards, Fixed slack) {
        if (corners().empty()) return;
        const Wide allowance = wide_product(slack, max_norm(inwards));
        const std::span<const Vec3> old = corners();
        const Vec3* from = &old.back();
        Wide from_height = wide_dot(*from - origin, inwards) + allowance;
        halves_[current_ ^= 1].clear();
        for (const Vec3& to : old) {
            const Wide height = wide_dot(to - origin, inwards) + allowance;
            // A line has one edge, not two.
            const bool is_an_edge = old.size() > 2 || &to != old.data();
            if (is_an_edge && is_negative(height) != is_negative(from_height))
                add(*from + (to - *from) * ratio(from_height, from_height - height));
            if (!is_negative(height)) add(to);
            from = &to;
            from_height = height;
        }
    }

private:
    /// A cut adds at most one corner, unless rounding has made the polygon concave. The extra corners then nearly
    /// coincide, and can be dropped.
    void add(const Vec3& corner) {
        if (!halves_[current_].full()) halves_[current_].push_back(corner);
    }

    std::array<StaticVector<Vec3, capacity>, 2> halves_;
    std::size_t current_ = 0;
};

/// Collects contact points, moving each from the cores out to the surfaces.
struct Candidates {
    const Convex& a;
    const Convex& b;
    Vec3 normal;
    Fixed margin;
    StaticVector<ContactPoint, Outline::capacity> points{};

    void add(const Vec3& point, Fixed core_gap, bool is_on_a) {
        const Fixed gap = core_gap - a.radius - b.radius;
        if (gap > margin) return;
        const Fixed to_a = is_on_a ? -a.radius : core_gap - a.radius;
        const Vec3 on_a = to_a == 0 ? point : point + normal * to_a;
        points.push_back({on_a, on_a - normal * gap, gap});
    }
};

void clip_by_face(const Feature& subject, const Feature& face, bool subject_is_a, const Slack& slack,
                  Candidates& found) {
    const Fixed facing = dot(face.normal, found.normal);
    if (abs(facing) < least_facing) return;
    const Vec3 axis = facing < 0 ? -found.normal : found.normal;
    Outline outline{subject};
    for (std::size_t i = 0; i < face.size; ++i) {
        const Vec3 edge = face.corners[i + 1 == face.size ? 0 : i + 1] - face.corners[i];
        outline.cut(face.corners[i], cross(axis, edge), slack[i] + touch_tolerance);
    }
    const Fixed per_height = (subject_is_a ? 1 : -1) / facing;
    for (const Vec3& corner : outline.corners())
        found.add(corner, dot(corner - face.corners[0], face.normal) * per_height, subject_is_a);
}

void clip_lines(const Feature& of_a, const Feature& of_b, Candidates& found) {
    const Round line = Round::between(of_b.corners[0], of_b.corners[1]);
    if (max_norm(cross(normalise(of_a.corners[1] - of_a.corners[0]), line.axis)) > parallel_sine) return;
    Outline outline{of_a};
    outline.cut(of_b.corners[0], line.axis, 0);
    outline.cut(of_b.corners[1], -line.axis, 0);
    for (const Vec3& corner : outline.corners())
        found.add(corner, dot(reject(corner - line.centre, line.axis), found.normal), true);
}

/// Returns roughly the point of a's core that is nearest to b, for shapes that meet at the edges of their features.
Vec3 nearest_on_rim(const Feature& of_a, const Feature& of_b) {
    Approach best{of_a.corners[0], of_b.corners[0] - of_a.corners[0]};
    const auto edges = [](const Feature& feature) { return feature.size == 2 ? 1 : feature.size; };
    for (std::size_t j = 0; j < edges(of_b); ++j) {
        const Round line = Round::between(of_b.corners[j], of_b.corners[(j + 1) % of_b.size]);
        for (std::size_t i = 0; i < edges(of_a); ++i) {
            best =
                nearer(best, line_to_edge(line, of_a.corners[i], of_a.corners[(i + 1) % of_a.size] - of_a.corners[i]));
        }
    }
    return best.point;
}

bool is_sphere(const Convex& shape) { return shape.form == Form::round && shape.core.z == 0; }

template <class Measure>
const ContactPoint& greatest(std::span<const ContactPoint> points, Measure measure) {
    const ContactPoint* best = points.data();
    auto most = measure(*best);
    for (const ContactPoint& point : points.subspan(1)) {
        const auto value = measure(point);
        if (value <= most) continue;
        most = value;
        best = &point;
    }
    return *best;
}

}  // namespace

const ContactPoint& Manifold::deepest() const {
    return greatest(all(), [](const ContactPoint& point) { return -point.gap; });
}

void Manifold::keep_best_of(std::span<const ContactPoint> candidates, bool is_uneven) {
    size = 0;
    const auto keep = [&](const ContactPoint& point) {
        for (ContactPoint& kept : all()) {
            if (max_norm(kept.on_a - point.on_a) >= least_spacing) continue;
            if (point.gap < kept.gap) kept = point;
            return;
        }
        points[size++] = point;
    };
    if (candidates.size() <= most_points) {
        std::for_each(candidates.begin(), candidates.end(), keep);
        return;
    }
    // Weight points by depth, so that points which carry the load are kept before speculative ones.
    const Fixed lowest = greatest(candidates, [](const ContactPoint& p) { return -p.gap; }).gap;
    std::array<Fixed, most_candidates> weights;
    for (std::size_t i = 0; i < candidates.size(); ++i)
        weights[i] = !is_uneven ? 1 : half_weight_gap / (half_weight_gap + candidates[i].gap - lowest);
    const auto weight = [&](const ContactPoint& p) {
        return weights[static_cast<std::size_t>(&p - candidates.data())];
    };
    const auto farthest_from = [&](const Vec3& from, Fixed highest) -> const ContactPoint& {
        return greatest(candidates, [&](const ContactPoint& p) {
            return p.gap <= highest ? wide_product(dot(p.on_a - from, p.on_a - from), weight(p)) : Wide{-1};
        });
    };
    // Among points of about equal depth, start with an outer one: it spans more area than the deepest by rounding.
    const ContactPoint& first = farthest_from(candidates.front().on_a, lowest + half_weight_gap);
    const ContactPoint& second = farthest_from(first.on_a, Fixed::highest());
    keep(first);
    keep(second);
    const Vec3 across = cross(normal, second.on_a - first.on_a);
    for (const Vec3& side : {across, -across}) {
        const auto aside = [&](const ContactPoint& p) { return dot(p.on_a - first.on_a, side); };
        const ContactPoint& widest =
            greatest(candidates, [&](const ContactPoint& p) { return wide_product(aside(p), weight(p)); });
        if (aside(widest) > least_spacing * max_norm(side)) keep(widest);
    }
}

void Manifold::merge(const Manifold& other) {
    if (other.deepest().gap < deepest().gap - touch_tolerance) normal = other.normal;
    std::array<ContactPoint, 2 * most_points> both;
    std::copy_n(other.points.begin(), other.size, std::copy_n(points.begin(), size, both.begin()));
    keep_best_of({both.data(), size + other.size});
}

Manifold clip_features(const Convex& a, const Convex& b, const Vec3& normal, Fixed margin, const Slack& slack) {
    const Feature of_a = a.feature(-normal), of_b = b.feature(normal);
    Candidates found{a, b, normal, margin};
    const auto facing = [&](const Feature& feature) { return abs(dot(feature.normal, normal)); };
    if (of_b.size > 2 && facing(of_b) >= facing(of_a) - least_sine) {
        clip_by_face(of_a, of_b, true, slack, found);
    } else if (of_a.size > 2) {
        clip_by_face(of_b, of_a, false, {}, found);
    } else if (of_a.size == 2 && of_b.size == 2) {
        clip_lines(of_a, of_b, found);
    }
    Manifold manifold{normal};
    manifold.keep_best_of(found.points);
    return manifold;
}

void add_nearest(const Convex& a, const Convex& b, const Separation& apart, Fixed margin, Manifold& manifold) {
    const Vec3& normal = apart.normal;
    const Fixed core_gap = apart.gap + a.radius + b.radius;
    const Vec3 tip = a.support(-normal), under = b.support(normal) + normal * core_gap;
    Candidates found{a, b, normal, margin};
    if (is_sphere(a) || (!is_sphere(b) && b.radius == 0 && b.contains(tip - normal * core_gap, missed_depth))) {
        found.add(tip, core_gap, true);
    } else if (is_sphere(b) || (a.radius == 0 && a.contains(under, missed_depth))) {
        found.add(under, core_gap, true);
    } else {
        Convex touching = a;
        touching.centre -= normal * core_gap;
        found.add(nearest_on_rim(touching.feature(-normal), b.feature(normal)) + normal * core_gap, core_gap, true);
    }
    if (found.points.empty()) return;
    const Manifold nearest{normal, {found.points[0]}, 1};
    if (manifold.size == 0) {
        manifold = nearest;
    } else {
        manifold.merge(nearest);
    }
}

Manifold manifold_of(const Convex& a, const Convex& b, const Separation& apart, Fixed margin) {
    if (apart.gap > margin) return {apart.normal};
    Manifold manifold =
        is_sphere(a) || is_sphere(b) ? Manifold{apart.normal} : clip_features(a, b, apart.normal, margin);
    if (manifold.size == 0 || manifold.deepest().gap > apart.gap + missed_depth)
        add_nearest(a, b, apart, margin, manifold);
    return manifold;
}

Vec3 contact_point(const Convex& mover, const Convex& target, const Separation& apart) {
    return manifold_of(mover, target, apart, apart.gap + touch_tolerance).deepest().on_b;
}

}  // namespace fixstep::detail
