// For scripts/count-instructions, under callgrind: plays a window of each scene, and has only that counted.
#include <valgrind/callgrind.h>

#include <algorithm>
#include <iostream>

#include <fixstep/scene/load.hpp>
#include <fixstep/workloads/workloads.hpp>

#include "machine.hpp"

namespace fixstep::bench {
namespace {

struct Window {
    const char* scene;
    std::int64_t lead_in;
    std::int64_t ticks;
};

constexpr auto windows = std::to_array<Window>({
    {"crowd", 90, 90},  // A whole cycle of turning and jumping.
    {"rays", 1, 10},    // All ticks are alike.
    {"swarm", 40, 3},   // The first projectiles have come down.
    {"pile", 80, 3},    // The top layer has landed.
    {"rocks", 120, 3},  // All have landed, and the heap still slides.
    {"drums", 120, 3},
    {"pills", 120, 3},
    {"ragdolls", 120, 3},
    {"rubble", 120, 3},
    {"arena", 120, 30},    // Barrels that a blast has reached roll, and the others are asleep.
    {"duel", 300, 300},    // Ten blasts.
    {"rollback", 60, 10},  // Restores, saves and hashes.
    {"army", 60, 3},       // The block is on the move.
    {"big_arena", 60, 3},  // One blast.
    {"animated_crowd", 90, 90},
    {"stairs", 90, 90},
    {"battle", 200, 6},  // The ranks have met.
    {"small_battle", 200, 60},
    {"deathmatch", 0, 900},
});

workloads::Workload workload_of(std::string_view scene) {
    if (scene != "deathmatch") return *workloads::make(scene);
    return {"deathmatch", *load_rules(RulesBuilder::standard(), FIXSTEP_DEATHMATCH), 0, [](std::int64_t, Inputs&) {}};
}

void count(const Window& window) {
    const workloads::Workload workload = workload_of(window.scene);
    World world{workload.rules};
    workloads::Playthrough playthrough{workload, world};
    playthrough.play(window.lead_in);
    CALLGRIND_START_INSTRUMENTATION;
    playthrough.play(window.ticks);
    CALLGRIND_DUMP_STATS_AT(window.scene);
    CALLGRIND_STOP_INSTRUMENTATION;
}

int count_scenes(std::vector<std::string_view> scenes) {
    if (scenes.empty()) {
        scenes.assign(workloads::names().begin(), workloads::names().end());
        scenes.emplace_back("deathmatch");
    }
    std::cout << describe_build() << '\n';
    for (const std::string_view scene : scenes) {
        const auto is_its = [scene](const Window& window) { return window.scene == scene; };
        const Window* end = windows.data() + windows.size();
        const Window* window = std::find_if(windows.data(), end, is_its);
        if (window == end) {
            std::cerr << "There is no window of a scene \"" << scene << "\"\n";
            return 2;
        }
        count(*window);
    }
    return 0;
}

}  // namespace
}  // namespace fixstep::bench

int main(int argc, char** argv) { return fixstep::bench::count_scenes({argv + 1, argv + argc}); }
