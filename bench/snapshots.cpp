// Saving and restoring the middle of `arena`, beside copying as many bytes.
#include <cstring>

#include <fixstep/sim/internal/saved_state.hpp>
#include "rounds.hpp"

namespace fixstep::bench {
namespace {

template <class Act>
double microseconds_for_one(const Act& act) {
    constexpr std::size_t repeats = 2000;
    const auto work = [&] {
        for (std::size_t i = 0; i < repeats; ++i) {
            act(i % 2);
            benchmark::ClobberMemory();
        }
    };
    return 1e6 * seconds_for(work) / repeats;
}

// Restoring goes to and fro between two states that are a rollback apart, so that it never finds its work done.
void time_snapshots(Rounds& rounds) {
    const workloads::Workload arena = *workloads::make("arena");
    World world{arena.rules};
    workloads::Playthrough playthrough{arena, world};
    std::array<Snapshot, 2> states;
    playthrough.play(arena.ticks / 2);
    world.save(states[0]);
    playthrough.play(workloads::arena::rollback_depth);
    world.save(states[1]);

    const std::size_t size = detail::SavedState::bytes(states[1]).size();
    std::array<Snapshot, 2> saved = states;
    std::array copies{std::vector<std::byte>(size), std::vector<std::byte>(size)};
    benchmark::DoNotOptimize(copies);
    const auto copy = [&](std::size_t i) {
        std::memcpy(copies[i].data(), detail::SavedState::bytes(states[1]).data(), size);
    };
    const auto save = [&](std::size_t i) { world.save(saved[i]); };
    const auto restore = [&](std::size_t i) { require(world.restore(states[i]), "a world takes its own snapshot"); };

    rounds.note("bytes", static_cast<double>(size));
    Rounds::repeat([&] {
        const double copying = microseconds_for_one(copy);
        const double saving = microseconds_for_one(save);
        const double restoring = microseconds_for_one(restore);
        rounds.note("memcpy.us", copying);
        rounds.note("saving.us", saving);
        rounds.note("saving.ratio", saving / copying);
        rounds.note("restoring.us", restoring);
        rounds.note("restoring.ratio", restoring / copying);
    });
}

[[maybe_unused]] const bool has_snapshots = enrol("also/snapshot", time_snapshots);

}  // namespace
}  // namespace fixstep::bench
