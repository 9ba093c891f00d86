#pragma once

#include "bullet/world.hpp"
#include "projectiles.hpp"

namespace fixstep::bench {

/// Bullet's side of Projectiles: a convex sweep.
class BulletSphere {
public:
    using Vector = btVector3;

    explicit BulletSphere(BulletWorld& world)
        : physics_(&world.physics()), shape_(&world.make_shape<btSphereShape>(to_float(workloads::swarm::radius))) {}

    static Vector convert(const Vec3& v) { return to_bullet(v); }
    static float dot(const Vector& a, const Vector& b) { return a.dot(b); }

    [[nodiscard]] std::optional<Touch<Vector>> sweep(const Vector& from, const Vector& motion) const {
        const btMatrix3x3& unturned = btMatrix3x3::getIdentity();
        btCollisionWorld::ClosestConvexResultCallback nearest{from, from + motion};
        physics_->convexSweepTest(shape_, btTransform{unturned, from}, btTransform{unturned, from + motion}, nearest);
        if (!nearest.hasHit()) return std::nullopt;
        return Touch<Vector>{nearest.m_closestHitFraction, nearest.m_hitNormalWorld};
    }

private:
    const btCollisionWorld* physics_;
    const btSphereShape* shape_;
};

}  // namespace fixstep::bench
