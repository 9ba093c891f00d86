// Each recipe of the manual does what it says, in the example that it is taken from.
#include <gmock/gmock.h>

#include <fixstep/scene/load.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/character.hpp>
#include <fixstep/sim/inventory.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/navigation.hpp>
#include <fixstep/sim/rounds.hpp>
#include <fixstep/sim/weapon.hpp>

#include "arena/game.hpp"
#include "fighter/game.hpp"

namespace fixstep {
namespace {

/// The arena with one character, who is sent about by orders.
class Recipes : public testing::Test {
protected:
    Recipes() {
        world.despawn(world.rules().entity("elm"));
        world.remove<Bot>(ash);
    }

    void step(int ticks) {
        for (; ticks > 0; --ticks, inputs.clear_commands()) world.step(inputs);
    }
    /// Returns whether it gets there in time.
    bool walk(const Vec3& from, const Vec3& to, int ticks) {
        world.set(ash, Transform{from + Vec3{0, 0, 0.9_fx}});
        world.set(ash, Orders{.move_to = Target::at(to)});
        step(ticks);
        return world.find<Orders>(ash)->status == OrderStatus::arrived;
    }

    World world{*load_rules(arena_game(), FIXSTEP_EXAMPLES "/arena/scene.toml")};
    Inputs inputs{world.rules()};
    const Entity ash = world.rules().entity("ash");
};

TEST_F(Recipes, ADoorOpensAndClosesAgain) {
    EXPECT_TRUE(walk({-6, 3, 0}, {6, 0, 0}, 240));
    EXPECT_EQ(world.find<Transform>(world.rules().entity("door"))->position, (Vec3{0, 0, 1.5_fx}));
}

TEST_F(Recipes, APadThrowsOntoTheDeck) { EXPECT_TRUE(walk({3, 3, 0}, {13, 8, 2.5_fx}, 240)); }

TEST_F(Recipes, ATeleporterCrossesTheArenaAtOnce) { EXPECT_TRUE(walk({10, -6, 0}, {-11, -8, 0}, 120)); }

TEST_F(Recipes, AnUpgradeAddsUp) {
    EXPECT_TRUE(walk({-9, 0, 0}, {-6, 0, 0}, 700));
    EXPECT_EQ(world.find<WeaponTuning>(weapon_in_hand(world, ash))->damage, 24);
    EXPECT_EQ(world.find<CharacterTuning>(ash)->walk_speed, 7);
}

TEST_F(Recipes, TheLobbyWaitsForAllAndForgetsTheWarmUp) {
    award(world, ash, 5);
    inputs.add_command(0, Ready{});
    step(10);
    EXPECT_EQ(world.find<Score>(ash)->points, 5);
    inputs.add_command(1, Ready{});
    step(1);
    EXPECT_EQ(world.events<RoundStarted>().size(), 1U);
    EXPECT_EQ(world.find<Score>(ash)->points, 0);
    EXPECT_TRUE(world.exists(world.rules().entity("elm")));
}

TEST(Fighter, ABlowHoldsBothStillAndThenThrowsItsVictim) {
    World world{*load_rules(fighter_game(), FIXSTEP_EXAMPLES "/fighter/scene.toml")};
    Inputs inputs{world.rules()};
    inputs.set(0, Controls{.right = 1, .fire = true});
    const auto place = [&](const char* name) { return world.find<Transform>(world.rules().entity(name))->position; };
    while (world.events<Damaged>().empty() && world.tick() < 200) world.step(inputs);
    const Vec3 red = place("red"), blue = place("blue");
    for (int tick = 0; tick < 6; ++tick) world.step(inputs);
    EXPECT_EQ(place("red"), red);
    EXPECT_EQ(place("blue"), blue);
    for (int tick = 0; tick < 12; ++tick) world.step(inputs);
    EXPECT_GT(place("blue").x, blue.x + 0.5_fx);
    EXPECT_GT(place("blue").z, blue.z + 0.1_fx);
}

}  // namespace
}  // namespace fixstep
