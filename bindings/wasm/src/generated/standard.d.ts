// Made by scripts/generate-bindings. Do not edit.
import type { Entity, Name, Quat, Transform, Vec3 } from '../values.js';
export type { Entity, Given, Name, Quat, Transform, Vec3 } from '../values.js';

/** A part of a weapon. Change it through the two functions below, which report the change. */
export interface Ammo {
    /** How many it holds. */
    magazine: number;
    reserve: number;
    /** -1 starts it full. */
    loaded: number;
    /** Ticks left. */
    readonly reloading: number;
}

export interface AmmoTuning {
    /** Seconds. */
    reload: number;
    /** Of a shot, however many pellets it has. */
    cost: number;
    max_reserve: number;
    /** Reloads without the button once it can't fire. */
    auto_reload: boolean;
}

export interface AmmoChanged {
    entity: Entity;
    weapon: Entity;
    loaded: number;
    reserve: number;
    magazine: number;
}

/** Absorbs the share `absorption` of all damage, and loses a point for each point absorbed, until it runs out. */
export interface Armour {
    max: number;
    current: number;
    absorption: number;
}

/** Emitted once when a mover lands on its target, or a character comes to the end of its route. */
export interface Arrived {
    entity: Entity;
}

/** While it lasts, the attribute reads as (value + the sum of `add`) * the product of `multiply`, within its range. */
export interface AttributeModifier {
    attribute: Name;
    /** A modifier with a name replaces one of that name on the same attribute. Others stack. */
    name: Name;
    /**  In ticks. */
    duration: number;
    add: number;
    multiply: number;
    /** Adds to the attribute's own rate. The resulting change of value outlasts the modifier. */
    rate: number;
}

/** Added automatically to an entity that has modifiers, and removed when the last one ends. */
export interface AttributeModifiers {
    readonly all: AttributeModifier[];
}

/** A number such as stamina, mana or strength. */
export interface Attribute {
    name: Name;
    value: number;
    min: number;
    max: number;
    /** The change of `value` per second. */
    rate: number;
}

export interface Attributes {
    all: Attribute[];
}

/** Something has come into a mover's way. It is not emitted again until the mover has moved freely. */
export interface Blocked {
    entity: Entity;
    other: Entity;
}

/** `forward` is the throttle and `right` the rudder. */
export interface Boat {
    /** The water that its propeller was in during the last tick. */
    readonly water: Entity;
}

export interface BoatTuning {
    /** In the body's frame, with the rudder. At zero, it is at the bottom of the stern. */
    propeller: Vec3;
    /** Its thrust over its mass. */
    acceleration: number;
    /** The share of that thrust that it has in reverse. */
    reverse: number;
    /** The rate, per second, at which it loses its speed sideways. */
    keel: number;
    turning_radius: number;
}

/**
 * A rigid body. Make one in the scene or from a prefab, with a collider; loading adds its BodyTuning, Velocity and
 * Spin. The Velocity is that of its centre of mass. Writing its Velocity or Spin, or moving it, wakes it.
 */
export interface Body {
    /** It keeps its Velocity and Spin, and pushes other bodies without feeling them. */
    kinematic: boolean;
    /** A game may set it, to freeze a body that has no velocity, or clear it, to wake its island. */
    asleep: boolean;
}

/**
 * A way in which a body or a character can move: along one of the world's axes, or round one. freedom.hpp exports it.
 */
export type Freedom = 'x' | 'y' | 'z' | 'spin_x' | 'spin_y' | 'spin_z';

export interface BodyTuning {
    /** Kilograms, spread evenly through the collider. */
    mass: number;
    /** Its speed falls as exp(-linear_damping * seconds). */
    linear_damping: number;
    /** The same for its spin. */
    angular_damping: number;
    /** The force that resists rolling, divided by the normal force. */
    rolling_resistance: number;
    /** Moves its centre of mass by this much, in its own frame. */
    ballast: Vec3;
    ignore_blasts: boolean;
    sleeps: boolean;
    /** The freedoms that it lacks. A lock along an axis holds its centre of mass. */
    lock: Freedom[];
}

export type BotTask = 'none' | 'roam' | 'collect' | 'chase' | 'fight' | 'errand';

/** An AI that plays its character, through its Orders and its Controls. It brings Orders and Senses. */
export interface Bot {
    /**
     * A goal set by the game. The bot goes there instead of roaming, collecting and chasing, and shoots on its way.
     */
    errand: Entity;
    /** The enemy or the pickup. */
    readonly target: Entity;
    /** The last pickup that it could not get. */
    readonly shunned: Entity;
    readonly aim_error: Vec3;
    /** Ticks until it thinks again about its task. */
    readonly patience: number;
    /** Ticks until it may fire. */
    readonly startled: number;
    readonly task: BotTask;
    /** Ticks for which it ignores enemies that are out of range, having found no way to one. */
    readonly aloof: number;
}

export interface BotTuning {
    /** Seconds from seeing an enemy to firing. */
    reaction: number;
    /** Degrees by which its aim wanders. */
    inaccuracy: number;
    turn_rate: number;
    /** Seconds for which it goes after an enemy that it no longer sees or hears. */
    memory: number;
}

export interface Bounced {
    entity: Entity;
    other: Entity;
    position: Vec3;
    normal: Vec3;
}

export interface WheelContact {
    /** None in the air. */
    ground: Entity;
    /** From 0, as it hangs, to the suspension's travel. */
    compression: number;
}

/** `forward` is the throttle and the brake, `right` steers, and `jump` is the handbrake. */
export interface Car {
    /** One for each wheel, from the last tick. */
    readonly contacts: WheelContact[];
    /** Degrees to the right. */
    readonly steering: number;
    /** For how long it has stood idle. In ticks. */
    readonly still: number;
    /** How far it has crept meanwhile, which its brakes take back. */
    readonly creep: Vec3;
}

export interface Wheel {
    /** Of its hub at the top of its travel, in the body's frame. */
    position: Vec3;
    radius: number;
    steers: boolean;
    driven: boolean;
}

export interface CarTuning {
    /** With none, four at the collider's lower corners. */
    wheels: Wheel[];
    /** Of the suspension. */
    travel: number;
    /** Hertz, at which the body bounces on the suspension. */
    frequency: number;
    /** The ratio: 1 is critical. */
    damping: number;
    /** Of the tyres. It is combined with the ground's by the geometric mean. */
    friction: number;
    /** The share of the tyres' tipping torque that the body feels. */
    lean: number;
    acceleration: number;
    top_speed: number;
    reverse_speed: number;
    /** As far as the tyres grip. */
    braking: number;
    /** Its braking without throttle. */
    coasting: number;
    /** At full lock, at rest. */
    steering_angle: number;
    /** The speed at which full lock is half of that. */
    steering_speed: number;
    steering_rate: number;
}

/**
 * A game sets `flying` or `custom`, and sets `falling` to end them. A character switches between the rest by itself.
 */
