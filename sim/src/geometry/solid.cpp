// Builds the Solid of each Collider at load, and refuses invalid shapes.
#include "geometry/solid.hpp"

#include <fixstep/core/format.hpp>
#include <fixstep/core/hash.hpp>
#include <fixstep/sim/entities.hpp>
#include <fixstep/sim/shape.hpp>

namespace fixstep::detail {
namespace {

/// Returns the reason why these triangles cannot be a mesh, or none if they can.
std::optional<std::string> unfit(std::span<const Vec3> vertices, const MeshData& source) {
    if (!source.heights.values.empty()) return R"(is a grid of heights, which needs shape = "heightfield")";
    if (source.triangles.empty()) return "has no triangles";
    Vec3 low{limits::position, limits::position, limits::position};
    Vec3 high = -low;
    for (const auto& triangle : source.triangles) {
        for (const std::uint32_t corner : triangle) {
            if (corner >= vertices.size()) return "has a triangle with a corner that is none of its vertices";
            if (max_norm(vertices[corner]) > limits::position) {
                return formatted(
                    "has a vertex more than {} m from its origin; if it is not in metres, give the entity a scale",
                    to_string(limits::position));
            }
            low = min(low, vertices[corner]);
            high = max(high, vertices[corner]);
        }
    }
    if (max_norm(high - low) <= limits::greatest_size) return std::nullopt;
    return formatted("is {} m across, and the limit is {}; if it is not in metres, give the entity a scale",
                     floor(max_norm(high - low)), to_string(limits::greatest_size));
}

template <Declared T>
void add_digest(Hasher& hasher, const Blueprint& blueprint) {
    static const Layout layout{type_of<T>};
    const Blueprint::Part* part = blueprint.find(type_of<T>.name);
    if (part == nullptr) return;
    std::vector<std::byte> row = part->row;
    layout.swap_if_big_endian(row.data(), 1);
    hasher.add(row);
}

}  // namespace

Solid Solid::without_shape(const Collider& collider) {
    return {.kind = collider.shape,
            .one_way = collider.one_way,
            .channel = collider.channel,
            .responses = {collider.responses.noticed, collider.trigger ? 0 : collider.responses.blocked},
            .is_trigger = collider.trigger,
            .friction = collider.friction,
            .bounciness = collider.bounciness};
}

void Solid::take(const std::shared_ptr<const Mesh>& own_mesh) {
    kind = ShapeKind::mesh;
    mesh = own_mesh;
    core = half(mesh->high - mesh->low);
    middle = mesh->low + core;
}

void Solid::take(std::span<const Convex> own_pieces) {
    pieces = own_pieces;
    const Convex& first = pieces.front();
    mass_properties = MassProperties::of(pieces);
    has_uneven_sides = std::any_of(pieces.begin(), pieces.end(), [](const Convex& piece) {
        return piece.form == Form::hull && !piece.hull->sides.empty();
    });
    core = first.core;
    radius = first.radius;
    middle = first.centre;
    if (kind != ShapeKind::compound) return;
    Aabb all = first.aabb();
    for (const Convex& piece : pieces) all.include(piece.aabb());
    core = half(all.high - all.low);
    radius = 0;
    middle = all.low + core;
}

void OverlapChannels::Masks::add(const Solid& solid) {
    noticed[solid.channel.index] |= solid.responses.noticed;
    overlapped[solid.channel.index] |= solid.responses.noticed & ~solid.responses.blocked;
}

bool OverlapChannels::Masks::overlaps(const Solid& solid) const {
    std::uint32_t met = 0;
    for (Channel other; other.index < limits::channels; ++other.index) {
        const Response own = solid.responses.to(other);
        if (own != Response::ignore) met |= (own == Response::overlap ? noticed : overlapped)[other.index];
    }
    return ((met >> solid.channel.index) & 1) != 0;
}

void OverlapChannels::add(const Solid& solid) {
    all_.add(solid);
    if (!solid.is_trigger) entering_.add(solid);
}

bool OverlapChannels::may_enter(const Solid& solid) const {
    return !solid.is_trigger && !solid.pieces.empty() && all_.overlaps(solid);
}

void complete_collider(Loading& loading) {
    Collider collider = *loading.blueprint.find<Collider>();
    if (const auto* scale = loading.blueprint.find<Scale>()) collider.scale = scale->factor;
    if (loading.blueprint.find<HullPoints>() != nullptr || loading.blueprint.find<ColliderParts>() != nullptr) {
        Hasher hasher;
        add_digest<HullPoints>(hasher, loading.blueprint);
        add_digest<ColliderParts>(hasher, loading.blueprint);
        collider.outline = {hasher.digest()};
    }
    loading.blueprint.with(collider);
}

Refusal SolidMaker::add_mesh(const Collider& collider, Solid& solid) {
    const MeshData& source = sources_[collider.file.index];
    auto& mesh = meshes_[{collider.file.index, collider.up, collider.faces, collider.scale.x, collider.scale.y,
                          collider.scale.z}];
    if (!mesh) {
        triangles_ += std::max(source.triangles.size(), source.vertices.size() / 3);
        if (triangles_ > limits::triangles) {
            return {{"collider.file",
                     formatted("the scene's meshes have more than the limit of {} triangles", limits::triangles)}};
        }
        const std::vector<Vec3> vertices = vertices_of(source, collider);
        if (const auto cause = unfit(vertices, source))
            return {{"collider.file", formatted("the mesh {} {}", in_quotes(source.name), *cause)}};
        mesh = std::make_shared<const Mesh>(vertices, source.triangles);
    }
    solid.take(mesh);
    return std::nullopt;
}

Refusal SolidMaker::add_heightfield(const Collider& collider, Solid& solid) {
    if (Refusal refusal = check_sizes("collider", collider)) return refusal;
    const MeshData& source = sources_[collider.file.index];
    const HeightSamples& samples = source.heights;
    const Vec3 size = scaled(collider.size, collider.scale);
    if (samples.values.empty())
        return {{"collider.file", formatted("{} has no heights: a heightfield needs a .png, .r16 or .raw file",
                                            in_quotes(source.name))}};
    if (std::min(samples.columns, samples.rows) < 2 ||
        std::max(samples.columns, samples.rows) > limits::height_samples ||
        samples.values.size() != std::size_t{samples.columns} * samples.rows)
        return {
            {"collider.file", formatted("a heightfield has from 2 to {} columns and rows, with a sample in each place",
                                        limits::height_samples)}};
    if (2 * min(size.x / (samples.columns - 1), size.y / (samples.rows - 1)) < limits::least_size)
        return {{"collider.size", formatted("a heightfield's samples must be at least {} m apart",
                                            to_string(half(limits::least_size)))}};
    if (heights_.empty()) return std::nullopt;
    auto& mesh = heightfields_[{collider.file.index, size.x, size.y, size.z}];
    if (!mesh) {
        samples_ += samples.values.size();
        if (samples_ > std::size_t{limits::height_samples} * limits::height_samples)
            return {
                {"collider.file", formatted("the scene's heightfields have more than the limit of {0} x {0} samples",
                                            limits::height_samples)}};
        mesh = std::make_shared<const Mesh>(
            Heightfield{{samples.columns, samples.rows, heights_[collider.file.index]}, size});
    }
    solid.take(mesh);
    return std::nullopt;
}

Refusal SolidMaker::add_parts(const Collider& collider, const ColliderParts& parts, std::vector<Convex>& made) {
    const Vec3& scale = collider.scale;
    if (scale.x != scale.y || scale.x != scale.z)
        return {{"scale", "a compound needs the same scale along every axis"}};
    for (const ColliderPart& part : parts.parts) {
        const ShapeSource source{formatted("collider.parts[{}]", made.size()),
                                 {.shape = part.shape,
                                  .up = part.up,
                                  .faces = part.faces,
                                  .file = part.file,
                                  .radius = part.radius,
                                  .height = part.height,
                                  .size = part.size,
                                  .scale = scale},
                                 {part.points.begin(), part.points.end()}};
        if (is_surface(part.shape) || part.shape == ShapeKind::compound)
            return {{source.key, "a part of a compound cannot be a mesh or a compound"}};
        const Vec3 position = stretched(part.position, scale);
        if (max_norm(position) > half(limits::greatest_size) || !is_unit(part.rotation)) {
            return {
                {source.key,
                 formatted("a part needs a rotation of length 1, and a position within {} m of its compound's origin",
                           to_string(half(limits::greatest_size)))}};
        }
        Convex piece;
        if (Refusal refusal = check_keys(source)) return refusal;
        if (Refusal refusal = pieces_.make(source, piece)) return refusal;
        made.push_back(piece.out_of(position, Basis::of(part.rotation)));
    }
    return std::nullopt;
}

Refusal SolidMaker::add(const Collider& collider, const Blueprint& blueprint) {
    Solid& solid = made_.all.emplace_back(Solid::without_shape(collider));
    // A load hook may offer a collider besides the blueprint's own. One without an `outline` digest does not use the
    // blueprint's points or parts.
    const auto* points = collider.outline == Key{} ? nullptr : blueprint.find<HullPoints>();
    const auto* parts = collider.outline == Key{} ? nullptr : blueprint.find<ColliderParts>();
    ShapeSource source{"collider", collider, {}, parts != nullptr && !parts->parts.empty()};
    if (points != nullptr) source.points = {points->points.begin(), points->points.end()};
    if (Refusal refusal = check_keys(source)) return refusal;
    if (collider.shape == ShapeKind::mesh) return add_mesh(collider, solid);
    if (collider.shape == ShapeKind::heightfield) return add_heightfield(collider, solid);
    std::vector<Convex>& made = made_.pieces.emplace_back();
    Refusal refusal = source.has_parts ? add_parts(collider, *parts, made) : pieces_.make(source, made.emplace_back());
    if (!refusal) solid.take(made);
    return refusal;
}

Solids SolidMaker::finish() && {
    for (const Solid& solid : made_.all) made_.channels.add(solid);
    for (Solid& solid : made_.all) {
        solid.may_enter = made_.channels.may_enter(solid);
        solid.may_be_entered = made_.channels.may_be_entered(solid);
    }
    made_.hulls = std::move(pieces_).finish();
    return std::move(made_);
}

}  // namespace fixstep::detail
