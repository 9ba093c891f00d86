/* Made by scripts/generate-bindings. Do not edit.
 *
 * The operations. Where a comment says "false" or "none", the status is FXS_ABSENT. A single result may be null, and
 * arrays are filled as for entities. Include <fixstep/fixstep.h>. */
#ifndef FIXSTEP_C_OPERATIONS_H
#define FIXSTEP_C_OPERATIONS_H

#include <fixstep/c/standard.h>
#include <fixstep/c/world.h>

/* Whether the entity is there. */
static inline fxs_status fxs_world_exists(const fxs_world* world, fxs_entity entity) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 1139440884, arguments, NULL, 0, NULL);
}

/* One of the `children` that an entity has from its prefab or the scene, by its own name; or no entity. */
static inline fxs_status fxs_world_child(const fxs_world* world, fxs_entity parent, const char* name,
                                         fxs_entity* result) {
    const void* arguments[] = {&parent, name};
    return fxs_world_ask(world, 1210933919, arguments, result, result != NULL, NULL);
}

/* What an entity was spawned from. None for an entity of the scene. */
static inline fxs_status fxs_world_prefab_of(const fxs_world* world, fxs_entity entity, uint32_t* result) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 2032708565, arguments, result, result != NULL, NULL);
}

/* An id that is the same in every run in which the entity has the same cause, whichever slot it gets. */
static inline fxs_status fxs_world_key_of(const fxs_world* world, fxs_entity entity, uint64_t* result) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 1845471324, arguments, result, result != NULL, NULL);
}

/* Puts an entity somewhere, without crossing what lies between. False if it is static or gone. */
static inline fxs_status fxs_world_teleport(fxs_world* world, fxs_entity entity, const fxs_transform* to) {
    const void* arguments[] = {&entity, to};
    return fxs_world_call(world, 1815554962, arguments, NULL, 0, NULL);
}

/* Whether the entity spawned or teleported since the start of the current or the last step. */
static inline fxs_status fxs_world_has_teleported(const fxs_world* world, fxs_entity entity) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 1809596471, arguments, NULL, 0, NULL);
}

/* How far the entity has moved in this tick, since any teleport. */
static inline fxs_status fxs_world_travel(const fxs_world* world, fxs_entity entity, fxs_vec3* result) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 1453126780, arguments, result, result != NULL, NULL);
}

/* Gives an entity and its children the components that they started with. False if it is static or gone. */
static inline fxs_status fxs_world_renew(fxs_world* world, fxs_entity entity, const fxs_transform* at) {
    const void* arguments[] = {&entity, at};
    return fxs_world_call(world, 1607042832, arguments, NULL, 0, NULL);
}

/* Puts the scene's entities back as the scene has them, whether they have changed or despawned. */
static inline fxs_status fxs_world_renew_scene(fxs_world* world) {
    return fxs_world_call(world, 420902070, NULL, NULL, 0, NULL);
}

/* Despawns a section's entities, or brings them back. False if nothing came or went. */
static inline fxs_status fxs_world_switch_section(fxs_world* world, uint32_t name, int32_t on) {
    const uint8_t on_byte = on != 0;
    const void* arguments[] = {&name, &on_byte};
    return fxs_world_call(world, 2129017114, arguments, NULL, 0, NULL);
}

/* Whether any entity of the section is there. */
static inline fxs_status fxs_world_is_section_on(const fxs_world* world, uint32_t name) {
    const void* arguments[] = {&name};
    return fxs_world_ask(world, 1629209939, arguments, NULL, 0, NULL);
}

/* The length of a tick in seconds. */
static inline fxs_status fxs_world_dt(const fxs_world* world, fxs_fixed* result) {
    return fxs_world_ask(world, 1583772802, NULL, result, result != NULL, NULL);
}

/* A duration in whole ticks, rounded to nearest. */
static inline fxs_status fxs_world_ticks_in(const fxs_world* world, fxs_fixed seconds, int64_t* result) {
    const void* arguments[] = {&seconds};
    return fxs_world_ask(world, 1461886854, arguments, result, result != NULL, NULL);
}

/* From low to high, both included. A draw depends only on the seed, the tick, the drawer and the purpose. */
static inline fxs_status fxs_world_random_integer(const fxs_world* world, fxs_entity drawer, const char* purpose,
                                                  int32_t low, int32_t high, int32_t* result) {
    const void* arguments[] = {&drawer, purpose, &low, &high};
    return fxs_world_ask(world, 1573176460, arguments, result, result != NULL, NULL);
}

/* A number from low to high, both included. For another in the same tick, name another purpose. */
static inline fxs_status fxs_world_random_between(const fxs_world* world, fxs_entity drawer, const char* purpose,
                                                  fxs_fixed low, fxs_fixed high, fxs_fixed* result) {
    const void* arguments[] = {&drawer, purpose, &low, &high};
    return fxs_world_ask(world, 517349892, arguments, result, result != NULL, NULL);
}

