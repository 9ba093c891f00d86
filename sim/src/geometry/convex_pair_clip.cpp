// From a pair's normal to its manifold. Most pairs of a heap meet at one point. For the others, one shape's feature is
// clipped to the other's face: Sutherland and Hodgman, "Reentrant polygon clipping" (1974).
#include <fixstep/core/static_vector.hpp>
#include <fixstep/sim/entity_set.hpp>

#include "geometry/convex_pair.hpp"

namespace fixstep::detail {
namespace {

/// The cosine beyond which a face is seen too nearly edge on to measure gaps from.
constexpr std::int64_t least_narrow_facing = narrow_one / 8;
/// The cosine within which a face's normal replaces the search's: 1 degree.
constexpr std::int64_t snapping = narrowed<direction_bits>(0.99985_fx);
/// The inverse of the sine below which two edges lie along each other and touch at two points.
constexpr std::int64_t parallel_edges = 20;

/// The place between two corners at which a height that goes from `here` to `there`, of the other sign, is zero.
Narrow crossing(const Narrow& from, const Narrow& to, std::int64_t here, std::int64_t there) {
    const auto whole = static_cast<std::uint64_t>(std::abs(here - there));
    const int shift = std::max(0, 32 - std::countl_zero(whole));
    const auto share = static_cast<std::int64_t>(
        (static_cast<std::uint64_t>(std::abs(here)) >> shift << direction_bits) / (whole >> shift));
    return from + shifted((to - from) * share);
}

/// One side of the prism over a face.
struct Wall {
    Narrow inwards;
    std::int64_t offset;

    /// It stands `slack` behind `corner`.
    static Wall through(const Narrow& corner, const Narrow& inwards, std::int64_t slack) {
        return {inwards, dot(corner, inwards) - slack * greatest_part(inwards)};
    }
    [[nodiscard]] FIXSTEP_INLINE std::int64_t height_of(const Narrow& point) const {
        return dot(point, inwards) - offset;
    }
};

class NarrowOutline {
public:
    static constexpr std::size_t capacity = 2 * Feature::most_corners;

    explicit NarrowOutline(const NarrowFeature& feature) : corners_(feature.corners.data(), feature.size) {}

    [[nodiscard]] std::span<const Narrow> corners() const { return corners_; }

