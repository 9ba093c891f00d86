// What a long replay costs: an hour of `duel`, in which both players move the mouse in every tick.
#include <fstream>
#include <random>

#include <fixstep/replay/player.hpp>
#include <fixstep/replay/recorder.hpp>
#include <fixstep/replay/verify.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/workloads/arena.hpp>

#include <fixstep/core/format.hpp>
#include "rounds.hpp"

namespace fixstep::bench {
namespace {

constexpr std::int64_t ticks_in_an_hour = 216'000;

/// Up to two degrees a tick, with all sixteen bits of the fraction at random: more than any mouse gives.
void move_mice(std::int64_t tick, Inputs& inputs) {
    for (std::uint32_t player = 0; player < 2; ++player) {
        Random random{static_cast<std::uint64_t>(tick) * 2 + player};
        const auto& last = inputs.get<Controls>(player);
        const Fixed yaw = (tick % 30 == 0 ? Fixed{workloads::crowd::heading(player, tick)} : last.yaw.value()) +
                          random.between(-2, 2);
        const Fixed pitch = last.pitch.value() * 0.99_fx + random.between(-2, 2);
        inputs.set(player,
                   Controls{.forward = 1, .yaw = yaw, .pitch = pitch, .jump = workloads::crowd::jumps(player, tick)});
    }
}

/// Gives the seconds that simulating and hashing took, and those that recording did. They take turns.
std::pair<double, double> record_an_hour(const Rules& rules, const std::filesystem::path& path) {
    constexpr std::int64_t turn = 600;
    std::ofstream file{path, std::ios::binary};
    World plain{rules};
    Recorder recorder = *Recorder::start(World{rules}, file);
    Inputs for_plain{rules}, for_recorder{rules};
    std::pair<double, double> seconds;
    while (plain.tick() < ticks_in_an_hour) {
        seconds.first += seconds_for([&] {
            for (std::int64_t i = 0; i < turn; ++i) {
                move_mice(plain.tick(), for_plain);
                plain.step(for_plain);
                benchmark::DoNotOptimize(plain.hash());
            }
        });
        seconds.second += seconds_for([&] {
            for (std::int64_t i = 0; i < turn; ++i) {
                move_mice(recorder.world().tick(), for_recorder);
                require(static_cast<bool>(recorder.step(for_recorder)), "the replay can be written");
            }
        });
    }
    require(static_cast<bool>(recorder.finish()), "the replay can be written");
    return seconds;
}

/// A keyframe's own tick is the farthest from the keyframe that seeking starts at.
double worst_seek(const RulesBuilder& game, const Replay& replay) {
    ReplayPlayer player = *ReplayPlayer::open(game, replay);
    double worst = 0;
    for (auto tick = replay.info().keyframes.rbegin(); *tick != 0; ++tick) {
        worst =
            std::max(worst, seconds_for([&] { require(player.seek(*tick) && player.in_sync(), "the replay seeks"); }));
    }
    return worst;
}

void hour_of_duel(benchmark::State& state) {
    const workloads::Workload duel = workloads::arena::make("duel", workloads::arena::duel);
    const auto path = std::filesystem::temp_directory_path() / formatted("fixstep-bench-{}", std::random_device{}());
    while (state.KeepRunning()) {
        const auto [simulating, recording] = record_an_hour(duel.rules, path);
        const Replay replay = *Replay::open(path);
        const auto verifying = [&](std::uint32_t jobs) {
            return seconds_for(
                [&] { require(verify(duel.game, replay, {.jobs = jobs})->ok(), "the replay verifies"); });
        };
        state.counters["megabytes"] = static_cast<double>(replay.info().bytes) / 1e6;
        state.counters["recording_cost"] = recording / simulating - 1;
        state.counters["worst_seek_share"] = worst_seek(duel.game, replay) / simulating;
        state.counters["two_jobs_speedup"] = verifying(1) / verifying(2);
    }
    std::filesystem::remove(path);
}

BENCHMARK(hour_of_duel)->Name("replay/hour")->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace fixstep::bench