export type MovementMode = 'falling' | 'walking' | 'swimming' | 'flying' | 'custom' | 'climbing';

/** What a character remembers for its next jump. */
export interface JumpState {
    /** Ticks for which it can still jump as from the ground. */
    coyote: number;
    /** Ticks for which a press of `jump` still waits. */
    buffered: number;
    air_jumps_used: number;
    /** It is in the air by a jump. */
    has_leapt: boolean;
    /** Letting go of the button would cut that jump short. */
    may_cut: boolean;
    /** With `may_cut`: its upward speed after its last move. Any more comes from a launch. */
    rising: number;
}

/**
 * A capsule that walks. Its Transform is the capsule's centre, facing +X, with its up along +Z. It brings a
 * CharacterTuning, a Collider, Controls and a Velocity, and needs them all to move. To launch it, write its Velocity.
 */
export interface Character {
    /** The slot whose input it obeys; -1 for none. */
    player: number;
    mode: MovementMode;
    readonly crouched: boolean;
    readonly jump_held: boolean;
    /** Degrees that it has turned to the right, from -180 to 180. */
    readonly yaw: number;
    /** Of its view: degrees above level. */
    readonly pitch: number;
    /** What it stands on. */
    readonly ground: Entity;
    readonly ground_normal: Vec3;
    /** Of the ground contact above its feet: more than 0 on a slope or an edge. */
    readonly ground_height: number;
    /** Its position when `ground` was found. If it is moved, it looks for ground again. */
    readonly stood_at: Vec3;
    readonly jump: JumpState;
}

/** A Response for each channel. By default all are `block`. */
export interface Responses {
    /** A bit for each channel that is not ignored. */
    noticed: number;
    /** A bit for each channel that is blocked. */
    blocked: number;
}

export type Aim = 'rate' | 'absolute';

/** A character's size and how it moves. Metres, seconds and degrees. */
export interface CharacterTuning {
    /** Across the ground as seen from above, whatever its slope. */
    walk_speed: number;
    jump_speed: number;
    acceleration: number;
    braking: number;
    /** The part of `acceleration` that it has in the air. */
    air_control: number;
    step_height: number;
    max_slope: number;
    crouch_speed: number;
    fly_speed: number;
    swim_speed: number;
    min_pitch: number;
    max_pitch: number;
    /** Kept between twice the radius and the height. */
    crouch_height: number;
    /** How fast it turns, about its centre, to stand against gravity. */
    up_rate: number;
    radius: number;
    height: number;
    /** Above the centre. */
    eye_height: number;
    /** Kilograms, against bodies and impulses. */
    mass: number;
    responses: Responses;
    channel: Name;
    aim: Aim;
    /** For which it can still jump after walking off an edge. */
    coyote_time: number;
    /** For which a press of `jump` waits for it to land. */
    jump_buffer: number;
    /** What is left of a jump's upward speed when the button is let go. */
    jump_cut: number;
    /** From one landing to the next. */
    air_jumps: number;
    /** The freedoms that it lacks. */
    lock: Freedom[];
}

export type ShapeKind = 'sphere' | 'capsule' | 'box' | 'mesh' | 'cylinder' | 'hull' | 'compound' | 'heightfield';

/** Which of a mesh's own axes points up. With `y`, its x, y, z become x, -z, y. */
export type UpAxis = 'y' | 'z';

/** Which of a mesh's own axes is its front, and is turned to its entity's +X. front_axis.hpp exports it. */
export type FrontAxis = 'x' | '-x' | 'y' | '-y' | 'z' | '-z';

/** An entity's shape, in the frame of its Transform. A mesh is only its triangles; every other shape is solid. */
export interface Collider {
    shape: ShapeKind;
    up: UpAxis;
    /** Weakens every `block` to `overlap`. */
    trigger: boolean;
    /** It blocks only what comes down on its +Z side. */
    one_way: boolean;
    faces: FrontAxis;
    file: Name;
    channel: Name;
    responses: Responses;
    /** Of a sphere, a capsule or a cylinder. */
    radius: number;
    /** Of a capsule or a cylinder, overall, along its own Z. */
    height: number;
    /** Of a box, from face to face; or of a heightfield. */
    size: Vec3;
    friction: number;
    bounciness: number;
    /** Copied from the entity's Scale at load. */
    readonly scale: Vec3;
    /** The digest of the entity's HullPoints or ColliderParts, at load. */
    readonly outline: bigint;
}

/** One convex shape of a compound. The keys of its shape are those of a Collider. */
export interface ColliderPart {
    shape: ShapeKind;
    up: UpAxis;
    faces: FrontAxis;
    file: Name;
    radius: number;
    height: number;
    size: Vec3;
    position: Vec3;
    rotation: Quat;
    points: Vec3[];
}

/** The parts of a Collider that is a compound. */
export interface ColliderParts {
    parts: ColliderPart[];
}

/** The points of a Collider that is a hull without a file. */
export interface HullPoints {
    points: Vec3[];
}

/** A body has begun to touch `other`, or has struck it again while touching it. */
export interface Contacted {
    /** Of two bodies, the one with the lower index. */
    entity: Entity;
    other: Entity;
    position: Vec3;
    /** From `other` towards `entity`. */
    normal: Vec3;
    /** Newton seconds along the normal, in this tick. */
    impulse: number;
    /** The closing speed at `position`. */
    speed: number;
}

/** A choice among the parts of Controls. By default, all of them. */
export interface ControlParts {
    /** `forward`, `right` and `up`. */
    move: boolean;
    /** `turn`, `look`, `yaw` and `pitch`. */
    aim: boolean;
    jump: boolean;
    crouch: boolean;
    fire: boolean;
    reload: boolean;
    use: boolean;
    next_weapon: boolean;
}

export interface ControlLayer {
    /** Its Controls get all the input that the layers above have not consumed. */
    entity: Entity;
    /** The parts that it hides from the layers below. */
    consumes: ControlParts;
}

/**
 * On a character whose input also controls other entities, such as a vehicle. In each tick its Controls pass down
 * through the layers, and the character keeps what they don't consume. Change it with the two functions below.
 */
export interface ControlStack {
    /** The top is last. */
    readonly layers: ControlLayer[];
}

/**
 * The standard input. It is also a component of each character: a player's input is copied there at the start of each
 * tick, and for a character without a player, a game's own system writes it.
 */
export interface Controls {
    /** With `right` and `up`, the movement vector, which is capped at length 1. */
    forward: number;
    right: number;
    up: number;
    /** Degrees a second to the right, with Aim::rate. */
    turn: number;
    /** Degrees a second upwards, with Aim::rate. */
    look: number;
    /** Degrees to the right of the way that the character first faced, with Aim::absolute. */
    yaw: number;
    /** Degrees above level, with Aim::absolute. */
    pitch: number;
    jump: boolean;
    crouch: boolean;
    fire: boolean;
    reload: boolean;
    use: boolean;
    next_weapon: boolean;
}

