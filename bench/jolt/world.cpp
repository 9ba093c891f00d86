#include "jolt/world.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/RegisterTypes.h>

namespace fixstep::bench {
namespace {

JPH::Ref<JPH::Shape> ground_shape(const MeshData& ground) {
    JPH::VertexList vertices;
    for (const Vec3& v : ground.vertices) vertices.emplace_back(to_float(v.x), to_float(v.y), to_float(v.z));
    JPH::IndexedTriangleList triangles;
    for (const auto& [a, b, c] : ground.triangles) triangles.emplace_back(a, b, c, 0U);
    return JPH::MeshShapeSettings{vertices, triangles}.Create().Get();
}

}  // namespace

JoltWorld::Library::Library() {
    if (JPH::Factory::sInstance != nullptr) return;
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
}

JoltWorld::JoltWorld(const std::vector<workloads::Block>& blocks, const std::optional<MeshData>& ground) {
    constexpr JPH::uint most_bodies = 4096, most_pairs = 16384;
    layers_.MapObjectToBroadPhaseLayer(static_layer, JPH::BroadPhaseLayer{0});
    layers_.MapObjectToBroadPhaseLayer(moving_layer, JPH::BroadPhaseLayer{1});
    pairs_.EnableCollision(moving_layer, static_layer);
    pairs_.EnableCollision(moving_layer, moving_layer);
    layer_filter_ = std::make_unique<JPH::ObjectVsBroadPhaseLayerFilterTable>(layers_, 2, pairs_, 2);
    physics_.Init(most_bodies, 0, most_pairs, most_pairs, layers_, *layer_filter_, pairs_);
    physics_.SetGravity(to_jolt(Settings{}.gravity));

    if (ground) add_static(ground_shape(*ground), {});
    for (const workloads::Block& block : blocks) add_static(new JPH::BoxShape{to_jolt(half(block.size))}, block.at);
    optimise();
}

void JoltWorld::add_static(const JPH::Shape* shape, const Transform& at) {
    JPH::BodyCreationSettings body{shape, to_jolt(at.position), to_jolt(at.rotation), JPH::EMotionType::Static,
                                   static_layer};
    body.mFriction = to_float(workloads::body_friction);
    physics_.GetBodyInterfaceNoLock().CreateAndAddBody(body, JPH::EActivation::DontActivate);
}

JPH::BodyID JoltWorld::add_body(const JPH::Shape* shape, JPH::Vec3 position, JPH::Quat rotation, Fixed mass,
                                bool may_sleep) {
    JPH::BodyCreationSettings body{shape, position, rotation, JPH::EMotionType::Dynamic, moving_layer};
    body.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
    body.mMassPropertiesOverride.mMass = to_float(mass);
    body.mFriction = to_float(workloads::body_friction);
    body.mLinearDamping = body.mAngularDamping = to_float(workloads::body_damping);
    body.mAllowSleeping = may_sleep;
    return physics_.GetBodyInterfaceNoLock().CreateAndAddBody(body, JPH::EActivation::Activate);
}

void JoltWorld::update() {
    const JPH::EPhysicsUpdateError error = physics_.Update(tick_seconds, 1, &scratch_, &jobs_);
    require(error == JPH::EPhysicsUpdateError::None, "Jolt ran out of room, and dropped contacts");
}

}  // namespace fixstep::bench
