// What drawing needs: the static entities, and the very shapes that collide.
#include "handles.hpp"
#include "world/rules_data.hpp"

namespace fixstep::c {
namespace {

const detail::Solid& solid_numbered(const fxs_rules* rules, std::uint32_t collider) {
    const std::vector<detail::Solid>& solids = detail::Access::data(given(rules).rules).level.solids;
    expect(collider < solids.size(), "there is no such collider");
    return solids[collider];
}

fxs_piece describe_piece(const detail::Convex& convex) {
    fxs_piece piece{.transform = to_c(Transform{convex.centre, Quat::looking(convex.axes.x, convex.axes.z)})};
    if (convex.form == detail::Form::hull) {
        piece.kind = FXS_HULL;
        piece.triangles = static_cast<std::uint32_t>(convex.hull->triangles.size());
    } else if (convex.form == detail::Form::box) {
        piece.kind = FXS_BOX;
        piece.size = to_c(convex.core * 2);
    } else if (convex.core.z == 0) {
        piece.kind = FXS_SPHERE;
        piece.radius = convex.radius.raw();
    } else {
        piece.kind = convex.form == detail::Form::cylinder ? std::int32_t{FXS_CYLINDER} : std::int32_t{FXS_CAPSULE};
        piece.radius = (convex.core.x + convex.radius).raw();
        piece.height = (2 * (convex.core.z + convex.radius)).raw();
    }
    return piece;
}

}  // namespace
}  // namespace fixstep::c

using namespace fixstep;
using namespace fixstep::c;

fxs_status fxs_world_statics(const fxs_world* world, fxs_pose* poses, size_t capacity, size_t* count) {
    return guard([&] {
        const World& own = readable(world);
        const detail::RulesData& data = detail::Access::data(own.rules());
        const detail::Table& identities = data.static_tables[data.own.identity.index];
        Filling found{poses, capacity, count};
        for (std::uint32_t i = identities.next(0); i != detail::Table::none; i = identities.next(i + 1)) {
            const Entity entity{detail::first_static_index + i,
                                detail::row_as<detail::Identity>(identities.row(i))->generation};
            found.add({to_c(entity), to_c(*own.find<Transform>(entity))});
        }
    });
}

fxs_status fxs_world_collider(const fxs_world* world, fxs_entity entity, uint32_t* collider) {
    return guard([&] {
        std::uint32_t& number = given(collider);
        const detail::RulesData& data = detail::Access::data(readable(world).rules());
        const auto* own = readable(world).find<Collider>(from_c(entity));
        const detail::Solid* solid = own != nullptr ? data.solid_of(*own) : nullptr;
        if (solid != nullptr) number = static_cast<std::uint32_t>(solid - data.level.solids.data());
        return unless_absent(solid != nullptr);
    });
}

fxs_status fxs_collider_pieces(const fxs_rules* rules, uint32_t collider, fxs_piece* pieces, size_t capacity,
                               size_t* count) {
    return guard([&] {
        const detail::Solid& solid = solid_numbered(rules, collider);
        Filling found{pieces, capacity, count};
        if (solid.mesh) {
            found.add({.transform = to_c(Transform{}),
                       .kind = FXS_MESH,
                       .triangles = static_cast<std::uint32_t>(solid.mesh->triangles.size())});
        }
        for (const detail::Convex& piece : solid.pieces) found.add(describe_piece(piece));
    });
}

fxs_status fxs_collider_corners(const fxs_rules* rules, uint32_t collider, uint32_t piece, fxs_vec3* corners,
                                size_t capacity, size_t* count) {
    return guard([&] {
        const detail::Solid& solid = solid_numbered(rules, collider);
        expect(piece < (solid.mesh ? 1 : solid.pieces.size()), "there is no such piece");
        Filling found{corners, capacity, count};
        if (solid.mesh) {
            for (const detail::Triangle& triangle : solid.mesh->triangles) {
                for (const Vec3& corner : triangle.corners) found.add(to_c(corner));
            }
        } else if (const detail::Hull* hull = solid.pieces[piece].hull) {
            for (const auto& triangle : hull->triangles) {
                for (const std::uint8_t corner : triangle) found.add(to_c(hull->vertices[corner]));
            }
        }
    });
}
