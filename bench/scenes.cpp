// Each scene on fixstep and on its peers.
#include <fixstep/core/format.hpp>
#include "report/results.hpp"
#include "rounds.hpp"

namespace fixstep::bench {
namespace {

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
        {"crowd", "bullet", bullet_crowd},
        {"rays", "bullet", bullet_rays},
        {"swarm", "bullet", bullet_swarm},
        {"pile", "bullet", bullet_pile},
        {"arena", "bullet", [] { return bullet_arena({}); }},
        {"duel", "bullet", [] { return bullet_arena(workloads::arena::duel); }},
#endif
    };
    std::erase_if(peers, [scene](const Peer& peer) { return peer.scene != scene; });
    return peers;
}

void run_race(Rounds& rounds, std::string_view scene) {
    const workloads::Workload workload = *workloads::make(scene);
    Rounds::repeat([&] {
        const double ours = rounds.time("fixstep", workload);
        for (const Peer& peer : peers_in(scene))
            rounds.note(peer.engine + ".ratio", rounds.time(peer.engine, *peer.make(), workload.ticks) / ours);
    });
}

[[maybe_unused]] const bool has_races = [] {
    for (const Race& race : races)
        enrol(formatted("scene/{}", race.scene), [race](Rounds& rounds) { run_race(rounds, race.scene); });
    return true;
}();

}  // namespace
}  // namespace fixstep::bench
