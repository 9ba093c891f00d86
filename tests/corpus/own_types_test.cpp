// A game that each release saved a scene and a snapshot of, and that has changed its own types since.
#include <gmock/gmock.h>

#include <fixstep/core/format.hpp>
#include <fixstep/scene/load.hpp>
#include <fixstep/sim/world.hpp>

#include "corpus.hpp"
#include "own_types.hpp"

namespace fixstep::corpus {
namespace {

struct Shield {
    Fixed heat = 7;
    Int64 hits;
    Fixed strength = 50;
    Style style = Style::plate;
    Padding<7> padding;
};
FIXSTEP_COMPONENT(Shield, "shield", heat, (hits, internal), strength, style, padding);

struct ShieldTuning {
    Fixed delay = 4;
    Fixed recharge = 1;
};
FIXSTEP_TUNING(ShieldTuning, "shield.tuning", delay, recharge);

class OwnTypes : public testing::Test {
protected:
    static void expect_the_saved_match(const Rules& rules, const Result<Snapshot>& snapshot) {
        ASSERT_TRUE(snapshot) << snapshot.error().text();
        World world{rules};
        ASSERT_TRUE(world.restore(*snapshot));
        EXPECT_EQ(world.tick(), snapshot_tick);
        EXPECT_EQ(world.singleton<Weather>().wind, 3);
        std::vector<std::string> shields;
        for (auto [entity, shield, tuning] : world.each<Shield, ShieldTuning>()) {
            shields.push_back(formatted("{} {} {} {} {}", world.name(entity), to_string(shield.strength),
                                        shield.hits.value, shield.style == Style::bubble, to_string(tuning.recharge)));
            EXPECT_EQ(shield.heat, 7);
            EXPECT_EQ(tuning.delay, 4);
        }
        EXPECT_THAT(shields,
                    testing::ElementsAre("hero 80 60 true 0.5", "guard 50 60 false 2", "drone#2 20 40 false 2"));
    }

    const std::filesystem::path folder = first_release / "own-types";
    const std::vector<std::byte> saved = stored(folder / "state.snapshot");
    RulesBuilder game = RulesBuilder::standard().component<Shield>().component<ShieldTuning>().singleton<Weather>();
};

TEST_F(OwnTypes, TheSnapshotOpensWithEitherSceneOnceTheFormerLayoutsAreDeclared) {
    game.former_layout<then::Shield>().former_layout<then::ShieldTuning>();
    for (const Rules& rules : {*load_rules(game, folder / "game.toml"), *game.build(stored(folder / "scene.baked"))})
        expect_the_saved_match(rules, Snapshot::from_bytes(rules, saved));
}

TEST_F(OwnTypes, ASnapshotOfALaterReleaseDescribesItselfAndNeedsNone) {
    ASSERT_GT(releases().size(), 1U);
    for (const std::filesystem::path& release : releases()) {
        if (release == first_release) continue;
        const std::filesystem::path own = release / "own-types";
        for (const Rules& rules : {*load_rules(game, own / "game.toml"), *game.build(stored(own / "scene.baked"))})
            expect_the_saved_match(rules, Snapshot::from_bytes(rules, stored(own / "state.snapshot")));
    }
}

TEST_F(OwnTypes, WithoutFormerLayoutsTheFirstReleasesIsRefusedWithTheRemedy) {
    const auto refusal = [&] { return Snapshot::from_bytes(*load_rules(game, folder / "game.toml"), saved).error(); };
    EXPECT_THAT(refusal().text(), testing::HasSubstr("former layout"));
    game.former_layout<then::Shield>();
    EXPECT_THAT(refusal().text(), testing::HasSubstr("former layout"));
}

TEST_F(OwnTypes, TheBakedSceneNeedsNone) {
    const Rules rules = *game.build(stored(folder / "scene.baked"));
    EXPECT_EQ(rules.digest(), load_rules(game, folder / "game.toml")->digest());
}

TEST_F(OwnTypes, ANewFieldThatTheSceneNowSetsTellsEqualTuningsApart) {
    game.former_layout<then::Shield>().former_layout<then::ShieldTuning>();
    Scene scene = *load_scene(game, folder / "game.toml");
    scene.entities[1].with(ShieldTuning{.delay = 9, .recharge = 2});
    World world{*game.build(scene)};
    ASSERT_TRUE(world.restore(*Snapshot::from_bytes(world.rules(), saved)));
    std::vector<Fixed> delays, recharges;
    for (auto [entity, tuning] : world.each<ShieldTuning>()) {
        delays.push_back(tuning.delay);
        recharges.push_back(tuning.recharge);
    }
    EXPECT_THAT(delays, testing::ElementsAre(4, 9, 4));
    EXPECT_THAT(recharges, testing::ElementsAre(0.5_fx, 2, 2));

    scene.entities[1].with(ShieldTuning{.recharge = 3});
    EXPECT_THAT(Snapshot::from_bytes(*game.build(scene), saved).error().text(), testing::HasSubstr("another scene"));
}

}  // namespace
}  // namespace fixstep::corpus
