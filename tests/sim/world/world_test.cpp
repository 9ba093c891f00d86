#include <fixstep/sim/profiler.hpp>

#include "sim/stage.hpp"

namespace fixstep {
namespace {

using testing::ElementsAre;

struct Fuel {
    std::int32_t litres = 10;
};
FIXSTEP_COMPONENT(Fuel, "fuel", (litres, between(0, 100)));

struct Marked {};
FIXSTEP_COMPONENT(Marked, "marked");

struct Engine {
    Fixed power = 1;
};
FIXSTEP_TUNING(Engine, "engine", power);

struct Follows {
    Entity leader;
};
FIXSTEP_COMPONENT(Follows, "follows", leader);

class WorldTest : public testing::Test, public Stage {
protected:
    WorldTest() {
        builder.component<Fuel>().component<Marked>().component<Engine>().component<Follows>();
        scene.add_prefab("can").with(Fuel{5}).with(Engine{3});
    }

    Entity spawn(Entity cause = {}) { return world().spawn(world().rules().prefab("can"), {}, cause); }

    template <class... Ts>
    std::vector<Entity> all_with() {
        std::vector<Entity> found;
        for (const auto& row : world().each<Ts...>()) found.push_back(std::get<0>(row));
        return found;
    }
};

TEST_F(WorldTest, AComponentCanBeAddedFoundChangedAndRemoved) {
    const Entity can = spawn();
    const std::uint64_t hash = world().hash();
    EXPECT_EQ(world().find<Marked>(can), nullptr);
    EXPECT_TRUE(world().set(can, Marked{}));
    EXPECT_THAT((all_with<Fuel, Marked>()), ElementsAre(can));
    EXPECT_NE(world().hash(), hash);
    EXPECT_TRUE(world().remove<Marked>(can));
    EXPECT_FALSE(world().remove<Marked>(can));
    EXPECT_FALSE(world().remove<Transform>(can));
    EXPECT_EQ(world().hash(), hash);
    world().find<Fuel>(can)->litres += 1;
    EXPECT_EQ(world().find<Fuel>(can)->litres, 6);
}

TEST_F(WorldTest, ADisabledComponentKeepsItsValueButIsPassedBy) {
    const Entity first = spawn(), second = spawn();
    world().enable<Fuel>(first, false);
    EXPECT_THAT(all_with<Fuel>(), ElementsAre(second));
    EXPECT_FALSE(world().is_enabled<Fuel>(first));
    EXPECT_EQ(world().find<Fuel>(first)->litres, 5);
    world().enable<Fuel>(first, true);
    EXPECT_THAT(all_with<Fuel>(), ElementsAre(first, second));
}

TEST_F(WorldTest, AStaleHandleNeverReachesTheNextOccupantOfItsSlot) {
    const Entity old = spawn();
    EXPECT_TRUE(world().despawn(old));
    EXPECT_EQ(world().name(old), "can#0");
    step(2);
    const Entity young = spawn();
    EXPECT_EQ(young.index, old.index);
    EXPECT_FALSE(world().exists(old) || world().despawn(old) || world().set(old, Marked{}));
    EXPECT_EQ(world().find<Fuel>(old), nullptr);
    EXPECT_EQ(world().name(young), "can#1");
    EXPECT_EQ(world().name(old), "");
}

TEST_F(WorldTest, ASlotRestsUntilTheNextTickHasEndedSoThatEventsKeepTheirNames) {
    builder.system(Phase::senses, "spawn", [](World& world) { world.despawn(world.spawn(PrefabId{0}, {})); });
    step();
    const Entity first = world().events<Spawned>()[0].entity;
    step();
    EXPECT_EQ(world().name(first), "can#0");
    EXPECT_NE(world().events<Spawned>()[0].entity.index, first.index);
    step();
    EXPECT_EQ(world().events<Spawned>()[0].entity.index, first.index);
}

TEST_F(WorldTest, ALoopMayDespawnWhatItHasYetToVisit) {
    std::vector<Entity> cans(150);
    for (Entity& can : cans) can = spawn();
    int visited = 0;
    for (auto [entity, fuel] : world().each<Fuel>()) {
        world().despawn(cans[entity.index + 1]);
        ++visited;
    }
    EXPECT_EQ(visited, 75);
}

TEST_F(WorldTest, RunningOutOfEntitiesIsReportedOnceAndLosesNothingElse) {
    scene.settings().capacity = 2;
    EXPECT_TRUE(spawn() && spawn());
    EXPECT_FALSE(spawn() || spawn());
    ASSERT_EQ(world().events<Overflowed>().size(), 1U);
    EXPECT_EQ(world().rules().table(world().events<Overflowed>()[0].table).name(), "identity");
    EXPECT_EQ(all_with<Fuel>().size(), 2U);
}

TEST_F(WorldTest, TheStartHookRunsOnceWhenAllOfAnEntityIsThere) {
    scene.add("early").with(Fuel{}).with(Follows{Scene::reference(1)});
    scene.add("late").with(Engine{7}).with(Marked{});
    builder.on_start<Fuel>([](World& world, Entity entity) {
        const auto* follows = world.find<Follows>(entity);
        const auto* engine = world.find<Engine>(follows != nullptr ? follows->leader : entity);
        world.find<Fuel>(entity)->litres += static_cast<std::int32_t>(round(engine->power));
    });
    EXPECT_EQ(world().find<Fuel>(entity("early"))->litres, 17);
    const Entity can = spawn();
    world().set(entity("late"), Fuel{0});
    step(3);
    EXPECT_EQ(world().find<Fuel>(can)->litres, 8);
    EXPECT_EQ(world().find<Fuel>(entity("late"))->litres, 7);
    world().set(can, Fuel{1});
    EXPECT_EQ(world().find<Fuel>(can)->litres, 1);
}

TEST_F(WorldTest, AProfilerIsToldOfEachSystemsBeginningAndEnd) {
    std::string marks;
    const auto mark = [&](const char* sign, std::string_view system) { marks.append(sign).append(system); };
    add_profiler(builder, {std::bind_front(mark, "<"), std::bind_front(mark, ">")});
    builder.system(Phase::damage, "mine", [&](World&) { marks += '!'; });
    step(1);
    EXPECT_THAT(marks, testing::HasSubstr("<mine!>mine"));
    EXPECT_EQ(std::count(marks.begin(), marks.end(), '<'), std::ssize(world().rules().systems()));
}

TEST_F(WorldTest, AHookForRemovalMayAskForTheSameRemoval) {
    int runs = 0;
    builder.on_remove<Fuel>([&](World& world, Entity entity) {
        ++runs;
        world.remove<Fuel>(entity);
    });
    const Entity can = spawn();
    EXPECT_TRUE(world().remove<Fuel>(can));
    EXPECT_EQ(runs, 1);
    EXPECT_EQ(world().find<Fuel>(can), nullptr);
}

TEST_F(WorldTest, TuningBecomesAnyValueOfferedOrNotAndForOneEntityAlone) {
    builder.on_load<Engine>(
        [](Loading& loading) { loading.offer(Engine{2 * loading.blueprint.find<Engine>()->power}); });
    const Entity can = spawn(), other = spawn();
    for (const int power : {4, 6, 5}) {
        EXPECT_TRUE(world().set(can, Engine{power}));
        EXPECT_EQ(world().find<Engine>(can)->power, power);
        EXPECT_EQ(world().find<Engine>(other)->power, 3);
    }
}

TEST_F(WorldTest, AStaticEntityCanBeReadButHasNoState) {
    scene.add("post").at({1, 2, 3}).with(Collider::sphere(1)).with(Engine{9});
    const Entity post = entity("post");
    EXPECT_TRUE(is_static(post) && world().exists(post));
    EXPECT_EQ(position("post"), (Vec3{1, 2, 3}));
    EXPECT_EQ(world().find<Engine>(post)->power, 9);
    EXPECT_FALSE(world().set(post, Transform{}) || world().despawn(post));
    EXPECT_TRUE(all_with<Transform>().empty());
}

TEST_F(WorldTest, ALifetimeOfASecondLastsSixtyTicks) {
    const Entity can = spawn();
    world().set(can, Lifetime{world().rules().ticks(1)});
    step(59);
    EXPECT_TRUE(world().exists(can));
    step();
    EXPECT_FALSE(world().exists(can));
}

TEST_F(WorldTest, WhatLeavesTheWorldIsReportedAndRemoved) {
    hero({0, 0, -99'999});
    while (world().exists(entity()) && world().tick() < 100) step();
    EXPECT_NEAR(static_cast<double>(world().tick()), 60 * std::sqrt(2 / 9.8), 1);
    ASSERT_EQ(world().all_events().size(), 2U);
    EXPECT_EQ(world().events<LeftWorld>()[0].entity, entity());
    EXPECT_EQ(world().events<Despawned>()[0].entity, entity());
}

TEST_F(WorldTest, AnUnrelatedSpawnLeavesAnEntitysDrawsAlone) {
    scene.add("a").with(Fuel{});
    scene.add("b").with(Fuel{});
    Snapshot start;
    world().save(start);
    const std::uint64_t draw = world().random(spawn(entity("a")), "spread").bits();

    ASSERT_TRUE(world().restore(start));
    const Entity mispredicted = spawn(entity("b"));
    spawn();
    world().despawn(entity("a"));
    const Entity shot = spawn(entity("a"));
    EXPECT_EQ(world().random(shot, "spread").bits(), draw);
    EXPECT_NE(world().random(shot, "recoil").bits(), draw);
    EXPECT_NE(world().random(mispredicted, "spread").bits(), draw);
    EXPECT_NE(world().random(spawn(entity("a")), "spread").bits(), draw);
    step();
    EXPECT_NE(world().random(shot, "spread").bits(), draw);
}

}  // namespace
}  // namespace fixstep
