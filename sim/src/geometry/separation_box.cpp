// Boxes against boxes and triangles, by separating axes.
#include "geometry/separation.hpp"

namespace fixstep::detail {
namespace {

struct Interval {
    Fixed low;
    Fixed high;
};

/// Returns the target's projection on a unit axis, measured from `origin`.
Interval shadow(const OwnBox& target, const Vec3& axis, const Vec3& origin) {
    const Fixed centre = -dot(origin, axis);
    const Fixed reach = dot(abs(axis), target.half_size);
    return {centre - reach, centre + reach};
}

Interval shadow(const Triangle& target, const Vec3& axis, const Vec3& origin) {
    const Fixed a = dot(target.corners[0] - origin, axis);
    const Fixed b = dot(target.corners[1] - origin, axis);
    const Fixed c = dot(target.corners[2] - origin, axis);
    return {min(a, min(b, c)), max(a, max(b, c))};
}

template <class Target>
Separation widest_gap(const Box& box, const Target& target, std::span<const Vec3> faces,
                      const std::array<Vec3, 3>& edges) {
    Separation best{Fixed::lowest(), {}, {}};
    const auto consider = [&](const Vec3& axis) {
        const Interval interval = shadow(target, axis, box.centre);
        const Fixed gap = max(-interval.high, interval.low) - box.reach(axis);
        if (gap > best.gap) best = {gap, interval.low > -interval.high ? -axis : axis, {}};
    };
    for (const Vec3& face : faces) consider(face);
    for (std::size_t i = 0; i < 3; ++i) consider(box.axes[i]);
    for (std::size_t i = 0; i < 3; ++i) {
        for (const Vec3& edge : edges) {
            if (max_norm(cross(box.axes[i], edge)) >= least_sine) consider(unit_cross(box.axes[i], edge));
        }
    }
    return best;
}

constexpr std::size_t box_edges = 12;

Round edge_of(const Box& box, std::size_t edge) {
    const std::size_t along = edge / 4, first = (along + 1) % 3, second = (along + 2) % 3;
    const Vec3 to_first = box.axes[first] * box.half_size[first];
    const Vec3 to_second = box.axes[second] * box.half_size[second];
    return {box.centre + (edge % 2 == 0 ? to_first : -to_first) + (edge / 2 % 2 == 0 ? to_second : -to_second),
            box.axes[along], box.half_size[along], 0};
}

/// Where two polyhedra touch, an edge of one of them touches the other, so testing the edges is enough.
template <class Target, class EdgeOfTarget>
Vec3 nearest_to_an_edge(const Box& box, const Target& target, std::size_t target_edges, EdgeOfTarget edge_of_target) {
    Separation best{Fixed::highest(), {}, {}};
    for (std::size_t i = 0; i < box_edges; ++i) {
        const Separation found = separation(edge_of(box, i), target);
        if (found.gap < best.gap) best = found;
    }
    for (std::size_t i = 0; i < target_edges; ++i) {
        const Round edge = edge_of_target(i);
        const Round local{box.axes.to_local(edge.centre - box.centre), box.axes.to_local(edge.axis), edge.half_length,
                          0};
        const Separation found = separation(local, OwnBox{box.half_size});
        if (found.gap >= best.gap) continue;
        best = {found.gap, {}, box.centre + box.axes.to_world(found.point + found.normal * found.gap)};
    }
    return best.point;
}

}  // namespace

Separation separation(const Box& box, const OwnBox& target) {
    constexpr std::array<Vec3, 3> axes{{{0, 0, 1}, {1, 0, 0}, {0, 1, 0}}};
    return widest_gap(box, target, axes, axes);
}

Separation separation(const Box& box, const Triangle& target) {
    const auto& [a, b, c] = target.corners;
    return widest_gap(box, target, {&target.normal, 1}, {normalise(b - a), normalise(c - b), normalise(a - c)});
}

Vec3 contact_point(const Box& box, const OwnBox& target) {
    const Box as_box{{}, {}, target.half_size};
    return nearest_to_an_edge(box, target, box_edges, [&](std::size_t i) { return edge_of(as_box, i); });
}

Vec3 contact_point(const Box& box, const Triangle& target) {
    return nearest_to_an_edge(
        box, target, 3, [&](std::size_t i) { return Round::between(target.corners[i], target.corners[(i + 1) % 3]); });
}

}  // namespace fixstep::detail
