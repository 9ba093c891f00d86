// That the pile is not quick at the price of being wrong.
#include <benchmark/benchmark.h>

#include <fixstep/sim/queries.hpp>
#include <fixstep/workloads/pile.hpp>

namespace fixstep::bench {
namespace {

constexpr Fixed deepest_allowed = 0.03_fx;
constexpr Fixed fastest_allowed = 0.05_fx;
constexpr int ticks_to_settle = 600;

void pile_quality(benchmark::State& state) {
    const workloads::Workload workload = workloads::pile::make();
    for ([[maybe_unused]] auto round : state) {
        World world{workload.rules};
        workload.run(world);
        bool are_all_in = true;
        Fixed deepest = 0, fastest = 0;
        for (auto [entity, at] : world.each<Transform>()) {
            are_all_in = are_all_in && workloads::pile::is_in_pit(at.position);
            const auto hit = sweep(world, Shape::box(workloads::pile::box_size), at, {}, {.ignore = entity});
            deepest = max(deepest, hit ? hit->depth : 0);
        }
        const Inputs none{workload.rules};
        for (int tick = 0; tick < ticks_to_settle; ++tick) world.step(none);
        for (auto [entity, velocity] : world.each<Velocity>()) fastest = max(fastest, length(velocity.linear));

        state.counters["deepest_overlap_um"] = static_cast<double>(floor(deepest * 1'000'000));
        state.counters["fastest_um_per_s"] = static_cast<double>(floor(fastest * 1'000'000));
        if (!are_all_in || deepest > deepest_allowed || fastest > fastest_allowed)
            state.SkipWithError("a box is out of the pit, deep in another, or still moving");
    }
}

BENCHMARK(pile_quality)->Name("scene_quality/pile")->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace fixstep::bench
