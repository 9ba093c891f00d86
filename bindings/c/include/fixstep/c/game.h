/* A game's types and systems, scenes, and the rules that join them. Include <fixstep/fixstep.h>. */
#ifndef FIXSTEP_C_GAME_H
#define FIXSTEP_C_GAME_H

#include <fixstep/c/basics.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct fxs_game fxs_game;
typedef struct fxs_scene fxs_scene;
typedef struct fxs_rules fxs_rules;
typedef struct fxs_world fxs_world;

/* Its generation times 2^32, plus its index; 0 for none. In a row it is an fxs_entity_field. */
typedef uint64_t fxs_entity;
typedef struct fxs_entity_field {
    uint32_t index, generation;
} fxs_entity_field;
fxs_entity fxs_entity_from_field(fxs_entity_field field);
fxs_entity_field fxs_entity_to_field(fxs_entity entity);

/* These two mean the same in all rules of one game. Look them up once. */
typedef uint32_t fxs_table;
typedef uint64_t fxs_field;

typedef int32_t fxs_role;
enum { FXS_COMPONENT, FXS_SINGLETON, FXS_PLAYER_STATE, FXS_LIST, FXS_INPUT, FXS_COMMAND, FXS_QUEUE, FXS_EVENT };

typedef int32_t fxs_kind;
enum {
    FXS_BOOL, /* One byte: 0 or 1. */
    FXS_INT8,
    FXS_INT16,
    FXS_INT32,
    FXS_INT64,
    FXS_UINT8,
    FXS_UINT16,
    FXS_UINT32,
    FXS_UINT64,
    FXS_FIXED,
    FXS_AXIS,   /* An int32_t in Q16.16, for inputs. */
    FXS_TICKS,  /* An int64_t. Scenes give it in seconds. */
    FXS_ENTITY, /* An fxs_entity_field. */
    FXS_CHOICE, /* A uint8_t that counts its names from 0. */
    FXS_NAME, /* A uint32_t that stands for a name in the rules. One that you declare is a prefab's; UINT32_MAX is none.
               */
    FXS_VEC3,
    FXS_QUAT,
    FXS_LABEL, /* For declaring: as FXS_NAME, but any word of the scene's. */
    FXS_TRANSFORM
};

typedef int32_t fxs_phase;
enum {
    FXS_PHASE_INPUT,
    FXS_PHASE_GRAVITY,
    FXS_PHASE_MOVERS,
    FXS_PHASE_CHARACTERS,
    FXS_PHASE_PROJECTILES,
    FXS_PHASE_BODIES,
    FXS_PHASE_ATTACHMENTS,
    FXS_PHASE_TRIGGERS,
    FXS_PHASE_WEAPONS,
    FXS_PHASE_BLASTS,
    FXS_PHASE_DAMAGE,
    FXS_PHASE_SPAWNS,
    FXS_PHASE_SENSES
};

/* --- A game */

/* With all of fixstep's own components and systems. Null for `name` is the game of the fixstep command. */
fxs_status fxs_game_new(const char* name, const char* version, fxs_game** game);
void fxs_game_free(fxs_game* game);

enum { FXS_INTERNAL = 1, FXS_PREDICTED_AS_ZERO = 2 };

/* One member of a struct. Zeros are good for all but its name and its kind. */
typedef struct fxs_member {
    fxs_fixed low, high; /* Its range, unless both are 0. Times FXS_ONE, for integers too. */
    const char* name;
    const char* choices; /* Of an FXS_CHOICE: "calm,angry". */
    fxs_kind kind;
    uint32_t count; /* If it is not 0, the member is an array. */
    uint32_t flags;
    uint32_t reserved;
} fxs_member;

/* For `size` below, from a language that has no structs. `defaults` is then null. */
#define FXS_ANY_SIZE SIZE_MAX

/* Declares a struct whose members lie in this order, each at a multiple of its own size up to 8, as most compilers lay
 * them out. An entity lies at a multiple of 4. `size` is checked against that.
 * `defaults` is one such struct, or null for zeros, no prefab and no turn.
 * `rows_per_entity` is the capacity of a list, a queue or an event. A type takes a little memory for good.
 * It is refused once anything has been made from the game. */
fxs_status fxs_game_declare(fxs_game* game, fxs_role role, const char* name, const fxs_member* members,
                            size_t member_count, size_t size, const void* defaults, uint32_t rows_per_entity);

/* Declares a struct that lies inside others, and gives the kind for such a member. It lies at a multiple of its own
 * widest member. */
fxs_status fxs_game_declare_struct(fxs_game* game, const char* name, const fxs_member* members, size_t member_count,
                                   size_t size, const void* defaults, fxs_kind* kind);

/* Keeps the last tick's events of one type as state, in the list "last.NAME", for a system of any phase to read. */
fxs_status fxs_game_keep_events(fxs_game* game, const char* event);

/* Declares a label, so that the rules know the word whether or not the scene uses it. Add new ones after the old. */
fxs_status fxs_game_label(fxs_game* game, const char* name);

/* Declares one of the game's structs as it was, for snapshots of release 0.1.0, which don't describe their types. The
 * arguments are as above. Members that both structs have are matched by name. */
fxs_status fxs_game_declare_former(fxs_game* game, const char* name, const fxs_member* members, size_t member_count,
                                   size_t size, const void* defaults);
/* Lets files open that hold rows of a type which the game no longer has. The rows are dropped. */
fxs_status fxs_game_retire(fxs_game* game, const char* name);

/* It keeps nothing of its own from tick to tick, uses no floats, and does not throw or jump out. `world` is valid for
 * the call. `user` must last for as long as anything that was made from the game. */
typedef void (*fxs_system)(fxs_world* world, void* user);