/* True with the given probability. */
static inline fxs_status fxs_world_random_chance(const fxs_world* world, fxs_entity drawer, const char* purpose,
                                                 fxs_fixed probability) {
    const void* arguments[] = {&drawer, purpose, &probability};
    return fxs_world_ask(world, 168348312, arguments, NULL, 0, NULL);
}

/* A unit vector, uniform over the sphere. */
static inline fxs_status fxs_world_random_direction(const fxs_world* world, fxs_entity drawer, const char* purpose,
                                                    fxs_vec3* result) {
    const void* arguments[] = {&drawer, purpose};
    return fxs_world_ask(world, 1607404009, arguments, result, result != NULL, NULL);
}

/* Changes a velocity at once. False unless the entity is a free body, a character or a projectile. */
static inline fxs_status fxs_world_apply_impulse(fxs_world* world, fxs_entity entity, const fxs_push_row* push) {
    const void* arguments[] = {&entity, push};
    return fxs_world_call(world, 512505464, arguments, NULL, 0, NULL);
}

/* Applies a force during the next tick. Call it in every tick for a steady force. */
static inline fxs_status fxs_world_apply_force(fxs_world* world, fxs_entity entity, const fxs_push_row* push) {
    const void* arguments[] = {&entity, push};
    return fxs_world_call(world, 740462983, arguments, NULL, 0, NULL);
}

/* In the world. For anything but a body, its position. */
static inline fxs_status fxs_world_centre_of_mass(const fxs_world* world, fxs_entity entity, fxs_vec3* result) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 1927469087, arguments, result, result != NULL, NULL);
}

/* The velocity of the entity's point that is at `point`. */
static inline fxs_status fxs_world_velocity_at(const fxs_world* world, fxs_entity entity, const fxs_vec3* point,
                                               fxs_vec3* result) {
    const void* arguments[] = {&entity, point};
    return fxs_world_ask(world, 2024180591, arguments, result, result != NULL, NULL);
}

/* The share of a body's volume that is in water, from 0 to 1. */
static inline fxs_status fxs_world_submersion(const fxs_world* world, fxs_entity body, fxs_fixed* result) {
    const void* arguments[] = {&body};
    return fxs_world_ask(world, 1949368063, arguments, result, result != NULL, NULL);
}

/* Moves an entity by its velocity for one tick, sliding along what blocks it. Gives the first hit, if any. */
static inline fxs_status fxs_world_move_and_slide(fxs_world* world, fxs_entity entity, fxs_sweep_hit_row* result) {
    const void* arguments[] = {&entity};
    return fxs_world_call(world, 1053844034, arguments, result, result != NULL, NULL);
}

/* Where a character's eye is. It looks along its own +X. */
static inline fxs_status fxs_world_view(const fxs_world* world, fxs_entity character, fxs_transform* result) {
    const void* arguments[] = {&character};
    return fxs_world_ask(world, 2117298951, arguments, result, result != NULL, NULL);
}

/* Sends a mover from where it is to a new target. False if the entity is no mover. */
static inline fxs_status fxs_world_retarget(fxs_world* world, fxs_entity mover, const fxs_target_row* target) {
    const void* arguments[] = {&mover, target};
    return fxs_world_call(world, 2035484246, arguments, NULL, 0, NULL);
}

/* Where a target is. None if its entity or its socket is gone. */
static inline fxs_status fxs_world_target_position(const fxs_world* world, const fxs_target_row* target,
                                                   fxs_vec3* result) {
    const void* arguments[] = {target};
    return fxs_world_ask(world, 1302623242, arguments, result, result != NULL, NULL);
}

/* Makes a child follow a parent. False if either is gone, the child is static, or there is no such socket. `options`
 * may be null. */
static inline fxs_status fxs_world_attach(fxs_world* world, fxs_entity child, fxs_entity parent,
                                          const fxs_attach_options_row* options) {
    const void* arguments[] = {&child, &parent, options};
    return fxs_world_call(world, 856292275, arguments, NULL, 0, NULL);
}

/* Lets a child go. False if it was not attached. */
static inline fxs_status fxs_world_detach(fxs_world* world, fxs_entity child, uint8_t keep) {
    const void* arguments[] = {&child, &keep};
    return fxs_world_call(world, 467999344, arguments, NULL, 0, NULL);
}

/* Whether `ancestor` is the entity's parent, or its parent's parent, and so on. */
static inline fxs_status fxs_world_is_attached_to(const fxs_world* world, fxs_entity entity, fxs_entity ancestor) {
    const void* arguments[] = {&entity, &ancestor};
    return fxs_world_ask(world, 162927021, arguments, NULL, 0, NULL);
}