export interface Damage {
    victim: Entity;
    /** Who is credited; may be none. */
    source: Entity;
    amount: number;
    type: Name;
    /** This and `hitbox` are passed on to the events. */
    weapon: Name;
    hitbox: Name;
}

export interface Damaged {
    entity: Entity;
    source: Entity;
    /** Health really lost. */
    amount: number;
    /** Armour lost. */
    absorbed: number;
    damage_type: Name;
    /** The weapon itself may be gone. */
    weapon_prefab: Name;
    hitbox: Name;
}

/** On an entity whose health has run out. Its collider and all that moves it are disabled. */
export interface Dead {
    readonly killer: Entity;
    /** Ticks that it has been dead. In ticks. */
    readonly since: number;
}

export interface Despawned {
    entity: Entity;
}

/** Makes its entity break into pieces when it dies, explodes or is struck hard enough. */
export interface Destructible {
}

export interface Piece {
    prefab: Name;
    /** In the frame of what breaks. */
    position: Vec3;
    rotation: Quat;
}

export interface DestructibleTuning {
    pieces: Piece[];
    /** It breaks in a collision at this speed, if either party is a body; 0 for never. */
    impact_speed: number;
    /** Metres a second that each piece gains, away from the middle. */
    scatter: number;
}

export interface Died {
    entity: Entity;
    /** Who dealt the most damage in its last tick. A tie is broken at random. */
    source: Entity;
    /** Health lost in that tick. */
    amount: number;
    damage_type: Name;
    /** This and `hitbox` are of the greatest blow from `source`. */
    weapon_prefab: Name;
    hitbox: Name;
}

/** An event for the game to draw. */
export interface Effect {
    entity: Entity;
    name: Name;
    position: Vec3;
    direction: Vec3;
}

/**
 * `entity` has begun to overlap `other`: a trigger, or a collider to which its response is `overlap`. Static entities,
 * meshes and triggers are never `entity`.
 */
export interface Entered {
    entity: Entity;
    other: Entity;
}

export interface EnteredVehicle {
    entity: Entity;
    vehicle: Entity;
}

/** A pair no longer overlaps, or one of the two has despawned or lost its collider. Every Entered gets an Exited. */
export interface Exited {
    entity: Entity;
    other: Entity;
}

export interface Exploded {
    entity: Entity;
    /** Who is credited. */
    source: Entity;
    position: Vec3;
}

export type Detonator = 'hit' | 'stop' | 'death' | 'fuse' | 'impact';

/** Sets off its entity's Blast, once, and despawns it. */
export interface Explosive {
    /**  In ticks. */
    fuse: number;
    impact_speed: number;
    /** Who is credited: by default its projectile's owner, or else whoever set it off. */
    owner: Entity;
    on: Detonator[];
    /** A game sets this to set it off in the next blasts phase. */
    readonly triggered: boolean;
}

export type Falloff = 'linear' | 'constant';

/**
 * An explosion. It pushes each body, character and projectile by the distance to its centre, and hurts each owner of
 * Health by the distance to its nearest point. Its strength is 1 out to `inner_radius`. With linear falloff it then
 * falls to 0 at `radius`, and is raised to the power `exponent`.
 */
export interface Blast {
    radius: number;
    /** Newton seconds, through the victim's centre. A negative one pulls. */
    impulse: number;
    inner_radius: number;
    exponent: number;
    /** This, `sound` and `effect` are used only by an Explosive. */
    loudness: number;
    sound: Name;
    effect: Name;
    damage: number;
    /** At the radius. */
    min_damage: number;
    damage_type: Name;
    /** The blast skips whatever is on a channel that these ignore. */
    responses: Responses;
    falloff: Falloff;
    /** `impulse` is in metres a second, whatever the mass. */
    velocity_change: boolean;
    /** Anything that blocks a ray gives cover, except characters and projectiles. */
    occlusion: boolean;
    ignore_owner: boolean;
}

export interface Fired {
    /** The holder, as in Reloaded and AmmoChanged. */
    entity: Entity;
    weapon: Entity;
    /** The eye for a ray; for a projectile, where it starts. */
    position: Vec3;
    /** Before any spread. */
    direction: Vec3;
}

/** A state or a single clip that is being played. One with neither lets the layers below show. */
export interface Playback {
    clip: Name;
    /** An index into AnimationStates. */
    state: number;
    layer: number;
    loop: boolean;
    root_motion: boolean;
    /** In ticks of the clip at speed 1. For a blend, of its longest clip. */
    time: number;
    speed: number;
    /** The parameters of a blend. */
    x: number;
    y: number;
    /** Ticks since it started, until it has faded in. */
    age: number;
    /** Ticks. */
    fade: number;
    /** The clip of a blend whose markers count. */
    leader: number;
    /** `play` started it, and no state replaces it before its end. */
    is_direct: boolean;
    /** Nor afterwards. */
    hold: boolean;
    has_begun: boolean;
}

/** All the state that a pose depends on. Disable it to freeze the pose. */
export interface Animation {
    /** The parameters of blends by `parameters`. A game may write them at any time. */
    x: number;
    y: number;
    /** By layer. Within one, each fades in over those before it. */
    readonly playing: Playback[];
}

export interface AnimationLayer {
    /** It moves these joints and those below them. With none, every joint. */
    mask: Name[];
    weight: number;
}

/** From layer 1 on. */
export interface AnimationLayers {
    layers: AnimationLayer[];
}

/** A moment of a clip. With a `hitbox`, that hurts whatever it touches from `at` to `until`, each victim once. */
export interface Marker {
    name: Name;
    clip: Name;
    hitbox: Name;
    damage_type: Name;
    /** Seconds into the clip, as is `until`. */
    at: number;
    until: number;
    /** Newton seconds. */
    push: number;
    damage: number;
}

export interface AnimationMarkers {
    markers: Marker[];
}

export type Situation = 'always' | 'never' | 'walking' | 'falling' | 'swimming' | 'flying' | 'climbing' | 'crouched' | 'dead';

/** Where a blend's parameters come from. */
export type BlendBy = 'parameters' | 'speed' | 'velocity' | 'pitch';

/** A clip of a blend, and the parameters at which it plays alone. */
export interface BlendPoint {
    clip: Name;
    x: number;
    y: number;
}

/** A clip or a blend, and when to play it. Of the states of a layer, the first that holds is played. */
export interface AnimationState {
    /** For `play`. */
    name: Name;
    clip: Name;
    /** The type of an event about the entity, such as "fired". The state then starts at each, and holds to its end. */
    on: Name;
    layer: number;
    when: Situation;
    by: BlendBy;
    /** A state with `on` never loops. */
    loop: boolean;
    root_motion: boolean;
    speed: number;
    /** Seconds of the cross-fade into it. */
    fade: number;
    /** Of the entity, as for BlendBy::speed. */
    min_speed: number;
    max_speed: number;
    /** In place of `clip`. Its clips keep in phase. */
    blend: BlendPoint[];
}

