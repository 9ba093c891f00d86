#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/workloads/yard.hpp>

namespace fixstep::workloads::swarm {
namespace {

struct Tally {
    Int64 bounces;
};
FIXSTEP_RECORD(Tally, "tally", bounces);

void launch_again(World& world, std::span<const Launch> launches) {
    for (auto [entity, velocity] : world.each<Velocity>()) {
        if (!is_launched(entity.index, world.tick())) continue;
        world.set(entity, Transform{launches[entity.index].position, {}});
        velocity.linear = launches[entity.index].velocity;
    }
}

void count(World& world) { world.singleton<Tally>().bounces.value += std::ssize(world.events<Bounced>()); }

std::vector<Measure> measures(const World& world) { return {{"bounces", world.singleton<Tally>().bounces.value}}; }

}  // namespace

std::vector<Launch> all() {
    Random random{1};
    std::vector<Launch> launches(projectiles);
    for (Launch& launch : launches) {
        launch.position = in_a_lane(random, 1.5_fx);
        launch.velocity = near_level(random, 30) * 10;
    }
    return launches;
}

Workload make() {
    Scene scene = yard();
    Collider ball = Collider::sphere(radius);
    ball.responses = Responses{}.with(channels::projectile, Response::ignore);
    const ProjectileTuning tuning{.bounciness = bounciness, .friction = friction, .bounce = true};
    const std::vector<Launch> launches = all();
    for (const Launch& launch : launches)
        scene.add().at(launch.position).with(Velocity{launch.velocity}).with(ball).with(tuning);
    RulesBuilder builder = RulesBuilder::standard();
    builder.singleton<Tally>().system(Phase::senses, "count", count);
    builder.system(Phase::input, "launch_again", [launches](World& world) { launch_again(world, launches); });
    return {"swarm", *builder.build(scene), ticks, [](std::int64_t, Inputs&) {}, measures};
}

}  // namespace fixstep::workloads::swarm
