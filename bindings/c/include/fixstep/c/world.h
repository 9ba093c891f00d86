/* Worlds, their inputs and their snapshots. Include <fixstep/fixstep.h>. */
#ifndef FIXSTEP_C_WORLD_H
#define FIXSTEP_C_WORLD_H

#include <fixstep/c/game.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fxs_inputs fxs_inputs;
typedef struct fxs_jobs fxs_jobs;
typedef struct fxs_snapshot fxs_snapshot;

/* --- Inputs. Keep one, and change it from tick to tick. Values are clamped to their ranges. */

fxs_status fxs_inputs_new(const fxs_rules* rules, fxs_inputs** inputs);
void fxs_inputs_free(fxs_inputs* inputs);
fxs_status fxs_inputs_set(fxs_inputs* inputs, uint32_t player, fxs_field field, int64_t value);
/* A whole input, such as the controls. */
fxs_status fxs_inputs_write(fxs_inputs* inputs, uint32_t player, fxs_table input, const void* row, size_t size);
fxs_status fxs_inputs_add_command(fxs_inputs* inputs, uint32_t player, fxs_table command, const void* row, size_t size);
/* With a payload as in an input log. */
fxs_status fxs_inputs_add_command_json(fxs_inputs* inputs, uint32_t player, fxs_table command, const char* json);
/* Call it after each step, or the commands are given again. */
fxs_status fxs_inputs_clear_commands(fxs_inputs* inputs);

/* Changes the inputs of the tick before, less their commands, into those of this tick. `inputs` is valid for the call.
 */
typedef void (*fxs_input_source)(int64_t tick, fxs_inputs* inputs, void* user);

/* --- Threads that worlds may borrow within a step. No result depends on them. `threads` is from 1 to 64, and counts
 * the one that steps. */

fxs_status fxs_jobs_new(uint32_t threads, fxs_jobs** jobs);

typedef void (*fxs_task)(void* context, uint32_t part);
/* Calls `task(context, part)` once for each part below `parts`, on any threads and in any order, and returns when all
 * have. It does not throw, jump out or use the world. Worlds that share it call it from the threads that step them. */
typedef void (*fxs_job_runner)(uint32_t parts, fxs_task task, void* context, void* user);
/* On an engine's own pool. `user` must last for as long as anything that has the jobs. */
fxs_status fxs_jobs_from_runner(uint32_t threads, fxs_job_runner run, void* user, fxs_jobs** jobs);
void fxs_jobs_free(fxs_jobs* jobs);

/* --- A world */

/* In state 0. `seed` is null for the scene's. */
fxs_status fxs_world_new(const fxs_rules* rules, const uint64_t* seed, fxs_world** world);
/* `jobs` may be null. The world keeps them, as does a recorder or a host that is started from it. */
fxs_status fxs_world_new_with_jobs(const fxs_rules* rules, const uint64_t* seed, const fxs_jobs* jobs,
                                   fxs_world** world);
/* It leaves alone a world that was only lent. */
void fxs_world_free(fxs_world* world);
/* A new handle. */
fxs_status fxs_world_rules(const fxs_world* world, fxs_rules** rules);
fxs_status fxs_world_step(fxs_world* world, const fxs_inputs* inputs);
fxs_status fxs_world_tick(const fxs_world* world, int64_t* tick);
fxs_status fxs_world_hash(const fxs_world* world, uint64_t* hash);
/* The whole state as JSON, and the last step's events as JSON Lines. */
fxs_status fxs_world_dump(const fxs_world* world, fxs_bytes** json);
fxs_status fxs_world_events_json(const fxs_world* world, fxs_bytes** lines);

/* --- Entities. A function that fills an array writes as many as fit, and gives in `count` how many there are. */

typedef struct fxs_pose {
    fxs_entity entity;
    fxs_transform transform;
} fxs_pose;
/* Of all that are not static, in order of index. */
fxs_status fxs_world_poses(const fxs_world* world, fxs_pose* poses, size_t capacity, size_t* count);
/* Of the level: all that are static, and so never change, in order of index. */
fxs_status fxs_world_statics(const fxs_world* world, fxs_pose* poses, size_t capacity, size_t* count);
/* Those that are not static and have the component enabled, in order of index. */
fxs_status fxs_world_entities(const fxs_world* world, fxs_table component, fxs_entity* entities, size_t capacity,
                              size_t* count);
