#include <fixstep/sim/inspect.hpp>

#include <fixstep/sim/internal/saved_state.hpp>
#include "sim/stage.hpp"
#include "support/playground.hpp"

namespace fixstep {
namespace {

using testing::HasSubstr;

Snapshot saved(const World& world) {
    Snapshot snapshot;
    world.save(snapshot);
    return snapshot;
}

TEST(Determinism, WorldsSteppedInTurnsGiveTheHashesThatEachGivesAlone) {
    const Rules rules = playground(1);
    const auto three_worlds = [&] { return std::array{World{rules}, World{rules, {.seed = 2}}, World{playground(3)}}; };
    std::vector<std::vector<std::uint64_t>> alone, in_turns(3);
    for (World& world : three_worlds()) alone.push_back(play(world, 200));
    auto worlds = three_worlds();
    for (std::size_t turn = 0; turn < 600; ++turn) in_turns[turn % 3].push_back(play(worlds[turn % 3], 1)[0]);
    EXPECT_EQ(in_turns, alone);
    EXPECT_NE(alone[0], alone[1]);
}

TEST(Determinism, VectorScalarAndExhaustiveSearchesGiveTheSameHashes) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        World fastest{playground(seed)};
        World scalar{fastest.rules(), {.search = Search::scalar}};
        World exhaustive{fastest.rules(), {.search = Search::exhaustive}};
        const std::vector<std::uint64_t> expected = play(exhaustive, 200);
        EXPECT_EQ(play(fastest, 200), expected);
        EXPECT_EQ(play(scalar, 200), expected);
    }
}

TEST(Snapshots, AFreshWorldAtEveryTickGoesOnLikeTheUnbrokenRun) {
    const Rules rules = playground(4);
    const Rules rebuilt = *playground_game().build(rules.baked_scene());
    World unbroken{rules};
    Snapshot snapshot = saved(unbroken);
    for (const std::uint64_t expected : play(unbroken, 200)) {
        World fresh{rebuilt, {.seed = 99}};
        ASSERT_TRUE(fresh.restore(*Snapshot::from_bytes(rebuilt, snapshot.bytes())));
        ASSERT_EQ(play(fresh, 1)[0], expected) << "tick " << fresh.tick();
        fresh.save(snapshot);
    }
}

TEST(Snapshots, RestoringUndoesTheFutureAndItsEvents) {
    World world{playground(5)};
    play(world, 50);
    const Snapshot snapshot = saved(world);
    const std::vector<std::uint64_t> first = play(world, 100);
    world.emit(Jumped{});
    ASSERT_TRUE(world.restore(snapshot));
    EXPECT_EQ(world.tick(), 50);
    EXPECT_TRUE(world.all_events().empty());
    EXPECT_EQ(play(world, 100), first);
}

TEST(Snapshots, OneOfOtherRulesIsRefusedAndChangesNothing) {
    World world{playground(1)};
    const std::uint64_t hash = world.hash();
    const Snapshot foreign = saved(World{playground(2)});
    EXPECT_FALSE(world.restore(foreign));
    EXPECT_FALSE(world.restore(Snapshot{}));
    EXPECT_EQ(world.hash(), hash);
    EXPECT_THAT(Snapshot::from_bytes(world.rules(), foreign.bytes()).error().text(), HasSubstr("another scene"));
}

TEST(Snapshots, EveryByteOfAStateIsEitherRefusedOrHashed) {
    World world{playground(6)};
    play(world, 90);
    const std::vector<std::byte> good = detail::SavedState::copy(saved(world));
    const std::uint64_t hash = world.hash();
    Random random{1};
    int accepted = 0;
    for (std::size_t place = 0; place < good.size(); place += 1 + random.below(4)) {
        std::vector<std::byte> bytes = good;
        bytes[place] ^= static_cast<std::byte>(1U << random.below(8));
        ASSERT_FALSE(detail::SavedState::from_bytes(world.rules(), std::span{good}.first(place))) << "cut at " << place;
        const Result<Snapshot> changed = detail::SavedState::from_bytes(world.rules(), bytes);
        if (!changed) continue;
        ++accepted;
        ASSERT_TRUE(world.restore(*changed));
        ASSERT_NE(world.hash(), hash) << "byte " << place;
        play(world, 1);
    }
    EXPECT_GT(accepted, 100);
}

struct Unused {
    Axis lean;
};
FIXSTEP_RECORD(Unused, "unused", lean);

TEST(Hashes, DeclaringNewTypesOrMoreRoomLeavesThemAlone) {
    Stage plain, extended;
    extended.builder.component<Unused>().input<Unused>().list<Unused>().event<Unused>();
    extended.scene.settings().capacity = 5000;
    for (Stage* stage : {&plain, &extended}) {
        stage->floor();
        stage->hero();
        stage->hold({.forward = 1}, 10);
    }
    EXPECT_EQ(plain.world().hash(), extended.world().hash());
}

TEST(Compare, NamesTheEntityTheFieldAndBothValues) {
    Stage a, b;
    for (Stage* stage : {&a, &b}) stage->hero().with(Lifetime{Ticks{9}});
    EXPECT_TRUE(compare(a.world(), b.world()).empty());
    b.world().find<Velocity>(b.entity())->linear.y = 1.5_fx;
    b.world().enable<Lifetime>(b.entity(), false);

    std::vector<std::string> found;
    for (const Difference& d : compare(a.world(), b.world()))
        found.push_back(d.entity + " " + d.field + " " + d.a + " " + d.b);
    EXPECT_THAT(found, testing::ElementsAre("hero lifetime present disabled", "hero velocity.linear.y 0 1.5"));
    EXPECT_EQ(compare(a.world(), b.world(), 1).size(), 1U);
}

}  // namespace
}  // namespace fixstep
