#include "jolt/characters.hpp"

#include <Jolt/Physics/Collision/CastResult.h>
#include <Jolt/Physics/Collision/RayCast.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

namespace fixstep::bench {
namespace {

bool is_on_ground(const JPH::CharacterVirtual& character) {
    return character.GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround;
}

}  // namespace

JoltCharacters::JoltCharacters(JoltWorld& world, std::uint32_t count, Vec3 (*start)(std::uint32_t))
    : world_(world), runs_(count) {
    const float half_length = to_float(half(runner.height) - runner.radius);
    JPH::CharacterVirtualSettings settings;
    settings.mUp = JPH::Vec3::sAxisZ();
    settings.mShape = new JPH::CapsuleShape{half_length, to_float(runner.radius)};
    settings.mMaxSlopeAngle = JPH::DegreesToRadians(to_float(runner.max_slope));
    settings.mInnerBodyShape = settings.mShape;
    settings.mInnerBodyLayer = JoltWorld::moving_layer;
    // Only the capsule's lower end can carry it.
    settings.mSupportingVolume = JPH::Plane{JPH::Vec3::sAxisY(), half_length};
    for (std::uint32_t i = 0; i < count; ++i) {
        characters_.emplace_back(new JPH::CharacterVirtual{&settings, to_jolt(start(i)), upright(), &world.physics()});
    }
    steps_.mWalkStairsStepUp = to_jolt(Vec3{0, 0, runner.step_height});
    steps_.mStickToFloorStepDown = -steps_.mWalkStairsStepUp;
}

void JoltCharacters::step(std::int64_t tick) {
    for (std::uint32_t i = 0; i < characters_.size(); ++i) move(i, tick);
}

void JoltCharacters::move(std::uint32_t index, std::int64_t tick) {
    JPH::CharacterVirtual& character = *characters_[index];
    JPH::PhysicsSystem& physics = world_.physics();
    if (tick % 30 == 0) runs_[index] = run_velocity<JPH::Vec3>(index, tick);
    float rise = character.GetLinearVelocity().GetZ();
    if (is_on_ground(character) && rise <= 0)
        rise = workloads::crowd::jumps(index, tick) ? to_float(runner.jump_speed) : 0;
    character.SetLinearVelocity(runs_[index] + JPH::Vec3{0, 0, rise} + physics.GetGravity() * tick_seconds);

    const JPH::Vec3 before = character.GetPosition();
    character.ExtendedUpdate(tick_seconds, physics.GetGravity(), steps_,
                             physics.GetDefaultBroadPhaseLayerFilter(JoltWorld::moving_layer),
                             physics.GetDefaultLayerFilter(JoltWorld::moving_layer), {}, {}, world_.scratch());
    const JPH::Vec3 travel = character.GetPosition() - before;
    pedometer_.count(travel.GetX(), travel.GetY(), is_on_ground(character));
}

bool JoltCharacters::ray_hits(std::uint32_t index, const Vec3& motion) const {
    const JPH::CharacterVirtual& character = *characters_[index];
    const JPH::RRayCast ray{character.GetPosition() + to_jolt(workloads::arena::eye), to_jolt(motion)};
    JPH::RayCastResult hit;
    return world_.physics().GetNarrowPhaseQueryNoLock().CastRay(
        ray, hit, {}, {}, JPH::IgnoreSingleBodyFilter{character.GetInnerBodyID()});
}

}  // namespace fixstep::bench
