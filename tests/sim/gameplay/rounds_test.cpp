// Rounds, sections, and joining as a character.
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/joint.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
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

}  // namespace
}  // namespace fixstep
