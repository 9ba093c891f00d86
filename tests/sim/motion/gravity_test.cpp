#include <fixstep/sim/gravity.hpp>
#include <fixstep/sim/projectile.hpp>

#include "sim/stage.hpp"

namespace fixstep {
namespace {

class Fields : public testing::Test, public Stage {
protected:
    Blueprint& zone(const std::string& name, Fixed x, const Vec3& down, const GravityTuning& tuning = {}) {
        return scene.add(name)
            .at({x, 0, 0})
            .with(Collider::box({4, 90, 90}).as_trigger())
            .with(GravityField{down, 1})
            .with(tuning);
    }
    Vec3 felt_at(Fixed x) {
        world().set(entity(), Transform{{x, 0, 0}, {}});
        step();
        return gravity_on(world(), entity()).acceleration;
    }
};

TEST(Shapes, PullTowardsTheirNearestPointInTheirOwnFrame) {
    const Transform frame{{100, 0, 0}, Quat::about({1, 0, 0}, 90)};
    const auto down_at = [&](const GravityTuning& tuning, const Vec3& local) {
        Stage stage;
        stage.scene.add().with(frame).with(GravityField{{0, 3, 4}, 5}).with(tuning).with(Collider::box({2, 2, 2}));
        const Pull pull = gravity_at(stage.world(), frame.to_world(local));
        EXPECT_THAT(pull.up * -5, is_near(pull.acceleration, 1e-7));
        return rotate(inverse(frame.rotation), pull.acceleration);
    };
    EXPECT_THAT(down_at({}, {}), is_near({0, 3, 4}, 1e-7));
    EXPECT_THAT(down_at({.kind = GravityKind::sphere}, {30, 0, 40}), is_near({-3, 0, -4}, 1e-7));
    EXPECT_THAT(down_at({.kind = GravityKind::cylinder}, {3, 4, 40}), is_near({-3, -4, 0}, 1e-7));
    EXPECT_THAT(down_at({.kind = GravityKind::torus, .radius = 9}, {0, 6, 4}), is_near({0, 3, -4}, 1e-7));
    EXPECT_THAT(down_at({.kind = GravityKind::surface}, {4, 0.5_fx, 5}), is_near({-3, 0, -4}, 1e-7));
}

TEST_F(Fields, TheStripPullsAlongItsNormalOnBothSides) {
    scene.add().with(GravityTuning{.kind = GravityKind::mobius, .radius = 12, .width = 8});
    const auto strip = [](double u, double v) {
        const double ring = 12 + v * std::cos(u / 2);
        return to_vec3(ring * std::cos(u), ring * std::sin(u), v * std::sin(u / 2));
    };
    Random random{1};
    for (int i = 0; i < 300; ++i) {
        const double u = to_double(random.between(0, 13));
        const double v = to_double(random.between(-3.9_fx, 3.9_fx));
        const Vec3 normal = unit_cross(strip(u + 1e-4, v) - strip(u - 1e-4, v), strip(u, v + 1) - strip(u, v));
        ASSERT_THAT(gravity_at(world(), strip(u, v) + normal * random.between(0.1_fx, 3)).up, is_near(normal, 1e-4));
    }
}

TEST_F(Fields, AMeshsNearestPointIsTheOneThatAnExhaustiveSearchFinds) {
    Random random{1};
    mesh(grid(15, 15,
              [&](int i, int j) {
                  return Vec3{i, j, random.between(0, 2)};
              }))
        .at({5, 5, 5}, any_rotation(random))
        .name = "hills";
    const World exhaustive{world().rules(), {.search = Search::exhaustive}};
    for (int i = 0; i < 200; ++i) {
        const Vec3 point = any_point(random, i % 4 == 0 ? 100'000 : 20);
        const Nearest nearest = nearest_point(world(), entity("hills"), point).value();
        ASSERT_EQ(nearest.point, nearest_point(exhaustive, entity("hills"), point).value().point);
        ASSERT_THAT(nearest.point + nearest.normal * nearest.distance, is_near(point, 1e-3));
    }
}

TEST_F(Fields, PriorityWinsThenAVolumeThenTheNearer) {
    for (const int x : {-50, 50})
        scene.add().at({x, 0, 0}).with(GravityField{.strength = 1}).with(GravityTuning{.kind = GravityKind::sphere});
    zone("low", 10, {0, 0, 1}, {.priority = -1});
    zone("equal", 20, {0, 1, 0});
    zone("high", 21, {0, -1, 0}, {.priority = 1});
    hero();
    EXPECT_THAT(felt_at(-5), is_near({-1, 0, 0}, 1e-3));
    EXPECT_THAT(felt_at(10), is_near({1, 0, 0}, 1e-3));
    EXPECT_EQ(felt_at(18.5_fx), (Vec3{0, 1, 0}));
    EXPECT_EQ(felt_at(20), (Vec3{0, -1, 0}));
    world().enable<GravityField>(entity("high"), false);
    EXPECT_EQ(felt_at(20), (Vec3{0, 1, 0}));
}

TEST_F(Fields, OneThatIsKeptLastsUntilAnotherVolumeAndAnAssignedOneOverridesAll) {
    zone("sticky", 10, {0, 1, 0}, {.keep = true});
    zone("plain", 20, {0, 0, 1});
    scene.add("curse").with(GravityField{{1, 0, 0}, 1}).with(GravityTuning{.automatic = false});
    hero();
    felt_at(10);
    EXPECT_EQ(felt_at(15), (Vec3{0, 1, 0}));
    felt_at(20);
    EXPECT_EQ(felt_at(15), (Vec3{0, 0, -9.8_fx}));
    ASSERT_TRUE(assign_gravity(world(), entity(), entity("curse")));
    EXPECT_EQ(felt_at(20), (Vec3{1, 0, 0}));
    assign_gravity(world(), entity(), {});
    EXPECT_EQ(felt_at(20), (Vec3{0, 0, 1}));
}

struct Spring {
    Fixed stiffness;
};
FIXSTEP_COMPONENT(Spring, "spring", stiffness);

TEST_F(Fields, AGamesOwnIsOneFunction) {
    add_gravity_field<Spring>(builder, [](const Spring& spring, const Vec3& at) {
        return Pull{at * -spring.stiffness, {0, 0, 1}};
    });
    scene.add().at({5, 0, 0}).with(Spring{4});
    scene.add("bob").at({7, 0, 0}).with(Projectile{});
    step(120);
    EXPECT_THAT(position("bob").x, is_near(5 + 2 * std::cos(4.0), 1e-3));
}

TEST(Flips, OfExactlyAHalfTurnOnAnyAxisAreSteadyAndKeepTheFacing) {
    Random random{1};
    for (int i = 0; i < 30; ++i) {
        Stage stage;
        const Quat start = i < 3 ? Quat::about(Basis{}[static_cast<std::size_t>(i)], 90) : any_rotation(random);
        stage.scene.settings().gravity = Basis::of(start).z * 9;
        stage.hero().at({}, start);
        for (int tick = 1; tick <= 30; ++tick) {
            stage.step();
            const Basis now = Basis::of(stage.world().find<Transform>(stage.entity())->rotation);
            ASSERT_THAT(dot(now.z, Basis::of(start).z), is_near(std::cos(tick * M_PI / 30), 1e-6));
            ASSERT_THAT(now.x, is_near(Basis::of(start).x, 1e-5));
        }
    }
}

TEST_F(Fields, ZeroGravityKeepsTheLastUp) {
    scene.add("field").with(GravityField{{1, 0, 0}});
    hero();
    step(30);
    world().find<GravityField>(entity("field"))->strength = 0;
    step(60);
    EXPECT_THAT(Basis::of(world().find<Transform>(entity())->rotation).z, is_near({-1, 0, 0}, 1e-7));
}

TEST_F(Fields, OnAPlanetAWalkerKeepsItsFeetOnTheGroundAndItsViewNeverRolls) {
    scene.add().with(Collider::sphere(5)).with(GravityTuning{.kind = GravityKind::sphere});
    hero({0, 0, 5.9_fx});
    for (int tick = 0; tick < 900; ++tick) {
        hold({.forward = 1, .turn = 20, .look = 4}, 1);
        ASSERT_THAT(length(position()), is_near(5 + standing, 1e-3));
        const Vec3 up = Basis::of(world().find<Transform>(entity())->rotation).z;
        ASSERT_THAT(dot(Basis::of(view(world(), entity())->rotation).y, up), is_near(0, 1e-7));
    }
    EXPECT_EQ(ticks_in_air, 0);
}

TEST(Gravity, AmongManyFieldsTheSameOneWinsAsAmongAFew) {
    Scene scene;
    const auto zone = [&](Fixed x, Fixed strength, std::int32_t priority) {
        scene.add().at({x, 0, 0}).with(Collider::box({4, 4, 4}).as_trigger());
        scene.entities.back().with(GravityField{.strength = strength}).with(GravityTuning{.priority = priority});
    };
    zone(0, 1, 0);
    scene.add().with(GravityField{.strength = 2});
    zone(3, 3, 0);
    zone(6, 4, 1);
    zone(20, 5, -1);
    for (int i = 0; i < 30; ++i) zone(100 + 10 * i, 6 + i, 0);
    const World world{*RulesBuilder::standard().build(scene)};
    const auto strength_at = [&](Fixed x) { return -gravity_at(world, {x, 0, 0}).acceleration.z; };
    EXPECT_THAT((std::array{strength_at(1.5_fx), strength_at(3), strength_at(4.5_fx), strength_at(20), strength_at(50),
                            strength_at(390)}),
                testing::ElementsAre(1, 3, 4, 2, 2, 35));
}

}  // namespace
}  // namespace fixstep
