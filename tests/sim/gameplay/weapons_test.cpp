#include <fixstep/sim/projectile.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {

/// A game's own part: the weapon jams once it has fired this often.
struct Wear {
    std::int32_t shots_left = 0;
};
FIXSTEP_COMPONENT(Wear, "wear", shots_left);

namespace {

template <class Event>
std::vector<std::int64_t> ticks_of(const std::vector<std::pair<std::int64_t, Event>>& events) {
    std::vector<std::int64_t> ticks;
    ticks.reserve(events.size());
    for (const auto& event : events) ticks.push_back(event.first);
    return ticks;
}

TEST(Weapons, RepeatAtTheirIntervalOrOnceForEachPress) {
    for (const bool automatic : {true, false}) {
        ArmedStage stage;
        stage.weapon("gun", {.interval = 0.25_fx, .automatic = automatic});
        stage.armed_hero();
        EXPECT_EQ(ticks_of(stage.during<Fired>({.fire = true}, 40)),
                  automatic ? (std::vector<std::int64_t>{1, 16, 31}) : std::vector<std::int64_t>{1});
        stage.hold({}, 10);
        EXPECT_EQ(stage.during<Fired>({.fire = true}, 1).size(), 1U);
    }
}

TEST(Weapons, ARayGoesFromTheEyeAlongTheViewAndPushesWhatItHits) {
    ArmedStage stage;
    stage.weapon("gun", {.range = 30, .push = 20});
    stage.armed_hero().with(CharacterTuning{.aim = Aim::absolute});
    stage.weightless();
    stage.body("it", {0, -10, 11.54_fx}, Collider::sphere(0.5_fx));
    const Struck hit = stage.during<Struck>({.yaw = 90, .pitch = 45, .fire = true}, 1).at(0).second;
    EXPECT_EQ(hit.entity, stage.entity());
    EXPECT_EQ(hit.other, stage.entity("it"));
    EXPECT_THAT(stage.speed(), is_near(to_vec3(0, -M_SQRT2, M_SQRT2), 1e-6));
}

TEST(Weapons, PelletsFillTheirConeEvenlyAndFollowTheSeed) {
    std::vector<Vec3> first_hits;
    for (const std::uint64_t seed : {1U, 1U, 2U}) {
        ArmedStage stage;
        stage.scene.settings().seed = {seed};
        stage.weapon("gun", {.spread = 5, .range = 30, .pellets = 50});
        stage.armed_hero();
        stage.box({10.5_fx, 0, 0}, {1, 40, 40});
        const auto hits = stage.during<Struck>({.fire = true}, 120);
        ASSERT_EQ(hits.size(), 1000U);
        double inner = 0;
        for (const auto& [tick, hit] : hits) {
            const double aside = to_double(length(hit.position - Vec3{10, 0, stage.position().z + 0.64_fx})) /
                                 (10 * std::tan(M_PI / 36));
            ASSERT_LE(aside, 1.02);
            inner += aside < 0.5 ? 1 : 0;
        }
        EXPECT_NEAR(inner, 250, 45);
        first_hits.push_back(hits[0].second.position);
    }
    EXPECT_EQ(first_hits[0], first_hits[1]);
    EXPECT_NE(first_hits[0], first_hits[2]);
}

TEST(Weapons, AHitboxOnASocketMultipliesRaysAndProjectiles) {
    for (int run = 0; run < 4; ++run) {
        ArmedStage stage;
        stage.scene.add_prefab("dart").with(ProjectileTuning{.gravity_scale = 0, .damage = 10});
        stage.weapon("gun", run < 2 ? WeaponTuning{.interval = 9, .damage = 10}
                                    : WeaponTuning{.interval = 9, .projectile{0}, .kind = WeaponKind::projectile});
        stage.armed_hero().with(CharacterTuning{.aim = Aim::absolute});
        Sockets sockets;
        sockets.all.push_back({.name = stage.scene.label("head"), .position{0, 0, 0.65_fx}});
        Hitboxes hitboxes;
        hitboxes.all.push_back({.socket = stage.scene.label("head"), .radius = 0.15_fx, .multiplier = 2.5_fx});
        stage.dummy().with(sockets).with(hitboxes);
        EXPECT_EQ(stage.during<Damaged>({.pitch = run % 2 == 0 ? 0 : -6, .fire = true}, 60).at(0).second.source,
                  stage.entity());
        EXPECT_EQ(stage.health(), run % 2 == 0 ? 75 : 90);
    }
}

TEST(Weapons, ALauncherFiresFromItsMuzzleButNeverThroughAWall) {
    for (const Fixed wall : {5_fx, 0.5_fx}) {
        ArmedStage stage;
        stage.scene.add_prefab("shell").with(Collider::sphere(0.1_fx)).with(ProjectileTuning{.gravity_scale = 0});
        Sockets sockets;
        sockets.all.push_back({.name = stage.scene.label("muzzle"), .position{1, 0, 0}});
        stage.weapon("gun", {.interval = 9, .projectile{0}, .kind = WeaponKind::projectile}).with(sockets);
        stage.armed_hero();
        stage.mesh(grid(1, 1, [&](int i, int j) { return Vec3{wall, 9 * i - 4, 9 * j}; }));
        EXPECT_THAT(stage.during<Fired>({.fire = true}, 1).at(0).second.position.x, is_near(wall == 5 ? 1 : 0.4, 1e-4));
        EXPECT_THAT(stage.during<Struck>({}, 60).at(0).second.position.x, is_near(to_double(wall), 1e-4));
    }
}

TEST(Weapons, AmmoPaysForEachShotAndReloadsFromTheReserve) {
    ArmedStage stage;
    stage.weapon("gun", {}).with(Ammo{7, 5}).with(AmmoTuning{.reload = 0.5_fx, .cost = 2, .max_reserve = 9});
    stage.armed_hero();
    const auto changes = stage.during<AmmoChanged>({.fire = true}, 60);
    ASSERT_EQ(changes.size(), 3U);
    EXPECT_EQ(changes.back().second.loaded, 1);
    stage.hold({.reload = true}, 1);
    EXPECT_EQ(ticks_of(stage.during<Fired>({.fire = true}, 30)), std::vector<std::int64_t>{91});
    const Ammo& ammo = *stage.world().find<Ammo>(stage.in_hand());
    EXPECT_EQ((std::pair{ammo.loaded, ammo.reserve}), (std::pair{4, 0}));
    EXPECT_TRUE(resize_magazine(stage.world(), stage.in_hand(), 3));
    EXPECT_EQ(give_ammo(stage.world(), stage.in_hand(), 100), 8);
    EXPECT_EQ((std::pair{ammo.loaded, ammo.reserve}), (std::pair{3, 9}));
    EXPECT_EQ(stage.world().events<AmmoChanged>().back().magazine, 3);
}

TEST(Weapons, RecoilLiftsTheNextShotAndWearsOff) {
    ArmedStage stage;
    stage.weapon("gun", {}).with(Recoil{.kick = 3, .recovery = 10, .limit = 6});
    stage.armed_hero();
    const auto shots = stage.during<Fired>({.fire = true}, 30);
    const std::array climbs{0.0, 2.0, 4.0, 5.0, 5.0};
    for (std::size_t i = 0; i < climbs.size(); ++i)
        EXPECT_THAT(shots.at(i).second.direction.z, is_near(std::sin(climbs[i] * M_PI / 180), 1e-6));
    stage.hold({}, 40);
    EXPECT_EQ(stage.during<Fired>({.fire = true}, 1).at(0).second.direction.z, 0);
}

TEST(Weapons, AGamesOwnPartCanRefuseAShotBeforeAnyAmmoIsSpent) {
    ArmedStage stage;
    add_weapon_part<Wear>(
        stage.builder,
        {[](const World& world, const Discharge& shot) { return world.find<Wear>(shot.weapon)->shots_left > 0; },
         [](World& world, const Discharge& shot) { --world.find<Wear>(shot.weapon)->shots_left; }});
    stage.weapon("gun", {}).with(Ammo{10}).with(Wear{3});
    stage.armed_hero();
    EXPECT_EQ(stage.during<Fired>({.fire = true}, 60).size(), 3U);
    EXPECT_EQ(stage.world().find<Ammo>(stage.in_hand())->loaded, 7);
}

TEST(Weapons, OneWithoutAHolderObeysItsOwnControls) {
    ArmedStage stage;
    stage.scene.add("turret")
        .at({0, 0, 1})
        .with(Collider::sphere(0.5_fx))
        .with(WeaponTuning{.damage = 5})
        .with(Controls{.fire = true});
    stage.dummy();
    stage.step(60);
    EXPECT_EQ(stage.health(), 50);
}

}  // namespace
}  // namespace fixstep
