// Single bodies and pairs against closed forms.
#include "sim/body_stage.hpp"
#include "support/seeds.hpp"

namespace fixstep {
namespace {

TEST(Bodies, FallOnAParabola) {
    BodyStage stage;
    stage.cube("it", {}).with(Velocity{{3, 0, 5}});
    stage.step(120);
    EXPECT_THAT(stage.place(), is_near(to_vec3(6, 0, 10 - 2 * one_g), 1e-6));
}

TEST(Bodies, DampingIsExponential) {
    BodyStage stage;
    stage.weightless();
    stage.cube("it", {}).with(Velocity{{4, 0, 0}}).with(Spin{{0, 0, 90}}).with(BodyTuning{10, 0.5_fx, 2});
    stage.step(60);
    EXPECT_THAT(stage.speed().x, is_near(4 * std::exp(-0.5), 1e-3));
    EXPECT_THAT(stage.spin().z, is_near(M_PI / 2 * std::exp(-2), 1e-3));
}

TEST(Bodies, BounceToTheSquareOfTheirBounciness) {
    for (const Collider& shape :
         {Collider::sphere(0.25_fx), Collider::box({1, 1, 0.5_fx}), Collider::cylinder(0.4_fx, 0.5_fx)}) {
        for (const double bounciness : {0.3, 0.7, 1.0}) {
            BodyStage stage;
            stage.floor();
            stage.body("it", {0, 0, 5.25_fx}, surfaced(shape, 0.6_fx, to_fixed(bounciness)));
            stage.step(66);
            Fixed highest = 0;
            for (int tick = 0; tick < 70; ++tick, stage.step()) highest = max(highest, stage.place().z - 0.25_fx);
            EXPECT_THAT(highest, is_near(5 * bounciness * bounciness, 0.03));
        }
    }
}

/// The acceleration down a slope of 25 degrees, of something that lies on it at this height.
double down_the_slope(const Collider& shape, Fixed height, const Quat& rotation = {}, Fixed resistance = 0) {
    BodyStage stage;
    const Quat tilt = Quat::about({0, 1, 0}, -25);
    stage.ramp(0, 25).with(surfaced(Collider::box({200, 40, 1}), shape.friction));
    stage.body("it", rotate(tilt, {0, 0, height}), shape, 10, tilt * rotation).with(BodyTuning{10, 0, 0, resistance});
    stage.step(120);
    return to_double(length(stage.speed())) / 2;
}

const double slope_sine = std::sin(25 * M_PI / 180), slope_cosine = std::cos(25 * M_PI / 180);

TEST(Bodies, SlideDownASlopeByCoulombsLaw) {
    for (const double friction : {0.0, 0.2, 0.44}) {
        EXPECT_NEAR(down_the_slope(surfaced(Collider::box({1, 1, 0.4_fx}), to_fixed(friction)), 0.2_fx),
                    one_g * (slope_sine - friction * slope_cosine), 0.01);
    }
    EXPECT_EQ(down_the_slope(surfaced(Collider::box({1, 1, 0.4_fx}), 0.49_fx), 0.2_fx), 0);
}

TEST(Bodies, DoNotCreepDownASlopeThatHoldsThem) {
    BodyStage stage;
    const Quat tilt = Quat::about({0, 1, 0}, -25);
    stage.ramp(0, 25);
    stage.body("it", rotate(tilt, {0, 0, 0.2_fx}), Collider::box({1, 1, 0.4_fx}), 10, tilt)
        .with(BodyTuning{.mass = 10, .sleeps = false});
    stage.step(60);
    const Vec3 settled = stage.place();
    stage.step(600);
    EXPECT_THAT(stage.place(), is_near(settled, 2e-4));
}

TEST(Bodies, RollDownASlopeAsTheirInertiaSays) {
    const Quat on_its_side = Quat::about({1, 0, 0}, 90);
    EXPECT_NEAR(down_the_slope(Collider::sphere(0.3_fx), 0.3_fx), one_g * slope_sine * 5 / 7, 0.01);
    EXPECT_NEAR(down_the_slope(Collider::cylinder(0.3_fx, 1), 0.3_fx, on_its_side), one_g * slope_sine * 2 / 3, 0.01);
    // Half of this capsule is a cylinder, and half a ball.
    EXPECT_NEAR(down_the_slope(Collider::capsule(0.3_fx, 1), 0.3_fx, on_its_side), one_g * slope_sine / 1.45, 0.01);
    EXPECT_NEAR(down_the_slope(Collider::sphere(0.3_fx), 0.3_fx, {}, 0.1_fx),
                one_g * (slope_sine - 0.1 * slope_cosine) * 5 / 7, 0.01);
}

TEST(Bodies, ASlidingBallEndsUpRollingAtFiveSevenths) {
    BodyStage stage;
    stage.floor();
    stage.body("it", {0, 0, 0.5_fx}, Collider::sphere(0.5_fx)).with(Velocity{{4.2_fx, 5.6_fx, 0}});
    stage.step(120);
    EXPECT_THAT(stage.speed(), is_near({3, 4, 0}, 0.005));
}

TEST(Bodies, AnElasticCollisionKeepsMomentumAndEnergyAtEveryMassAndSize) {
    for (const auto& [mass, other, radius] :
         std::vector<std::array<double, 3>>{{1, 1, 0.5}, {0.01, 0.03, 0.005}, {1e6, 2e5, 50}, {0.01, 1e6, 1}}) {
        BodyStage stage;
        stage.weightless();
        const Collider ball = surfaced(Collider::sphere(to_fixed(radius)), 0, 1);
        stage.body("it", {90'000, 0, 0}, ball, to_fixed(mass)).with(Velocity{{8, 0, 0}});
        stage.body("other", to_vec3(90'001 + 2 * radius, 0, 0), ball, to_fixed(other));
        stage.step(30);
        EXPECT_THAT(stage.speed(), is_near(to_vec3(8 * (mass - other) / (mass + other), 0, 0), 1e-4));
        EXPECT_THAT(stage.speed("other"), is_near(to_vec3(16 * mass / (mass + other), 0, 0), 1e-4));
    }
}

TEST(Bodies, AGlancingCollisionKeepsAngularMomentum) {
    BodyStage stage;
    stage.weightless();
    stage.cube("it", {0, 0.7_fx, 0.2_fx}, 1, 2).with(Velocity{{5, 0, 0}});
    stage.cube("other", {2, 0, 0}, 1, 6);
    stage.step(60);
    const auto moment = [&](std::string_view name, Fixed mass) {
        return (cross(stage.place(name), stage.speed(name)) + stage.spin(name) / 6) * mass;
    };
    EXPECT_THAT(stage.speed() * 2 + stage.speed("other") * 6, is_near({10, 0, 0}, 1e-3));
    EXPECT_THAT(moment("it", 2) + moment("other", 6), is_near({0, 2, -7}, 0.05));
    EXPECT_GT(length(stage.spin("other")), 0.5_fx);
}

TEST(Bodies, AHullAndACompoundOfABoxHaveTheBoxsInertiaAboutTheirOwnCentres) {
    BodyStage stage;
    stage.weightless();
    HullPoints corners;
    for (int i = 0; i < 27; ++i) corners.points.push_back({i % 3 + 4, i / 3 % 3 * 0.5_fx, i / 9 * 1.5_fx});
    ColliderParts thirds;
    thirds.parts.push_back({.shape = ShapeKind::box, .size = {2, 1, 1}, .position = {0, 0, 0.5_fx}});
    thirds.parts.push_back({.shape = ShapeKind::box, .size = {1, 2, 2}, .position = {0, 0, 2}, .rotation = facing(90)});
    stage.body("hull", {}, Collider::hull(), 12).with(corners);
    stage.body("compound", {}, Collider::compound(), 12).with(thirds);
    EXPECT_THAT(centre_of_mass(stage.world(), stage.entity("hull")), is_near({5, 0.5_fx, 1.5_fx}, 1e-6));
    EXPECT_THAT(centre_of_mass(stage.world(), stage.entity("compound")), is_near({0, 0, 1.5_fx}, 1e-6));
    for (const char* name : {"hull", "compound"}) {
        apply_impulse(stage.world(), stage.entity(name), {.angular{10, 26, 15}});
        EXPECT_THAT(stage.spin(name), is_near({1, 2, 3}, 1e-5));
    }
    stage.step(50);
    EXPECT_THAT(centre_of_mass(stage.world(), stage.entity("hull")), is_near({5, 0.5_fx, 1.5_fx}, 1e-6));
}

TEST(Bodies, ADieSpinsOnATableUntilFrictionStopsIt) {
    BodyStage stage;
    stage.floor();
    stage.body("it", {0, 0, 0.01_fx}, surfaced(Collider::box({0.02_fx, 0.02_fx, 0.02_fx}), 0.001_fx), 0.01_fx)
        .with(Spin{{0, 0, 3600}});
    stage.step(60);
    // An even pressure under a square of side s has an arm of 0.383 s.
    const double braking = std::sqrt(0.6 * 0.001) * one_g * 0.383 * 6 / 0.02;
    EXPECT_THAT(stage.spin().z, is_near(20 * M_PI - braking, 0.15 * braking));
    stage.step(240);
    EXPECT_TRUE(stage.sleeps());
    EXPECT_THAT(stage.place(), is_near({0, 0, 0.01_fx}, 1e-3));
}

TEST(Bodies, RestAsStillOnAKilometreOfTriangleAsOnAMetre) {
    for (const Fixed size : {1_fx, 1000_fx}) {
        for (const Fixed box : {0.02_fx, 0.3_fx}) {
            BodyStage stage;
            stage.mesh({"", {{-size, -size, 0}, {size, -half(size), 0}, {0, size, 0}}, {{0, 1, 2}}})
                .at({-80'000, 0, 0}, facing(33));
            stage.cube("it", {-80'000, 0, box}, box).with(BodyTuning{.mass = 1, .sleeps = false});
            stage.step(120);
            const Vec3 settled = stage.place();
            stage.step(300);
            EXPECT_THAT(settled.z, is_near(to_double(box) / 2, 1e-4));
            EXPECT_THAT(stage.place(), is_near(settled, 1e-5));
        }
    }
}

TEST(Bodies, NoClosedSceneGainsEnergy) {
    for (std::uint64_t seed = 1; seed <= seeds_to_try("FIXSTEP_ENERGY_SEEDS", 18); ++seed) {
        BodyStage stage;
        Random random{seed};
        stage.floor();
        for (const int side : {-2, 2}) {
            stage.box({side, 0, 9}, {1, 5, 20});
            stage.box({0, side, 9}, {5, 1, 20});
        }
        // Both have the same inertia about every axis: 0.4 r^2 and s^2 / 6.
        const std::array shapes{Collider::sphere(0.3_fx), Collider::box({0.6_fx, 0.6_fx, 0.6_fx})};
        const std::array inertias{0.036, 0.06};
        for (int i = 0; i < 16; ++i) {
            const Collider shape =
                surfaced(shapes[static_cast<std::size_t>(i % 2)], 0.3_fx * (seed % 3), 0.45_fx * (seed / 3 % 3));
            stage.body("", {i % 2 * 1.2_fx - 0.6_fx, i / 2 % 2 * 1.2_fx - 0.6_fx, 1 + i / 4 * 1.2_fx}, shape, 5,
                       any_rotation(random));
        }
        double least = INFINITY;
        for (int tick = 0; tick < 400; ++tick, stage.step()) {
            double energy = 0;
            for (auto [entity, at, velocity, spin] : stage.world().each<Transform, Velocity, Spin>()) {
                const double turning = to_double(length(spin.degrees)) * M_PI / 180;
                energy += one_g * to_double(at.position.z) + to_double(dot(velocity.linear, velocity.linear)) / 2 +
                          inertias[entity.index % 2] * turning * turning / 2;
            }
            // Undoing an overlap lifts things a little, and takes that from no speed: 2 mm for each body.
            if (energy > least + 16 * one_g * 0.002) {
                ADD_FAILURE() << "seed " << seed << ", tick " << tick << ": " << (energy - least) / 16 / one_g << " m";
                break;
            }
            least = std::min(least, energy);
        }
    }
}

TEST(Bodies, AMirroredSceneEndsMirrored) {
    std::array<Vec3, 2> ends;
    for (const int side : {0, 1}) {
        BodyStage stage;
        stage.floor();
        stage.body("it", {0, 0, 1}, surfaced(Collider::sphere(0.5_fx), 0.4_fx, 0.5_fx))
            .with(Velocity{{side == 0 ? -3 : 3, 1, 0}});
        stage.step(600);
        ends[static_cast<std::size_t>(side)] = stage.place();
    }
    EXPECT_THAT(ends[0], is_near({-ends[1].x, ends[1].y, ends[1].z}, 1e-5));
}

}  // namespace
}  // namespace fixstep
