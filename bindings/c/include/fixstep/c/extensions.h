/* A game's own hooks, ways of moving, trajectories, gravity fields and weapon parts. Include <fixstep/fixstep.h>.
 *
 * Each names a component that has been declared, and holds for the rules that are made afterwards. Each
 * callback keeps the rules of a system. `user` must last for as long as anything that was made from the game. */
#ifndef FIXSTEP_C_EXTENSIONS_H
#define FIXSTEP_C_EXTENSIONS_H

#include <fixstep/c/game.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void (*fxs_hook)(fxs_world* world, fxs_entity entity, void* user);
/* Runs once when an entity that is not static gets the component: from the scene, a spawn or a write. */
fxs_status fxs_game_on_start(fxs_game* game, const char* component, fxs_hook run, void* user);
/* Runs just before an entity loses the component, but not when it despawns. */
fxs_status fxs_game_on_remove(fxs_game* game, const char* component, fxs_hook run, void* user);

/* While the component is enabled, the standard systems leave its entity where yours puts it. Add that one before the
 * system "follow_movers", and let it move each entity for which fxs_world_is_moved_by holds. */
fxs_status fxs_game_add_motion(fxs_game* game, const char* component);

/* One tick of a mover. */
typedef struct fxs_journey {
    fxs_vec3 position;
    fxs_vec3 origin;    /* Where it was when it got this target. */
    fxs_vec3 target;    /* Where the target is now. */
    fxs_vec3 heading;   /* Of length 1: the way that it last moved, or first faced. */
    fxs_vec3 up;        /* Against its gravity, or +Z without any. */
    fxs_fixed step;     /* The distance that its speed covers in one tick. */
    fxs_fixed progress; /* 0 at first, and then that of the last stride that was not blocked. */
    int32_t is_new_target, reserved;
} fxs_journey;
/* Where the mover wants to be at the end of the tick. It starts as where it is. */
typedef struct fxs_stride {
    fxs_vec3 position;
    fxs_fixed progress;
    int32_t arrives, reserved;
} fxs_stride;
/* `row` is the mover's component, which it may change. */
typedef void (*fxs_trajectory)(void* row, const fxs_journey* journey, fxs_stride* stride, void* user);
/* An entity that has the component in the scene is a mover that goes by `stride`. */
fxs_status fxs_game_add_trajectory(fxs_game* game, const char* component, fxs_trajectory stride, void* user);

/* All three vectors are in the frame of the field's entity. `up` is the way that a character stands there. Several
 * threads may call it at once. */
typedef void (*fxs_gravity_field)(const void* row, const fxs_vec3* position, fxs_vec3* acceleration, fxs_vec3* up,
                                  void* user);
/* An entity that has the component in the scene is a gravity field that acts by `pull`. */
fxs_status fxs_game_add_gravity_field(fxs_game* game, const char* component, fxs_gravity_field pull, void* user);

/* One shot, on its way through a weapon's parts. */
typedef struct fxs_discharge {
    fxs_entity weapon;
    fxs_entity holder; /* The weapon itself if nobody holds it. */
    fxs_transform aim; /* The eye, looking along +X. */
    int32_t is_refused, reserved;
} fxs_discharge;
typedef void (*fxs_weapon_part)(fxs_world* world, fxs_discharge* shot, void* user);
/* Both are called for each shot of a weapon that has the component, and either may be null. `prepare` can only read the
 * world, and may turn the aim or refuse the shot. All parts are prepared before any fires. */
fxs_status fxs_game_add_weapon_part(fxs_game* game, const char* component, fxs_weapon_part prepare,
                                    fxs_weapon_part fire, void* user);

/* It can only read the world. The angles are in degrees. */
typedef void (*fxs_view_modifier)(fxs_world* world, fxs_entity character, fxs_fixed* yaw, fxs_fixed* pitch, void* user);
/* May limit or change each character's view in every tick, after its controls and before its pitch limits. */
fxs_status fxs_game_add_view_modifier(fxs_game* game, fxs_view_modifier modify, void* user);

/* `system` is the same pointer in each tick, for as long as the rules last. */
typedef void (*fxs_marker)(const char* system, int32_t begins, void* user);
/* Calls `mark` before and after each system, for an engine's profiler. */
fxs_status fxs_game_add_profiler(fxs_game* game, fxs_marker mark, void* user);

#ifdef __cplusplus
}
#endif

#endif
