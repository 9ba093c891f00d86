// What release 0.1.0 stored, opened through the C interface.
#include "c_game.hpp"
#include "corpus/corpus.hpp"

namespace fixstep {
namespace {

/// The game of tests/corpus/0.1.0/plain-types, whose shield has since gained a field, and whose aura is gone.
class CVersions : public testing::Test {
protected:
    CVersions() { ok(fxs_game_declare(game.get(), FXS_COMPONENT, "shield", members.data(), 3, 24, nullptr, 0)); }

    void declare_the_past() const {
        const fxs_member glow{.name = "glow", .kind = FXS_INT64};
        ok(fxs_game_declare_former(game.get(), "shield", &members[1], 2, 16, nullptr));
        ok(fxs_game_declare_former(game.get(), "aura", &glow, 1, 8, nullptr));
        ok(fxs_game_retire(game.get(), "aura"));
    }

    const std::array<fxs_member, 3> members{{{.name = "heat", .kind = FXS_FIXED},
                                             {.name = "strength", .kind = FXS_FIXED},
                                             {.name = "hits", .kind = FXS_INT64}}};
    const std::vector<std::byte> baked = corpus::stored(corpus::first_release / "plain-types/scene.baked");
    const std::vector<std::byte> saved = corpus::stored(corpus::first_release / "plain-types/state.snapshot");
    const Owned<fxs_game> game = own(fxs_game_free, fxs_game_new, "plain", "2");
};

TEST_F(CVersions, ASnapshotOpensOnceThePastIsDeclared) {
    declare_the_past();
    const auto rules = own(fxs_rules_free, fxs_rules_from_baked, game.get(), baked.data(), baked.size());
    const auto world = own(fxs_world_free, fxs_world_new, rules.get(), nullptr);
    const auto snapshot = own(fxs_snapshot_free, fxs_snapshot_from_bytes, rules.get(), saved.data(), saved.size());
    ok(fxs_world_restore(world.get(), snapshot.get()));
    fxs_entity hero = 0;
    ok(fxs_rules_entity(rules.get(), "hero", &hero));
    for (const auto& [path, expected] :
         {std::pair<const char*, std::int64_t>{"shield.hits", 60}, {"shield.strength", 80 * FXS_ONE}}) {
        fxs_field field = 0;
        std::int64_t value = 0;
        ok(fxs_rules_field(rules.get(), FXS_COMPONENT, path, &field));
        ok(fxs_world_get(world.get(), field, hero, &value));
        EXPECT_EQ(value, expected) << path;
    }
}

TEST_F(CVersions, ATypeThatIsGoneAndNotRetiredIsNamed) {
    fxs_rules* rules = nullptr;
    EXPECT_EQ(fxs_rules_from_baked(game.get(), baked.data(), baked.size(), &rules), FXS_BAD_INPUT);
    EXPECT_THAT(fxs_error(), testing::HasSubstr(R"("aura")"));
}

TEST(CReplays, AMatchOfOlderRulesGoesOnFromAKeyframeOnly) {
    const auto game = own(fxs_game_free, fxs_game_new, nullptr, nullptr);
    const std::string path = (corpus::first_release / "combat/match.fxr").string();
    const auto replay = own(fxs_replay_free, fxs_replay_open, path.c_str());
    const auto rules = own(fxs_rules_free, fxs_rules_from_replay, game.get(), replay.get());
    const auto world = own(fxs_world_free, fxs_world_from_replay, game.get(), replay.get(), corpus::snapshot_tick);
    ok(fxs_world_step(world.get(), own(fxs_inputs_free, fxs_inputs_new, rules.get()).get()));
    std::int64_t tick = 0;
    ok(fxs_world_tick(world.get(), &tick));
    EXPECT_EQ(tick, corpus::snapshot_tick + 1);

    fxs_world* between = nullptr;
    EXPECT_NE(fxs_world_from_replay(game.get(), replay.get(), 7, &between), FXS_OK);
    EXPECT_THAT(fxs_error(), testing::HasSubstr("keyframe"));
}

}  // namespace
}  // namespace fixstep
