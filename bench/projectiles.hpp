#pragma once

#include <optional>
#include <vector>

#include "contender.hpp"

namespace fixstep::bench {

/// Where a swept sphere first touches something.
template <class Vector>
struct Touch {
    float fraction;
    Vector normal;
};

/// The swarm's projectiles in a peer: a sweep for each in each tick, and another for the rest of the tick after a
/// bounce. They are no bodies, so the peer is spared keeping them where queries can find them, which fixstep does.
///
/// `Sphere` is the peer's side: its Vector, `convert` to that, `dot`, and `sweep`, which gives a Touch or none.
template <class Sphere>
class Projectiles {
public:
    Projectiles(Sphere sphere, const std::vector<workloads::swarm::Launch>& launches) : sphere_(std::move(sphere)) {
        for (const auto& launch : launches)
            launches_.push_back({Sphere::convert(launch.position), Sphere::convert(launch.velocity)});
        balls_ = launches_;
    }

    void step(std::int64_t tick) {
        for (std::uint32_t i = 0; i < balls_.size(); ++i) {
            if (workloads::swarm::is_launched(i, tick)) balls_[i] = launches_[i];
            fly(balls_[i]);
        }
    }

    [[nodiscard]] int bounces() const { return bounces_; }

    template <class Archive>
    void transfer(Archive& archive) {
        for (Ball& ball : balls_) archive.plain(ball);
        archive.plain(bounces_);
    }

private:
    using Vector = typename Sphere::Vector;

    struct Ball {
        Vector position;
        Vector velocity;
    };

    void fly(Ball& ball) {
        constexpr int most_bounces = 4;
        float seconds = tick_seconds;
        for (int i = 0; i < most_bounces; ++i) {
            const Vector motion = (ball.velocity + gravity_ * (seconds / 2)) * seconds;
            const std::optional<Touch<Vector>> touch = sphere_.sweep(ball.position, motion);
            const float fraction = touch ? touch->fraction : 1;
            ball.position += motion * fraction;
            ball.velocity += gravity_ * (seconds * fraction);
            if (!touch) return;
            bounce(ball, touch->normal);
            seconds *= 1 - fraction;
        }
    }

    void bounce(Ball& ball, const Vector& normal) {
        // Metres. Without it, the next sweep would start in touch.
        constexpr float clearance = 0.001F;
        const Vector inward = normal * Sphere::dot(ball.velocity, normal);
        ball.velocity = (ball.velocity - inward) * (1 - to_float(workloads::swarm::friction)) -
                        inward * to_float(workloads::swarm::bounciness);
        ball.position += normal * clearance;
        ++bounces_;
    }

    Sphere sphere_;
    Vector gravity_ = Sphere::convert(Settings{}.gravity);
    std::vector<Ball> launches_;
    std::vector<Ball> balls_;
    int bounces_ = 0;
};

}  // namespace fixstep::bench