/* Where a socket or a joint is in the world; with none, the entity itself. */
static inline fxs_status fxs_world_socket_transform(const fxs_world* world, fxs_entity entity, uint32_t socket,
                                                    fxs_transform* result) {
    const void* arguments[] = {&entity, &socket};
    return fxs_world_ask(world, 517180471, arguments, result, result != NULL, NULL);
}

/* The gravity that an entity feels where it is, before its own scale. */
static inline fxs_status fxs_world_gravity_on(const fxs_world* world, fxs_entity entity, fxs_pull_row* result) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 280236616, arguments, result, result != NULL, NULL);
}

/* The gravity at a place. */
static inline fxs_status fxs_world_gravity_at(const fxs_world* world, const fxs_vec3* position, fxs_pull_row* result) {
    const void* arguments[] = {position};
    return fxs_world_ask(world, 204723227, arguments, result, result != NULL, NULL);
}

/* Makes an entity obey one field wherever it goes; with none, the scene's gravity again. */
static inline fxs_status fxs_world_assign_gravity(fxs_world* world, fxs_entity entity, fxs_entity field) {
    const void* arguments[] = {&entity, &field};
    return fxs_world_call(world, 1513400636, arguments, NULL, 0, NULL);
}

/* Lets a character's input control another entity. False if the stack is full, or the layer is already in one. */
static inline fxs_status fxs_world_push_control(fxs_world* world, fxs_entity character,
                                                const fxs_control_layer_row* layer) {
    const void* arguments[] = {&character, layer};
    return fxs_world_call(world, 964219465, arguments, NULL, 0, NULL);
}

/* Takes a layer out. False if it is not there. */
static inline fxs_status fxs_world_remove_control(fxs_world* world, fxs_entity character, fxs_entity layer) {
    const void* arguments[] = {&character, &layer};
    return fxs_world_call(world, 201623135, arguments, NULL, 0, NULL);
}

/* Seats a character, from any distance. False if the seat is taken, or either is dead. */
static inline fxs_status fxs_world_enter_vehicle(fxs_world* world, fxs_entity character, fxs_entity vehicle) {
    const void* arguments[] = {&character, &vehicle};
    return fxs_world_call(world, 1006538681, arguments, NULL, 0, NULL);
}

/* False if it is in no seat, or there is no room outside. */
static inline fxs_status fxs_world_leave_vehicle(fxs_world* world, fxs_entity character) {
    const void* arguments[] = {&character};
    return fxs_world_call(world, 1714789681, arguments, NULL, 0, NULL);
}

/* Where to draw a wheel: its hub in the world, facing the way that it rolls. */
static inline fxs_status fxs_world_wheel_transform(const fxs_world* world, fxs_entity car, uint32_t wheel,
                                                   fxs_transform* result) {
    const void* arguments[] = {&car, &wheel};
    return fxs_world_ask(world, 986178224, arguments, result, result != NULL, NULL);
}

/* The first thing that would block an entity's collider, if it moved by `motion`. */
static inline fxs_status fxs_world_sweep_collider(const fxs_world* world, fxs_entity entity, const fxs_vec3* motion,
                                                  fxs_sweep_hit_row* result) {
    const void* arguments[] = {&entity, motion};
    return fxs_world_ask(world, 887020686, arguments, result, result != NULL, NULL);
}

/* Like `sweep_collider`, against the collider of `target` alone, ignoring channels. */
static inline fxs_status fxs_world_sweep_at(const fxs_world* world, fxs_entity target, fxs_entity entity,
                                            const fxs_vec3* motion, fxs_sweep_hit_row* result) {
    const void* arguments[] = {&target, &entity, motion};
    return fxs_world_ask(world, 775315025, arguments, result, result != NULL, NULL);
}

/* The point of an entity's collider that is nearest to `position`. */
static inline fxs_status fxs_world_nearest_point(const fxs_world* world, fxs_entity entity, const fxs_vec3* position,
                                                 fxs_nearest_row* result) {
    const void* arguments[] = {&entity, position};
    return fxs_world_ask(world, 803152924, arguments, result, result != NULL, NULL);
}

/* The box round an entity's collider, along the world's axes. */
static inline fxs_status fxs_world_bounds_of(const fxs_world* world, fxs_entity entity, fxs_aabb_row* result) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 1740530992, arguments, result, result != NULL, NULL);
}

/* The corners of the path that a unit would take. None if there is no path, or the unit has no `orders`. */
static inline fxs_status fxs_world_find_path(fxs_world* world, fxs_entity unit, const fxs_vec3* goal, fxs_vec3* results,
                                             size_t capacity, size_t* count) {
    const void* arguments[] = {&unit, goal};
    return fxs_world_call(world, 1399946052, arguments, results, capacity, count);
}

