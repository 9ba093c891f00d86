// Tuning that changes at run time, for one entity.
#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/inspect.hpp>
#include <fixstep/sim/match.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

using testing::HasSubstr;

HullPoints corners_of_cube(Fixed side) {
    HullPoints cube;
    for (int i = 0; i < 8; ++i) cube.points.push_back(Vec3{2 * (i & 1) - 1, (i & 2) - 1, (i & 4) / 2 - 1} * half(side));
    return cube;
}

TEST(OwnTuning, AnUpgradeChangesOneWeaponAndIsState) {
    ArmedStage stage;
    stage.weapon("gun", {.range = 50, .damage = 10});
    stage.armed_hero();
    stage.dummy().with(stage.loadout);
    World& world = stage.world();
    const std::uint64_t plain = world.hash();
    Snapshot before, after;
    world.save(before);
    ASSERT_TRUE(world.change<WeaponTuning>(stage.in_hand(), [](auto& gun) { gun.damage += 2; }));
    EXPECT_NE(world.hash(), plain);
    EXPECT_EQ(world.find<WeaponTuning>(weapon_in_hand(world, stage.entity("dummy")))->damage, 10);

    world.save(after);
    World other{world.rules()};
    const std::vector<Difference> differences = compare(world, other);
    ASSERT_EQ(differences.size(), 1U);
    EXPECT_EQ(differences[0].field + " " + differences[0].a + " " + differences[0].b, "weapon.tuning.damage 12 10");
    ASSERT_TRUE(other.restore(*Snapshot::from_bytes(world.rules(), after.bytes())));
    EXPECT_EQ(other.hash(), world.hash());
    ASSERT_TRUE(other.change<WeaponTuning>(stage.in_hand(), [](auto& gun) { gun.damage -= 2; }));
    EXPECT_EQ(other.hash(), plain);

    stage.hold({.fire = true}, 1);
    EXPECT_EQ(stage.health(), 88);
    ASSERT_TRUE(world.restore(before));
    EXPECT_EQ(world.find<WeaponTuning>(stage.in_hand())->damage, 10);
}

struct Later {
    Fixed number{};
};
FIXSTEP_COMPONENT(Later, "later", number);

TEST(OwnTuning, OutlivesAPatchToTheGame) {
    Stage stage;
    stage.hero();
    ASSERT_TRUE(stage.world().change<CharacterTuning>(stage.entity(), [](auto& legs) { legs.radius = 0.5_fx; }));
    Snapshot saved;
    stage.world().save(saved);
    World patched{*RulesBuilder::standard().component<Later>().build(stage.scene)};
    ASSERT_TRUE(patched.restore(*Snapshot::from_bytes(patched.rules(), saved.bytes())));
    EXPECT_EQ(patched.hash(), stage.world().hash());
    EXPECT_THAT(raycast(patched, {2, 0, 0.9_fx}, {-2, 0, 0})->point, is_near({0.5_fx, 0, 0.9_fx}, 1e-6));
}

TEST(OwnTuning, WhatASceneWouldRefuseIsRefusedWithItsCause) {
    BodyStage stage;
    stage.hero();
    stage.cube("it", {5, 0, 0});
    stage.mesh(extruded({{0, 0}, {1, 0}})).with(Velocity{}).name = "mesh";
    World& world = stage.world();
    const std::uint64_t hash = world.hash();
    const auto refusal = [&](bool is_set) { return is_set ? "" : std::string{world.refusal()}; };
    EXPECT_EQ(refusal(world.set(stage.entity(), CharacterTuning{.walk_speed = -1})), "walk_speed is out of its range");
    EXPECT_THAT(refusal(world.set(stage.entity(), CharacterTuning{.radius = 2})), HasSubstr("twice its radius"));
    EXPECT_THAT(refusal(world.set(stage.entity(), Hazard{.damage_type{7}})), HasSubstr("names nothing"));
    EXPECT_THAT(refusal(world.set(stage.entity("it"), Collider::sphere(0))), HasSubstr("from 0.01 to"));
    EXPECT_THAT(refusal(world.set(stage.entity("it"), Collider::sphere(80))), HasSubstr("too large for a body"));
    EXPECT_THAT(refusal(world.set(stage.entity("it"), Collider::hull())), HasSubstr("no entity or prefab"));
    EXPECT_THAT(refusal(world.set(stage.entity("mesh"), Scale{{2, 2, 2}})), HasSubstr("a mesh"));
    EXPECT_THAT(refusal(world.set(stage.entity("it"), *world.find<Collider>(stage.entity("mesh")))),
                HasSubstr("no inside"));
    EXPECT_THAT(refusal(world.set(stage.entity(), Collider::capsule(0.5_fx, 2))), HasSubstr("CharacterTuning"));
    EXPECT_THAT(refusal(world.set(stage.entity("it"), Blast{.radius = 1, .inner_radius = 2})), HasSubstr("inner"));
    EXPECT_THAT(refusal(world.change<Sockets>(stage.entity(), [](auto& own) { own.all.push_back({}); })),
                HasSubstr("each socket"));
    EXPECT_EQ(world.hash(), hash);
}

