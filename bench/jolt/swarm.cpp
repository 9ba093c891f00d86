#include "jolt/yard.hpp"

#include <Jolt/Physics/Collision/CollisionCollectorImpl.h>
#include <Jolt/Physics/Collision/Shape/SphereShape.h>
#include <Jolt/Physics/Collision/ShapeCast.h>

namespace fixstep::bench {
namespace {

namespace swarm = workloads::swarm;

/// A shape cast for each projectile in each tick, and another for the rest of the tick after a bounce. The
/// projectiles are no bodies, so Jolt is spared keeping them where queries can find them, which fixstep does.
class JoltSwarm : public Contender {
public:
    JoltSwarm() {
        for (const auto& launch : swarm::all())
            launches_.push_back({to_jolt(launch.position), to_jolt(launch.velocity)});
        balls_ = launches_;
    }

    void run() override {
        for (std::int64_t tick = 0; tick < swarm::ticks; ++tick) {
            for (std::uint32_t i = 0; i < swarm::projectiles; ++i) {
                if (swarm::is_launched(i, tick)) balls_[i] = launches_[i];
                fly(balls_[i]);
            }
        }
    }

    [[nodiscard]] std::map<std::string, double> measures() const override { return {{"bounces", bounces_}}; }

private:
    struct Ball {
        JPH::Vec3 position;
        JPH::Vec3 velocity;
    };

    void fly(Ball& ball) {
        constexpr int most_bounces = 4;
        constexpr float clearance = 0.001F;
        const JPH::Vec3 gravity = yard_.physics().GetGravity();
        float seconds = JoltYard::dt;
        for (int i = 0; i < most_bounces; ++i) {
            const JPH::Vec3 motion = (ball.velocity + gravity * (seconds / 2)) * seconds;
            const JPH::RShapeCast cast{sphere_, JPH::Vec3::sOne(), JPH::RMat44::sTranslation(ball.position), motion};
            JPH::ClosestHitCollisionCollector<JPH::CastShapeCollector> nearest;
            yard_.physics().GetNarrowPhaseQueryNoLock().CastShape(cast, settings_, ball.position, nearest);
            const float fraction = nearest.HadHit() ? nearest.mHit.mFraction : 1;
            ball.position += motion * fraction;
            ball.velocity += gravity * (seconds * fraction);
            if (!nearest.HadHit()) return;

            const JPH::Vec3 normal = -nearest.mHit.mPenetrationAxis.Normalized();
            const JPH::Vec3 inward = normal * ball.velocity.Dot(normal);
            ball.velocity =
                (ball.velocity - inward) * (1 - to_float(swarm::friction)) - inward * to_float(swarm::bounciness);
            ball.position += normal * clearance;
            seconds *= 1 - fraction;
            ++bounces_;
        }
    }

    JoltYard yard_;
    JPH::Ref<JPH::Shape> sphere_ = new JPH::SphereShape{to_float(swarm::radius)};
    JPH::ShapeCastSettings settings_;
    std::vector<Ball> launches_;
    std::vector<Ball> balls_;
    int bounces_ = 0;
};

}  // namespace

std::unique_ptr<Contender> jolt_swarm() { return std::make_unique<JoltSwarm>(); }

}  // namespace fixstep::bench
