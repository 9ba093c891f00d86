/* A game in C: a scene that is built in memory, a component and a system of its own, and a replay that verifies. */
#include <fixstep/fixstep.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static void check(fxs_status status) {
    if (status == FXS_OK) return;
    fprintf(stderr, "status %d: %s\n", (int)status, fxs_error());
    exit(1);
}

typedef struct Purse {
    fxs_fixed next_x; /* A coin lies at every metre. */
    int32_t coins;
} Purse;

typedef struct Ids {
    fxs_table purse;
    fxs_field x;
} Ids;

static void collect(fxs_world* world, void* user) {
    const Ids* ids = user;
    fxs_entity holders[8];
    size_t count = 0;
    check(fxs_world_entities(world, ids->purse, holders, 8, &count));
    for (size_t i = 0; i < count && i < 8; ++i) {
        Purse purse;
        fxs_fixed x = 0;
        check(fxs_world_read(world, ids->purse, holders[i], &purse, sizeof purse));
        check(fxs_world_get(world, ids->x, holders[i], &x));
        for (; x >= purse.next_x; purse.next_x += FXS_ONE) ++purse.coins;
        check(fxs_world_write(world, ids->purse, holders[i], &purse, sizeof purse));
    }
}

static fxs_game* make_game(Ids* ids) {
    const fxs_member members[] = {{.name = "next_x", .kind = FXS_FIXED}, {.name = "coins", .kind = FXS_INT32}};
    fxs_game* game = NULL;
    check(fxs_game_new("coins", "1", &game));
    check(fxs_game_declare(game, FXS_COMPONENT, "purse", members, 2, sizeof(Purse), NULL, 0));
    check(fxs_game_add_system(game, FXS_PHASE_TRIGGERS, "collect", collect, ids));
    return game;
}

static fxs_rules* make_rules(const fxs_game* game) {
    const fxs_vec3 vertices[] = {
        {-99 * FXS_ONE, -99 * FXS_ONE, 0}, {99 * FXS_ONE, 0, 0}, {-99 * FXS_ONE, 99 * FXS_ONE, 0}};
    const uint32_t corners[] = {0, 1, 2};
    fxs_scene* scene = NULL;
    fxs_blueprint level = 0, hero = 0;
    check(fxs_scene_new(game, &scene));
    check(fxs_scene_add_mesh(scene, "ground", vertices, 3, corners, 1));
    check(fxs_scene_add_entity(scene, "level", &level));
    check(fxs_scene_set(scene, level, "collider.shape", "mesh"));
    check(fxs_scene_set(scene, level, "collider.file", "ground"));
    check(fxs_scene_set(scene, level, "collider.up", "z"));
    check(fxs_scene_add_entity(scene, "hero", &hero));
    check(fxs_scene_set(scene, hero, "transform.position.z", "0.89"));
    check(fxs_scene_set(scene, hero, "character.player", "0"));
    check(fxs_scene_set(scene, hero, "purse.next_x", "1"));

    fxs_rules* rules = NULL;
    check(fxs_rules_build(scene, &rules));
    fxs_scene_free(scene);
    return rules;
}

/* Walks for two seconds, and gives the replay. */
static fxs_bytes* play(const fxs_rules* rules) {
    fxs_world* first = NULL;
    fxs_recorder* recorder = NULL;
    fxs_inputs* inputs = NULL;
    fxs_field forward = 0, coins = 0;
    check(fxs_world_new(rules, NULL, &first));
    check(fxs_recorder_start(first, NULL, &recorder));
    check(fxs_inputs_new(rules, &inputs));
    check(fxs_rules_field(rules, FXS_INPUT, "controls.forward", &forward));
    check(fxs_inputs_set(inputs, 0, forward, FXS_ONE));
    for (int tick = 0; tick < 120; ++tick) check(fxs_recorder_step(recorder, inputs));

    const fxs_world* world = NULL;
    fxs_entity hero = 0;
    int64_t count = 0;
    check(fxs_recorder_world(recorder, &world));
    check(fxs_rules_entity(rules, "hero", &hero));
    check(fxs_rules_field(rules, FXS_COMPONENT, "purse.coins", &coins));
    check(fxs_world_get(world, coins, hero, &count));
    printf("hero has %" PRId64 " coins\n", count);

    fxs_bytes* bytes = NULL;
    check(fxs_recorder_finish(recorder, &bytes));
    fxs_inputs_free(inputs);
    fxs_recorder_free(recorder);
    fxs_world_free(first);
    return bytes;
}

int main(void) {
    Ids ids = {0, 0};
    fxs_game* game = make_game(&ids);
    fxs_rules* rules = make_rules(game);
    check(fxs_rules_table(rules, FXS_COMPONENT, "purse", &ids.purse));
    check(fxs_rules_field(rules, FXS_COMPONENT, "transform.position.x", &ids.x));

    fxs_bytes* bytes = play(rules);
    fxs_replay* replay = NULL;
    fxs_report* report = NULL;
    fxs_report_info verdict;
    check(fxs_replay_from_bytes(fxs_bytes_data(bytes), fxs_bytes_size(bytes), &replay));
    check(fxs_verify(game, replay, rules, NULL, &report));
    check(fxs_report_describe(report, &verdict));
    printf("the replay %s, hash %016" PRIx64 "\n", verdict.ok ? "verifies" : "fails", verdict.hash);

    fxs_report_free(report);
    fxs_replay_free(replay);
    fxs_bytes_free(bytes);
    fxs_rules_free(rules);
    fxs_game_free(game);
    return verdict.ok ? 0 : 1;
}