fxs_status fxs_world_name(const fxs_world* world, fxs_entity entity, fxs_bytes** name);
/* Where a character's eye is, and which way it looks: along its own X, with Z up. */
fxs_status fxs_world_eye(const fxs_world* world, fxs_entity character, fxs_transform* eye);

fxs_status fxs_world_spawn(fxs_world* world, uint32_t prefab, const fxs_transform* at, fxs_entity cause,
                           fxs_entity* entity);
fxs_status fxs_world_despawn(fxs_world* world, fxs_entity entity);
/* As the end of a journey, so that triggers on the way notice. Writing the component "transform" teleports. */
fxs_status fxs_world_move(fxs_world* world, fxs_entity entity, const fxs_transform* to);
fxs_status fxs_world_remove(fxs_world* world, fxs_table component, fxs_entity entity);
fxs_status fxs_world_enable(fxs_world* world, fxs_table component, fxs_entity entity, int32_t enabled);
/* FXS_OK if the entity has the component enabled, and else FXS_ABSENT. */
fxs_status fxs_world_is_enabled(const fxs_world* world, fxs_table component, fxs_entity entity);
/* The same for whether this way of moving owns the entity now: see fxs_game_add_motion. */
fxs_status fxs_world_is_moved_by(const fxs_world* world, fxs_table component, fxs_entity entity);

/* What the functions of operations.h call. Each takes a pointer to each argument, and room for `capacity` results. */
fxs_status fxs_world_call(fxs_world* world, uint32_t operation, const void* const* arguments, void* results,
                          size_t capacity, size_t* count);
fxs_status fxs_world_ask(const fxs_world* world, uint32_t operation, const void* const* arguments, void* results,
                         size_t capacity, size_t* count);

/* --- Rows. `owner` is the entity of a component; the player of a player's state or an input; 0 for a singleton; and
 * the place, from 0, of a row of a list, a queue or an event, or of one of this tick's commands. An input is the one
 * that the player holds in this tick, or outside a step in the last. */

fxs_status fxs_world_get(const fxs_world* world, fxs_field field, uint64_t owner, int64_t* value);
fxs_status fxs_world_read(const fxs_world* world, fxs_table table, uint64_t owner, void* row, size_t size);
/* Not for inputs, commands, events or parts of a rotation. */
fxs_status fxs_world_set(fxs_world* world, fxs_field field, uint64_t owner, int64_t value);
/* It adds a component that the entity lacks. Padding and the unused items of lists are ignored. */
fxs_status fxs_world_write(fxs_world* world, fxs_table table, uint64_t owner, const void* row, size_t size);
/* Appends to a list or a queue, or emits an event. */
fxs_status fxs_world_push(fxs_world* world, fxs_table table, const void* row, size_t size);
fxs_status fxs_world_truncate(fxs_world* world, fxs_table list, size_t rows);
fxs_status fxs_world_count(const fxs_world* world, fxs_table table, size_t* rows);

fxs_status fxs_world_previous_input(const fxs_world* world, fxs_field field, uint32_t player, int64_t* value);
fxs_status fxs_world_read_previous_input(const fxs_world* world, fxs_table input, uint32_t player, void* row,
                                         size_t size);
fxs_status fxs_world_command_player(const fxs_world* world, fxs_table command, uint64_t place, uint32_t* player);

typedef struct fxs_event_place {
    fxs_table table;
    uint32_t place;
} fxs_event_place;
/* The last step's events of all types, in the order in which they happened. */
fxs_status fxs_world_events(const fxs_world* world, fxs_event_place* events, size_t capacity, size_t* count);

/* Draws that depend on the seed, the tick, the entity (which may be 0) and the purpose, and on nothing else. */
fxs_status fxs_world_random(const fxs_world* world, fxs_entity drawer, const char* purpose, uint64_t* draws,
                            size_t count);

/* --- Queries. They give FXS_ABSENT if nothing is hit. A filter may be null. */

typedef struct fxs_filter {
    fxs_entity ignore;
    uint32_t ignored_channels; /* A bit for each. */
    uint32_t sees_triggers;
} fxs_filter;

enum { FXS_SPHERE, FXS_CAPSULE, FXS_BOX };
typedef struct fxs_shape {
    fxs_fixed radius, height; /* A capsule's height is overall, along its own Z. */
    fxs_vec3 size;            /* Of a box, from face to face. */
    int32_t kind, reserved;
} fxs_shape;