/* The length of that path, as seen from above. */
static inline fxs_status fxs_world_path_length(fxs_world* world, fxs_entity unit, const fxs_vec3* goal,
                                               fxs_fixed* result) {
    const void* arguments[] = {&unit, goal};
    return fxs_world_call(world, 1907835352, arguments, result, result != NULL, NULL);
}

/* A point on the ground that the unit can reach and come back from. */
static inline fxs_status fxs_world_random_destination(const fxs_world* world, fxs_entity unit, const char* purpose,
                                                      fxs_vec3* result) {
    const void* arguments[] = {&unit, purpose};
    return fxs_world_ask(world, 1591477386, arguments, result, result != NULL, NULL);
}

/* All that one observer sees. */
static inline fxs_status fxs_world_sightings(const fxs_world* world, fxs_entity entity, fxs_sighting_row* results,
                                             size_t capacity, size_t* count) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 237692582, arguments, results, capacity, count);
}

/* Makes a noise for others to hear. A named sound is also an event. */
static inline fxs_status fxs_world_make_noise(fxs_world* world, const fxs_sound_row* sound) {
    const void* arguments[] = {sound};
    return fxs_world_call(world, 716513144, arguments, NULL, 0, NULL);
}

/* Deals damage in the next damage phase. False if the victim has no health or is dead. */
static inline fxs_status fxs_world_hurt(fxs_world* world, const fxs_damage_row* damage) {
    const void* arguments[] = {damage};
    return fxs_world_call(world, 1571602213, arguments, NULL, 0, NULL);
}

/* Heals in the next damage phase. False as for `hurt`. */
static inline fxs_status fxs_world_heal(fxs_world* world, fxs_entity entity, int32_t amount) {
    const void* arguments[] = {&entity, &amount};
    return fxs_world_call(world, 99289508, arguments, NULL, 0, NULL);
}

/* Whether the two are on one team. No entity is its own ally. */
static inline fxs_status fxs_world_are_allies(const fxs_world* world, fxs_entity a, fxs_entity b) {
    const void* arguments[] = {&a, &b};
    return fxs_world_ask(world, 2116945086, arguments, NULL, 0, NULL);
}

/* Pushes at once, and hurts in the next damage phase, with the damage credited to `owner`. */
static inline fxs_status fxs_world_apply_blast(fxs_world* world, const fxs_blast_row* blast, const fxs_vec3* position,
                                               fxs_entity owner) {
    const void* arguments[] = {blast, position, &owner};
    return fxs_world_call(world, 952974772, arguments, NULL, 0, NULL);
}

/* Replaces an entity by its pieces. False if it is not destructible. */
static inline fxs_status fxs_world_shatter(fxs_world* world, fxs_entity entity) {
    const void* arguments[] = {&entity};
    return fxs_world_call(world, 1765969881, arguments, NULL, 0, NULL);
}

/* Spawns a shot. No entity if the prefab is no projectile, or the world is full. */
static inline fxs_status fxs_world_launch(fxs_world* world, const fxs_shot_row* shot, fxs_entity* result) {
    const void* arguments[] = {shot};
    return fxs_world_call(world, 879344078, arguments, result, result != NULL, NULL);
}

/* Where a shot would be after each tick, until it stops or `ticks` have passed. */
static inline fxs_status fxs_world_predict_path(const fxs_world* world, const fxs_shot_row* shot, int32_t ticks,
                                                fxs_vec3* results, size_t capacity, size_t* count) {
    const void* arguments[] = {shot, &ticks};
    return fxs_world_ask(world, 620793906, arguments, results, capacity, count);
}

/* The velocity, of length `speed`, whose parabola passes through `to`. None if that is out of reach. */
static inline fxs_status fxs_world_launch_velocity(const fxs_world* world, const fxs_vec3* from, const fxs_vec3* to,
                                                   fxs_fixed speed, const fxs_vec3* gravity, uint8_t lob,
                                                   fxs_vec3* result) {
    const void* arguments[] = {from, to, &speed, gravity, &lob};
    return fxs_world_ask(world, 879919423, arguments, result, result != NULL, NULL);
}

/* Where a straight shot first meets a target that keeps its velocity. None if it can't catch it. */
static inline fxs_status fxs_world_lead(const fxs_world* world, const fxs_vec3* from, fxs_fixed speed,
                                        const fxs_vec3* target, const fxs_vec3* target_velocity, fxs_vec3* result) {
    const void* arguments[] = {from, &speed, target, target_velocity};
    return fxs_world_ask(world, 188145316, arguments, result, result != NULL, NULL);
}

/* Spawns a weapon into the holster, or an empty hand. No entity if it is no weapon, or there is no room. */
static inline fxs_status fxs_world_give_weapon(fxs_world* world, fxs_entity holder, uint32_t prefab,
                                               fxs_entity* result) {
    const void* arguments[] = {&holder, &prefab};
    return fxs_world_call(world, 34617571, arguments, result, result != NULL, NULL);
}

