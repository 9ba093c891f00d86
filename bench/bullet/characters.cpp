#include "bullet/characters.hpp"

namespace fixstep::bench {
namespace {

class NearestOther : public btCollisionWorld::ClosestRayResultCallback {
public:
    NearestOther(const btCollisionObject& self, const btVector3& from, const btVector3& to)
        : ClosestRayResultCallback(from, to), self_(&self) {}

    bool needsCollision(btBroadphaseProxy* proxy) const override { return proxy->m_clientObject != self_; }

private:
    const btCollisionObject* self_;
};

}  // namespace

BulletCharacters::BulletCharacters(BulletWorld& world, std::uint32_t count) : physics_(world.physics()) {
    auto& capsule =
        world.make_shape<btCapsuleShapeZ>(to_float(runner.radius), to_float(runner.height - 2 * runner.radius));
    for (std::uint32_t i = 0; i < count; ++i) {
        btPairCachingGhostObject& ghost = world.add_ghost(capsule, {workloads::crowd::start(i), {}});
        auto& character = *characters_.emplace_back(std::make_unique<btKinematicCharacterController>(
            &ghost, &capsule, to_float(runner.step_height), btVector3{0, 0, 1}));
        character.setGravity(physics_.getGravity());
        character.setJumpSpeed(to_float(runner.jump_speed));
        character.setMaxSlope(btRadians(to_float(runner.max_slope)));
    }
}

void BulletCharacters::step(std::int64_t tick) {
    for (std::uint32_t i = 0; i < characters_.size(); ++i) move(i, tick);
}

// The world would make the same call on an action, but after the bodies, where the scene has it before.
void BulletCharacters::move(std::uint32_t index, std::int64_t tick) {
    btKinematicCharacterController& character = *characters_[index];
    if (tick % 30 == 0) character.setWalkDirection(run_velocity<btVector3>(index, tick) * tick_seconds);
    if (workloads::crowd::jumps(index, tick) && character.canJump()) character.jump();

    const btVector3 before = character.getGhostObject()->getWorldTransform().getOrigin();
    character.updateAction(&physics_, tick_seconds);
    const btVector3 travel = character.getGhostObject()->getWorldTransform().getOrigin() - before;
    pedometer_.count(travel.x(), travel.y(), character.onGround());
}

bool BulletCharacters::ray_hits(std::uint32_t index, const Vec3& motion) const {
    const btCollisionObject& self = *characters_[index]->getGhostObject();
    const btVector3 from = self.getWorldTransform().getOrigin() + to_bullet(workloads::arena::eye);
    const btVector3 to = from + to_bullet(motion);
    NearestOther nearest{self, from, to};
    physics_.rayTest(from, to, nearest);
    return nearest.hasHit();
}

}  // namespace fixstep::bench
