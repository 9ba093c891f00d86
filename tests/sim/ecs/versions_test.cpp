// Snapshots and baked scenes of a game whose types have changed since.
#include <gmock/gmock.h>

#include <fixstep/sim/body.hpp>

#include <fixstep/sim/internal/saved_state.hpp>
#include <fixstep/sim/internal/upgrade.hpp>
#include "sim/stage.hpp"

namespace fixstep {
namespace {

namespace v1 {
enum class Mood : std::uint8_t { calm, angry };
FIXSTEP_CHOICE(Mood, "calm", "angry");

struct Slot {
    std::int32_t item = 0;
    std::int32_t count = 1;
};
FIXSTEP_RECORD(Slot, "slot", item, count);

struct Bag {
    List<Slot, 4> slots;
    std::int32_t gold = 0;
    std::int16_t weight = 0;
    Mood mood = Mood::calm;
    bool open = false;
};
FIXSTEP_COMPONENT(Bag, "bag", slots, gold, weight, mood, open);

struct BagTuning {
    Fixed size = 1;
};
FIXSTEP_TUNING(BagTuning, "bag.tuning", size);
}  // namespace v1

namespace v2 {
enum class Mood : std::uint8_t { sleepy, angry, calm };
FIXSTEP_CHOICE(Mood, "sleepy", "angry", "calm");

struct Slot {
    std::int32_t wear = 5;
    std::int32_t count = 1;
    std::int32_t item = 0;
};
FIXSTEP_RECORD(Slot, "slot", wear, count, item);

/// It has lost `open`, and each of its other fields has changed in some way.
struct Bag {
    Fixed weight;
    Int64 gold;
    Fixed luck = 3;
    List<Slot, 3> slots;
    Mood mood = Mood::calm;
    Padding<7> padding;
};
FIXSTEP_COMPONENT(Bag, "bag", weight, gold, luck, slots, mood, padding);

struct BagTuning {
    Fixed strap = 2;
    Fixed size = 1;
};
FIXSTEP_TUNING(BagTuning, "bag.tuning", strap, size);

struct Glow {
    std::int32_t starts = 0;
};
FIXSTEP_COMPONENT(Glow, "glow", starts);

struct Purse {
    Vec3 gold;
    std::int32_t coins = 0;
    Padding<4> padding;
};
FIXSTEP_COMPONENT(Purse, "purse", gold, coins, padding);

struct Reshaped {
    Vec3 gold;
};
FIXSTEP_COMPONENT(Reshaped, "bag", gold);
}  // namespace v2

class Versions : public testing::Test, public Stage {
protected:
    void SetUp() override {
        builder.component<v1::Bag>().component<v1::BagTuning>();
        scene.add("a").with(v1::Bag{.gold = 10}).with(v1::BagTuning{4});
        scene.add("b").with(v1::Bag{.mood = v1::Mood::angry}).with(v1::BagTuning{6});
    }

    v1::Bag& old_bag() { return *world().find<v1::Bag>(entity("a")); }
    Scene new_scene() {
        Scene made;
        made.add("a").with(v2::Bag{.gold{10}}).with(v2::BagTuning{.size = 4});
        made.add("b").with(v2::Bag{.mood = v2::Mood::angry}).with(v2::BagTuning{.size = 6});
        return made;
    }
    /// The present state, in other rules.
    Result<World> loaded(const Result<Rules>& rules) {
        if (!rules) return rules.error();
        Snapshot saved;
        world().save(saved);
        const Result<Snapshot> snapshot = Snapshot::from_bytes(*rules, saved.bytes());
        if (!snapshot) return snapshot.error();
        World other{*rules};
        EXPECT_TRUE(other.restore(*snapshot));
        return other;
    }
    std::string refusal(const Result<Rules>& rules) { return loaded(rules).error().text(); }

