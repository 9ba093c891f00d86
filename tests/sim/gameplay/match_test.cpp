// Respawning, scoring, joining and leaving.
#include <set>

#include <fixstep/sim/attachments.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

void kill(ArmedStage& stage, std::string_view victim, std::string_view by = "") {
    hurt(stage.world(), {stage.entity(victim), stage.entity(by), 1000});
}

TEST(Respawns, NothingOfTheLastLifeLingersButTheScore) {
    ArmedStage stage;
    stage.weapon("gun", {}).with(Ammo{5});
    stage.armed_hero().with(RespawnTuning{.delay = 1, .protection = 0.5_fx});
    stage.scene.add().at({9, 9, 0.89_fx}, facing(90)).with(SpawnPoint{});
    stage.scene.add("dart").with(Velocity{});
    stage.hold({.forward = 1, .turn = 50, .look = 20, .crouch = true, .fire = true}, 40);
    World& world = stage.world();
    world.set(stage.entity(), Modifiers{.speed = 3});
    attach(world, stage.entity("dart"), stage.entity(), {.outlives = true});
    kill(stage, "hero");
    EXPECT_EQ(stage.during<Respawned>({}, 61).at(0).first, 101);

    EXPECT_EQ(stage.position(), (Vec3{9, 9, 0.89_fx}));
    EXPECT_THAT(Basis::of(view(world, stage.entity())->rotation).x, is_near({0, 1, 0}, 1e-6));
    EXPECT_EQ(stage.velocity(), Vec3{});
    EXPECT_FALSE(stage.character().crouched);
    EXPECT_EQ(world.find<Modifiers>(stage.entity()), nullptr);
    EXPECT_EQ(world.find<Attachment>(stage.entity("dart")), nullptr);
    EXPECT_EQ(world.find<Ammo>(stage.in_hand())->loaded, 5);
    EXPECT_THAT(world.find<Transform>(stage.in_hand())->position, is_near({9, 9, 1.53_fx}, 1e-6));
    EXPECT_EQ(world.find<Score>(stage.entity())->deaths, 1);
    for (int tick = 0; tick <= 30; ++tick) {
        EXPECT_EQ(stage.health("hero"), 100);
        kill(stage, "hero");
        stage.step();
    }
    EXPECT_EQ(stage.health("hero"), 0);
}

TEST(Respawns, WaitWhileEveryPointIsTakenAndNeverShareOne) {
    ArmedStage stage;
    stage.hero();
    for (const int y : {-3, 3}) stage.dummy(std::to_string(y), {5, y, 0.9_fx}).with(RespawnTuning{.delay = 0});
    stage.scene.add().at({0.3_fx, 0, 0.9_fx}).with(SpawnPoint{});
    kill(stage, "-3");
    kill(stage, "3");
    EXPECT_TRUE(stage.during<Respawned>({}, 60).empty());
    EXPECT_EQ(stage.during<Respawned>({.forward = -1}, 60).size(), 1U);
}

TEST(Respawns, KeepToTheirTeamsPointsAndAwayFromEnemies) {
    std::set<std::int64_t> chosen;
    for (std::uint64_t seed = 1; seed <= 30; ++seed) {
        ArmedStage stage;
        stage.scene.settings().seed = {seed};
        const Label red = stage.scene.label("red"), blue = stage.scene.label("blue");
        stage.armed_hero().with(Team{blue});
        stage.dummy().with(Team{red}).with(RespawnTuning{.delay = 0, .safe_distance = 15});
        int x = 0;
        for (const Label team : {red, red, blue, Label{}})
            stage.scene.add().at({x += 10, 0, 0.9_fx}).with(SpawnPoint{team});
        kill(stage, "dummy");
        stage.step();
        chosen.insert(round(stage.position("dummy").x));
    }
    EXPECT_EQ(chosen, (std::set<std::int64_t>{20, 40}));
}

