// What rules and worlds take from the heap (reserved), and how much of that they touch (resident). It needs Linux and
// glibc.
#include <fstream>

#include "rounds.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/prctl.h>

namespace fixstep::bench {
namespace {

struct Footprint {
    double resident = 0;
    double reserved = 0;

    /// Free pages go back to the system first, or what is made next could use them unseen.
    static Footprint now() {
        malloc_trim(0);
        const struct mallinfo2 heap = mallinfo2();
        std::ifstream totals{"/proc/self/smaps_rollup"};
        std::string word;
        while (totals >> word && word != "Anonymous:") continue;
        double kibibytes = 0;
        require(static_cast<bool>(totals >> kibibytes), "/proc/self/smaps_rollup can be read");
        return {1024 * kibibytes, static_cast<double>(heap.uordblks + heap.hblkhd)};
    }

    void note_growth(Rounds& rounds, const std::string& side) const {
        const Footprint after = now();
        rounds.note(side + ".resident", after.resident - resident);
        rounds.note(side + ".reserved", after.reserved - reserved);
    }
};

/// With huge pages, one touch may make 2 MB resident, and chance decides whether it does.
class SmallPages {
public:
    SmallPages() { prctl(PR_SET_THP_DISABLE, 1UL, 0UL, 0UL, 0UL); }
    SmallPages(const SmallPages&) = delete;
    SmallPages& operator=(const SmallPages&) = delete;
    ~SmallPages() { prctl(PR_SET_THP_DISABLE, were_disabled_ ? 1UL : 0UL, 0UL, 0UL, 0UL); }

private:
    bool were_disabled_ = prctl(PR_GET_THP_DISABLE, 0UL, 0UL, 0UL, 0UL) > 0;
};

void weigh_arenas(Rounds& rounds) {
    const SmallPages small_pages;
    for (const std::string scene : {"arena", "big_arena"}) {
        const Footprint before = Footprint::now();
        const workloads::Workload workload = *workloads::make(scene);
        World world{workload.rules};
        workload.run(world);
        before.note_growth(rounds, scene);
    }
}

void weigh_second_world(Rounds& rounds) {
    const SmallPages small_pages;
    const Footprint before_rules = Footprint::now();
    const workloads::Workload duel = *workloads::make("duel");
    before_rules.note_growth(rounds, "rules");
    World first{duel.rules};
    duel.run(first);

    const Footprint before_second = Footprint::now();
    const auto second = std::make_unique<World>(duel.rules);
    duel.run(*second);
    before_second.note_growth(rounds, "second");
}

[[maybe_unused]] const std::array memory_rows{enrol("also/memory", weigh_arenas),
                                              enrol("also/second_world", weigh_second_world)};

}  // namespace
}  // namespace fixstep::bench
#endif
