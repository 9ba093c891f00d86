#include "collision/solid.hpp"

#include <fixstep/sim/queries.hpp>

namespace fixstep::detail {
namespace {

using Refusal = std::optional<Loading::Refusal>;

std::string shape_name(const Collider& collider) {
    return std::string{type_of<ShapeKind>.choices[static_cast<std::size_t>(collider.shape)]};
}

/// Each shape needs its own keys, and has no use for the others'.
Refusal check_keys(const Collider& collider) {
    struct Use {
        std::string key;
        bool given;
        bool needed;
    };
    const ShapeKind shape = collider.shape;
    const std::array<Use, 4> uses{{
        {"radius", collider.radius != 0, shape == ShapeKind::sphere || shape == ShapeKind::capsule},
        {"height", collider.height != 0, shape == ShapeKind::capsule},
        {"size", collider.size != Vec3{}, shape == ShapeKind::box},
        {"file", static_cast<bool>(collider.file), shape == ShapeKind::mesh},
    }};
    for (const Use& use : uses) {
        if (use.given && !use.needed)
            return {{"collider." + use.key, "a " + shape_name(collider) + " has no " + in_quotes(use.key)}};
    }
    for (const Use& use : uses) {
        if (use.given || !use.needed) continue;
        return {{"collider." + use.key, "a " + shape_name(collider) + " needs a " + in_quotes(use.key) +
                                            (use.key == "file" ? "" : " above 0")}};
    }
    return std::nullopt;
}

Refusal check_length(const std::string& key, Fixed given, Fixed scale, Fixed least, Fixed most) {
    // Decimal text is rounded, so a size that is written exactly at a limit may be a unit or two beyond it.
    constexpr Fixed rounding = Fixed::from_raw(2);
    const Fixed length = stretched(given, scale);
    if (length >= least - rounding && length <= most) return std::nullopt;
    return {{"collider." + key, "collider." + key + " must be from " + to_string(least) + " to " + to_string(most) +
                                    ", not " + to_string(length) + (scale == 1 ? "" : " (with its scale)")}};
}

Refusal check_sizes(const Collider& collider) {
    const Vec3& scale = collider.scale;
    if (collider.shape == ShapeKind::box) {
        Refusal refusal;
        for (std::size_t axis = 0; axis < 3 && !refusal; ++axis) {
            refusal = check_length("size", collider.size[axis], scale[axis], limits::least_size, limits::greatest_size);
        }
        return refusal;
    }
    const bool is_sphere = collider.shape == ShapeKind::sphere;
    if (scale.x != scale.y || (is_sphere && scale.x != scale.z)) {
        return {{"scale", "a " + shape_name(collider) + " needs the same scale along " +
                              (is_sphere ? "every axis" : "x and y")}};
    }
    Refusal refusal = check_length("radius", collider.radius, scale.x, 0.005_fx, half(limits::greatest_size));
    if (refusal || is_sphere) return refusal;
    return check_length("height", collider.height, scale.z, 2 * collider.radius * scale.x, limits::greatest_size);
}

/// Why these triangles cannot be a mesh, if they can't.
std::optional<std::string> unfit(std::span<const Vec3> vertices, const MeshData& source) {
    if (source.triangles.empty()) return "has no triangles";
    Vec3 low{limits::position, limits::position, limits::position};
    Vec3 high = -low;
    for (const auto& triangle : source.triangles) {
        for (const std::uint32_t corner : triangle) {
            if (corner >= vertices.size()) return "has a triangle with a corner that is none of its vertices";
            if (max_norm(vertices[corner]) > limits::position) {
                return "has a vertex more than " + to_string(limits::position) +
                       " m from its origin; if it is not in metres, give the entity a scale";
            }
            low = min(low, vertices[corner]);
            high = max(high, vertices[corner]);
        }
    }
    if (max_norm(high - low) <= limits::greatest_size) return std::nullopt;
    return "is " + std::to_string(floor(max_norm(high - low))) + " m across, and the limit is " +
           to_string(limits::greatest_size) + "; if it is not in metres, give the entity a scale";
}

}  // namespace

void take_scale(Loading& loading) {
    const auto* scale = loading.blueprint.find<Scale>();
    if (scale == nullptr) return;
    Collider collider = *loading.blueprint.find<Collider>();
    collider.scale = scale->factor;
    loading.blueprint.with(collider);
}

Refusal SolidMaker::add_mesh(const Collider& collider, Solid& solid) {
    const MeshData& source = sources_[collider.file.index];
    auto& mesh = meshes_[{collider.file.index, collider.up, collider.scale.x, collider.scale.y, collider.scale.z}];
    if (!mesh) {
        triangles_ += std::max(source.triangles.size(), source.vertices.size() / 3);
        if (triangles_ > limits::triangles) {
            return {{"collider.file", "the scene's meshes have more than the limit of " +
                                          std::to_string(limits::triangles) + " triangles"}};
        }
        std::vector<Vec3> vertices;
        vertices.reserve(source.vertices.size());
        for (const Vec3& v : source.vertices) {
            vertices.push_back(stretched(collider.up == UpAxis::y ? Vec3{v.x, -v.z, v.y} : v, collider.scale));
        }
        if (const auto cause = unfit(vertices, source))
            return {{"collider.file", "the mesh " + in_quotes(source.name) + " " + *cause}};
        mesh = std::make_shared<const Mesh>(vertices, source.triangles);
    }
    solid.mesh = mesh;
    solid.core = half(mesh->high - mesh->low);
    return std::nullopt;
}

Refusal SolidMaker::add(const Collider& collider) {
    Solid& solid = solids_.emplace_back(Solid{collider.shape, collider.channel, Filter::of(collider, {}).responses});
    if (Refusal refusal = check_keys(collider)) return refusal;
    if (collider.shape == ShapeKind::mesh) return add_mesh(collider, solid);
    if (Refusal refusal = check_sizes(collider)) return refusal;
    const Shape shape = *Shape::of(collider);
    solid.core = shape.core();
    solid.radius = shape.radius();
    solid.may_enter = !collider.trigger;
    return std::nullopt;
}

std::vector<Solid> SolidMaker::finish() && {
    // For each channel, the channels that some collider of it notices, and those that one notices without blocking.
    std::array<std::uint32_t, limits::channels> noticed{};
    std::array<std::uint32_t, limits::channels> overlapped{};
    for (const Solid& solid : solids_) {
        noticed[solid.channel.index] |= solid.responses.noticed;
        overlapped[solid.channel.index] |= solid.responses.noticed & ~solid.responses.blocked;
    }
    for (Solid& solid : solids_) {
        std::uint32_t met = 0;
        for (Channel other; other.index < limits::channels; ++other.index) {
            const Response own = solid.responses.to(other);
            if (own != Response::ignore) met |= (own == Response::overlap ? noticed : overlapped)[other.index];
        }
        solid.may_enter = solid.may_enter && ((met >> solid.channel.index) & 1) != 0;
    }
    return std::move(solids_);
}

}  // namespace fixstep::detail