export interface AnimationStates {
    states: AnimationState[];
}

export interface AnimationTuning {
    /** What layer 0 plays while no state holds. Its name, or its number in the file. */
    clip: Name;
    loop: boolean;
    root_motion: boolean;
    /** Multiplies that of everything that the entity plays. */
    speed: number;
}

/** Each character with Health has one. It stands still between rounds, and once the match has ended. */
export interface Score {
    points: number;
    /** Of enemies that have a Score. */
    kills: number;
    deaths: number;
}

/** Members of one team don't hurt each other, unless Match::friendly_fire is on. They do hurt themselves. */
export interface Team {
    name: Name;
}

/**
 * On each of the `children` of a prefab or of a scene's entity. It spawns, despawns and is renewed with its parent. To
 * let a spawned one outlive its parent, remove this and detach it.
 */
export interface Child {
    readonly of: Entity;
}

/** A clip or a blend that doesn't loop has come to its end. */
export interface ClipEnded {
    entity: Entity;
    state: Name;
    clip: Name;
}

export interface Connected {
    player: number;
}

/** An input that a session gives for each slot which nobody plays. All other inputs of that slot are then neutral. */
export interface Connection {
    absent: boolean;
}

export interface Disconnected {
    player: number;
}

/** Makes its entity's trigger collider a ladder. A climber faces the way that the entity does. */
export interface Ladder {
    speed: number;
}

/**
 * An input: how far back the player saw the others. Its character's hitscan shots are judged against them as they were
 * then, within Match::max_lag. See docs/animation.md.
 */
export interface LagCompensation {
    /**
     * Ticks, with a fraction, from what was drawn to the state that this input leads to. With 0, nothing is rewound.
     */
    lag: number;
}

/** A clip has come to a Marker. */
export interface MarkerPassed {
    entity: Entity;
    name: Name;
    clip: Name;
}

export type LinkKind = 'walk' | 'jump' | 'door' | 'lift' | 'teleport' | 'pad';

/** Something to head for: a fixed point, or a point of a live entity. Target{} is none. */
export interface Target {
    entity: Entity;
    socket: Name;
    readonly given: boolean;
    /** In the frame of the entity's socket, or of the world if there is no entity. */
    point: Vec3;
}

/**
 * A way between two places on the navmesh, on an entity of the scene. Its fields are read at load. Paths use it while
 * it is there and enabled.
 */
export interface NavLink {
    kind: LinkKind;
    one_way: boolean;
    /** By default its entity's position. A door's two ends are by default 1 m to each side of it. */
    from: Target;
    to: Target;
    /** Metres by which it counts as longer. */
    cost: number;
}

/** Lets an entity's hitboxes on joints become jointed bodies, its limbs, which its skeleton then follows. */
export interface Ragdoll {
    /** What each limb is spawned from. It needs no components. A scene file gets one by default. */
    limb: Name;
    at_death: boolean;
    /** Kilograms, shared out by volume. By default a character's own, or else 80. */
    mass: number;
    /** Degrees by which each joint may bend from the pose in which it went limp. */
    cone: number;
    /** And turn about its limb. */
    twist: number;
    friction: number;
    /** With these two defaults, limbs pass through each other, characters and projectiles. */
    responses: Responses;
    channel: Name;
}

export interface RoundEnded {
    /** The winner; none if a team has won, or in a draw. */
    entity: Entity;
    team: Name;
    round: number;
}

/** A match of one round has neither of these events. */
export interface RoundStarted {
    /** None: it has no winner yet. */
    entity: Entity;
    /** From 1. */
    round: number;
}

/** Makes an entity of the scene, with its children, a part of the section of this name. */
export interface Section {
    name: Name;
    /** If false, it is not there when the match or a round starts. */
    on: boolean;
}

/**
 * Makes each joint of a skeleton a socket of its entity. The skeleton's origin is the entity's, or a character's feet.
 * The rules keep only the joints and the clips whose names are labels of the scene or of the game, and the joints above
 * those.
 */
export interface Skeleton {
    file: Name;
    /** The joint that gives root motion. By default a clip's topmost one that travels. */
    root: Name;
    /** Keeps every joint, for a renderer that skins a mesh. */
    all_joints: boolean;
    /** What can strike a hitbox passes through the entity's collider. */
    only_hitboxes: boolean;
    /** This, `rotation` and `scale` fit the model to its entity. */
    position: Vec3;
    rotation: Quat;
    scale: number;
}

/**
 * Replaces the world's gravity inside its entity's trigger collider or, without a trigger, everywhere. A game may
 * change it, disable it, or move its entity.
 */
export interface GravityField {
    direction: Vec3;
    /** The same at any distance. A negative one pushes away. */
    strength: number;
}

/** What a field pulls towards, in its entity's frame. */
export type GravityKind = 'directional' | 'sphere' | 'cylinder' | 'torus' | 'mobius' | 'surface' | 'custom';

export interface GravityTuning {
    kind: GravityKind;
    /** Whatever leaves the trigger keeps this field until it enters another's. */
    keep: boolean;
    /** If false, it acts only on entities that get it through assign_gravity. */
    automatic: boolean;
    /** The highest wins; then a field with a trigger, then the nearer, then the earlier entity. */
    priority: number;
    /** The field's own entity if none. */
    of: Entity;
    radius: number;
    width: number;
}

/**
 * Hurts whatever overlaps its entity's trigger collider: on entering, and then at each interval of the world's time.
 */
export interface Hazard {
    /** Seconds. */
    interval: number;
    damage: number;
    damage_type: Name;
}

export interface Healed {
    entity: Entity;
    /** Health really gained. */
    amount: number;
}

/** Change `current` through hurt and heal, which keep it from 0 to `max`. A game may change `max`. */
export interface Health {
    max: number;
    /** -1 starts it at `max`. */
    current: number;
}

export interface Resistance {
    type: Name;
    /** Multiplies damage of that type: 0 is immunity. */
    factor: number;
}

export interface HealthTuning {
    /** Points a second. */
    regeneration: number;
    /** After it was last hurt. In ticks. */
    regeneration_delay: number;
    /** A character that lands no faster, in metres a second, is not hurt. */
    safe_fall: number;
    /** For each metre a second more. Its type is "fall". */
    fall_damage: number;
    resistances: Resistance[];
}

export interface Heard {
    entity: Entity;
    other: Entity;
    position: Vec3;
    loudness: number;
}

/**
 * A projectile that doesn't bounce has struck `other`, and stops in the same tick. Also emitted when a hitscan ray or a
 * melee blow of `entity` strikes `other`.
 */
