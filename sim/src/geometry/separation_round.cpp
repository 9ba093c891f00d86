// Spheres and capsules against everything.
#include "geometry/separation.hpp"

namespace fixstep::detail {
namespace {

/// Between points nearer than this, the direction is too coarse to be a normal.
constexpr Fixed least_distance = Fixed::from_raw(1 << 16);

bool touches(const Approach& nearest) { return max_norm(nearest.offset) < least_distance; }

Separation separation_of(const Approach& nearest, Fixed radius) {
    const Polar polar = to_polar(nearest.offset);
    return {polar.length - radius, polar.direction, nearest.point};
}

/// Returns part / whole, clamped to [0, 1]. It divides only when it must.
Fixed clamped_ratio(Wide part, Wide whole) {
    if (part <= Wide{}) return 0;
    return part >= whole ? 1 : ratio(part, whole);
}

Approach point_to_edge(const Vec3& point, const Vec3& start, const Vec3& edge) {
    const Vec3 on_edge = start + edge * clamped_ratio(wide_dot(point - start, edge), wide_dot(edge, edge));
    return {on_edge, point - on_edge};
}

/// Returns the nearest Approach that `measure` finds over the edges whose bits are set. At least one must be.
template <class Measure>
Approach nearest_edge(const Triangle& triangle, unsigned edges, Measure measure) {
    const auto at_lowest_bit = [&] {
        const auto i = static_cast<std::size_t>(std::countr_zero(edges));
        return measure(triangle.corners[i], triangle.corners[i == 2 ? 0 : i + 1] - triangle.corners[i]);
    };
    Approach best = at_lowest_bit();
    for (edges &= edges - 1; edges != 0; edges &= edges - 1) best = nearer(best, at_lowest_bit());
    return best;
}

/// A Round's axis, for the functions below to multiply by.
struct AnyAxis {
    const Vec3& direction;