/* Puts a weapon in hand. False if the holder lacks it. */
static inline fxs_status fxs_world_draw_weapon(fxs_world* world, fxs_entity holder, fxs_entity weapon) {
    const void* arguments[] = {&holder, &weapon};
    return fxs_world_call(world, 1873106702, arguments, NULL, 0, NULL);
}

/* No entity if the holder has no weapon. */
static inline fxs_status fxs_world_weapon_in_hand(const fxs_world* world, fxs_entity holder, fxs_entity* result) {
    const void* arguments[] = {&holder};
    return fxs_world_ask(world, 1183035362, arguments, result, result != NULL, NULL);
}

/* The holder's weapon of this prefab, or no entity. */
static inline fxs_status fxs_world_find_weapon(const fxs_world* world, fxs_entity holder, uint32_t prefab,
                                               fxs_entity* result) {
    const void* arguments[] = {&holder, &prefab};
    return fxs_world_ask(world, 511237640, arguments, result, result != NULL, NULL);
}

/* Adds to the reserve, and gives how many rounds fitted. */
static inline fxs_status fxs_world_give_ammo(fxs_world* world, fxs_entity weapon, int32_t amount, int32_t* result) {
    const void* arguments[] = {&weapon, &amount};
    return fxs_world_call(world, 1119002648, arguments, result, result != NULL, NULL);
}

/* Rounds that no longer fit go to the reserve. False without `ammo`, or if the size is not above 0. */
static inline fxs_status fxs_world_resize_magazine(fxs_world* world, fxs_entity weapon, int32_t size) {
    const void* arguments[] = {&weapon, &size};
    return fxs_world_call(world, 1883598141, arguments, NULL, 0, NULL);
}

/* How many of an item the holder has. */
static inline fxs_status fxs_world_count_items(const fxs_world* world, fxs_entity holder, uint32_t item,
                                               int32_t* result) {
    const void* arguments[] = {&holder, &item};
    return fxs_world_ask(world, 1972185779, arguments, result, result != NULL, NULL);
}

/* Gives how many of the items fitted. */
static inline fxs_status fxs_world_give_items(fxs_world* world, fxs_entity holder, uint32_t item, int32_t amount,
                                              int32_t* result) {
    const void* arguments[] = {&holder, &item, &amount};
    return fxs_world_call(world, 1063851519, arguments, result, result != NULL, NULL);
}

/* False, with nothing taken, if the holder has fewer. */
static inline fxs_status fxs_world_take_items(fxs_world* world, fxs_entity holder, uint32_t item, int32_t amount) {
    const void* arguments[] = {&holder, &item, &amount};
    return fxs_world_call(world, 1972679049, arguments, NULL, 0, NULL);
}

/* Whether the pickup is available and would give the character anything. */
static inline fxs_status fxs_world_has_use_for(const fxs_world* world, fxs_entity character,
                                               const fxs_pickup_row* pickup) {
    const void* arguments[] = {&character, pickup};
    return fxs_world_ask(world, 1597416021, arguments, NULL, 0, NULL);
}

/* An attribute's value, with its modifiers applied. */
static inline fxs_status fxs_world_attribute(const fxs_world* world, fxs_entity entity, uint32_t name,
                                             fxs_fixed* result) {
    const void* arguments[] = {&entity, &name};
    return fxs_world_ask(world, 756287591, arguments, result, result != NULL, NULL);
}

/* Changes the base value, within its range. False if there is no such attribute. */
static inline fxs_status fxs_world_add_to_attribute(fxs_world* world, fxs_entity entity, uint32_t name,
                                                    fxs_fixed amount) {
    const void* arguments[] = {&entity, &name, &amount};
    return fxs_world_call(world, 1184818833, arguments, NULL, 0, NULL);
}

/* Subtracts from the base value. False, with nothing taken, if that would leave less than its min. */
static inline fxs_status fxs_world_spend_attribute(fxs_world* world, fxs_entity entity, uint32_t name,
                                                   fxs_fixed amount) {
    const void* arguments[] = {&entity, &name, &amount};
    return fxs_world_call(world, 351049416, arguments, NULL, 0, NULL);
}

/* Adds a modifier. False if there is no such attribute, its duration is not above 0, or there is no room. */
static inline fxs_status fxs_world_modify_attribute(fxs_world* world, fxs_entity entity,
                                                    const fxs_attribute_modifier_row* modifier) {
    const void* arguments[] = {&entity, modifier};
    return fxs_world_call(world, 1832306801, arguments, NULL, 0, NULL);
}

/* Adds to an entity's points and its team's. False if it has no score, or no round is being played. */
static inline fxs_status fxs_world_award(fxs_world* world, fxs_entity entity, int32_t points) {
    const void* arguments[] = {&entity, &points};
    return fxs_world_call(world, 1636287681, arguments, NULL, 0, NULL);
}

