// Each scene on fixstep and then on its peers, in turns, so that a ratio compares times that are moments apart.
#include <benchmark/benchmark.h>

#include <chrono>
#include <cmath>
#include <cstdlib>
#include <ctime>

#include <fixstep/workloads/army.hpp>

#include "contender.hpp"

namespace fixstep::bench {
namespace {

constexpr int usual_rounds = 9;
/// A ratio means nothing unless both sides did the same work, to within this share.
constexpr double work_tolerance = 0.15;

struct Peer {
    std::string_view scene;
    std::string engine;
    std::unique_ptr<Contender> (*make)();
};

std::vector<Peer> peers_in(std::string_view scene) {
    std::vector<Peer> peers{
#ifdef FIXSTEP_BENCH_JOLT
        {"crowd", "jolt", jolt_crowd},
        {"rays", "jolt", jolt_rays},
        {"swarm", "jolt", jolt_swarm},
        {"pile", "jolt", jolt_pile},
        {"arena", "jolt", [] { return jolt_arena({}); }},
        {"duel", "jolt", [] { return jolt_arena(workloads::arena::duel); }},
        {"rollback", "jolt", jolt_rollback},
#endif
#ifdef FIXSTEP_BENCH_BULLET
        {"pile", "bullet", bullet_pile},
        {"arena", "bullet", [] { return bullet_arena({}); }},
        {"duel", "bullet", [] { return bullet_arena(workloads::arena::duel); }},
#endif
    };
    std::erase_if(peers, [scene](const Peer& peer) { return peer.scene != scene; });
    return peers;
}

class Ours : public Contender {
public:
    explicit Ours(const workloads::Workload& workload) : workload_(workload), world_(workload.rules) {}

    void run() override { benchmark::DoNotOptimize(workload_.run(world_)); }

    [[nodiscard]] Measures measures() const override {
        Measures all;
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

/// The first of our measures that a peer lacks or does not match.
std::optional<std::string> other_work(const Measures& ours, const Measures& theirs) {
    for (const auto& [name, value] : ours) {
        const auto found = theirs.find(name);
        const bool matches = found != theirs.end() && std::abs(found->second - value) <= work_tolerance * value;
        if (!matches) return name;
    }
    return std::nullopt;
}

void run_scene(benchmark::State& state, std::string_view name) {
    const workloads::Workload workload = *workloads::make(name);
    for ([[maybe_unused]] auto round : state) {
        Ours ours{workload};
        const double our_time = time(state, "fixstep", ours, workload.ticks);
        state.SetIterationTime(our_time);
        for (const Peer& peer : peers_in(name)) {
            const std::unique_ptr<Contender> theirs = peer.make();
            state.counters[peer.engine + ".ratio"] = time(state, peer.engine, *theirs, workload.ticks) / our_time;
            if (const std::optional<std::string> measure = other_work(ours.measures(), theirs->measures()))
                state.SkipWithError((peer.engine + " did other work than fixstep: " + *measure).c_str());
        }
    }
}

/// It has no peer. Ticks are timed on the processor's clock, so that a wait for the processor is not the worst tick.
void run_army(benchmark::State& state, std::string_view name) {
    workloads::Workload workload = *workloads::make(name);
    std::vector<std::clock_t> starts;
    starts.reserve(static_cast<std::size_t>(workload.ticks) + 1);
    workload.drive = [&starts, drive = workload.drive](std::int64_t tick, Inputs& inputs) {
        starts.push_back(std::clock());
        drive(tick, inputs);
    };
    for ([[maybe_unused]] auto round : state) {
        Ours ours{workload};
        starts.clear();
        state.SetIterationTime(time(state, "fixstep", ours, workload.ticks));
        starts.push_back(std::clock());
        std::clock_t worst = 0;
        for (std::size_t i = 1; i < starts.size(); ++i) worst = std::max(worst, starts[i] - starts[i - 1]);
        const double mean = static_cast<double>(starts.back() - starts.front()) / static_cast<double>(workload.ticks);
        state.counters["fixstep.worst_over_mean"] = static_cast<double>(worst) / mean;
        state.counters["fixstep.us_per_unit"] = 1e6 * mean / CLOCKS_PER_SEC / workloads::army::units;
        const Measures measures = ours.measures();
        if (std::min(measures.at("units_arrived"), measures.at("units_through")) != workloads::army::units)
            state.SkipWithError("some units did not arrive");
    }
}

void register_scenes() {
    // One round is enough to check the work, where nobody reads the times.
    const char* chosen = std::getenv("FIXSTEP_BENCH_ROUNDS");
    const int rounds = chosen != nullptr ? std::max(std::atoi(chosen), 1) : usual_rounds;
    for (const std::string_view name : workloads::names()) {
        const bool is_army = name == "army";  // One round of it is longer than all those of another.
        benchmark::RegisterBenchmark(("scene/" + std::string{name}).c_str(), is_army ? run_army : run_scene, name)
            ->Iterations(1)
            ->Repetitions(is_army ? 1 : rounds)
            ->ReportAggregatesOnly()
            ->UseManualTime()
            ->Unit(benchmark::kMillisecond);
    }
}

}  // namespace
}  // namespace fixstep::bench

int main(int argc, char** argv) {
    fixstep::bench::register_scenes();
    benchmark::Initialize(&argc, argv);
    if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
    benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
}
