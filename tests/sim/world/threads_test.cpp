#include <atomic>
#include <thread>

#include <fixstep/sim/jobs.hpp>

#include "sim/stage.hpp"
#include "support/throng.hpp"

namespace fixstep {
namespace {

/// Runs the parts on the caller's thread, last first, which is as unlike a real pool as its promise allows.
class Backwards final : public Jobs {
public:
    [[nodiscard]] std::uint32_t threads() const override { return 5; }
    void run(std::uint32_t parts, Task task) override {
        ++runs;
        while (parts > 0) task(--parts);
    }

    int runs = 0;
};

TEST(Threads, AnyNumberInAnyOrderGivesTheHashesOfOne) {
    constexpr int ticks = 50;
    World alone{*RulesBuilder::standard().build(throng(1))};
    const std::vector<std::uint64_t> expected = play(alone, ticks);
    ThreadPool three{3};
    Backwards backwards;
    for (Jobs* jobs : std::array<Jobs*, 2>{&three, &backwards}) {
        World world{alone.rules(), {.jobs = jobs}};
        EXPECT_EQ(play(world, ticks), expected);
    }
    // The solver's passes are seventeen more than the other stages.
    EXPECT_GT(backwards.runs, 12 * ticks);
}

TEST(Threads, ACharacterLandsOnWhatAnEarlierOneCarriesAsOnOneThread) {
    Scene scene;
    scene.settings().players = playground_players;
    scene.add().at({0, 0, 0.9_fx}).with(Character{}).with(Controls{.forward = 1, .turn = 40});
    scene.add().at({0, 0, 2.5_fx}).with(Attachment{Scene::reference(0)}).with(Collider::box({8, 8, 0.2_fx}));
    scene.add("rider").at({2, 0, 5}).with(Character{});
    for (int i = 0; i < 20; ++i) scene.add().at({4 * i - 40, 40, 0.9_fx}).with(Character{});
    scene.add().at({0, 0, -0.5_fx}).with(Collider::box({200, 200, 1}));
    World alone{*RulesBuilder::standard().build(scene)};
    Backwards backwards;
    World split{alone.rules(), {.jobs = &backwards}};
    EXPECT_EQ(play(split, 30), play(alone, 30));
    EXPECT_EQ(alone.find<Character>(alone.rules().entity("rider"))->ground.index, 1U);
    EXPECT_GT(backwards.runs, 0);
}

TEST(Threads, TheSameContactsAreDroppedWhenThereIsNoRoomForAll) {
    Scene scene;
    scene.settings().capacity = 60;
    scene.settings().players = playground_players;
    Random random{2};
    for (int i = 0; i < 60; ++i)
        scene.add().at(any_point(random, 0.3_fx)).with(Collider::sphere(0.5_fx)).with(BodyTuning{.mass = 1});
    World alone{*RulesBuilder::standard().build(scene)};
    Backwards backwards;
    World split{alone.rules(), {.jobs = &backwards}};
    EXPECT_EQ(play(split, 5), play(alone, 5));
    EXPECT_FALSE(alone.events<Overflowed>().empty());
    EXPECT_GT(backwards.runs, 0);
}

TEST(ThreadPool, RunsEachPartOnceEvenForTwoCallersAtOnce) {
    constexpr std::uint32_t parts = 7, runs = 300;
    ThreadPool pool{3};
    using Counts = std::array<std::uint32_t, parts>;
    std::array<Counts, 2> counts{};
    const auto call = [&](Counts& own) {
        for (std::uint32_t run = 0; run < runs; ++run)
            pool.run(parts,
                     {[](void* context, std::uint32_t part) { ++(*static_cast<Counts*>(context))[part]; }, &own});
    };
    std::thread other{[&] { call(counts[1]); }};
    call(counts[0]);
    other.join();
    EXPECT_THAT(counts, testing::Each(testing::Each(runs)));
}

TEST(ThreadPool, UsesItsThreads) {
    ThreadPool pool{2};
    std::atomic<int> arrived = 0;
    const auto meet = [](void* context, std::uint32_t /*part*/) {
        auto& count = *static_cast<std::atomic<int>*>(context);
        for (++count; count != 2;) std::this_thread::yield();
    };
    pool.run(2, {meet, &arrived});
    EXPECT_EQ(arrived, 2);
    EXPECT_EQ(pool.threads(), 2U);
    EXPECT_EQ(ThreadPool{0}.threads(), 1U);
}

}  // namespace
}  // namespace fixstep