/* Best first: by most points, then fewest deaths. */
static inline fxs_status fxs_world_standings(const fxs_world* world, fxs_standing_row* results, size_t capacity,
                                             size_t* count) {
    return fxs_world_ask(world, 476171489, NULL, results, capacity, count);
}

/* Ends the round now, won by an entity, a team or neither. False if no round is being played. */
static inline fxs_status fxs_world_end_round(fxs_world* world, fxs_entity winner, uint32_t team) {
    const void* arguments[] = {&winner, &team};
    return fxs_world_call(world, 373533999, arguments, NULL, 0, NULL);
}

/* Starts the next round now: the scene comes back, and scores are kept. */
static inline fxs_status fxs_world_start_round(fxs_world* world) {
    return fxs_world_call(world, 1344393585, NULL, NULL, 0, NULL);
}

/* Like `start_round`, but as the first round, with every score at 0. */
static inline fxs_status fxs_world_start_match(fxs_world* world) {
    return fxs_world_call(world, 1184503043, NULL, NULL, 0, NULL);
}

/* The rounds that an entity has won, or its team if it has one. */
static inline fxs_status fxs_world_rounds_won(const fxs_world* world, fxs_entity entity, int32_t* result) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 2090698472, arguments, result, result != NULL, NULL);
}

/* The rounds that a team has won. */
static inline fxs_status fxs_world_rounds_won_by_team(const fxs_world* world, uint32_t team, int32_t* result) {
    const void* arguments[] = {&team};
    return fxs_world_ask(world, 1272465773, arguments, result, result != NULL, NULL);
}

/* Whether somebody plays the slot. */
static inline fxs_status fxs_world_is_connected(const fxs_world* world, uint32_t player) {
    const void* arguments[] = {&player};
    return fxs_world_ask(world, 2052823234, arguments, NULL, 0, NULL);
}

/* Cross-fades to a state or a clip. False if the entity has no animation, or there is no such name. `options` may be
 * null. */
static inline fxs_status fxs_world_play(fxs_world* world, fxs_entity entity, uint32_t name,
                                        const fxs_play_options_row* options) {
    const void* arguments[] = {&entity, &name, options};
    return fxs_world_call(world, 871560444, arguments, NULL, 0, NULL);
}

/* Hands a layer back to the states. False if `play` was not in charge of it. */
static inline fxs_status fxs_world_stop_playing(fxs_world* world, fxs_entity entity, uint32_t layer) {
    const void* arguments[] = {&entity, &layer};
    return fxs_world_call(world, 1313370394, arguments, NULL, 0, NULL);
}

/* The seconds that a state or a clip has played, in this loop. None unless it is its layer's latest. */
static inline fxs_status fxs_world_time_in(const fxs_world* world, fxs_entity entity, uint32_t name,
                                           fxs_fixed* result) {
    const void* arguments[] = {&entity, &name};
    return fxs_world_ask(world, 732821345, arguments, result, result != NULL, NULL);
}

/* Every joint that the rules keep of an entity's skeleton. */
static inline fxs_status fxs_world_pose_of(const fxs_world* world, fxs_entity entity, fxs_posed_joint_row* results,
                                           size_t capacity, size_t* count) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 574495726, arguments, results, capacity, count);
}

/* An entity's hitboxes, with each position and rotation in the world. */
static inline fxs_status fxs_world_hitboxes_in_world(const fxs_world* world, fxs_entity entity, fxs_hitbox_row* results,
                                                     size_t capacity, size_t* count) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 166278014, arguments, results, capacity, count);
}

/* Makes an entity a ragdoll. False if it has no `ragdoll`, is one already, or there is no room. `blow` may be null. */
static inline fxs_status fxs_world_start_ragdoll(fxs_world* world, fxs_entity entity, const fxs_push_row* blow) {
    const void* arguments[] = {&entity, blow};
    return fxs_world_call(world, 1081786727, arguments, NULL, 0, NULL);
}

/* Stands an entity up where it lies. False if it was no ragdoll. */
static inline fxs_status fxs_world_end_ragdoll(fxs_world* world, fxs_entity entity) {
    const void* arguments[] = {&entity};
    return fxs_world_call(world, 1700347535, arguments, NULL, 0, NULL);
}

/* The bodies of a ragdoll, the topmost first. */
static inline fxs_status fxs_world_limbs_of(const fxs_world* world, fxs_entity entity, fxs_entity* results,
                                            size_t capacity, size_t* count) {
    const void* arguments[] = {&entity};
    return fxs_world_ask(world, 658041368, arguments, results, capacity, count);
}

/* Rounded to nearest. */
static inline fxs_status fxs_math_multiply(fxs_fixed a, fxs_fixed b, fxs_fixed* result) {
    const void* arguments[] = {&a, &b};
    return fxs_world_ask(NULL, 1762477537, arguments, result, result != NULL, NULL);
}

