/* Made by scripts/generate-bindings. Do not edit.
 *
 * The standard types. They grow from release to release, so start each from its defaults, and set its members by name.
 * Include <fixstep/fixstep.h>. */
#ifndef FIXSTEP_C_STANDARD_H
#define FIXSTEP_C_STANDARD_H

#include <fixstep/c/game.h>
#include <string.h>

/* The component "ammo". A part of a weapon. Change it through the two functions below, which report the change. */
typedef struct fxs_ammo_row {
    /* How many it holds. */
    int32_t magazine;
    int32_t reserve;
    /* -1 starts it full. */
    int32_t loaded;
    /* Ticks left. Only to be read. */
    int32_t reloading;
} fxs_ammo_row;
static inline fxs_ammo_row fxs_ammo_defaults(void) {
    fxs_ammo_row row;
    memset(&row, 0, sizeof row);
    row.loaded = INT32_C(-1);
    return row;
}

/* The component "ammo.tuning". */
typedef struct fxs_ammo_tuning_row {
    /* Seconds. */
    fxs_fixed reload;
    /* Of a shot, however many pellets it has. */
    int32_t cost;
    int32_t max_reserve;
    /* Reloads without the button once it can't fire. 0 or 1. */
    uint8_t auto_reload;
    uint8_t padding_17[7];
} fxs_ammo_tuning_row;
static inline fxs_ammo_tuning_row fxs_ammo_tuning_defaults(void) {
    fxs_ammo_tuning_row row;
    memset(&row, 0, sizeof row);
    row.cost = INT32_C(1);
    row.max_reserve = INT32_C(1000000000);
    return row;
}

