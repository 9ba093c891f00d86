#pragma once

#include <fixstep/sim/vehicle.hpp>

#include "sim/stage.hpp"

namespace fixstep {

/// The height of a default car's centre above level ground: half its box, its wheels and their travel, less the sag.
inline constexpr Fixed ride_height = 0.84_fx;

/// A stage with vehicles.
class Garage : public Stage {
public:
    Blueprint& chassis(const Vec3& position = {0, 0, ride_height}, const Quat& rotation = {}, Fixed mass = 1000) {
        return scene.add("chassis")
            .at(position, rotation)
            .with(Collider::box({4, 1.8_fx, 0.8_fx}))
            .with(BodyTuning{.mass = mass});
    }
    /// A floor that is wide enough to take off from.
    Blueprint& plain() { return box({0, 0, -0.5_fx}, {8000, 8000, 1}); }
    /// Its surface is at z = 0.
    Blueprint& lake(const Water& water = {}) {
        return scene.add().at({0, 0, -10}).with(Collider::box({2000, 2000, 20}).as_trigger()).with(water);
    }

    Entity vehicle() { return entity("chassis"); }
    template <class Component>
    const Component& its() {
        return *world().find<Component>(vehicle());
    }
    Vec3 place() { return its<Transform>().position; }
    Basis axes() { return Basis::of(its<Transform>().rotation); }
    Vec3 motion() { return its<Velocity>().linear; }

    /// As a game's system would, without a driver.
    void drive(const Controls& controls, int ticks) {
        world().set(vehicle(), controls);
        step(ticks);
    }
    /// Player 0 presses `use` for a tick. The events of that tick are left to look at.
    void press_use() {
        hold({}, 1);
        hold({.use = true}, 1);
    }
};

}  // namespace fixstep
