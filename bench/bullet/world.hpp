#pragma once

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <btBulletDynamicsCommon.h>

#include <memory>
#include <optional>
#include <vector>

#include "contender.hpp"

namespace fixstep::bench {

inline btVector3 to_bullet(const Vec3& v) { return {to_float(v.x), to_float(v.y), to_float(v.z)}; }
inline btTransform to_bullet(const Transform& at) {
    const Quat& q = at.rotation;
    return btTransform{btQuaternion{to_float(q.x), to_float(q.y), to_float(q.z), to_float(q.w)},
                       to_bullet(at.position)};
}

/// A level in Bullet, with Z up, the dynamic tree and the sequential solver. It owns the shapes and objects in it.
class BulletWorld {
public:
    explicit BulletWorld(const std::vector<workloads::Block>& blocks, const std::optional<MeshData>& ground = {});
    static BulletWorld yard() { return BulletWorld{workloads::yard_blocks(), workloads::yard_ground()}; }

    template <class Kind, class... Arguments>
    Kind& make_shape(const Arguments&... arguments) {
        return static_cast<Kind&>(*shapes_.emplace_back(std::make_unique<Kind>(arguments...)));
    }
    /// Static if it has no mass; otherwise it starts awake.
    btRigidBody& add_body(btCollisionShape& shape, const Transform& at, Fixed mass);
    /// The collision object of a character controller.
    btPairCachingGhostObject& add_ghost(btCollisionShape& shape, const Transform& at);
    /// Call it when everything has been added.
    void optimise() { broad_phase_.optimize(); }

    btDiscreteDynamicsWorld& physics() { return physics_; }
    void update() { physics_.stepSimulation(tick_seconds, /*maxSubSteps=*/0); }

private:
    btCollisionShape& make_ground(const MeshData& ground);

    // The world refers to all the rest until it is destroyed, so it comes last.
    btTriangleMesh triangles_;
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btGhostPairCallback ghost_pairs_;
    btDbvtBroadphase broad_phase_;
    btSequentialImpulseConstraintSolver solver_;
    std::vector<std::unique_ptr<btCollisionObject>> objects_;
    btDiscreteDynamicsWorld physics_{&dispatcher_, &broad_phase_, &solver_, &configuration_};
};

}  // namespace fixstep::bench