typedef struct fxs_hit {
    fxs_entity entity;
    fxs_fixed fraction; /* Of the motion. */
    fxs_vec3 point, normal;
    fxs_fixed depth; /* If the query starts inside. */
} fxs_hit;

fxs_status fxs_world_raycast(const fxs_world* world, const fxs_vec3* origin, const fxs_vec3* motion,
                             const fxs_filter* filter, fxs_hit* hit);
fxs_status fxs_world_sweep(const fxs_world* world, const fxs_shape* shape, const fxs_transform* from,
                           const fxs_vec3* motion, const fxs_filter* filter, fxs_hit* hit);
fxs_status fxs_world_overlap(const fxs_world* world, const fxs_shape* shape, const fxs_transform* at,
                             const fxs_filter* filter, fxs_entity* entities, size_t capacity, size_t* count);

/* --- Colliders, as they collide, for drawing. Arrays are filled as for entities. */

/* A number that like colliders share, and that means the same in all worlds of the rules. FXS_ABSENT without one.
 * It is FXS_OWN_COLLIDER for one that was set at run time, and that the scene lacks: draw that by fxs_world_pieces. */
#define FXS_OWN_COLLIDER 0xffffffffu
fxs_status fxs_world_collider(const fxs_world* world, fxs_entity entity, uint32_t* collider);

/* Beside FXS_SPHERE, FXS_CAPSULE and FXS_BOX, for pieces alone. */
enum { FXS_CYLINDER = 3, FXS_HULL, FXS_MESH };
/* The entity's scale has been applied. What a kind does not have is 0. */
typedef struct fxs_piece {
    fxs_transform transform;  /* In the entity's frame. */
    fxs_fixed radius, height; /* The height of a capsule or a cylinder is overall, along its own Z. */
    fxs_vec3 size;            /* Of a box, from face to face. */
    int32_t kind;
    uint32_t triangles; /* Of a hull or a mesh. */
} fxs_piece;
/* One, or for a compound one for each part. */
fxs_status fxs_collider_pieces(const fxs_rules* rules, uint32_t collider, fxs_piece* pieces, size_t capacity,
                               size_t* count);
/* Three for each of a piece's triangles, in the piece's frame. */
fxs_status fxs_collider_corners(const fxs_rules* rules, uint32_t collider, uint32_t piece, fxs_vec3* corners,
                                size_t capacity, size_t* count);
/* The same two for an entity's collider as it is now. It has no pieces without one. */
fxs_status fxs_world_pieces(const fxs_world* world, fxs_entity entity, fxs_piece* pieces, size_t capacity,
                            size_t* count);
fxs_status fxs_world_corners(const fxs_world* world, fxs_entity entity, uint32_t piece, fxs_vec3* corners,
                             size_t capacity, size_t* count);

/* --- Skeletons and hitboxes, for drawing. Arrays are filled as for entities, and are empty for one that has none. */

typedef struct fxs_joint {
    fxs_transform transform; /* In the world. */
    uint32_t parent;         /* An earlier joint, or 0xffffffff. */
    uint32_t label;          /* Of its name, as from fxs_rules_label; 0xffffffff if the scene doesn't name it. */
} fxs_joint;
fxs_status fxs_world_joints(const fxs_world* world, fxs_entity entity, fxs_joint* joints, size_t capacity,
                            size_t* count);
/* Each one's transform is in the world. */
fxs_status fxs_world_hitboxes(const fxs_world* world, fxs_entity entity, fxs_piece* hitboxes, size_t capacity,
                              size_t* count);

/* --- Snapshots. One that is used again stops allocating. */

fxs_status fxs_snapshot_new(fxs_snapshot** snapshot);
/* Checks bytes from elsewhere in full. */
fxs_status fxs_snapshot_from_bytes(const fxs_rules* rules, const void* bytes, size_t size, fxs_snapshot** snapshot);
/* They mean the same on every machine, and are valid until the snapshot changes. */
fxs_status fxs_snapshot_bytes(const fxs_snapshot* snapshot, const void** bytes, size_t* size);
void fxs_snapshot_free(fxs_snapshot* snapshot);
fxs_status fxs_world_save(const fxs_world* world, fxs_snapshot* snapshot);
fxs_status fxs_world_restore(fxs_world* world, const fxs_snapshot* snapshot);

#ifdef __cplusplus
}
#endif

#endif