/* Rounded to nearest. A result that is out of range is clamped. */
static inline fxs_status fxs_math_divide(fxs_fixed a, fxs_fixed b, fxs_fixed* result) {
    const void* arguments[] = {&a, &b};
    return fxs_world_ask(NULL, 1386622951, arguments, result, result != NULL, NULL);
}

/* 0 for a negative x. */
static inline fxs_status fxs_math_sqrt(fxs_fixed x, fxs_fixed* result) {
    const void* arguments[] = {&x};
    return fxs_world_ask(NULL, 1188085583, arguments, result, result != NULL, NULL);
}

/* The sine. */
static inline fxs_status fxs_math_sin(fxs_fixed radians, fxs_fixed* result) {
    const void* arguments[] = {&radians};
    return fxs_world_ask(NULL, 1917274539, arguments, result, result != NULL, NULL);
}

/* The cosine. */
static inline fxs_status fxs_math_cos(fxs_fixed radians, fxs_fixed* result) {
    const void* arguments[] = {&radians};
    return fxs_world_ask(NULL, 1656123900, arguments, result, result != NULL, NULL);
}

/* Exact at every multiple of 90. */
static inline fxs_status fxs_math_sin_degrees(fxs_fixed degrees, fxs_fixed* result) {
    const void* arguments[] = {&degrees};
    return fxs_world_ask(NULL, 1953957901, arguments, result, result != NULL, NULL);
}

/* Exact at every multiple of 90. */
static inline fxs_status fxs_math_cos_degrees(fxs_fixed degrees, fxs_fixed* result) {
    const void* arguments[] = {&degrees};
    return fxs_world_ask(NULL, 1618397005, arguments, result, result != NULL, NULL);
}

/* From -pi to pi. */
static inline fxs_status fxs_math_atan2(fxs_fixed y, fxs_fixed x, fxs_fixed* result) {
    const void* arguments[] = {&y, &x};
    return fxs_world_ask(NULL, 1895189918, arguments, result, result != NULL, NULL);
}

/* In radians. x is clamped to -1..1. */
static inline fxs_status fxs_math_asin(fxs_fixed x, fxs_fixed* result) {
    const void* arguments[] = {&x};
    return fxs_world_ask(NULL, 1554815678, arguments, result, result != NULL, NULL);
}

/* In radians. x is clamped to -1..1. */
static inline fxs_status fxs_math_acos(fxs_fixed x, fxs_fixed* result) {
    const void* arguments[] = {&x};
    return fxs_world_ask(NULL, 495012814, arguments, result, result != NULL, NULL);
}

/* e to the power x, clamped to the range of a number. */
static inline fxs_status fxs_math_exp(fxs_fixed x, fxs_fixed* result) {
    const void* arguments[] = {&x};
    return fxs_world_ask(NULL, 401381628, arguments, result, result != NULL, NULL);
}

/* The natural logarithm. */
static inline fxs_status fxs_math_log(fxs_fixed x, fxs_fixed* result) {
    const void* arguments[] = {&x};
    return fxs_world_ask(NULL, 1912215438, arguments, result, result != NULL, NULL);
}

/* x to a power, clamped to the range of a number. */
static inline fxs_status fxs_math_pow(fxs_fixed x, fxs_fixed exponent, fxs_fixed* result) {
    const void* arguments[] = {&x, &exponent};
    return fxs_world_ask(NULL, 426929813, arguments, result, result != NULL, NULL);
}

/* The same angle. */
static inline fxs_status fxs_math_to_radians(fxs_fixed degrees, fxs_fixed* result) {
    const void* arguments[] = {&degrees};
    return fxs_world_ask(NULL, 1412573278, arguments, result, result != NULL, NULL);
}

/* The same angle. */
static inline fxs_status fxs_math_to_degrees(fxs_fixed radians, fxs_fixed* result) {
    const void* arguments[] = {&radians};
    return fxs_world_ask(NULL, 1033781327, arguments, result, result != NULL, NULL);
}

/* The same angle, above -180 and up to 180. */
static inline fxs_status fxs_math_wrap_degrees(fxs_fixed degrees, fxs_fixed* result) {
    const void* arguments[] = {&degrees};
    return fxs_world_ask(NULL, 185521814, arguments, result, result != NULL, NULL);
}

/* Each part is rounded once. */
static inline fxs_status fxs_math_scale(const fxs_vec3* v, fxs_fixed factor, fxs_vec3* result) {
    const void* arguments[] = {v, &factor};
    return fxs_world_ask(NULL, 1778192436, arguments, result, result != NULL, NULL);
}

/* Rounded once. */
static inline fxs_status fxs_math_dot(const fxs_vec3* a, const fxs_vec3* b, fxs_fixed* result) {
    const void* arguments[] = {a, b};
    return fxs_world_ask(NULL, 467840141, arguments, result, result != NULL, NULL);
}

