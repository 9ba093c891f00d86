#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/inspect.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/queries.hpp>

#include "scene/scene_file.hpp"

namespace fixstep {
namespace {

const std::string crane = R"(
    [prefab.lamp]
    children = [{ name = "bulb", position = [0, 0, -0.1], gravity = { automatic = false, of = "lamp" } }]
    [prefab.crane]
    body = { kinematic = true }
    collider = { shape = "box", size = [1, 1, 1] }
    health = {}
    respawn = { delay = 0 }
    sockets = [{ name = "top", position = [0, 0, 5] }]
    [[prefab.crane.children]]
    name = "jib"
    parent = { socket = "top" }
    position = [2, 0, 0]
    children = [{ name = "light", prefab = "lamp" }]
    [[prefab.crane.children]]
    name = "load"
    position = [2, 0, 3]
    collider = { radius = 0.3 }
    body = { mass = 10 }
    joint = { kind = "distance", to = "jib" }
)";

void step(World& world, int ticks) {
    for (const Inputs none{world.rules()}; ticks > 0; --ticks) world.step(none);
}

TEST_F(SceneFile, APrefabSpawnsWithItsChildrenWhoseNamesMeanEachOther) {
    World world{*builder.build(rules(crane)->baked_scene())};
    for (const Fixed x : {10, 20}) {
        const Entity top = world.spawn(world.rules().prefab("crane"), {{x, 0, 0}, Quat::about({0, 0, 1}, 90)});
        const Entity jib = world.child(top, "jib"), load = world.child(top, "load"), light = world.child(jib, "light");
        EXPECT_EQ(world.name(world.child(light, "bulb")), world.name(top) + "/jib/light/bulb");
        EXPECT_EQ(world.find<Joint>(load)->to, jib);
        EXPECT_EQ(world.find<GravityTuning>(world.child(light, "bulb"))->of, light);
        step(world, 30);
        EXPECT_THAT(world.find<Transform>(light)->position, is_near({x, 2, 5}, 1e-6));
        EXPECT_THAT(world.find<Transform>(load)->position, is_near({x, 2, 3}, 0.005));
    }
    EXPECT_EQ(compare(world, World{world.rules()}, 1000).back().entity, "crane#1/jib/light/bulb");
    EXPECT_FALSE(world.spawn(world.rules().prefab("crane/jib"), {}));
}

TEST_F(SceneFile, AFamilyRespawnsAndDespawnsAsOne) {
    World world{*rules(crane + "[[entity]]\nname = 'old'\nprefab = 'crane'\nposition = [0, 9, 0]")};
    for (const Entity top : {world.rules().entity("old"), world.spawn(world.rules().prefab("crane"), {})}) {
        const std::uint32_t before = world.column<Transform>().size();
        const Entity load = world.child(top, "load");
        world.despawn(world.child(top, "jib"));
        EXPECT_EQ(world.column<Transform>().size(), before - 3);
        step(world, 30);
        hurt(world, {top, {}, 100});
        step(world, 30);
        EXPECT_EQ(world.column<Transform>().size(), before);
        EXPECT_EQ(world.find<Joint>(load)->to, world.child(top, "jib"));
        EXPECT_THAT(world.find<Transform>(load)->position - world.find<Transform>(top)->position,
                    is_near({2, 0, 3}, 0.005));
        world.despawn(top);
        EXPECT_EQ(world.column<Transform>().size(), before - 5);
    }
}

TEST_F(SceneFile, AFamilyThatDoesNotFitIsNotSpawnedInPart) {
    World world{*rules("world.capacity = 9\n" + crane)};
    EXPECT_TRUE(world.spawn(world.rules().prefab("crane"), {}));
    EXPECT_FALSE(world.spawn(world.rules().prefab("crane"), {}));
    EXPECT_EQ(world.column<Transform>().size(), 5U);
    EXPECT_EQ(world.events<Overflowed>().size(), 1U);
}

TEST_F(SceneFile, ChildrenOfTheLevelStayStaticAndHaveNamesAnywhere) {
    const World world{*rules(R"(
        [prefab.hut]
        children = [{ name = "wall", position = [1, 0, 0], collider = { radius = 0.5 } }, { health = {} }]
        [[entity]]
        trajectory = { target = "hut#1/wall", speed = 1 }
        [[entity]]
        prefab = "hut"
        position = [0, 5, 0]
        scale = 2)")};
    const Entity wall = world.rules().entity("hut#1/wall");
    EXPECT_TRUE(is_static(wall));
    EXPECT_THAT(raycast(world, {9, 5, 0}, {-9, 0, 0})->point, is_near({3, 5, 0}, 1e-6));
    EXPECT_NE(world.find<Health>(world.rules().entity("hut#1/entity#1")), nullptr);
}

TEST_F(SceneFile, FaultyChildrenAreRefusedAtTheirLines) {
    using testing::Contains;
    using testing::HasSubstr;
    EXPECT_THAT(problems("[prefab.a]\nchildren = 3"), one_problem(2, "an array of tables"));
    EXPECT_THAT(problems("[prefab.a]\nchildren = [{ name = 'b' },\n{ name = 'b' }]"),
                one_problem(3, "already a child"));
    EXPECT_THAT(problems("[prefab.a]\nchildren = [{ name = 'b/c' }]"), one_problem(2, "in it"));
    EXPECT_THAT(problems("[prefab.a]\nchildren = [{ prefab = 'a' }, { prefab = 'a' }]"),
                one_problem(2, "among its own"));
    EXPECT_THAT(problems("[prefab.a]\nchildren = [{ prefab = 'b' }]"), one_problem(2, "no prefab named"));
    EXPECT_THAT(problems("[prefab.a]\nchildren = [{ colider = {} }]\n[[entity]]\nprefab = 'a'"),
                one_problem(2, "collider"));
    EXPECT_THAT(problems("[prefab.a]\nchildren = [{ parent = 'c' }]"), one_problem(2, "no entity named"));
    EXPECT_THAT(problems("[[entity]]\nname = 'a'\nchildren = [{ name = 'b' }]\n[[entity]]\nname = 'a/b'"),
                Contains(HasSubstr("already an entity named")));
}

}  // namespace
}  // namespace fixstep
