#include "geometry/pieces.hpp"
#include <fixstep/core/format.hpp>

namespace fixstep::detail {
namespace {

std::string shape_name(const Collider& collider) {
    return std::string{type_of<ShapeKind>.choices[static_cast<std::size_t>(collider.shape)]};
}

Refusal check_length(const std::string& key, Fixed given, Fixed scale, Fixed least, Fixed most) {
    const Fixed length = stretched(given, scale);
    if (is_length_within(length, least, most)) return std::nullopt;
    return {{key, formatted("{} must be from {} to {}, not {}{}", key, to_string(least), to_string(most),
                            to_string(length), scale == 1 ? "" : " (with its scale)")}};
}

}  // namespace

Refusal check_sizes(const std::string& key, const Collider& collider) {
    const Vec3& scale = collider.scale;
    if (collider.shape == ShapeKind::box || collider.shape == ShapeKind::heightfield) {
        Refusal refusal;
        for (std::size_t axis = 0; axis < 3 && !refusal; ++axis) {
            refusal = check_length(key + ".size", collider.size[axis], scale[axis], limits::least_size,
                                   limits::greatest_size);
        }
        return refusal;
    }
    const bool is_sphere = collider.shape == ShapeKind::sphere;
    if (scale.x != scale.y || (is_sphere && scale.x != scale.z)) {
        return {{"scale", formatted("a {} needs the same scale along {}", shape_name(collider),
                                    is_sphere ? "every axis" : "x and y")}};
    }
    Refusal refusal = check_length(key + ".radius", collider.radius, scale.x, 0.005_fx, half(limits::greatest_size));
    if (refusal || is_sphere) return refusal;
    const Fixed least = collider.shape == ShapeKind::capsule ? 2 * collider.radius * scale.x : limits::least_size;
    return check_length(key + ".height", collider.height, scale.z, least, limits::greatest_size);
}

std::vector<Vec3> vertices_of(const MeshData& source, const Collider& collider) {
    std::vector<Vec3> vertices;
    vertices.reserve(source.vertices.size());
    const auto upright = [&](const Vec3& v) { return collider.up == UpAxis::y ? Vec3{v.x, -v.z, v.y} : v; };
    const auto ordinal = static_cast<std::size_t>(collider.faces);
    Vec3 front{};
    front[ordinal / 2] = ordinal % 2 == 0 ? 1 : -1;
    front = upright(front);
    for (const Vec3& given : source.vertices) {
        const Vec3 v = upright(given);
        vertices.push_back(
            stretched({v.x * front.x + v.y * front.y, v.y * front.x - v.x * front.y, v.z}, collider.scale));
    }
    return vertices;
}

Refusal check_keys(const ShapeSource& source) {
    if (const FrontAxis faces = source.collider.faces; faces != FrontAxis::x) {
        if (!source.collider.file || source.collider.shape == ShapeKind::heightfield)
            return {{source.key + ".faces", "only a mesh, or a hull from a file, faces a way"}};
        if (static_cast<int>(faces) / 2 == (source.collider.up == UpAxis::y ? 1 : 2))
            return {{source.key + ".faces", "a mesh cannot face along the axis that is its up"}};
    }
    struct Use {
        std::string key;
        bool given;
        bool needed;
        std::string wanted;
    };
    const Collider& collider = source.collider;
    const ShapeKind shape = collider.shape;
    const bool is_tall = shape == ShapeKind::capsule || shape == ShapeKind::cylinder;
    const bool is_hull = shape == ShapeKind::hull;
    if (is_hull && collider.file && !source.points.empty())
        return {{source.key + ".points", R"(a hull has "points" or a "file", not both)"}};
    const std::array<Use, 6> uses{{
        {"radius", collider.radius != 0, shape == ShapeKind::sphere || is_tall, R"(a "radius" above 0)"},
        {"height", collider.height != 0, is_tall, R"(a "height" above 0)"},
        {"size", collider.size != Vec3{}, shape == ShapeKind::box || shape == ShapeKind::heightfield,
         R"(a "size" above 0)"},
        {"points", !source.points.empty(), is_hull && !collider.file, R"("points" or a "file")"},
        {"file", static_cast<bool>(collider.file), is_surface(shape) || (is_hull && collider.file), R"(a "file")"},
        {"parts", source.has_parts, shape == ShapeKind::compound, R"("parts")"},
    }};
    for (const Use& use : uses) {
        if (use.given && !use.needed)
            return {{formatted("{}.{}", source.key, use.key),
                     formatted("a {} has no {}", shape_name(collider), in_quotes(use.key))}};
    }
    for (const Use& use : uses) {
        if (use.needed && !use.given)
            return {{formatted("{}.{}", source.key, use.key),
                     formatted("a {} needs {}", shape_name(collider), use.wanted)}};
    }
    return std::nullopt;
}

Refusal PieceMaker::make_hull(const ShapeSource& source, Convex& piece) {
    const Collider& collider = source.collider;
    const std::string key = source.key + (collider.file ? ".file" : ".points");
    const Hull* of_points = nullptr;
    const Hull*& hull = collider.file ? of_files_[{collider.file.index, collider.up, collider.faces, collider.scale.x,
                                                   collider.scale.y, collider.scale.z}]
                                      : of_points;
    if (hull == nullptr) {
        points_ += collider.file ? meshes_[collider.file.index].vertices.size() : source.points.size();
        if (points_ > limits::triangles)
            return {{key, formatted("the scene's hulls have more than the limit of {} points", limits::triangles)}};
        std::vector<Vec3> points;
        if (collider.file) points = vertices_of(meshes_[collider.file.index], collider);
        for (const Vec3& point : source.points) points.push_back(stretched(point, collider.scale));
        const Fixed most = half(limits::greatest_size);
        if (std::any_of(points.begin(), points.end(), [&](const Vec3& point) { return max_norm(point) > most; }))
            return {{key, formatted("a hull's points must be within {} m of its origin", to_string(most))}};
        std::optional<Hull> made = Hull::around(points);
        if (!made) return {{key, "a hull needs at least 4 points that are not in one plane"}};
        hull = hulls_.emplace_back(std::make_unique<const Hull>(std::move(*made))).get();
    }
    piece = {.form = Form::hull, .centre = hull->centre, .hull = hull};
    for (const Vec3& vertex : hull->vertices) piece.core = max(piece.core, abs(vertex));
    // The centre of a cone or a wedge is nearer to its base than that of a box.
    if (piece.inner_radius() >= limits::least_size / 8) return std::nullopt;
    return {{key, formatted("a hull must be at least {} m thick", to_string(limits::least_size))}};
}

Refusal PieceMaker::make(const ShapeSource& source, Convex& piece) {
    const Collider& collider = source.collider;
    if (collider.shape == ShapeKind::hull) return make_hull(source, piece);
    if (Refusal refusal = check_sizes(source.key, collider)) return refusal;
    piece = primitive_of(collider);
    return std::nullopt;
}

Convex primitive_of(const Collider& collider) {
    if (collider.shape == ShapeKind::box)
        return {.form = Form::box, .core = half(scaled(collider.size, collider.scale))};
    const Fixed radius = max(collider.radius * collider.scale.x, half(limits::least_size));
    const Fixed half_height = half(collider.height * collider.scale.z);
    if (collider.shape == ShapeKind::cylinder) return {.form = Form::cylinder, .core = {radius, radius, half_height}};
    return {.form = Form::round, .core = {0, 0, max(0, half_height - radius)}, .radius = radius};
}

}  // namespace fixstep::detail
