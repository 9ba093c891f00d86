// Rounds, sections, and joining as a character.
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/rounds.hpp>
#include <fixstep/sim/sections.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

class Rounds : public testing::Test, public ArmedStage {
protected:
    template <class Event>
    std::vector<std::int64_t> ticks_of(int ticks) {
        std::vector<std::int64_t> all;
        for (const auto& [tick, event] : during<Event>({}, ticks)) all.push_back(tick);
        return all;
    }
    void command(std::uint32_t player, const auto& order) {
        inputs().add_command(player, order);
        step();
        inputs().clear_commands();
    }
    Entity character_of(std::int32_t player) {
        for (auto [each, tuning] : world().each<CharacterTuning>()) {
            if (world().find<Character>(each)->player == player) return each;
        }
        return {};
    }
};

TEST_F(Rounds, BringBackWhatWasEatenBrokenAndMovedAndKeepTheScores) {
    scene.add_prefab("shot").with(ProjectileTuning{});
    hero().with(Health{.current = 50});
    scene.add("pill").at({0, 0, 1}).with(Pickup{.health = 10});
    cube("it", {5, 0, 3}).with(Joint{.anchor{0, 0, 1}, .kind = JointKind::ball});
    box({9, 0, 1}, {1, 1, 2}).with(Destructible{}).name = "wall";
    step(2);
    ASSERT_FALSE(world().exists(entity("pill")));
    shatter(world(), entity("wall"));
    world().remove<Joint>(entity("it"));
    award(world(), entity(), 3);
    hold(forward, 30);
    const Entity shot = launch(world(), {{0}, {{0, 0, 50}}});
    hurt(world(), {entity(), {}, 5});

    start_round(world());
    EXPECT_FALSE(world().exists(shot));
    EXPECT_TRUE(world().exists(entity("pill")));
    EXPECT_EQ(raycast(world(), {7, 0, 1}, {5, 0, 0})->entity, entity("wall"));
    EXPECT_EQ(position(), (Vec3{0, 0, 0.9_fx}));
    EXPECT_EQ(world().find<Score>(entity())->points, 3);
    hold({}, 30);
    EXPECT_EQ(health("hero"), 60);
    EXPECT_THAT(place(), is_near({5, 0, 3}, 0.002));
    EXPECT_EQ(world().singleton<Match>().round, 2);
}

TEST_F(Rounds, EachHasTheWholeTimeLimitAndTheDelayLiesBetween) {
    scene.singletons.with(Match{.time_limit{100}, .round_delay = 0.5_fx, .rounds = 3});
    Snapshot first;
    world().save(first);
    EXPECT_EQ(ticks_of<RoundEnded>(500), (std::vector<std::int64_t>{100, 230, 360}));
    ASSERT_TRUE(world().restore(first));
    EXPECT_EQ(ticks_of<RoundStarted>(500), (std::vector<std::int64_t>{1, 130, 260}));
    ASSERT_TRUE(world().restore(first));
    EXPECT_EQ(ticks_of<MatchEnded>(500), (std::vector<std::int64_t>{360}));
}

TEST_F(Rounds, TheScoreLimitCountsFromTheStartAndMostRoundsWin) {
    scene.singletons.with(Match{.score_limit = 2, .round_delay = 0, .rounds = 3});
    const Label red = scene.label("red");
    hero().with(Health{}).with(Team{red});
    dummy();
    const auto win = [&](std::string_view name, std::int32_t points) {
        award(world(), entity(name), points);
        return during<RoundEnded>({}, 1);
    };
    EXPECT_EQ(win("dummy", 50).at(0).second.entity, entity("dummy"));
    EXPECT_TRUE(win("dummy", 1).empty());
    EXPECT_EQ(win("hero", 2).at(0).second.team, red);
    EXPECT_TRUE(win("dummy", 1).empty());
    EXPECT_EQ(win("hero", 2).at(0).second.round, 3);
    EXPECT_EQ(world().events<MatchEnded>()[0].team, red);
    EXPECT_EQ(rounds_won(world(), entity()), 2);
    EXPECT_EQ(world().find<Score>(entity("dummy"))->points, 52);

    start_match(world());
    EXPECT_EQ(rounds_won(world(), entity()), 0);
    EXPECT_EQ(win("dummy", 2).at(0).second.round, 1);
    EXPECT_EQ(world().find<Score>(entity("dummy"))->points, 2);
}