TEST(OwnTuning, ACharacterDoesNotGrowThroughACeiling) {
    Stage stage;
    stage.floor();
    stage.box({0, 0, 2.4_fx}, {4, 4, 0.8_fx});
    stage.hero();
    stage.step(5);
    EXPECT_FALSE(stage.world().set(stage.entity(), CharacterTuning{.height = 3}));
    EXPECT_TRUE(stage.world().set(stage.entity(), CharacterTuning{.height = 1.9_fx}));
}

TEST(OwnTuning, APickupThatDoesNotReturnCanBeReadWhenItIsTaken) {
    Stage stage;
    stage.hero();
    stage.scene.add("coin").with(Pickup{.count = 3});
    std::int32_t read = 0;
    stage.builder.system(Phase::triggers, "read", [&](World& world) {
        for (const auto& [taker, coin] : world.events<PickedUp>()) read += world.find_or_default<Pickup>(coin).count;
    });
    stage.step();
    EXPECT_EQ(read, 3);
    EXPECT_FALSE(stage.world().exists(stage.entity("coin")));
}

TEST(OwnTuning, ABallGrowsInEveryTickAndRestsOnItsNewRadius) {
    BodyStage stage;
    stage.floor();
    stage.body("it", {0, 0, 0.5_fx}, Collider::sphere(0.5_fx));
    stage.step(120);
    ASSERT_TRUE(stage.sleeps());
    for (int tick = 0; tick < 100; ++tick, stage.step())
        ASSERT_TRUE(stage.world().change<Collider>(stage.entity("it"), [](auto& ball) { ball.radius += 0.01_fx; }));
    stage.step(180);
    EXPECT_THAT(stage.place(), is_near({0, 0, 1.5_fx}, 0.005));
    EXPECT_TRUE(stage.sleeps());
}

TEST(OwnTuning, AMassTakesEffectAtOnce) {
    BodyStage stage;
    stage.weightless();
    stage.cube("it", {}, 1, 10);
    ASSERT_TRUE(stage.world().change<BodyTuning>(stage.entity("it"), [](auto& body) { body.mass = 40; }));
    apply_impulse(stage.world(), stage.entity("it"), {.linear{20, 0, 0}});
    EXPECT_THAT(stage.speed(), is_near({0.5_fx, 0, 0}, 1e-6));
}

TEST(OwnTuning, AStretchedHullIsTheHullThatASceneWouldMake) {
    const Vec3 factor{2, 0.5_fx, 3};
    HullPoints wedge = corners_of_cube(1);
    wedge.points[7].z = wedge.points[5].z = 0;
    BodyStage stage;
    stage.floor();
    stage.body("it", {0, 0, 2}, Collider::hull()).with(wedge);
    BodyStage made;
    made.scene = stage.scene;
    made.scene.entities.back().with(Scale{factor});
    ASSERT_TRUE(stage.world().set(stage.entity("it"), Scale{factor})) << stage.world().refusal();
    Random random{1};
    for (int i = 0; i < 200; ++i) {
        const Vec3 way = random.direction() * 1.9_fx;
        const auto own = raycast(stage.world(), Vec3{0, 0, 2} + way, -way),
                   want = raycast(made.world(), Vec3{0, 0, 2} + way, -way);
        ASSERT_THAT(own->point, is_near(want->point, 1e-5));
        ASSERT_THAT(own->normal, is_near(want->normal, 1e-5));
    }
    stage.step(240);
    EXPECT_THAT(stage.place(), is_near({0, 0, 1.5_fx}, 0.01));
}

