#include <fixstep/sim/attributes.hpp>
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/match.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

TEST(Health, StaysWithinItsRangeAndReportsWhatReallyChanged) {
    ArmedStage stage;
    stage.dummy().with(Health{100, 70});
    const Entity dummy = stage.entity("dummy");
    heal(stage.world(), dummy, INT32_MAX);
    EXPECT_EQ(stage.during<Healed>({}, 1).at(0).second.amount, 30);
    for (int i = 0; i < 3; ++i) hurt(stage.world(), {dummy, {}, INT32_MAX});
    heal(stage.world(), dummy, 50);
    const auto wounds = stage.during<Damaged>({}, 1);
    ASSERT_EQ(wounds.size(), 1U);
    EXPECT_EQ(wounds[0].second.amount, 100);
    EXPECT_EQ(stage.world().events<Died>().size(), 1U);
    EXPECT_FALSE(hurt(stage.world(), {dummy, {}, 5}));
    EXPECT_FALSE(heal(stage.world(), dummy, 5));
    EXPECT_EQ(stage.count<Died>(10), 0U);
    EXPECT_EQ(stage.health(), 0);
}

TEST(Health, ArmourTakesItsShareWhileItLastsAfterResistances) {
    ArmedStage stage;
    HealthTuning tuning;
    const Label fire = stage.scene.label("fire");
    tuning.resistances.push_back({.type = fire, .factor = 0.5_fx});
    stage.dummy().with(Armour{50, 25, 0.75_fx}).with(tuning);
    hurt(stage.world(), {stage.entity("dummy"), {}, 40, fire});
    stage.step();
    EXPECT_EQ(stage.health(), 95);
    hurt(stage.world(), {stage.entity("dummy"), {}, 40});
    stage.step();
    EXPECT_EQ(stage.health(), 65);
    EXPECT_EQ(stage.world().find<Armour>(stage.entity("dummy"))->current, 0);
}

TEST(Health, RegeneratesAtItsRateAfterItsDelay) {
    ArmedStage stage;
    stage.dummy().with(HealthTuning{.regeneration = 7, .regeneration_delay{120}});
    hurt(stage.world(), {stage.entity("dummy"), {}, 60});
    stage.step(121);
    EXPECT_EQ(stage.health(), 40);
    stage.step(180);
    EXPECT_EQ(stage.health(), 61);
    hurt(stage.world(), {stage.entity("dummy"), {}, 1});
    stage.step(121);
    EXPECT_EQ(stage.health(), 60);
}

TEST(Health, AFallHurtsByTheSpeedOfLanding) {
    ArmedStage stage;
    const HealthTuning tuning{.safe_fall = 10, .fall_damage = 8};
    stage.dummy("dummy", {0, 0, 10.89_fx}).with(tuning);  // 14 m/s.
    stage.dummy("hopper", {3, 0, 5.89_fx}).with(tuning);
    stage.step(120);
    EXPECT_EQ(stage.health(), 68);
    EXPECT_EQ(stage.health("hopper"), 100);
}

TEST(Health, AHazardHurtsOnEnteringAndAtItsInterval) {
    ArmedStage stage;
    stage.armed_hero();
    stage.scene.add("lava").at({20, 0, 0}).with(Collider::box({39, 9, 1}).as_trigger()).with(Hazard{.damage = 10});
    const auto wounds = stage.during<Damaged>({.forward = 1}, 100);
    ASSERT_EQ(wounds.size(), 4U);
    EXPECT_LT(wounds[0].first, 15);
    EXPECT_EQ(wounds[3].first - wounds[2].first, 30);
    EXPECT_EQ(wounds[0].second.source, stage.entity("lava"));
}

TEST(Health, AlliesHurtEachOtherOnlyWithFriendlyFire) {
    for (const bool friendly_fire : {false, true}) {
        ArmedStage stage;
        stage.scene.singletons.with(Match{.friendly_fire = friendly_fire});
        const Team red{stage.scene.label("red")};
        stage.armed_hero().with(red);
        stage.dummy().with(red);
        for (const char* victim : {"hero", "dummy"}) hurt(stage.world(), {stage.entity(victim), stage.entity(), 10});
        stage.step();
        EXPECT_EQ(stage.health("hero"), 90);
        EXPECT_EQ(stage.health(), friendly_fire ? 90 : 100);
    }
}

TEST(Health, AKillGoesToWhoDealtMostAndBetweenEqualsToEither) {
    int first_wins = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        ArmedStage stage;
        stage.scene.settings().seed = {seed};
        for (int i = 0; i < 4; ++i) stage.dummy(std::string(1, static_cast<char>('a' + i)), {2 * i, 0, 0.9_fx});
        for (const auto& [source, amount] : {std::pair{"a", 30}, {"b", 60}, {"c", 59}, {"a", 30}})
            hurt(stage.world(), {stage.entity("d"), stage.entity(source), amount});
        const Entity killer = stage.during<Died>({}, 1).at(0).second.source;
        EXPECT_NE(killer, stage.entity("c"));
        first_wins += killer == stage.entity("a") ? 1 : 0;
    }
    EXPECT_NEAR(first_wins, 30, 12);
}

TEST(Health, RadialDamageFallsFromItsInnerRadiusByItsExponentToItsMinimum) {
    ArmedStage stage;
    const std::array<std::pair<Fixed, int>, 4> expected{{{1.5_fx, 90}, {6, 30}, {9.99_fx, 10}, {10.1_fx, 0}}};
    for (const auto& [distance, damage] : expected)
        stage.dummy(to_string(distance), {distance + CharacterTuning{}.radius, 0, 0.9_fx});
    apply_blast(stage.world(), {.radius = 10, .inner_radius = 2, .exponent = 2, .damage = 90, .min_damage = 10},
                {0, 0, 0.9_fx});
    stage.step();
    for (const auto& [distance, damage] : expected) EXPECT_EQ(stage.health(to_string(distance)), 100 - damage);
}

TEST(Attributes, ChangeAtTheirRatesAndUnderTimedModifiers) {
    ArmedStage stage;
    const Label mana = stage.scene.label("mana"), potion = stage.scene.label("potion");
    Attributes attributes;
    attributes.all.push_back({.name = mana, .value = 20, .rate = 6});
    stage.armed_hero().with(attributes);
    World& world = stage.world();
    const Entity hero = stage.entity();
    EXPECT_FALSE(spend_attribute(world, hero, mana, 21));
    EXPECT_TRUE(spend_attribute(world, hero, mana, 16));
    EXPECT_FALSE(attribute(world, hero, potion));
    for (int i = 0; i < 2; ++i) modify_attribute(world, hero, {mana, potion, {60}, 5, 2, 30});
    modify_attribute(world, hero, {.attribute = mana, .duration{30}, .add = 1});
    EXPECT_EQ(attribute(world, hero, mana), 20);
    EXPECT_EQ(stage.count<ModifierEnded>(30), 1U);
    EXPECT_THAT(*attribute(world, hero, mana), is_near((22 + 5) * 2, 1e-6));
    EXPECT_EQ(stage.count<ModifierEnded>(30), 1U);
    EXPECT_THAT(*attribute(world, hero, mana), is_near(40, 1e-6));
    stage.step(700);
    EXPECT_EQ(attribute(world, hero, mana), 100);
}

}  // namespace
}  // namespace fixstep
