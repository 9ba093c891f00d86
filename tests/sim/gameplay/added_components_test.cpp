// A component that is added at run time works as it does from a scene, or is refused with a reason.
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/route.hpp>
#include <fixstep/sim/senses.hpp>
#include <fixstep/sim/trajectory.hpp>
#include <fixstep/sim/vehicle.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

using testing::HasSubstr;

class AddedComponents : public testing::Test, protected ArmedStage {
protected:
    AddedComponents() {
        scene.add("it").at({0, 9, 5}).with(Collider::box({1, 1, 1})).with(Modifiers{});
        scene.add("point").at({0, -9, 5}).with(Modifiers{});
    }

    template <Declared T>
    std::string refusal_of(std::string_view name, const T& value) {
        const std::uint64_t before = world().hash();
        if (world().set(entity(name), value)) return "accepted";
        EXPECT_EQ(world().hash(), before);
        return std::string{world().refusal()};
    }
};

TEST_F(AddedComponents, ABodyFallsOnceItHasAMass) {
    scene.add_prefab("crate").with(Collider::box({1, 1, 1})).with(BodyTuning{.mass = 5});
    EXPECT_THAT(refusal_of("it", Body{}), HasSubstr("needs a mass"));
    ASSERT_TRUE(world().set(entity("it"), BodyTuning{.mass = 5}));
    ASSERT_TRUE(world().set(entity("it"), Body{}));
    step(30);
    EXPECT_THAT(place().z, is_near(5 - one_g / 8, 1e-6));
    step(90);
    EXPECT_THAT(place().z, is_near(0.5, 0.002));
}

TEST_F(AddedComponents, ABotSeesAndFights) {
    weapon("gun", {.damage = 10});
    scene.add_prefab("bot").with(Character{}).with(Bot{});
    armed_hero();
    dummy();
    EXPECT_THAT(refusal_of("hero", Bot{}), HasSubstr("no player"));
    world().find<Character>(entity())->player = -1;
    ASSERT_TRUE(world().set(entity(), Bot{}));
    step(120);
    EXPECT_LT(health(), 100);
}

TEST_F(AddedComponents, AScaleResizesTheColliderWhetherOrNotTheSceneHasThatSize) {
    scene.add_prefab("large").with(Collider::box({1, 1, 1})).with(Scale{{2, 2, 2}});
    ASSERT_TRUE(world().set(entity("it"), Scale{{3, 3, 3}}));
    EXPECT_THAT(raycast(world(), {0, 9, 9}, {0, 0, -9}).value_or(Hit{}).point.z, is_near(6.5, 1e-6));
    ASSERT_TRUE(world().set(entity("it"), Scale{{2, 2, 2}}));
    EXPECT_THAT(raycast(world(), {0, 9, 9}, {0, 0, -9}).value_or(Hit{}).point.z, is_near(6, 1e-6));
}

TEST_F(AddedComponents, ACharacterWalksAndScores) {
    dummy();
    ASSERT_TRUE(world().set(entity("point"), Health{}));
    ASSERT_TRUE(world().set(entity("point"), Character{.player = 0}));
    inputs().set(0, forward);
    step(120);
    EXPECT_GT(place("point").x, 3);
    EXPECT_THAT(place("point").z, is_near(standing, 0.001));
    EXPECT_NE(world().find<Score>(entity("point")), nullptr);
    EXPECT_THAT(refusal_of("point", Trajectory{}), HasSubstr("another way of moving"));
}

TEST_F(AddedComponents, AVelocityDriftsUntilSomethingElseMovesTheEntity) {
    ASSERT_TRUE(world().set(entity("point"), Velocity{{6, 0, 0}}));
    step(10);
    EXPECT_THAT(place("point").x, is_near(1, 1e-6));
    ASSERT_TRUE(world().set(entity("point"), Trajectory{.target = Target::at({1, -9, 50}), .speed = 6}));
    step(10);
    EXPECT_THAT(place("point"), is_near({1, -9, 6}, 1e-6));
}

TEST_F(AddedComponents, HealthThatIsReplacedStartsFull) {
    dummy();
    ASSERT_TRUE(world().set(entity("dummy"), Health{50}));
    EXPECT_EQ(health(), 50);
}

