// The army has no peer, and runs once: that takes longer than all the rounds of another scene.
#include <ctime>

#include <fixstep/workloads/army.hpp>

#include "rounds.hpp"

namespace fixstep::bench {
namespace {

/// Single ticks are timed on the processor's clock, so that a wait for the processor is not the worst tick.
void time_army(Rounds& rounds) {
    const workloads::Workload crowd = workloads::crowd::make();
    Rounds::repeat([&] { rounds.note("character_us", rounds.time("crowd", crowd) / workloads::crowd::characters); });

    workloads::Workload army = workloads::army::make();
    std::vector<std::clock_t> starts;
    starts.reserve(static_cast<std::size_t>(army.ticks) + 1);
    army.drive = [&starts, drive = army.drive](std::int64_t tick, Inputs& inputs) {
        starts.push_back(std::clock());
        drive(tick, inputs);
    };
    Ours ours{army};
    rounds.time("army", ours, army.ticks);
    starts.push_back(std::clock());

    const auto to_microseconds = [](std::clock_t span) { return 1e6 * static_cast<double>(span) / CLOCKS_PER_SEC; };
    std::clock_t worst = 0;
    for (std::size_t i = 1; i < starts.size(); ++i) worst = std::max(worst, starts[i] - starts[i - 1]);
    rounds.note("worst_us", to_microseconds(worst));
    rounds.note("mean_us", to_microseconds(starts.back() - starts.front()) / static_cast<double>(army.ticks));
    rounds.note("units", workloads::army::units);
}

[[maybe_unused]] const bool has_army = enrol("also/army", time_army);

}  // namespace
}  // namespace fixstep::bench
