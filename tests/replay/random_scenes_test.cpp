// FIXSTEP_RANDOM_SCENES=N tries more than the few that CI has time for.
#include <set>

#include <fixstep/replay/sync_test.hpp>

#include "replay/random_scene.hpp"
#include "replay/recordings.hpp"

namespace fixstep {
namespace {

class RandomScenes : public testing::TestWithParam<std::uint64_t> {
protected:
    static constexpr int ticks = 90;

    /// Entities and overlaps are what their events add up to.
    void expect_events_to_account_for(const World& world) {
        for (const World::Event& event : world.all_events()) {
            const std::string_view type = world.rules().table(event.table).name();
            if (type == "spawned" || type == "despawned") {
                const Entity entity = detail::row_as<Spawned>(event.row)->entity;
                EXPECT_TRUE(type == "spawned" ? entities.insert(entity).second : entities.erase(entity) == 1) << type;
            } else if (type == "enter" || type == "exit") {
                const Overlap pair = *detail::row_as<Overlap>(event.row);
                EXPECT_TRUE(type == "enter" ? overlaps.insert(pair).second : overlaps.erase(pair) == 1) << type;
            }
        }
        EXPECT_EQ(entities_of(world), entities);
        EXPECT_TRUE(
            std::equal(overlaps.begin(), overlaps.end(), world.list<Overlap>().begin(), world.list<Overlap>().end()));
    }

    void expect_sane_values(const World& world) const {
        for (auto [entity, health] : world.each<Health>()) {
            EXPECT_TRUE(health.current >= 0 && health.current <= health.max) << world.name(entity);
            EXPECT_EQ(health.current == 0, world.find<Dead>(entity) != nullptr) << world.name(entity);
        }
        for (auto [entity, ammo] : world.each<Ammo>())
            EXPECT_TRUE(ammo.loaded >= 0 && ammo.loaded <= ammo.magazine && ammo.reserve >= 0) << world.name(entity);
        for (auto [entity, attachment] : world.each<Attachment>())
            EXPECT_FALSE(is_attached_to(world, entity, entity)) << world.name(entity);
        // The walls are 8 m thick.
        for (auto [entity, at, character] : world.each<Transform, Character>())
            EXPECT_LT(max_norm(at.position - made.centre), RandomScene::half_room + 8) << world.name(entity);
    }

    static std::set<Entity> entities_of(const World& world) {
        std::set<Entity> all;
        for (auto [entity, at] : world.each<Transform>()) all.insert(entity);
        return all;
    }

    const RandomScene made{GetParam()};
    const RulesBuilder game = RulesBuilder::standard();
    const Rules rules = *game.build(made.scene);
    std::set<Entity> entities;
    std::set<Overlap> overlaps;
};

TEST_P(RandomScenes, KeepTheInvariantsAndGiveOneResultEveryWay) {
    ThreadPool pool{2};
    const SyncReport report =
        *sync_test(rules, RandomScene::drive, ticks, 1 + static_cast<int>(GetParam() % 2), {.jobs = &pool});
    EXPECT_EQ(report.first_bad_tick, std::nullopt);

    World world{*game.build(rules.baked_scene()),
                {.search = GetParam() % 2 == 0 ? Search::exhaustive : Search::scalar}};
    entities = entities_of(world);
    for (Inputs inputs{rules}; world.tick() < ticks && !HasFailure();) {
        SCOPED_TRACE(world.tick());
        RandomScene::drive(world.tick(), inputs);
        world.step(inputs);
        expect_events_to_account_for(world);
        expect_sane_values(world);
    }
    EXPECT_EQ(world.hash(), report.hash);
    const sample::Recording rest = sample::record(std::move(world), ticks + 10, {}, RandomScene::drive);
    EXPECT_TRUE(sample::verdict_on(rest.bytes, game)->ok());
}

INSTANTIATE_TEST_SUITE_P(Seed, RandomScenes,
                         testing::Range<std::uint64_t>(0, seeds_to_try("FIXSTEP_RANDOM_SCENES", 12)));

}  // namespace
}  // namespace fixstep