TEST_F(Rounds, JoinersChooseACharacterAndPlayOnAndWhoHasLeftStaysAway) {
    scene.settings().players = 3;
    Match match{.player{0}};
    match.characters.push_back({1});
    scene.singletons.with(match);
    for (const std::int32_t most : {100, 200, 999})
        scene.add_prefab(std::to_string(most)).with(Character{}).with(Health{most});
    for (const Fixed x : {10, 20}) scene.add().at({x, 0, 0.9_fx}).with(SpawnPoint{});
    hero().with(Health{});
    command(1, Join{.character{1}});
    command(2, Join{.character{2}});
    command(0, Leave{});
    const Entity first = character_of(1), second = character_of(2);
    EXPECT_EQ(world().find<Health>(first)->max, 200);
    EXPECT_EQ(world().find<Health>(second)->max, 100);
    award(world(), first, 4);
    hurt(world(), {first, {}, 1000});
    world().set(second, Transform{{0, 9, 0.9_fx}});
    step();

    start_round(world());
    EXPECT_FALSE(world().exists(entity()));
    EXPECT_EQ(character_of(1), first);
    EXPECT_EQ(world().find<Health>(first)->current, 200);
    EXPECT_EQ(world().find<Score>(first)->points, 4);
    EXPECT_EQ(world().find<Transform>(first)->position.x + world().find<Transform>(second)->position.x, 30);
}

TEST_F(Rounds, AThousandLeakNothing) {
    scene.singletons.with(Match{.score_limit = 1, .round_delay = 0, .rounds = 0});
    scene.add_prefab("shard").with(Collider::sphere(0.1_fx)).with(BodyTuning{1});
    weapon("gun", {.interval = 0, .damage = 100});
    armed_hero();
    DestructibleTuning pane;
    pane.pieces.push_back({.prefab{0}, .position{0, 2, 0}});
    box({3, 0, 1}, {0.1_fx, 2, 2}).with(Health{}).with(pane);
    dummy().with(loadout);
    inputs().set(0, Controls{.fire = true});
    const auto rows_after = [&](std::int32_t round) {
        std::size_t overflows = 0, rows = 0;
        while (world().singleton<Match>().round <= round && world().tick() < 9000) overflows += count<Overflowed>(1);
        EXPECT_EQ(overflows, 0U);
        for (const detail::Table& table : world().tables()) rows += table.size();
        return rows;
    };
    const std::size_t early = rows_after(10);
    EXPECT_EQ(rows_after(1000), early);
    EXPECT_EQ(rounds_won(world(), entity()), 1000);
}

TEST_F(Rounds, ASectionGoesAndComesWithItsChildrenAndStartsAsTheSceneSays) {
    const Label bridge = scene.label("bridge"), trap = scene.label("trap");
    scene.add("bridge").at({0, 0, 2}).with(Section{bridge});
    scene.add_child(1, "deck").with(Collider::box({4, 4, 0.2_fx}));
    scene.add("trap").at({9, 0, 1}).with(Collider::sphere(1)).with(Section{trap, false});
    cube("it", {0, 0, 2.6_fx});
    step(90);
    ASSERT_TRUE(sleeps());
    EXPECT_FALSE(is_section_on(world(), trap));
    EXPECT_TRUE(switch_section(world(), bridge, false));
    EXPECT_TRUE(switch_section(world(), trap, true));
    EXPECT_FALSE(switch_section(world(), trap, true));
    step(90);
    EXPECT_THAT(place().z, is_near(0.5, 0.01));
    EXPECT_TRUE(world().is_enabled<Collider>(entity("trap")));
    EXPECT_TRUE(switch_section(world(), bridge, true));
    EXPECT_EQ(raycast(world(), {1, 1, 9}, {0, 0, -9})->entity, entity("bridge/deck"));
    start_round(world());
    EXPECT_FALSE(world().exists(entity("trap")));
}

