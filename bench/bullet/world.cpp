#include "bullet/world.hpp"

#include <cmath>

namespace fixstep::bench {

BulletWorld::BulletWorld(const std::vector<workloads::Block>& blocks, const std::optional<MeshData>& ground) {
    physics_.setGravity(to_bullet(Settings{}.gravity));
    // Two departures from the defaults, so that the work matches Jolt's. With 2 s before sleep, nearly twice as many
    // barrels are awake; with one direction of friction, the pile slumps a fifth lower.
    gDeactivationTime = 0.8F;
    physics_.getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
    // Otherwise it refits the bounds of static and sleeping bodies in every tick.
    physics_.setForceUpdateAllAabbs(false);
    physics_.getPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
    if (ground) add_body(make_ground(*ground), {}, 0);
    for (const workloads::Block& block : blocks)
        add_body(make_shape<btBoxShape>(to_bullet(half(block.size))), block.at, 0);
}

btCollisionShape& BulletWorld::make_ground(const MeshData& ground) {
    for (const Vec3& vertex : ground.vertices)
        triangles_.findOrAddVertex(to_bullet(vertex), /*removeDuplicateVertices=*/false);
    for (const auto& [a, b, c] : ground.triangles)
        triangles_.addTriangleIndices(static_cast<int>(a), static_cast<int>(b), static_cast<int>(c));
    constexpr bool quantised = true;
    return make_shape<btBvhTriangleMeshShape>(&triangles_, quantised);
}

btRigidBody& BulletWorld::add_body(btCollisionShape& shape, const Transform& at, Fixed mass) {
    btRigidBody::btRigidBodyConstructionInfo info{to_float(mass), nullptr, &shape};
    if (mass != 0) shape.calculateLocalInertia(info.m_mass, info.m_localInertia);
    info.m_startWorldTransform = to_bullet(at);
    // Bullet multiplies the frictions of the two sides.
    info.m_friction = std::sqrt(to_float(workloads::body_friction));
    info.m_linearDamping = info.m_angularDamping = to_float(workloads::body_damping);
    auto& body = static_cast<btRigidBody&>(*objects_.emplace_back(std::make_unique<btRigidBody>(info)));
    physics_.addRigidBody(&body);
    return body;
}

btPairCachingGhostObject& BulletWorld::add_ghost(btCollisionShape& shape, const Transform& at) {
    auto& ghost =
        static_cast<btPairCachingGhostObject&>(*objects_.emplace_back(std::make_unique<btPairCachingGhostObject>()));
    ghost.setWorldTransform(to_bullet(at));
    ghost.setCollisionShape(&shape);
    ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
    physics_.addCollisionObject(&ghost, btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::AllFilter);
    return ghost;
}

}  // namespace fixstep::bench
