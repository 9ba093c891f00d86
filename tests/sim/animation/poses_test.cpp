// Poses, blends and layers against their closed forms.
#include "sim/puppet_stage.hpp"

namespace fixstep {
namespace {

using testing::HasSubstr;

class Poses : public testing::Test, public PuppetStage {};

TEST(Samplers, ALinearRotationTurnsAtASteadyRateOverAnyAngle) {
    for (const int degrees : {3, 27, 29, 90, 179}) {
        PuppetStage stage;
        stage.puppet({stage.clip("turn", 1, {PuppetStage::turn(PuppetStage::shoulder, 0, degrees)}), false});
        for (int tick = 0; tick <= 70; ++tick, stage.step())
            ASSERT_NEAR(stage.bearing(), degrees * std::min(tick / 60.0, 1.0), 0.002) << degrees << " at " << tick;
    }
}

TEST_F(Poses, AStepHoldsUntilItsKeyAndACubicFollowsItsTangents) {
    using Kind = SkeletonData::Interpolation;
    Track steps = turn(shoulder, 0, 90, 0.5_fx);
    steps.interpolation = Kind::step;
    // x = t^3 over 2 s: it leaves with a slope of 0, and arrives with one of 12.
    const Track cube{hips,
                     SkeletonData::Path::translation,
                     Kind::cubic,
                     {0, 2},
                     {9, 9, 9, 0, 0, 1, 0, 0, 0, 12, 0, 0, 8, 0, 1, 9, 9, 9}};
    puppet({clip("both", 2, {steps, cube})});
    for (int tick = 0; tick < 150; ++tick, step()) {
        const double seconds = tick % 120 / 60.0;
        ASSERT_NEAR(bearing(), seconds < 0.5 ? 0 : 90, 0.001) << tick;
        ASSERT_THAT(joint("hips").x, is_near(seconds * seconds * seconds, 1e-5)) << tick;
    }
}

TEST_F(Poses, AScaleThatDiffersByAxisShearsWhatIsBelow) {
    skeleton().joints[hips].scale = {2, 3, 4};
    skeleton().joints[shoulder].rotation = facing(30);
    puppet().with(Skeleton{.file{0}, .all_joints = true, .position{0, 0, 1}, .rotation = facing(90), .scale = 0.5_fx});
    EXPECT_THAT(joint(), is_near({-0.75_fx, 0.8660254_fx, 2.5_fx}, 1e-5));
}

TEST_F(Poses, ChildrenAreOnTheirJointsFromState0AndInTheSameTick) {
    scene.add("tip").at({1, 0, 0}).with(Attachment{Scene::reference(2)});
    scene.add("torch").with(Attachment{Scene::reference(3), scene.label("grip")});
    puppet({clip("turn", 1, {turn(shoulder, 90, 180)})})
        .with(Velocity{{0, 0, 6}})
        .with(listing<Sockets, Socket>({{scene.label("grip"), scene.label("hand"), {1, 0, 0}}}));
    EXPECT_THAT(position("tip"), is_near({0, 3, 1.5_fx}, 1e-5));
    step(20);
    EXPECT_THAT(position("tip"), is_near({-1.5_fx, 2.598076_fx, 3.5_fx}, 1e-4));
}

TEST_F(Poses, ACharacterStandsOnItsFeetWhenItCrouchesToo) {
    puppet({}, "hero").at({0, 0, 0.9_fx}).with(Character{.player = 0});
    for (const bool crouch : {false, true}) {
        hold({.crouch = crouch}, 10);
        EXPECT_THAT(joint("hips", "hero").z, is_near(1.01, 1e-4));
    }
}

TEST_F(Poses, ABlendWeighsItsClipsByOneParameterOrTwoAndKeepsThemInPhase) {
    const Label ahead = clip("ahead", 1, {slide({1, 0, 0})}), left = clip("left", 3, {slide({0, 1, 0}, 3)});
    const Label up = clip("up", 1, {slide({0, 0, 1})});
    puppet()
        .with(Animation{.x = 3})
        .with(listing<AnimationStates>({blended({}, {{up, {}, -2}, {ahead, {}, 2}, {left, {}, 4}})}));
    puppet({}, "two")
        .with(Animation{.x = 0.5_fx, .y = 0.5_fx})
        .with(listing<AnimationStates>({blended({}, {{up}, {up, {}, 1, 1}, {ahead, {}, 1, 0}, {ahead, {}, 0, 1}})}));
    // Half of each makes a cycle of 2 s.
    step(30);
    EXPECT_THAT(joint("hips"), is_near({0.125_fx, 0.125_fx, 1}, 1e-5));
    EXPECT_THAT(joint("hips", "two"), is_near({0.25_fx, 0, 1.25_fx}, 1e-5));
    world().find<Animation>(entity("it"))->x = -9;
    step(30);
    EXPECT_THAT(joint("hips"), is_near({0, 0, 1.75_fx}, 1e-5));
}

TEST_F(Poses, ACrossFadeTakesItsTimeAndALayerMovesOnlyItsMask) {
    const Label low = clip("low", 1, {turn(shoulder, 0, 0)});
    const Label high = clip("high", 1, {turn(shoulder, 80, 80), slide({0, 0, 1})});
    AnimationLayer arm{.weight = 0.5_fx};
    arm.mask.push_back(scene.label("shoulder"));
    puppet({low}).with(listing<AnimationLayers>({arm}));
    ASSERT_TRUE(play(world(), entity("it"), high, {.fade = 0.5_fx, .loop = true}));
    step(15);
    EXPECT_NEAR(bearing(), 40, 0.001);
    EXPECT_THAT(joint("hips").z, is_near(1.125, 1e-5));
    step(15);
    EXPECT_EQ(world().find<Animation>(entity("it"))->playing.size(), 1U);
    EXPECT_THAT(*time_in(world(), entity("it"), high), is_near(0.5, 1e-9));

    ASSERT_TRUE(stop_playing(world(), entity("it")));
    ASSERT_TRUE(play(world(), entity("it"), high, {.fade = 0, .layer = 1}));
    step(30);
    EXPECT_NEAR(bearing(), 40, 0.001);
    EXPECT_THAT(joint("hips").z, is_near(1, 1e-5));
    EXPECT_EQ(count<ClipEnded>(60), 1U);
    EXPECT_NEAR(bearing(), 0, 0.001);
    EXPECT_FALSE(play(world(), entity("it"), world().rules().label("hand")));
}

TEST_F(Poses, ARendererReadsThemBetweenTicks) {
    puppet({clip("rise", 1, {slide({0, 0, 6})})}).at({7, 0, 0});
    const std::vector<PosedJoint> before = pose_of(world(), entity("it"));
    step();
    const std::vector<PosedJoint> drawn = interpolate(before, pose_of(world(), entity("it")), 0.25_fx);
    ASSERT_EQ(drawn.size(), 3U);
    EXPECT_EQ(drawn[hand].name, "hand");
    EXPECT_EQ(drawn[hand].parent, shoulder);
    EXPECT_THAT(drawn[hand].at.position, is_near({8, 0, 1.525_fx}, 1e-5));
}

TEST_F(Poses, TheRulesKeepOnlyWhatTheSceneNames) {
    skeleton().joints.push_back({"tail", hips});
    skeleton().clips.push_back({"wag", 1, {turn(3, 0, 90)}});
    skeleton().clips.push_back({"", 1, {turn(3, 0, 90), turn(shoulder, 0, 90)}});
    scene.add("it").with(Skeleton{.file{0}}).with(AnimationTuning{scene.label("1")});
    const Rules again = *builder.build(world().rules().baked_scene());
    EXPECT_EQ(again.digest(), world().rules().digest());
    const std::string_view bytes{reinterpret_cast<const char*>(again.baked_scene().data()), again.baked_scene().size()};
    EXPECT_EQ(bytes.find("tail"), std::string_view::npos);
    EXPECT_EQ(bytes.find("wag"), std::string_view::npos);
    step(20);
    EXPECT_NEAR(bearing(), 30, 0.001);
}

TEST(Skeletons, ThatCannotBePlayedAreRefusedWithTheirCause) {
    const auto cause = [](const std::function<void(PuppetStage&, Blueprint&, Label)>& spoil) {
        PuppetStage stage;
        const Label wave = stage.clip("wave", 1, {PuppetStage::turn(PuppetStage::shoulder, 0, 90)});
        spoil(stage, stage.puppet({wave}), wave);
        const Result<Rules> rules = stage.builder.build(stage.scene);
        return rules ? "" : rules.error().text();
    };
    using Stage = PuppetStage&;
    EXPECT_EQ(cause([](Stage, Blueprint&, Label) {}), "");
    EXPECT_THAT(cause([](Stage s, Blueprint&, Label) { s.skeleton().joints[0].parent = 2; }), HasSubstr("its parent"));
    EXPECT_THAT(cause([](Stage s, Blueprint&, Label) { s.skeleton().joints[2].translation.x = 1100; }),
                HasSubstr("at most 1,000 m"));
    EXPECT_THAT(cause([](Stage s, Blueprint&, Label) {
                    for (int i = 0; i < 250; ++i) s.skeleton().joints.push_back({"joint " + std::to_string(i), 0});
                    s.skeleton().clips.resize(3000, {"wave"});
                }),
                HasSubstr("clips times their joints"));
    EXPECT_THAT(cause([](Stage, Blueprint& it, Label wave) {
                    it.with(listing<AnimationStates, AnimationState>({{.clip = wave}, {.clip = wave}}));
                }),
                HasSubstr("can never play"));
    EXPECT_THAT(cause([](Stage s, Blueprint&, Label) { s.skeleton().clips[0].tracks[0].values.pop_back(); }),
                HasSubstr("without a value"));
    EXPECT_THAT(cause([](Stage s, Blueprint&, Label) {
                    for (int i = 0; i < 254; ++i) s.skeleton().joints.push_back({"joint " + std::to_string(i), 0});
                }),
                HasSubstr("limit of 256"));
    EXPECT_THAT(cause([](Stage s, Blueprint& it, Label) { it.with(AnimationTuning{s.scene.label("wav")}); }),
                HasSubstr(R"(no such clip: "wav"; did you mean "wave"?)"));
    EXPECT_THAT(cause([](Stage, Blueprint& it, Label wave) {
                    it.with(listing<AnimationMarkers, Marker>({{.clip = wave, .at = 2}}));
                }),
                HasSubstr("beyond the end"));
    EXPECT_THAT(cause([](Stage, Blueprint& it, Label wave) {
                    it.with(listing<AnimationStates, AnimationState>({{.clip = wave, .on = wave}}));
                }),
                HasSubstr("type of event"));
    EXPECT_THAT(cause([](Stage s, Blueprint&, Label wave) { s.scene.add().with(AnimationTuning{wave}); }),
                HasSubstr(R"(needs a "skeleton")"));
}

}  // namespace
}  // namespace fixstep