/* At the end of its phase. */
fxs_status fxs_game_add_system(fxs_game* game, fxs_phase phase, const char* name, fxs_system run, void* user);
/* Just before the system named `other`. */
fxs_status fxs_game_add_system_before(fxs_game* game, const char* other, const char* name, fxs_system run, void* user);
/* Null for `run` removes it. A name that is no system's is an error of the rules that are built. */
fxs_status fxs_game_replace_system(fxs_game* game, const char* name, fxs_system run, void* user);

/* --- A scene that is built in memory */

typedef uint32_t fxs_blueprint;
/* The blueprint that holds "world.tick_rate" and the other settings, and the singletons. */
#define FXS_SETTINGS UINT32_C(0)

fxs_status fxs_scene_new(const fxs_game* game, fxs_scene** scene);
void fxs_scene_free(fxs_scene* scene);
/* Three corners for each triangle. For Z up, set the collider's "up" to "z". */
fxs_status fxs_scene_add_mesh(fxs_scene* scene, const char* name, const fxs_vec3* vertices, size_t vertex_count,
                              const uint32_t* corners, size_t triangle_count);
fxs_status fxs_scene_add_entity(fxs_scene* scene, const char* name, fxs_blueprint* entity);
fxs_status fxs_scene_add_prefab(fxs_scene* scene, const char* name, fxs_blueprint* prefab);
/* Sets one field, such as "collider.size.x", from text, and adds its component if need be. With null for `value`, it
 * only adds the component `path`. Meshes, prefabs and entities go by name, once they have been added. Durations are in
 * seconds, so set the tick rate first. A list grows to hold an item that is set, as in "health.resistances[1].factor".
 */
fxs_status fxs_scene_set(fxs_scene* scene, fxs_blueprint blueprint, const char* path, const char* value);
fxs_status fxs_scene_place(fxs_scene* scene, fxs_blueprint blueprint, const fxs_transform* transform);

/* --- Rules: a game and a scene, frozen */

fxs_status fxs_rules_build(const fxs_scene* scene, fxs_rules** rules);
/* From a scene in TOML. */
fxs_status fxs_rules_load(const fxs_game* game, const char* path, fxs_rules** rules);
fxs_status fxs_rules_from_baked(const fxs_game* game, const void* baked, size_t size, fxs_rules** rules);
fxs_status fxs_rules_bake(const fxs_rules* rules, fxs_bytes** baked);
void fxs_rules_free(fxs_rules* rules);

typedef struct fxs_rules_info {
    uint64_t digest; /* Of the baked scene. */
    uint64_t seed;
    uint32_t tick_rate, players, capacity, tables;
} fxs_rules_info;
fxs_status fxs_rules_describe(const fxs_rules* rules, fxs_rules_info* info);

/* A name that is not there is FXS_ABSENT, with a message. */
fxs_status fxs_rules_entity(const fxs_rules* rules, const char* name, fxs_entity* entity);
fxs_status fxs_rules_prefab(const fxs_rules* rules, const char* name, uint32_t* prefab);
/* A name that the scene gives to a type of damage, a team, an item or a socket, as a field holds it. */
fxs_status fxs_rules_label(const fxs_rules* rules, const char* name, uint32_t* label);
fxs_status fxs_rules_channel(const fxs_rules* rules, const char* name, uint32_t* channel);
fxs_status fxs_rules_table(const fxs_rules* rules, fxs_role role, const char* name, fxs_table* table);
/* A scalar, such as "health.current", "character.walk_speed" or "controls.forward". */
fxs_status fxs_rules_field(const fxs_rules* rules, fxs_role role, const char* path, fxs_field* field);

/* What a field of FXS_NAME stands for, and the reverse. `list` is "prefab", "label", "channel", "mesh", "skeleton" or
 * "table". */
fxs_status fxs_rules_name(const fxs_rules* rules, const char* list, uint32_t index, fxs_bytes** name);
fxs_status fxs_rules_index(const fxs_rules* rules, const char* list, const char* name, uint32_t* index);
/* What an entity that is spawned from the prefab starts with. FXS_ABSENT if it has no such component. */
fxs_status fxs_rules_read_prefab(const fxs_rules* rules, fxs_table component, uint32_t prefab, void* row, size_t size);
/* Every table and operation with its fields and their offsets, as JSON, for bindings. Its form may change. With
 * null for `rules`, it has only the operations. */
fxs_status fxs_rules_description(const fxs_rules* rules, fxs_bytes** json);

/* Tables count from 0, and so do each one's fields. Text is valid for as long as the handle of the rules. */
typedef struct fxs_table_info {
    const char* name;
    fxs_role role;
    uint32_t size, fields, reserved;
} fxs_table_info;
fxs_status fxs_table_describe(const fxs_rules* rules, fxs_table table, fxs_table_info* info);

#define FXS_FIELD_OF(table, number) ((fxs_field)(table) << 32 | (number))
typedef struct fxs_field_info {
    const char* path; /* Within its table. */
    fxs_kind kind;
    uint32_t offset;
} fxs_field_info;
fxs_status fxs_field_describe(const fxs_rules* rules, fxs_field field, fxs_field_info* info);

/* A field's value is an fxs_fixed for FXS_FIXED and FXS_AXIS alike, an fxs_entity for FXS_ENTITY, and otherwise the
 * integer. These work on a row in the caller's memory. A value outside the field's range is FXS_BAD_ARGUMENT. */
fxs_status fxs_row_reset(const fxs_rules* rules, fxs_table table, void* row, size_t size);
fxs_status fxs_row_get(const fxs_rules* rules, fxs_field field, const void* row, size_t size, int64_t* value);
fxs_status fxs_row_set(const fxs_rules* rules, fxs_field field, void* row, size_t size, int64_t value);

#ifdef __cplusplus
}
#endif

#endif