TEST_F(Rounds, ASwitchOutlastsARespawnAndLeavesNestedSectionsAlone) {
    const Label wing = scene.label("wing");
    dummy().with(Section{wing, false}).with(RespawnTuning{.delay = 0.1_fx});
    scene.add_child(1, "trap").with(Section{scene.label("trap"), false});
    ASSERT_TRUE(switch_section(world(), wing, true));
    hurt(world(), {entity("dummy"), {}, 1000});
    EXPECT_EQ(count<Respawned>(30), 1U);
    EXPECT_TRUE(world().exists(entity("dummy")));
    EXPECT_FALSE(world().exists(entity("dummy/trap")));
}

TEST_F(Rounds, AreWonByWhoeverIsNamed) {
    scene.singletons.with(Match{.round_delay = 0, .rounds = 2});
    const Label blue = scene.label("blue");
    dummy().with(Team{scene.label("red")});
    scene.add("boss").with(Health{});
    for (const bool is_team : {true, false}) {
        start_match(world());
        for (int round = 0; round < 2; ++round) {
            step(3);
            ASSERT_TRUE(end_round(world(), is_team ? Entity{} : entity("boss"), is_team ? blue : Label{}));
        }
        ASSERT_EQ(world().events<MatchEnded>().size(), 1U);
        EXPECT_EQ(world().events<MatchEnded>()[0].team, is_team ? blue : Label{});
        EXPECT_EQ(world().events<MatchEnded>()[0].entity, is_team ? Entity{} : entity("boss"));
    }
}

TEST_F(Rounds, BringBackThoseWhoDespawnedWithTheirScores) {
    scene.singletons.with(Match{.player{0}, .round_delay = 0, .rounds = 0});
    scene.add_prefab("soldier").at({0, 0, 0.9_fx}).with(Character{}).with(Health{});
    dummy();
    command(0, Join{});
    award(world(), entity("dummy"), 5);
    award(world(), character_of(0), 7);
    end_round(world(), entity("dummy"));
    step(3);
    world().despawn(entity("dummy"));
    world().despawn(character_of(0));
    EXPECT_EQ(rounds_won(world(), entity("dummy")), 1);
    end_round(world());
    step(3);
    EXPECT_EQ(world().find<Score>(entity("dummy"))->points, 5);
    EXPECT_EQ(rounds_won(world(), entity("dummy")), 1);
    ASSERT_TRUE(world().is_enabled<Character>(character_of(0)));
    EXPECT_EQ(world().find<Score>(character_of(0))->points, 7);
    command(0, Leave{});
    start_round(world());
    EXPECT_FALSE(character_of(0));
}

TEST_F(Rounds, EachEntersTheTriggersAnew) {
    scene.add().at({5, 0, 1}).with(Collider::box({3, 3, 2}).as_trigger());
    dummy();
    EXPECT_EQ(count<Entered>(10), 1U);
    start_round(world());
    step();
    EXPECT_EQ(world().events<Exited>().size(), 1U);
    EXPECT_EQ(world().events<Entered>().size(), 1U);
}

TEST_F(Rounds, AJoinerWaitsForASpawnPointWhoseSectionIsOff) {
    scene.singletons.with(Match{.player{0}});
    scene.add_prefab("soldier").with(Character{}).with(Health{});
    const Label wing = scene.label("wing");
    scene.add().at({5, 0, 0.9_fx}).with(SpawnPoint{}).with(Section{wing, false});
    command(0, Join{});
    EXPECT_EQ(count<Respawned>(10), 0U);
    switch_section(world(), wing, true);
    EXPECT_EQ(count<Respawned>(1), 1U);
}

}  // namespace
}  // namespace fixstep
