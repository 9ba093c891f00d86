// What bodies meet: meshes, seams, thin walls, movers, characters and projectiles.
#include <fixstep/core/math.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/trajectory.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

/// One of each convex shape, 0.6 m high.
std::array<Collider, 5> body_shapes(Scene& scene) {
    MeshData frustum{"frustum", {}, {}};
    for (int i = 0; i < 24; ++i)
        frustum.vertices.push_back(rotate(facing(30 * i), i < 12 ? Vec3{0.5_fx, 0, -0.3_fx} : Vec3{0.3_fx, 0, 0.3_fx}));
    return {Collider::sphere(0.3_fx), Collider::box({0.8_fx, 0.7_fx, 0.6_fx}), Collider::cylinder(0.4_fx, 0.6_fx),
            Collider::hull(scene.add_mesh(frustum)), Collider::capsule(0.3_fx, 0.6_fx)};
}

TEST(Contacts, NoShapeCatchesOnTheSeamsOfAMeshOrOfTiles) {
    for (std::size_t run = 0; run < 30; ++run) {
        BodyStage stage;
        if (run % 3 == 0) stage.mesh(grid(30, 10, [](int i, int j) { return Vec3{i - 3, j - 3, 0}; }));
        // Slabs in one mesh, each with its sides.
        const auto slabs = [](int i, int j) { return Vec3{i / 3 - 3, 9 * j - 3, i % 3 == 1 ? -1 : 0}; };
        if (run % 3 == 2) stage.mesh(grid(90, 1, slabs));
        for (int i = 0; i < 300 && run % 3 == 1; ++i) stage.box({i / 10 - 3, i % 10 - 3, -0.5_fx}, {1, 1, 1});
        const Vec3 velocity = Vec3{5, 1, 0} * (run % 6 < 3 ? 2 : 0.1_fx);
        stage.body("it", {0, 0, 0.3_fx}, surfaced(body_shapes(stage.scene)[run / 6], 0), 10, facing(20))
            .with(Velocity{velocity});
        stage.step(120);
        EXPECT_THAT(stage.speed(), is_near(velocity, 0.01)) << "run " << run;
        EXPECT_THAT(stage.place().z, is_near(0.3, 0.001)) << "run " << run;
    }
}

TEST(Contacts, EveryShapeComesToRestOnRoughGroundWithoutSinking) {
    BodyStage stage;
    Random random{5};
    stage.mesh(grid(40, 40, [&](int i, int j) {
        const Vec3 place{half(i - 20), half(j - 20), 0};
        return place + Vec3{0, 0, dot(place, place) / 30 + random.between(0, 0.15_fx)};
    }));
    const std::array shapes = body_shapes(stage.scene);
    for (std::size_t i = 0; i < 25; ++i) {
        stage.body("", {2 * Fixed{i % 5} - 4, 2 * Fixed{i / 5} - 4, 4}, shapes[i % 5], 10, any_rotation(random))
            .with(BodyTuning{.mass = 10, .rolling_resistance = 0.1_fx});
    }
    stage.step(900);
    EXPECT_EQ(stage.awake(), 0);
    for (auto [entity, collider, at] : stage.world().each<Collider, Transform>()) {
        const Shape shape = *Shape::of(stage.world().rules(), collider);
        EXPECT_LT(sweep(stage.world(), shape, at, {}, {.ignore = entity}).value_or(Hit{}).depth, 0.012_fx) << entity;
        EXPECT_GT(at.position.z, 0.25_fx);
    }
}

