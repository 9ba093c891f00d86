#pragma once

#include <fixstep/sim/body.hpp>

#include "sim/stage.hpp"

namespace fixstep {

inline constexpr double one_g = 9.8;

inline Collider surfaced(Collider collider, Fixed friction, Fixed bounciness = 0) {
    collider.friction = friction;
    collider.bounciness = bounciness;
    return collider;
}

/// A Stage with bodies that nothing damps. The one under test is called "it".
class BodyStage : public Stage {
public:
    Blueprint& body(std::string name, const Vec3& position, const Collider& collider, Fixed mass = 10,
                    const Quat& rotation = {}) {
        return scene.add(std::move(name)).at(position, rotation).with(collider).with(BodyTuning{mass, 0, 0});
    }
    Blueprint& cube(std::string name, const Vec3& position, Fixed size = 1, Fixed mass = 10) {
        return body(std::move(name), position, Collider::box({size, size, size}), mass);
    }
    void weightless() { scene.settings().gravity = {}; }

    Vec3 place(std::string_view name = "it") { return position(name); }
    Vec3 speed(std::string_view name = "it") { return world().find<Velocity>(entity(name))->linear; }
    /// Radians a second.
    Vec3 spin(std::string_view name = "it") { return world().find<Spin>(entity(name))->degrees * to_fixed(M_PI / 180); }
    Basis axes(std::string_view name = "it") { return Basis::of(world().find<Transform>(entity(name))->rotation); }
    bool sleeps(std::string_view name = "it") { return world().find<Body>(entity(name))->asleep; }
    int awake() {
        int count = 0;
        for (auto [each, state] : world().each<Body>()) count += state.asleep ? 0 : 1;
        return count;
    }
};

}  // namespace fixstep