TEST_F(AddedComponents, WhatCouldNotWorkIsRefusedAndChangesNothing) {
    dummy();
    EXPECT_THAT(refusal_of("point", Body{}), HasSubstr("Collider"));
    EXPECT_THAT(refusal_of("dummy", Bot{}), HasSubstr("navmesh"));
    EXPECT_THAT(refusal_of("dummy", Route{}), HasSubstr("points"));
    EXPECT_THAT(refusal_of("it", Orders{}), HasSubstr("character"));
    EXPECT_THAT(refusal_of("it", Projectile{}), HasSubstr("projectile"));
    EXPECT_THAT(refusal_of("it", Water{}), HasSubstr("trigger"));
    EXPECT_THAT(refusal_of("it", Hazard{}), HasSubstr("trigger"));
    EXPECT_THAT(refusal_of("it", Respawn{}), HasSubstr("Health"));
    EXPECT_THAT(refusal_of("it", Explosive{}), HasSubstr("radius"));
    EXPECT_THAT(refusal_of("it", Joint{}), HasSubstr("Body"));
    EXPECT_THAT(refusal_of("it", Car{}), HasSubstr("Body"));
    EXPECT_THAT(refusal_of("it", Ammo{}), HasSubstr("magazine"));
    EXPECT_THAT(refusal_of("it", Attachment{entity("it")}), HasSubstr("itself"));
    EXPECT_THAT(refusal_of("point", Obstacle{}), HasSubstr("Collider"));
}

TEST_F(AddedComponents, TheirOrderDoesNotMatter) {
    weapon("gun", {});
    InventoryTuning arms;
    arms.weapons.push_back({0});
    scene.add_prefab("big")
        .with(Collider::box({1, 1, 1}))
        .with(Scale{{2, 2, 2}})
        .with(BodyTuning{.mass = 5})
        .with(arms);
    const Entity point = entity("point");
    const Collider unit = *world().find<Collider>(entity("it"));
    ASSERT_TRUE(world().set(point, BodyTuning{.mass = 5}) && world().set(point, Scale{{2, 2, 2}}));
    ASSERT_TRUE(world().set(point, unit) && world().set(point, Inventory{}) && world().set(point, arms));
    EXPECT_TRUE(weapon_in_hand(world(), point));
    EXPECT_THAT(refusal_of("point", BodyTuning{}), HasSubstr("needs a mass"));
    step(180);
    EXPECT_THAT(position("point").z, is_near(1, 0.002));
    world().remove<Scale>(point);
    step(120);
    EXPECT_THAT(position("point").z, is_near(0.5, 0.002));
}

TEST_F(AddedComponents, ATrajectoryThatCouldNeverMoveIsRefused) {
    EXPECT_THAT(refusal_of("it", Trajectory{.target = Target::at({1, 0, 0})}), HasSubstr("needs a speed"));
    attach(world(), entity("it"), entity("point"));
    EXPECT_THAT(refusal_of("it", Trajectory{.speed = 1}), HasSubstr("child"));
}

TEST_F(AddedComponents, RenewingReplacingOrRemovingAnInventoryLeaksNoWeapon) {
    weapon("gun", {});
    weapon("knife", {});
    armed_hero();
    for (int i = 0; i < 400; ++i, step()) {
        ASSERT_TRUE(i % 2 == 0 ? world().renew(entity(), {{0, 0, 1}}) : world().set(entity(), Inventory{}));
        ASSERT_EQ(world().column<Weapon>().size(), 2U);
        ASSERT_TRUE(in_hand());
    }
    world().remove<Inventory>(entity());
    EXPECT_EQ(world().column<Weapon>().size(), 0U);
}

TEST_F(AddedComponents, ADeclaredLabelIsKnownToTheRulesAndToTheirBakedSceneAndKeepsSavesValid) {
    scene.label("fire");
    Snapshot save;
    World{*builder.build(scene)}.save(save);
    builder.label("melee").label("fire");
    const Rules& rules = world().rules();
    EXPECT_EQ(rules.label("fire").index, 0U);
    EXPECT_EQ(rules.label("melee").index, 1U);
    EXPECT_EQ(RulesBuilder::standard().label("later").label("melee").build(rules.baked_scene())->label("melee").index,
              1U);
    const Result<Snapshot> opened = Snapshot::from_bytes(rules, save.bytes());
    ASSERT_TRUE(opened) << opened.error().text();
    EXPECT_TRUE(world().restore(*opened));
}

}  // namespace
}  // namespace fixstep
