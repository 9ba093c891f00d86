#include <cmath>

#include <fixstep/sim/builder.hpp>
#include <fixstep/sim/character.hpp>

#include "c/c_game.hpp"
#include "support/folder.hpp"

namespace fixstep {
namespace {

using testing::HasSubstr;

TEST(CNumbers, ConvertAndComputeAsClosedFormsSay) {
    EXPECT_EQ(fxs_mul(3 * FXS_ONE / 2, -FXS_ONE / 4), -3 * FXS_ONE / 8);
    EXPECT_EQ(fxs_div(FXS_ONE, 8 * FXS_ONE), FXS_ONE / 8);
    EXPECT_EQ(fxs_sqrt(49 * FXS_ONE), 7 * FXS_ONE);
    EXPECT_NEAR(fxs_to_double(fxs_atan2(fxs_sin(FXS_ONE), fxs_cos(FXS_ONE))), 1, 1e-8);
    EXPECT_EQ(fxs_from_double(-2.25), -9 * FXS_ONE / 4);
    EXPECT_EQ(fxs_from_double(std::nan("")), 0);
    EXPECT_EQ(fxs_from_double(1e300), INT64_MAX);
}

TEST(CScenes, AFileAndItsBakedBytesGiveTheHashesOfCpp) {
    Folder folder;
    const std::string path =
        folder.write("a.toml", "[[entity]]\nposition = [0, 0, 9]\ncharacter = { player = 0 }\n").string();
    const auto game = own(fxs_game_free, fxs_game_new, nullptr, nullptr);
    const auto loaded = own(fxs_rules_free, fxs_rules_load, game.get(), path.c_str());
    const auto baked = own(fxs_bytes_free, fxs_rules_bake, loaded.get());
    auto rules =
        own(fxs_rules_free, fxs_rules_from_baked, game.get(), fxs_bytes_data(baked.get()), fxs_bytes_size(baked.get()));
    const auto world = own(fxs_world_free, fxs_world_new, rules.get(), nullptr);
    const auto inputs = own(fxs_inputs_free, fxs_inputs_new, rules.get());
    fxs_field turn = 0;
    ok(fxs_rules_field(rules.get(), FXS_INPUT, "controls.turn", &turn));
    rules.reset();
    ok(fxs_inputs_set(inputs.get(), 0, turn, 90 * FXS_ONE));
    ok(fxs_world_step(world.get(), inputs.get()));

    Scene scene;
    scene.add().at({0, 0, 9}).with(Character{.player = 0});
    World same{*RulesBuilder::standard().build(scene)};
    Inputs given{same.rules()};
    given.set(0, Controls{.turn = 90});
    same.step(given);
    std::uint64_t hash = 0;
    ok(fxs_world_hash(world.get(), &hash));
    EXPECT_EQ(hash, same.hash());
}

TEST_F(CGame, AListOfASceneGrowsToHoldAnItemThatIsSetAndItsLabelCanBeFound) {
    set(add(fxs_scene_add_entity, "troll"), {{"health.resistances[1].type", "fire"},
                                             {"health.resistances[1].factor", "0.5"},
                                             {"health.resistances[0].type", "frost"}});
    rules = own(fxs_rules_free, fxs_rules_build, scene.get());
    world = own(fxs_world_free, fxs_world_new, rules.get(), nullptr);
    std::uint32_t fire = 0;
    ok(fxs_rules_label(rules.get(), "fire", &fire));
    EXPECT_EQ(get(world.get(), field("health.resistances.count"), entity("troll")), 2);
    EXPECT_EQ(get(world.get(), field("health.resistances[1].type"), entity("troll")), fire);
    EXPECT_EQ(fxs_rules_label(rules.get(), "acid", &fire), FXS_ABSENT);
}

TEST_F(CGame, ACharacterWalksAtItsSpeedAndPosesComeInBulk) {
    ok(fxs_inputs_set(inputs.get(), 0, field("controls.forward", FXS_INPUT), 5 * FXS_ONE));
    step(50);
    EXPECT_EQ(get(world.get(), field("controls.forward", FXS_INPUT), 0), FXS_ONE) << "clamped";
    EXPECT_NEAR(fxs_to_double(get(world.get(), field("velocity.linear.x"), entity("p0"))), 4, 1e-6);
    std::array<fxs_pose, 2> poses{};
    std::size_t count = 0;
    ok(fxs_world_poses(world.get(), poses.data(), 1, &count));
    EXPECT_EQ(std::tuple(count, poses[0].entity, poses[1].entity), std::tuple(2U, entity("p0"), 0U));
    EXPECT_NEAR(fxs_to_double(poses[0].transform.position.x), 4 - 4.0 * 4 / (2 * 20.48), 0.1);
}

TEST_F(CGame, ASystemTakesCommandsSpawnsWritesAndEmits) {
    fxs_entity spark = 0;
    system = [&](fxs_world* lent) {
        Tally row{};
        std::uint32_t player = 0;
        if (fxs_world_read(lent, table(FXS_COMMAND), 0, &row, sizeof row) == FXS_ABSENT) return;
        ok(fxs_world_command_player(lent, table(FXS_COMMAND), 0, &player));
        row.sum += player;
        const fxs_transform at{{0, 0, 7 * FXS_ONE}, {}};
        ok(fxs_world_spawn(lent, 0, &at, entity("p1"), &spark));
        ok(fxs_world_write(lent, table(FXS_COMPONENT), spark, &row, sizeof row));
        ok(fxs_world_push(lent, table(FXS_EVENT), &row, sizeof row));
        EXPECT_EQ(fxs_world_push(lent, table(FXS_EVENT), &row, sizeof row), FXS_FULL);
        EXPECT_EQ(fxs_world_step(world.get(), inputs.get()), FXS_REFUSED);
    };
    ok(fxs_inputs_add_command_json(inputs.get(), 1, table(FXS_COMMAND), R"({"sum": 40, "slots": [1, 2, -3]})"));
    step(1);
    EXPECT_EQ(get(world.get(), field("tally.slots[2]"), spark), -3);
    EXPECT_THAT(fxs_bytes_data(own(fxs_bytes_free, fxs_world_events_json, world.get()).get()),
                HasSubstr(R"("type": "tally", "entity": null, "mood": "calm", "sum": 41)"));
    std::array<fxs_event_place, 9> events{};
    std::size_t count = 0;
    ok(fxs_world_events(world.get(), events.data(), events.size(), &count));
    EXPECT_EQ(events.at(count - 2).table, table(FXS_EVENT));

    ok(fxs_inputs_clear_commands(inputs.get()));
    step(5);
    std::int64_t value = 0;
    EXPECT_EQ(fxs_world_get(world.get(), field("tally.sum"), spark, &value), FXS_ABSENT) << "it lives for five ticks";
}

TEST_F(CGame, AHandleThatIsFreedFromASystemLastsUntilTheStepEnds) {
    std::int64_t tick = -1;
    system = [&](fxs_world* lent) {
        world.reset();
        inputs.reset();
        ok(fxs_world_tick(lent, &tick));
    };
    step(1);
    EXPECT_EQ(tick, 0);
}

TEST_F(CGame, PaddingNeverReachesTheHash) {
    const auto hash_with = [&](int garbage) {
        Tally row{};
        std::memset(&row, garbage, sizeof row);
        row.mood = 1, row.sum = 2, row.slots = {};
        ok(fxs_world_write(world.get(), table(FXS_SINGLETON), 0, &row, sizeof row));
        return hash(world.get());
    };
    EXPECT_EQ(hash_with(0), hash_with(0x5a));
}

TEST_F(CGame, QueriesFindTheFloorAndTheCharacters) {
    const fxs_vec3 above{0, 0, 10 * FXS_ONE}, down{0, 0, -20 * FXS_ONE};
    const fxs_filter past_p0{.ignore = entity("p0")};
    fxs_hit hit{};
    ok(fxs_world_raycast(world.get(), &above, &down, &past_p0, &hit));
    EXPECT_EQ(std::tuple(hit.entity, hit.fraction, hit.normal.z), std::tuple(entity("floor"), FXS_ONE / 2, FXS_ONE));
    EXPECT_EQ(fxs_world_raycast(world.get(), &above, &above, nullptr, &hit), FXS_ABSENT);

    const fxs_shape ball{.radius = 4 * FXS_ONE};
    const fxs_transform from{above, {}}, origin{};
    ok(fxs_world_sweep(world.get(), &ball, &from, &down, nullptr, &hit));
    EXPECT_NEAR(fxs_to_double(hit.point.z), 0.89 + 0.88, 1e-3);
    std::size_t count = 0;
    ok(fxs_world_overlap(world.get(), &ball, &origin, nullptr, nullptr, 0, &count));
    EXPECT_EQ(count, 3U);
}

TEST_F(CGame, ASnapshotTravelsAsBytes) {
    step(3);
    const auto saved = own(fxs_snapshot_free, fxs_snapshot_new);
    const void* bytes = nullptr;
    std::size_t size = 0;
    ok(fxs_world_save(world.get(), saved.get()));
    ok(fxs_snapshot_bytes(saved.get(), &bytes, &size));
    const auto other = own(fxs_world_free, fxs_world_new, rules.get(), nullptr);
    ok(fxs_world_restore(other.get(), own(fxs_snapshot_free, fxs_snapshot_from_bytes, rules.get(), bytes, size).get()));
    EXPECT_EQ(hash(other.get()), hash(world.get()));
    fxs_snapshot* none = nullptr;
    EXPECT_EQ(fxs_snapshot_from_bytes(rules.get(), bytes, size - 1, &none), FXS_BAD_INPUT);
}

TEST_F(CGame, MistakesAreStatusesAndChangeNothing) {
    const std::uint64_t before = hash(world.get());
    const auto says = [](fxs_status status, fxs_status expected, const char* clue) {
        EXPECT_EQ(status, expected) << clue;
        EXPECT_THAT(fxs_error(), HasSubstr(clue));
    };
    fxs_field none = 0;
    const Tally odd{.mood = 2};
    const fxs_member member{.name = "x", .kind = FXS_INT32};
    const fxs_member unscaled{.high = 100, .name = "x", .kind = FXS_INT32};
    says(fxs_world_step(world.get(), nullptr), FXS_BAD_ARGUMENT, "null");
    says(fxs_rules_field(rules.get(), FXS_COMPONENT, "health.curent", &none), FXS_ABSENT,
         R"(did you mean "health.current")");
    says(fxs_inputs_set(inputs.get(), 2, field("controls.jump", FXS_INPUT), 1), FXS_BAD_ARGUMENT,
         "beyond the scene's slots");
    says(fxs_inputs_set(inputs.get(), 0, field("tally.sum"), 1), FXS_BAD_ARGUMENT, R"(the component "tally")");
    says(fxs_world_set(world.get(), field("tally.slots[0]", FXS_SINGLETON), 0, 10), FXS_BAD_ARGUMENT,
         "outside the range");
    says(fxs_world_set(world.get(), field("character.walk_speed"), entity("p0"), -FXS_ONE), FXS_BAD_ARGUMENT,
         "outside the range");
    says(fxs_world_set(world.get(), field("clock.tick", FXS_SINGLETON), 0, 5), FXS_REFUSED, "itself");
    says(fxs_world_write(world.get(), table(FXS_SINGLETON), 0, &odd, sizeof odd), FXS_BAD_ARGUMENT, "mood cannot be 2");
    says(fxs_world_write(world.get(), table(FXS_SINGLETON), 0, &odd, 8), FXS_BAD_ARGUMENT, "has 24 bytes, not 8");
    says(fxs_world_write(world.get(), 9999, 0, &odd, 8), FXS_BAD_ARGUMENT, "no such table");
    says(fxs_game_declare(game.get(), FXS_COMPONENT, "x", &member, 1, 8, nullptr, 0), FXS_BAD_ARGUMENT,
         "has 4 bytes, not 8");
    says(fxs_game_declare(game.get(), FXS_COMPONENT, "x", &member, 1, 4, nullptr, 0), FXS_REFUSED,
         "before anything is made");
    says(fxs_game_declare(game.get(), FXS_COMPONENT, "x", &unscaled, 1, 4, nullptr, 0), FXS_BAD_ARGUMENT,
         "times FXS_ONE");
    says(fxs_world_set(world.get(), field("transform.rotation.z"), entity("p0"), FXS_ONE), FXS_REFUSED, "as a whole");
    says(fxs_world_despawn(world.get(), entity("floor")), FXS_REFUSED, "static");
    says(fxs_scene_set(scene.get(), 2, "collider.file", "absent"), FXS_BAD_INPUT, "has not been added");
    EXPECT_EQ(hash(world.get()), before);
}

}  // namespace
}  // namespace fixstep
