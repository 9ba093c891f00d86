// Each scene on fixstep and on its peers.
#include <fixstep/core/format.hpp>
#include "report/results.hpp"
#include "rounds.hpp"

namespace fixstep::bench {
namespace {

struct Peer {
    std::string_view scene;
    std::string engine;
    std::function<std::unique_ptr<Contender>()> make;
};

namespace heaps = workloads::heaps;

/// "rocks_varied" is the heap "rocks" with other shapes, sizes and counts.
std::pair<std::string_view, heaps::Variant> heap_named(std::string_view scene) {
    const std::size_t end = scene.find("_varied");
    return {scene.substr(0, end), end == std::string_view::npos ? heaps::Variant{} : heaps::varied};
}

bool is_heap(std::string_view scene) {
    return std::find(heaps::names.begin(), heaps::names.end(), heap_named(scene).first) != heaps::names.end();
}

std::vector<Peer> peers_in(std::string_view scene) {
    [[maybe_unused]] const std::string_view heap = is_heap(scene) ? scene : "";
    [[maybe_unused]] const auto items = [scene] { return std::apply(heaps::describe, heap_named(scene)); };
    std::vector<Peer> peers{
#ifdef FIXSTEP_BENCH_JOLT
        {"crowd", "jolt", jolt_crowd},
        {"stairs", "jolt", jolt_stairs},
        {"rays", "jolt", jolt_rays},
        {"swarm", "jolt", jolt_swarm},
        {"pile", "jolt", jolt_pile},
        {heap, "jolt", [items] { return jolt_heap(items()); }},
        {"arena", "jolt", [] { return jolt_arena({}); }},
        {"duel", "jolt", [] { return jolt_arena(workloads::arena::duel); }},
        {"rollback", "jolt", jolt_rollback},
#endif
#ifdef FIXSTEP_BENCH_BULLET
        {"crowd", "bullet", bullet_crowd},
        {"rays", "bullet", bullet_rays},
        {"swarm", "bullet", bullet_swarm},
        {"pile", "bullet", bullet_pile},
        {heap, "bullet", [items] { return bullet_heap(items()); }},
        {"arena", "bullet", [] { return bullet_arena({}); }},
        {"duel", "bullet", [] { return bullet_arena(workloads::arena::duel); }},
#endif
    };
    std::erase_if(peers, [scene](const Peer& peer) { return peer.scene != scene; });
    return peers;
}

void run_race(Rounds& rounds, std::string_view scene) {
    const workloads::Workload workload =
        is_heap(scene) ? std::apply(heaps::make, heap_named(scene)) : *workloads::make(scene);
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
