#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/health.hpp>

#include "sim/garage.hpp"

namespace fixstep {
namespace {

struct Seats : testing::Test, Garage {
    Seats() {
        plain();
        chassis().with(Car{}).with(Seat{}).with(Health{});
        hero({0, 2, 0.9_fx}).with(Health{});
    }
    bool is_in() { return world().find<Seated>(entity()) != nullptr; }
    void get_up_speed() {
        press_use();
        hold({.forward = 1}, 120);
    }
    void wall_at(Fixed y) { box({0, y, 2}, {20, 0.1_fx, 4}); }
};

TEST_F(Seats, UseGetsInOnceHoweverLongItIsHeld) {
    inputs().set(0, Controls{.use = true});
    EXPECT_EQ(count<EnteredVehicle>(30), 1U);
    EXPECT_EQ(its<Seat>().driver, entity());
    EXPECT_THAT(position(), is_near(place() + Vec3{0, 0, 0.48_fx}, 1e-4));
    EXPECT_THAT(place(), is_near({0, 0, ride_height}, 0.002));
}

TEST_F(Seats, AreNotReachedFromAfarOrThroughAWall) {
    wall_at(1.3_fx);
    press_use();
    EXPECT_FALSE(is_in());
    world().set(entity(), Transform{{0, -2.5_fx, 0.9_fx}, {}});
    press_use();
    EXPECT_FALSE(is_in());
    world().set(entity(), Transform{{0, -2.3_fx, 0.9_fx}, {}});
    press_use();
    EXPECT_TRUE(is_in());
}

TEST_F(Seats, TheDriverMovesTheVehicleAndKeepsAiming) {
    press_use();
    hold({.forward = 1, .turn = 90, .look = 30, .fire = true}, 60);
    EXPECT_THAT(motion(), is_near({5, 0, 0}, 0.05));
    EXPECT_THAT(Basis::of(view(world(), entity())->rotation).x, is_near(to_vec3(0, -std::sqrt(0.75), 0.5), 0.02));
    EXPECT_TRUE(world().find<Controls>(entity())->fire);
}

TEST_F(Seats, TheDriverLeavesWithTheVehiclesVelocityAndLetsGoOfItsControls) {
    get_up_speed();
    hold({.forward = 1, .use = true}, 1);
    ASSERT_EQ(world().events<LeftVehicle>().size(), 1U);
    EXPECT_THAT(velocity().x, is_near(10, 0.4));
    EXPECT_THAT(position().y, is_near(1.44, 0.02));
    EXPECT_EQ(its<Controls>().forward, Axis{});
    EXPECT_EQ(world().find<ControlStack>(entity()), nullptr);
    hold({}, 90);
    EXPECT_TRUE(is_walking());
}

TEST_F(Seats, TheWayOutIsNeverIntoAWallOrThroughOne) {
    wall_at(1);
    ASSERT_TRUE(enter_vehicle(world(), entity(), vehicle()));
    press_use();
    EXPECT_THAT(position().y, is_near(-1.44, 0.01));
}

TEST_F(Seats, WithNoRoomTheDriverStaysIn) {
    wall_at(1.2_fx);
    wall_at(-1.2_fx);
    for (const Fixed x : {-2.3_fx, 2.3_fx}) box({x, 0, 2}, {0.1_fx, 4, 4});
    box({0, 0, 2.2_fx}, {6, 6, 0.1_fx});
    ASSERT_TRUE(enter_vehicle(world(), entity(), vehicle()));
    press_use();
    EXPECT_TRUE(is_in());
}

TEST_F(Seats, TheDriverOfAnUpturnedCarGetsOutUpright) {
    press_use();
    world().set(vehicle(), Transform{{0, 0, 0.4_fx}, Quat::about({1, 0, 0}, 180)});
    press_use();
    EXPECT_FALSE(is_in());
    EXPECT_THAT(Basis::of(world().find<Transform>(entity())->rotation).z, is_near({0, 0, 1}, 1e-6));
    EXPECT_GT(position().z, 0.88_fx);
}

TEST_F(Seats, OfTwoAtOnceTheNearerGetsInAndBetweenEqualsEither) {
    const auto wins_of_player_1 = [](Fixed distance) {
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            Garage garage;
            garage.scene.settings().seed = {seed};
            garage.chassis().with(Seat{});
            garage.hero({0, 2, 0.9_fx});
            garage.scene.add("rival").at({0, -distance, 0.9_fx}).with(Character{.player = 1});
            for (const std::uint32_t player : {0U, 1U}) garage.inputs().set(player, Controls{.use = true});
            EXPECT_EQ(garage.count<EnteredVehicle>(1), 1U);
            wins += garage.its<Seat>().driver == garage.entity("rival") ? 1 : 0;
        }
        return wins;
    };
    EXPECT_EQ(wins_of_player_1(1.9_fx), 20);
    EXPECT_EQ(wins_of_player_1(2.1_fx), 0);
    EXPECT_NEAR(wins_of_player_1(2), 10, 6);
}

TEST_F(Seats, APassengerRidesInAChildAndDoesNotDrive) {
    scene.add("bench").at({-1, 0, 0}).with(Attachment{Scene::reference(1)}).with(SeatTuning{.exit = {0, -2, 0.1_fx}});
    ASSERT_TRUE(enter_vehicle(world(), entity(), entity("bench")));
    hold({.forward = 1}, 30);
    EXPECT_THAT(place(), is_near({0, 0, ride_height}, 0.002));
    press_use();
    EXPECT_THAT(position(), is_near({-1, -2, 0.94_fx}, 0.02));
}

TEST_F(Seats, ADriverWhoDiesOrDespawnsFreesTheSeat) {
    get_up_speed();
    Snapshot driving;
    world().save(driving);
    for (const bool dies : {true, false}) {
        ASSERT_TRUE(world().restore(driving));
        dies ? hurt(world(), {.victim = entity(), .amount = 100}) : world().despawn(entity());
        EXPECT_EQ(count<LeftVehicle>(2), 1U);
        EXPECT_FALSE(its<Seat>().driver);
        EXPECT_EQ(its<Controls>().forward, Axis{});
        EXPECT_EQ(world().find<Attachment>(entity()), nullptr);
    }
}

TEST_F(Seats, AVehicleThatDiesOrDespawnsThrowsItsDriverOut) {
    get_up_speed();
    Snapshot driving;
    world().save(driving);
    for (const bool dies : {true, false}) {
        ASSERT_TRUE(world().restore(driving));
        dies ? hurt(world(), {.victim = vehicle(), .amount = 100}) : world().despawn(vehicle());
        EXPECT_EQ(count<LeftVehicle>(2), 1U);
        EXPECT_THAT(velocity().x, is_near(10, 0.8));
        EXPECT_FALSE(enter_vehicle(world(), entity(), vehicle()));
        hold({.forward = 1}, 60);
        EXPECT_TRUE(is_walking());
        EXPECT_THAT(velocity().x, is_near(6, 0.01));
    }
}

TEST_F(Seats, AMenuOnTopKeepsThePressThatClosesIt) {
    scene.add("menu").with(Controls{});
    press_use();
    ASSERT_TRUE(push_control(world(), entity(), {entity("menu")}));
    press_use();
    ASSERT_TRUE(remove_control(world(), entity(), entity("menu")));
    step(5);
    EXPECT_TRUE(is_in());
}

TEST_F(Seats, ABotGetsInAndDrives) {
    scene.add("bot").at({0, -2, 0.9_fx}).with(Character{});
    builder.system(Phase::input, "bot",
                   [](World& own) { own.set(own.rules().entity("bot"), Controls{.forward = 1, .use = true}); });
    step(61);
    EXPECT_EQ(its<Seat>().driver, entity("bot"));
    EXPECT_THAT(motion().x, is_near(5, 0.05));
}

}  // namespace
}  // namespace fixstep
