// The module API's functions about colliders.
#include "world/broad_phase.hpp"

namespace fixstep::modules {
namespace {

ShapeKind kind_of(const detail::Convex& piece) {
    if (piece.form == detail::Form::hull) return ShapeKind::hull;
    if (piece.form == detail::Form::box) return ShapeKind::box;
    if (piece.form == detail::Form::cylinder) return ShapeKind::cylinder;
    return piece.core.z == 0 ? ShapeKind::sphere : ShapeKind::capsule;
}

const detail::Solid& solid_numbered(const Rules& rules, std::uint32_t collider) {
    const std::vector<detail::Solid>& solids = detail::level_of(rules).solids;
    require(collider < solids.size(), "a collider's number is its place among the rules' values");
    return solids[collider];
}

const detail::Solid* solid_of_any(const World& world, Entity entity) {
    const auto* collider = world.find<Collider>(entity);
    if (collider == nullptr) return nullptr;
    return is_static(entity) ? detail::solid_of(world.rules(), *collider) : detail::solid_of(world, entity);
}

std::vector<ColliderPiece> pieces_in(const detail::Solid& solid) {
    if (solid.mesh) {
        return {{.kind = ShapeKind::mesh,
                 .triangles =
                     solid.mesh->heights ? solid.mesh->heights->outline_size(limits::drawn_cells) : solid.mesh->size(),
                 .surface = solid.mesh.get()}};
    }
    std::vector<ColliderPiece> pieces;
    for (const detail::Convex& piece : solid.pieces) {
        const auto triangles = static_cast<std::uint32_t>(piece.hull != nullptr ? piece.hull->triangles.size() : 0);
        pieces.push_back({kind_of(piece), piece.centre, piece.axes, piece.core, piece.radius, triangles, piece.hull});
    }
    return pieces;
}

std::vector<Vec3> corners_in(const detail::Solid& solid, std::uint32_t piece) {
    require(piece < (solid.mesh ? 1 : solid.pieces.size()), "a piece is one of its collider's");
    if (solid.mesh && solid.mesh->heights) return solid.mesh->heights->outline(limits::drawn_cells);
    std::vector<Vec3> corners;
    if (solid.mesh) {
        for (const detail::Triangle& triangle : solid.mesh->triangles)
            corners.insert(corners.end(), triangle.corners.begin(), triangle.corners.end());
    } else if (const detail::Hull* hull = solid.pieces[piece].hull) {
        for (const auto& triangle : hull->triangles) {
            for (const std::uint8_t corner : triangle) corners.push_back(hull->vertices[corner]);
        }
    }
    return corners;
}

}  // namespace

std::optional<Aabb> bounds_of(const World& world, Entity entity) {
    const detail::Proxy* proxy = detail::broad_phase_of(world).find(entity);
    return proxy != nullptr ? std::optional{proxy->aabb()} : std::nullopt;
}

void find_near(const World& world, const Aabb& box, EntitySet& found) {
    const Aabb in_reach = detail::within_reach(box);
    detail::broad_phase_of(world).for_each_near(in_reach, false, [&](const detail::Proxy& proxy) {
        if (proxy.aabb().meets(in_reach)) found.add(proxy.entity.index);
    });
}

std::vector<ColliderPiece> pieces_of(const Rules& rules, std::uint32_t collider) {
    return pieces_in(solid_numbered(rules, collider));
}

std::vector<Vec3> corners_of(const Rules& rules, std::uint32_t collider, std::uint32_t piece) {
    return corners_in(solid_numbered(rules, collider), piece);
}

std::vector<ColliderPiece> pieces_of(const World& world, Entity entity) {
    const detail::Solid* solid = solid_of_any(world, entity);
    return solid != nullptr ? pieces_in(*solid) : std::vector<ColliderPiece>{};
}

std::vector<Vec3> corners_of(const World& world, Entity entity, std::uint32_t piece) {
    const detail::Solid* solid = solid_of_any(world, entity);
    require(solid != nullptr, "a piece is one of its collider's");
    return corners_in(*solid, piece);
}

}  // namespace fixstep::modules
