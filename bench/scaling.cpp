// What threads save, and what a world pays for entities that do nothing.
#include <fixstep/sim/body.hpp>

#include "rounds.hpp"

namespace fixstep::bench {
namespace {

/// On one thread and on two; and over a smaller scene, if one is named.
void time_threads(Rounds& rounds, std::string_view scene, std::string_view smaller = {}) {
    const workloads::Workload workload = *workloads::make(scene);
    const std::optional<workloads::Workload> small = workloads::make(smaller);
    ThreadPool pool{2};
    int different = 0;
    Rounds::repeat([&] {
        Ours one{workload}, two{workload, &pool};
        const double of_small = small ? rounds.time("fixstep", *small) : 0;
        const double of_one = rounds.time("one", one, workload.ticks);
        if (small) rounds.note("one.ratio", of_one / of_small);
        rounds.note("speedup", of_one / rounds.time("two", two, workload.ticks));
        for (std::size_t tick = 0; tick < one.hashes().size(); ++tick)
            different += one.hashes()[tick] == two.hashes()[tick] ? 0 : 1;
    });
    rounds.note("different_hashes", different);
}

void time_statics(Rounds& rounds) {
    workloads::arena::Counts counts = workloads::arena::duel;
    counts.statics = 100'000;
    const workloads::Workload plain = *workloads::make("duel"), with = workloads::arena::make("statics", counts);
    Rounds::repeat([&] {
        const double without = rounds.time("fixstep", plain);
        rounds.note("with.ratio", rounds.time("with", with) / without);
    });
}

/// A duel that is played a stretch at a time, once any sleepers have dozed off.
class Stretches {
public:
    explicit Stretches(const workloads::arena::Counts& counts)
        : counts_(counts), workload_(workloads::arena::make("duel", counts)) {
        constexpr std::int64_t ticks_to_fall_asleep = 120;
        playthrough_.play(ticks_to_fall_asleep);
        world_.save(snapshot_);
    }

    /// In microseconds, as is the next.
    double tick() {
        return 1e6 * seconds_for([&] { playthrough_.play(stretch); }) / stretch;
    }

    double hash_and_save() {
        const auto work = [&] {
            for (int i = 0; i < stretch; ++i) {
                benchmark::DoNotOptimize(world_.hash());
                world_.save(snapshot_);
            }
        };
        return 1e6 * seconds_for(work) / stretch;
    }

    /// They come after the duel's own barrels.
    [[nodiscard]] int awake_sleepers() const {
        std::uint32_t bodies = 0;
        int awake = 0;
        for (auto [entity, body] : world_.each<Body>()) awake += ++bodies > counts_.barrels && !body.asleep ? 1 : 0;
        return awake;
    }

private:
    static constexpr int stretch = 300;

    workloads::arena::Counts counts_;
    workloads::Workload workload_;
    World world_{workload_.rules};
    workloads::Playthrough playthrough_{workload_, world_};
    Snapshot snapshot_;
};

void time_sleepers(Rounds& rounds) {
    workloads::arena::Counts counts = workloads::arena::duel;
    counts.sleepers = 10'000;
    Stretches without{workloads::arena::duel}, with{counts};
    int awake = with.awake_sleepers();
    Rounds::repeat([&] {
        const double added = with.tick() - without.tick();
        const double allowed = with.hash_and_save() - without.hash_and_save();
        rounds.note("added_us", added);
        rounds.note("hash_and_save_us", allowed);
        rounds.note("ratio", added / allowed);
        awake = std::max(awake, with.awake_sleepers());
    });
    rounds.note("awake", awake);
}

[[maybe_unused]] const std::array scaling_rows{
    enrol("also/big_arena", [](Rounds& rounds) { time_threads(rounds, "big_arena", "arena"); }),
    enrol("also/pile", [](Rounds& rounds) { time_threads(rounds, "pile"); }),
    enrol("also/statics", time_statics),
    enrol("also/sleepers", time_sleepers),
};

}  // namespace
}  // namespace fixstep::bench