/// How often a character comes back at x = 10, 20, 30 and 40, while an enemy stands at x = 0.
std::array<int, 4> respawns_by_point(Fixed safe_distance) {
    ArmedStage stage;
    stage.armed_hero();
    stage.dummy().with(RespawnTuning{.delay = 0, .safe_distance = safe_distance});
    for (const int x : {10, 20, 30, 40}) stage.scene.add().at({x, 0, 0.9_fx}).with(SpawnPoint{});
    std::array<int, 4> counts{};
    for (int life = 0; life < 600; ++life) {
        kill(stage, "dummy");
        stage.step();
        ++counts.at(static_cast<std::size_t>(round(stage.position("dummy").x / 10) - 1));
    }
    return counts;
}

TEST(Respawns, UseTheSafePointsEquallyOftenOrElseTheSafest) {
    // Four standard deviations of 600 draws from three.
    const auto third = testing::AllOf(testing::Gt(154), testing::Lt(246));
    EXPECT_THAT(respawns_by_point(15), testing::ElementsAre(0, third, third, third));
    EXPECT_THAT(respawns_by_point(100), testing::ElementsAre(0, 0, 0, 600));
}

TEST(Respawns, WithoutAnyPointComeBackWhereTheyStarted) {
    ArmedStage stage;
    stage.cube("it", {3, 0, 0.5_fx}).with(Health{}).with(Respawn{}).with(Velocity{{0, 3, 0}});
    stage.step(30);
    kill(stage, "it");
    EXPECT_EQ(stage.count<Respawned>(181), 1U);
    EXPECT_EQ(stage.place(), (Vec3{3, 0, 0.5_fx}));
    EXPECT_TRUE(stage.world().is_enabled<Body>(stage.entity("it")));
}

TEST(Matches, EndOnceAtTheScoreLimitAndThenKeepTheirScores) {
    ArmedStage stage;
    stage.scene.singletons.with(Match{.score_limit = 2});
    stage.armed_hero().with(RespawnTuning{.delay = 0});
    stage.dummy().with(RespawnTuning{.delay = 0});
    std::vector<MatchEnded> endings;
    for (const char* victim : {"hero", "dummy", "dummy", "dummy", "dummy"}) {
        kill(stage, victim, "hero");
        for (const auto& ended : stage.during<MatchEnded>({}, 2)) endings.push_back(ended.second);
    }
    ASSERT_EQ(endings.size(), 1U);
    EXPECT_EQ(endings[0].entity, stage.entity());
    EXPECT_THAT(endings[0].scores[0], testing::FieldsAre(stage.entity(), Label{}, 2, 3, 1));
    EXPECT_THAT(standings(stage.world())[1], testing::FieldsAre(stage.entity("dummy"), Label{}, 0, 0, 3));
}

TEST(Matches, EndAtTheTimeLimitInATeamsWinOrInADraw) {
    for (const int blues : {2, 3}) {
        ArmedStage stage;
        stage.scene.singletons.with(Match{.time_limit{50}});
        const Label red = stage.scene.label("red");
        stage.dummy("a").with(Team{red});
        stage.dummy("b", {0, 3, 0.9_fx}).with(Team{red});
        stage.dummy("c", {0, 6, 0.9_fx}).with(Team{stage.scene.label("blue")});
        for (const auto& [name, points] : {std::pair{"a", 1}, {"b", 2}, {"c", blues}})
            award(stage.world(), stage.entity(name), points);
        stage.world().despawn(stage.entity("b"));
        const auto endings = stage.during<MatchEnded>({}, 100);
        ASSERT_EQ(endings.size(), 1U);
        EXPECT_EQ(endings[0].first, 50);
        EXPECT_FALSE(endings[0].second.entity);
        EXPECT_EQ(endings[0].second.team, blues == 2 ? red : Label{});
    }
}

