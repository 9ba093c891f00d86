#include <fixstep/sim/match.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/senses.hpp>

#include "sim/armed_stage.hpp"
#include "support/skirmish.hpp"

namespace fixstep {
namespace {

/// A small floor, so that there is little to bake, with a bot called "it" at the origin.
class BotStage : public ArmedStage {
public:
    BotStage() { scene.entities.front().with(Collider::box({40, 40, 1})); }
    Blueprint& bot(const BotTuning& tuning = {}) {
        return dummy("it", {0, 0, 0.9_fx}).at({0, 0, 0.9_fx}).with(loadout).with(tuning);
    }
};

TEST(Bots, FireAfterTheirReactionAndOnlyAtEnemies) {
    for (const bool allied : {false, true}) {
        BotStage stage;
        const Team red{stage.scene.label("red")};
        stage.weapon("gun", {.damage = 10, .automatic = false});
        stage.bot({.reaction = 0.5_fx}).with(red);
        stage.dummy().with(allied ? red : Team{});
        const auto shots = stage.during<Fired>({}, 240);
        EXPECT_EQ(stage.health(), allied ? 100 : 0);
        EXPECT_EQ(shots.empty() ? 0 : shots[0].first, allied ? 0 : 32);
    }
}

TEST(Bots, NeedTheirReactionAgainForAnEnemyThatRespawns) {
    for (const Fixed delay : {0_fx, 0.1_fx}) {
        for (const bool has_errand : {false, true}) {
            BotStage stage;
            stage.weapon("gun", {.interval = 0.05_fx, .damage = 100, .automatic = true});
            stage.bot({.reaction = 0.5_fx, .inaccuracy = 0}).with(CharacterTuning{.walk_speed = 0});
            stage.dummy().with(RespawnTuning{.delay = delay, .protection = 0});
            if (has_errand) stage.world().find<Bot>(stage.entity("it"))->errand = stage.entity("it");
            const auto deaths = stage.during<Died>({}, 100);
            ASSERT_GE(deaths.size(), 2U);
            EXPECT_GE(deaths[1].first - deaths[0].first, 30) << to_string(delay) << has_errand;
        }
    }
}

TEST(Bots, LobGrenadesOnTargetButNotAtTheirOwnFeet) {
    for (const Fixed distance : {2_fx, 7_fx}) {
        BotStage stage;
        stage.loadout = add_arms(stage.scene);
        stage.loadout.weapons.erase(0);
        stage.bot({.inaccuracy = 0}).with(CharacterTuning{.walk_speed = 0});
        stage.dummy("dummy", {distance, 0, 0.9_fx});
        stage.step(240);
        EXPECT_EQ(stage.health() < 50, distance == 7);
        EXPECT_EQ(stage.health("it"), 100);
    }
}

TEST(Bots, ComeRoundAWallToAShotThatTheyHear) {
    BotStage stage;
    stage.weapon("gun", {.range = 20, .damage = 50});
    stage.bot({.memory = 10}).with(SensesTuning{.sight = 3});
    stage.box({4, 0, 2}, {0.2_fx, 12, 4});
    stage.dummy("dummy", {8, 0, 0.9_fx});
    stage.step(3);
    make_noise(stage.world(), {.entity = stage.entity("dummy"), .position = stage.position("dummy")});
    stage.step(360);
    EXPECT_EQ(stage.health(), 0);
}

TEST(Bots, CollectWhatTheyNeedAndGiveUpOnWhatIsOutOfReach) {
    BotStage stage;
    stage.bot().with(Health{100, 40});
    stage.box({4, 0, 2}, {2, 2, 4});
    stage.scene.add().at({4, 0, 4.5_fx}).with(Pickup{.health = 10});
    stage.scene.add().at({-9, 9, 0.5_fx}).with(Pickup{.health = 30});
    stage.step(1200);
    EXPECT_EQ(stage.health("it"), 70);
}

TEST(Bots, AllScoreInASkirmishThatAFreshWorldCanTakeOverAtAnyTick) {
    World world{skirmish()};
    const Inputs none{world.rules()};
    Snapshot snapshot;
    for (int tick = 0; tick < 2400; ++tick) {
        world.save(snapshot);
        world.step(none);
        if (tick % 7 != 0) continue;
        World fresh{world.rules()};
        ASSERT_TRUE(fresh.restore(snapshot));
        fresh.step(none);
        ASSERT_EQ(fresh.hash(), world.hash()) << "tick " << tick;
    }
    for (const Standing& standing : standings(world)) EXPECT_GT(standing.kills, 0);
}

TEST(Bots, TakeNoOrdersAndAPlayersCharacterOnlyItsOwnPlayers) {
    BotStage stage;
    stage.scene.settings().players = 2;
    const Orders squad{.squad = stage.scene.label("all")};
    stage.bot().with(squad);
    stage.hero({0, 5, 0.9_fx}).with(squad);
    for (const std::uint32_t player : {1U, 0U}) {
        stage.inputs().add_command(player, Order{.squad = squad.squad, .point{9, 9, 0}});
        stage.step();
        EXPECT_EQ(stage.world().find<Orders>(stage.entity())->move_to.given, player == 0);
        EXPECT_NE(stage.world().find<Orders>(stage.entity("it"))->move_to.point, (Vec3{9, 9, 0}));
    }
}

}  // namespace
}  // namespace fixstep
