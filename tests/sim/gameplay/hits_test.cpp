// What hits say, hitboxes of each shape, and melee.
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/projectile.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

constexpr Controls firing{.fire = true};

Hitboxes only(const Hitbox& hitbox) {
    Hitboxes all;
    all.all.push_back(hitbox);
    return all;
}

TEST(Hitboxes, OfEachShapeAreStruckOutsideTheColliderByRaysAndProjectiles) {
    // The dummy stands a metre to the left of the line of fire, facing the hero, and holds out its left arm.
    for (const bool launches : {false, true}) {
        for (Hitbox arm :
             {Hitbox{.radius = 0.2_fx},
              Hitbox{
                  .radius = 0.2_fx, .shape = ShapeKind::capsule, .height = 1, .rotation = Quat::about({1, 0, 0}, 90)},
              Hitbox{.shape = ShapeKind::box, .size{0.4_fx, 0.6_fx, 0.3_fx}}}) {
            ArmedStage stage;
            stage.scene.add_prefab("dart").with(ProjectileTuning{.gravity_scale = 0, .damage = 20});
            stage.weapon(
                "gun",
                launches
                    ? WeaponTuning{.speed = 200, .projectile{0}, .kind = WeaponKind::projectile, .automatic = false}
                    : WeaponTuning{.damage = 20, .automatic = false});
            arm.position = {0, arm.shape == ShapeKind::sphere ? 1 : 0.8_fx, 0.64_fx};
            arm.multiplier = 0.5_fx;
            arm.name = stage.scene.label("arm");
            stage.armed_hero().with(only({.position{0.5_fx, 0, 0.64_fx}, .radius = 0.3_fx}));
            stage.dummy("dummy", {5, 1, 0.9_fx}).with(only(arm));
            stage.step(5);
            const auto hits = stage.during<Struck>(firing, 10);
            ASSERT_EQ(hits.size(), 1U);
            const Struck& hit = hits[0].second;
            EXPECT_EQ(hit.other, stage.entity("dummy"));
            EXPECT_THAT(hit.position.x, is_near(4.8, 0.001));
            EXPECT_EQ(hit.hitbox, arm.name);
            EXPECT_EQ(hit.weapon_prefab, stage.world().rules().prefab("gun"));
            EXPECT_EQ(stage.health(), 90);
            EXPECT_EQ(stage.health("hero"), 100);
        }
    }
}

TEST(Hitboxes, NeedNoColliderButAreShieldedAndGoWithTheDead) {
    ArmedStage stage;
    stage.weapon("gun", {.damage = 60});
    stage.armed_hero();
    stage.scene.add("dummy").at({5, 0, 1.5_fx}).with(Health{}).with(only({.radius = 0.5_fx}));
    stage.box({3, 0, 1}, {0.2_fx, 2, 2}).with(Velocity{}).name = "wall";
    stage.hold(firing, 20);
    EXPECT_EQ(stage.health(), 100);
    stage.world().despawn(stage.entity("wall"));
    EXPECT_EQ(stage.during<Struck>(firing, 60).size(), 2U);
}

TEST(Hits, ABlastNamesTheWeaponThatIsGone) {
    ArmedStage stage;
    Explosive on_hit;
    on_hit.on.push_back(Detonator::hit);
    stage.scene.add_prefab("rocket")
        .with(ProjectileTuning{.gravity_scale = 0})
        .with(on_hit)
        .with(Blast{.radius = 2, .damage = 500});
    stage.weapon("launcher", {.projectile{0}, .kind = WeaponKind::projectile});
    stage.armed_hero();
    stage.dummy();
    stage.hold(firing, 1);
    stage.world().despawn(stage.in_hand());
    const auto deaths = stage.during<Died>({}, 60);
    ASSERT_EQ(deaths.size(), 1U);
    EXPECT_EQ(deaths[0].second.weapon_prefab, stage.world().rules().prefab("launcher"));
    EXPECT_FALSE(deaths[0].second.hitbox);
}

TEST(Melee, StrikesEachInItsConeOnceAndNoneBehindCover) {
    ArmedStage stage;
    stage.weapon("axe", {.range = 2, .damage = 30, .kind = WeaponKind::melee, .automatic = false, .arc = 120});
    stage.armed_hero();
    stage.dummy("ahead", {1.2_fx, 0, 0.9_fx}).with(only({.position{0, 0, 0.64_fx}, .radius = 0.2_fx, .multiplier = 2}));
    stage.dummy("left", {1.3_fx, 1.3_fx, 0.9_fx});
    stage.dummy("shielded", {1.4_fx, -1.4_fx, 0.9_fx});
    stage.box({0.85_fx, -0.85_fx, 1}, {0.1_fx, 0.9_fx, 2}, facing(-45));
    stage.dummy("behind", {-1, 0, 0.9_fx});
    stage.dummy("beside", {0, 1.5_fx, 0.9_fx});
    stage.dummy("far", {2.4_fx, 0.9_fx, 0.9_fx});
    stage.step(5);
    stage.hold(firing, 5);
    EXPECT_EQ(stage.health("ahead"), 40);
    EXPECT_EQ(stage.health("left"), 70);
    for (const char* name : {"shielded", "behind", "beside", "far", "hero"}) EXPECT_EQ(stage.health(name), 100) << name;
}

TEST(Melee, StrikesWhatIsOnlyPartlyInItsCone) {
    ArmedStage stage;
    stage.weapon("axe", {.range = 2, .damage = 30, .kind = WeaponKind::melee, .automatic = false});
    stage.armed_hero();
    stage.box({-1, 1.2_fx, 1}, {8, 1, 2}).with(Health{}).name = "wall";
    stage.box({1, 0, 0.25_fx}, {0.5_fx, 0.5_fx, 0.5_fx}).with(Health{}).name = "crate";
    // The cone reaches 1.41 m to the side.
    stage.box({-1, -2, 1}, {8, 1, 2}).with(Health{}).name = "far wall";
    stage.step(5);
    stage.hold(firing, 5);
    EXPECT_EQ(stage.health("wall"), 70);
    EXPECT_EQ(stage.health("crate"), 70);
    EXPECT_EQ(stage.health("far wall"), 100);
}

}  // namespace
}  // namespace fixstep
