#include <fixstep/sim/trajectory.hpp>

#include "sim/stage.hpp"

namespace fixstep {
namespace {

class Movers : public testing::Test, public Stage {
protected:
    Blueprint& mover(const Target& target, Fixed speed, const TrajectoryTuning& tuning = {}) {
        return scene.add("mover").with(Trajectory{target, speed}).with(tuning);
    }
    Vec3 at() { return position("mover"); }
    Vec3 forward() { return rotate(world().find<Transform>(entity("mover"))->rotation, {1, 0, 0}); }

    /// Its place in each state, up to the one in which it arrives.
    std::vector<Vec3> journey(int most_ticks) {
        std::vector<Vec3> path{at()};
        for (int i = 0; i < most_ticks && (i == 0 || world().events<Arrived>().empty()); ++i) {
            step();
            path.push_back(at());
            const Vec3 motion = path.back() - path[path.size() - 2];
            if (length(motion) > 0.01_fx) {
                EXPECT_THAT(forward(), is_near(normalise(motion), 1e-5));
            }
        }
        return path;
    }
};

TEST_F(Movers, ALineOfAWholeNumberOfStepsLandsExactlyOnTimeAndReportsOnce) {
    mover(Target::at({0, -3, 4}), 5);
    EXPECT_EQ(journey(99).size(), 61U);
    EXPECT_EQ(at(), (Vec3{0, -3, 4}));
    EXPECT_EQ(world().find<Velocity>(entity("mover"))->linear, Vec3{});
    EXPECT_EQ(count<Arrived>(30), 0U);
}

TEST_F(Movers, AnArcIsTheParabolaOverItsChord) {
    mover(Target::at({12, 0, 4}), 0, {.kind = TrajectoryKind::arc, .duration{40}, .height = 3});
    const std::vector<Vec3> path = journey(99);
    ASSERT_EQ(path.size(), 41U);
    EXPECT_THAT(path[10], is_near({3, 0, 3.25_fx}, 1e-7));
    EXPECT_THAT(path[20], is_near({6, 0, 5}, 1e-7));
}

TEST(Homing, KeepsToItsTurnRateAndReachesAnyTargetEvenInsideItsTurningCircle) {
    Random random{1};
    for (int i = 0; i < 60; ++i) {
        Stage stage;
        const Vec3 target = i == 0 ? Vec3{-9, 0, 0} : any_point(random, 12);
        stage.scene.add("mover")
            .with(Trajectory{Target::at(target), 20})
            .with(TrajectoryTuning{.kind = TrajectoryKind::homing, .turn_rate = 120});
        const Trajectory& state = *stage.world().find<Trajectory>(stage.entity("mover"));
        for (Vec3 heading{1, 0, 0}; stage.world().tick() < 400 && state.status != MoverStatus::arrived;
             heading = state.heading) {
            stage.step();
            if (state.status != MoverStatus::arrived) {
                ASSERT_THAT(state.heading, is_near(heading, 2 * std::sin(M_PI / 180) + 1e-7));
            }
        }
        EXPECT_EQ(stage.position("mover"), target);
    }
}

TEST_F(Movers, AShuttleWaitsAtEachEndAndKeepsItsRotation) {
    mover(Target::at({0, 0, 2}), 2, {.kind = TrajectoryKind::shuttle, .wait{30}});
    for (const double height : {1, 2, 2, 1, 0, 0, 1}) {
        step(30);
        EXPECT_THAT(at().z, is_near(height, 1e-6));
    }
    EXPECT_EQ(forward(), (Vec3{1, 0, 0}));
}

TEST_F(Movers, AnOrbitKeepsItsRadiusRoundATargetThatMoves) {
    scene.add("sun").with(Velocity{{0, 0, 1}});
    mover(Target::on(Scene::reference(0)), 3, {.kind = TrajectoryKind::orbit}).at({2, 0, 0});
    step();
    const Vec3 lag = at() - position("sun");
    step(599);
    EXPECT_THAT(at() - position("sun"),
                is_near(to_vec3(2 * std::cos(15.0), 2 * std::sin(15.0), to_double(lag.z)), 1e-5));
}

TEST_F(Movers, ASplinePassesThroughItsPointsAtAConstantSpeedAndTurnsSmoothly) {
    TrajectoryTuning tuning{.kind = TrajectoryKind::spline};
    for (const Vec3& point : {Vec3{1, 0, 0}, Vec3{20, 9, 3}, Vec3{18, 14, 0}}) tuning.points.push_back(point);
    mover(Target::at({0, 14, 0}), 3, tuning);
    const std::vector<Vec3> path = journey(2000);
    EXPECT_EQ(path.back(), (Vec3{0, 14, 0}));
    for (std::size_t i = 2; i + 1 < path.size(); ++i) {
        ASSERT_THAT(length(path[i] - path[i - 1]), is_near(0.05, 1e-6));
        ASSERT_THAT(path[i] - path[i - 1], is_near(path[i - 1] - path[i - 2], 0.005));
    }
    for (const Vec3& point : tuning.points) EXPECT_THAT(path, testing::Contains(is_near(point, 0.026)));
}

TEST_F(Movers, ALoopedSplineComesRoundAgain) {
    TrajectoryTuning tuning{.kind = TrajectoryKind::spline, .loop = true};
    for (const Vec3& point : {Vec3{4, 0, 0}, Vec3{4, 4, 0}, Vec3{0, 4, 0}}) tuning.points.push_back(point);
    mover({}, 6, tuning);
    const std::vector<Vec3> path = journey(400);
    ASSERT_EQ(path.size(), 401U);
    EXPECT_THAT(std::vector(path.begin() + 300, path.end()), testing::Contains(is_near(Vec3{}, 0.051)));
}

TEST_F(Movers, LandOnASocketOfALiveTargetThatDoesNotBlockThem) {
    Sockets sockets;
    sockets.all.push_back({.name = scene.label("port"), .position{1, 0, 0}});
    scene.add("ship").at({9, 0, 0}, facing(90)).with(Collider::sphere(2)).with(sockets).with(Velocity{{0, 0, 1}});
    mover(Target::on(Scene::reference(0), scene.label("port")), 10).with(Collider::sphere(0.1_fx));
    journey(200);
    EXPECT_THAT(at(), is_near(position("ship") + Vec3{0, 1, 0}, 1e-7));
}

TEST_F(Movers, ReportALostTargetOnceAndCanBeGivenANewOne) {
    scene.add("prey").at({99, 0, 0}).with(Lifetime{Ticks{10}});
    mover(Target::on(Scene::reference(0)), 6);
    EXPECT_EQ(count<TargetLost>(40), 1U);
    EXPECT_THAT(at(), is_near({1, 0, 0}, 1e-6));
    ASSERT_TRUE(retarget(world(), entity("mover"), Target::at({1, 5, 0})));
    step(10);
    retarget(world(), entity("mover"), Target::at({1, 1, 2}));
    EXPECT_EQ(journey(99).size(), 21U);
}

TEST_F(Movers, ReportEachBlockOnceAndGoOnWhenTheWayClears) {
    box({5.005_fx, 0, 0}, {0.01_fx, 9, 9}).with(Lifetime{Ticks{20}});
    box({50.005_fx, 0, 0}, {0.01_fx, 9, 9});
    mover(Target::at({99, 0, 0}), 2000).with(Collider::box({1, 1, 1}));
    EXPECT_EQ(count<Blocked>(20), 1U);
    EXPECT_THAT(at().x, is_near(4.5, 1e-4));
    EXPECT_EQ(count<Blocked>(20), 1U);
    EXPECT_THAT(at().x, is_near(49.5, 1e-4));
}

struct Hops {
    Fixed share = 0.5_fx;
    std::int32_t targets = 0;
    Padding<4> padding;
};
FIXSTEP_COMPONENT(Hops, "hops", share, (targets, internal), padding);

TEST_F(Movers, AGamesOwnKindHasParametersStateAndAHookForEachTarget) {
    add_trajectory<Hops>(
        builder,
        [](Hops& hops, const Journey& journey) {
            if (journey.progress == 2) return Stride{journey.target, 3, true};
            return Stride{journey.position + (journey.target - journey.position) * hops.share, journey.progress + 1};
        },
        [](Hops& hops, const Journey&) { ++hops.targets; });
    scene.add("mover").with(Trajectory{Target::at({16, 0, 0})}).with(Hops{0.75_fx});
    EXPECT_THAT(journey(9), testing::ElementsAre(Vec3{}, Vec3{12, 0, 0}, Vec3{15, 0, 0}, Vec3{16, 0, 0}));
    retarget(world(), entity("mover"), Target::at({}));
    EXPECT_EQ(journey(9).size(), 4U);
    EXPECT_EQ(world().find<Hops>(entity("mover"))->targets, 2);
}

}  // namespace
}  // namespace fixstep