/* Each part is rounded once. */
static inline fxs_status fxs_math_cross(const fxs_vec3* a, const fxs_vec3* b, fxs_vec3* result) {
    const void* arguments[] = {a, b};
    return fxs_world_ask(NULL, 443019771, arguments, result, result != NULL, NULL);
}

/* The length of v, clamped to the range of a number. */
static inline fxs_status fxs_math_length(const fxs_vec3* v, fxs_fixed* result) {
    const void* arguments[] = {v};
    return fxs_world_ask(NULL, 1407874255, arguments, result, result != NULL, NULL);
}

/* The unit vector along v, or zero for zero. */
static inline fxs_status fxs_math_normalise(const fxs_vec3* v, fxs_vec3* result) {
    const void* arguments[] = {v};
    return fxs_world_ask(NULL, 339186739, arguments, result, result != NULL, NULL);
}

/* Some unit vector at a right angle to v. */
static inline fxs_status fxs_math_perpendicular(const fxs_vec3* v, fxs_vec3* result) {
    const void* arguments[] = {v};
    return fxs_world_ask(NULL, 484753971, arguments, result, result != NULL, NULL);
}

/* v, shortened to `most` if it is longer. */
static inline fxs_status fxs_math_clamp_length(const fxs_vec3* v, fxs_fixed most, fxs_vec3* result) {
    const void* arguments[] = {v, &most};
    return fxs_world_ask(NULL, 994269154, arguments, result, result != NULL, NULL);
}

/* Goes towards `to` by at most `step`, and lands on it exactly. */
static inline fxs_status fxs_math_move_towards(const fxs_vec3* from, const fxs_vec3* to, fxs_fixed step,
                                               fxs_vec3* result) {
    const void* arguments[] = {from, to, &step};
    return fxs_world_ask(NULL, 1868277425, arguments, result, result != NULL, NULL);
}

/* A turn, anticlockwise as seen from the tip of the unit vector. */
static inline fxs_status fxs_math_about(const fxs_vec3* axis, fxs_fixed degrees, fxs_quat* result) {
    const void* arguments[] = {axis, &degrees};
    return fxs_world_ask(NULL, 433679661, arguments, result, result != NULL, NULL);
}

/* About the fixed X, then Y, then Z, as a scene's `rotation`. */
static inline fxs_status fxs_math_from_euler(const fxs_vec3* degrees, fxs_quat* result) {
    const void* arguments[] = {degrees};
    return fxs_world_ask(NULL, 587044771, arguments, result, result != NULL, NULL);
}

/* The shortest turn from one unit vector to another. */
static inline fxs_status fxs_math_between(const fxs_vec3* from, const fxs_vec3* to, fxs_quat* result) {
    const void* arguments[] = {from, to};
    return fxs_world_ask(NULL, 1034317098, arguments, result, result != NULL, NULL);
}

/* Turns +X to the unit vector `forward`, and +Z towards `up`. */
static inline fxs_status fxs_math_looking(const fxs_vec3* forward, const fxs_vec3* up, fxs_quat* result) {
    const void* arguments[] = {forward, up};
    return fxs_world_ask(NULL, 223626991, arguments, result, result != NULL, NULL);
}

/* One turn after the other. */
static inline fxs_status fxs_math_combine(const fxs_quat* second, const fxs_quat* first, fxs_quat* result) {
    const void* arguments[] = {second, first};
    return fxs_world_ask(NULL, 1281075409, arguments, result, result != NULL, NULL);
}

/* Turns a vector. */
static inline fxs_status fxs_math_rotate(const fxs_quat* rotation, const fxs_vec3* v, fxs_vec3* result) {
    const void* arguments[] = {rotation, v};
    return fxs_world_ask(NULL, 1170303499, arguments, result, result != NULL, NULL);
}

/* Where a point that is given in a frame is in the world. */
static inline fxs_status fxs_math_to_world(const fxs_transform* frame, const fxs_vec3* point, fxs_vec3* result) {
    const void* arguments[] = {frame, point};
    return fxs_world_ask(NULL, 573548657, arguments, result, result != NULL, NULL);
}

/* Where a point of the world is in a frame. */
static inline fxs_status fxs_math_to_local(const fxs_transform* frame, const fxs_vec3* point, fxs_vec3* result) {
    const void* arguments[] = {frame, point};
    return fxs_world_ask(NULL, 822100633, arguments, result, result != NULL, NULL);
}

/* From a at 0 to b at 1: along the straight line, turning the short way round. */
static inline fxs_status fxs_math_interpolate(const fxs_transform* a, const fxs_transform* b, fxs_fixed share,
                                              fxs_transform* result) {
    const void* arguments[] = {a, b, &share};
    return fxs_world_ask(NULL, 416907672, arguments, result, result != NULL, NULL);
}

#endif
