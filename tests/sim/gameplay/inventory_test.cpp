#include <fixstep/sim/attachments.hpp>

#include "sim/armed_stage.hpp"

namespace fixstep {
namespace {

TEST(Inventories, WeaponsAreInTheirSocketsFromTheTickOfTheirHoldersSpawn) {
    ArmedStage stage;
    stage.weapon("rifle", {}).with(Collider::box({1, 0.1_fx, 0.1_fx}));
    stage.weapon("pistol", {});
    Sockets sockets;
    sockets.all.push_back({.name = stage.scene.label("hand"), .position{0.3_fx, -0.2_fx, 0}});
    sockets.all.push_back({.name = stage.scene.label("holster"), .position{-0.4_fx, 0, 0}});
    stage.scene.add_prefab("soldier").with(Character{.player = 0}).with(sockets).with(stage.loadout);
    World& world = stage.world();
    const Entity soldier = world.spawn({2}, {{5, 5, 0.89_fx}, facing(90)});
    const auto place_of = [&](PrefabId prefab) {
        return world.find<Transform>(find_weapon(world, soldier, prefab))->position;
    };
    EXPECT_THAT(place_of({0}), is_near({5.2_fx, 5.3_fx, 0.89_fx}, 1e-6));
    EXPECT_THAT(place_of({1}), is_near({5, 4.6_fx, 0.89_fx}, 1e-6));
    EXPECT_FALSE(world.is_enabled<Collider>(weapon_in_hand(world, soldier)));
    EXPECT_EQ(stage.during<Switched>({.next_weapon = true}, 1).size(), 1U);
    EXPECT_THAT(place_of({1}), is_near({5.2_fx, 5.3_fx, 0.89_fx}, 1e-3));
    world.despawn(soldier);
    EXPECT_EQ(stage.count<Despawned>(1), 2U);
}

TEST(Inventories, SwitchingTakesItsTimeAndCancelsAReload) {
    ArmedStage stage;
    stage.weapon("rifle", {}).with(Ammo{5, 5, 0}).with(AmmoTuning{.reload = 1});
    stage.weapon("pistol", {.damage = 1});
    stage.armed_hero();
    stage.hold({.reload = true}, 10);
    const auto shots = stage.during<Fired>({.fire = true, .next_weapon = true}, 100);
    EXPECT_EQ(shots.at(0).first, 11 + 15);
    EXPECT_EQ(shots.back().second.weapon, find_weapon(stage.world(), stage.entity(), {1}));
    EXPECT_EQ(stage.world().find<Ammo>(find_weapon(stage.world(), stage.entity(), {0}))->loaded, 0);
    stage.world().despawn(stage.in_hand());
    stage.hold({}, 1);
    EXPECT_EQ(stage.in_hand(), find_weapon(stage.world(), stage.entity(), {0}));
}

TEST(Inventories, ItemsStackUpToTheirLimit) {
    ArmedStage stage;
    const Label key = stage.scene.label("key");
    stage.loadout.max_stack = 5;
    stage.armed_hero();
    EXPECT_EQ(give_items(stage.world(), stage.entity(), key, 3), 3);
    EXPECT_EQ(give_items(stage.world(), stage.entity(), key, 3), 2);
    EXPECT_FALSE(take_items(stage.world(), stage.entity(), key, 6));
    EXPECT_TRUE(take_items(stage.world(), stage.entity(), key, 5));
    EXPECT_TRUE(stage.world().find<Inventory>(stage.entity())->items.empty());
}

TEST(Inventories, TheDefaultCapacityHasRoomForEveryLoadout) {
    ArmedStage stage;
    for (const char* name : {"a", "b", "c"}) stage.weapon(name, {});
    for (int i = 0; i < 200; ++i) stage.dummy("", {i, 0, 0.9_fx}).with(stage.loadout);
    EXPECT_TRUE(stage.world().events<Overflowed>().empty());
    EXPECT_EQ(stage.world().events<Spawned>().size(), 600U);
}

TEST(Pickups, WaitForWhoeverHasAUseAndComeBack) {
    ArmedStage stage;
    stage.armed_hero();
    stage.scene.add("kit").at({0.5_fx, 0, 0.3_fx}).with(Pickup{.returns{100}, .health = 25});
    EXPECT_EQ(stage.count<PickedUp>(30), 0U);
    hurt(stage.world(), {stage.entity(), {}, 40});
    const auto takings = stage.during<PickedUp>({}, 300);
    ASSERT_EQ(takings.size(), 2U);
    EXPECT_EQ(takings[1].first - takings[0].first, 100);
    EXPECT_EQ(stage.health("hero"), 100);
}

TEST(Pickups, GoToOneOfTwoWhoAreEquallyNearByLot) {
    int left_wins = 0;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        ArmedStage stage;
        stage.scene.settings().seed = {seed};
        stage.dummy("left", {0, 0.5_fx, 0.89_fx}).with(Armour{});
        stage.dummy("right", {0, -0.5_fx, 0.89_fx}).with(Armour{});
        stage.scene.add().at({0, 0, 0.89_fx}).with(Pickup{.armour = 30});
        const auto takings = stage.during<PickedUp>({}, 5);
        ASSERT_EQ(takings.size(), 1U);
        EXPECT_EQ(stage.world().find<Armour>(takings[0].second.entity)->current, 30);
        left_wins += takings[0].second.entity == stage.entity("left") ? 1 : 0;
    }
    EXPECT_NEAR(left_wins, 20, 10);
}

TEST(Pickups, TheDeadDropTheirWeaponWithItsRoundsAndTheirItems) {
    ArmedStage stage;
    stage.armed_hero();
    stage.weapon("rifle", {}).with(Ammo{10, 3});
    stage.scene.add_prefab("bag");
    stage.loadout.drop = {1};
    Inventory pockets;
    pockets.items.push_back({stage.scene.label("key"), 2});
    stage.dummy().with(stage.loadout).with(pockets);
    stage.world().find<Ammo>(weapon_in_hand(stage.world(), stage.entity("dummy")))->loaded = 4;
    hurt(stage.world(), {stage.entity("dummy"), {}, 100});
    EXPECT_EQ(stage.during<PickedUp>({.forward = 1}, 90).size(), 2U);
    EXPECT_FALSE(weapon_in_hand(stage.world(), stage.entity("dummy")));
    const Ammo& ammo = *stage.world().find<Ammo>(stage.in_hand());
    EXPECT_EQ((std::pair{ammo.loaded, ammo.reserve}), (std::pair{7, 0}));
    EXPECT_EQ(count_items(stage.world(), stage.entity(), stage.world().rules().label("key")), 2);
}

TEST(Pickups, OfTwoKitsInReachOnlyTheOneThatIsNeededGoes) {
    ArmedStage stage;
    stage.armed_hero().with(Health{100, 99});
    for (int i = 0; i < 2; ++i) stage.scene.add().at({0, 0, 0.3_fx}).with(Pickup{.health = 50});
    EXPECT_EQ(stage.count<PickedUp>(10), 1U);
}

}  // namespace
}  // namespace fixstep
