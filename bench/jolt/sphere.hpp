#pragma once

#include "jolt/world.hpp"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

#include "projectiles.hpp"

namespace fixstep::bench {

/// Jolt's side of Projectiles: a shape cast.
class JoltSphere {
public:
    using Vector = JPH::Vec3;

    explicit JoltSphere(JoltWorld& world) : query_(&world.physics().GetNarrowPhaseQueryNoLock()) {}

    static Vector convert(const Vec3& v) { return to_jolt(v); }
    static float dot(Vector a, Vector b) { return a.Dot(b); }

    [[nodiscard]] std::optional<Touch<Vector>> sweep(Vector from, Vector motion) const {
        const JPH::RShapeCast cast{shape_, Vector::sOne(), JPH::RMat44::sTranslation(from), motion};
        JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> nearest;
        query_->CastShape(cast, settings_, from, nearest);
        if (!nearest.HadHit()) return std::nullopt;
        return Touch<Vector>{nearest.mHit.mFraction, -nearest.mHit.mPenetrationAxis.Normalized()};
    }

private:
    const JPH::NarrowPhaseQuery* query_;
    JPH::Ref<JPH::Shape> shape_ = new JPH::SphereShape{to_float(workloads::swarm::radius)};
    JPH::ShapeCastSettings settings_;
};

}  // namespace fixstep::bench
