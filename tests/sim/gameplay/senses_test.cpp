#include <fixstep/sim/match.hpp>
#include <fixstep/sim/senses.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

TEST(Sight, BeginsAndEndsAtItsConeItsRangeAndAWall) {
    ArmedStage stage;
    stage.hero().with(SensesTuning{.sight = 20, .fov = 90});
    stage.dummy();
    stage.box({10, 5, 2}, {0.2_fx, 2, 4});
    stage.box({10, -5, 0.6_fx}, {0.2_fx, 2, 1.2_fx});
    for (const auto& [x, y, is_seen] : std::vector<std::tuple<Fixed, Fixed, bool>>{{5, 4.9_fx, true},
                                                                                   {5, 5.2_fx, false},
                                                                                   {19.9_fx, 0, true},
                                                                                   {20.1_fx, 0, false},
                                                                                   {12, -6, true},
                                                                                   {12, 6, false}}) {
        stage.world().set(stage.entity("dummy"), Transform{{x, y, 0.89_fx}, {}});
        stage.step();
        EXPECT_EQ(stage.world().events<Seen>().size(), is_seen ? 1U : 0U) << x << ", " << y;
        EXPECT_EQ(stage.world().events<LostSight>().size(), is_seen ? 0U : 1U) << x << ", " << y;
        EXPECT_EQ(stage.count<Seen>(3), 0U);
    }
}

TEST(Sight, BetweenLooksKeepsWhatItSawButNotTheDead) {
    ArmedStage stage;
    stage.hero().with(SensesTuning{.interval{20}});
    stage.dummy();
    stage.cube("crate", {4, 3, 0.5_fx});
    EXPECT_EQ(stage.count<Seen>(60), 1U);
    EXPECT_EQ(sightings(stage.world(), stage.entity()).size(), 1U);
    hurt(stage.world(), {stage.entity("dummy"), {}, 100});
    EXPECT_EQ(stage.count<LostSight>(1), 1U);
}

TEST(Sight, OfOneThatRespawnsIsNotKeptUntilTheNextLook) {
    ArmedStage stage;
    stage.hero().with(SensesTuning{.interval{600}});
    stage.dummy().with(RespawnTuning{.delay = 0});
    stage.scene.add().at({-5, 0, 0.9_fx}).with(SpawnPoint{});
    ASSERT_EQ(stage.count<Seen>(600), 1U);
    hurt(stage.world(), {stage.entity("dummy"), {}, 100});
    EXPECT_EQ(stage.count<LostSight>(1), 1U);
    EXPECT_EQ(stage.health(), 100);
}

TEST(Sight, InACrowdFindsAndLosesEvenTheFarthestWithinItsTurn) {
    ArmedStage stage;
    stage.hero().with(SensesTuning{.fov = 360});
    stage.box({3, 0, 2}, {0.2_fx, 40, 4});
    // They are hidden and nearer, and leave the hero its fewest lines: two a tick for those that take turns.
    for (int i = 0; i < 300; ++i) stage.dummy("", {5 + i / 15, i % 15 - 7, 0.9_fx}).with(SensesTuning{.sight = 0});
    stage.dummy("far", {-40, 0, 0.9_fx});
    EXPECT_EQ(stage.count<Seen>(150), 1U);
    stage.world().set(stage.entity("far"), Transform{{40, 0, 0.9_fx}, {}});
    EXPECT_EQ(stage.count<LostSight>(1), 1U);
    stage.world().set(stage.entity("far"), Transform{{-2, 0, 0.9_fx}, {}});
    EXPECT_EQ(stage.count<Seen>(1), 1U);
}

TEST(Hearing, ReachesByLoudnessAndHalfAsFarThroughAWall) {
    ArmedStage stage;
    stage.hero().with(Senses{});
    stage.dummy();
    stage.box({0, 3, 2}, {9, 0.2_fx, 4});
    for (const auto& [y, loudness, is_heard] : std::vector<std::tuple<Fixed, Fixed, bool>>{{-27.9_fx, 1, true},
                                                                                           {-28.1_fx, 1, false},
                                                                                           {13.9_fx, 1, true},
                                                                                           {14.1_fx, 1, false},
                                                                                           {-55, 2, true},
                                                                                           {8, 0.5_fx, false}}) {
        make_noise(stage.world(), {.entity = stage.entity("dummy"), .position{0, y, 1.53_fx}, .loudness = loudness});
        const NoiseEmitter emitter = *stage.world().find<NoiseEmitter>(stage.entity("dummy"));
        EXPECT_EQ((std::pair{emitter.tick.value, emitter.loudness}), (std::pair{stage.world().tick(), loudness}));
        EXPECT_EQ(stage.count<Heard>(2), is_heard ? 1U : 0U) << y;
    }
    EXPECT_EQ(stage.world().find<Senses>(stage.entity())->heard_at.y, -55);
}

TEST(Hearing, AKeenListenerAmongManyHearsAsFarAsItShould) {
    ArmedStage stage;
    stage.hero().with(Senses{}).with(SensesTuning{.hearing = 500});
    for (int i = 0; i < 20; ++i) stage.scene.add().at({2 * i, 5, 1}).with(Senses{}).with(SensesTuning{.hearing = 10});
    for (const auto& [y, hearers] : std::vector<std::pair<int, std::size_t>>{{-499, 1}, {-501, 0}, {14, 4}}) {
        make_noise(stage.world(), {.position{0, y, 1}});
        EXPECT_EQ(stage.count<Heard>(2), hearers) << y;
    }
}

TEST(Hearing, ShotsAndUprightStepsAreHeardByOthers) {
    ArmedStage stage;
    stage.weapon("gun", {.interval = 9, .sound = stage.scene.label("bang"), .effect = stage.scene.label("flash")});
    stage.armed_hero().with(NoiseEmitter{0.5_fx}).with(Senses{});
    stage.dummy("dummy", {0, 5, 0.9_fx}).with(Senses{});
    EXPECT_EQ(stage.during<Heard>({.fire = true}, 1).at(0).second.entity, stage.entity("dummy"));
    EXPECT_EQ(stage.world().events<Heard>().size(), 1U);
    EXPECT_EQ(stage.world().events<Sound>().size() + stage.world().events<Effect>().size(), 2U);
    EXPECT_EQ(stage.during<Heard>({.forward = 1}, 60).size(), 2U);
    EXPECT_TRUE(stage.during<Heard>({.forward = -1, .crouch = true}, 60).empty());
}

}  // namespace
}  // namespace fixstep
