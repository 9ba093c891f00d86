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

inline float to_float(Fixed x) { return static_cast<float>(static_cast<double>(x.raw()) / 0x1p32); }
inline JPH::Vec3 to_jolt(const Vec3& v) { return {to_float(v.x), to_float(v.y), to_float(v.z)}; }

/// The yard in Jolt, with Z up: static and moving things in a broad-phase layer each, and the broad phase optimised.
class JoltYard {
public:
    static constexpr JPH::ObjectLayer static_layer = 0;
    static constexpr JPH::ObjectLayer moving_layer = 1;
    static constexpr float dt = 1.0F / 60;

    JoltYard();

    JPH::PhysicsSystem& physics() { return physics_; }
    JPH::TempAllocator& scratch() { return scratch_; }
    void update() { physics_.Update(dt, 1, &scratch_, &jobs_); }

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
    JPH::TempAllocatorImpl scratch_{16 << 20};
    JPH::JobSystemSingleThreaded jobs_{JPH::cMaxPhysicsJobs};
    JPH::PhysicsSystem physics_;
};

}  // namespace fixstep::bench