export interface Struck {
    entity: Entity;
    other: Entity;
    /** On the other's surface. */
    position: Vec3;
    normal: Vec3;
    /** The weapon itself may be gone. */
    weapon_prefab: Name;
    hitbox: Name;
}

/**
 * A sphere, a capsule or a box that shots strike, within its entity's collider or outside it. A shot whose line passes
 * through it has its damage multiplied.
 */
export interface Hitbox {
    /** None for the entity's own frame. */
    socket: Name;
    position: Vec3;
    radius: number;
    multiplier: number;
    /** For the events. */
    name: Name;
    shape: ShapeKind;
    /** If false, nothing strikes it and it makes no limb: it is a blade, which only hurts. */
    target: boolean;
    /** This, `radius` and `size` are as in a Collider. */
    height: number;
    size: Vec3;
    rotation: Quat;
}

/** If a shot's line crosses several hitboxes, of its victim or of its parts, the first that it enters counts. */
export interface Hitboxes {
    all: Hitbox[];
}

export interface ItemStack {
    item: Name;
    count: number;
}

/** Its weapons are entities of their own, in its sockets "hand" and "holster". Change it with the functions below. */
export interface Inventory {
    readonly carried: Entity[];
    items: ItemStack[];
    /** An index into `carried`. */
    readonly in_hand: number;
    readonly switch_held: boolean;
}

export interface InventoryTuning {
    /** Seconds before the next weapon can fire. */
    switch_time: number;
    /** What it starts with; the first is in hand. */
    weapons: Name[];
    /** At death, this is spawned as a Pickup for the weapon in hand, and for each stack. */
    drop: Name;
    max_stack: number;
}

/** A command: spawns a character at the next free spawn point, for a player who has no character. */
export interface Join {
    /** A team that has a spawn point. By default the smallest such team, if there are any. */
    team: Name;
    /** One of Match::characters. By default, and in place of any other, Match::player or else the first of those. */
    character: Name;
}

export interface Joined {
    entity: Entity;
    player: number;
}

export type JointKind = 'fixed' | 'ball' | 'hinge' | 'slider' | 'distance' | 'spring';

/**
 * Joins a body to another entity, or to the world, as they are when the joint is added. A game may change everything
 * from `limits` on at any time; for the rest, remove the joint and add it again.
 */
export interface Joint {
    /** By default the joint's own entity. */
    body: Entity;
    /** By default the world. */
    to: Entity;
    /** In the frame of the joint's own entity, as is `axis`. */
    anchor: Vec3;
    axis: Vec3;
    /** The far end of a distance joint or a spring, in the frame of `to`. */
    to_anchor: Vec3;
    kind: JointKind;
    /** Whether the two still collide. */
    collide: boolean;
    /** The least and the greatest position; none leaves it free. */
    limits: number[];
    /** Degrees by which a ball joint's axis may lean. */
    cone: number;
    /** The position that its spring seeks, or a rod's length. A length of 0 means the initial length. */
    rest: number;
    /** Of that spring, in hertz; 0 for none. */
    frequency: number;
    /** Of that spring: 1 is critical. */
    damping: number;
    /** Degrees or metres a second. */
    motor_speed: number;
    /** The motor's maximum, in newton metres or newtons. With no speed it acts as friction. */
    motor_force: number;
    /** Newtons; 0 for never. */
    break_force: number;
    /** Newton metres; 0 for never. */
    break_torque: number;
    readonly position: number;
}

/** The Joint of `entity` has been removed, because it bore too much or one of its ends is gone. */
export interface JointBroke {
    entity: Entity;
}

export interface Jumped {
    entity: Entity;
}

export interface Landed {
    entity: Entity;
    /** Downwards, as it came down. */
    speed: number;
}

/** A command: despawns the player's characters. */
export interface Leave {
}

export interface Left {
    entity: Entity;
    player: number;
}

/** Emitted whenever a character leaves a seat, even if the character or the vehicle has despawned. */
export interface LeftVehicle {
    entity: Entity;
    vehicle: Entity;
}

/** The entity went beyond limits::position. It despawns in the same tick. */
export interface LeftWorld {
    entity: Entity;
}

/** Despawns its entity when it runs out. */
export interface Lifetime {
    /**  In ticks. */
    left: number;
}

export interface LostSight {
    entity: Entity;
    other: Entity;
}

export interface TeamScore {
    team: Name;
    points: number;
}

/** A scene's [singleton.match]. A game may change it. */
export interface Match {
    /** 0 for none, as for `score_limit`. In ticks. */
    time_limit: number;
    /** Of a team, or of anyone without one. */
    score_limit: number;
    kill_points: number;
    /** For killing oneself or an ally. */
    blunder_points: number;
    /** The character of whoever joins. */
    player: Name;
    readonly teams: TeamScore[];
    friendly_fire: boolean;
    readonly ended: boolean;
    /** Whether a bot plays the character of a player who is not connected. */
    stand_in: boolean;
    readonly between_rounds: boolean;
    /** Seconds from the end of a round to the start of the next. */
    round_delay: number;
    /** How many are played, each to the limits. 0 for no end. */
    rounds: number;
    readonly round: number;
    /** The round's first tick. */
    readonly round_start: bigint;
    /**  In ticks. */
    readonly delay_left: number;
    /** What a Join may ask for besides `player`. */
    characters: Name[];
    /** Seconds: the most that a shot is rewound by LagCompensation. */
    max_lag: number;
}

export interface Standing {
    entity: Entity;
    team: Name;
    points: number;
    kills: number;
    deaths: number;
}

/** Emitted once. The world goes on afterwards. */
export interface MatchEnded {
    /** The winner; none if a team has won, or in a draw. */
    entity: Entity;
    team: Name;
    teams: TeamScore[];
    scores: Standing[];
}

export interface ModifierEnded {
    entity: Entity;
    attribute: Name;
    name: Name;
}

/**
 * Multipliers on the speed, jump and gravity of one character, projectile or body. Add it and remove it at any time.
 */
export interface Modifiers {
    /** Of a character, in every mode. */
    speed: number;
    jump: number;
    gravity: number;
}

/** Changes the defaults for a whole scene, from any one of its entities. */
export interface NavigationSettings {
    /** The highest ledge that a path walks off, in metres. */
    max_drop: number;
    /** Steps of searching in a tick, for all units together. */
    budget: number;
    /** The widest gap that a path jumps, in metres, for a character that can. */
    max_jump: number;
}

export type OrderStatus = 'idle' | 'planning' | 'moving' | 'arrived' | 'no_path';

/** Emitted once when a unit cannot get to where it was sent. */
export interface NoPath {
    entity: Entity;
}

/** The last noise that its entity made; of several in a tick, the loudest. make_noise adds this component. */
export interface NoiseEmitter {
    /** The loudness that a character has twice a second while it walks upright. */
    footsteps: number;
    readonly loudness: number;
    readonly tick: bigint;
}