/* The event "ammo_changed". */
typedef struct fxs_ammo_changed_row {
    fxs_entity_field entity;
    fxs_entity_field weapon;
    int32_t loaded;
    int32_t reserve;
    int32_t magazine;
} fxs_ammo_changed_row;
static inline fxs_ammo_changed_row fxs_ammo_changed_defaults(void) {
    fxs_ammo_changed_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "armour". Absorbs the share `absorption` of all damage, and loses a point for each point absorbed,
 * until it runs out. */
typedef struct fxs_armour_row {
    int32_t max;
    int32_t current;
    fxs_fixed absorption;
} fxs_armour_row;
static inline fxs_armour_row fxs_armour_defaults(void) {
    fxs_armour_row row;
    memset(&row, 0, sizeof row);
    row.max = INT32_C(100);
    row.absorption = INT64_C(2834678415);
    return row;
}

/* The event "arrived". Emitted once when a mover lands on its target, or a character comes to the end of its route. */
typedef struct fxs_arrived_row {
    fxs_entity_field entity;
} fxs_arrived_row;
static inline fxs_arrived_row fxs_arrived_defaults(void) {
    fxs_arrived_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* While it lasts, the attribute reads as (value + the sum of `add`) * the product of `multiply`, within its range. */
typedef struct fxs_attribute_modifier_row {
    /* The index of a label. */
    uint32_t attribute;
    /* A modifier with a name replaces one of that name on the same attribute. Others stack. The index of a label. */
    uint32_t name;
    /* In ticks. */
    int64_t duration;
    fxs_fixed add;
    fxs_fixed multiply;
    /* Adds to the attribute's own rate. The resulting change of value outlasts the modifier. */
    fxs_fixed rate;
} fxs_attribute_modifier_row;
static inline fxs_attribute_modifier_row fxs_attribute_modifier_defaults(void) {
    fxs_attribute_modifier_row row;
    memset(&row, 0, sizeof row);
    row.attribute = UINT32_C(4294967295);
    row.name = UINT32_C(4294967295);
    row.multiply = INT64_C(4294967296);
    return row;
}

/* The component "attribute_modifiers". Added automatically to an entity that has modifiers, and removed when the last
 * one ends. */
typedef struct fxs_attribute_modifiers_row {
    /* Only to be read. */
    struct {
        uint64_t count;
        fxs_attribute_modifier_row items[16];
    } all;
} fxs_attribute_modifiers_row;
static inline fxs_attribute_modifiers_row fxs_attribute_modifiers_defaults(void) {
    fxs_attribute_modifiers_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* A number such as stamina, mana or strength. */
typedef struct fxs_attribute_row {
    /* The index of a label. */
    uint32_t name;
    uint8_t padding_4[4];
    fxs_fixed value;
    fxs_fixed min;
    fxs_fixed max;
    /* The change of `value` per second. */
    fxs_fixed rate;
} fxs_attribute_row;
static inline fxs_attribute_row fxs_attribute_defaults(void) {
    fxs_attribute_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    row.max = INT64_C(429496729600);
    return row;
}

/* The component "attributes". */
typedef struct fxs_attributes_row {
    struct {
        uint64_t count;
        fxs_attribute_row items[8];
    } all;
} fxs_attributes_row;
static inline fxs_attributes_row fxs_attributes_defaults(void) {
    fxs_attributes_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "blocked". Something has come into a mover's way. It is not emitted again until the mover has moved freely.
 */
typedef struct fxs_blocked_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_blocked_row;
static inline fxs_blocked_row fxs_blocked_defaults(void) {
    fxs_blocked_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "boat". `forward` is the throttle and `right` the rudder. */
typedef struct fxs_boat_row {
    /* The water that its propeller was in during the last tick. Only to be read. */
    fxs_entity_field water;
} fxs_boat_row;
static inline fxs_boat_row fxs_boat_defaults(void) {
    fxs_boat_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "boat.tuning". */
typedef struct fxs_boat_tuning_row {
    /* In the body's frame, with the rudder. At zero, it is at the bottom of the stern. */
    fxs_vec3 propeller;
    /* Its thrust over its mass. */
    fxs_fixed acceleration;
    /* The share of that thrust that it has in reverse. */
    fxs_fixed reverse;
    /* The rate, per second, at which it loses its speed sideways. */
    fxs_fixed keel;
    fxs_fixed turning_radius;
} fxs_boat_tuning_row;
static inline fxs_boat_tuning_row fxs_boat_tuning_defaults(void) {
    fxs_boat_tuning_row row;
    memset(&row, 0, sizeof row);
    row.acceleration = INT64_C(25769803776);
    row.reverse = INT64_C(2147483648);
    row.keel = INT64_C(17179869184);
    row.turning_radius = INT64_C(34359738368);
    return row;
}

/* The component "body". A rigid body. Make one in the scene or from a prefab, with a collider; loading adds its
 * BodyTuning, Velocity and Spin. The Velocity is that of its centre of mass. Writing its Velocity or Spin, or moving
 * it, wakes it. */
typedef struct fxs_body_row {
    /* It keeps its Velocity and Spin, and pushes other bodies without feeling them. 0 or 1. */
    uint8_t kinematic;
    /* A game may set it, to freeze a body that has no velocity, or clear it, to wake its island. 0 or 1. */
    uint8_t asleep;
} fxs_body_row;
static inline fxs_body_row fxs_body_defaults(void) {
    fxs_body_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* A way in which a body or a character can move: along one of the world's axes, or round one. freedom.hpp exports it.
 */
enum { FXS_FREEDOM_X, FXS_FREEDOM_Y, FXS_FREEDOM_Z, FXS_FREEDOM_SPIN_X, FXS_FREEDOM_SPIN_Y, FXS_FREEDOM_SPIN_Z };

/* The component "body.tuning". */
typedef struct fxs_body_tuning_row {
    /* Kilograms, spread evenly through the collider. */
    fxs_fixed mass;
    /* Its speed falls as exp(-linear_damping * seconds). */
    fxs_fixed linear_damping;
    /* The same for its spin. */
    fxs_fixed angular_damping;
    /* The force that resists rolling, divided by the normal force. */
    fxs_fixed rolling_resistance;
    /* Moves its centre of mass by this much, in its own frame. */
    fxs_vec3 ballast;
    /* 0 or 1. */
    uint8_t ignore_blasts;
    /* 0 or 1. */
    uint8_t sleeps;
    uint8_t padding_58[2];
    /* The freedoms that it lacks. A lock along an axis holds its centre of mass. */
    struct {
        uint32_t count;
        uint8_t items[8];
    } lock;
} fxs_body_tuning_row;
static inline fxs_body_tuning_row fxs_body_tuning_defaults(void) {
    fxs_body_tuning_row row;
    memset(&row, 0, sizeof row);
    row.angular_damping = INT64_C(214748365);
    row.sleeps = UINT8_C(1);
    return row;
}

enum {
    FXS_BOT_TASK_NONE,
    FXS_BOT_TASK_ROAM,
    FXS_BOT_TASK_COLLECT,
    FXS_BOT_TASK_CHASE,
    FXS_BOT_TASK_FIGHT,
    FXS_BOT_TASK_ERRAND
};

/* The component "bot". An AI that plays its character, through its Orders and its Controls. It brings Orders and
 * Senses. */
typedef struct fxs_bot_row {
    /* A goal set by the game. The bot goes there instead of roaming, collecting and chasing, and shoots on its way. */
    fxs_entity_field errand;
    /* The enemy or the pickup. Only to be read. */
    fxs_entity_field target;
    /* The last pickup that it could not get. Only to be read. */
    fxs_entity_field shunned;
    /* Only to be read. */
    fxs_vec3 aim_error;
    /* Ticks until it thinks again about its task. Only to be read. */
    int32_t patience;
    /* Ticks until it may fire. Only to be read. */
    int32_t startled;
    /* FXS_BOT_TASK_*. Only to be read. */
    uint8_t task;
    uint8_t padding_57[3];
    /* Ticks for which it ignores enemies that are out of range, having found no way to one. Only to be read. */
    int32_t aloof;
} fxs_bot_row;
static inline fxs_bot_row fxs_bot_defaults(void) {
    fxs_bot_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "bot.tuning". */
typedef struct fxs_bot_tuning_row {
    /* Seconds from seeing an enemy to firing. */
    fxs_fixed reaction;
    /* Degrees by which its aim wanders. */
    fxs_fixed inaccuracy;
    fxs_fixed turn_rate;
    /* Seconds for which it goes after an enemy that it no longer sees or hears. */
    fxs_fixed memory;
} fxs_bot_tuning_row;
static inline fxs_bot_tuning_row fxs_bot_tuning_defaults(void) {
    fxs_bot_tuning_row row;
    memset(&row, 0, sizeof row);
    row.reaction = INT64_C(1288490189);
    row.inaccuracy = INT64_C(8589934592);
    row.turn_rate = INT64_C(1546188226560);
    row.memory = INT64_C(21474836480);
    return row;
}

/* The event "bounce". */
typedef struct fxs_bounced_row {
    fxs_entity_field entity;
    fxs_entity_field other;
    fxs_vec3 position;
    fxs_vec3 normal;
} fxs_bounced_row;
static inline fxs_bounced_row fxs_bounced_defaults(void) {
    fxs_bounced_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_wheel_contact_row {
    /* None in the air. */
    fxs_entity_field ground;
    /* From 0, as it hangs, to the suspension's travel. */
    fxs_fixed compression;
} fxs_wheel_contact_row;
static inline fxs_wheel_contact_row fxs_wheel_contact_defaults(void) {
    fxs_wheel_contact_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "car". `forward` is the throttle and the brake, `right` steers, and `jump` is the handbrake. */
typedef struct fxs_car_row {
    /* One for each wheel, from the last tick. Only to be read. */
    struct {
        uint64_t count;
        fxs_wheel_contact_row items[8];
    } contacts;
    /* Degrees to the right. Only to be read. */
    fxs_fixed steering;
    /* For how long it has stood idle. In ticks. Only to be read. */
    int64_t still;
    /* How far it has crept meanwhile, which its brakes take back. Only to be read. */
    fxs_vec3 creep;
} fxs_car_row;
static inline fxs_car_row fxs_car_defaults(void) {
    fxs_car_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_wheel_row {
    /* Of its hub at the top of its travel, in the body's frame. */
    fxs_vec3 position;
    fxs_fixed radius;
    /* 0 or 1. */
    uint8_t steers;
    /* 0 or 1. */
    uint8_t driven;
    uint8_t padding_34[6];
} fxs_wheel_row;
static inline fxs_wheel_row fxs_wheel_defaults(void) {
    fxs_wheel_row row;
    memset(&row, 0, sizeof row);
    row.radius = INT64_C(1288490189);
    row.driven = UINT8_C(1);
    return row;
}

/* The component "car.tuning". */
typedef struct fxs_car_tuning_row {
    /* With none, four at the collider's lower corners. */
    struct {
        uint64_t count;
        fxs_wheel_row items[8];
    } wheels;
    /* Of the suspension. */
    fxs_fixed travel;
    /* Hertz, at which the body bounces on the suspension. */
    fxs_fixed frequency;
    /* The ratio: 1 is critical. */
    fxs_fixed damping;
    /* Of the tyres. It is combined with the ground's by the geometric mean. */
    fxs_fixed friction;
    /* The share of the tyres' tipping torque that the body feels. */
    fxs_fixed lean;
    fxs_fixed acceleration;
    fxs_fixed top_speed;
    fxs_fixed reverse_speed;
    /* As far as the tyres grip. */
    fxs_fixed braking;
    /* Its braking without throttle. */
    fxs_fixed coasting;
    /* At full lock, at rest. */
    fxs_fixed steering_angle;
    /* The speed at which full lock is half of that. */
    fxs_fixed steering_speed;
    fxs_fixed steering_rate;
} fxs_car_tuning_row;
static inline fxs_car_tuning_row fxs_car_tuning_defaults(void) {
    fxs_car_tuning_row row;
    memset(&row, 0, sizeof row);
    row.travel = INT64_C(1073741824);
    row.frequency = INT64_C(6442450944);
    row.damping = INT64_C(2576980378);
    row.friction = INT64_C(6442450944);
    row.lean = INT64_C(1288490189);
    row.acceleration = INT64_C(21474836480);
    row.top_speed = INT64_C(128849018880);
    row.reverse_speed = INT64_C(34359738368);
    row.braking = INT64_C(51539607552);
    row.coasting = INT64_C(4294967296);
    row.steering_angle = INT64_C(150323855360);
    row.steering_speed = INT64_C(34359738368);
    row.steering_rate = INT64_C(773094113280);
    return row;
}

/* A game sets `flying` or `custom`, and sets `falling` to end them. A character switches between the rest by itself. */
enum {
    FXS_MOVEMENT_MODE_FALLING,
    FXS_MOVEMENT_MODE_WALKING,
    FXS_MOVEMENT_MODE_SWIMMING,
    FXS_MOVEMENT_MODE_FLYING,
    FXS_MOVEMENT_MODE_CUSTOM,
    FXS_MOVEMENT_MODE_CLIMBING
};

/* What a character remembers for its next jump. */
typedef struct fxs_jump_state_row {
    /* Ticks for which it can still jump as from the ground. */
    uint16_t coyote;
    /* Ticks for which a press of `jump` still waits. */
    uint16_t buffered;
    uint8_t air_jumps_used;
    /* It is in the air by a jump. 0 or 1. */
    uint8_t has_leapt;
    /* Letting go of the button would cut that jump short. 0 or 1. */
    uint8_t may_cut;
    uint8_t padding_7[1];
    /* With `may_cut`: its upward speed after its last move. Any more comes from a launch. */
    fxs_fixed rising;
} fxs_jump_state_row;
static inline fxs_jump_state_row fxs_jump_state_defaults(void) {
    fxs_jump_state_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "character". A capsule that walks. Its Transform is the capsule's centre, facing +X, with its up along
 * +Z. It brings a CharacterTuning, a Collider, Controls and a Velocity, and needs them all to move. To launch it, write
 * its Velocity. */
typedef struct fxs_character_row {
    /* The slot whose input it obeys; -1 for none. */
    int32_t player;
    /* FXS_MOVEMENT_MODE_*. */
    uint8_t mode;
    /* 0 or 1. Only to be read. */
    uint8_t crouched;
    /* 0 or 1. Only to be read. */
    uint8_t jump_held;
    uint8_t padding_7[1];
    /* Degrees that it has turned to the right, from -180 to 180. Only to be read. */
    fxs_fixed yaw;
    /* Of its view: degrees above level. Only to be read. */
    fxs_fixed pitch;
    /* What it stands on. Only to be read. */
    fxs_entity_field ground;
    /* Only to be read. */
    fxs_vec3 ground_normal;
    /* Of the ground contact above its feet: more than 0 on a slope or an edge. Only to be read. */
    fxs_fixed ground_height;
    /* Its position when `ground` was found. If it is moved, it looks for ground again. Only to be read. */
    fxs_vec3 stood_at;
    /* Only to be read. */
    fxs_jump_state_row jump;
} fxs_character_row;
static inline fxs_character_row fxs_character_defaults(void) {
    fxs_character_row row;
    memset(&row, 0, sizeof row);
    row.player = INT32_C(-1);
    return row;
}

/* A Response for each channel. By default all are `block`. */
typedef struct fxs_responses_row {
    /* A bit for each channel that is not ignored. */
    uint32_t noticed;
    /* A bit for each channel that is blocked. */
    uint32_t blocked;
} fxs_responses_row;
static inline fxs_responses_row fxs_responses_defaults(void) {
    fxs_responses_row row;
    memset(&row, 0, sizeof row);
    row.noticed = UINT32_C(4294967295);
    row.blocked = UINT32_C(4294967295);
    return row;
}

enum { FXS_AIM_RATE, FXS_AIM_ABSOLUTE };

/* The component "character.tuning". A character's size and how it moves. Metres, seconds and degrees. */
typedef struct fxs_character_tuning_row {
    /* Across the ground as seen from above, whatever its slope. */
    fxs_fixed walk_speed;
    fxs_fixed jump_speed;
    fxs_fixed acceleration;
    fxs_fixed braking;
    /* The part of `acceleration` that it has in the air. */
    fxs_fixed air_control;
    fxs_fixed step_height;
    fxs_fixed max_slope;
    fxs_fixed crouch_speed;
    fxs_fixed fly_speed;
    fxs_fixed swim_speed;
    fxs_fixed min_pitch;
    fxs_fixed max_pitch;
    /* Kept between twice the radius and the height. */
    fxs_fixed crouch_height;
    /* How fast it turns, about its centre, to stand against gravity. */
    fxs_fixed up_rate;
    fxs_fixed radius;
    fxs_fixed height;
    /* Above the centre. */
    fxs_fixed eye_height;
    /* Kilograms, against bodies and impulses. */
    fxs_fixed mass;
    fxs_responses_row responses;
    /* The index of a channel. */
    uint32_t channel;
    /* FXS_AIM_*. */
    uint8_t aim;
    uint8_t padding_157[3];
    /* For which it can still jump after walking off an edge. */
    fxs_fixed coyote_time;
    /* For which a press of `jump` waits for it to land. */
    fxs_fixed jump_buffer;
    /* What is left of a jump's upward speed when the button is let go. */
    fxs_fixed jump_cut;
    /* From one landing to the next. */
    int32_t air_jumps;
    /* The freedoms that it lacks. */
    struct {
        uint32_t count;
        uint8_t items[8];
    } lock;
} fxs_character_tuning_row;
static inline fxs_character_tuning_row fxs_character_tuning_defaults(void) {
    fxs_character_tuning_row row;
    memset(&row, 0, sizeof row);
    row.walk_speed = INT64_C(25769803776);
    row.jump_speed = INT64_C(18038862643);
    row.acceleration = INT64_C(87960930222);
    row.braking = INT64_C(87960930222);
    row.air_control = INT64_C(214748365);
    row.step_height = INT64_C(1932735283);
    row.max_slope = INT64_C(193273528320);
    row.crouch_speed = INT64_C(12884901888);
    row.fly_speed = INT64_C(25769803776);
    row.swim_speed = INT64_C(12884901888);
    row.min_pitch = INT64_C(-382252089344);
    row.max_pitch = INT64_C(382252089344);
    row.crouch_height = INT64_C(5153960755);
    row.up_rate = INT64_C(1546188226560);
    row.radius = INT64_C(1460288881);
    row.height = INT64_C(7559142441);
    row.eye_height = INT64_C(2748779069);
    row.mass = INT64_C(343597383680);
    row.responses.noticed = UINT32_C(4294967295);
    row.responses.blocked = UINT32_C(4294967295);
    row.channel = UINT32_C(1);
    row.jump_cut = INT64_C(4294967296);
    return row;
}

enum {
    FXS_SHAPE_KIND_SPHERE,
    FXS_SHAPE_KIND_CAPSULE,
    FXS_SHAPE_KIND_BOX,
    FXS_SHAPE_KIND_MESH,
    FXS_SHAPE_KIND_CYLINDER,
    FXS_SHAPE_KIND_HULL,
    FXS_SHAPE_KIND_COMPOUND,
    FXS_SHAPE_KIND_HEIGHTFIELD
};

/* Which of a mesh's own axes points up. With `y`, its x, y, z become x, -z, y. */
enum { FXS_UP_AXIS_Y, FXS_UP_AXIS_Z };

/* Which of a mesh's own axes is its front, and is turned to its entity's +X. front_axis.hpp exports it. */
enum {
    FXS_FRONT_AXIS_X,
    FXS_FRONT_AXIS_MINUS_X,
    FXS_FRONT_AXIS_Y,
    FXS_FRONT_AXIS_MINUS_Y,
    FXS_FRONT_AXIS_Z,
    FXS_FRONT_AXIS_MINUS_Z
};

/* The component "collider". An entity's shape, in the frame of its Transform. A mesh is only its triangles; every other
 * shape is solid. */
typedef struct fxs_collider_row {
    /* FXS_SHAPE_KIND_*. */
    uint8_t shape;
    /* FXS_UP_AXIS_*. */
    uint8_t up;
    /* Weakens every `block` to `overlap`. 0 or 1. */
    uint8_t trigger;
    /* It blocks only what comes down on its +Z side. 0 or 1. */
    uint8_t one_way;
    /* FXS_FRONT_AXIS_*. */
    uint8_t faces;
    uint8_t padding_5[3];
    /* The index of a mesh. */
    uint32_t file;
    /* The index of a channel. */
    uint32_t channel;
    fxs_responses_row responses;
    /* Of a sphere, a capsule or a cylinder. */
    fxs_fixed radius;
    /* Of a capsule or a cylinder, overall, along its own Z. */
    fxs_fixed height;
    /* Of a box, from face to face; or of a heightfield. */
    fxs_vec3 size;
    fxs_fixed friction;
    fxs_fixed bounciness;
    /* Copied from the entity's Scale at load. Only to be read. */
    fxs_vec3 scale;
    /* The digest of the entity's HullPoints or ColliderParts, at load. Only to be read. */
    uint64_t outline;
} fxs_collider_row;
static inline fxs_collider_row fxs_collider_defaults(void) {
    fxs_collider_row row;
    memset(&row, 0, sizeof row);
    row.file = UINT32_C(4294967295);
    row.responses.noticed = UINT32_C(4294967295);
    row.responses.blocked = UINT32_C(4294967295);
    row.friction = INT64_C(2576980378);
    row.scale.x = INT64_C(4294967296);
    row.scale.y = INT64_C(4294967296);
    row.scale.z = INT64_C(4294967296);
    return row;
}

/* One convex shape of a compound. The keys of its shape are those of a Collider. */
typedef struct fxs_collider_part_row {
    /* FXS_SHAPE_KIND_*. */
    uint8_t shape;
    /* FXS_UP_AXIS_*. */
    uint8_t up;
    /* FXS_FRONT_AXIS_*. */
    uint8_t faces;
    uint8_t padding_3[1];
    /* The index of a mesh. */
    uint32_t file;
    fxs_fixed radius;
    fxs_fixed height;
    fxs_vec3 size;
    fxs_vec3 position;
    fxs_quat rotation;
    struct {
        uint64_t count;
        fxs_vec3 items[12];
    } points;
} fxs_collider_part_row;
static inline fxs_collider_part_row fxs_collider_part_defaults(void) {
    fxs_collider_part_row row;
    memset(&row, 0, sizeof row);
    row.file = UINT32_C(4294967295);
    row.rotation.w = INT64_C(4294967296);
    return row;
}

/* The component "collider.parts". The parts of a Collider that is a compound. */
typedef struct fxs_collider_parts_row {
    struct {
        uint64_t count;
        fxs_collider_part_row items[16];
    } parts;
} fxs_collider_parts_row;
static inline fxs_collider_parts_row fxs_collider_parts_defaults(void) {
    fxs_collider_parts_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "collider.points". The points of a Collider that is a hull without a file. */
typedef struct fxs_hull_points_row {
    struct {
        uint64_t count;
        fxs_vec3 items[128];
    } points;
} fxs_hull_points_row;
static inline fxs_hull_points_row fxs_hull_points_defaults(void) {
    fxs_hull_points_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "contact". A body has begun to touch `other`, or has struck it again while touching it. */
typedef struct fxs_contacted_row {
    /* Of two bodies, the one with the lower index. */
    fxs_entity_field entity;
    fxs_entity_field other;
    fxs_vec3 position;
    /* From `other` towards `entity`. */
    fxs_vec3 normal;
    /* Newton seconds along the normal, in this tick. */
    fxs_fixed impulse;
    /* The closing speed at `position`. */
    fxs_fixed speed;
} fxs_contacted_row;
static inline fxs_contacted_row fxs_contacted_defaults(void) {
    fxs_contacted_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* A choice among the parts of Controls. By default, all of them. */
typedef struct fxs_control_parts_row {
    /* `forward`, `right` and `up`. 0 or 1. */
    uint8_t move;
    /* `turn`, `look`, `yaw` and `pitch`. 0 or 1. */
    uint8_t aim;
    /* 0 or 1. */
    uint8_t jump;
    /* 0 or 1. */
    uint8_t crouch;
    /* 0 or 1. */
    uint8_t fire;
    /* 0 or 1. */
    uint8_t reload;
    /* 0 or 1. */
    uint8_t use;
    /* 0 or 1. */
    uint8_t next_weapon;
} fxs_control_parts_row;
static inline fxs_control_parts_row fxs_control_parts_defaults(void) {
    fxs_control_parts_row row;
    memset(&row, 0, sizeof row);
    row.move = UINT8_C(1);
    row.aim = UINT8_C(1);
    row.jump = UINT8_C(1);
    row.crouch = UINT8_C(1);
    row.fire = UINT8_C(1);
    row.reload = UINT8_C(1);
    row.use = UINT8_C(1);
    row.next_weapon = UINT8_C(1);
    return row;
}

typedef struct fxs_control_layer_row {
    /* Its Controls get all the input that the layers above have not consumed. */
    fxs_entity_field entity;
    /* The parts that it hides from the layers below. */
    fxs_control_parts_row consumes;
} fxs_control_layer_row;
static inline fxs_control_layer_row fxs_control_layer_defaults(void) {
    fxs_control_layer_row row;
    memset(&row, 0, sizeof row);
    row.consumes.move = UINT8_C(1);
    row.consumes.aim = UINT8_C(1);
    row.consumes.jump = UINT8_C(1);
    row.consumes.crouch = UINT8_C(1);
    row.consumes.fire = UINT8_C(1);
    row.consumes.reload = UINT8_C(1);
    row.consumes.use = UINT8_C(1);
    row.consumes.next_weapon = UINT8_C(1);
    return row;
}

/* The component "control_stack". On a character whose input also controls other entities, such as a vehicle. In each
 * tick its Controls pass down through the layers, and the character keeps what they don't consume. Change it with the
 * two functions below. */
typedef struct fxs_control_stack_row {
    /* The top is last. Only to be read. */
    struct {
        uint64_t count;
        fxs_control_layer_row items[8];
    } layers;
} fxs_control_stack_row;
static inline fxs_control_stack_row fxs_control_stack_defaults(void) {
    fxs_control_stack_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "controls". The input "controls". The standard input. It is also a component of each character: a
 * player's input is copied there at the start of each tick, and for a character without a player, a game's own system
 * writes it. */
typedef struct fxs_controls_row {
    /* With `right` and `up`, the movement vector, which is capped at length 1. Q16.16. */
    int32_t forward;
    /* Q16.16. */
    int32_t right;
    /* Q16.16. */
    int32_t up;
    /* Degrees a second to the right, with Aim::rate. Q16.16. */
    int32_t turn;
    /* Degrees a second upwards, with Aim::rate. Q16.16. */
    int32_t look;
    /* Degrees to the right of the way that the character first faced, with Aim::absolute. Q16.16. */
    int32_t yaw;
    /* Degrees above level, with Aim::absolute. Q16.16. */
    int32_t pitch;
    /* 0 or 1. */
    uint8_t jump;
    /* 0 or 1. */
    uint8_t crouch;
    /* 0 or 1. */
    uint8_t fire;
    /* 0 or 1. */
    uint8_t reload;
    /* 0 or 1. */
    uint8_t use;
    /* 0 or 1. */
    uint8_t next_weapon;
    uint8_t padding_34[2];
} fxs_controls_row;
static inline fxs_controls_row fxs_controls_defaults(void) {
    fxs_controls_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The list "damage". */
typedef struct fxs_damage_row {
    fxs_entity_field victim;
    /* Who is credited; may be none. */
    fxs_entity_field source;
    int32_t amount;
    /* The index of a label. */
    uint32_t type;
    /* This and `hitbox` are passed on to the events. The index of a prefab. */
    uint32_t weapon;
    /* The index of a label. */
    uint32_t hitbox;
} fxs_damage_row;
static inline fxs_damage_row fxs_damage_defaults(void) {
    fxs_damage_row row;
    memset(&row, 0, sizeof row);
    row.type = UINT32_C(4294967295);
    row.weapon = UINT32_C(4294967295);
    row.hitbox = UINT32_C(4294967295);
    return row;
}

/* The event "damage". */
typedef struct fxs_damaged_row {
    fxs_entity_field entity;
    fxs_entity_field source;
    /* Health really lost. */
    int32_t amount;
    /* Armour lost. */
    int32_t absorbed;
    /* The index of a label. */
    uint32_t damage_type;
    /* The weapon itself may be gone. The index of a prefab. */
    uint32_t weapon_prefab;
    /* The index of a label. */
    uint32_t hitbox;
} fxs_damaged_row;
static inline fxs_damaged_row fxs_damaged_defaults(void) {
    fxs_damaged_row row;
    memset(&row, 0, sizeof row);
    row.damage_type = UINT32_C(4294967295);
    row.weapon_prefab = UINT32_C(4294967295);
    row.hitbox = UINT32_C(4294967295);
    return row;
}

/* The component "dead". On an entity whose health has run out. Its collider and all that moves it are disabled. */
typedef struct fxs_dead_row {
    /* Only to be read. */
    fxs_entity_field killer;
    /* Ticks that it has been dead. In ticks. Only to be read. */
    int64_t since;
} fxs_dead_row;
static inline fxs_dead_row fxs_dead_defaults(void) {
    fxs_dead_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "despawned". */
typedef struct fxs_despawned_row {
    fxs_entity_field entity;
} fxs_despawned_row;
static inline fxs_despawned_row fxs_despawned_defaults(void) {
    fxs_despawned_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_piece_row {
    /* The index of a prefab. */
    uint32_t prefab;
    uint8_t padding_4[4];
    /* In the frame of what breaks. */
    fxs_vec3 position;
    fxs_quat rotation;
} fxs_piece_row;
static inline fxs_piece_row fxs_piece_defaults(void) {
    fxs_piece_row row;
    memset(&row, 0, sizeof row);
    row.prefab = UINT32_C(4294967295);
    row.rotation.w = INT64_C(4294967296);
    return row;
}

/* The component "destructible.tuning". */
typedef struct fxs_destructible_tuning_row {
    struct {
        uint64_t count;
        fxs_piece_row items[32];
    } pieces;
    /* It breaks in a collision at this speed, if either party is a body; 0 for never. */
    fxs_fixed impact_speed;
    /* Metres a second that each piece gains, away from the middle. */
    fxs_fixed scatter;
} fxs_destructible_tuning_row;
static inline fxs_destructible_tuning_row fxs_destructible_tuning_defaults(void) {
    fxs_destructible_tuning_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "died". */
typedef struct fxs_died_row {
    fxs_entity_field entity;
    /* Who dealt the most damage in its last tick. A tie is broken at random. */
    fxs_entity_field source;
    /* Health lost in that tick. */
    int32_t amount;
    /* The index of a label. */
    uint32_t damage_type;
    /* This and `hitbox` are of the greatest blow from `source`. The index of a prefab. */
    uint32_t weapon_prefab;
    /* The index of a label. */
    uint32_t hitbox;
} fxs_died_row;
static inline fxs_died_row fxs_died_defaults(void) {
    fxs_died_row row;
    memset(&row, 0, sizeof row);
    row.damage_type = UINT32_C(4294967295);
    row.weapon_prefab = UINT32_C(4294967295);
    row.hitbox = UINT32_C(4294967295);
    return row;
}

/* The event "effect". An event for the game to draw. */
typedef struct fxs_effect_row {
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t name;
    uint8_t padding_12[4];
    fxs_vec3 position;
    fxs_vec3 direction;
} fxs_effect_row;
static inline fxs_effect_row fxs_effect_defaults(void) {
    fxs_effect_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    return row;
}

/* The event "enter". `entity` has begun to overlap `other`: a trigger, or a collider to which its response is
 * `overlap`. Static entities, meshes and triggers are never `entity`. */
typedef struct fxs_entered_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_entered_row;
static inline fxs_entered_row fxs_entered_defaults(void) {
    fxs_entered_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "entered_vehicle". */
typedef struct fxs_entered_vehicle_row {
    fxs_entity_field entity;
    fxs_entity_field vehicle;
} fxs_entered_vehicle_row;
static inline fxs_entered_vehicle_row fxs_entered_vehicle_defaults(void) {
    fxs_entered_vehicle_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "exit". A pair no longer overlaps, or one of the two has despawned or lost its collider. Every Entered gets
 * an Exited. */
typedef struct fxs_exited_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_exited_row;
static inline fxs_exited_row fxs_exited_defaults(void) {
    fxs_exited_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "explosion". */
typedef struct fxs_exploded_row {
    fxs_entity_field entity;
    /* Who is credited. */
    fxs_entity_field source;
    fxs_vec3 position;
} fxs_exploded_row;
static inline fxs_exploded_row fxs_exploded_defaults(void) {
    fxs_exploded_row row;
    memset(&row, 0, sizeof row);
    return row;
}

enum { FXS_DETONATOR_HIT, FXS_DETONATOR_STOP, FXS_DETONATOR_DEATH, FXS_DETONATOR_FUSE, FXS_DETONATOR_IMPACT };

/* The component "explosive". Sets off its entity's Blast, once, and despawns it. */
typedef struct fxs_explosive_row {
    /* In ticks. */
    int64_t fuse;
    fxs_fixed impact_speed;
    /* Who is credited: by default its projectile's owner, or else whoever set it off. */
    fxs_entity_field owner;
    struct {
        uint32_t count;
        uint8_t items[8];
    } on;
    /* A game sets this to set it off in the next blasts phase. 0 or 1. Only to be read. */
    uint8_t triggered;
    uint8_t padding_37[3];
} fxs_explosive_row;
static inline fxs_explosive_row fxs_explosive_defaults(void) {
    fxs_explosive_row row;
    memset(&row, 0, sizeof row);
    row.impact_speed = INT64_C(21474836480);
    return row;
}

enum { FXS_FALLOFF_LINEAR, FXS_FALLOFF_CONSTANT };

/* The component "explosive.tuning". An explosion. It pushes each body, character and projectile by the distance to its
 * centre, and hurts each owner of Health by the distance to its nearest point. Its strength is 1 out to `inner_radius`.
 * With linear falloff it then falls to 0 at `radius`, and is raised to the power `exponent`. */
typedef struct fxs_blast_row {
    fxs_fixed radius;
    /* Newton seconds, through the victim's centre. A negative one pulls. */
    fxs_fixed impulse;
    fxs_fixed inner_radius;
    fxs_fixed exponent;
    /* This, `sound` and `effect` are used only by an Explosive. */
    fxs_fixed loudness;
    /* The index of a label. */
    uint32_t sound;
    /* The index of a label. */
    uint32_t effect;
    int32_t damage;
    /* At the radius. */
    int32_t min_damage;
    /* The index of a label. */
    uint32_t damage_type;
    /* The blast skips whatever is on a channel that these ignore. */
    fxs_responses_row responses;
    /* FXS_FALLOFF_*. */
    uint8_t falloff;
    /* `impulse` is in metres a second, whatever the mass. 0 or 1. */
    uint8_t velocity_change;
    /* Anything that blocks a ray gives cover, except characters and projectiles. 0 or 1. */
    uint8_t occlusion;
    /* 0 or 1. */
    uint8_t ignore_owner;
} fxs_blast_row;
static inline fxs_blast_row fxs_blast_defaults(void) {
    fxs_blast_row row;
    memset(&row, 0, sizeof row);
    row.exponent = INT64_C(4294967296);
    row.loudness = INT64_C(8589934592);
    row.sound = UINT32_C(4294967295);
    row.effect = UINT32_C(4294967295);
    row.damage_type = UINT32_C(4294967295);
    row.responses.noticed = UINT32_C(4294967295);
    row.responses.blocked = UINT32_C(4294967295);
    row.occlusion = UINT8_C(1);
    return row;
}

/* The event "fired". */
typedef struct fxs_fired_row {
    /* The holder, as in Reloaded and AmmoChanged. */
    fxs_entity_field entity;
    fxs_entity_field weapon;
    /* The eye for a ray; for a projectile, where it starts. */
    fxs_vec3 position;
    /* Before any spread. */
    fxs_vec3 direction;
} fxs_fired_row;
static inline fxs_fired_row fxs_fired_defaults(void) {
    fxs_fired_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* A state or a single clip that is being played. One with neither lets the layers below show. */
typedef struct fxs_playback_row {
    /* The index of a label. */
    uint32_t clip;
    /* An index into AnimationStates. */
    uint8_t state;
    uint8_t layer;
    /* 0 or 1. */
    uint8_t loop;
    /* 0 or 1. */
    uint8_t root_motion;
    /* In ticks of the clip at speed 1. For a blend, of its longest clip. */
    fxs_fixed time;
    fxs_fixed speed;
    /* The parameters of a blend. Q16.16. */
    int32_t x;
    /* Q16.16. */
    int32_t y;
    /* Ticks since it started, until it has faded in. */
    uint16_t age;
    /* Ticks. */
    uint16_t fade;
    /* The clip of a blend whose markers count. */
    uint8_t leader;
    /* `play` started it, and no state replaces it before its end. 0 or 1. */
    uint8_t is_direct;
    /* Nor afterwards. 0 or 1. */
    uint8_t hold;
    /* 0 or 1. */
    uint8_t has_begun;
} fxs_playback_row;
static inline fxs_playback_row fxs_playback_defaults(void) {
    fxs_playback_row row;
    memset(&row, 0, sizeof row);
    row.clip = UINT32_C(4294967295);
    row.state = UINT8_C(255);
    row.loop = UINT8_C(1);
    row.speed = INT64_C(4294967296);
    return row;
}

/* The component "animation". All the state that a pose depends on. Disable it to freeze the pose. */
typedef struct fxs_animation_row {
    /* The parameters of blends by `parameters`. A game may write them at any time. */
    fxs_fixed x;
    fxs_fixed y;
    /* By layer. Within one, each fades in over those before it. Only to be read. */
    struct {
        uint64_t count;
        fxs_playback_row items[8];
    } playing;
} fxs_animation_row;
static inline fxs_animation_row fxs_animation_defaults(void) {
    fxs_animation_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_animation_layer_row {
    /* It moves these joints and those below them. With none, every joint. */
    struct {
        uint32_t count;
        uint32_t items[7];
    } mask;
    fxs_fixed weight;
} fxs_animation_layer_row;
static inline fxs_animation_layer_row fxs_animation_layer_defaults(void) {
    fxs_animation_layer_row row;
    memset(&row, 0, sizeof row);
    row.weight = INT64_C(4294967296);
    return row;
}

/* The component "animation.layers". From layer 1 on. */
typedef struct fxs_animation_layers_row {
    struct {
        uint64_t count;
        fxs_animation_layer_row items[3];
    } layers;
} fxs_animation_layers_row;
static inline fxs_animation_layers_row fxs_animation_layers_defaults(void) {
    fxs_animation_layers_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* A moment of a clip. With a `hitbox`, that hurts whatever it touches from `at` to `until`, each victim once. */
typedef struct fxs_marker_row {
    /* The index of a label. */
    uint32_t name;
    /* The index of a label. */
    uint32_t clip;
    /* The index of a label. */
    uint32_t hitbox;
    /* The index of a label. */
    uint32_t damage_type;
    /* Seconds into the clip, as is `until`. */
    fxs_fixed at;
    fxs_fixed until;
    /* Newton seconds. */
    fxs_fixed push;
    int32_t damage;
    uint8_t padding_44[4];
} fxs_marker_row;
static inline fxs_marker_row fxs_marker_defaults(void) {
    fxs_marker_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    row.clip = UINT32_C(4294967295);
    row.hitbox = UINT32_C(4294967295);
    row.damage_type = UINT32_C(4294967295);
    return row;
}

/* The component "animation.markers". */
typedef struct fxs_animation_markers_row {
    struct {
        uint64_t count;
        fxs_marker_row items[64];
    } markers;
} fxs_animation_markers_row;
static inline fxs_animation_markers_row fxs_animation_markers_defaults(void) {
    fxs_animation_markers_row row;
    memset(&row, 0, sizeof row);
    return row;
}

enum {
    FXS_SITUATION_ALWAYS,
    FXS_SITUATION_NEVER,
    FXS_SITUATION_WALKING,
    FXS_SITUATION_FALLING,
    FXS_SITUATION_SWIMMING,
    FXS_SITUATION_FLYING,
    FXS_SITUATION_CLIMBING,
    FXS_SITUATION_CROUCHED,
    FXS_SITUATION_DEAD
};

/* Where a blend's parameters come from. */
enum { FXS_BLEND_BY_PARAMETERS, FXS_BLEND_BY_SPEED, FXS_BLEND_BY_VELOCITY, FXS_BLEND_BY_PITCH };

/* A clip of a blend, and the parameters at which it plays alone. */
typedef struct fxs_blend_point_row {
    /* The index of a label. */
    uint32_t clip;
    uint8_t padding_4[4];
    fxs_fixed x;
    fxs_fixed y;
} fxs_blend_point_row;
static inline fxs_blend_point_row fxs_blend_point_defaults(void) {
    fxs_blend_point_row row;
    memset(&row, 0, sizeof row);
    row.clip = UINT32_C(4294967295);
    return row;
}

/* A clip or a blend, and when to play it. Of the states of a layer, the first that holds is played. */
typedef struct fxs_animation_state_row {
    /* For `play`. The index of a label. */
    uint32_t name;
    /* The index of a label. */
    uint32_t clip;
    /* The type of an event about the entity, such as "fired". The state then starts at each, and holds to its end. The
     * index of a label. */
    uint32_t on;
    uint8_t layer;
    /* FXS_SITUATION_*. */
    uint8_t when;
    /* FXS_BLEND_BY_*. */
    uint8_t by;
    /* A state with `on` never loops. 0 or 1. */
    uint8_t loop;
    /* 0 or 1. */
    uint8_t root_motion;
    uint8_t padding_17[7];
    fxs_fixed speed;
    /* Seconds of the cross-fade into it. */
    fxs_fixed fade;
    /* Of the entity, as for BlendBy::speed. */
    fxs_fixed min_speed;
    fxs_fixed max_speed;
    /* In place of `clip`. Its clips keep in phase. */
    struct {
        uint64_t count;
        fxs_blend_point_row items[9];
    } blend;
} fxs_animation_state_row;
static inline fxs_animation_state_row fxs_animation_state_defaults(void) {
    fxs_animation_state_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    row.clip = UINT32_C(4294967295);
    row.on = UINT32_C(4294967295);
    row.loop = UINT8_C(1);
    row.speed = INT64_C(4294967296);
    row.fade = INT64_C(644245094);
    row.max_speed = INT64_C(8589934592000);
    return row;
}

/* The component "animation.states". */
typedef struct fxs_animation_states_row {
    struct {
        uint64_t count;
        fxs_animation_state_row items[24];
    } states;
} fxs_animation_states_row;
static inline fxs_animation_states_row fxs_animation_states_defaults(void) {
    fxs_animation_states_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "animation.tuning". */
typedef struct fxs_animation_tuning_row {
    /* What layer 0 plays while no state holds. Its name, or its number in the file. The index of a label. */
    uint32_t clip;
    /* 0 or 1. */
    uint8_t loop;
    /* 0 or 1. */
    uint8_t root_motion;
    uint8_t padding_6[2];
    /* Multiplies that of everything that the entity plays. */
    fxs_fixed speed;
} fxs_animation_tuning_row;
static inline fxs_animation_tuning_row fxs_animation_tuning_defaults(void) {
    fxs_animation_tuning_row row;
    memset(&row, 0, sizeof row);
    row.clip = UINT32_C(4294967295);
    row.loop = UINT8_C(1);
    row.speed = INT64_C(4294967296);
    return row;
}

/* The component "score". Each character with Health has one. It stands still between rounds, and once the match has
 * ended. */
typedef struct fxs_score_row {
    int32_t points;
    /* Of enemies that have a Score. */
    int32_t kills;
    int32_t deaths;
} fxs_score_row;
static inline fxs_score_row fxs_score_defaults(void) {
    fxs_score_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "team". Members of one team don't hurt each other, unless Match::friendly_fire is on. They do hurt
 * themselves. */
typedef struct fxs_team_row {
    /* The index of a label. */
    uint32_t name;
} fxs_team_row;
static inline fxs_team_row fxs_team_defaults(void) {
    fxs_team_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    return row;
}

/* The component "child". On each of the `children` of a prefab or of a scene's entity. It spawns, despawns and is
 * renewed with its parent. To let a spawned one outlive its parent, remove this and detach it. */
typedef struct fxs_child_row {
    /* Only to be read. */
    fxs_entity_field of;
} fxs_child_row;
static inline fxs_child_row fxs_child_defaults(void) {
    fxs_child_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "clip_ended". A clip or a blend that doesn't loop has come to its end. */
typedef struct fxs_clip_ended_row {
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t state;
    /* The index of a label. */
    uint32_t clip;
} fxs_clip_ended_row;
static inline fxs_clip_ended_row fxs_clip_ended_defaults(void) {
    fxs_clip_ended_row row;
    memset(&row, 0, sizeof row);
    row.state = UINT32_C(4294967295);
    row.clip = UINT32_C(4294967295);
    return row;
}

/* The event "connected". */
typedef struct fxs_connected_row {
    uint32_t player;
} fxs_connected_row;
static inline fxs_connected_row fxs_connected_defaults(void) {
    fxs_connected_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The input "connection". An input that a session gives for each slot which nobody plays. All other inputs of that slot
 * are then neutral. */
typedef struct fxs_connection_row {
    /* 0 or 1. */
    uint8_t absent;
} fxs_connection_row;
static inline fxs_connection_row fxs_connection_defaults(void) {
    fxs_connection_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "disconnected". */
typedef struct fxs_disconnected_row {
    uint32_t player;
} fxs_disconnected_row;
static inline fxs_disconnected_row fxs_disconnected_defaults(void) {
    fxs_disconnected_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "ladder". Makes its entity's trigger collider a ladder. A climber faces the way that the entity does.
 */
typedef struct fxs_ladder_row {
    fxs_fixed speed;
} fxs_ladder_row;
static inline fxs_ladder_row fxs_ladder_defaults(void) {
    fxs_ladder_row row;
    memset(&row, 0, sizeof row);
    row.speed = INT64_C(12884901888);
    return row;
}

/* The input "lag_compensation". An input: how far back the player saw the others. Its character's hitscan shots are
 * judged against them as they were then, within Match::max_lag. See docs/animation.md. */
typedef struct fxs_lag_compensation_row {
    /* Ticks, with a fraction, from what was drawn to the state that this input leads to. With 0, nothing is rewound.
     * Q16.16. */
    int32_t lag;
} fxs_lag_compensation_row;
static inline fxs_lag_compensation_row fxs_lag_compensation_defaults(void) {
    fxs_lag_compensation_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "marker". A clip has come to a Marker. */
typedef struct fxs_marker_passed_row {
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t name;
    /* The index of a label. */
    uint32_t clip;
} fxs_marker_passed_row;
static inline fxs_marker_passed_row fxs_marker_passed_defaults(void) {
    fxs_marker_passed_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    row.clip = UINT32_C(4294967295);
    return row;
}

enum {
    FXS_LINK_KIND_WALK,
    FXS_LINK_KIND_JUMP,
    FXS_LINK_KIND_DOOR,
    FXS_LINK_KIND_LIFT,
    FXS_LINK_KIND_TELEPORT,
    FXS_LINK_KIND_PAD
};

/* Something to head for: a fixed point, or a point of a live entity. Target{} is none. */
typedef struct fxs_target_row {
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t socket;
    /* 0 or 1. Only to be read. */
    uint8_t given;
    uint8_t padding_13[3];
    /* In the frame of the entity's socket, or of the world if there is no entity. */
    fxs_vec3 point;
} fxs_target_row;
static inline fxs_target_row fxs_target_defaults(void) {
    fxs_target_row row;
    memset(&row, 0, sizeof row);
    row.socket = UINT32_C(4294967295);
    return row;
}

/* The component "nav_link". A way between two places on the navmesh, on an entity of the scene. Its fields are read at
 * load. Paths use it while it is there and enabled. */
typedef struct fxs_nav_link_row {
    /* FXS_LINK_KIND_*. */
    uint8_t kind;
    /* 0 or 1. */
    uint8_t one_way;
    uint8_t padding_2[6];
    /* By default its entity's position. A door's two ends are by default 1 m to each side of it. */
    fxs_target_row from;
    fxs_target_row to;
    /* Metres by which it counts as longer. */
    fxs_fixed cost;
} fxs_nav_link_row;
static inline fxs_nav_link_row fxs_nav_link_defaults(void) {
    fxs_nav_link_row row;
    memset(&row, 0, sizeof row);
    row.from.socket = UINT32_C(4294967295);
    row.to.socket = UINT32_C(4294967295);
    return row;
}

/* The component "ragdoll". Lets an entity's hitboxes on joints become jointed bodies, its limbs, which its skeleton
 * then follows. */
typedef struct fxs_ragdoll_row {
    /* What each limb is spawned from. It needs no components. A scene file gets one by default. The index of a prefab.
     */
    uint32_t limb;
    /* 0 or 1. */
    uint8_t at_death;
    uint8_t padding_5[3];
    /* Kilograms, shared out by volume. By default a character's own, or else 80. */
    fxs_fixed mass;
    /* Degrees by which each joint may bend from the pose in which it went limp. */
    fxs_fixed cone;
    /* And turn about its limb. */
    fxs_fixed twist;
    fxs_fixed friction;
    /* With these two defaults, limbs pass through each other, characters and projectiles. */
    fxs_responses_row responses;
    /* The index of a channel. */
    uint32_t channel;
    uint8_t padding_52[4];
} fxs_ragdoll_row;
static inline fxs_ragdoll_row fxs_ragdoll_defaults(void) {
    fxs_ragdoll_row row;
    memset(&row, 0, sizeof row);
    row.limb = UINT32_C(4294967295);
    row.at_death = UINT8_C(1);
    row.cone = INT64_C(214748364800);
    row.twist = INT64_C(107374182400);
    row.friction = INT64_C(3435973837);
    row.responses.noticed = UINT32_C(4294967285);
    row.responses.blocked = UINT32_C(4294967285);
    row.channel = UINT32_C(3);
    return row;
}

/* The event "round_ended". */
typedef struct fxs_round_ended_row {
    /* The winner; none if a team has won, or in a draw. */
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t team;
    int32_t round;
} fxs_round_ended_row;
static inline fxs_round_ended_row fxs_round_ended_defaults(void) {
    fxs_round_ended_row row;
    memset(&row, 0, sizeof row);
    row.team = UINT32_C(4294967295);
    return row;
}

/* The event "round_started". A match of one round has neither of these events. */
typedef struct fxs_round_started_row {
    /* None: it has no winner yet. */
    fxs_entity_field entity;
    /* From 1. */
    int32_t round;
} fxs_round_started_row;
static inline fxs_round_started_row fxs_round_started_defaults(void) {
    fxs_round_started_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "section". Makes an entity of the scene, with its children, a part of the section of this name. */
typedef struct fxs_section_row {
    /* The index of a label. */
    uint32_t name;
    /* If false, it is not there when the match or a round starts. 0 or 1. */
    uint8_t on;
    uint8_t padding_5[3];
} fxs_section_row;
static inline fxs_section_row fxs_section_defaults(void) {
    fxs_section_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    row.on = UINT8_C(1);
    return row;
}

/* The component "skeleton". Makes each joint of a skeleton a socket of its entity. The skeleton's origin is the
 * entity's, or a character's feet. The rules keep only the joints and the clips whose names are labels of the scene or
 * of the game, and the joints above those. */
typedef struct fxs_skeleton_row {
    /* The index of a skeleton. */
    uint32_t file;
    /* The joint that gives root motion. By default a clip's topmost one that travels. The index of a label. */
    uint32_t root;
    /* Keeps every joint, for a renderer that skins a mesh. 0 or 1. */
    uint8_t all_joints;
    /* What can strike a hitbox passes through the entity's collider. 0 or 1. */
    uint8_t only_hitboxes;
    uint8_t padding_10[6];
    /* This, `rotation` and `scale` fit the model to its entity. */
    fxs_vec3 position;
    fxs_quat rotation;
    fxs_fixed scale;
} fxs_skeleton_row;
static inline fxs_skeleton_row fxs_skeleton_defaults(void) {
    fxs_skeleton_row row;
    memset(&row, 0, sizeof row);
    row.file = UINT32_C(4294967295);
    row.root = UINT32_C(4294967295);
    row.rotation.w = INT64_C(4294967296);
    row.scale = INT64_C(4294967296);
    return row;
}

/* The component "gravity". Replaces the world's gravity inside its entity's trigger collider or, without a trigger,
 * everywhere. A game may change it, disable it, or move its entity. */
typedef struct fxs_gravity_field_row {
    fxs_vec3 direction;
    /* The same at any distance. A negative one pushes away. */
    fxs_fixed strength;
} fxs_gravity_field_row;
static inline fxs_gravity_field_row fxs_gravity_field_defaults(void) {
    fxs_gravity_field_row row;
    memset(&row, 0, sizeof row);
    row.direction.z = INT64_C(-4294967296);
    row.strength = INT64_C(42090679501);
    return row;
}

/* What a field pulls towards, in its entity's frame. */
enum {
    FXS_GRAVITY_KIND_DIRECTIONAL,
    FXS_GRAVITY_KIND_SPHERE,
    FXS_GRAVITY_KIND_CYLINDER,
    FXS_GRAVITY_KIND_TORUS,
    FXS_GRAVITY_KIND_MOBIUS,
    FXS_GRAVITY_KIND_SURFACE,
    FXS_GRAVITY_KIND_CUSTOM
};

/* The component "gravity.tuning". */
typedef struct fxs_gravity_tuning_row {
    /* FXS_GRAVITY_KIND_*. */
    uint8_t kind;
    /* Whatever leaves the trigger keeps this field until it enters another's. 0 or 1. */
    uint8_t keep;
    /* If false, it acts only on entities that get it through assign_gravity. 0 or 1. */
    uint8_t automatic;
    uint8_t padding_3[1];
    /* The highest wins; then a field with a trigger, then the nearer, then the earlier entity. */
    int32_t priority;
    /* The field's own entity if none. */
    fxs_entity_field of;
    fxs_fixed radius;
    fxs_fixed width;
} fxs_gravity_tuning_row;
static inline fxs_gravity_tuning_row fxs_gravity_tuning_defaults(void) {
    fxs_gravity_tuning_row row;
    memset(&row, 0, sizeof row);
    row.automatic = UINT8_C(1);
    return row;
}

/* The component "hazard". Hurts whatever overlaps its entity's trigger collider: on entering, and then at each interval
 * of the world's time. */
typedef struct fxs_hazard_row {
    /* Seconds. */
    fxs_fixed interval;
    int32_t damage;
    /* The index of a label. */
    uint32_t damage_type;
} fxs_hazard_row;
static inline fxs_hazard_row fxs_hazard_defaults(void) {
    fxs_hazard_row row;
    memset(&row, 0, sizeof row);
    row.interval = INT64_C(2147483648);
    row.damage_type = UINT32_C(4294967295);
    return row;
}

/* The event "healed". */
typedef struct fxs_healed_row {
    fxs_entity_field entity;
    /* Health really gained. */
    int32_t amount;
} fxs_healed_row;
static inline fxs_healed_row fxs_healed_defaults(void) {
    fxs_healed_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "health". Change `current` through hurt and heal, which keep it from 0 to `max`. A game may change
 * `max`. */
typedef struct fxs_health_row {
    int32_t max;
    /* -1 starts it at `max`. */
    int32_t current;
} fxs_health_row;
static inline fxs_health_row fxs_health_defaults(void) {
    fxs_health_row row;
    memset(&row, 0, sizeof row);
    row.max = INT32_C(100);
    row.current = INT32_C(-1);
    return row;
}

typedef struct fxs_resistance_row {
    /* The index of a label. */
    uint32_t type;
    uint8_t padding_4[4];
    /* Multiplies damage of that type: 0 is immunity. */
    fxs_fixed factor;
} fxs_resistance_row;
static inline fxs_resistance_row fxs_resistance_defaults(void) {
    fxs_resistance_row row;
    memset(&row, 0, sizeof row);
    row.type = UINT32_C(4294967295);
    return row;
}

/* The component "health.tuning". */
typedef struct fxs_health_tuning_row {
    /* Points a second. */
    fxs_fixed regeneration;
    /* After it was last hurt. In ticks. */
    int64_t regeneration_delay;
    /* A character that lands no faster, in metres a second, is not hurt. */
    fxs_fixed safe_fall;
    /* For each metre a second more. Its type is "fall". */
    fxs_fixed fall_damage;
    struct {
        uint64_t count;
        fxs_resistance_row items[8];
    } resistances;
} fxs_health_tuning_row;
static inline fxs_health_tuning_row fxs_health_tuning_defaults(void) {
    fxs_health_tuning_row row;
    memset(&row, 0, sizeof row);
    row.safe_fall = INT64_C(42949672960);
    return row;
}

/* The event "heard". */
typedef struct fxs_heard_row {
    fxs_entity_field entity;
    fxs_entity_field other;
    fxs_vec3 position;
    fxs_fixed loudness;
} fxs_heard_row;
static inline fxs_heard_row fxs_heard_defaults(void) {
    fxs_heard_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "hit". A projectile that doesn't bounce has struck `other`, and stops in the same tick. Also emitted when a
 * hitscan ray or a melee blow of `entity` strikes `other`. */
typedef struct fxs_struck_row {
    fxs_entity_field entity;
    fxs_entity_field other;
    /* On the other's surface. */
    fxs_vec3 position;
    fxs_vec3 normal;
    /* The weapon itself may be gone. The index of a prefab. */
    uint32_t weapon_prefab;
    /* The index of a label. */
    uint32_t hitbox;
} fxs_struck_row;
static inline fxs_struck_row fxs_struck_defaults(void) {
    fxs_struck_row row;
    memset(&row, 0, sizeof row);
    row.weapon_prefab = UINT32_C(4294967295);
    row.hitbox = UINT32_C(4294967295);
    return row;
}

/* A sphere, a capsule or a box that shots strike, within its entity's collider or outside it. A shot whose line passes
 * through it has its damage multiplied. */
typedef struct fxs_hitbox_row {
    /* None for the entity's own frame. The index of a label. */
    uint32_t socket;
    uint8_t padding_4[4];
    fxs_vec3 position;
    fxs_fixed radius;
    fxs_fixed multiplier;
    /* For the events. The index of a label. */
    uint32_t name;
    /* FXS_SHAPE_KIND_*. */
    uint8_t shape;
    /* If false, nothing strikes it and it makes no limb: it is a blade, which only hurts. 0 or 1. */
    uint8_t target;
    uint8_t padding_54[2];
    /* This, `radius` and `size` are as in a Collider. */
    fxs_fixed height;
    fxs_vec3 size;
    fxs_quat rotation;
} fxs_hitbox_row;
static inline fxs_hitbox_row fxs_hitbox_defaults(void) {
    fxs_hitbox_row row;
    memset(&row, 0, sizeof row);
    row.socket = UINT32_C(4294967295);
    row.multiplier = INT64_C(4294967296);
    row.name = UINT32_C(4294967295);
    row.target = UINT8_C(1);
    row.rotation.w = INT64_C(4294967296);
    return row;
}

/* The component "hitboxes". If a shot's line crosses several hitboxes, of its victim or of its parts, the first that it
 * enters counts. */
typedef struct fxs_hitboxes_row {
    struct {
        uint64_t count;
        fxs_hitbox_row items[16];
    } all;
} fxs_hitboxes_row;
static inline fxs_hitboxes_row fxs_hitboxes_defaults(void) {
    fxs_hitboxes_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_item_stack_row {
    /* The index of a label. */
    uint32_t item;
    int32_t count;
} fxs_item_stack_row;
static inline fxs_item_stack_row fxs_item_stack_defaults(void) {
    fxs_item_stack_row row;
    memset(&row, 0, sizeof row);
    row.item = UINT32_C(4294967295);
    row.count = INT32_C(1);
    return row;
}

/* The component "inventory". Its weapons are entities of their own, in its sockets "hand" and "holster". Change it with
 * the functions below. */
typedef struct fxs_inventory_row {
    /* Only to be read. */
    struct {
        uint64_t count;
        fxs_entity_field items[8];
    } carried;
    struct {
        uint64_t count;
        fxs_item_stack_row items[8];
    } items;
    /* An index into `carried`. Only to be read. */
    uint32_t in_hand;
    /* 0 or 1. Only to be read. */
    uint8_t switch_held;
    uint8_t padding_149[3];
} fxs_inventory_row;
static inline fxs_inventory_row fxs_inventory_defaults(void) {
    fxs_inventory_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "inventory.tuning". */
typedef struct fxs_inventory_tuning_row {
    /* Seconds before the next weapon can fire. */
    fxs_fixed switch_time;
    /* What it starts with; the first is in hand. */
    struct {
        uint32_t count;
        uint32_t items[8];
    } weapons;
    /* At death, this is spawned as a Pickup for the weapon in hand, and for each stack. The index of a prefab. */
    uint32_t drop;
    int32_t max_stack;
    uint8_t padding_52[4];
} fxs_inventory_tuning_row;
static inline fxs_inventory_tuning_row fxs_inventory_tuning_defaults(void) {
    fxs_inventory_tuning_row row;
    memset(&row, 0, sizeof row);
    row.switch_time = INT64_C(1073741824);
    row.drop = UINT32_C(4294967295);
    row.max_stack = INT32_C(99);
    return row;
}

/* The command "join". A command: spawns a character at the next free spawn point, for a player who has no character. */
typedef struct fxs_join_row {
    /* A team that has a spawn point. By default the smallest such team, if there are any. The index of a label. */
    uint32_t team;
    /* One of Match::characters. By default, and in place of any other, Match::player or else the first of those. The
     * index of a prefab. */
    uint32_t character;
} fxs_join_row;
static inline fxs_join_row fxs_join_defaults(void) {
    fxs_join_row row;
    memset(&row, 0, sizeof row);
    row.team = UINT32_C(4294967295);
    row.character = UINT32_C(4294967295);
    return row;
}

/* The event "joined". */
typedef struct fxs_joined_row {
    fxs_entity_field entity;
    uint32_t player;
} fxs_joined_row;
static inline fxs_joined_row fxs_joined_defaults(void) {
    fxs_joined_row row;
    memset(&row, 0, sizeof row);
    return row;
}

enum {
    FXS_JOINT_KIND_FIXED,
    FXS_JOINT_KIND_BALL,
    FXS_JOINT_KIND_HINGE,
    FXS_JOINT_KIND_SLIDER,
    FXS_JOINT_KIND_DISTANCE,
    FXS_JOINT_KIND_SPRING
};

/* The component "joint". Joins a body to another entity, or to the world, as they are when the joint is added. A game
 * may change everything from `limits` on at any time; for the rest, remove the joint and add it again. */
typedef struct fxs_joint_row {
    /* By default the joint's own entity. */
    fxs_entity_field body;
    /* By default the world. */
    fxs_entity_field to;
    /* In the frame of the joint's own entity, as is `axis`. */
    fxs_vec3 anchor;
    fxs_vec3 axis;
    /* The far end of a distance joint or a spring, in the frame of `to`. */
    fxs_vec3 to_anchor;
    /* FXS_JOINT_KIND_*. */
    uint8_t kind;
    /* Whether the two still collide. 0 or 1. */
    uint8_t collide;
    uint8_t padding_90[6];
    /* The least and the greatest position; none leaves it free. */
    struct {
        uint64_t count;
        fxs_fixed items[2];
    } limits;
    /* Degrees by which a ball joint's axis may lean. */
    fxs_fixed cone;
    /* The position that its spring seeks, or a rod's length. A length of 0 means the initial length. */
    fxs_fixed rest;
    /* Of that spring, in hertz; 0 for none. */
    fxs_fixed frequency;
    /* Of that spring: 1 is critical. */
    fxs_fixed damping;
    /* Degrees or metres a second. */
    fxs_fixed motor_speed;
    /* The motor's maximum, in newton metres or newtons. With no speed it acts as friction. */
    fxs_fixed motor_force;
    /* Newtons; 0 for never. */
    fxs_fixed break_force;
    /* Newton metres; 0 for never. */
    fxs_fixed break_torque;
    /* Only to be read. */
    fxs_fixed position;
} fxs_joint_row;
static inline fxs_joint_row fxs_joint_defaults(void) {
    fxs_joint_row row;
    memset(&row, 0, sizeof row);
    row.axis.z = INT64_C(4294967296);
    row.cone = INT64_C(773094113280);
    return row;
}

/* The event "joint_broke". The Joint of `entity` has been removed, because it bore too much or one of its ends is gone.
 */
typedef struct fxs_joint_broke_row {
    fxs_entity_field entity;
} fxs_joint_broke_row;
static inline fxs_joint_broke_row fxs_joint_broke_defaults(void) {
    fxs_joint_broke_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "jumped". */
typedef struct fxs_jumped_row {
    fxs_entity_field entity;
} fxs_jumped_row;
static inline fxs_jumped_row fxs_jumped_defaults(void) {
    fxs_jumped_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "landed". */
typedef struct fxs_landed_row {
    fxs_entity_field entity;
    /* Downwards, as it came down. */
    fxs_fixed speed;
} fxs_landed_row;
static inline fxs_landed_row fxs_landed_defaults(void) {
    fxs_landed_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "left". */
typedef struct fxs_left_row {
    fxs_entity_field entity;
    uint32_t player;
} fxs_left_row;
static inline fxs_left_row fxs_left_defaults(void) {
    fxs_left_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "left_vehicle". Emitted whenever a character leaves a seat, even if the character or the vehicle has
 * despawned. */
typedef struct fxs_left_vehicle_row {
    fxs_entity_field entity;
    fxs_entity_field vehicle;
} fxs_left_vehicle_row;
static inline fxs_left_vehicle_row fxs_left_vehicle_defaults(void) {
    fxs_left_vehicle_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "left_world". The entity went beyond limits::position. It despawns in the same tick. */
typedef struct fxs_left_world_row {
    fxs_entity_field entity;
} fxs_left_world_row;
static inline fxs_left_world_row fxs_left_world_defaults(void) {
    fxs_left_world_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "lifetime". Despawns its entity when it runs out. */
typedef struct fxs_lifetime_row {
    /* In ticks. */
    int64_t left;
} fxs_lifetime_row;
static inline fxs_lifetime_row fxs_lifetime_defaults(void) {
    fxs_lifetime_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "lost_sight". */
typedef struct fxs_lost_sight_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_lost_sight_row;
static inline fxs_lost_sight_row fxs_lost_sight_defaults(void) {
    fxs_lost_sight_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_team_score_row {
    /* The index of a label. */
    uint32_t team;
    int32_t points;
} fxs_team_score_row;
static inline fxs_team_score_row fxs_team_score_defaults(void) {
    fxs_team_score_row row;
    memset(&row, 0, sizeof row);
    row.team = UINT32_C(4294967295);
    return row;
}

/* The singleton "match". A scene's [singleton.match]. A game may change it. */
typedef struct fxs_match_row {
    /* 0 for none, as for `score_limit`. In ticks. */
    int64_t time_limit;
    /* Of a team, or of anyone without one. */
    int32_t score_limit;
    int32_t kill_points;
    /* For killing oneself or an ally. */
    int32_t blunder_points;
    /* The character of whoever joins. The index of a prefab. */
    uint32_t player;
    /* Only to be read. */
    struct {
        uint64_t count;
        fxs_team_score_row items[16];
    } teams;
    /* 0 or 1. */
    uint8_t friendly_fire;
    /* 0 or 1. Only to be read. */
    uint8_t ended;
    /* Whether a bot plays the character of a player who is not connected. 0 or 1. */
    uint8_t stand_in;
    /* 0 or 1. Only to be read. */
    uint8_t between_rounds;
    uint8_t padding_164[4];
    /* Seconds from the end of a round to the start of the next. */
    fxs_fixed round_delay;
    /* How many are played, each to the limits. 0 for no end. */
    int32_t rounds;
    /* Only to be read. */
    int32_t round;
    /* The round's first tick. Only to be read. */
    int64_t round_start;
    /* In ticks. Only to be read. */
    int64_t delay_left;
    /* What a Join may ask for besides `player`. */
    struct {
        uint32_t count;
        uint32_t items[32];
    } characters;
    uint8_t padding_332[4];
    /* Seconds: the most that a shot is rewound by LagCompensation. */
    fxs_fixed max_lag;
} fxs_match_row;
static inline fxs_match_row fxs_match_defaults(void) {
    fxs_match_row row;
    memset(&row, 0, sizeof row);
    row.kill_points = INT32_C(1);
    row.blunder_points = INT32_C(-1);
    row.player = UINT32_C(4294967295);
    row.round_delay = INT64_C(12884901888);
    row.rounds = INT32_C(1);
    row.round = INT32_C(1);
    return row;
}

typedef struct fxs_standing_row {
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t team;
    int32_t points;
    int32_t kills;
    int32_t deaths;
} fxs_standing_row;
static inline fxs_standing_row fxs_standing_defaults(void) {
    fxs_standing_row row;
    memset(&row, 0, sizeof row);
    row.team = UINT32_C(4294967295);
    return row;
}

/* The event "match_ended". Emitted once. The world goes on afterwards. */
typedef struct fxs_match_ended_row {
    /* The winner; none if a team has won, or in a draw. */
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t team;
    uint8_t padding_12[4];
    struct {
        uint64_t count;
        fxs_team_score_row items[16];
    } teams;
    struct {
        uint64_t count;
        fxs_standing_row items[256];
    } scores;
} fxs_match_ended_row;
static inline fxs_match_ended_row fxs_match_ended_defaults(void) {
    fxs_match_ended_row row;
    memset(&row, 0, sizeof row);
    row.team = UINT32_C(4294967295);
    return row;
}

/* The event "modifier_ended". */
typedef struct fxs_modifier_ended_row {
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t attribute;
    /* The index of a label. */
    uint32_t name;
} fxs_modifier_ended_row;
static inline fxs_modifier_ended_row fxs_modifier_ended_defaults(void) {
    fxs_modifier_ended_row row;
    memset(&row, 0, sizeof row);
    row.attribute = UINT32_C(4294967295);
    row.name = UINT32_C(4294967295);
    return row;
}

/* The component "modifiers". Multipliers on the speed, jump and gravity of one character, projectile or body. Add it
 * and remove it at any time. */
typedef struct fxs_modifiers_row {
    /* Of a character, in every mode. */
    fxs_fixed speed;
    fxs_fixed jump;
    fxs_fixed gravity;
} fxs_modifiers_row;
static inline fxs_modifiers_row fxs_modifiers_defaults(void) {
    fxs_modifiers_row row;
    memset(&row, 0, sizeof row);
    row.speed = INT64_C(4294967296);
    row.jump = INT64_C(4294967296);
    row.gravity = INT64_C(4294967296);
    return row;
}

/* The component "navigation". Changes the defaults for a whole scene, from any one of its entities. */
typedef struct fxs_navigation_settings_row {
    /* The highest ledge that a path walks off, in metres. */
    fxs_fixed max_drop;
    /* Steps of searching in a tick, for all units together. */
    uint32_t budget;
    uint8_t padding_12[4];
    /* The widest gap that a path jumps, in metres, for a character that can. */
    fxs_fixed max_jump;
} fxs_navigation_settings_row;
static inline fxs_navigation_settings_row fxs_navigation_settings_defaults(void) {
    fxs_navigation_settings_row row;
    memset(&row, 0, sizeof row);
    row.max_drop = INT64_C(12884901888);
    row.budget = UINT32_C(4000);
    row.max_jump = INT64_C(17179869184);
    return row;
}

enum {
    FXS_ORDER_STATUS_IDLE,
    FXS_ORDER_STATUS_PLANNING,
    FXS_ORDER_STATUS_MOVING,
    FXS_ORDER_STATUS_ARRIVED,
    FXS_ORDER_STATUS_NO_PATH
};

/* The event "no_path". Emitted once when a unit cannot get to where it was sent. */
typedef struct fxs_no_path_row {
    fxs_entity_field entity;
} fxs_no_path_row;
static inline fxs_no_path_row fxs_no_path_defaults(void) {
    fxs_no_path_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "noise". The last noise that its entity made; of several in a tick, the loudest. make_noise adds this
 * component. */
typedef struct fxs_noise_emitter_row {
    /* The loudness that a character has twice a second while it walks upright. */
    fxs_fixed footsteps;
    /* Only to be read. */
    fxs_fixed loudness;
    /* Only to be read. */
    int64_t tick;
} fxs_noise_emitter_row;
static inline fxs_noise_emitter_row fxs_noise_emitter_defaults(void) {
    fxs_noise_emitter_row row;
    memset(&row, 0, sizeof row);
    row.tick = INT64_C(-1);
    return row;
}

enum { FXS_ORDER_ACTION_MOVE, FXS_ORDER_ACTION_AIM, FXS_ORDER_ACTION_FIRE, FXS_ORDER_ACTION_STOP };

/* The command "order". The standard command: changes the Orders of a squad and of listed units, as far as its player
 * may command them. */
typedef struct fxs_order_row {
    /* FXS_ORDER_ACTION_*. */
    uint8_t action;
    uint8_t padding_1[3];
    /* The index of a label. */
    uint32_t squad;
    struct {
        uint64_t count;
        fxs_entity_field items[64];
    } units;
    /* With none, the order is about `point`. */
    fxs_entity_field target;
    fxs_vec3 point;
    fxs_fixed within;
} fxs_order_row;
static inline fxs_order_row fxs_order_defaults(void) {
    fxs_order_row row;
    memset(&row, 0, sizeof row);
    row.squad = UINT32_C(4294967295);
    return row;
}

/* The component "orders". Drives a character through its Controls. Write any field but `status` at any time. If an
 * entity or a prefab of a scene has Orders, loading bakes a navmesh for that character's size and movement limits. */
typedef struct fxs_orders_row {
    fxs_target_row move_to;
    /* With none, it faces the way that it goes. */
    fxs_target_row aim_at;
    /* It has arrived when this many metres of its path are left. */
    fxs_fixed within;
    /* Degrees a second, of yaw and of pitch. */
    fxs_fixed turn_rate;
    /* Holds `fire` down while the aim is on `aim_at`. 0 or 1. */
    uint8_t fire;
    /* FXS_ORDER_STATUS_*. Only to be read. */
    uint8_t status;
    /* The only player whose Order commands it obeys. With -1: its own player, nobody if it is a bot, or else anyone. */
    int16_t owner;
    /* For an Order to choose it by. The index of a label. */
    uint32_t squad;
} fxs_orders_row;
static inline fxs_orders_row fxs_orders_defaults(void) {
    fxs_orders_row row;
    memset(&row, 0, sizeof row);
    row.move_to.socket = UINT32_C(4294967295);
    row.aim_at.socket = UINT32_C(4294967295);
    row.turn_rate = INT64_C(1546188226560);
    row.owner = INT16_C(-1);
    row.squad = UINT32_C(4294967295);
    return row;
}

/* The event "overflowed". A row of `table` did not fit and was dropped; for "identity", a spawn. At most once a tick
 * for each table. */
typedef struct fxs_overflowed_row {
    /* The index of a table. */
    uint32_t table;
} fxs_overflowed_row;
static inline fxs_overflowed_row fxs_overflowed_defaults(void) {
    fxs_overflowed_row row;
    memset(&row, 0, sizeof row);
    row.table = UINT32_C(4294967295);
    return row;
}

/* The list "overlap". The queue "overlap". A row of `world.list<Overlap>()`: a pair between its Entered and its Exited.
 * The list is sorted. */
typedef struct fxs_overlap_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_overlap_row;
static inline fxs_overlap_row fxs_overlap_defaults(void) {
    fxs_overlap_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "parent". Makes its entity follow a parent, in the same tick. Nothing else moves it meanwhile. In a
 * scene, the entity's position and rotation are then relative to the parent, and its scale is multiplied by the
 * parent's. */
typedef struct fxs_attachment_row {
    /* The parent. */
    fxs_entity_field entity;
    /* Of the parent; none for its origin. The index of a label. */
    uint32_t socket;
    /* When the parent despawns, the child is detached instead of despawning too. 0 or 1. */
    uint8_t outlives;
    uint8_t padding_13[3];
    /* In the socket's frame, before the parent's scale. A game may change it. Only to be read. */
    fxs_transform local;
} fxs_attachment_row;
static inline fxs_attachment_row fxs_attachment_defaults(void) {
    fxs_attachment_row row;
    memset(&row, 0, sizeof row);
    row.socket = UINT32_C(4294967295);
    row.local.rotation.w = INT64_C(4294967296);
    return row;
}

/* The event "picked_up". */
typedef struct fxs_picked_up_row {
    fxs_entity_field entity;
    /* The pickup. */
    fxs_entity_field other;
} fxs_picked_up_row;
static inline fxs_picked_up_row fxs_picked_up_defaults(void) {
    fxs_picked_up_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "pickup". Goes to the nearest living character that comes within `radius` and has a use for any of it.
 */
typedef struct fxs_pickup_row {
    /* To the character's capsule. */
    fxs_fixed radius;
    /* The delay until it comes back after being taken. With 0 it despawns. In ticks. */
    int64_t returns;
    /* Ticks left until it is back. In ticks. Only to be read. */
    int64_t away;
    int32_t health;
    int32_t armour;
    /* Given to a taker who doesn't have it. The index of a prefab. */
    uint32_t weapon;
    /* For `weapon` if the taker already has it; if `weapon` is none, for the weapon in hand. */
    int32_t ammo;
    /* The index of a label. */
    uint32_t item;
    int32_t count;
    /* The index of a label. */
    uint32_t sound;
    /* If true, a new `weapon` comes with `ammo` rounds and no more. 0 or 1. Only to be read. */
    uint8_t dropped;
    uint8_t padding_53[3];
} fxs_pickup_row;
static inline fxs_pickup_row fxs_pickup_defaults(void) {
    fxs_pickup_row row;
    memset(&row, 0, sizeof row);
    row.radius = INT64_C(3006477107);
    row.weapon = UINT32_C(4294967295);
    row.item = UINT32_C(4294967295);
    row.count = INT32_C(1);
    row.sound = UINT32_C(4294967295);
    return row;
}

/* The event "pickup_returned". */
typedef struct fxs_pickup_returned_row {
    fxs_entity_field entity;
} fxs_pickup_returned_row;
static inline fxs_pickup_returned_row fxs_pickup_returned_defaults(void) {
    fxs_pickup_returned_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "plane". `forward` is the throttle, `up` lifts the nose, and `right` rolls and yaws it. */
typedef struct fxs_plane_row {
    /* The wing's angle of attack in the last tick. Beyond the stall angle, it has stalled. Only to be read. */
    fxs_fixed attack;
} fxs_plane_row;
static inline fxs_plane_row fxs_plane_defaults(void) {
    fxs_plane_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "plane.tuning". */
typedef struct fxs_plane_tuning_row {
    /* Its thrust over its mass. */
    fxs_fixed acceleration;
    /* Square metres. */
    fxs_fixed wing_area;
    /* Kilograms a cubic metre. */
    fxs_fixed air_density;
    /* The lift coefficient for each degree of angle of attack. */
    fxs_fixed lift;
    /* The angle of attack when it flies along its +X. */
    fxs_fixed incidence;
    fxs_fixed stall_angle;
    /* The coefficient, at no angle of attack. */
    fxs_fixed drag;
    /* Degrees a second that its nose turns into the wind, for each degree that it is off. */
    fxs_fixed stability;
    fxs_fixed pitch_rate;
    fxs_fixed roll_rate;
    fxs_fixed yaw_rate;
    /* Below this airspeed, control and stability fade with its square. */
    fxs_fixed control_speed;
} fxs_plane_tuning_row;
static inline fxs_plane_tuning_row fxs_plane_tuning_defaults(void) {
    fxs_plane_tuning_row row;
    memset(&row, 0, sizeof row);
    row.acceleration = INT64_C(21474836480);
    row.wing_area = INT64_C(107374182400);
    row.air_density = INT64_C(5261334938);
    row.lift = INT64_C(429496730);
    row.incidence = INT64_C(17179869184);
    row.stall_angle = INT64_C(64424509440);
    row.drag = INT64_C(343597384);
    row.stability = INT64_C(12884901888);
    row.pitch_rate = INT64_C(257698037760);
    row.roll_rate = INT64_C(386547056640);
    row.yaw_rate = INT64_C(64424509440);
    row.control_speed = INT64_C(107374182400);
    return row;
}

/* The component "projectile". Flies with its Velocity under gravity. If its collider is on the default channel `world`,
 * it is moved to `projectile`. Without a collider it is a point, which other projectiles miss. If it stops on something
 * that moves, it is attached to that. If it stops on the level, it flies again when it is given a velocity. */
typedef struct fxs_projectile_row {
    /* It passes through its owner until it has got clear. */
    fxs_entity_field owner;
    /* To home on. */
    fxs_entity_field target;
    /* Once it has stopped. Only to be read. */
    fxs_entity_field rests_on;
    /* 0 or 1. Only to be read. */
    uint8_t stopped;
    /* 0 or 1. Only to be read. */
    uint8_t clear_of_owner;
    /* True only within a tick, once it has made its move. 0 or 1. Only to be read. */
    uint8_t flown;
    uint8_t padding_27[1];
    /* The prefab of the weapon that fired it. The index of a prefab. Only to be read. */
    uint32_t weapon;
} fxs_projectile_row;
static inline fxs_projectile_row fxs_projectile_defaults(void) {
    fxs_projectile_row row;
    memset(&row, 0, sizeof row);
    row.weapon = UINT32_C(4294967295);
    return row;
}

/* The component "projectile.tuning". */
typedef struct fxs_projectile_tuning_row {
    fxs_fixed gravity_scale;
    /* A bounce gives (1 - friction) * tangential - bounciness * normal. */
    fxs_fixed bounciness;
    /* Also the tangent of the steepest slope on which it can rest. */
    fxs_fixed friction;
    fxs_fixed max_speed;
    /* It stops when a bounce leaves it slower, if the ground can hold it. */
    fxs_fixed stop_speed;
    /* Degrees a second at which it homes, if it has a target. */
    fxs_fixed turn_rate;
    /* Kilograms, for pushing the bodies that it hits and for being pushed. */
    fxs_fixed mass;
    /* To each thing that it strikes or bounces off. */
    int32_t damage;
    /* The index of a label. */
    uint32_t damage_type;
    /* If false, it stops at the first thing that it hits. 0 or 1. */
    uint8_t bounce;
    /* Turns it the way that it flies. 0 or 1. */
    uint8_t face;
    uint8_t padding_66[6];
} fxs_projectile_tuning_row;
static inline fxs_projectile_tuning_row fxs_projectile_tuning_defaults(void) {
    fxs_projectile_tuning_row row;
    memset(&row, 0, sizeof row);
    row.gravity_scale = INT64_C(4294967296);
    row.bounciness = INT64_C(2576980378);
    row.friction = INT64_C(858993459);
    row.max_speed = INT64_C(8589934592000);
    row.stop_speed = INT64_C(214748365);
    row.turn_rate = INT64_C(773094113280);
    row.mass = INT64_C(4294967296);
    row.damage_type = UINT32_C(4294967295);
    return row;
}

/* The component "protection". Its entity takes no damage until this runs out. */
typedef struct fxs_protection_row {
    /* In ticks. */
    int64_t left;
} fxs_protection_row;
static inline fxs_protection_row fxs_protection_defaults(void) {
    fxs_protection_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "radial_force". Pushes steadily away from its entity, as a Blast does once. A game may change it. */
typedef struct fxs_radial_force_row {
    fxs_fixed radius;
    /* Newtons, or with `velocity_change` metres a second squared. A negative one pulls. */
    fxs_fixed force;
    /* An entity that the force leaves alone. */
    fxs_entity_field owner;
    fxs_responses_row responses;
    /* FXS_FALLOFF_*. */
    uint8_t falloff;
    /* 0 or 1. */
    uint8_t velocity_change;
    /* 0 or 1. */
    uint8_t occlusion;
    uint8_t padding_35[5];
} fxs_radial_force_row;
static inline fxs_radial_force_row fxs_radial_force_defaults(void) {
    fxs_radial_force_row row;
    memset(&row, 0, sizeof row);
    row.responses.noticed = UINT32_C(4294967295);
    row.responses.blocked = UINT32_C(4294967295);
    row.occlusion = UINT8_C(1);
    return row;
}

/* The component "recoil". A part of a weapon: each shot makes the next go higher. A game adds `climb` to its camera's
 * pitch. */
typedef struct fxs_recoil_row {
    /* Degrees a shot. */
    fxs_fixed kick;
    /* Degrees a second. */
    fxs_fixed recovery;
    fxs_fixed limit;
    /* Only to be read. */
    fxs_fixed climb;
} fxs_recoil_row;
static inline fxs_recoil_row fxs_recoil_defaults(void) {
    fxs_recoil_row row;
    memset(&row, 0, sizeof row);
    row.recovery = INT64_C(42949672960);
    row.limit = INT64_C(64424509440);
    return row;
}

/* The event "reloaded". */
typedef struct fxs_reloaded_row {
    fxs_entity_field entity;
    fxs_entity_field weapon;
} fxs_reloaded_row;
static inline fxs_reloaded_row fxs_reloaded_defaults(void) {
    fxs_reloaded_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "respawn.tuning". */
typedef struct fxs_respawn_tuning_row {
    /* Seconds. */
    fxs_fixed delay;
    /* Seconds without damage afterwards. */
    fxs_fixed protection;
    /* Spawn points with a living enemy this near are avoided. If all have one, the safest is used. */
    fxs_fixed safe_distance;
} fxs_respawn_tuning_row;
static inline fxs_respawn_tuning_row fxs_respawn_tuning_defaults(void) {
    fxs_respawn_tuning_row row;
    memset(&row, 0, sizeof row);
    row.delay = INT64_C(12884901888);
    return row;
}

/* The event "respawned". */
typedef struct fxs_respawned_row {
    fxs_entity_field entity;
} fxs_respawned_row;
static inline fxs_respawned_row fxs_respawned_defaults(void) {
    fxs_respawned_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "route". Steers its character through the points, by writing its Controls. At the last it stops, with
 * Arrived, and leaves the controls alone. */
typedef struct fxs_route_row {
    /* The point that it is heading for. Only to be read. */
    uint32_t next;
} fxs_route_row;
static inline fxs_route_row fxs_route_defaults(void) {
    fxs_route_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "route.tuning". */
typedef struct fxs_route_tuning_row {
    /* They may lie on the ground. */
    struct {
        uint64_t count;
        fxs_vec3 items[256];
    } points;
    /* 0 or 1. */
    uint8_t loop;
    /* Finds a path to each point, as Orders do, instead of going straight. 0 or 1. */
    uint8_t navigate;
    uint8_t padding_6154[6];
} fxs_route_tuning_row;
static inline fxs_route_tuning_row fxs_route_tuning_defaults(void) {
    fxs_route_tuning_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "scale". Stretches an entity's collider, its sockets and its children along its own axes. */
typedef struct fxs_scale_row {
    fxs_vec3 factor;
} fxs_scale_row;
static inline fxs_scale_row fxs_scale_defaults(void) {
    fxs_scale_row row;
    memset(&row, 0, sizeof row);
    row.factor.x = INT64_C(4294967296);
    row.factor.y = INT64_C(4294967296);
    row.factor.z = INT64_C(4294967296);
    return row;
}

/* The component "seat". A character gets in and out with `use`. Meanwhile it is the entity's child, and the entity is a
 * layer of its ControlStack. */
typedef struct fxs_seat_row {
    /* Only to be read. */
    fxs_entity_field driver;
} fxs_seat_row;
static inline fxs_seat_row fxs_seat_defaults(void) {
    fxs_seat_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "seat.tuning". */
typedef struct fxs_seat_tuning_row {
    /* From a character's centre to the collider or, with none, to the entity. */
    fxs_fixed reach;
    /* Of the driver's centre, in the entity's frame. With zero, the driver stands in the collider. */
    fxs_vec3 position;
    /* Of the driver's centre on getting out. With zero, to the left of the collider. */
    fxs_vec3 exit;
    fxs_control_parts_row consumes;
} fxs_seat_tuning_row;
static inline fxs_seat_tuning_row fxs_seat_tuning_defaults(void) {
    fxs_seat_tuning_row row;
    memset(&row, 0, sizeof row);
    row.reach = INT64_C(6442450944);
    row.consumes.move = UINT8_C(1);
    row.consumes.jump = UINT8_C(1);
    row.consumes.crouch = UINT8_C(1);
    return row;
}

/* The component "seated". On a character that is in a seat. */
typedef struct fxs_seated_row {
    /* Only to be read. */
    fxs_entity_field vehicle;
} fxs_seated_row;
static inline fxs_seated_row fxs_seated_defaults(void) {
    fxs_seated_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "seen". */
typedef struct fxs_seen_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_seen_row;
static inline fxs_seen_row fxs_seen_defaults(void) {
    fxs_seen_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "senses". Sight and hearing, from a character's eye or else from the entity's origin, along +X. The
 * dead have neither. */
typedef struct fxs_senses_row {
    /* Who made the last noise that it heard; of several in a tick, the nearest. Only to be read. */
    fxs_entity_field heard;
    /* Only to be read. */
    fxs_vec3 heard_at;
    /* Only to be read. */
    int64_t heard_tick;
} fxs_senses_row;
static inline fxs_senses_row fxs_senses_defaults(void) {
    fxs_senses_row row;
    memset(&row, 0, sizeof row);
    row.heard_tick = INT64_C(-1);
    return row;
}

/* The component "senses.tuning". */
typedef struct fxs_senses_tuning_row {
    fxs_fixed sight;
    /* The full angle of its cone, in degrees. */
    fxs_fixed fov;
    /* For a loudness of 1, in the open. Through anything that blocks sight it is half. */
    fxs_fixed hearing;
    /* Between looks; 0 for every tick. In ticks. */
    int64_t interval;
    /* It sees colliders that are not static, on the channels that it doesn't ignore. */
    fxs_responses_row sees;
} fxs_senses_tuning_row;
static inline fxs_senses_tuning_row fxs_senses_tuning_defaults(void) {
    fxs_senses_tuning_row row;
    memset(&row, 0, sizeof row);
    row.sight = INT64_C(214748364800);
    row.fov = INT64_C(773094113280);
    row.hearing = INT64_C(120259084288);
    row.sees.noticed = UINT32_C(2);
    row.sees.blocked = UINT32_C(2);
    return row;
}

/* The event "separated". A body no longer touches `other`, or one of the two is gone. */
typedef struct fxs_separated_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_separated_row;
static inline fxs_separated_row fxs_separated_defaults(void) {
    fxs_separated_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "shattered". */
typedef struct fxs_shattered_row {
    fxs_entity_field entity;
    fxs_vec3 position;
} fxs_shattered_row;
static inline fxs_shattered_row fxs_shattered_defaults(void) {
    fxs_shattered_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The list "sighting". A row of `world.list<Sighting>()`: a pair between its Seen and its LostSight. The list is
 * sorted. */
typedef struct fxs_sighting_row {
    fxs_entity_field entity;
    fxs_entity_field other;
} fxs_sighting_row;
static inline fxs_sighting_row fxs_sighting_defaults(void) {
    fxs_sighting_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* A named place on an entity, in its own frame or in that of a joint of its Skeleton. */
typedef struct fxs_socket_row {
    /* The index of a label. */
    uint32_t name;
    /* The index of a label. */
    uint32_t joint;
    fxs_vec3 position;
    fxs_quat rotation;
} fxs_socket_row;
static inline fxs_socket_row fxs_socket_defaults(void) {
    fxs_socket_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    row.joint = UINT32_C(4294967295);
    row.rotation.w = INT64_C(4294967296);
    return row;
}

/* The component "sockets". */
typedef struct fxs_sockets_row {
    struct {
        uint64_t count;
        fxs_socket_row items[16];
    } all;
} fxs_sockets_row;
static inline fxs_sockets_row fxs_sockets_defaults(void) {
    fxs_sockets_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The list "sound". The event "sound". An event for the game to play. Emitting one makes no noise that Senses hear:
 * make_noise does both. */
typedef struct fxs_sound_row {
    fxs_entity_field entity;
    /* The index of a label. */
    uint32_t name;
    uint8_t padding_12[4];
    fxs_vec3 position;
    fxs_fixed loudness;
} fxs_sound_row;
static inline fxs_sound_row fxs_sound_defaults(void) {
    fxs_sound_row row;
    memset(&row, 0, sizeof row);
    row.name = UINT32_C(4294967295);
    row.loudness = INT64_C(4294967296);
    return row;
}

/* The component "spawn_point". Its Transform gives a spawning character's centre and facing. A game may move it or
 * disable it. */
typedef struct fxs_spawn_point_row {
    /* None for anyone. The index of a label. */
    uint32_t team;
} fxs_spawn_point_row;
static inline fxs_spawn_point_row fxs_spawn_point_defaults(void) {
    fxs_spawn_point_row row;
    memset(&row, 0, sizeof row);
    row.team = UINT32_C(4294967295);
    return row;
}

/* The event "spawned". */
typedef struct fxs_spawned_row {
    fxs_entity_field entity;
} fxs_spawned_row;
static inline fxs_spawned_row fxs_spawned_defaults(void) {
    fxs_spawned_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "spin". Degrees a second about the world's axes, or about its parent's. It turns anything but a
 * character. */
typedef struct fxs_spin_row {
    fxs_vec3 degrees;
} fxs_spin_row;
static inline fxs_spin_row fxs_spin_defaults(void) {
    fxs_spin_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "stopped". */
typedef struct fxs_stopped_row {
    fxs_entity_field entity;
    fxs_entity_field other;
    fxs_vec3 position;
    fxs_vec3 normal;
} fxs_stopped_row;
static inline fxs_stopped_row fxs_stopped_defaults(void) {
    fxs_stopped_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "switched". */
typedef struct fxs_switched_row {
    fxs_entity_field entity;
    fxs_entity_field weapon;
} fxs_switched_row;
static inline fxs_switched_row fxs_switched_defaults(void) {
    fxs_switched_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The event "target_lost". Emitted once when a mover or a homing projectile loses its target. */
typedef struct fxs_target_lost_row {
    fxs_entity_field entity;
} fxs_target_lost_row;
static inline fxs_target_lost_row fxs_target_lost_defaults(void) {
    fxs_target_lost_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "thruster". Pushes along its entity's +X, at its position. It pushes that entity or, if that is a
 * child, its topmost ancestor. */
typedef struct fxs_thruster_row {
    /* Newtons at full throttle. */
    fxs_fixed force;
    /* A game may change both fields. */
    fxs_fixed throttle;
} fxs_thruster_row;
static inline fxs_thruster_row fxs_thruster_defaults(void) {
    fxs_thruster_row row;
    memset(&row, 0, sizeof row);
    row.throttle = INT64_C(4294967296);
    return row;
}

enum {
    FXS_MOVER_STATUS_STARTING,
    FXS_MOVER_STATUS_MOVING,
    FXS_MOVER_STATUS_BLOCKED,
    FXS_MOVER_STATUS_ARRIVED,
    FXS_MOVER_STATUS_LOST
};

/* The component "trajectory". Makes its entity a mover. One without a target waits for retarget. Its collider, if it
 * has one that is no trigger, is swept, and stops it at anything but its target, its riders and its children. */
typedef struct fxs_trajectory_row {
    fxs_target_row target;
    /* A game may change it. */
    fxs_fixed speed;
    /* Where it set out; for an orbit, as seen from the target. Only to be read. */
    fxs_vec3 origin;
    /* Only to be read. */
    fxs_vec3 heading;
    /* Its unit depends on the kind of trajectory. Only to be read. */
    fxs_fixed progress;
    /* FXS_MOVER_STATUS_*. Only to be read. */
    uint8_t status;
    uint8_t padding_105[7];
} fxs_trajectory_row;
static inline fxs_trajectory_row fxs_trajectory_defaults(void) {
    fxs_trajectory_row row;
    memset(&row, 0, sizeof row);
    row.target.socket = UINT32_C(4294967295);
    return row;
}

enum {
    FXS_TRAJECTORY_KIND_LINEAR,
    FXS_TRAJECTORY_KIND_ARC,
    FXS_TRAJECTORY_KIND_HOMING,
    FXS_TRAJECTORY_KIND_SHUTTLE,
    FXS_TRAJECTORY_KIND_ORBIT,
    FXS_TRAJECTORY_KIND_SPLINE,
    FXS_TRAJECTORY_KIND_CUSTOM
};

/* A yes or no that may be left to the kind of trajectory. */
enum { FXS_SWITCH_AUTOMATIC, FXS_SWITCH_FALSE, FXS_SWITCH_TRUE };

/* The component "trajectory.tuning". */
typedef struct fxs_trajectory_tuning_row {
    /* FXS_TRAJECTORY_KIND_*. */
    uint8_t kind;
    /* Turns it the way that it moves. On, except for a shuttle. FXS_SWITCH_*. */
    uint8_t face;
    /* Shoves characters and bodies aside. On for a shuttle and a mesh. FXS_SWITCH_*. */
    uint8_t push;
    /* 0 or 1. */
    uint8_t loop;
    /* Passes static colliders. On for a shuttle, a mesh, and a linear mover without `face` that starts or ends in one.
     * FXS_SWITCH_*. */
    uint8_t through_level;
    uint8_t padding_5[3];
    /* In ticks. */
    int64_t duration;
    /* In ticks. */
    int64_t wait;
    fxs_fixed height;
    /* Degrees a second. */
    fxs_fixed turn_rate;
    fxs_vec3 axis;
    struct {
        uint64_t count;
        fxs_vec3 items[64];
    } points;
} fxs_trajectory_tuning_row;
static inline fxs_trajectory_tuning_row fxs_trajectory_tuning_defaults(void) {
    fxs_trajectory_tuning_row row;
    memset(&row, 0, sizeof row);
    row.turn_rate = INT64_C(773094113280);
    row.axis.z = INT64_C(4294967296);
    return row;
}

/* The component "velocity". Metres a second, along the world's axes. An entity that has nothing else to move it drifts
 * at this velocity, through everything. */
typedef struct fxs_velocity_row {
    fxs_vec3 linear;
} fxs_velocity_row;
static inline fxs_velocity_row fxs_velocity_defaults(void) {
    fxs_velocity_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* The component "water". Makes its entity's trigger collider water: a character whose centre is inside swims, and
 * bodies float. */
typedef struct fxs_water_row {
    fxs_vec3 current;
    /* Kilograms a cubic metre. */
    fxs_fixed density;
    /* The share of its speed through the water that a floating body loses in a second. */
    fxs_fixed drag;
} fxs_water_row;
static inline fxs_water_row fxs_water_defaults(void) {
    fxs_water_row row;
    memset(&row, 0, sizeof row);
    row.density = INT64_C(4294967296000);
    row.drag = INT64_C(4294967296);
    return row;
}

/* The component "weapon". It obeys its holder's Controls while it is in hand. Without a holder it obeys its own, and
 * aims along its own +X. */
typedef struct fxs_weapon_row {
    /* Only to be read. */
    fxs_entity_field holder;
    /* Ticks until it can fire. Only to be read. */
    int32_t cooldown;
    /* 0 or 1. Only to be read. */
    uint8_t trigger_held;
    uint8_t padding_13[3];
    /* Of a tick: by how much the next shot of a burst is due later than `cooldown` says. Only to be read. */
    fxs_fixed remainder;
} fxs_weapon_row;
static inline fxs_weapon_row fxs_weapon_defaults(void) {
    fxs_weapon_row row;
    memset(&row, 0, sizeof row);
    return row;
}

enum { FXS_WEAPON_KIND_HITSCAN, FXS_WEAPON_KIND_PROJECTILE, FXS_WEAPON_KIND_CUSTOM, FXS_WEAPON_KIND_MELEE };

/* The component "weapon.tuning". */
typedef struct fxs_weapon_tuning_row {
    /* Seconds from shot to shot, kept exactly over a burst. With 0, a tick. */
    fxs_fixed interval;
    /* Degrees by which a pellet may stray from the aim. */
    fxs_fixed spread;
    fxs_fixed range;
    /* Newton seconds that each ray gives to what it hits. */
    fxs_fixed push;
    fxs_fixed speed;
    fxs_fixed loudness;
    /* Of each ray. */
    int32_t damage;
    int32_t pellets;
    /* The index of a label. */
    uint32_t damage_type;
    /* The index of a label. */
    uint32_t sound;
    /* The index of a label. */
    uint32_t effect;
    /* The index of a prefab. */
    uint32_t projectile;
    /* FXS_WEAPON_KIND_*. */
    uint8_t kind;
    /* If false, it fires once each time that the button goes down. 0 or 1. */
    uint8_t automatic;
    uint8_t padding_74[6];
    /* The full angle of a melee weapon's cone, in degrees. */
    fxs_fixed arc;
} fxs_weapon_tuning_row;
static inline fxs_weapon_tuning_row fxs_weapon_tuning_defaults(void) {
    fxs_weapon_tuning_row row;
    memset(&row, 0, sizeof row);
    row.interval = INT64_C(429496730);
    row.range = INT64_C(42949672960);
    row.speed = INT64_C(42949672960);
    row.loudness = INT64_C(4294967296);
    row.pellets = INT32_C(1);
    row.damage_type = UINT32_C(4294967295);
    row.sound = UINT32_C(4294967295);
    row.effect = UINT32_C(4294967295);
    row.projectile = UINT32_C(4294967295);
    row.automatic = UINT8_C(1);
    row.arc = INT64_C(386547056640);
    return row;
}

/* A force and a torque, or their impulses, along the world's axes. */
typedef struct fxs_push_row {
    /* Newtons, or newton seconds. */
    fxs_vec3 linear;
    /* Newton metres, or newton metre seconds. */
    fxs_vec3 angular;
    /* Where `linear` acts, in the world. By default at the centre of mass. */
    struct {
        uint64_t count;
        fxs_vec3 items[1];
    } at;
    /* If true, mass is ignored: `linear` is in metres a second and `angular` in degrees a second. 0 or 1. */
    uint8_t velocity_change;
    uint8_t padding_81[7];
} fxs_push_row;
static inline fxs_push_row fxs_push_defaults(void) {
    fxs_push_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* What a moving collider meets. */
typedef struct fxs_sweep_hit_row {
    fxs_entity_field entity;
    /* Of the motion, from 0 to 1. */
    fxs_fixed fraction;
    /* On the surface that was hit. */
    fxs_vec3 point;
    /* Of length 1, from that surface. */
    fxs_vec3 normal;
    /* If it starts inside, how far along `normal` it must move to get out. */
    fxs_fixed depth;
} fxs_sweep_hit_row;
static inline fxs_sweep_hit_row fxs_sweep_hit_defaults(void) {
    fxs_sweep_hit_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_attach_options_row {
    /* The child's pose relative to the socket. With none, it stays where it is. */
    struct {
        uint64_t count;
        fxs_transform items[1];
    } local;
    /* The index of a label. */
    uint32_t socket;
    /* When the parent despawns, the child is detached instead of despawning too. 0 or 1. */
    uint8_t outlives;
    uint8_t padding_69[3];
} fxs_attach_options_row;
static inline fxs_attach_options_row fxs_attach_options_defaults(void) {
    fxs_attach_options_row row;
    memset(&row, 0, sizeof row);
    row.socket = UINT32_C(4294967295);
    return row;
}

enum { FXS_KEEP_WORLD, FXS_KEEP_LOCAL };

/* Gravity at one place. */
typedef struct fxs_pull_row {
    fxs_vec3 acceleration;
    /* The way that a character stands there. With zero, it keeps its current up. */
    fxs_vec3 up;
} fxs_pull_row;
static inline fxs_pull_row fxs_pull_defaults(void) {
    fxs_pull_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_nearest_row {
    /* On the surface. */
    fxs_vec3 point;
    /* Of length 1, outwards. */
    fxs_vec3 normal;
    /* Negative inside anything but a mesh. */
    fxs_fixed distance;
} fxs_nearest_row;
static inline fxs_nearest_row fxs_nearest_defaults(void) {
    fxs_nearest_row row;
    memset(&row, 0, sizeof row);
    return row;
}

/* An axis-aligned bounding box. */
typedef struct fxs_aabb_row {
    fxs_vec3 low;
    fxs_vec3 high;
} fxs_aabb_row;
static inline fxs_aabb_row fxs_aabb_defaults(void) {
    fxs_aabb_row row;
    memset(&row, 0, sizeof row);
    return row;
}

typedef struct fxs_shot_row {
    /* It must have a projectile. The index of a prefab. */
    uint32_t prefab;
    /* What its hits name as their `weapon_prefab`. The index of a prefab. */
    uint32_t weapon;
    fxs_transform from;
    fxs_vec3 velocity;
    fxs_entity_field owner;
    /* To home on. */
    fxs_entity_field target;
} fxs_shot_row;
static inline fxs_shot_row fxs_shot_defaults(void) {
    fxs_shot_row row;
    memset(&row, 0, sizeof row);
    row.prefab = UINT32_C(4294967295);
    row.weapon = UINT32_C(4294967295);
    row.from.rotation.w = INT64_C(4294967296);
    return row;
}

enum { FXS_LOB_LOW, FXS_LOB_HIGH };

/* A state has its own layer, `loop` and `root_motion`, and multiplies its speed by this one. */
typedef struct fxs_play_options_row {
    /* Seconds. By default a state's own, or 0.15. */
    struct {
        uint64_t count;
        fxs_fixed items[1];
    } fade;
    fxs_fixed speed;
    /* Seconds into the clip. */
    fxs_fixed from;
    uint32_t layer;
    /* 0 or 1. */
    uint8_t loop;
    /* 0 or 1. */
    uint8_t root_motion;
    /* It stays on its last frame, where otherwise the states would take over again. 0 or 1. */
    uint8_t hold;
    uint8_t padding_39[1];
} fxs_play_options_row;
static inline fxs_play_options_row fxs_play_options_defaults(void) {
    fxs_play_options_row row;
    memset(&row, 0, sizeof row);
    row.speed = INT64_C(4294967296);
    return row;
}

typedef struct fxs_posed_joint_row {
    /* In the world. */
    fxs_transform at;
    /* None if neither the scene nor the game names it. The index of a label. */
    uint32_t name;
    /* The place of an earlier joint, or -1. */
    int32_t parent;
} fxs_posed_joint_row;
static inline fxs_posed_joint_row fxs_posed_joint_defaults(void) {
    fxs_posed_joint_row row;
    memset(&row, 0, sizeof row);
    row.at.rotation.w = INT64_C(4294967296);
    row.name = UINT32_C(4294967295);
    row.parent = INT32_C(-1);
    return row;
}

#endif
