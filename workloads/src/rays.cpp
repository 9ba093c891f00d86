#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/queries.hpp>
#include <fixstep/workloads/yard.hpp>

namespace fixstep::workloads::rays {
namespace {

struct Tally {
    Int64 hits;
    Fixed fractions;
};
FIXSTEP_RECORD(Tally, "tally", hits, fractions);

void cast(World& world, std::span<const Ray> rays) {
    auto& tally = world.singleton<Tally>();
    for (const Ray& ray : rays.subspan(static_cast<std::size_t>(world.tick() % ticks) * per_tick, per_tick)) {
        if (const std::optional<Hit> hit = raycast(world, ray.origin, ray.motion)) {
            ++tally.hits.value;
            tally.fractions += hit->fraction;
        }
    }
}

std::vector<Measure> measures(const World& world) {
    const auto& tally = world.singleton<Tally>();
    return {{"hits", tally.hits.value}, {"mean_distance", tally.fractions * reach / tally.hits.value}};
}

}  // namespace

std::vector<Ray> all() {
    Random random{1};
    std::vector<Ray> rays(per_tick * static_cast<std::size_t>(ticks));
    for (Ray& ray : rays) {
        ray.origin = in_a_lane(random, 1.5_fx);
        ray.motion = near_level(random, 10) * reach;
    }
    return rays;
}

Workload make() {
    RulesBuilder builder = RulesBuilder::standard();
    builder.singleton<Tally>().system(Phase::senses, "cast", [rays = all()](World& world) { cast(world, rays); });
    return {"rays", *builder.build(yard()), ticks, [](std::int64_t, Inputs&) {}, measures};
}

}  // namespace fixstep::workloads::rays