/** Paths go round this entity's collider, wherever it is, while the Obstacle and the Collider are enabled. */
export interface Obstacle {
}

export type OrderAction = 'move' | 'aim' | 'fire' | 'stop';

/** The standard command: changes the Orders of a squad and of listed units, as far as its player may command them. */
export interface Order {
    action: OrderAction;
    squad: Name;
    units: Entity[];
    /** With none, the order is about `point`. */
    target: Entity;
    point: Vec3;
    within: number;
}

/**
 * Drives a character through its Controls. Write any field but `status` at any time. If an entity or a prefab of a
 * scene has Orders, loading bakes a navmesh for that character's size and movement limits.
 */
export interface Orders {
    move_to: Target;
    /** With none, it faces the way that it goes. */
    aim_at: Target;
    /** It has arrived when this many metres of its path are left. */
    within: number;
    /** Degrees a second, of yaw and of pitch. */
    turn_rate: number;
    /** Holds `fire` down while the aim is on `aim_at`. */
    fire: boolean;
    readonly status: OrderStatus;
    /**
     * The only player whose Order commands it obeys. With -1: its own player, nobody if it is a bot, or else anyone.
     */
    owner: number;
    /** For an Order to choose it by. */
    squad: Name;
}

/** A row of `table` did not fit and was dropped; for "identity", a spawn. At most once a tick for each table. */
export interface Overflowed {
    table: Name;
}

/** A row of `world.list<Overlap>()`: a pair between its Entered and its Exited. The list is sorted. */
export interface Overlap {
    entity: Entity;
    other: Entity;
}

/**
 * Makes its entity follow a parent, in the same tick. Nothing else moves it meanwhile. In a scene, the entity's
 * position and rotation are then relative to the parent, and its scale is multiplied by the parent's.
 */
export interface Attachment {
    /** The parent. */
    entity: Entity;
    /** Of the parent; none for its origin. */
    socket: Name;
    /** When the parent despawns, the child is detached instead of despawning too. */
    outlives: boolean;
    /** In the socket's frame, before the parent's scale. A game may change it. */
    readonly local: Transform;
}

export interface PickedUp {
    entity: Entity;
    /** The pickup. */
    other: Entity;
}

/** Goes to the nearest living character that comes within `radius` and has a use for any of it. */
export interface Pickup {
    /** To the character's capsule. */
    radius: number;
    /** The delay until it comes back after being taken. With 0 it despawns. In ticks. */
    returns: number;
    /** Ticks left until it is back. In ticks. */
    readonly away: number;
    health: number;
    armour: number;
    /** Given to a taker who doesn't have it. */
    weapon: Name;
    /** For `weapon` if the taker already has it; if `weapon` is none, for the weapon in hand. */
    ammo: number;
    item: Name;
    count: number;
    sound: Name;
    /** If true, a new `weapon` comes with `ammo` rounds and no more. */
    readonly dropped: boolean;
}

export interface PickupReturned {
    entity: Entity;
}

/** `forward` is the throttle, `up` lifts the nose, and `right` rolls and yaws it. */
export interface Plane {
    /** The wing's angle of attack in the last tick. Beyond the stall angle, it has stalled. */
    readonly attack: number;
}

export interface PlaneTuning {
    /** Its thrust over its mass. */
    acceleration: number;
    /** Square metres. */
    wing_area: number;
    /** Kilograms a cubic metre. */
    air_density: number;
    /** The lift coefficient for each degree of angle of attack. */
    lift: number;
    /** The angle of attack when it flies along its +X. */
    incidence: number;
    stall_angle: number;
    /** The coefficient, at no angle of attack. */
    drag: number;
    /** Degrees a second that its nose turns into the wind, for each degree that it is off. */
    stability: number;
    pitch_rate: number;
    roll_rate: number;
    yaw_rate: number;
    /** Below this airspeed, control and stability fade with its square. */
    control_speed: number;
}

/**
 * Flies with its Velocity under gravity. If its collider is on the default channel `world`, it is moved to
 * `projectile`. Without a collider it is a point, which other projectiles miss. If it stops on something that moves, it
 * is attached to that. If it stops on the level, it flies again when it is given a velocity.
 */
export interface Projectile {
    /** It passes through its owner until it has got clear. */
    owner: Entity;
    /** To home on. */
    target: Entity;
    /** Once it has stopped. */
    readonly rests_on: Entity;
    readonly stopped: boolean;
    readonly clear_of_owner: boolean;
    /** True only within a tick, once it has made its move. */
    readonly flown: boolean;
    /** The prefab of the weapon that fired it. */
    readonly weapon: Name;
}

export interface ProjectileTuning {
    gravity_scale: number;
    /** A bounce gives (1 - friction) * tangential - bounciness * normal. */
    bounciness: number;
    /** Also the tangent of the steepest slope on which it can rest. */
    friction: number;
    max_speed: number;
    /** It stops when a bounce leaves it slower, if the ground can hold it. */
    stop_speed: number;
    /** Degrees a second at which it homes, if it has a target. */
    turn_rate: number;
    /** Kilograms, for pushing the bodies that it hits and for being pushed. */
    mass: number;
    /** To each thing that it strikes or bounces off. */
    damage: number;
    damage_type: Name;
    /** If false, it stops at the first thing that it hits. */
    bounce: boolean;
    /** Turns it the way that it flies. */
    face: boolean;
}

/** Its entity takes no damage until this runs out. */
export interface Protection {
    /**  In ticks. */
    left: number;
}

/** Pushes steadily away from its entity, as a Blast does once. A game may change it. */
export interface RadialForce {
    radius: number;
    /** Newtons, or with `velocity_change` metres a second squared. A negative one pulls. */
    force: number;
    /** An entity that the force leaves alone. */
    owner: Entity;
    responses: Responses;
    falloff: Falloff;
    velocity_change: boolean;
    occlusion: boolean;
}

/** A part of a weapon: each shot makes the next go higher. A game adds `climb` to its camera's pitch. */
export interface Recoil {
    /** Degrees a shot. */
    kick: number;
    /** Degrees a second. */
    recovery: number;
    limit: number;
    readonly climb: number;
}

export interface Reloaded {
    entity: Entity;
    weapon: Entity;
}

/** Brings its entity back after a death, as World::renew makes it. It keeps its Score, its Team and its player. */
export interface Respawn {
}

export interface RespawnTuning {
    /** Seconds. */
    delay: number;
    /** Seconds without damage afterwards. */
    protection: number;
    /** Spawn points with a living enemy this near are avoided. If all have one, the safest is used. */
    safe_distance: number;
}

export interface Respawned {
    entity: Entity;
}

/**
 * Steers its character through the points, by writing its Controls. At the last it stops, with Arrived, and leaves the
 * controls alone.
 */
export interface Route {
    /** The point that it is heading for. */
    readonly next: number;
}

