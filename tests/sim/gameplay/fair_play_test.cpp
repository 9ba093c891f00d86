// Results that must not depend on the tick rate, on the order of entities, or on how full a table is.
#include <fixstep/sim/blast.hpp>
#include <fixstep/sim/bot.hpp>
#include <fixstep/sim/match.hpp>
#include <fixstep/sim/projectile.hpp>
#include <fixstep/sim/senses.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

TEST(FairPlay, AWeaponKeepsItsIntervalAtAnyTickRate) {
    for (const std::uint32_t rate : {20U, 30U, 60U, 64U}) {
        for (const double interval : {0.02, 0.04, 0.075, 0.1}) {
            ArmedStage stage;
            stage.scene.settings().tick_rate = rate;
            stage.weapon("gun", {.interval = to_fixed(interval)});
            stage.armed_hero();
            const auto shots = stage.during<Fired>({.fire = true}, static_cast<int>(10 * rate));
            // The first shot is at time 0, and the last tick stands for the time up to half a tick after its start.
            EXPECT_NEAR(static_cast<double>(shots.size()), 0.5 + (10 - 0.5 / rate) / interval, 0.51) << rate << " Hz";
        }
    }
}

TEST(FairPlay, TappingTheTriggerIsNoFasterThanHoldingIt) {
    ArmedStage stage;
    stage.weapon("gun", {.interval = 0.04_fx});
    stage.armed_hero();
    std::size_t shots = 0;
    for (int tick = 0; tick < 600; ++tick) shots += stage.during<Fired>({.fire = tick % 2 == 0}, 1).size();
    EXPECT_LE(shots, 251U);
}

TEST(FairPlay, AHazardKeepsItsIntervalAtAnyTickRate) {
    for (const std::uint32_t rate : {10U, 20U, 60U}) {
        ArmedStage stage;
        stage.scene.settings().tick_rate = rate;
        stage.dummy().with(Health{1000});
        stage.scene.add().with(Collider::sphere(20).as_trigger()).with(Hazard{0.075_fx, 1});
        stage.step(static_cast<int>(15 * rate));
        EXPECT_NEAR(1000 - stage.health(), 200, 1) << rate << " Hz";
    }
}

TEST(FairPlay, ABlastHurtsByTheNearestPointOfAVictimOrOfItsParts) {
    ArmedStage stage;
    stage.scene.add("wall").at({3, 0, 1}).with(Collider::box({0.2_fx, 12, 2})).with(Health{});
    stage.scene.add("tank").at({-20, 5, 1}).with(Collider::box({1, 1, 1})).with(Health{});
    for (const Fixed x : {18.9_fx, 19.4_fx})
        stage.scene.add().at({x, 0, 0}).with(Attachment{Scene::reference(2)}).with(Collider::sphere(0.5_fx));
    apply_blast(stage.world(), {.radius = 4, .damage = 100}, {1.9_fx, 5, 1});
    stage.step();
    EXPECT_EQ(stage.health("wall"), 25);
    EXPECT_EQ(stage.health("tank"), 50);
}

TEST(FairPlay, CoverShieldsFromABlastOnlyIfItHidesTheHeadToo) {
    for (const Fixed height : {1, 3}) {
        ArmedStage stage;
        stage.dummy();
        stage.box({4.5_fx, 0, half(height)}, {0.2_fx, 4, height});
        apply_blast(stage.world(), {.radius = 6, .impulse = 800, .damage = 60}, {3, 0, 1});
        EXPECT_EQ(stage.speed("dummy"), Vec3{});
        stage.step();
        EXPECT_EQ(stage.health(), height == 1 ? 57 : 100);  // 60 x (1 - 1.66 / 6)
    }
}

TEST(FairPlay, AMeshFloorShieldsWhatStandsOnItFromABlastBelow) {
    ArmedStage stage;
    stage.mesh(extruded({{-20, 10}, {20, 10}}));
    stage.scene.add("turret").at({1, 1, 10.5_fx}).with(Collider::box({1, 1, 1})).with(Health{});
    apply_blast(stage.world(), {.radius = 6, .damage = 60}, {1, 1, 8});
    stage.step();
    EXPECT_EQ(stage.health("turret"), 100);
}

