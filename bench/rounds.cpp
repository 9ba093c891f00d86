#include "rounds.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace fixstep::bench {

std::optional<int> round_count() {
    const char* chosen = std::getenv("FIXSTEP_BENCH_ROUNDS");
    const std::string_view text = chosen != nullptr ? chosen : "5";
    int rounds = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, rounds).ptr != end || rounds < 1) return std::nullopt;
    return rounds;
}

void Ours::run() {
    workloads::Playthrough playthrough{workload_, world_};
    for (std::uint64_t& hash : hashes_) hash = playthrough.play(1);
}

Measures Ours::measures() const {
    Measures all;
    for (const auto& [name, value] : workload_.measures(world_)) all[name] = to_double(value);
    return all;
}

void Rounds::note(const std::string& name, double value) {
    std::vector<double>& all = samples_[name];
    all.insert(std::upper_bound(all.begin(), all.end(), value), value);
    state_.counters[name] = (all[(all.size() - 1) / 2] + all[all.size() / 2]) / 2;
    if (!name.ends_with("ratio") && name != "speedup") return;
    state_.counters[name + ".least"] = all.front();
    state_.counters[name + ".most"] = all.back();
}

double Rounds::time(const std::string& side, Contender& contender, std::int64_t ticks) {
    const double microseconds = 1e6 * seconds_for([&] { contender.run(); }) / static_cast<double>(ticks);
    note(side + ".us", microseconds);
    const std::string prefix = side + ".work.";
    for (const auto& [name, value] : contender.measures()) note(prefix + name, value);
    return microseconds;
}

double Rounds::time(const std::string& side, const workloads::Workload& workload) {
    Ours ours{workload};
    return time(side, ours, workload.ticks);
}

void Rounds::repeat(const std::function<void()>& round) {
    for (int i = 0; i < round_count().value_or(1); ++i) round();
}

bool enrol(const std::string& name, const std::function<void(Rounds&)>& measure) {
    const auto run = [measure](benchmark::State& state) {
        Rounds rounds{state};
        while (state.KeepRunning()) measure(rounds);
    };
    benchmark::RegisterBenchmark(name.c_str(), run)->Iterations(1)->Unit(benchmark::kSecond);
    return true;
}

}  // namespace fixstep::bench