export interface RouteTuning {
    /** They may lie on the ground. */
    points: Vec3[];
    loop: boolean;
    /** Finds a path to each point, as Orders do, instead of going straight. */
    navigate: boolean;
}

/** Stretches an entity's collider, its sockets and its children along its own axes. */
export interface Scale {
    factor: Vec3;
}

/**
 * A character gets in and out with `use`. Meanwhile it is the entity's child, and the entity is a layer of its
 * ControlStack.
 */
export interface Seat {
    readonly driver: Entity;
}

export interface SeatTuning {
    /** From a character's centre to the collider or, with none, to the entity. */
    reach: number;
    /** Of the driver's centre, in the entity's frame. With zero, the driver stands in the collider. */
    position: Vec3;
    /** Of the driver's centre on getting out. With zero, to the left of the collider. */
    exit: Vec3;
    consumes: ControlParts;
}

/** On a character that is in a seat. */
export interface Seated {
    readonly vehicle: Entity;
}

export interface Seen {
    entity: Entity;
    other: Entity;
}

/** Sight and hearing, from a character's eye or else from the entity's origin, along +X. The dead have neither. */
export interface Senses {
    /** Who made the last noise that it heard; of several in a tick, the nearest. */
    readonly heard: Entity;
    readonly heard_at: Vec3;
    readonly heard_tick: bigint;
}

export interface SensesTuning {
    sight: number;
    /** The full angle of its cone, in degrees. */
    fov: number;
    /** For a loudness of 1, in the open. Through anything that blocks sight it is half. */
    hearing: number;
    /** Between looks; 0 for every tick. In ticks. */
    interval: number;
    /** It sees colliders that are not static, on the channels that it doesn't ignore. */
    sees: Responses;
}

/** A body no longer touches `other`, or one of the two is gone. */
export interface Separated {
    entity: Entity;
    other: Entity;
}

export interface Shattered {
    entity: Entity;
    position: Vec3;
}

/** A row of `world.list<Sighting>()`: a pair between its Seen and its LostSight. The list is sorted. */
export interface Sighting {
    entity: Entity;
    other: Entity;
}

/** A named place on an entity, in its own frame or in that of a joint of its Skeleton. */
export interface Socket {
    name: Name;
    joint: Name;
    position: Vec3;
    rotation: Quat;
}

export interface Sockets {
    all: Socket[];
}

/** An event for the game to play. Emitting one makes no noise that Senses hear: make_noise does both. */
export interface Sound {
    entity: Entity;
    name: Name;
    position: Vec3;
    loudness: number;
}

/** Its Transform gives a spawning character's centre and facing. A game may move it or disable it. */
export interface SpawnPoint {
    /** None for anyone. */
    team: Name;
}

export interface Spawned {
    entity: Entity;
}

/** Degrees a second about the world's axes, or about its parent's. It turns anything but a character. */
export interface Spin {
    degrees: Vec3;
}

export interface Stopped {
    entity: Entity;
    other: Entity;
    position: Vec3;
    normal: Vec3;
}

export interface Switched {
    entity: Entity;
    weapon: Entity;
}

/** Emitted once when a mover or a homing projectile loses its target. */
export interface TargetLost {
    entity: Entity;
}

/**
 * Pushes along its entity's +X, at its position. It pushes that entity or, if that is a child, its topmost ancestor.
 */
export interface Thruster {
    /** Newtons at full throttle. */
    force: number;
    /** A game may change both fields. */
    throttle: number;
}

export type MoverStatus = 'starting' | 'moving' | 'blocked' | 'arrived' | 'lost';

/**
 * Makes its entity a mover. One without a target waits for retarget. Its collider, if it has one that is no trigger, is
 * swept, and stops it at anything but its target, its riders and its children.
 */
export interface Trajectory {
    target: Target;
    /** A game may change it. */
    speed: number;
    /** Where it set out; for an orbit, as seen from the target. */
    readonly origin: Vec3;
    readonly heading: Vec3;
    /** Its unit depends on the kind of trajectory. */
    readonly progress: number;
    readonly status: MoverStatus;
}

export type TrajectoryKind = 'linear' | 'arc' | 'homing' | 'shuttle' | 'orbit' | 'spline' | 'custom';

/** A yes or no that may be left to the kind of trajectory. */
export type Switch = 'automatic' | 'false' | 'true';

export interface TrajectoryTuning {
    kind: TrajectoryKind;
    /** Turns it the way that it moves. On, except for a shuttle. */
    face: Switch;
    /** Shoves characters and bodies aside. On for a shuttle and a mesh. */
    push: Switch;
    loop: boolean;
    /**
     * Passes static colliders. On for a shuttle, a mesh, and a linear mover without `face` that starts or ends in one.
     */
    through_level: Switch;
    /**  In ticks. */
    duration: number;
    /**  In ticks. */
    wait: number;
    height: number;
    /** Degrees a second. */
    turn_rate: number;
    axis: Vec3;
    points: Vec3[];
}

/**
 * Metres a second, along the world's axes. An entity that has nothing else to move it drifts at this velocity, through
 * everything.
 */
export interface Velocity {
    linear: Vec3;
}

/** Makes its entity's trigger collider water: a character whose centre is inside swims, and bodies float. */
export interface Water {
    current: Vec3;
    /** Kilograms a cubic metre. */
    density: number;
    /** The share of its speed through the water that a floating body loses in a second. */
    drag: number;
}

/**
 * It obeys its holder's Controls while it is in hand. Without a holder it obeys its own, and aims along its own +X.
 */
export interface Weapon {
    readonly holder: Entity;
    /** Ticks until it can fire. */
    readonly cooldown: number;
    readonly trigger_held: boolean;
    /** Of a tick: by how much the next shot of a burst is due later than `cooldown` says. */
    readonly remainder: number;
}

export type WeaponKind = 'hitscan' | 'projectile' | 'custom' | 'melee';

export interface WeaponTuning {
    /** Seconds from shot to shot, kept exactly over a burst. With 0, a tick. */
    interval: number;
    /** Degrees by which a pellet may stray from the aim. */
    spread: number;
    range: number;
    /** Newton seconds that each ray gives to what it hits. */
    push: number;
    speed: number;
    loudness: number;
    /** Of each ray. */
    damage: number;
    pellets: number;
    damage_type: Name;
    sound: Name;
    effect: Name;
    projectile: Name;
    kind: WeaponKind;
    /** If false, it fires once each time that the button goes down. */
    automatic: boolean;
    /** The full angle of a melee weapon's cone, in degrees. */
    arc: number;
}

/** A force and a torque, or their impulses, along the world's axes. */
export interface Push {
    /** Newtons, or newton seconds. */
    linear: Vec3;
    /** Newton metres, or newton metre seconds. */
    angular: Vec3;
    /** Where `linear` acts, in the world. By default at the centre of mass. */
    at: Vec3 | undefined;
    /** If true, mass is ignored: `linear` is in metres a second and `angular` in degrees a second. */
    velocity_change: boolean;
}