    void cut(const Wall& wall) {
        std::array<std::int64_t, capacity> heights;
        std::int64_t signs = 0;
        for (std::size_t i = 0; i < corners_.size(); ++i) signs |= heights[i] = wall.height_of(corners_[i]);
        if (signs >= 0) return;
        Narrow* const kept = halves_[current_ ^= 1].data();
        std::size_t size = 0;
        // A cut adds one corner at most, unless rounding has dented the polygon.
        for (std::size_t from = corners_.size() - 1, to = 0; to < corners_.size() && size + 2 <= capacity;
             from = to++) {
            const bool is_an_edge = corners_.size() > 2 || to != 0;
            if (is_an_edge && (heights[from] ^ heights[to]) < 0)
                kept[size++] = crossing(corners_[from], corners_[to], heights[from], heights[to]);
            if (heights[to] >= 0) kept[size++] = corners_[to];
        }
        corners_ = {kept, size};
    }

private:
    std::span<const Narrow> corners_;
    std::array<std::array<Narrow, capacity>, 2> halves_;
    std::size_t current_ = 0;
};

/// Calls `add(corner, height)` for the outline of `subject` over `face`. Heights are along `normal`.
template <class Add>
void clip_to_face(const NarrowShape& subject, const NarrowFeature& feature, const NarrowFeature& face,
                  const Narrow& normal, const Slack& slack, std::int64_t depth, Add add) {
    const std::int64_t facing = along(face.normal, normal);
    if (std::abs(facing) < least_narrow_facing) return;
    const Narrow axis = facing < 0 ? -normal : normal;
    std::array<Wall, Feature::most_corners> walls;
    NarrowOutline outline{feature};
    for (std::size_t i = 0; i < face.size; ++i) {
        const Narrow edge = face.corners[i + 1 == face.size ? 0 : i + 1] - face.corners[i];
        walls[i] =
            Wall::through(face.corners[i], shifted(cross(axis, edge)), subject.to_narrow(slack[i] + touch_tolerance));
        outline.cut(walls[i]);
    }
    const std::int64_t per_height = (narrow_one << 27) / facing;
    std::int64_t lowest = INT64_MAX;
    const auto add_corner = [&](const Narrow& corner, std::int64_t below) {
        const std::int64_t height = (along(corner - face.middle, face.normal) * per_height) >> 27;
        if (height >= below) return;
        lowest = std::min(lowest, height);
        add(corner, height);
    };
    for (const Narrow& corner : outline.corners()) add_corner(corner, INT64_MAX);

    // A face that is curved, or has more corners than a feature, may come down anywhere.
    const auto is_over_face = [&](const Narrow& point) {
        return std::all_of(walls.data(), walls.data() + face.size,
                           [&](const Wall& wall) { return wall.height_of(point) >= 0; });
    };
    if (subject.shape.form == Form::cylinder && feature.size > 2) {
        if (const Narrow tip = subject.support(-normal); is_over_face(tip))
            add_corner(tip, lowest - subject.to_narrow(missed_depth));
    } else if (subject.shape.form == Form::hull) {
        for_each_bit(0, subject.foremost(-normal, depth) & ~feature.numbers, [&](std::uint32_t number) {
            if (const Narrow corner = subject.vertex(number); is_over_face(corner) && subject.shows(number, -normal))
                add_corner(corner, INT64_MAX);
        });
    }
}

/// Whether two edges, seen along the normal, are far enough from parallel to meet at one point.
bool do_cross(const Narrow& first, const Narrow& second, const Narrow& normal) {
    const Narrow one = as_direction(first), other = as_direction(second);
    return parallel_edges * std::abs(along(shifted(cross(one, other)), normal)) > std::abs(along(one, other));
}

}  // namespace

ContactPoint ConvexPair::point_at(const Narrow& on_core, std::int64_t gap, const Narrow& normal) const {
    const Narrow on_a = a_.shape.radius == 0 ? on_core : on_core - shifted(normal * a_.to_narrow(a_.shape.radius));
    const Fixed between = a_.to_fixed(gap) - a_.shape.radius - b_.shape.radius;
    return {origin_ + a_.to_fixed(on_a), origin_ + a_.to_fixed(on_a - shifted(normal * a_.to_narrow(between))),
            between};
}

std::optional<Narrow> ConvexPair::only_point(const Narrow& normal, std::int64_t gap, std::int64_t depth) const {
    const NarrowFeature of_a = a_.tip(-normal, depth);
    // A vertex is more certain than a place on a rim.
    if (of_a.size == 1 && (a_.shape.form != Form::cylinder || b_.shape.form == Form::cylinder)) return of_a.corners[0];
    const NarrowFeature of_b = b_.tip(normal, depth);
    if (of_b.size == 1) return of_b.corners[0] + shifted(normal * gap);
    if (of_a.size == 1) return of_a.corners[0];
    if (of_a.size > 2 || of_b.size > 2) return std::nullopt;

    const Narrow edge_a = of_a.corners[1] - of_a.corners[0], edge_b = of_b.corners[1] - of_b.corners[0];
    if (!do_cross(edge_a, edge_b, normal)) return std::nullopt;
    const Wall wall = Wall::through(of_b.corners[0], shifted(cross(normal, edge_b)), 0);
    const std::int64_t here = wall.height_of(of_a.corners[0]), there = wall.height_of(of_a.corners[1]);
    if ((here ^ there) >= 0) return of_a.corners[std::abs(here) <= std::abs(there) ? 0 : 1];
    return crossing(of_a.corners[0], of_a.corners[1], here, there);
}

Manifold ConvexPair::clip(const Vec3& given, Fixed margin, const Slack& slack, bool may_snap) const {
    Manifold manifold{given};
    Narrow normal = truncated<direction_bits>(given);
    NarrowFeature of_a = a_.face(-normal), of_b = b_.face(normal);
    const auto facing = [&](const NarrowFeature& feature) {
        return feature.size > 2 ? std::abs(along(feature.normal, normal)) : -narrow_one;
    };
    const bool is_on_b = facing(of_b) >= facing(of_a) - narrowed<direction_bits>(least_sine);
    if (const NarrowFeature& face = is_on_b ? of_b : of_a; may_snap && facing(face) > snapping) {
        normal = dot(face.normal, normal) < 0 ? -face.normal : face.normal;
        manifold.normal = widened<direction_bits>(normal);
        // The line on which a cylinder lies is straight under its axis, or it would roll by itself.
        if (of_a.size == 2) of_a = a_.face(-normal);
        if (of_b.size == 2) of_b = b_.face(normal);
    }

    StaticVector<ContactPoint, Manifold::most_candidates> points;
    const std::int64_t widest = a_.to_narrow(margin + a_.shape.radius + b_.shape.radius),
                       depth = a_.to_narrow(max(margin, 0));
    const auto add_of_a = [&](const Narrow& corner, std::int64_t gap) {
        if (gap <= widest && !points.full()) points.push_back(point_at(corner, std::max(gap, -narrow_one), normal));
    };
    if (is_on_b && of_b.size > 2) {
        clip_to_face(a_, of_a, of_b, normal, slack, depth, add_of_a);
    } else if (of_a.size > 2) {
        clip_to_face(b_, of_b, of_a, -normal, {}, depth, [&](const Narrow& corner, std::int64_t gap) {
            add_of_a(corner + shifted(normal * std::clamp(gap, -narrow_one, narrow_one)), gap);
        });
    } else if (const Narrow line = of_b.corners[1] - of_b.corners[0];
               of_a.size == 2 && of_b.size == 2 && !do_cross(of_a.corners[1] - of_a.corners[0], line, normal)) {
        const Narrow way = unit_of(line);
        NarrowOutline outline{of_a};
        outline.cut(Wall::through(of_b.corners[0], way, 0));
        outline.cut(Wall::through(of_b.corners[1], -way, 0));
        for (const Narrow& corner : outline.corners())
            add_of_a(corner, along(across(corner - of_b.corners[0], way), normal));
    }
    manifold.keep_best_of(points);
    return manifold;
}

Manifold ConvexPair::manifold(const Separation& apart, Fixed margin) const {
    const Narrow normal = truncated<direction_bits>(apart.normal);
    const std::int64_t gap = a_.to_narrow(apart.gap + a_.shape.radius + b_.shape.radius);
    const auto of_one = [&](const Narrow& point) { return Manifold{apart.normal, {point_at(point, gap, normal)}, 1}; };
    if (const auto only = only_point(normal, gap, a_.to_narrow(max(margin - apart.gap, missed_depth))))
        return of_one(*only);

    Manifold manifold = clip(apart.normal, margin, {}, true);
    if (manifold.size != 0 && manifold.deepest().gap <= apart.gap + missed_depth) return manifold;
    if (const auto nearest = only_point(normal, gap, a_.to_narrow(touch_tolerance))) {
        if (manifold.size == 0) return of_one(*nearest);
        manifold.merge(of_one(*nearest));
        return manifold;
    }
    Convex moved = a_.shape;
    moved.centre = origin_;
    if (manifold.size == 0) manifold.normal = apart.normal;
    add_nearest(moved, b_.shape, apart, margin, manifold);
    return manifold;
}

}  // namespace fixstep::detail
