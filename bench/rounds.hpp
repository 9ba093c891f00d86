#pragma once

#include <benchmark/benchmark.h>

#include <chrono>
#include <functional>
#include <vector>

#include "contender.hpp"

/// Sides take turns within a round, so that a ratio compares times that are moments apart.
namespace fixstep::bench {

inline double to_double(Fixed x) { return static_cast<double>(x.raw()) / 0x1p32; }

/// From FIXSTEP_BENCH_ROUNDS, or else five. None if that is not a sensible number.
std::optional<int> round_count();

template <class Work>
double seconds_for(const Work& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// A workload on fixstep, in a fresh world.
class Ours : public Contender {
public:
    explicit Ours(const workloads::Workload& workload, Jobs* jobs = nullptr)
        : workload_(workload),
          world_(workload.rules, {.jobs = jobs}),
          hashes_(static_cast<std::size_t>(workload.ticks)) {}

    void run() override;
    [[nodiscard]] Measures measures() const override;
    /// Of every tick that it ran.
    [[nodiscard]] const std::vector<std::uint64_t>& hashes() const { return hashes_; }

private:
    const workloads::Workload& workload_;
    World world_;
    std::vector<std::uint64_t> hashes_;
};

/// Gathers figures, and makes the median of each a counter of the benchmark.
class Rounds {
public:
    explicit Rounds(benchmark::State& state) : state_(state) {}

    void note(const std::string& name, double value);
    /// Notes SIDE.us, the microseconds of a tick, which it also returns, and SIDE.work.MEASURE.
    double time(const std::string& side, Contender& contender, std::int64_t ticks);
    /// The same for a workload on fixstep.
    double time(const std::string& side, const workloads::Workload& workload);

    static void repeat(const std::function<void()>& round);

private:
    benchmark::State& state_;
    std::map<std::string, std::vector<double>> samples_;
};

/// Registers a benchmark that runs once. It returns true, for initialising a constant.
bool enrol(const std::string& name, const std::function<void(Rounds&)>& measure);

}  // namespace fixstep::bench
