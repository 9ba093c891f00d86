#include "jolt/yard.hpp"

#include <Jolt/Core/Factory.h>
#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/BoxShape.h>
#include <Jolt/Physics/Collision/Shape/MeshShape.h>
#include <Jolt/RegisterTypes.h>

namespace fixstep::bench {
namespace {

JPH::Ref<JPH::Shape> ground_shape() {
    const MeshData ground = workloads::yard_ground();
    JPH::VertexList vertices;
    for (const Vec3& v : ground.vertices) vertices.emplace_back(to_float(v.x), to_float(v.y), to_float(v.z));
    JPH::IndexedTriangleList triangles;
    for (const auto& [a, b, c] : ground.triangles) triangles.emplace_back(a, b, c, 0U);
    return JPH::MeshShapeSettings{vertices, triangles}.Create().Get();
}

}  // namespace

JoltYard::Library::Library() {
    if (JPH::Factory::sInstance != nullptr) return;
    JPH::RegisterDefaultAllocator();
    JPH::Factory::sInstance = new JPH::Factory;
    JPH::RegisterTypes();
}

JoltYard::JoltYard() {
    constexpr JPH::uint capacity = 4096;
    layers_.MapObjectToBroadPhaseLayer(static_layer, JPH::BroadPhaseLayer{0});
    layers_.MapObjectToBroadPhaseLayer(moving_layer, JPH::BroadPhaseLayer{1});
    pairs_.EnableCollision(moving_layer, static_layer);
    pairs_.EnableCollision(moving_layer, moving_layer);
    layer_filter_ = std::make_unique<JPH::ObjectVsBroadPhaseLayerFilterTable>(layers_, 2, pairs_, 2);
    physics_.Init(capacity, 0, capacity, capacity, layers_, *layer_filter_, pairs_);
    physics_.SetGravity(to_jolt(Settings{}.gravity));

    add_static(ground_shape(), {});
    for (const workloads::Block& block : workloads::yard_blocks())
        add_static(new JPH::BoxShape{to_jolt(half(block.size))}, block.at);
    physics_.OptimizeBroadPhase();
}

void JoltYard::add_static(const JPH::Shape* shape, const Transform& at) {
    const Quat& q = at.rotation;
    const JPH::Quat rotation{to_float(q.x), to_float(q.y), to_float(q.z), to_float(q.w)};
    physics_.GetBodyInterfaceNoLock().CreateAndAddBody(
        {shape, to_jolt(at.position), rotation, JPH::EMotionType::Static, static_layer},
        JPH::EActivation::DontActivate);
}

}  // namespace fixstep::bench
