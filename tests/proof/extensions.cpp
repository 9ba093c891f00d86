#include "extensions.hpp"

#include <fixstep/core/math.hpp>
#include <fixstep/sim/body.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

namespace fixstep::proof {
namespace {

/// A trajectory with state: it closes in on its target while it circles it.
struct Spiral {
    Fixed degrees_a_tick = 7;
    Fixed turned;
};
FIXSTEP_COMPONENT(Spiral, "spiral", degrees_a_tick, (turned, internal));

Stride spiral_in(Spiral& own, const Journey& journey) {
    const Vec3 out = journey.position - journey.target;
    if (length(out) <= journey.step) return {.position = journey.target, .arrives = true};
    own.turned += own.degrees_a_tick;
    const Vec3 turned = rotate(Quat::about(journey.up, own.degrees_a_tick), out);
    return {.position = journey.target + turned - normalise(turned) * journey.step};
}

/// A field that lifts things to a height, and swirls them round its axis.
struct Whirlwind {
    Fixed height = 4;
    Fixed swirl = 2;
};
FIXSTEP_COMPONENT(Whirlwind, "whirlwind", height, swirl);

Pull whirl(const Whirlwind& wind, const Vec3& position) {
    const Vec3 out{position.x, position.y, 0};
    const Vec3 round = cross({0, 0, 1}, out) * wind.swirl * exp(-length(out));
    return {.acceleration = round - out * 3 + Vec3{0, 0, wind.height - position.z}, .up = {0, 0, 1}};
}

std::vector<workloads::Measure> signs_of_action(const World& world) {
    const Entity drone = world.rules().entity("drone");
    const bool has_arrived = world.find<Trajectory>(drone)->status == MoverStatus::arrived;
    std::vector<workloads::Measure> signs{{"degrees_to_arrival", has_arrived ? world.find<Spiral>(drone)->turned : 0}};
    for (const std::string name : {"hero", "crate", "ball"})
        signs.push_back({name + "_above_2_m", world.find<Transform>(world.rules().entity(name))->position.z - 2});
    return signs;
}

}  // namespace

workloads::Workload extensions() {
    Scene scene;
    scene.add("floor").at({0, 0, -0.5_fx}).with(Collider::box({100, 100, 1}));
    scene.add("wind")
        .at({}, Quat::about({0, 0, 1}, 20))
        .with(Collider::box({16, 16, 40}).as_trigger())
        .with(Whirlwind{});
    scene.add("hero").at({-3, 0, 0.9_fx}).with(Character{.player = 0});
    scene.add("crate").at({2, 1, 0.5_fx}).with(Collider::box({1, 0.6_fx, 0.8_fx})).with(BodyTuning{.mass = 20});
    scene.add("ball")
        .at({0, -4, 1})
        .with(Collider::sphere(0.1_fx))
        .with(Velocity{{2, 0, 0}})
        .with(ProjectileTuning{.bounce = true});
    scene.add("drone").at({30, 0, 6}).with(Trajectory{.target = Target::at({25, 3, 2}), .speed = 4}).with(Spiral{});

    RulesBuilder game = RulesBuilder::standard();
    add_trajectory<Spiral>(game, spiral_in);
    add_gravity_field<Whirlwind>(game, whirl);
    const auto drive = [](std::int64_t tick, Inputs& inputs) {
        inputs.set(0, Controls{.forward = 0.5_fx, .turn = 40, .jump = tick == 10});
    };
    return {std::string{extensions_name}, *game.build(scene), 180, drive, signs_of_action};
}

}  // namespace fixstep::proof
