#include "geometry/narrow_shape.hpp"

#include <fixstep/sim/entity_set.hpp>

namespace fixstep::detail {
namespace {

/// The cosines of 0, 11.25, 22.5 ... 90 degrees.
constexpr std::array<std::int64_t, 9> prism_cosines{1073741824, 1053110176, 992008094, 892783698, 759250125,
                                                    596538995,  410903207,  209476638, 0};
/// The tangents of the angles half way between the first five.
constexpr std::array<std::int64_t, 4> prism_tangents{105754339, 325716024, 573926994, 881197184};

constexpr std::int64_t signed_as(std::int64_t size, std::int64_t of) { return of < 0 ? -size : size; }

std::uint32_t prism_corner(std::int64_t x, std::int64_t y) {
    const std::int64_t most = std::max(std::abs(x), std::abs(y)), least = std::min(std::abs(x), std::abs(y));
    std::uint32_t step = 0;
    for (const std::int64_t tangent : prism_tangents) step += least * narrow_one > most * tangent ? 1U : 0U;
    if (std::abs(y) > std::abs(x)) step = 8 - step;
    if (x < 0) step = 16 - step;
    return (y < 0 ? 32 - step : step) % NarrowShape::prism_sides;
}

std::int64_t prism_cosine(std::uint32_t corner) {
    const std::uint32_t step = corner % 32 > 16 ? 32 - corner % 32 : corner % 32;
    return step > 8 ? -prism_cosines[16 - step] : prism_cosines[step];
}

NarrowFeature feature_of(std::size_t size, const Narrow& first, const Narrow& second) {
    NarrowFeature feature;
    feature.corners[0] = first;
    feature.corners[1] = second;
    feature.size = size;
    return feature;
}

/// 2^30 over the root of (i + 1/2) / 64, for the squares from 1/4 to 4.
constexpr auto inverse_roots = [] {
    std::array<std::uint32_t, 256> table{};
    for (std::size_t i = 15; i < table.size(); ++i) {
        std::uint64_t root = 0;
        for (std::uint64_t bit = 1U << 15; bit != 0; bit /= 2)
            root += (root + bit) * (root + bit) * (2 * i + 1) <= std::uint64_t{128} << 28 ? bit : 0;
        table[i] = static_cast<std::uint32_t>(root << 16);
    }
    return table;
}();

}  // namespace

Narrow unit_of(const Narrow& given) {
    const Narrow v = as_direction(given);
    const std::int64_t square = dot(v, v) >> 28;
    std::int64_t inverse = inverse_roots[static_cast<std::size_t>(square >> 24)];
    // Newton's method takes 6 good bits to 11, 22 and all.
    for (int i = 0; i < 3; ++i)
        inverse += (inverse * (narrow_one - ((((square * inverse) >> 30) * inverse) >> 30))) >> 31;
    return {{(v[0] * inverse) >> 29, (v[1] * inverse) >> 29, (v[2] * inverse) >> 29}};
}

NarrowShape::NarrowShape(const Convex& of, const Vec3& origin, int shift) : shape(of), shift_(shift) {
    if (of.form == Form::triangle) {
        centre = core = {};
        for (std::size_t i = 0; i < 3; ++i) axes[i] = to_narrow(of.triangle->corners[i] - origin);
        return;
    }
    centre = to_narrow(of.centre - origin);
    axes = {{truncated<direction_bits>(of.axes.x), truncated<direction_bits>(of.axes.y),
             truncated<direction_bits>(of.axes.z)}};
    core = to_narrow(of.core);
}

std::uint32_t NarrowShape::farthest(const Narrow& direction) const {
    if (shape.form == Form::round) return dot(axes[2], direction) < 0 || core[2] == 0 ? 0 : 4;
    const Narrow heights = axes * direction;
    if (shape.form == Form::triangle)
        return heights[2] > std::max(heights[0], heights[1]) ? 2 : heights[1] > heights[0] ? 1 : 0;
    if (shape.form == Form::box)
        return (heights[0] < 0 ? 0U : 1U) | (heights[1] < 0 ? 0U : 2U) | (heights[2] < 0 ? 0U : 4U);
    const Narrow local = shifted(heights);
    if (shape.form == Form::cylinder) return prism_corner(local[0], local[1]) + (local[2] < 0 ? 0 : prism_sides);
    return shape.hull->farthest(local);
}

Narrow NarrowShape::vertex(std::uint32_t number) const {
    const auto part = [&](std::size_t axis) { return ((number >> axis) & 1) != 0 ? core[axis] : -core[axis]; };
    switch (shape.form) {
        case Form::round:
            return centre + shifted(axes[2] * part(2));
        case Form::box:
            return centre + turned({{part(0), part(1), part(2)}});
        case Form::triangle:
            return centre + axes[std::min(number, 2U)];
        case Form::hull:
            return centre + turned(to_narrow(
                                shape.hull->vertices[std::min<std::size_t>(number, shape.hull->vertices.size() - 1)]));
        case Form::cylinder:
            break;
    }
    return centre + turned({{(prism_cosine(number) * core[0]) >> direction_bits,
                             (prism_cosine(number + 24) * core[0]) >> direction_bits,
                             number >= prism_sides ? core[2] : -core[2]}});
}

Narrow NarrowShape::spoke(const Narrow& direction) const {
    const Narrow flat = unit_of({{along(direction, axes[0]), along(direction, axes[1]), 0}});
    return flat == Narrow{} ? axes[0] : shifted(axes[0] * flat[0] + axes[1] * flat[1]);
}

Narrow NarrowShape::support(const Narrow& direction) const {
    if (shape.form != Form::cylinder) return vertex(farthest(direction));
    return centre + shifted(spoke(direction) * core[0] + axes[2] * signed_as(core[2], dot(axes[2], direction)));
}

bool NarrowShape::is_level(std::int64_t sine) const {
    return sine < narrowed<direction_bits>(Feature::level_sine) &&
           (sine * core[0]) >> direction_bits < to_narrow(Feature::level_height);
}

NarrowFeature NarrowShape::tip(const Narrow& direction, std::int64_t depth) const {
    if (shape.form == Form::round || shape.form == Form::cylinder) {
        const std::int64_t rise = signed_as(core[2], dot(axes[2], direction));
        const Narrow end = shifted(axes[2] * rise);
        const bool has_both_ends = core[2] != 0 && 2 * along(end, direction) <= depth;
        if (shape.form == Form::round) return feature_of(has_both_ends ? 2 : 1, centre + end, centre - end);
        const Narrow outwards = spoke(direction), rim = shifted(outwards * core[0]);
        const bool has_whole_end = along(rim, direction) <= depth || is_level(along(outwards, direction));
        return feature_of(has_whole_end ? 3 : has_both_ends ? 2 : 1, centre + rim + end, centre + rim - end);
    }
    std::uint64_t bits = 0;
    if (shape.form == Form::hull) {
        bits = foremost(direction, depth);
    } else if (shape.form == Form::triangle) {
        const Narrow heights = shifted(axes * direction);
        const std::int64_t least = std::max(std::max(heights[0], heights[1]), heights[2]) - depth;
        for (std::size_t i = 0; i < 3; ++i) bits |= std::uint64_t{heights[i] >= least} << i;
    } else {
        const std::uint32_t corner = farthest(direction);
        bits = std::uint64_t{1} << corner;
        for (std::uint32_t i = 0; i < 3; ++i) {
            const std::int64_t drop = (2 * core[i] * std::abs(along(axes[i], direction))) >> direction_bits;
            bits |= std::uint64_t{drop <= depth} << (corner ^ (1U << i));
        }
    }
    const std::uint64_t others = bits & (bits - 1);
    if ((others & (others - 1)) != 0) return feature_of(3, {}, {});
    const Narrow first = vertex(static_cast<std::uint32_t>(std::countr_zero(bits)));
    if (others == 0) return feature_of(1, first, first);
    const Narrow second = vertex(static_cast<std::uint32_t>(std::countr_zero(others)));
    return dot(first - second, direction) >= 0 ? feature_of(2, first, second) : feature_of(2, second, first);
}

bool NarrowShape::shows(std::uint32_t vertex, const Narrow& direction) const {
    const Hull& hull = *shape.hull;
    const Narrow local = to_local(direction);
    return std::any_of(hull.patches_at[vertex].begin(), hull.patches_at[vertex].end(), [&](std::uint8_t patch) {
        return along(truncated<direction_bits>(hull.patches[patch].normal), local) > narrow_one / 4;
    });
}

NarrowFeature NarrowShape::cylinder_face(const Narrow& direction) const {
    const Narrow outwards = spoke(direction);
    const std::int64_t sine = along(outwards, direction), cosine = along(axes[2], direction);
    if (sine > std::abs(cosine)) {
        const Narrow middle = centre + shifted(outwards * core[0]), end = shifted(axes[2] * core[2]);
        return feature_of(2, middle - end, middle + end);
    }
    const Narrow normal = cosine < 0 ? -axes[2] : axes[2], middle = centre + shifted(normal * core[2]);
    const Narrow u = shifted((is_level(sine) ? axes[0] : outwards) * core[0]), v = shifted(cross(normal, u));
    const Narrow p = shifted((u + v) * prism_cosines[4]), q = shifted((v - u) * prism_cosines[4]);
    return {{middle + u, middle + p, middle + v, middle + q, middle - u, middle - p, middle - v, middle - q},
            8,
            0,
            normal,
            middle};
}

NarrowFeature NarrowShape::face(const Narrow& direction) const {
    if (shape.form == Form::cylinder) return cylinder_face(direction);
    if (shape.form == Form::round) return feature_of(core[2] == 0 ? 1 : 2, vertex(0), vertex(4));
    NarrowFeature face;
    if (shape.form == Form::triangle) {
        face.size = 3;
        for (std::size_t i = 0; i < 3; ++i) face.corners[i] = centre + axes[i];
        face.normal = truncated<direction_bits>(shape.triangle->normal);
        face.middle = face.corners[0];
        return face;
    }
    const Narrow local = to_local(direction);
    if (shape.form == Form::hull) {
        const Hull::Outline outline = shape.hull->outline_towards(local);
        face.size = outline.size;
        face.numbers = 0;
        for (std::size_t i = 0; i < outline.size; ++i) {
            face.corners[i] = vertex(outline.corners[i]);
            face.numbers |= std::uint64_t{1} << outline.corners[i];
        }
        face.normal = turned(truncated<direction_bits>(outline.patch->normal));
        face.middle = centre + shifted(face.normal * to_narrow(outline.patch->offset));
        return face;
    }
    const std::int64_t x = std::abs(local[0]), y = std::abs(local[1]);
    const std::size_t axis = std::abs(local[2]) >= std::max(x, y) ? 2 : y > x ? 1 : 0;
    const std::size_t first = (axis + 1) % 3, second = (axis + 2) % 3;
    face.size = 4;
    face.normal = local[axis] < 0 ? -axes[axis] : axes[axis];
    face.middle = centre + shifted(face.normal * core[axis]);
    const Narrow u = shifted(axes[first] * core[first]),
                 v = shifted(axes[second] * signed_as(core[second], local[axis]));
    face.corners[0] = face.middle + u + v;
    face.corners[1] = face.middle - u + v;
    face.corners[2] = face.middle - u - v;
    face.corners[3] = face.middle + u - v;
    return face;
}

}  // namespace fixstep::detail