    [[nodiscard]] FIXSTEP_INLINE Fixed dot(const Vec3& v) const { return fixstep::dot(direction, v); }
    [[nodiscard]] FIXSTEP_INLINE bool opposes(const Vec3& v) const { return is_negative(wide_dot(direction, v)); }
    [[nodiscard]] FIXSTEP_INLINE Vec3 times(Fixed length) const { return direction * length; }
};

/// The same bits for +Z, which most characters have, without the products.
struct UprightAxis {
    [[nodiscard]] static Fixed dot(const Vec3& v) { return v.z; }
    [[nodiscard]] static bool opposes(const Vec3& v) { return v.z < 0; }
    [[nodiscard]] static Vec3 times(Fixed length) { return {0, 0, length}; }
};

template <class Use>
auto with_axis(const Round& round, Use use) {
    return round.axis == Vec3{0, 0, 1} ? use(UprightAxis{}) : use(AnyAxis{round.axis});
}

/// Seen along the Round's axis its segment is a point, so this needs no determinant and holds for parallel lines too.
template <class Axis>
Approach line_to_edge(const Round& round, const Axis& axis, const Vec3& start, const Vec3& edge) {
    const Vec3 offset = round.centre - start, across = edge - axis.times(axis.dot(edge));
    const Fixed share =
        clamped_ratio(wide_dot(offset - axis.times(axis.dot(offset)), across), wide_dot(across, across));
    const Vec3 on_edge = start + edge * share;
    const Fixed along = axis.dot(on_edge - round.centre);
    if (abs(along) <= round.half_length) return {on_edge, round.centre + axis.times(along) - on_edge};
    return point_to_edge(round.centre + axis.times(along < 0 ? -round.half_length : round.half_length), start, edge);
}

template <class Axis>
Separation to_triangle(const Round& round, const Axis& axis, const Triangle& target) {
    const Fixed signed_height = dot(round.centre - target.corners[0], target.normal);
    const Vec3 normal = signed_height < 0 ? -target.normal : target.normal;
    const Fixed signed_tilt = axis.dot(normal);
    // Along the axis, in the direction that leads away from the plane.
    const auto rising = [&](Fixed length) { return axis.times(signed_tilt < 0 ? -length : length); };
    const Vec3 lowest = round.centre - rising(round.half_length);
    const Fixed height = abs(signed_height) - abs(signed_tilt) * round.half_length;

    // If the face is nearest at all, it is so under the line's lowest point, or where the line passes through it.
    const Vec3 on_plane = height >= 0 ? lowest - normal * height : lowest - rising(height / abs(signed_tilt));
    const unsigned passed = edges_passed(target, on_plane);
    if (passed == 0) return {height - round.radius, normal, on_plane};

    // The lowest point is usually the nearest: it is so if the distance grows along the line from there.
    Approach nearest{};
    if (height >= 0) {
        nearest = nearest_edge(target, passed,
                               [&](const Vec3& start, const Vec3& edge) { return point_to_edge(lowest, start, edge); });
    }
    if (height < 0 || (round.half_length != 0 && axis.opposes(signed_tilt < 0 ? -nearest.offset : nearest.offset))) {
        nearest = nearest_edge(
            target, 0b111, [&](const Vec3& start, const Vec3& edge) { return line_to_edge(round, axis, start, edge); });
    }
    return touches(nearest) ? Separation{height - round.radius, normal, nearest.point}
                            : separation_of(nearest, round.radius);
}

Approach point_to_box(const Vec3& point, const Vec3& half_size) {
    const Vec3 inside = max(min(point, half_size), -half_size);
    return {inside, point - inside};
}

/// Along the line, the squared distance to the box is convex, and its slope is linear between the places where the
/// line crosses the plane of a face. So narrow a bracket by those, then solve for zero slope.
Approach line_to_box(const Round& round, const Vec3& half_size) {
    const auto at = [&](Fixed along) { return point_to_box(round.centre + round.axis * along, half_size); };
    const auto slope_at = [&](Fixed along) { return dot(at(along).offset, round.axis); };
    Fixed low = -round.half_length;
    Fixed low_slope = slope_at(low);
    if (low_slope >= 0 || round.half_length == 0) return at(low);
    Fixed high = round.half_length;
    Fixed high_slope = slope_at(high);
    if (high_slope <= 0) return at(high);
    for (std::size_t face = 0; face < 6; ++face) {
        const std::size_t axis = face % 3;
        if (round.axis[axis] == 0) continue;
        const Fixed along = ((face < 3 ? half_size[axis] : -half_size[axis]) - round.centre[axis]) / round.axis[axis];
        if (along <= low || along >= high) continue;
        const Fixed slope = slope_at(along);
        (slope < 0 ? low : high) = along;
        (slope < 0 ? low_slope : high_slope) = slope;
    }
    return at(low + (high - low) * (low_slope / (low_slope - high_slope)));
}

/// Returns the shortest way out for a Round whose segment is in the box.
Separation way_out(const Round& round, const Vec3& half_size, const Vec3& inside) {
    Separation best{Fixed::lowest(), {}, {}};
    const auto consider = [&](const Vec3& axis) {
        const Fixed offset = dot(round.centre, axis);
        const Fixed gap = abs(offset) - dot(abs(axis), half_size) - round.reach(axis);
        if (gap > best.gap) best = {gap, offset < 0 ? -axis : axis, {}};
    };
    // Z first, so that a tie leads upwards.
    constexpr std::array<Vec3, 3> axes{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}};
    for (const Vec3& axis : axes) consider(axis);
    for (const Vec3& axis : axes) {
        const Vec3 across = cross(round.axis, axis);
        if (round.half_length != 0 && max_norm(across) >= least_sine) consider(normalise(across));
    }
    const Fixed to_surface = dot(abs(best.normal), half_size) - dot(inside, best.normal);
    best.point = point_to_box(inside + best.normal * to_surface, half_size).point;
    return best;
}

Approach point_to_cylinder(const Vec3& point, const OwnCylinder& cylinder) {
    Vec3 inside = clamp_length({point.x, point.y, 0}, cylinder.radius);
    inside.z = clamp(point.z, -cylinder.half_height, cylinder.half_height);
    return {inside, point - inside};
}

/// The slope of the squared distance only grows along the line. Its zero is found by alternating regula falsi and
/// bisection.
Approach line_to_cylinder(const Round& round, const OwnCylinder& cylinder) {
    constexpr int most_steps = 64;
    Approach nearest;
    const auto slope_at = [&](Fixed along) {
        nearest = point_to_cylinder(round.centre + round.axis * along, cylinder);
        return dot(nearest.offset, round.axis);
    };
    Fixed low = -round.half_length, low_slope = slope_at(low);
    if (low_slope >= 0 || round.half_length == 0) return nearest;
    Fixed high = round.half_length, high_slope = slope_at(high);
    for (int step = 0; step < most_steps && high_slope > 0; ++step) {
        const Fixed along = low + (high - low) * (step % 2 == 0 ? low_slope / (low_slope - high_slope) : 0.5_fx);
        const Fixed slope = slope_at(along);
        if (abs(slope).raw() <= 2 + (max_norm(nearest.offset).raw() >> 28)) break;
        (slope < 0 ? low : high) = along;
        (slope < 0 ? low_slope : high_slope) = slope;
    }
    return nearest;
}

/// As edges_passed, in the plane of two coordinates. `facing` is the normal's third coordinate.
template <Fixed Vec3::*U, Fixed Vec3::*V>
unsigned edges_passed_in(const Triangle& triangle, const Vec3& point, Fixed facing) {
    const auto& [a, b, c] = triangle.corners;
    const auto is_outside = [&](const Vec3& from, const Vec3& to) {
        const Wide left = wide_product(to.*U - from.*U, point.*V - from.*V),
                   right = wide_product(to.*V - from.*V, point.*U - from.*U);
        return is_negative(facing < 0 ? right - left : left - right) ? 1U : 0U;
    };
    return is_outside(a, b) | is_outside(b, c) << 1 | is_outside(c, a) << 2;
}

}  // namespace

