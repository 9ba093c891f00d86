// Sleep must follow from the state alone, whatever a game does to a sleeper.
#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

class Sleep : public testing::Test, public BodyStage {
protected:
    /// Steps beside a world that is restored before each tick, and so remembers nothing.
    void step_and_compare(int ticks) {
        World fresh{world().rules()};
        for (int i = 0; i < ticks; ++i) {
            Snapshot saved;
            world().save(saved);
            ASSERT_TRUE(fresh.restore(saved));
            fresh.step(inputs());
            step();
            ASSERT_EQ(fresh.hash(), world().hash()) << "tick " << world().tick();
        }
    }
};

TEST_F(Sleep, ARenewedSleeperSleepsOnInEveryWorld) {
    cube("it", {0, 0, 3}).with(Body{.asleep = true});
    step_and_compare(3);
    world().renew(entity("it"), {{0, 0, 3}});
    step_and_compare(3);
    EXPECT_TRUE(sleeps());
    EXPECT_EQ(place().z, 3);
}

TEST_F(Sleep, ClearingAsleepOnOneBodyWakesItsIsland) {
    floor();
    cube("it", {0, 0, 0.5_fx});
    cube("above", {0, 0, 1.5_fx});
    cube("apart", {5, 0, 0.5_fx});
    step(90);
    ASSERT_EQ(awake(), 0);
    world().find<Body>(entity("it"))->asleep = false;
    step_and_compare(1);
    EXPECT_FALSE(sleeps("above"));
    EXPECT_TRUE(sleeps("apart"));
}

TEST_F(Sleep, WhatLayOnARenewedSleeperFallsWhenThatGoesBackToItsPlace) {
    floor();
    cube("it", {9, 0, 0.5_fx}).with(Body{.asleep = true});
    cube("above", {0, 0, 1.5_fx});
    world().set(entity("it"), Transform{{0, 0, 0.5_fx}});
    step(90);
    ASSERT_EQ(awake(), 0);
    world().renew(entity("it"), {{9, 0, 0.5_fx}});
    step_and_compare(90);
    EXPECT_NEAR(to_double(place("above").z), 0.5, 0.005);
}

}  // namespace
}  // namespace fixstep