TEST(Contacts, ARiderEndsEachTickOnTopOfABodyThatRises) {
    BodyStage stage;
    stage.body("it", {0, 0, -0.5_fx}, Collider::box({4, 4, 1}), 10'000).with(Modifiers{.gravity = -0.5_fx});
    stage.hero();
    stage.step(5);
    for (int tick = 0; tick < 60; ++tick) {
        stage.step();
        ASSERT_THAT(stage.position().z - stage.place().z, is_near(0.5 + standing, 0.002)) << "tick " << tick;
        ASSERT_THAT(stage.velocity().z, is_near(to_double(stage.speed().z), 0.1)) << "tick " << tick;
    }
    EXPECT_GT(stage.speed().z, 5);
}

TEST(Contacts, RidersWhoseBodiesBringThemTogetherEndNoTickInEachOther) {
    BodyStage stage;
    stage.floor();
    for (const auto& [name, side] : {std::pair{"west", -1}, std::pair{"east", 1}}) {
        stage.body({}, {6 * side, 0, 0.5_fx}, surfaced(Collider::box({2, 2, 1}), 0), 10'000)
            .with(Velocity{{-5 * side, 0, 0}});
        stage.scene.add(name).at({5.1_fx * side, 0, 1.89_fx}).with(Character{});
    }
    Fixed least = 10;
    for (int tick = 0; tick < 90; ++tick) {
        stage.step();
        least = min(least, stage.position("east").x - stage.position("west").x);
    }
    EXPECT_THAT(least, is_near(2 * 0.34 + 0.01, 0.011));
}

TEST(Contacts, RidersWhoAreCarriedIntoAWallAreNotPressedIntoEachOther) {
    for (const auto& [speed, is_head_first] : {std::pair{1, false}, {1, true}, {20, false}, {20, true}}) {
        BodyStage stage;
        stage.floor();
        stage.box({3, 0, 1.5_fx}, {0.1_fx, 4, 2});
        stage.body("it", {0, 0, 0.1_fx}, surfaced(Collider::box({98, 4, 0.2_fx}), 0), 5000)
            .with(Velocity{{speed, 0, 0}});
        for (int i = 0; i < 6; ++i) {
            const int place = is_head_first ? i : 5 - i;
            stage.scene.add(std::to_string(place)).at({1.7_fx - 0.7_fx * place, 0, 1.1_fx}).with(Character{});
        }
        for (int tick = 0; tick < 120; ++tick) {
            stage.step();
            for (int i = 0; i < 6; ++i) {
                const Vec3 rider = stage.position(std::to_string(i));
                ASSERT_LT(rider.z, 1.11_fx) << speed << " m/s, tick " << tick;
                for (int j = 0; j < i; ++j)
                    ASSERT_GT(length(rider - stage.position(std::to_string(j))), 0.68_fx) << speed << " m/s, " << tick;
            }
        }
        EXPECT_THAT(stage.position("0").x, is_near(2.95 - clearance, 0.002));
        const Vec3 before = stage.position("1");
        stage.step();
        EXPECT_LT(length(stage.speed("1") - (stage.position("1") - before) * 60), 0.01_fx) << speed << " m/s";
    }
}

TEST(Contacts, ABodyStrikesAProjectileInTheTickInWhichItGetsThere) {
    BodyStage stage;
    stage.weightless();
    stage.cube("it", {}, 1, 1000).with(Velocity{{6, 0, 0}});
    stage.scene.add("ball").at({1, 0, 0}).with(Collider::sphere(0.1_fx)).with(ProjectileTuning{.bounce = true});
    std::size_t bounces = 0;
    for (int tick = 0; tick < 20; ++tick) {
        bounces += stage.count<Bounced>(1);
        ASSERT_GT(stage.place("ball").x - stage.place().x, 0.599_fx) << "tick " << tick;
    }
    EXPECT_EQ(bounces, 1U);
    EXPECT_GT(stage.speed("ball").x, 6);
}

TEST(Contacts, NothingPressesAProjectileThroughTheGround) {
    BodyStage stage;
    stage.mesh(grid(1, 1, [](int i, int j) { return Vec3{20 * i - 9, 20 * j - 10, 0}; }));
    stage.cube("it", {0, 0, 0.8_fx}).with(Velocity{{0, 0, -9}});
    stage.scene.add("ball").at({0, 0, 0.15_fx}).with(Collider::sphere(0.05_fx)).with(ProjectileTuning{.bounce = true});
    stage.step(60);
    EXPECT_GT(stage.place("ball").z, 0.049_fx);
}

TEST(Contacts, NothingTunnelsThroughAThinWallAtAnySpeed) {
    Random random{3};
    for (std::size_t run = 0; run < 100; ++run) {
        BodyStage stage;
        if (run % 2 == 0) stage.box({20, 0, 0}, {0.01_fx, 4000, 4000});
        if (run % 2 == 1) stage.mesh(grid(8, 8, [](int i, int j) { return Vec3{20, 500 * (i - 4), 500 * (j - 4)}; }));
        const Vec3 velocity = normalise(Vec3{2, 0, 0} + random.direction()) *
                              to_fixed(std::pow(10, 1.7 + 1.6 * to_double(random.fraction())));
        stage.body("it", {}, body_shapes(stage.scene)[run % 5], 10, any_rotation(random))
            .with(Scale{Vec3{1, 1, 1} * (run % 3 == 0 ? 0.04_fx : 1)})
            .with(Velocity{velocity});
        stage.cube("hidden", Vec3{25, 0, 0} + reject(velocity, {1, 0, 0}) * (25 / velocity.x))
            .with(Body{.asleep = true});
        for (int tick = 0; tick < 40; ++tick, stage.step()) ASSERT_LT(stage.place().x, 20) << "run " << run;
        EXPECT_LT(stage.speed().x, half(velocity.x)) << "run " << run;
        EXPECT_TRUE(stage.sleeps("hidden")) << "run " << run;
    }
}

TEST(Contacts, FastBodiesHitEachOtherButNotWhatTheyPassBy) {
    for (const Fixed aside : {0_fx, 0.13_fx}) {
        BodyStage stage;
        stage.weightless();
        stage.body("it", {-41, 0, 0}, Collider::sphere(0.05_fx), 3).with(Velocity{{1500, 0, 0}});
        stage.body("other", {30, aside, 0}, Collider::sphere(0.05_fx), 1).with(Velocity{{-900, 0, 0}});
        stage.step(5);
        EXPECT_THAT(stage.speed(), is_near({aside == 0 ? 900 : 1500, 0, 0}, 0.5));
    }
}

TEST(Contacts, WhatAFastBodyStrikesIsNotDrivenThroughAWall) {
    BodyStage stage;
    stage.weightless();
    stage.mesh(grid(1, 1, [](int i, int j) { return Vec3{1, 20 * i - 10, 20 * j - 10}; }));
    stage.body("it", {}, Collider::sphere(0.1_fx), 1);
    stage.body("other", {-2, 0, 0}, Collider::sphere(0.1_fx), 1).with(Velocity{{600, 0, 0}});
    stage.step(20);
    EXPECT_LT(max(stage.place().x, stage.place("other").x), 1);
}

TEST(Contacts, EventsGiveThePointTheNormalAndTheImpulse) {
    BodyStage stage;
    stage.weightless();
    stage.scene.add("wall").at({3, 0, 0}).with(Collider::box({1, 9, 9}));
    stage.body("it", {0, 1, 2}, surfaced(Collider::sphere(0.5_fx), 0, 0.5_fx), 4).with(Velocity{{7, 0, 0}});
    while (stage.count<Contacted>(1) == 0) ASSERT_LT(stage.world().tick(), 30);
    const Contacted contact = stage.world().events<Contacted>().front();
    EXPECT_EQ(contact.entity, stage.entity("it"));
    EXPECT_EQ(contact.other, stage.entity("wall"));
    EXPECT_THAT(contact.position, is_near({2.5_fx, 1, 2}, 1e-4));
    EXPECT_THAT(contact.normal, is_near({-1, 0, 0}, 1e-6));
    EXPECT_THAT(contact.impulse, is_near(4 * 7 * 1.5, 0.01));
    EXPECT_THAT(contact.speed, is_near(7, 1e-6));
    EXPECT_EQ(stage.count<Separated>(30), 1U);
}

TEST(Contacts, ChannelsAndTriggersLetABodyThrough) {
    BodyStage stage;
    Collider grating = Collider::box({9, 9, 1});
    grating.responses = Responses{}.with(channels::world, Response::ignore);
    stage.scene.add().at({0, 0, -2}).with(grating);
    stage.scene.add().at({0, 0, -5}).with(Collider::cylinder(4, 1).as_trigger());
    stage.body("it", {}, Collider::cylinder(0.3_fx, 1));
    EXPECT_EQ(stage.count<Entered>(90), 1U);
    EXPECT_THAT(stage.speed().z, is_near(-1.5 * one_g, 1e-6));
}

TEST(Contacts, AKinematicTurntableCarriesABodyRound) {
    BodyStage stage;
    stage.scene.add("table")
        .at({0, 0, -0.5_fx})
        .with(Collider::cylinder(4, 1))
        .with(Body{.kinematic = true})
        .with(Spin{{0, 0, 30}});
    stage.cube("it", {2, 0, 0.25_fx}, 0.5_fx).with(Velocity{{0, pi / 3, 0}}).with(Spin{{0, 0, 30}});
    stage.step(180);
    EXPECT_THAT(stage.place(), is_near({0, 2, 0.25_fx}, 0.04));
    EXPECT_EQ(stage.place("table"), (Vec3{0, 0, -0.5_fx}));
}

TEST(Contacts, AMoverPushesABodyOrIsBlockedByIt) {
    for (const Switch push : {Switch::on, Switch::off}) {
        BodyStage stage;
        stage.floor();
        stage.cube("it", {2, 0, 0.5_fx}, 1, 5000);
        stage.scene.add("ram")
            .at({-3, 0, 0.6_fx})
            .with(Collider::box({1, 3, 1}))
            .with(Trajectory{Target::at({5, 0, 0.6_fx}), 2})
            .with(TrajectoryTuning{.push = push});
        stage.step(360);
        // Let go at 2 m/s, it slides on for v^2 / (2 mu g).
        EXPECT_THAT(stage.place().x, is_near(push == Switch::on ? 6 + 2 / (0.6 * one_g) : 2, 0.03));
    }
}

TEST(Contacts, ACharacterPushesWhatItsStrengthCanMove) {
    // It can push with its mass times its acceleration, 1,638 N, which friction matches at 279 kg.
    for (const Fixed mass : {5_fx, 200_fx, 400_fx}) {
        BodyStage stage;
        stage.floor();
        stage.hero({0.5_fx, 0, 0.9_fx});
        stage.body("it", {2, 0, 0.6_fx}, Collider::box({2, 2, 1.2_fx}), mass);
        const double rate = std::max(0.0, (80 * 20.48 - 0.6 * one_g * to_double(mass)) / (80 + to_double(mass)));
        stage.hold({.forward = 1}, 120);
        EXPECT_THAT(stage.speed().x, is_near(std::min(2 * rate, 6.0), 0.7)) << mass;
        EXPECT_THAT(stage.place().x - stage.position().x, is_near(1 + clearance + 0.05, 0.07)) << mass;
        EXPECT_EQ(stage.ticks_in_air, 0);
    }
}

TEST(Contacts, ACharacterStandsOnACrateThatFallsAsleep) {
    BodyStage stage;
    stage.floor();
    stage.cube("it", {0, 0, 0.5_fx});
    stage.hero({0.2_fx, 0, 2.5_fx});
    stage.hold({}, 120);
    EXPECT_EQ(stage.character().ground, stage.entity("it"));
    EXPECT_THAT(stage.position(), is_near(to_vec3(0.2, 0, 1 + standing), 0.01));
    EXPECT_TRUE(stage.sleeps());
}

TEST(Contacts, ACharactersWeightTipsASeesaw) {
    BodyStage stage;
    stage.floor();
    stage.box({0, 0, 0.15_fx}, {0.1_fx, 2, 0.3_fx});
    stage.body("it", {0, 0, 0.35_fx}, Collider::box({5, 1, 0.1_fx}), 40);
    stage.hero({2, 0, 1.3_fx});
    stage.hold({}, 180);
    EXPECT_THAT(stage.axes().x.z, is_near(-0.3 / 2.45, 0.01));
    EXPECT_EQ(stage.character().ground, stage.entity("it"));
}

TEST(Contacts, ABodyPushesACharacterButNotThroughAWall) {
    BodyStage stage;
    stage.floor();
    stage.box({2.5_fx, 0, 2}, {1, 9, 4});
    stage.hero();
    stage.body("it", {-3, 0, 1}, surfaced(Collider::box({2, 2, 2}), 0), 2000).with(Velocity{{5, 0, 0}});
    stage.hold({}, 120);
    EXPECT_THAT(stage.position(), is_near(to_vec3(2 - clearance, 0, standing), 0.02));
    EXPECT_LT(stage.place().x, 0.35_fx);
}

TEST(Contacts, AProjectileGivesABodyItsMomentum) {
    BodyStage stage;
    stage.weightless();
    stage.cube("it", {}, 1, 18);
    stage.scene.add("shot").at({-3, 0, 0}).with(Velocity{{50, 0, 0}}).with(ProjectileTuning{.mass = 2});
    stage.step(20);
    EXPECT_THAT(stage.speed(), is_near({5, 0, 0}, 1e-6));
    EXPECT_THAT(stage.place("shot") - stage.place(), is_near({-0.5_fx, 0, 0}, 1e-3));
}

TEST(Contacts, ACharacterKicksSmallThingsAheadAndWalksOn) {
    for (const Collider& shape :
         {Collider::sphere(0.11_fx), Collider::sphere(0.4_fx), Collider::box({0.05_fx, 0.05_fx, 0.05_fx})}) {
        BodyStage stage;
        stage.mesh(grid(1, 1, [](int i, int j) { return Vec3{80 * i - 40, 80 * j - 40, 0}; }));
        stage.hero();
        stage.body("it", {3, 0.02_fx, 0.4_fx}, shape, 0.4_fx);
        for (int tick = 0; tick < 120; ++tick) {
            stage.hold({.forward = 1}, 1);
            ASSERT_LT(length(stage.speed()), 10);
        }
        EXPECT_GT(stage.place().x, 3.2_fx);
        EXPECT_GT(stage.place().z, 0);
        EXPECT_THAT(stage.position(), is_near(to_vec3(11.1, 0, standing), 0.3));
    }
}

TEST(Contacts, ACharacterOnABarrelDoesNotDriveItAlong) {
    BodyStage stage;
    stage.floor();
    stage.body("it", {0, 0, 0.3_fx}, Collider::cylinder(0.3_fx, 0.9_fx), 30, Quat::about({1, 0, 0}, 90));
    stage.hero({0.02_fx, 0, 1.6_fx});
    stage.hold({}, 60);
    const Vec3 after_landing = stage.speed();
    stage.hold({}, 180);
    EXPECT_LT(length(after_landing), 0.2_fx);
    EXPECT_THAT(stage.speed(), is_near(after_landing, 0.001));
}

TEST(Contacts, NoWeightPressesABodyThroughAMesh) {
    for (const Fixed mass : {100_fx, 100'000_fx}) {
        BodyStage stage;
        stage.mesh(grid(1, 1, [](int i, int j) { return Vec3{400 * i - 200, 400 * j - 200, 0}; }));
        stage.cube("it", {0, 0, 0.1_fx}, 0.2_fx, 1);
        stage.cube("weight", {0, 0, 3.7_fx}, 1, mass);
        for (int tick = 0; tick < 200; ++tick, stage.step()) ASSERT_GT(stage.place().z, 0);
    }
}

TEST(Contacts, AFastCompoundThatSpinsStaysInItsRoom) {
    Random random{2};
    for (int run = 0; run < 10; ++run) {
        BodyStage stage;
        for (const Vec3& turn :
             {Vec3{}, Vec3{90, 0, 0}, Vec3{180, 0, 0}, Vec3{270, 0, 0}, Vec3{0, 90, 0}, Vec3{0, 270, 0}})
            stage.mesh(grid(1, 1,
                            [](int i, int j) {
                                return Vec3{6 * i - 3, 6 * j - 3, 3};
                            }))
                .at({}, Quat::from_euler(turn));
        ColliderParts parts;
        parts.parts.push_back({.shape = ShapeKind::box, .size{0.3_fx, 0.3_fx, 0.3_fx}});
        parts.parts.push_back({.radius = 0.14_fx, .position{0.8_fx, 0, 0}});
        stage.body("it", {}, surfaced(Collider::compound(), 0.6_fx, 0.5_fx))
            .with(parts)
            .with(Velocity{random.direction() * 900});
        for (int tick = 0; tick < 100; ++tick, stage.step()) ASSERT_LT(max_norm(stage.place()), 3) << run;
    }
}

}  // namespace
}  // namespace fixstep
