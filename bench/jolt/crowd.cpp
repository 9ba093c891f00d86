#include "jolt/yard.hpp"

#include <Jolt/Physics/Character/CharacterVirtual.h>
#include <Jolt/Physics/Collision/Shape/CapsuleShape.h>

#include <cmath>

#include <fixstep/sim/character.hpp>

namespace fixstep::bench {
namespace {

namespace crowd = workloads::crowd;

constexpr CharacterTuning tuning;

/// CharacterVirtual with ExtendedUpdate, and an inner body by which the characters block each other.
class JoltCrowd : public Contender {
public:
    JoltCrowd() {
        const float half_length = to_float(half(tuning.height) - tuning.radius);
        JPH::CharacterVirtualSettings settings;
        settings.mUp = JPH::Vec3::sAxisZ();
        settings.mShape = new JPH::CapsuleShape{half_length, to_float(tuning.radius)};
        settings.mMaxSlopeAngle = JPH::DegreesToRadians(to_float(tuning.max_slope));
        settings.mInnerBodyShape = settings.mShape;
        settings.mInnerBodyLayer = JoltYard::moving_layer;
        // Jolt's capsules lie along Y, so each is stood up; only its lower end can carry it.
        settings.mSupportingVolume = JPH::Plane{JPH::Vec3::sAxisY(), half_length};
        const JPH::Quat upright = JPH::Quat::sRotation(JPH::Vec3::sAxisX(), JPH::JPH_PI / 2);
        for (std::uint32_t i = 0; i < crowd::characters; ++i) {
            characters_.emplace_back(
                new JPH::CharacterVirtual{&settings, to_jolt(crowd::start(i)), upright, &yard_.physics()});
        }
        steps_.mWalkStairsStepUp = to_jolt({0, 0, tuning.step_height});
        steps_.mStickToFloorStepDown = -steps_.mWalkStairsStepUp;
        yard_.physics().OptimizeBroadPhase();
    }

    void run() override {
        for (std::int64_t tick = 0; tick < crowd::ticks; ++tick) {
            for (std::uint32_t i = 0; i < crowd::characters; ++i) move(i, tick);
            yard_.update();
        }
    }

    [[nodiscard]] std::map<std::string, double> measures() const override {
        constexpr double samples = crowd::characters * crowd::ticks;
        return {{"mean_speed", distance_ / JoltYard::dt / samples}, {"share_in_air", ticks_in_air_ / samples}};
    }

private:
    void move(std::uint32_t index, std::int64_t tick) {
        JPH::CharacterVirtual& character = *characters_[index];
        JPH::PhysicsSystem& physics = yard_.physics();
        if (tick % 30 == 0) {
            const float heading = -JPH::DegreesToRadians(static_cast<float>(crowd::heading(index, tick)));
            runs_[index] = JPH::Vec3{std::cos(heading), std::sin(heading), 0} * to_float(tuning.walk_speed);
        }
        float rise = character.GetLinearVelocity().GetZ();
        if (is_on_ground(character) && rise <= 0) rise = crowd::jumps(index, tick) ? to_float(tuning.jump_speed) : 0;
        character.SetLinearVelocity(runs_[index] + JPH::Vec3{0, 0, rise} + physics.GetGravity() * JoltYard::dt);

        const JPH::Vec3 before = character.GetPosition();
        character.ExtendedUpdate(JoltYard::dt, physics.GetGravity(), steps_,
                                 physics.GetDefaultBroadPhaseLayerFilter(JoltYard::moving_layer),
                                 physics.GetDefaultLayerFilter(JoltYard::moving_layer), {}, {}, yard_.scratch());
        const JPH::Vec3 travel = character.GetPosition() - before;
        distance_ += JPH::Vec3{travel.GetX(), travel.GetY(), 0}.Length();
        ticks_in_air_ += is_on_ground(character) ? 0 : 1;
    }

    static bool is_on_ground(const JPH::CharacterVirtual& character) {
        return character.GetGroundState() == JPH::CharacterVirtual::EGroundState::OnGround;
    }

    JoltYard yard_;
    std::vector<JPH::Ref<JPH::CharacterVirtual>> characters_;
    std::array<JPH::Vec3, crowd::characters> runs_{};
    JPH::CharacterVirtual::ExtendedUpdateSettings steps_;
    double distance_ = 0;
    int ticks_in_air_ = 0;
};

}  // namespace

std::unique_ptr<Contender> jolt_crowd() { return std::make_unique<JoltCrowd>(); }

}  // namespace fixstep::bench
