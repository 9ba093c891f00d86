#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/projectile.hpp>

#include "sim/body_stage.hpp"

namespace fixstep {
namespace {

Explosive going_off_on(std::initializer_list<Detonator> detonators, std::int64_t fuse = 0) {
    Explosive explosive{.fuse{fuse}};
    for (const Detonator detonator : detonators) explosive.on.push_back(detonator);
    return explosive;
}

constexpr Blast barrel_blast{.radius = 7.5_fx, .impulse = 7, .velocity_change = true};

TEST(Blasts, PushEachVictimOnceThroughItsCentre) {
    BodyStage stage;
    stage.weightless();
    ColliderParts pair;
    for (const int side : {-1, 1}) pair.parts.push_back({.radius = 0.3_fx, .position = {1, side, 0}});
    stage.body("it", {2, 0, 0}, Collider::compound()).with(pair);
    stage.scene.add("shot").at({0, -6, 0}).with(ProjectileTuning{});
    stage.cube("immune", {0, 3, 0}).with(BodyTuning{.mass = 1, .ignore_blasts = true});
    stage.cube("far", {-7.6_fx, 0, 0});
    apply_blast(stage.world(), barrel_blast, {});
    EXPECT_THAT(stage.speed(), is_near({4.2_fx, 0, 0}, 1e-6));
    EXPECT_EQ(stage.spin(), Vec3{});
    EXPECT_THAT(stage.speed("shot"), is_near({0, -1.4_fx, 0}, 1e-6));
    EXPECT_EQ(stage.speed("immune"), Vec3{});
    EXPECT_EQ(stage.speed("far"), Vec3{});
}

TEST(Blasts, PassByIgnoredChannelsAndTheirOwner) {
    BodyStage stage;
    Collider ghost = Collider::sphere(0.3_fx);
    ghost.channel = stage.scene.channel("ghost");
    stage.body("it", {2, 0, 0}, ghost);
    stage.cube("owner", {-2, 0, 0});
    stage.cube("other", {0, 2, 0});
    const Blast blast{.radius = 5,
                      .impulse = -30,
                      .responses = Responses{}.with(ghost.channel, Response::ignore),
                      .falloff = Falloff::constant,
                      .ignore_owner = true};
    apply_blast(stage.world(), blast, {}, stage.entity("owner"));
    EXPECT_EQ(stage.speed(), Vec3{});
    EXPECT_EQ(stage.speed("owner"), Vec3{});
    EXPECT_THAT(stage.speed("other"), is_near({0, -3, 0}, 1e-6));
}

TEST(Blasts, WallsAndBodiesShieldButCharactersAndTheGroundUnderThemDoNot) {
    BodyStage stage;
    stage.mesh(grid(1, 1, [](int i, int j) { return Vec3{40 * i - 20, 40 * j - 20, 0}; }));
    stage.box({2, 0, 1}, {0.1_fx, 2, 2});
    stage.cube("walled", {4, 0, 0.5_fx});
    stage.cube("crate", {-2, 0, 0.5_fx});
    stage.cube("covered", {-4, 0, 0.5_fx});
    stage.hero({0, 2, 0.9_fx});
    stage.cube("it", {0, 4, 0.5_fx});
    apply_blast(stage.world(), barrel_blast, {});
    EXPECT_EQ(stage.speed("walled"), Vec3{});
    EXPECT_EQ(stage.speed("covered"), Vec3{});
    EXPECT_GT(stage.speed().y, 3);
}

TEST(Blasts, LiftAWalkerEvenFromTheSide) {
    BodyStage stage;
    stage.floor();
    stage.hero();
    stage.step(5);
    apply_blast(stage.world(), barrel_blast, stage.position() - Vec3{1.5_fx, 0, 0});
    stage.hold({}, 5);
    EXPECT_EQ(stage.ticks_in_air, 5);
    EXPECT_THAT(stage.velocity().x, is_near(5.6, 1e-6));
}

TEST(Blasts, ThrowAStoppedProjectileAgain) {
    BodyStage stage;
    stage.floor();
    stage.scene.add("it").at({2, 0, 0.2_fx}).with(Collider::sphere(0.1_fx)).with(ProjectileTuning{});
    stage.step(30);
    apply_blast(stage.world(), barrel_blast, {});
    stage.step(2);
    EXPECT_GT(stage.place().x, 2.1_fx);
}

TEST(Blasts, ASteadyPullIsAnAcceleration) {
    BodyStage stage;
    stage.weightless();
    stage.scene.add().with(RadialForce{.radius = 20, .force = -40, .falloff = Falloff::constant});
    stage.cube("it", {10, 0, 0}).with(Body{.asleep = true});
    stage.step(60);
    EXPECT_THAT(stage.place(), is_near({8, 0, 0}, 1e-6));
}

TEST(Explosives, GoOffOnAnImpactOnlyAboveTheirSpeed) {
    for (const Fixed height : {1.2_fx, 1.4_fx}) {  // 4.85 and 5.24 m/s.
        BodyStage stage;
        stage.floor();
        stage.cube("it", {0, 0, height + 0.5_fx}).with(going_off_on({Detonator::impact})).with(barrel_blast);
        EXPECT_EQ(stage.count<Exploded>(120), height > 1.3_fx ? 1U : 0U);
        EXPECT_EQ(stage.world().exists(stage.entity("it")), height < 1.3_fx);
    }
}

TEST(Explosives, GoOffOnceWhateverSetsThemOff) {
    BodyStage stage;
    stage.floor();
    stage.scene.add("it")
        .at({0, 0, 0.101_fx})
        .with(Collider::sphere(0.1_fx))
        .with(ProjectileTuning{})
        .with(Health{})
        .with(going_off_on({Detonator::hit, Detonator::stop, Detonator::fuse, Detonator::death}, 1))
        .with(barrel_blast);
    EXPECT_EQ(stage.count<Exploded>(1), 1U);
    EXPECT_EQ(stage.count<Exploded>(60), 0U);
}

TEST(Explosives, AChainCreditsWhoeverBeganIt) {
    BodyStage stage;
    stage.floor();
    stage.hero({0, 20, 0.9_fx});
    for (int i = 0; i < 4; ++i) {
        stage.cube(i == 0 ? "it" : "", {3 * i, 0, 0.5_fx})
            .with(Health{10})
            .with(going_off_on({Detonator::death}))
            .with(Blast{.radius = 4, .damage = 100});
    }
    hurt(stage.world(), {stage.entity("it"), stage.entity(), 10});
    stage.step();
    for (int i = 0; i < 4; ++i) {
        ASSERT_EQ(stage.count<Exploded>(1), 1U);
        EXPECT_EQ(stage.world().events<Exploded>().front().source, stage.entity());
    }
}

DestructibleTuning in_two_halves(BodyStage& stage) {
    stage.scene.add_prefab("half").with(Collider::box({0.5_fx, 1, 1})).with(BodyTuning{5, 0, 0});
    DestructibleTuning tuning;
    for (const int side : {-1, 1}) tuning.pieces.push_back({.prefab{0}, .position{side * 0.25_fx, 0, 0}});
    return tuning;
}

TEST(Destructibles, PiecesCarryTheVelocityOfTheirPlaceOn) {
    BodyStage stage;
    stage.weightless();
    stage.cube("it", {}).with(Velocity{{0, 0, 3}}).with(Spin{{0, 0, 360}}).with(in_two_halves(stage));
    ASSERT_TRUE(shatter(stage.world(), stage.entity("it")));
    EXPECT_FALSE(stage.world().exists(stage.entity("it")));
    ASSERT_EQ(stage.awake(), 2);
    for (auto [entity, at, velocity, spin] : stage.world().each<Transform, Velocity, Spin>()) {
        EXPECT_THAT(velocity.linear, is_near({0, at.position.x * to_fixed(2 * M_PI), 3}, 1e-6));
        EXPECT_EQ(spin.degrees, (Vec3{0, 0, 360}));
    }
}

TEST(Destructibles, BreakOnDeathOnAnImpactAndInTheirOwnExplosion) {
    for (int way = 0; way < 3; ++way) {
        BodyStage stage;
        stage.floor();
        DestructibleTuning tuning = in_two_halves(stage);
        tuning.impact_speed = way == 1 ? 3 : 0;
        Blueprint& crate = stage.cube("it", {0, 0, 1.5_fx}).with(tuning).with(Health{});
        if (way == 2) crate.with(going_off_on({Detonator::death})).with(barrel_blast);
        if (way != 1) hurt(stage.world(), {stage.entity("it"), {}, 100});
        EXPECT_EQ(stage.count<Shattered>(60), 1U);
        for (auto [entity, at] : stage.world().each<Transform>()) EXPECT_EQ(abs(at.position.x) > 2, way == 2);
    }
}

TEST(BlastsAmongMany, PushByACentreThatLiesFarOutsideItsCollider) {
    HullPoints aside;
    for (const Vec3& point : {Vec3{50, 0, 0}, Vec3{51, 0, 0}, Vec3{50, 1, 0}, Vec3{50, 0, 1}})
        aside.points.push_back(point);
    for (const bool has_ballast : {false, true}) {
        Scene scene;
        Blueprint& victim = scene.add("victim").with(Health{});
        has_ballast ? victim.at({-40, 0, 0}).with(Collider::sphere(1)).with(BodyTuning{.mass = 1, .ballast{40, 0, 0}})
                    : victim.with(Collider::hull()).with(aside).with(Projectile{});
        World world{*RulesBuilder::standard().build(scene)};
        apply_blast(world,
                    {.radius = 2, .impulse = 3, .damage = 30, .falloff = Falloff::constant, .velocity_change = true},
                    {0, 0, 1});
        EXPECT_THAT(world.find<Velocity>(world.rules().entity("victim"))->linear, is_near({0, 0, -3}, 1e-6));
        world.step(Inputs{world.rules()});
        EXPECT_EQ(world.find<Health>(world.rules().entity("victim"))->current, 100);
    }
}

}  // namespace
}  // namespace fixstep
