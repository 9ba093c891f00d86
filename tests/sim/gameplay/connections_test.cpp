#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/connection.hpp>
#include <fixstep/sim/match.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

TEST(Connections, EachChangeIsAnEventAndAnAbsentPlayerKeepsFacingItsWay) {
    Stage stage;
    stage.floor();
    stage.hero({0, 0, 0.9_fx}, 0, {.aim = Aim::absolute});
    EXPECT_TRUE(is_connected(stage.world(), 0));
    stage.hold({.yaw = 70}, 2);
    const Transform before = *stage.world().find<Transform>(stage.entity());
    stage.inputs().set(0, Controls{});
    stage.inputs().set(0, Connection{true});
    EXPECT_EQ(stage.count<Disconnected>(30), 1U);
    EXPECT_FALSE(is_connected(stage.world(), 0));
    stage.inputs().set(0, Connection{false});
    EXPECT_EQ(stage.count<Connected>(30), 1U);
    EXPECT_EQ(*stage.world().find<Transform>(stage.entity()), before);
}

TEST(Connections, ABotStandsInThroughADeathAndHandsBack) {
    ArmedStage stage;
    stage.scene.singletons.with(Match{.stand_in = true});
    stage.weapon("gun", {.interval = 0.2_fx, .damage = 10});
    stage.dummy();
    stage.armed_hero().with(Health{}).with(RespawnTuning{.delay = 0.1_fx});
    stage.step(30);
    EXPECT_EQ(stage.health(), 100);

    stage.inputs().set(0, Connection{true});
    stage.step();
    hurt(stage.world(), {stage.entity(), {}, 1000});
    stage.step(90);
    EXPECT_LT(stage.health(), 100);
    EXPECT_EQ(stage.character().player, 0);

    stage.inputs().set(0, Connection{false});
    stage.step(30);
    EXPECT_EQ(stage.world().find<Bot>(stage.entity()), nullptr);
    const Vec3 place = stage.position();
    EXPECT_EQ(stage.count<Fired>(60), 0U);
    EXPECT_EQ(stage.position(), place);
    EXPECT_GT(length(stage.hold(forward, 30).back() - place), 1);
}

}  // namespace
}  // namespace fixstep