    RulesBuilder patched = RulesBuilder::standard().component<v2::Bag>().component<v2::BagTuning>();
};

TEST_F(Versions, FieldsAreMatchedByNameWhateverTheirPlaceAndWidth) {
    old_bag() = {.gold = -70, .weight = -3, .mood = v1::Mood::calm, .open = true};
    old_bag().slots.push_back({.item = 8, .count = 2});
    world().set(entity("a"), v1::BagTuning{6});
    world().enable<v1::Bag>(entity("b"), false);
    step(5);
    for (const Result<Rules>& rules : {patched.build(new_scene()), patched.build(world().rules().baked_scene())}) {
        const World now = *loaded(rules);
        const v2::Bag& bag = *now.find<v2::Bag>(entity("a"));
        EXPECT_EQ(now.tick(), 5);
        EXPECT_EQ(bag.gold.value, -70);
        EXPECT_EQ(bag.weight, -3);
        EXPECT_EQ(bag.luck, 3);
        EXPECT_EQ(bag.mood, v2::Mood::calm);
        ASSERT_EQ(bag.slots.size(), 1U);
        EXPECT_EQ(std::tuple(bag.slots[0].item, bag.slots[0].count, bag.slots[0].wear), std::tuple(8, 2, 5));
        EXPECT_EQ(now.find<v2::BagTuning>(entity("a"))->size, 6);
        EXPECT_EQ(now.find<v2::BagTuning>(entity("a"))->strap, 2);
        EXPECT_EQ(now.find<v2::Bag>(entity("b"))->mood, v2::Mood::angry);
        EXPECT_FALSE(now.is_enabled<v2::Bag>(entity("b")));
    }
}

TEST_F(Versions, AStateThatIsOnlyConvertedHasTheHashOfOneThatWasPlayed) {
    EXPECT_EQ(loaded(patched.build(new_scene()))->hash(), World{*patched.build(new_scene())}.hash());
    EXPECT_EQ(patched.build(world().rules().baked_scene())->digest(), patched.build(new_scene())->digest());
}

TEST_F(Versions, NewFieldsAndComponentsStartAsTheSceneNowHasThem) {
    patched.component<v2::Glow>().on_start<v2::Glow>([](World& own, Entity e) { ++own.find<v2::Glow>(e)->starts; });
    Scene next = new_scene();
    next.entities[0].with(v2::Bag{.gold{10}, .luck = 9}).with(v2::BagTuning{.strap = 8, .size = 4}).with(v2::Glow{});
    old_bag().gold = 11;
    const World now = *loaded(patched.build(next));
    EXPECT_EQ(now.find<v2::Bag>(entity("a"))->gold.value, 11);
    EXPECT_EQ(now.find<v2::Bag>(entity("a"))->luck, 9);
    EXPECT_EQ(now.find<v2::BagTuning>(entity("a"))->strap, 8);
    EXPECT_EQ(now.find<v2::Glow>(entity("a"))->starts, 1);
    EXPECT_EQ(now.find<v2::Glow>(entity("b")), nullptr);
}

TEST_F(Versions, AnyOtherChangeToTheSceneMakesItAnother) {
    const std::vector<std::function<void(Scene&)>> changes{
        [](Scene& s) { s.entities[0].with(v2::BagTuning{.size = 5}); },
        [](Scene& s) { s.entities[0].with(v2::Bag{.gold{11}}); },  // Although the type has lost a field.
        [](Scene& s) {
            v2::Bag bag{.gold{10}};
            bag.slots.push_back({});
            s.entities[0].with(bag);
        },
        [](Scene& s) { s.entities[0].with(Lifetime{Ticks{9}}); },
        [](Scene& s) { s.entities[1].name = "c"; },
        [](Scene& s) { s.settings().tick_rate = 30; },
        [](Scene& s) { s.add("c"); }};
    for (const auto& change : changes) {
        Scene next = new_scene();
        change(next);
        EXPECT_THAT(refusal(patched.build(next)), testing::HasSubstr("another scene"));
    }
}

TEST_F(Versions, AValueThatNoLongerFitsIsRefusedByName) {
    for (int i = 0; i < 4; ++i) old_bag().slots.push_back({});
    EXPECT_THAT(refusal(patched.build(new_scene())), testing::HasSubstr(R"(in "bag", slots.count cannot be 4)"));

    const RulesBuilder reshaped = RulesBuilder::standard().component<v2::Reshaped>().component<v1::BagTuning>();
    EXPECT_THAT(refusal(reshaped.build(world().rules().baked_scene())), testing::HasSubstr("gold is of another kind"));
}

TEST_F(Versions, AMigrationRenamesAndReshapes) {
    RulesBuilder game = RulesBuilder::standard().component<v2::Purse>().component<v1::BagTuning>();
    game.migrate<v1::Bag, v2::Purse>([](const v1::Bag& bag, v2::Purse& purse) { purse.coins = 100 * bag.gold; });
    old_bag().gold = 12;
    const Rules rules = *game.build(world().rules().baked_scene());
    EXPECT_EQ(World{rules}.find<v2::Purse>(entity("a"))->coins, 1000);
    EXPECT_EQ(loaded(rules)->find<v2::Purse>(entity("a"))->coins, 1200);
}

struct WideTally {
    std::int32_t gold = 0;
    std::int32_t score = 0;
};
FIXSTEP_COMPONENT(WideTally, "tally", gold, score);
struct NarrowTally {
    std::int16_t coins = 0;
    std::int16_t score = 0;
};
FIXSTEP_COMPONENT(NarrowTally, "tally", coins, score);

TEST(Migrations, ExcuseAValueThatNoLongerFitsOnlyIfTheyWriteItsField) {
    Scene scene;
    scene.add().with(WideTally{12, 100'000});
    const Rules old = *RulesBuilder{}.component<WideTally>().build(scene);
    const auto with = [&](void (*finish)(const WideTally&, NarrowTally&)) {
        return RulesBuilder{}.component<NarrowTally>().migrate(finish).build(old.baked_scene());
    };
    EXPECT_THAT(with([](const WideTally&, NarrowTally& tally) { tally.coins = 1; }).error().text(),
                testing::HasSubstr("score cannot be 100000"));
    EXPECT_TRUE(with([](const WideTally&, NarrowTally& tally) { tally.score = 0; }));
}

struct FirstTally {
    std::int32_t gold = 0;
};
FIXSTEP_COMPONENT(FirstTally, "tally", gold);
struct BusyTally {
    std::int32_t gems = 0;
    std::int16_t score = 0;
    std::int16_t gold = 0;
};
FIXSTEP_COMPONENT(BusyTally, "tally", gems, score, gold);

TEST(Migrations, ServeEveryLayoutThatHasTheFieldWhichTheyRename) {
    const RulesBuilder game = RulesBuilder{}.component<NarrowTally>().migrate<WideTally, NarrowTally>(
        [](const WideTally& old, NarrowTally& tally) { tally.coins = static_cast<std::int16_t>(100 * old.gold); });
    const auto migrated = [&]<class Stored>(const Stored& row) {
        Scene scene;
        scene.add("a").with(row);
        const World world{*game.build(RulesBuilder{}.component<Stored>().build(scene)->baked_scene())};
        const NarrowTally tally = *world.find<NarrowTally>(world.rules().entity("a"));
        return std::pair<int, int>{tally.coins, tally.score};
    };
    EXPECT_EQ(migrated(FirstTally{12}), std::pair(1200, 0));
    EXPECT_EQ(migrated(BusyTally{.gems = 1, .score = 5, .gold = 3}), std::pair(300, 5));
    EXPECT_EQ(migrated(NarrowTally{7, 8}), std::pair(7, 8));
}

TEST_F(Versions, RowsOfATypeThatIsGoneAreDroppedOnlyIfTheGameSaysSo) {
    RulesBuilder game = RulesBuilder::standard().component<v1::Bag>();
    EXPECT_THAT(refusal(game.build(world().rules().baked_scene())), testing::HasSubstr(R"("bag.tuning", which this)"));
    old_bag().gold = 12;
    const World now = *loaded(game.retire("bag.tuning").build(world().rules().baked_scene()));
    EXPECT_EQ(now.find<v1::Bag>(entity("a"))->gold, 12);
}

TEST_F(Versions, ACacheWithOtherFieldsStartsAfresh) {
    int drops = 0;
    old_bag().gold = 12;
    const World now = *loaded(patched.cache<v2::Bag>([&](World&) { ++drops; }).build(new_scene()));
    EXPECT_EQ(now.find<v2::Bag>(entity("a"))->gold.value, 10);
    EXPECT_EQ(drops, 1);
}

TEST_F(Versions, ASleeperWhoseContactsWereDroppedFallsWithItsSupportAndOneInMidAirStays) {
    floor();
    const auto crate = [&](const char* name, Fixed z) -> Blueprint& {
        return scene.add(name).at({0, 0, z}).with(Collider::box({1, 1, 1})).with(Body{}).with(BodyTuning{.mass = 10});
    };
    crate("lower", 0.5_fx);
    crate("upper", 1.5_fx);
    crate("frozen", 9).with(Body{.asleep = true});
    crate("frozen too", 10.05_fx).with(Body{.asleep = true});
    step(90);
    Snapshot saved;
    world().save(saved);
    const Rules& rules = world().rules();
    ASSERT_TRUE(world().restore(*detail::upgrade_keyframe(rules, rules_version - 1, *detail::Glossary::of(rules),
                                                          detail::SavedState::bytes(saved))));
    ASSERT_TRUE(world().find<Body>(entity("upper"))->asleep);
    world().despawn(entity("lower"));
    step(90);
    EXPECT_NEAR(to_double(position("upper").z), 0.5, 0.01);
    EXPECT_EQ(position("frozen").z, 9);
}

TEST_F(Versions, ASnapshotsBytesFollowItsSavesAndItsCopies) {
    Snapshot saved;
    EXPECT_TRUE(saved.bytes().empty());
    world().save(saved);
    const std::vector<std::byte> first{saved.bytes().begin(), saved.bytes().end()};
    const Snapshot copy = saved;
    step();
    world().save(saved);
    EXPECT_THAT(first, testing::ElementsAreArray(copy.bytes().begin(), copy.bytes().end()));
    ASSERT_TRUE(world().restore(copy));
    ASSERT_TRUE(world().restore(*Snapshot::from_bytes(world().rules(), saved.bytes())));
    EXPECT_EQ(world().tick(), 1);
}

TEST_F(Versions, ASnapshotThatIsDamagedOrCutAnywhereIsRefused) {
    Snapshot saved;
    world().save(saved);
    for (std::size_t place = 0; place < saved.bytes().size(); ++place) {
        std::vector<std::byte> bytes{saved.bytes().begin(), saved.bytes().end()};
        bytes[place] ^= static_cast<std::byte>(1U << (place % 8));
        ASSERT_FALSE(Snapshot::from_bytes(world().rules(), bytes)) << place;
        ASSERT_FALSE(Snapshot::from_bytes(world().rules(), saved.bytes().first(place))) << place;
    }
}

}  // namespace
}  // namespace fixstep
