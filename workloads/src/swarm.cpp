#include <fixstep/sim/collider.hpp>
#include <fixstep/sim/projectile.hpp>

#include "parts.hpp"

namespace fixstep::workloads::swarm {
namespace {

struct Tally {
    Int64 bounces;
};
FIXSTEP_RECORD(Tally, "swarm_tally", bounces);

/// The projectiles are the world's first entities.
void launch_again(World& world, std::span<const Launch> launches) {
    const std::int64_t tick = world.tick();
    for (Entity entity{0, 1}; entity.index < launches.size(); ++entity.index) {
        if (!is_launched(entity.index, tick) || !world.exists(entity)) continue;
        detach(world, entity);
        world.set(entity, Transform{launches[entity.index].position, {}});
        world.find<Velocity>(entity)->linear = launches[entity.index].velocity;
    }
}

void count(World& world) { world.singleton<Tally>().bounces.value += std::ssize(world.events<Bounced>()); }

}  // namespace

std::vector<Measure> measures(const World& world) { return {{"bounces", world.singleton<Tally>().bounces.value}}; }

std::vector<Launch> all() {
    Random random{1};
    std::vector<Launch> launches(projectiles);
    for (Launch& launch : launches) {
        launch.position = in_a_lane(random, 1.5_fx);
        launch.velocity = near_level(random, 30) * 10;
    }
    return launches;
}

void add(Scene& scene, RulesBuilder& builder, const std::vector<Launch>& launches) {
    Collider ball = Collider::sphere(radius);
    ball.responses = Responses{}.with(channels::projectile, Response::ignore).with(channels::query, Response::ignore);
    const ProjectileTuning tuning{.bounciness = bounciness, .friction = friction, .mass = 0.0001_fx, .bounce = true};
    for (const Launch& launch : launches)
        scene.add().at(launch.position).with(Velocity{launch.velocity}).with(ball).with(tuning);
    builder.singleton<Tally>().system(Phase::senses, "count_bounces", count);
    builder.system(Phase::input, "launch_again", [launches](World& world) { launch_again(world, launches); });
}

Workload make() {
    Scene scene = yard();
    RulesBuilder builder = RulesBuilder::standard();
    add(scene, builder, all());
    return {"swarm", *builder.build(scene), ticks, [](std::int64_t, Inputs&) {}, measures};
}

}  // namespace fixstep::workloads::swarm
