#include <fixstep/core/math.hpp>
#include <fixstep/sim/gravity.hpp>

#include <numbers>

#include "sim/garage.hpp"

namespace fixstep {
namespace {

constexpr double earth_pull = 9.8;
/// Of default tyres on default ground.
const double tyre_grip = std::sqrt(1.5 * 0.6);

double radians_of(double degrees) { return degrees * std::numbers::pi / 180; }

struct Cars : testing::Test, Garage {};
struct Planes : testing::Test, Garage {};
struct Boats : testing::Test, Garage {};
struct Chassis : testing::Test, Garage {};

TEST_F(Cars, SagByGravityOverTheSquareOfTheirFrequencyWhateverTheirMass) {
    for (const Fixed mass : {0.1_fx, 1000_fx, 500'000_fx}) {
        for (const double hertz : {1.2, 3.0, 20.0}) {
            Garage garage;
            garage.floor();
            garage.chassis({0, 0, 1}, {}, mass).with(CarTuning{.frequency = to_fixed(hertz)});
            garage.step(240);
            const double sag = earth_pull / std::pow(2 * std::numbers::pi * hertz, 2);
            EXPECT_THAT(garage.place(), is_near(to_vec3(0, 0, 0.95 - sag), 0.001)) << mass << " kg, " << hertz;
            EXPECT_THAT(garage.its<Car>().contacts[3].compression, is_near(sag, 0.001));
            EXPECT_TRUE(garage.its<Body>().asleep);
        }
    }
}

TEST_F(Cars, BrakeInTheDistanceThatFrictionAllows) {
    for (const double friction : {0.2, 0.6}) {
        Garage garage;
        Collider road = Collider::box({400, 400, 1});
        road.friction = to_fixed(friction);
        garage.floor().with(road);
        garage.chassis().with(CarTuning{.reverse_speed = 0, .braking = 100}).with(Velocity{{20, 0, 0}});
        garage.drive({.forward = -1}, 300);
        const double distance = 20 * 20 / (2 * std::sqrt(1.5 * friction) * earth_pull);
        EXPECT_THAT(garage.place().x, is_near(distance, distance * 0.01));
        EXPECT_THAT(garage.place().y, is_near(0, 0.05));
    }
}

TEST_F(Cars, ReachTheirTopSpeedThenBrakeThenReverse) {
    plain();
    chassis().with(Car{});
    drive({.forward = 1}, 120);
    EXPECT_THAT(motion().x, is_near(10, 0.05));
    step(360);
    EXPECT_THAT(motion(), is_near({30, 0, 0}, 0.02));
    drive({.forward = -1}, 60);
    EXPECT_THAT(motion().x, is_near(30 - tyre_grip * earth_pull, 0.2));
    step(300);
    EXPECT_THAT(motion().x, is_near(-8, 0.02));
}

TEST_F(Cars, TurnOnTheCircleOfTheirWheelbaseAndSteeringAngle) {
    floor();
    chassis().with(CarTuning{.top_speed = 2, .steering_angle = 25, .steering_speed = 1000});
    drive({.forward = 1, .right = 1}, 240);
    const Vec3 rear_axle = its<Transform>().to_world({-1.8_fx, 0, 0});
    const double radius = 3.6 / std::tan(radians_of(25));
    const Vec3 centre = rear_axle - axes().y * to_fixed(radius);
    for (int i = 0; i < 8; ++i) {
        step(180);
        EXPECT_THAT(length(its<Transform>().to_world({-1.8_fx, 0, 0}) - centre), is_near(radius, radius * 0.02));
    }
}

TEST_F(Cars, NeitherRollOverNorSpinAtFullLockFromTopSpeed) {
    plain();
    chassis().with(Car{}).with(Velocity{{30, 0, 0}});
    for (int tick = 0; tick < 900; ++tick) {
        drive({.forward = 1, .right = tick / 150 % 2 == 0 ? 1 : -1}, 1);
        ASSERT_GT(axes().z.z, 0.98_fx) << tick;
        ASSERT_GT(dot(normalise(motion()), axes().x), 0.9_fx) << tick;
    }
    EXPECT_LT(abs(its<Car>().steering), 10);
}

TEST_F(Cars, TheHandbrakeLocksTheWheelsThatDoNotSteer) {
    floor();
    chassis().with(Car{}).with(Velocity{{10, 0, 0}});
    drive({.forward = 1, .jump = true}, 60);
    EXPECT_THAT(motion().x, is_near(10 - tyre_grip * earth_pull / 2, 0.5));
    step(180);
    EXPECT_THAT(motion(), is_near(Vec3{}, 0.001));
}

TEST_F(Cars, StayStillOnASlopeEvenIfTheyMayNotSleep) {
    for (const Fixed yaw : {0, 50, 90}) {
        Garage garage;
        garage.ramp(0, 25);
        const Quat tilt = Quat::about({0, 1, 0}, -25);
        garage.chassis(rotate(tilt, {0, 0, ride_height}), tilt * facing(yaw))
            .with(Car{})
            .with(BodyTuning{.mass = 1000, .sleeps = false});
        garage.step(180);
        const Vec3 parked = garage.place();
        garage.step(600);
        EXPECT_THAT(garage.place(), is_near(parked, 0.001)) << yaw;
        EXPECT_FALSE(garage.its<Body>().asleep);
    }
}

TEST_F(Cars, DoNotCreepUnderLooseCargo) {
    ramp(0, 15);
    const Quat tilt = Quat::about({0, 1, 0}, -15);
    chassis(rotate(tilt, {0, 0, ride_height}), tilt).with(Car{});
    scene.add()
        .at(rotate(tilt, {1, 0, 1.5_fx}), tilt)
        .with(Collider::box({1, 1, 0.5_fx}))
        .with(BodyTuning{.mass = 100});
    step(300);
    const Vec3 parked = place();
    step(900);
    EXPECT_THAT(place(), is_near(parked, 0.002));
}

TEST_F(Cars, WakeForTheThrottleAndForABlow) {
    floor();
    chassis().with(Car{});
    step(90);
    ASSERT_TRUE(its<Body>().asleep);
    apply_impulse(world(), vehicle(), {.linear = {0, 0, -1000}});
    step(3);
    EXPECT_LT(place().z, ride_height - 0.02_fx);
    step(180);
    ASSERT_TRUE(its<Body>().asleep);
    drive({.forward = 1}, 60);
    EXPECT_THAT(motion().x, is_near(5, 0.05));
}

TEST_F(Cars, DriveRoundAPlanet) {
    scene.add().with(Collider::sphere(40)).with(GravityTuning{.kind = GravityKind::sphere});
    chassis({0, 0, 40.8_fx}).with(CarTuning{.top_speed = 10});
    drive({.forward = 1}, 830);
    EXPECT_THAT(place(), is_near({0, 0, -40.8_fx}, 3));
    EXPECT_THAT(axes().z, is_near(normalise(place()), 0.01));
}

TEST_F(Cars, PushBackOnTheBodyThatTheyDriveOn) {
    Collider ice = Collider::box({400, 400, 1});
    ice.friction = 0;
    floor().with(ice);
    scene.add("raft").at({0, 0, 0.25_fx}).with(Collider::box({30, 6, 0.5_fx})).with(BodyTuning{.mass = 2000});
    chassis({0, 0, ride_height + 0.5_fx}).with(Car{});
    drive({.forward = 1}, 60);
    EXPECT_THAT(motion().x, is_near(5, 0.1));
    EXPECT_THAT(world().find<Velocity>(entity("raft"))->linear.x, is_near(-to_double(motion().x) / 2, 0.02));
    EXPECT_EQ(its<Car>().contacts[0].ground, entity("raft"));
}

TEST_F(Cars, ShowWhereTheirWheelsAre) {
    floor();
    chassis().with(Car{});
    drive({.right = 1}, 120);
    const Transform front_left = *wheel_transform(world(), vehicle(), 0);
    EXPECT_THAT(front_left.position, is_near({1.8_fx, 0.81_fx, 0.3_fx}, 0.001));
    const Vec3 heading = Basis::of(front_left.rotation).x;
    EXPECT_THAT(heading.y / heading.x, is_near(-3.6 / (3.6 / std::tan(radians_of(35)) + 0.81), 0.001));
    EXPECT_FALSE(wheel_transform(world(), vehicle(), 4));
}

TEST_F(Planes, FlyLevelAtTheSpeedOfTheLiftFormula) {
    const double lift = 0.1 * 4, drag = 0.08 + 1.2 * std::pow(std::sin(radians_of(4)), 2);
    const double speed = std::sqrt(2 * 1000 * earth_pull / (1.225 * 25 * lift));
    chassis({0, 0, 500}).with(Plane{}).with(Velocity{to_vec3(speed + 5, 0, 0)});
    drive({.forward = to_fixed(earth_pull * drag / lift / 5)}, 9000);
    EXPECT_THAT(motion(), is_near(to_vec3(speed, 0, 0), 0.1));
}

TEST_F(Planes, LiftGrowsWithTheAngleOfAttackAndCollapsesPastTheStall) {
    const auto coefficient_at = [](Fixed attack) {
        Garage garage;
        garage.scene.settings().gravity = {};
        garage.chassis({}, Quat::about({0, 1, 0}, 4 - attack)).with(Plane{}).with(Velocity{{30, 0, 0}});
        garage.step();
        EXPECT_THAT(garage.its<Plane>().attack, is_near(to_double(attack), 1e-5));
        return to_double(garage.motion().z) * 60 * 1000 / (0.5 * 1.225 * 30 * 30 * 25);
    };
    EXPECT_NEAR(coefficient_at(-5), -0.5, 1e-4);
    EXPECT_NEAR(coefficient_at(15), 1.5, 1e-4);
    EXPECT_LT(coefficient_at(20), 0.6);
}

TEST_F(Planes, DropTheirNoseInAStallAndRecover) {
    chassis({0, 0, 500}).with(Plane{}).with(Velocity{{12, 0, 0}});
    step(60);
    EXPECT_GT(its<Plane>().attack, 15);
    step(240);
    EXPECT_LT(axes().x.z, -0.3_fx);
    EXPECT_LT(its<Plane>().attack, 15);
}

TEST_F(Planes, ControlFadesWithTheSquareOfTheAirspeed) {
    const auto spin_at = [](Fixed speed) {
        Garage garage;
        garage.chassis().with(Plane{}).with(Velocity{{speed, 0, 0}});
        garage.drive({.right = 1, .up = 1}, 1);
        return garage.its<Spin>().degrees;
    };
    EXPECT_THAT(spin_at(25), is_near(Vec3{90, -60, -15} * 5 / 60, 0.01));
    EXPECT_THAT(spin_at(12.5_fx), is_near(spin_at(25) / 4, 0.01));
    EXPECT_EQ(spin_at(0), Vec3{});
}

TEST_F(Planes, TakeOffOnWheels) {
    plain();
    chassis().with(Plane{}).with(CarTuning{.acceleration = 0});
    step(90);
    ASSERT_TRUE(its<Body>().asleep);
    drive({.forward = 1}, 360);
    EXPECT_TRUE(its<Car>().contacts[0].ground);
    drive({.forward = 1, .up = 0.1_fx}, 420);
    EXPECT_GT(place().z, 10);
    EXPECT_THAT(place().y, is_near(0, 0.5));
}

TEST_F(Boats, ReachTheSpeedAtWhichDragEqualsThrust) {
    lake({.drag = 0.5_fx});
    chassis({0, 0, 0.26_fx}).with(BoatTuning{.acceleration = 3});
    drive({.forward = 1}, 1200);
    EXPECT_THAT(motion(), is_near({6, 0, 0}, 0.1));
}

TEST_F(Boats, TurnOnlyUnderWayAndHardlySlideSideways) {
    lake();
    chassis({0, 0, 0.26_fx}).with(Boat{});
    drive({.right = 1}, 120);
    EXPECT_THAT(axes().x, is_near({1, 0, 0}, 1e-4));
    drive({.forward = 1, .right = 1}, 600);
    const Vec3 way = axes().to_local(motion());
    EXPECT_THAT(way.x / to_radians(-its<Spin>().degrees.z), is_near(9, 0.5));
    EXPECT_LT(abs(way.y), way.x / 6);
    EXPECT_GT(axes().z.z, 0.95_fx);
}

TEST_F(Boats, GoNowhereOnLand) {
    floor();
    chassis({0, 0, 0.4_fx}).with(BoatTuning{.acceleration = 20});
    drive({.forward = 1}, 60);
    EXPECT_THAT(place(), is_near({0, 0, 0.4_fx}, 0.01));
    EXPECT_FALSE(its<Boat>().water);
}

TEST_F(Chassis, BecomesEachKindInTurnAtRunTime) {
    box({0, 0, 0}, {40, 40, 1});
    lake();
    chassis({0, 0, 0.9_fx});
    step(60);
    world().set(vehicle(), Car{});
    step(180);
    EXPECT_THAT(place().z, is_near(0.5 + to_double(ride_height), 0.002));
    ASSERT_TRUE(its<Body>().asleep);

    world().remove<Car>(vehicle());
    step(60);
    EXPECT_THAT(place().z, is_near(0.9, 0.01));

    world().set(vehicle(), Transform{{100, 0, 0.26_fx}, {}});
    world().set(vehicle(), Boat{});
    drive({.forward = 1}, 480);
    EXPECT_THAT(motion().x, is_near(6, 0.2));

    world().remove<Boat>(vehicle());
    world().set(vehicle(), Plane{});
    world().set(vehicle(), Transform{{0, 0, 100}, {}});
    world().set(vehicle(), Velocity{{45, 0, 0}});
    step(180);
    EXPECT_GT(place().z, 100);
}

TEST_F(Chassis, MustBeABody) {
    scene.add("cart").with(Collider::box({1, 1, 1})).with(Car{});
    const Result<Rules> rules = builder.build(scene);
    ASSERT_FALSE(rules);
    EXPECT_THAT(rules.error().text(), testing::HasSubstr("a car needs a body"));
}

TEST_F(Chassis, GoesOnAlikeWhenRestoredIntoAFreshWorldAtEveryTick) {
    box({0, 0, 0}, {16, 40, 1});
    lake();
    chassis({0, 0, ride_height + 0.5_fx}).with(Car{}).with(Boat{}).with(Plane{}).with(Seat{});
    hero({0, 2, 1.4_fx});
    Snapshot snapshot;
    bool has_slept = false, has_sailed = false;
    for (int tick = 0; tick < 400; ++tick) {
        inputs().set(0,
                     Controls{.forward = tick > 90 ? 1 : 0, .right = 0.2_fx, .turn = 20, .use = tick % 300 / 5 == 16});
        world().save(snapshot);
        World fresh{world().rules()};
        ASSERT_TRUE(fresh.restore(snapshot));
        fresh.step(inputs());
        step();
        ASSERT_EQ(fresh.hash(), world().hash()) << tick;
        has_slept = has_slept || its<Body>().asleep;
        has_sailed = has_sailed || its<Boat>().water;
    }
    EXPECT_TRUE(has_slept && has_sailed);
    EXPECT_FALSE(its<Seat>().driver);
}

TEST_F(Chassis, TakesAnyValuesInItsState) {
    floor();
    chassis().with(Car{}).with(Plane{}).with(Boat{}).with(Seat{});
    world().set(vehicle(), Car{.steering = Fixed::lowest(), .still = {INT64_MAX}});
    world().set(vehicle(), Seat{{12345, 6}});
    drive({.forward = 30'000, .right = -30'000}, 60);
    EXPECT_THAT(length(motion()), is_near(8, 3));
    EXPECT_LE(abs(its<Car>().steering), 35);
    EXPECT_FALSE(its<Seat>().driver);
}

}  // namespace
}  // namespace fixstep
