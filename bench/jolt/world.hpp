#pragma once

// Jolt's own header must come before its others.
#include <Jolt/Jolt.h>

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/TempAllocator.h>
#include <Jolt/Physics/Collision/BroadPhase/BroadPhaseLayerInterfaceTable.h>
#include <Jolt/Physics/Collision/BroadPhase/ObjectVsBroadPhaseLayerFilterTable.h>
#include <Jolt/Physics/Collision/ObjectLayerPairFilterTable.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <memory>

#include <fixstep/workloads/yard.hpp>

#include "contender.hpp"

namespace fixstep::bench {

inline JPH::Vec3 to_jolt(const Vec3& v) { return {to_float(v.x), to_float(v.y), to_float(v.z)}; }
inline JPH::Quat to_jolt(const Quat& q) { return {to_float(q.x), to_float(q.y), to_float(q.z), to_float(q.w)}; }

/// Jolt's capsules and cylinders lie along Y. This stands one up.
inline JPH::Quat upright() { return JPH::Quat::sRotation(JPH::Vec3::sAxisX(), JPH::JPH_PI / 2); }

/// A level in Jolt, with Z up and the default solver: static and moving things in a broad-phase layer each.
class JoltWorld {
public:
    static constexpr JPH::ObjectLayer static_layer = 0;
    static constexpr JPH::ObjectLayer moving_layer = 1;

    explicit JoltWorld(const std::vector<workloads::Block>& blocks, const std::optional<MeshData>& ground = {});
    static JoltWorld yard() { return JoltWorld{workloads::yard_blocks(), workloads::yard_ground()}; }

    /// A dynamic body, which starts awake.
    JPH::BodyID add_body(const JPH::Shape* shape, JPH::Vec3 position, JPH::Quat rotation, Fixed mass, bool may_sleep);
    /// Call it when everything has been added.
    void optimise() { physics_.OptimizeBroadPhase(); }

    JPH::PhysicsSystem& physics() { return physics_; }
    JPH::TempAllocator& scratch() { return scratch_; }
    void update();

private:
    /// Starts Jolt, before any other member needs it.
    struct Library {
        Library();
    };

    void add_static(const JPH::Shape* shape, const Transform& at);

    Library library_;
    JPH::BroadPhaseLayerInterfaceTable layers_{2, 2};
    JPH::ObjectLayerPairFilterTable pairs_{2};
    std::unique_ptr<JPH::ObjectVsBroadPhaseLayerFilterTable> layer_filter_;
    JPH::TempAllocatorImpl scratch_{32 << 20};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem physics_;
};

}  // namespace fixstep::bench
