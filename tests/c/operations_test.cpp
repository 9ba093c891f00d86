#include "c_game.hpp"

namespace fixstep {
namespace {

TEST_F(CGame, AnOperationTakesRecordsAndGivesAValueOrAnArray) {
    const fxs_entity hero = entity("p0");
    fxs_push_row push = fxs_push_defaults();
    push.linear.z = 400 * FXS_ONE;
    ok(fxs_world_apply_impulse(world.get(), hero, &push));
    fxs_velocity_row velocity{};
    ok(fxs_world_read(world.get(), table(FXS_COMPONENT, "velocity"), hero, &velocity, sizeof velocity));
    EXPECT_EQ(velocity.linear.z, 5 * FXS_ONE);
    EXPECT_EQ(fxs_world_apply_impulse(world.get(), entity("floor"), &push), FXS_ABSENT);

    ok(fxs_world_attach(world.get(), entity("p1"), hero, nullptr));
    fxs_attachment_row attachment{};
    ok(fxs_world_read(world.get(), table(FXS_COMPONENT, "parent"), entity("p1"), &attachment, sizeof attachment));
    EXPECT_EQ(fxs_entity_from_field(attachment.entity), hero);
    std::size_t count = 9;
    ok(fxs_world_limbs_of(world.get(), hero, nullptr, 0, &count));
    EXPECT_EQ(count, 0U);
    fxs_fixed root = 0;
    ok(fxs_math_pow(4 * FXS_ONE, FXS_ONE / 2, &root));
    EXPECT_EQ(root, 2 * FXS_ONE);
}

TEST_F(CGame, WhatIsWrongWithACallIsAStatus) {
    EXPECT_EQ(fxs_world_apply_impulse(world.get(), entity("p0"), nullptr), FXS_BAD_ARGUMENT);
    EXPECT_THAT(fxs_error(), testing::HasSubstr("push"));
    fxs_push_row push = fxs_push_defaults();
    push.at.count = 2;
    EXPECT_EQ(fxs_world_apply_impulse(world.get(), entity("p0"), &push), FXS_BAD_ARGUMENT);
    EXPECT_EQ(fxs_world_call(world.get(), 1, nullptr, nullptr, 0, nullptr), FXS_BAD_ARGUMENT);
    EXPECT_THAT(fxs_error(), testing::HasSubstr("another version"));
    EXPECT_EQ(fxs_world_start_round(nullptr), FXS_BAD_ARGUMENT);
}

TEST_F(CGame, TheUnusedItemsOfAListNeverReachTheState) {
    const fxs_table tunings = table(FXS_COMPONENT, "character.tuning");
    fxs_character_tuning_row tuning{};
    ok(fxs_world_read(world.get(), tunings, entity("p0"), &tuning, sizeof tuning));
    const std::uint64_t before = hash(world.get());
    std::memset(tuning.lock.items, 0x77, sizeof tuning.lock.items);
    ok(fxs_world_write(world.get(), tunings, entity("p0"), &tuning, sizeof tuning));
    EXPECT_EQ(hash(world.get()), before);
}

TEST_F(CGame, TheDefaultsOfAStructAreTheLibrarys) {
    const fxs_ragdoll_row own = fxs_ragdoll_defaults();
    fxs_ragdoll_row reset{};
    ok(fxs_row_reset(rules.get(), table(FXS_COMPONENT, "ragdoll"), &reset, sizeof reset));
    EXPECT_EQ(std::memcmp(&own, &reset, sizeof own), 0);
}

}  // namespace
}  // namespace fixstep