TEST(FairPlay, APickupThatHasSunkIntoAMeshIsTaken) {
    ArmedStage stage;
    stage.mesh(extruded({{-20, 10}, {20, 10}}));
    stage.hero({1, 1, 10.9_fx});
    stage.scene.add().at({1.1_fx, 1, 9.9_fx}).with(Pickup{});
    EXPECT_EQ(stage.count<PickedUp>(2), 1U);
}

TEST(FairPlay, AHitboxOnAChildSinksWithACrouch) {
    ArmedStage stage;
    stage.scene.add("dummy").at({6, 0, 0.9_fx}).with(Character{}).with(Controls{.crouch = true}).with(Health{});
    Hitboxes head;
    head.all.push_back({.radius = 0.15_fx, .multiplier = 3});
    stage.scene.add().at({0, 0, 0.65_fx}).with(Attachment{Scene::reference(1)}).with(head);
    stage.scene.add("gun").at({0, 0, 1.04_fx}).with(WeaponTuning{.damage = 10}).with(Controls{});
    stage.step(10);
    stage.world().find<Controls>(stage.entity("gun"))->fire = true;
    stage.step();
    EXPECT_EQ(stage.health(), 70);
}

TEST(FairPlay, AHitboxOnAChildCountsWithOrWithoutACollider) {
    for (const bool has_collider : {false, true}) {
        ArmedStage stage;
        stage.weapon("gun", {.damage = 10});
        stage.dummy();
        Hitboxes head;
        head.all.push_back({.radius = 0.2_fx, .multiplier = 3});
        Blueprint& child = stage.scene.add().at({0, 0, 0.64_fx}).with(Attachment{Scene::reference(1)}).with(head);
        if (has_collider) child.with(Collider::sphere(0.4_fx));
        stage.armed_hero();
        stage.hold({.fire = true}, 1);
        EXPECT_EQ(stage.health(), 70);
    }
}

TEST(FairPlay, NobodyTakesAPickupThroughAWall) {
    for (const bool has_wall : {false, true}) {
        ArmedStage stage;
        stage.hero();
        if (has_wall) stage.box({0.5_fx, 0, 2}, {0.1_fx, 4, 4});
        stage.scene.add().at({0.7_fx, 0, 0}).with(Pickup{});
        EXPECT_EQ(stage.count<PickedUp>(2), has_wall ? 0U : 1U);
    }
}

/// A match that player 0 can join.
struct Lobby : ArmedStage {
    explicit Lobby(const CharacterTuning& tuning = {}) {
        scene.singletons.with(Match{.player{0}});
        scene.add_prefab("soldier").with(tuning).with(Health{}).with(RespawnTuning{.delay = 10});
    }
    template <class Command>
    void give(const Command& command) {
        inputs().add_command(0, command);
        step();
        inputs().clear_commands();
    }
    Entity join() {
        give(Join{});
        return world().events<Joined>().front().entity;
    }
};

TEST(FairPlay, LeavingSavesNeitherTheDeadNorTheWoundedTheirWait) {
    for (const std::int32_t damage : {0, 10, 100}) {
        Lobby stage;
        hurt(stage.world(), {stage.join(), {}, damage});
        stage.step(101);
        stage.give(Leave{});
        const Entity again = stage.join();
        while (stage.world().find<Dead>(again) != nullptr) stage.step();
        // The blow lands in tick 2, and the player leaves in tick 103.
        EXPECT_NEAR(static_cast<double>(stage.world().tick()),
                    damage == 0    ? 104
                    : damage == 10 ? 703
                                   : 602,
                    1)
            << damage;
    }
}

TEST(FairPlay, OneWhoJoinsCrouchingStaysAboveAThinFloor) {
    Lobby stage;
    stage.scene.entities.front().at({0, 0, -0.15_fx}).with(Collider::box({40, 40, 0.3_fx}));
    stage.inputs().set(0, Controls{.crouch = true});
    const Entity soldier = stage.join();
    stage.step(30);
    EXPECT_THAT(stage.world().find<Transform>(soldier)->position.z, is_near(0.61, 0.001));
}

