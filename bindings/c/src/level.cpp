// What drawing needs: the static entities, and the very shapes that collide.
#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/hitbox_poses.hpp>
#include <fixstep/sim/module.hpp>

#include "handles.hpp"

namespace fixstep::c {
namespace {

std::vector<modules::ColliderPiece> pieces_numbered(const fxs_rules* rules, std::uint32_t collider) {
    expect(collider < given(rules).rules.values<Collider>().size(), "there is no such collider");
    return modules::pieces_of(rules->rules, collider);
}

fxs_piece describe_piece(const modules::ColliderPiece& own) {
    fxs_piece piece{.transform = to_c(Transform{own.centre, Quat::looking(own.axes.x, own.axes.z)}),
                    .triangles = own.triangles};
    if (own.kind == ShapeKind::hull || own.kind == ShapeKind::mesh) {
        piece.kind = own.kind == ShapeKind::hull ? std::int32_t{FXS_HULL} : std::int32_t{FXS_MESH};
    } else if (own.kind == ShapeKind::box) {
        piece.kind = FXS_BOX;
        piece.size = to_c(own.core * 2);
    } else if (own.kind == ShapeKind::sphere) {
        piece.kind = FXS_SPHERE;
        piece.radius = own.radius.raw();
    } else {
        piece.kind = own.kind == ShapeKind::cylinder ? std::int32_t{FXS_CYLINDER} : std::int32_t{FXS_CAPSULE};
        piece.radius = (own.core.x + own.radius).raw();
        piece.height = (2 * (own.core.z + own.radius)).raw();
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
        Filling found{poses, capacity, count};
        for (const Entity entity : own.rules().static_entities())
            found.add({to_c(entity), to_c(*own.find<Transform>(entity))});
    });
}

fxs_status fxs_world_collider(const fxs_world* world, fxs_entity entity, uint32_t* collider) {
    return guard([&] {
        std::uint32_t& number = given(collider);
        const auto* own = readable(world).find<Collider>(from_c(entity));
        if (own != nullptr) number = readable(world).rules().index_of(*own);
        return unless_absent(own != nullptr);
    });
}

fxs_status fxs_collider_pieces(const fxs_rules* rules, uint32_t collider, fxs_piece* pieces, size_t capacity,
                               size_t* count) {
    return guard([&] {
        const std::vector<modules::ColliderPiece> all = pieces_numbered(rules, collider);
        Filling found{pieces, capacity, count};
        for (const modules::ColliderPiece& piece : all) found.add(describe_piece(piece));
    });
}

fxs_status fxs_collider_corners(const fxs_rules* rules, uint32_t collider, uint32_t piece, fxs_vec3* corners,
                                size_t capacity, size_t* count) {
    return guard([&] {
        expect(piece < pieces_numbered(rules, collider).size(), "there is no such piece");
        Filling found{corners, capacity, count};
        for (const Vec3& corner : modules::corners_of(rules->rules, collider, piece)) found.add(to_c(corner));
    });
}

fxs_status fxs_world_pieces(const fxs_world* world, fxs_entity entity, fxs_piece* pieces, size_t capacity,
                            size_t* count) {
    return guard([&] {
        Filling found{pieces, capacity, count};
        for (const modules::ColliderPiece& piece : modules::pieces_of(readable(world), from_c(entity)))
            found.add(describe_piece(piece));
    });
}

fxs_status fxs_world_corners(const fxs_world* world, fxs_entity entity, uint32_t piece, fxs_vec3* corners,
                             size_t capacity, size_t* count) {
    return guard([&] {
        expect(piece < modules::pieces_of(readable(world), from_c(entity)).size(), "there is no such piece");
        Filling found{corners, capacity, count};
        for (const Vec3& corner : modules::corners_of(readable(world), from_c(entity), piece)) found.add(to_c(corner));
    });
}

fxs_status fxs_world_joints(const fxs_world* world, fxs_entity entity, fxs_joint* joints, size_t capacity,
                            size_t* count) {
    return guard([&] {
        const World& own = readable(world);
        Filling found{joints, capacity, count};
        if (!own.rules().table(Role::component, type_of<Skeleton>)) return;
        for (const PosedJoint& joint : pose_of(own, from_c(entity)))
            found.add({to_c(joint.at), joint.parent, own.rules().label(joint.name).index});
    });
}

fxs_status fxs_world_hitboxes(const fxs_world* world, fxs_entity entity, fxs_piece* hitboxes, size_t capacity,
                              size_t* count) {
    return guard([&] {
        const World& own = readable(world);
        Filling found{hitboxes, capacity, count};
        if (!own.rules().table(Role::component, type_of<Hitboxes>)) return;
        for (const Hitbox& hitbox : hitboxes_in_world(own, from_c(entity))) {
            constexpr std::array<std::int32_t, 3> kinds{FXS_SPHERE, FXS_CAPSULE, FXS_BOX};
            found.add({to_c(Transform{hitbox.position, hitbox.rotation}), hitbox.radius.raw(), hitbox.height.raw(),
                       to_c(hitbox.size), kinds[static_cast<std::size_t>(hitbox.shape)], 0});
        }
    });
}