/** What a moving collider meets. */
export interface SweepHit {
    entity: Entity;
    /** Of the motion, from 0 to 1. */
    fraction: number;
    /** On the surface that was hit. */
    point: Vec3;
    /** Of length 1, from that surface. */
    normal: Vec3;
    /** If it starts inside, how far along `normal` it must move to get out. */
    depth: number;
}

export interface AttachOptions {
    /** The child's pose relative to the socket. With none, it stays where it is. */
    local: Transform | undefined;
    socket: Name;
    /** When the parent despawns, the child is detached instead of despawning too. */
    outlives: boolean;
}

export type Keep = 'world' | 'local';

/** Gravity at one place. */
export interface Pull {
    acceleration: Vec3;
    /** The way that a character stands there. With zero, it keeps its current up. */
    up: Vec3;
}

export interface Nearest {
    /** On the surface. */
    point: Vec3;
    /** Of length 1, outwards. */
    normal: Vec3;
    /** Negative inside anything but a mesh. */
    distance: number;
}

/** An axis-aligned bounding box. */
export interface Aabb {
    low: Vec3;
    high: Vec3;
}

export interface Shot {
    /** It must have a projectile. */
    prefab: Name;
    /** What its hits name as their `weapon_prefab`. */
    weapon: Name;
    from: Transform;
    velocity: Vec3;
    owner: Entity;
    /** To home on. */
    target: Entity;
}

export type Lob = 'low' | 'high';

/** A state has its own layer, `loop` and `root_motion`, and multiplies its speed by this one. */
export interface PlayOptions {
    /** Seconds. By default a state's own, or 0.15. */
    fade: number | undefined;
    speed: number;
    /** Seconds into the clip. */
    from: number;
    layer: number;
    loop: boolean;
    root_motion: boolean;
    /** It stays on its last frame, where otherwise the states would take over again. */
    hold: boolean;
}

export interface PosedJoint {
    /** In the world. */
    at: Transform;
    /** None if neither the scene nor the game names it. */
    name: Name;
    /** The place of an earlier joint, or -1. */
    parent: number;
}

/** The standard tables, by role and name. */
export interface StandardTables {
    component: {
        'ammo': Ammo;
        'ammo.tuning': AmmoTuning;
        'armour': Armour;
        'attribute_modifiers': AttributeModifiers;
        'attributes': Attributes;
        'boat': Boat;
        'boat.tuning': BoatTuning;
        'body': Body;
        'body.tuning': BodyTuning;
        'bot': Bot;
        'bot.tuning': BotTuning;
        'car': Car;
        'car.tuning': CarTuning;
        'character': Character;
        'character.tuning': CharacterTuning;
        'collider': Collider;
        'collider.parts': ColliderParts;
        'collider.points': HullPoints;
        'control_stack': ControlStack;
        'controls': Controls;
        'dead': Dead;
        'destructible': Destructible;
        'destructible.tuning': DestructibleTuning;
        'explosive': Explosive;
        'explosive.tuning': Blast;
        'animation': Animation;
        'animation.layers': AnimationLayers;
        'animation.markers': AnimationMarkers;
        'animation.states': AnimationStates;
        'animation.tuning': AnimationTuning;
        'score': Score;
        'team': Team;
        'child': Child;
        'ladder': Ladder;
        'transform': Transform;
        'nav_link': NavLink;
        'ragdoll': Ragdoll;
        'section': Section;
        'skeleton': Skeleton;
        'gravity': GravityField;
        'gravity.tuning': GravityTuning;
        'hazard': Hazard;
        'health': Health;
        'health.tuning': HealthTuning;
        'hitboxes': Hitboxes;
        'inventory': Inventory;
        'inventory.tuning': InventoryTuning;
        'joint': Joint;
        'lifetime': Lifetime;
        'modifiers': Modifiers;
        'navigation': NavigationSettings;
        'noise': NoiseEmitter;
        'obstacle': Obstacle;
        'orders': Orders;
        'parent': Attachment;
        'pickup': Pickup;
        'plane': Plane;
        'plane.tuning': PlaneTuning;
        'projectile': Projectile;
        'projectile.tuning': ProjectileTuning;
        'protection': Protection;
        'radial_force': RadialForce;
        'recoil': Recoil;
        'respawn': Respawn;
        'respawn.tuning': RespawnTuning;
        'route': Route;
        'route.tuning': RouteTuning;
        'scale': Scale;
        'seat': Seat;
        'seat.tuning': SeatTuning;
        'seated': Seated;
        'senses': Senses;
        'senses.tuning': SensesTuning;
        'sockets': Sockets;
        'spawn_point': SpawnPoint;
        'spin': Spin;
        'thruster': Thruster;
        'trajectory': Trajectory;
        'trajectory.tuning': TrajectoryTuning;
        'velocity': Velocity;
        'water': Water;
        'weapon': Weapon;
        'weapon.tuning': WeaponTuning;
    };
    singleton: {
        'match': Match;
    };
    player: Record<never, never>;
    list: {
        'damage': Damage;
        'overlap': Overlap;
        'sighting': Sighting;
        'sound': Sound;
    };
    input: {
        'controls': Controls;
        'connection': Connection;
        'lag_compensation': LagCompensation;
    };
    command: {
        'join': Join;
        'leave': Leave;
        'order': Order;
    };
    queue: {
        'overlap': Overlap;
    };
    event: {
        'ammo_changed': AmmoChanged;
        'arrived': Arrived;
        'blocked': Blocked;
        'bounce': Bounced;
        'contact': Contacted;
        'damage': Damaged;
        'despawned': Despawned;
        'died': Died;
        'effect': Effect;
        'enter': Entered;
        'entered_vehicle': EnteredVehicle;
        'exit': Exited;
        'explosion': Exploded;
        'fired': Fired;
        'clip_ended': ClipEnded;
        'connected': Connected;
        'disconnected': Disconnected;
        'marker': MarkerPassed;
        'round_ended': RoundEnded;
        'round_started': RoundStarted;
        'healed': Healed;
        'heard': Heard;
        'hit': Struck;
        'joined': Joined;
        'joint_broke': JointBroke;
        'jumped': Jumped;
        'landed': Landed;
        'left': Left;
        'left_vehicle': LeftVehicle;
        'left_world': LeftWorld;
        'lost_sight': LostSight;
        'match_ended': MatchEnded;
        'modifier_ended': ModifierEnded;
        'no_path': NoPath;
        'overflowed': Overflowed;
        'picked_up': PickedUp;
        'pickup_returned': PickupReturned;
        'reloaded': Reloaded;
        'respawned': Respawned;
        'seen': Seen;
        'separated': Separated;
        'shattered': Shattered;
        'sound': Sound;
        'spawned': Spawned;
        'stopped': Stopped;
        'switched': Switched;
        'target_lost': TargetLost;
    };
}
