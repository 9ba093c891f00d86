#include "geometry/convex.hpp"

#include <algorithm>

namespace fixstep::detail {
namespace {

constexpr Fixed root_of_half = 0.70710678118654752_fx;

constexpr Fixed with_sign(Fixed size, Fixed of) { return of < 0 ? -size : size; }

Feature box_face(const Convex& box, const Vec3& direction) {
    const Vec3 local = box.axes.to_local(direction), size = abs(local);
    const std::size_t axis = size.z >= max(size.x, size.y) ? 2 : size.y > size.x ? 1 : 0;
    const std::size_t first = (axis + 1) % 3, second = (axis + 2) % 3;
    const Vec3 normal = local[axis] < 0 ? -box.axes[axis] : box.axes[axis];
    const Vec3 middle = box.centre + normal * box.core[axis];
    const Vec3 u = box.axes[first] * box.core[first], v = box.axes[second] * with_sign(box.core[second], local[axis]);
    return {{middle + u + v, middle - u + v, middle - u - v, middle + u - v}, 4, normal};
}

Feature cylinder_feature(const Convex& cylinder, const Vec3& direction) {
    const Vec3& axis = cylinder.axes.z;
    const Fixed along = dot(direction, axis);
    const Polar across = to_polar(direction - axis * along);
    if (across.length > abs(along)) {
        const Vec3 middle = cylinder.centre + across.direction * cylinder.core.x, reach = axis * cylinder.core.z;
        return {{middle - reach, middle + reach}, 2};
    }
    const Vec3 normal = along < 0 ? -axis : axis;
    const Vec3 middle = cylinder.centre + normal * cylinder.core.z;
    const bool is_level =
        across.length < Feature::level_sine && across.length * cylinder.core.x < Feature::level_height;
    const Vec3 u = (is_level ? cylinder.axes.x : across.direction) * cylinder.core.x;
    const Vec3 v = cross(normal, u), p = (u + v) * root_of_half, q = (v - u) * root_of_half;
    return {
        {middle + u, middle + p, middle + v, middle + q, middle - u, middle - p, middle - v, middle - q}, 8, normal};
}

Feature hull_face(const Convex& shape, const Vec3& direction) {
    const Hull::Outline outline = shape.hull->outline_towards(truncated<30>(shape.axes.to_local(direction)));
    Feature feature{.size = outline.size, .normal = shape.axes.to_world(outline.patch->normal)};
    for (std::size_t i = 0; i < feature.size; ++i)
        feature.corners[i] = shape.centre + shape.axes.to_world(shape.hull->vertices[outline.corners[i]]);
    return feature;
}

}  // namespace

bool is_over(const Triangle& triangle, const Vec3& point, Fixed slack) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 inwards = cross(triangle.normal, triangle.corners[(i + 1) % 3] - triangle.corners[i]);
        if (wide_dot(point - triangle.corners[i], inwards) < wide_product(-slack, max_norm(inwards))) return false;
    }
    return true;
}

Convex Convex::into(const Vec3& origin, const Basis& frame) const {
    Convex moved = *this;
    moved.centre = frame.to_local(centre - origin);
    moved.axes = {frame.to_local(axes.x), frame.to_local(axes.y), frame.to_local(axes.z)};
    return moved;
}

Vec3 Convex::support(const Vec3& direction) const {
    if (form == Form::triangle) {
        const auto& [a, b, c] = triangle->corners;
        const Vec3& better = wide_dot(b - a, direction) > Wide{} ? b : a;
        return wide_dot(c - better, direction) > Wide{} ? c : better;
    }
    if (form == Form::round) return centre + axes.z * with_sign(core.z, dot(axes.z, direction));
    const Vec3 local = axes.to_local(direction);
    if (form == Form::hull) return centre + axes.to_world(hull->vertices[hull->farthest(local)]);
    Vec3 tip = form == Form::box ? Vec3{with_sign(core.x, local.x), with_sign(core.y, local.y), 0}
                                 : normalise(Vec3{local.x, local.y, 0}) * core.x;
    tip.z = with_sign(core.z, local.z);
    return centre + axes.to_world(tip);
}

Feature Convex::feature(const Vec3& direction) const {
    if (form == Form::box) return box_face(*this, direction);
    if (form == Form::cylinder) return cylinder_feature(*this, direction);
    if (form == Form::hull) return hull_face(*this, direction);
    if (form == Form::triangle) {
        const auto& [a, b, c] = triangle->corners;
        return {{a, b, c}, 3, triangle->normal};
    }
    const Vec3 reach = axes.z * core.z;
    return {{centre - reach, centre + reach}, core.z == 0 ? 1U : 2U};
}

bool Convex::contains(const Vec3& point, Fixed slack) const {
    if (form == Form::triangle)
        return abs(dot(point - triangle->corners[0], triangle->normal)) <= slack && is_over(*triangle, point, slack);
    const Vec3 local = axes.to_local(point - centre), beyond = max(abs(local) - core, Vec3{});
    const auto is_within = [](const Vec3& offset, Fixed most) {
        return wide_dot(offset, offset) <= wide_product(most, most);
    };
    if (!is_within(beyond, radius + slack)) return false;
    if (form == Form::cylinder) return is_within({local.x, local.y, 0}, core.x + slack);
    return form != Form::hull || std::all_of(hull->faces.begin(), hull->faces.end(), [&](const Hull::Face& face) {
               return dot(local, face.normal) <= face.offset + slack;
           });
}

Fixed Convex::inner_radius() const {
    Fixed least = min(core.x, min(core.y, core.z));
    for (std::size_t i = 0; form == Form::hull && i < hull->faces.size(); ++i)
        least = min(least, hull->faces[i].offset);
    return least + radius;
}

}  // namespace fixstep::detail
