/* Recording, playing and checking. Include <fixstep/fixstep.h>. */
#ifndef FIXSTEP_C_REPLAY_H
#define FIXSTEP_C_REPLAY_H

#include <fixstep/c/world.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fxs_recorder fxs_recorder;
typedef struct fxs_replay fxs_replay;
typedef struct fxs_player fxs_player;
typedef struct fxs_report fxs_report;

/* --- Recording. A world that is lent, here and by sessions, can only be read, and lasts as long as its lender. */

/* The recorder has a copy of the world. With null for `path`, it records into memory. */
fxs_status fxs_recorder_start(const fxs_world* world, const char* path, fxs_recorder** recorder);
/* After a write has failed, the world still steps. */
fxs_status fxs_recorder_step(fxs_recorder* recorder, const fxs_inputs* inputs);
fxs_status fxs_recorder_world(fxs_recorder* recorder, const fxs_world** world);
/* `replay` may be null. It is empty if the replay went to a file. */
fxs_status fxs_recorder_finish(fxs_recorder* recorder, fxs_bytes** replay);
void fxs_recorder_free(fxs_recorder* recorder);

/* --- Playing */

fxs_status fxs_replay_open(const char* path, fxs_replay** replay);
fxs_status fxs_replay_from_bytes(const void* bytes, size_t size, fxs_replay** replay);
void fxs_replay_free(fxs_replay* replay);

typedef struct fxs_replay_info {
    int64_t first_tick, last_tick;
    uint64_t seed;
    uint64_t scene; /* As fxs_rules_info.digest. */
    uint32_t tick_rate, players, complete, breaks;
} fxs_replay_info;
fxs_status fxs_replay_describe(const fxs_replay* replay, fxs_replay_info* info);

/* These two also take a replay of older rules, or of another version of the game. Its tick must then be a keyframe. */
fxs_status fxs_rules_from_replay(const fxs_game* game, const fxs_replay* replay, fxs_rules** rules);
/* A world of the caller's own, to go on from that tick. */
fxs_status fxs_world_from_replay(const fxs_game* game, const fxs_replay* replay, int64_t tick, fxs_world** world);

fxs_status fxs_player_open(const fxs_game* game, const fxs_replay* replay, fxs_player** player);
/* To the next tick it is one step. `in_sync`, which may be null, says whether the world has the recorded hash. */
fxs_status fxs_player_seek(fxs_player* player, int64_t tick, int32_t* in_sync);
fxs_status fxs_player_world(fxs_player* player, const fxs_world** world);
void fxs_player_free(fxs_player* player);

/* --- Kill cams. Once it is told to keep the last seconds, a recorder or a session can play them again. */

typedef struct fxs_instant_replay fxs_instant_replay;
fxs_status fxs_recorder_keep_past(fxs_recorder* recorder, fxs_fixed seconds);
/* From the tick `from`, or the earliest that is kept. FXS_ABSENT if nothing is kept. It may outlive the recorder. */
fxs_status fxs_recorder_instant_replay(const fxs_recorder* recorder, int64_t from, fxs_instant_replay** replay);
fxs_status fxs_instant_replay_world(fxs_instant_replay* replay, const fxs_world** world);
/* FXS_ABSENT, with nothing done, at the end. */
fxs_status fxs_instant_replay_step(fxs_instant_replay* replay);
void fxs_instant_replay_free(fxs_instant_replay* replay);

/* --- Input logs, from the text of their CSV */

typedef struct fxs_input_log fxs_input_log;
fxs_status fxs_input_log_parse(const fxs_rules* rules, const char* csv, fxs_input_log** log);
/* Sets the inputs of a tick. Give it the same inputs and a later tick each time. */
fxs_status fxs_input_log_apply(fxs_input_log* log, int64_t tick, fxs_inputs* inputs);
void fxs_input_log_free(fxs_input_log* log);

/* --- What the command makes of a replay, with the game's own systems. A tick of -1 is the first or the last. */

/* The viewer's page. `other`, which may be null, is overlaid as ghosts. */
fxs_status fxs_replay_page(const fxs_game* game, const fxs_replay* replay, const fxs_replay* other, int64_t from,
                           int64_t to, fxs_bytes** html);
/* The events of the steps from one state to another, as JSON Lines. */
fxs_status fxs_replay_events(const fxs_game* game, const fxs_replay* replay, int64_t from, int64_t to,
                             fxs_bytes** lines);
/* The inputs, as an input log. */
fxs_status fxs_replay_inputs(const fxs_replay* replay, int64_t from, int64_t to, fxs_bytes** csv);
/* A part of a replay, as a new one. */
fxs_status fxs_replay_cut(const fxs_game* game, const fxs_replay* replay, int64_t from, int64_t to, fxs_bytes** cut);

/* --- Checking. These run the game's systems on the calling thread. FXS_OK means only that there is a report. */

/* With `scene`, which may be null, the replay must be a whole match of it, with its seed or else `seed`. */
fxs_status fxs_verify(const fxs_game* game, const fxs_replay* replay, const fxs_rules* scene, const uint64_t* seed,
                      fxs_report** report);
fxs_status fxs_diff(const fxs_game* game, const fxs_replay* a, const fxs_replay* b, fxs_report** report);
/* After every tick, goes back by `window` ticks in another world, and compares. `source` may be null. */
fxs_status fxs_sync_test(const fxs_rules* rules, fxs_input_source source, void* user, int64_t ticks, int64_t window,
                         fxs_report** report);
/* For the report of a session's desync. */
fxs_status fxs_explain(const fxs_game* game, const fxs_replay* desync, fxs_report** report);

/* A tick of -1 is none. Text is valid for as long as the report. */
typedef struct fxs_report_info {
    int64_t first_bad_tick;         /* The first state that differs. */
    int64_t first_input_difference; /* Of fxs_diff. */
    int64_t fields_tick;
    uint64_t hash; /* Of the last state that fxs_verify or fxs_sync_test simulated. */
    uint32_t ok, fields;
    /* From fxs_verify, why it was rejected, or else the event "match_ended" as JSON; from fxs_explain, the system; or
     * "". */
    const char* text;
} fxs_report_info;
fxs_status fxs_report_describe(const fxs_report* report, fxs_report_info* info);

typedef struct fxs_difference {
    const char* entity;
    const char* field;
    const char* a;
    const char* b;
} fxs_difference;
fxs_status fxs_report_field(const fxs_report* report, uint32_t place, fxs_difference* difference);
void fxs_report_free(fxs_report* report);

#ifdef __cplusplus
}
#endif

#endif
