#include "arena.hpp"

#include "bullet/characters.hpp"

namespace fixstep::bench {
namespace {

namespace arena = workloads::arena;

class BulletBarrels {
public:
    BulletBarrels(BulletWorld& world, std::uint32_t count) {
        const Vec3 half_size{arena::barrel_radius, arena::barrel_radius, half(arena::barrel_height)};
        auto& shape = world.make_shape<btCylinderShapeZ>(to_bullet(half_size));
        for (std::uint32_t i = 0; i < count; ++i)
            barrels_.push_back(&world.add_body(shape, {arena::barrel_start(i), {}}, arena::barrel_mass));
    }

    void blast_beside(std::uint32_t chosen) {
        const btVector3 centre = barrels_[chosen]->getCenterOfMassPosition() + to_bullet(arena::blast_offset);
        for (btRigidBody* barrel : barrels_) {
            const btVector3 away = barrel->getCenterOfMassPosition() - centre;
            const std::optional<btVector3> kick = blast_kick(away, away.length());
            if (!kick) continue;
            barrel->activate();
            barrel->setLinearVelocity(barrel->getLinearVelocity() + *kick);
        }
    }

    [[nodiscard]] int awake() const {
        return static_cast<int>(std::count_if(barrels_.begin(), barrels_.end(),
                                              [](const btRigidBody* barrel) { return barrel->isActive(); }));
    }

private:
    std::vector<btRigidBody*> barrels_;
};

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

}  // namespace

std::unique_ptr<Contender> bullet_arena(const arena::Counts& counts) {
    return std::make_unique<Arena<BulletWorld, BulletCharacters, BulletBarrels, BulletSphere>>(counts);
}

}  // namespace fixstep::bench