unsigned edges_passed(const Triangle& triangle, const Vec3& point) {
    const Vec3 size = abs(triangle.normal);
    if (size.x > size.z && size.x >= size.y)
        return edges_passed_in<&Vec3::y, &Vec3::z>(triangle, point, triangle.normal.x);
    return size.y > size.z ? edges_passed_in<&Vec3::z, &Vec3::x>(triangle, point, triangle.normal.y)
                           : edges_passed_in<&Vec3::x, &Vec3::y>(triangle, point, triangle.normal.z);
}

Approach line_to_edge(const Round& round, const Vec3& start, const Vec3& edge) {
    return with_axis(round, [&](const auto& axis) { return line_to_edge(round, axis, start, edge); });
}

Separation separation(const Round& round, const OwnRound& target) {
    const Approach nearest =
        line_to_edge(round, {0, 0, -target.half_length}, {0, 0, target.half_length + target.half_length});
    Separation found = separation_of(nearest, round.radius + target.radius);
    if (touches(nearest)) {
        const Vec3 across = cross(round.axis, {0, 0, 1});
        found.normal = max_norm(across) >= least_sine ? normalise(across) : Vec3{1, 0, 0};
    }
    found.point += found.normal * target.radius;
    return found;
}

Separation separation(const Round& round, const OwnBox& target) {
    const Approach nearest = line_to_box(round, target.half_size);
    return touches(nearest) ? way_out(round, target.half_size, nearest.point) : separation_of(nearest, round.radius);
}

Separation separation(const Round& round, const Triangle& target) {
    return with_axis(round, [&](const auto& axis) { return to_triangle(round, axis, target); });
}

Separation separation(const Round& round, const OwnCylinder& target) {
    const Approach nearest = line_to_cylinder(round, target);
    if (!touches(nearest)) return separation_of(nearest, round.radius);
    Separation found = search_axis(as_convex(round), as_convex(target));
    found.point = point_to_cylinder(nearest.point - found.normal * (found.gap + round.radius), target).point;
    return found;
}

Separation separation(const Box& box, const OwnRound& target) {
    const Round round{box.axes.to_local(-box.centre), box.axes.to_local({0, 0, 1}), target.half_length, target.radius};
    const Separation reverse = separation(round, OwnBox{box.half_size});
    return {reverse.gap, -box.axes.to_world(reverse.normal),
            box.centre + box.axes.to_world(reverse.point + reverse.normal * reverse.gap)};
}

}  // namespace fixstep::detail
