// Markers, root motion and states.
#include <fixstep/sim/projectile.hpp>

#include "sim/puppet_stage.hpp"

namespace fixstep {
namespace {

class Playing : public testing::Test, public PuppetStage {
protected:
    bool plays(Label name) { return time_in(world(), entity(), name).has_value(); }
};

TEST(Markers, ArePassedOnceInEachLoopAtAnyTickRate) {
    for (const std::uint32_t rate : {1U, 7U, 60U, 1000U}) {
        PuppetStage stage;
        stage.scene.settings().tick_rate = rate;
        const Label walk = stage.clip("walk", 0.4_fx, {});
        stage.puppet({walk}).with(listing<AnimationMarkers, Marker>(
            {{.clip = walk}, {.clip = walk, .at = 0.1_fx}, {.clip = walk, .at = 0.399_fx}}));
        // Seven and a half loops.
        EXPECT_EQ(stage.count<MarkerPassed>(static_cast<int>(3 * rate)), 8U + 8U + 7U) << rate;
    }
}

TEST_F(Playing, AMarkerOnAFrameIsPassedInThatTick) {
    const Label jab = clip("jab", 1, {});
    puppet({jab, false}).with(listing<AnimationMarkers, Marker>({{.clip = jab, .at = 0.1_fx}, {.clip = jab, .at = 1}}));
    const auto passed = during<MarkerPassed>({}, 100);
    ASSERT_EQ(passed.size(), 2U);
    EXPECT_EQ(passed[0].first, 6);
    EXPECT_EQ(passed[1].first, 60);
}

TEST_F(Playing, ABlendGivesEachFootstepOnceHoweverItsWeightsChange) {
    const Label walk = clip("walk", 1, {}), run = clip("run", 1, {});
    puppet()
        .with(listing<AnimationStates>({blended({}, {{walk}, {run, {}, 1}})}))
        .with(listing<AnimationMarkers, Marker>(
            {{.clip = walk, .at = 0.2_fx}, {.clip = run, .at = 0.4_fx}, {scene.label("breath"), run}}));
    Random random{1};
    std::size_t steps = 0;
    for (int tick = 0; tick < 1200; ++tick) {
        world().find<Animation>(entity("it"))->x = random.fraction();
        for (const auto& [when, passed] : during<MarkerPassed>({}, 1)) steps += passed.name ? 0U : 1U;
    }
    EXPECT_EQ(steps, 20U);
}

TEST_F(Playing, RootMotionMovesACharacterByItsOwnMoveUntilAWall) {
    const Label stride = clip("stride", 0.75_fx, {slide({1.5_fx, 0, 0.3_fx}, 0.75_fx)});
    box({0, 6, 1}, {9, 2, 2});
    puppet({.clip = stride, .root_motion = true}, "hero").at({0, 0, 0.89_fx}, facing(90)).with(Character{});
    puppet({.clip = stride, .root_motion = true}).at({9, 9, 0});
    step(105);
    EXPECT_THAT(position(), is_near({0, 3.5_fx, 0.89_fx}, 1e-4));
    EXPECT_THAT(position("it"), is_near({12.5_fx, 9, 0}, 1e-4));
    // The hips stay over the entity, and keep their rise.
    EXPECT_THAT(joint("hips"), is_near({12.5_fx, 9, 1.1_fx}, 1e-4));
    step(100);
    EXPECT_THAT(position().y, is_near(5 - clearance, 0.001));
}

TEST_F(Playing, AClipOfAFloatsLengthEndsOnItsTick) {
    puppet({clip("jab", to_fixed(0.8F), {}), false});
    EXPECT_EQ(during<ClipEnded>({}, 60).at(0).first, 48);
}

TEST_F(Playing, StatesWithRootMotionFollowTheStick) {
    const Label idle = clip("idle", 1, {}), walk = clip("walk", 1, {slide({2, 0, 0})});
    puppet({idle}, "hero")
        .at({0, 0, 0.89_fx})
        .with(Character{.player = 0})
        .with(listing<AnimationStates, AnimationState>({{.clip = walk, .root_motion = true, .min_speed = 1}}));
    hold({.forward = 1}, 60);
    EXPECT_THAT(velocity().x, is_near(2, 1e-4));
    hold({}, 60);
    EXPECT_TRUE(plays(idle) && velocity() == Vec3{});
}

TEST_F(Playing, RootMotionMovesAFlier) {
    puppet({.clip = clip("flap", 1, {slide({2, 0, 0})}), .root_motion = true})
        .at({0, 0, 5})
        .with(Character{.mode = MovementMode::flying});
    step(90);
    EXPECT_THAT(place(), is_near({3, 0, 5}, 1e-4));
}

TEST_F(Playing, ADeadCharacterFallsAndFollowsItsClipButADeadBodyStays) {
    const Label stagger = clip("stagger", 1, {slide({-1, 0, 0})});
    const auto states = listing<AnimationStates, AnimationState>(
        {{.clip = stagger, .when = Situation::dead, .loop = false, .root_motion = true, .fade = 0}});
    puppet().at({0, 0, 4}).with(Character{}).with(Health{}).with(states);
    cube("crate", {9, 0, 0.5_fx}).with(Skeleton{.file{0}}).with(Health{}).with(states);
    for (const char* name : {"it", "crate"}) hurt(world(), {entity(name), {}, 100});
    step(120);
    EXPECT_THAT(place(), is_near({-1, 0, 0.89_fx}, 1e-3));
    EXPECT_THAT(place("crate").x, is_near(9, 1e-3));
}

TEST_F(Playing, AStateStartsAtALateEventAndWhenItsClipIsChanged) {
    const Label idle = clip("idle", 1, {}), run = clip("run", 1, {}), wave = clip("wave", 0.5_fx, {});
    builder.system(Phase::spawns, "late", [](World& own) {
        if (own.tick() == 3) own.emit(Jumped{own.rules().entity("hero")});
    });
    puppet({}, "hero")
        .with(listing<AnimationStates, AnimationState>({{.clip = wave, .on = scene.label("jumped")}, {.clip = idle}}));
    step(5);
    EXPECT_TRUE(plays(wave));
    step(60);
    EXPECT_TRUE(plays(idle));
    ASSERT_TRUE(world().change<AnimationStates>(entity(), [&](AnimationStates& all) { all.states[1].clip = run; }));
    step();
    EXPECT_TRUE(plays(run));
}

TEST_F(Playing, StatesFollowSpeedModeAndEvents) {
    const Label idle = clip("idle", 1, {}), run = clip("run", 1, {}), fall = clip("fall", 1, {});
    const Label shoot = clip("shoot", 0.5_fx, {}), die = clip("die", 1, {}), wave = clip("wave", 0.5_fx, {});
    weapon("gun", {.automatic = false});
    skeleton();
    armed_hero()
        .with(Skeleton{.file{0}})
        .with(AnimationTuning{idle})
        .with(listing<AnimationStates, AnimationState>({
            {.clip = die, .when = Situation::dead, .loop = false},
            {.clip = fall, .when = Situation::falling},
            {.clip = run, .min_speed = 1},
            {.clip = shoot, .on = scene.label("fired"), .layer = 1},
        }));
    hold({}, 5);
    EXPECT_TRUE(plays(idle));
    hold({.forward = 1, .fire = true}, 20);
    EXPECT_TRUE(plays(run) && plays(shoot));
    hold({.forward = 1, .jump = true}, 20);
    EXPECT_TRUE(plays(fall) && !plays(shoot));
    ASSERT_TRUE(play(world(), entity(), wave));
    hold({}, 29);
    EXPECT_TRUE(plays(wave));
    hold({}, 60);
    EXPECT_TRUE(plays(idle));
    hurt(world(), {entity(), {}, 100});
    hold({}, 100);
    EXPECT_EQ(time_in(world(), entity(), die), Fixed{1});
}

TEST(Shots, StrikeAHitboxWhereItsJointIsAndOnesOfTheLevel) {
    Random random{5};
    for (int trial = 0; trial < 40; ++trial) {
        PuppetStage stage;
        stage.weapon("gun", {.range = 50, .damage = 1});
        stage.armed_hero();
        const Fixed degrees = random.between(0, 360), size = random.between(0.5_fx, 2),
                    miss = trial % 2 == 0 ? 0 : 0.12_fx;
        const Hitbox fist{.socket = stage.scene.label("hand"), .radius = 0.1_fx, .name = stage.scene.label("fist")};
        const Vec3 arm = rotate(facing(degrees), {1, 0, 1.5_fx}) * size;
        Blueprint& it = stage.scene.add("it").at(Vec3{20, miss, 1.53_fx} - arm).with(listing<Hitboxes>({fist}));
        it.with(Skeleton{.file{0}, .scale = size});
        if (trial % 4 < 2) {
            it.with(
                AnimationTuning{stage.clip("point", 1, {PuppetStage::turn(PuppetStage::shoulder, degrees, degrees)})});
        } else {
            stage.skeleton().joints[PuppetStage::shoulder].rotation = facing(degrees);
        }
        stage.step(5);
        const auto hits = stage.during<Struck>({.fire = true}, 1);
        ASSERT_EQ(hits.size(), miss == 0 ? 1U : 0U) << trial;
        EXPECT_TRUE(miss != 0 || hits[0].second.hitbox == fist.name);
    }
}

}  // namespace
}  // namespace fixstep