TEST(Matches, PlayersJoinTheSmallestTeamPlayAndLeave) {
    ArmedStage stage;
    stage.weapon("gun", {});
    stage.scene.add_prefab("player").with(Character{}).with(Health{}).with(stage.loadout);
    stage.scene.singletons.with(Match{.player{1}});
    stage.scene.settings().players = 3;
    const Label red = stage.scene.label("red"), blue = stage.scene.label("blue");
    for (int i = 0; i < 4; ++i) stage.scene.add().at({0, 5 * i, 0.9_fx}).with(SpawnPoint{i % 2 == 0 ? red : blue});
    const auto command = [&](std::uint32_t player, const auto& what) {
        stage.inputs().add_command(player, what);
        stage.step();
        stage.inputs().clear_commands();
    };
    World& world = stage.world();
    command(2, Join{blue});
    command(0, Join{});
    const Entity hero = world.events<Joined>().front().entity;
    EXPECT_EQ(world.find<Team>(hero)->name, red);
    command(0, Join{});
    EXPECT_TRUE(world.events<Joined>().empty());
    EXPECT_EQ(stage.during<Fired>({.forward = 1, .fire = true}, 60).size(), 10U);
    EXPECT_GT(world.find<Transform>(hero)->position.x, 4);
    command(0, Leave{});
    EXPECT_EQ(world.events<Despawned>().size(), 2U);
    EXPECT_EQ(standings(world).size(), 1U);
}

TEST(Respawns, AContestedPointGoesByLotAndThenToWhoeverWaitedLongest) {
    int first_wins = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        ArmedStage stage;
        stage.scene.settings().seed = {seed};
        for (const int y : {-3, 3}) stage.dummy(std::to_string(y), {5, y, 0.9_fx}).with(RespawnTuning{.delay = 0});
        stage.scene.add().at({0, 0, 0.9_fx}).with(SpawnPoint{});
        kill(stage, "-3");
        kill(stage, "3");
        const Entity winner = stage.during<Respawned>({}, 5).at(0).second.entity;
        first_wins += winner == stage.entity("-3") ? 1 : 0;
        hurt(stage.world(), {winner, {}, 1000});
        EXPECT_NE(stage.during<Respawned>({}, 5).at(0).second.entity, winner);
    }
    EXPECT_NEAR(first_wins, 20, 10);
}

TEST(Respawns, AMountedWeaponIsItsWholesAndDiesAndComesBackWithIt) {
    ArmedStage stage;
    stage.cube("it", {0, 0, 0.5_fx}).with(Health{}).with(RespawnTuning{.delay = 1});
    stage.scene.add("gun")
        .at({0, 0, 0.8_fx})
        .with(Attachment{Scene::reference(1)})
        .with(Collider::sphere(0.2_fx))
        .with(WeaponTuning{.damage = 1})
        .with(Controls{.fire = true});
    stage.dummy();
    EXPECT_EQ(stage.during<Damaged>({}, 1).at(0).second.source, stage.entity("it"));
    kill(stage, "it");
    EXPECT_EQ(stage.count<Fired>(60), 0U);
    EXPECT_FALSE(stage.world().is_enabled<Collider>(stage.entity("gun")));
    EXPECT_EQ(stage.count<Fired>(61), 10U);
    EXPECT_THAT(stage.place("gun"), is_near({0, 0, 1.3_fx}, 0.001));
}

TEST(Matches, CommandsKeepTheirOrderAndALeaversShotsGoToo) {
    ArmedStage stage;
    stage.scene.add_prefab("shot").with(ProjectileTuning{});
    stage.weapon("gun", {.projectile{0}, .kind = WeaponKind::projectile});
    stage.armed_hero();
    stage.scene.add_prefab("player").with(Character{});
    stage.scene.singletons.with(Match{.player{2}});
    stage.hold({.fire = true}, 1);
    stage.inputs().add_command(0, Leave{});
    for (int i = 0; i < 500; ++i) {  // Only the first of these joins.
        stage.inputs().add_command(0, Join{});
        stage.inputs().add_command(0, Leave{});
    }
    EXPECT_EQ(stage.count<Left>(1), 2U);
    EXPECT_TRUE(stage.world().each<Transform>() == std::default_sentinel);
}

}  // namespace
}  // namespace fixstep