TEST(OwnTuning, ResizedHullsHaveTheirLimitWhichADespawnFrees) {
    Stage stage;
    stage.scene.add_prefab("rock").with(Collider::hull()).with(corners_of_cube(1)).with(Velocity{});
    World& world = stage.world();
    Entity last;
    for (std::uint32_t i = 0; i < limits::resized_hulls; ++i)
        ASSERT_TRUE(world.set(last = world.spawn({0}, {}), Scale{{2, 2, 2}}));
    const Entity one_more = world.spawn({0}, {});
    EXPECT_FALSE(world.set(one_more, Scale{{2, 2, 2}}));
    EXPECT_TRUE(world.change<Collider>(one_more, [](auto& rock) { rock.friction = 0; }));
    EXPECT_TRUE(world.set(last, Scale{{3, 3, 3}}));
    world.despawn(last);
    EXPECT_TRUE(world.set(one_more, Scale{{2, 2, 2}}));
}

TEST(OwnTuning, AScaleStretchesTheChildrenToo) {
    Stage stage;
    stage.scene.add("it").with(Velocity{});
    stage.scene.add_child(0, "ball").at({0, 0, 1}).with(Collider::sphere(0.25_fx));
    ASSERT_TRUE(stage.world().set(stage.entity("it"), Scale{{2, 2, 2}}));
    stage.step();
    EXPECT_THAT(raycast(stage.world(), {0, 0, 9}, {0, 0, -9})->point, is_near({0, 0, 2.5_fx}, 1e-6));
    EXPECT_FALSE(stage.world().set(stage.entity("it"), Scale{{1, 2, 3}}));
    stage.world().remove<Scale>(stage.entity("it"));
    stage.step();
    EXPECT_THAT(raycast(stage.world(), {0, 0, 9}, {0, 0, -9})->point, is_near({0, 0, 1.25_fx}, 1e-6));
}

TEST(OwnTuning, AWallThatBecomesATriggerIsEnteredInASceneThatHadNone) {
    Stage stage;
    stage.floor();
    stage.hero();
    stage.box({3, 0, 1}, {1, 4, 2}).with(Velocity{}).name = "wall";
    stage.hold(forward, 60);
    EXPECT_LT(stage.position().x, 2.5_fx);
    ASSERT_TRUE(stage.world().change<Collider>(stage.entity("wall"), [](auto& wall) { wall.trigger = true; }));
    EXPECT_EQ(stage.count<Entered>(60), 1U);
    EXPECT_GT(stage.position().x, 4);
}

TEST(OwnTuning, ACharacterGrowsFromItsFeetAndRunsAtItsNewSpeed) {
    Stage stage;
    stage.floor();
    stage.hero();
    stage.step(10);
    ASSERT_TRUE(
        stage.world().set(stage.entity(), CharacterTuning{.walk_speed = 7.25_fx, .radius = 0.5_fx, .height = 3}));
    stage.ticks_in_air = 0;
    stage.hold(forward, 60);
    EXPECT_EQ(stage.ticks_in_air, 0);
    EXPECT_THAT(stage.position().z, is_near(1.51, 1e-3));
    EXPECT_THAT(stage.velocity().x, is_near(7.25, 1e-6));
}

TEST(PreviousEvents, ReachAnEarlySystemAndSurviveARollback) {
    ArmedStage stage;
    stage.dummy();
    stage.builder.keep_events<Died>().keep_events<Died>().system(Phase::input, "mourn", [](World& world) {
        for (const Died& died : world.previous_events<Died>()) world.find<Score>(died.entity)->points += 7;
    });
    hurt(stage.world(), {stage.entity("dummy"), {}, 100});
    stage.step();
    Snapshot snapshot;
    stage.world().save(snapshot);
    World other{stage.world().rules()};
    ASSERT_TRUE(other.restore(*Snapshot::from_bytes(other.rules(), snapshot.bytes())));
    for (int tick = 0; tick < 3; ++tick) other.step(stage.inputs());
    EXPECT_EQ(other.find<Score>(stage.entity("dummy"))->points, 7);
    EXPECT_TRUE(other.previous_events<Died>().empty());
    EXPECT_DEATH(static_cast<void>(other.previous_events<Entered>()), "keep_events for the type enter");
    EXPECT_FALSE(RulesBuilder::standard().keep_events<Later>().build(stage.scene));
}

}  // namespace
}  // namespace fixstep