TEST(FairPlay, MouseLookStartsFromTheFacingOfTheSpawnPoint) {
    Lobby stage{{.aim = Aim::absolute}};
    stage.scene.add().at({9, 0, 0.9_fx}, facing(90)).with(SpawnPoint{});
    stage.inputs().set(0, Controls{.yaw = 100});
    const Entity soldier = stage.join();
    const auto ahead = [&] { return Basis::of(stage.world().find<Transform>(soldier)->rotation).x; };
    stage.step(3);
    EXPECT_THAT(ahead(), is_near({0, 1, 0}, 1e-6));
    stage.inputs().set(0, Controls{.yaw = 190});
    stage.step();
    EXPECT_THAT(ahead(), is_near({1, 0, 0}, 1e-6));
}

TEST(FairPlay, InACrowdEachObserverKeepsItsNearestEnemies) {
    ArmedStage stage;
    for (const int side : {-1, 1}) {
        const Label team = stage.scene.label(std::to_string(side));
        for (int i = 0; i < 100; ++i)
            stage.dummy("", {side * (10 + i / 20), 2 * (i % 20), 0.9_fx})
                .with(Team{team})
                .with(SensesTuning{.fov = 360});
    }
    World& world = stage.world();
    for (auto [entity, at] : world.each<Transform>())
        make_noise(world, {.entity = entity, .position = at.position, .loudness = 4});
    stage.step();
    EXPECT_TRUE(world.events<Overflowed>().empty());
    for (auto [entity, senses, at] : world.each<Senses, Transform>()) {
        ASSERT_GE(sightings(world, entity).size(), 16U);
        EXPECT_FALSE(are_allies(world, entity, senses.heard));
        Fixed nearest = 1000;
        for (const Sighting& sighting : sightings(world, entity)) {
            EXPECT_FALSE(are_allies(world, entity, sighting.other));
            nearest = min(nearest, length(world.find<Transform>(sighting.other)->position - at.position));
        }
        EXPECT_EQ(nearest, abs(at.position.x) + 10);
    }
}

TEST(FairPlay, NoDamageOrHealingIsLostWhenTheirListsFill) {
    ArmedStage stage;
    stage.scene.settings().capacity = 4;
    for (const char* name : {"a", "b"}) stage.dummy(name).with(Health{10'000, 5000});
    for (const char* name : {"a", "b"}) {
        for (int i = 0; i < 500; ++i) {
            ASSERT_TRUE(hurt(stage.world(), {stage.entity(name), {}, 3}));
            ASSERT_TRUE(heal(stage.world(), stage.entity(name), 1));
        }
    }
    stage.step();
    EXPECT_EQ(stage.health("a"), 4000);
    EXPECT_EQ(stage.health("b"), 4000);
}

TEST(FairPlay, EveryoneEntersATriggerThoughOverlapsOverflow) {
    Stage stage;
    Collider ghost = Collider::sphere(1);
    ghost.responses = Responses::all(Response::overlap);
    for (int i = 0; i < 100; ++i) stage.scene.add().with(ghost).with(Velocity{});
    stage.scene.add("zone").with(Collider::sphere(5).as_trigger());
    stage.step();
    const std::span<const Entered> all = stage.world().events<Entered>();
    EXPECT_EQ(
        std::count_if(all.begin(), all.end(), [&](const Entered& one) { return one.other == stage.entity("zone"); }),
        100);
}

TEST(FairPlay, TheDefaultCapacityHoldsAFullServerThatFires) {
    ArmedStage stage;
    stage.scene.settings().players = 32;
    stage.scene.add_prefab("bolt").with(ProjectileTuning{.gravity_scale = 0}).with(Lifetime{{120}});
    stage.weapon("gun", {.projectile{0}, .kind = WeaponKind::projectile});
    stage.scene.add_prefab("soldier").with(Character{}).with(stage.loadout);
    stage.scene.singletons.with(Match{.player{2}});
    for (std::uint32_t i = 0; i < 32; ++i) stage.scene.add().at({0, 2 * i, 0.9_fx}).with(SpawnPoint{});
    for (std::uint32_t i = 0; i < 32; ++i) {
        stage.inputs().add_command(i, Join{});
        stage.inputs().set(i, Controls{.fire = true});
    }
    stage.step();
    stage.inputs().clear_commands();
    EXPECT_EQ(stage.count<Overflowed>(130), 0U);
    EXPECT_GE(stage.world().column<Projectile>().size(), 32U * 19);
}

}  // namespace
}  // namespace fixstep
