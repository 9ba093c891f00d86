#include "hashes.hpp"

#include <sstream>

#include <fixstep/core/hash.hpp>

#include "extensions.hpp"

namespace fixstep::proof {
namespace {

constexpr std::int64_t first_broken_tick = 5;

/// An emulator or an unoptimised build is ten to thirty times slower, and these do a great deal in each tick.
std::int64_t ticks_to_prove(const workloads::Workload& scene, bool trimmed) {
    struct Most {
        std::string_view name;
        std::int64_t trimmed;
        std::int64_t full = INT64_MAX;
    };
    constexpr auto limits = std::to_array<Most>({
        {"crowd", 200},
        {"rays", 20},
        {"swarm", 10},
        {"pile", 40},
        {"rocks", 2, 90},
        {"drums", 2, 90},
        {"pills", 2, 90},
        {"ragdolls", 40, 90},
        {"rubble", 60, 120},
        {"arena", 70},
        {"duel", 600},
        {"rollback", 10},
        {"army", 10, 300},
        {"big_arena", 8, 60},
        {"animated_crowd", 60},
        {"stairs", 100},
        {"battle", 20, 200},
        {"small_battle", 200},
    });
    for (const Most& most : limits) {
        if (most.name == scene.name) return std::min(trimmed ? most.trimmed : most.full, scene.ticks);
    }
    return scene.ticks;
}

/// Moves everything up by 2^-32 m.
void plant_fault(World& world) {
    for (auto [entity, at] : world.each<Transform>()) {
        world.set(entity, Transform{at.position + Vec3{0, 0, Fixed::from_raw(1)}, at.rotation});
    }
}

}  // namespace

Result<> write_hashes(const Kit& kit, const std::string& name, bool trimmed) {
    const Result<workloads::Workload> scene = kit.scene(name);
    if (!scene) return scene.error();
    const std::int64_t ticks = ticks_to_prove(*scene, trimmed);
    World world{scene->rules};
    Inputs inputs{scene->rules};
    std::string lines = format_hash(world.hash()) + '\n';
    while (world.tick() < ticks) {
        scene->drive(world.tick(), inputs);
        world.step(inputs);
        lines += format_hash(world.hash()) + '\n';
    }
    if (name == extensions_name) {
        for (const workloads::Measure& sign : scene->measures(world)) {
            if (sign.value <= 0) return Error::at(name, 0, "it would prove nothing, for want of " + sign.name);
        }
    }
    return kit.write("hashes", name + ".txt", lines);
}

Result<std::int64_t> compare_hashes(const Kit& kit, const std::string& name, const Trial& trial) {
    const Result<workloads::Workload> scene = kit.scene(name);
    if (!scene) return scene.error();
    const Result<std::string> text = kit.read("hashes", name + ".txt");
    if (!text) return text.error();

    ThreadPool pool{trial.threads};
    World world{scene->rules, {.search = trial.search, .jobs = trial.threads > 1 ? &pool : nullptr}};
    Inputs inputs{scene->rules};
    std::istringstream lines{*text};
    std::string native;
    lines >> native;
    while (format_hash(world.hash()) == native) {
        if (!(lines >> native)) return world.tick();
        scene->drive(world.tick(), inputs);
        world.step(inputs);
        if (trial.broken && world.tick() == first_broken_tick) plant_fault(world);
    }
    return Error::at(name, 0,
                     "first bad tick " + std::to_string(world.tick()) + ": " + format_hash(world.hash()) +
                         ", where the native run has " + native);
}

}  // namespace fixstep::proof
