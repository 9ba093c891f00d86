// A program of its own, because it replaces the global allocator.
#include <atomic>
#include <cstdlib>
#include <new>

#include <fixstep/sim/animation.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/lag.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/ragdoll.hpp>
#include <fixstep/sim/rounds.hpp>
#include <fixstep/sim/sections.hpp>
#include <fixstep/workloads/figure.hpp>

#include "sim/drill.hpp"
#include "sim/garage.hpp"
#include "support/skirmish.hpp"
#include "support/throng.hpp"

namespace {

std::atomic<std::size_t> allocations = 0;

void* counted(std::size_t size, std::size_t alignment) {
    ++allocations;
    void* memory = std::aligned_alloc(alignment, (size / alignment + 1) * alignment);
    if (memory == nullptr) throw std::bad_alloc{};
    return memory;
}

}  // namespace

void* operator new(std::size_t size) { return counted(size, alignof(std::max_align_t)); }
void* operator new(std::size_t size, std::align_val_t alignment) {
    return counted(size, static_cast<std::size_t>(alignment));
}
void* operator new(std::size_t size, const std::nothrow_t& /*unused*/) noexcept {
    return counted(size, alignof(std::max_align_t));
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { operator delete(memory); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t /*alignment*/) noexcept {
    operator delete(memory);
}

namespace fixstep {
namespace {

TEST(Allocation, TheCounterSeesASystemThatAllocates) {
    Stage stage;
    std::vector<std::string> kept;
    stage.builder.system(Phase::input, "hoard", [&](World&) { kept.emplace_back(100, 'x'); });
    stage.world();
    const std::size_t before = allocations;
    stage.step();
    EXPECT_GT(allocations, before);
}

TEST(Allocation, NoTickAllocatesFromTheFirstOn) {
    World world{playground(1)};
    Inputs inputs{world.rules()};
    std::size_t spawns = 0, despawns = 0, entries = 0, repeated_hashes = 0;
    const std::size_t before = allocations;
    for (int tick = 0; tick < 600; ++tick) {
        const std::uint64_t hash = world.hash();
        wander(tick, inputs);
        world.step(inputs);
        repeated_hashes += world.hash() == hash ? 1U : 0U;
        spawns += world.events<Spawned>().size();
        despawns += world.events<Despawned>().size();
        entries += world.events<Entered>().size();
    }
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(repeated_hashes, 0U);
    EXPECT_GT(std::min({spawns, despawns, entries}), 20U);
}

TEST(Allocation, NoTickOnThreadsAllocates) {
    ThreadPool pool{2};
    World world{*RulesBuilder::standard().build(throng(1)), {.jobs = &pool}};
    const Inputs none{world.rules()};
    std::size_t contacts = 0;
    const std::size_t before = allocations;
    for (int tick = 0; tick < 40; ++tick) {
        world.step(none);
        contacts += world.events<Contacted>().size();
    }
    EXPECT_EQ(allocations, before);
    EXPECT_GT(contacts, 300U);
}

TEST(Allocation, VehiclesDoNotAllocate) {
    Garage garage;
    garage.floor();
    garage.chassis().with(Car{}).with(Plane{}).with(Boat{}).with(Seat{});
    garage.hero({0, 2, 0.9_fx});
    garage.world();
    std::size_t rides = 0;
    const std::size_t before = allocations;
    for (int tick = 0; tick < 120; ++tick) {
        garage.inputs().set(0, Controls{.forward = 1, .use = tick % 100 == 0});
        rides += garage.count<LeftVehicle>(1);
    }
    EXPECT_EQ(allocations, before);
    EXPECT_EQ(rides, 1U);
}

TEST(Allocation, NoTickOfADeathmatchAllocates) {
    World world{skirmish()};
    const Inputs none{world.rules()};
    std::size_t respawns = 0;
    const std::size_t before = allocations;
    for (int tick = 0; tick < 900; ++tick) {
        world.step(none);
        respawns += world.events<Respawned>().size();
    }
    EXPECT_EQ(allocations, before);
    EXPECT_GT(respawns, 2U);
}

TEST(Allocation, AnimationsRewindsAndRagdollsDoNotAllocate) {
    Stage stage;
    stage.floor();
    stage.scene.singletons.with(Match{.max_lag = 0.2_fx});
    stage.scene.add_prefab("limb");
    stage.scene.add_prefab("gun").with(WeaponTuning{});
    InventoryTuning loadout;
    loadout.weapons.push_back({1});
    AnimationStates states;
    states.states.push_back({.clip = stage.scene.label("flinch"), .on = stage.scene.label("fired"), .layer = 1});
    AnimationMarkers markers;
    markers.markers.push_back({.clip = stage.scene.label("run"), .hitbox = stage.scene.label("head"), .until = 0.3_fx});
    stage.hero()
        .with(loadout)
        .with(states)
        .with(markers)
        .with(Skeleton{stage.scene.add_skeleton(workloads::figure::skeleton(false))})
        .with(AnimationTuning{stage.scene.label("run")})
        .with(workloads::figure::hitboxes(stage.scene))
        .with(Ragdoll{{0}});
    stage.scene.add_child(1, "hat").with(Attachment{.socket = stage.scene.label("head")});
    Blueprint target = stage.scene.entities[1];
    stage.scene.entities.push_back(target.at({0.7_fx, 0, 0.9_fx}).with(Character{}));
    stage.scene.entities.back().name = "target";
    const Entity hero = stage.entity();
    stage.inputs().set(0, Controls{.fire = true});
    stage.inputs().set(0, LagCompensation{3.5_fx});
    const std::size_t before = allocations;
    const std::size_t hits = stage.count<Struck>(30);
    const bool has_fallen = start_ragdoll(stage.world(), hero);
    stage.step(30);
    EXPECT_EQ(allocations, before);
    EXPECT_TRUE(has_fallen);
    EXPECT_GE(hits, 5U);
}

TEST(Allocation, NavigationDoesNotAllocate) {
    Drill drill;
    drill.skirmish();
    const Entity unit = drill.entity("unit0");
    const std::size_t before = allocations;
    const bool has_path = find_path(drill.world(), unit, {9, 0, 0}).has_value();
    const std::size_t arrivals = drill.count<Arrived>(600);
    EXPECT_EQ(allocations, before);
    EXPECT_TRUE(has_path);
    EXPECT_GT(arrivals, 0U);
}

TEST(Allocation, RestoringAndSavingAgainDoNotAllocate) {
    World world{playground(1)};
    play(world, 100);
    Snapshot snapshot;
    world.save(snapshot);
    play(world, 20);
    const std::size_t before = allocations;
    const bool restored = world.restore(snapshot);
    world.save(snapshot);
    EXPECT_EQ(allocations, before);
    EXPECT_TRUE(restored);
}

TEST(Allocation, ChangingTuningAndStartingRoundsDoNotAllocate) {
    Stage stage;
    HullPoints wedge;
    for (const Vec3& point : {Vec3{}, Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) wedge.points.push_back(point);
    stage.scene.add("rock").at({5, 0, 1}).with(Collider::hull()).with(wedge).with(BodyTuning{5});
    stage.scene.add_child(0, "moss").with(Collider::sphere(0.1_fx));
    stage.scene.add("gate").with(Section{stage.scene.label("gate")});
    stage.floor();
    stage.hero();
    stage.builder.keep_events<Spawned>();
    World& world = stage.world();
    const Entity rock = stage.entity("rock"), hero = stage.entity();
    bool all_are_taken = true;
    const std::size_t before = allocations;
    for (int tick = 1; tick < 50; ++tick, stage.step()) {
        const Fixed size = 1 + Fixed{tick} / 50;
        all_are_taken = all_are_taken && world.set(rock, Scale{{size, size, size}}) &&
                        world.set(hero, CharacterTuning{.height = size}) &&
                        !world.set(hero, CharacterTuning{.walk_speed = -size});
        switch_section(world, {0}, tick % 2 == 0);
        if (tick % 10 == 0) start_round(world);
    }
    EXPECT_EQ(allocations, before);
    EXPECT_TRUE(all_are_taken);
}

}  // namespace
}  // namespace fixstep
