// Each scene on fixstep and then on its peers, in turns, so that a ratio compares times that are moments apart.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>

#include <fixstep/workloads/workloads.hpp>

#include "contender.hpp"

namespace fixstep::bench {
namespace {

constexpr int rounds = 9;
/// A ratio means nothing unless both sides did the same work, to within this share.
constexpr double work_tolerance = 0.15;

class Ours : public Contender {
public:
    explicit Ours(const workloads::Workload& workload) : workload_(workload), world_(workload.rules) {}

    void run() override { benchmark::DoNotOptimize(workload_.run(world_)); }

    [[nodiscard]] std::map<std::string, double> measures() const override {
        std::map<std::string, double> all;
        for (const auto& [name, value] : workload_.measures(world_)) {
            all[name] = std::ldexp(static_cast<double>(value.raw()), -Fixed::fraction_bits);
        }
        return all;
    }

private:
    const workloads::Workload& workload_;
    World world_;
};

/// Gives the seconds that it took, and reports those and its work under the engine's name.
double time(benchmark::State& state, const std::string& engine, Contender& contender, std::int64_t ticks) {
    const auto start = std::chrono::steady_clock::now();
    contender.run();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    const std::string prefix = engine + ".";
    state.counters[prefix + "us_per_tick"] = 1e6 * taken.count() / static_cast<double>(ticks);
    for (const auto& [name, value] : contender.measures()) state.counters[prefix + name] = value;
    return taken.count();
}

bool did_the_same_work(const Contender& ours, const Contender& peer) {
    const std::map<std::string, double> theirs = peer.measures();
    const std::map<std::string, double> own = ours.measures();
    return std::all_of(own.begin(), own.end(), [&](const auto& measure) {
        return std::abs(theirs.at(measure.first) - measure.second) <= work_tolerance * measure.second;
    });
}

void scene(benchmark::State& state, std::string_view name, std::unique_ptr<Contender> (*make_jolt)()) {
    const workloads::Workload workload = *workloads::make(name);
    for ([[maybe_unused]] auto round : state) {
        Ours ours{workload};
        const double our_time = time(state, "fixstep", ours, workload.ticks);
        state.SetIterationTime(our_time);
        if (make_jolt == nullptr) continue;
        const std::unique_ptr<Contender> jolt = make_jolt();
        state.counters["ratio"] = time(state, "jolt", *jolt, workload.ticks) / our_time;
        if (!did_the_same_work(ours, *jolt)) state.SkipWithError("the two engines did not do the same work");
    }
}

void in_rounds(benchmark::internal::Benchmark* benchmark) {
    benchmark->Iterations(1)->Repetitions(rounds)->ReportAggregatesOnly()->UseManualTime()->Unit(
        benchmark::kMillisecond);
}

#ifdef FIXSTEP_BENCH_JOLT
BENCHMARK_CAPTURE(scene, crowd, "crowd", jolt_crowd)->Apply(in_rounds);
BENCHMARK_CAPTURE(scene, rays, "rays", jolt_rays)->Apply(in_rounds);
BENCHMARK_CAPTURE(scene, swarm, "swarm", jolt_swarm)->Apply(in_rounds);
#else
BENCHMARK_CAPTURE(scene, crowd, "crowd", nullptr)->Apply(in_rounds);
BENCHMARK_CAPTURE(scene, rays, "rays", nullptr)->Apply(in_rounds);
BENCHMARK_CAPTURE(scene, swarm, "swarm", nullptr)->Apply(in_rounds);
#endif

}  // namespace
}  // namespace fixstep::bench
