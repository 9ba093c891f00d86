// Made by scripts/generate-bindings. Do not edit.
import { operate } from '../operate.js';
import { Tables } from '../tables.js';
/** @import * as s from './standard.js' */

export class Operations extends Tables {
    /**
     * Whether the entity is there.
     * @param {s.Given<s.Entity>} entity
     * @returns {boolean}
     */
    exists(entity) {
        return operate(this, 'exists', [entity]);
    }

    /**
     * One of the `children` that an entity has from its prefab or the scene, by its own name; or no entity.
     * @param {s.Given<s.Entity>} parent
     * @param {string} name
     * @returns {s.Entity}
     */
    child(parent, name) {
        return operate(this, 'child', [parent, name]);
    }

    /**
     * What an entity was spawned from. None for an entity of the scene.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Name}
     */
    prefabOf(entity) {
        return operate(this, 'prefab_of', [entity]);
    }

    /**
     * An id that is the same in every run in which the entity has the same cause, whichever slot it gets.
     * @param {s.Given<s.Entity>} entity
     * @returns {bigint}
     */
    keyOf(entity) {
        return operate(this, 'key_of', [entity]);
    }

    /**
     * Puts an entity somewhere, without crossing what lies between. False if it is static or gone.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Transform>} to
     * @returns {boolean}
     */
    teleport(entity, to) {
        return operate(this, 'teleport', [entity, to]);
    }

    /**
     * Whether the entity spawned or teleported since the start of the current or the last step.
     * @param {s.Given<s.Entity>} entity
     * @returns {boolean}
     */
    hasTeleported(entity) {
        return operate(this, 'has_teleported', [entity]);
    }

    /**
     * How far the entity has moved in this tick, since any teleport.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Vec3}
     */
    travel(entity) {
        return operate(this, 'travel', [entity]);
    }

    /**
     * Gives an entity and its children the components that they started with. False if it is static or gone.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Transform>} at
     * @returns {boolean}
     */
    renew(entity, at) {
        return operate(this, 'renew', [entity, at]);
    }

    /**
     * Puts the scene's entities back as the scene has them, whether they have changed or despawned.
     * @returns {void}
     */
    renewScene() {
        return operate(this, 'renew_scene', []);
    }

    /**
     * Despawns a section's entities, or brings them back. False if nothing came or went.
     * @param {s.Given<s.Name>} name
     * @param {s.Given<boolean>} on
     * @returns {boolean}
     */
    switchSection(name, on) {
        return operate(this, 'switch_section', [name, on]);
    }

    /**
     * Whether any entity of the section is there.
     * @param {s.Given<s.Name>} name
     * @returns {boolean}
     */
    isSectionOn(name) {
        return operate(this, 'is_section_on', [name]);
    }

    /**
     * The length of a tick in seconds.
     * @returns {number}
     */
    dt() {
        return operate(this, 'dt', []);
    }

    /**
     * A duration in whole ticks, rounded to nearest.
     * @param {s.Given<number>} seconds
     * @returns {number}
     */
    ticksIn(seconds) {
        return operate(this, 'ticks_in', [seconds]);
    }

    /**
     * From low to high, both included. A draw depends only on the seed, the tick, the drawer and the purpose.
     * @param {s.Given<s.Entity>} drawer
     * @param {string} purpose
     * @param {s.Given<number>} low
     * @param {s.Given<number>} high
     * @returns {number}
     */
    randomInteger(drawer, purpose, low, high) {
        return operate(this, 'random_integer', [drawer, purpose, low, high]);
    }

    /**
     * A number from low to high, both included. For another in the same tick, name another purpose.
     * @param {s.Given<s.Entity>} drawer
     * @param {string} purpose
     * @param {s.Given<number>} low
     * @param {s.Given<number>} high
     * @returns {number}
     */
    randomBetween(drawer, purpose, low, high) {
        return operate(this, 'random_between', [drawer, purpose, low, high]);
    }

    /**
     * True with the given probability.
     * @param {s.Given<s.Entity>} drawer
     * @param {string} purpose
     * @param {s.Given<number>} probability
     * @returns {boolean}
     */
    randomChance(drawer, purpose, probability) {
        return operate(this, 'random_chance', [drawer, purpose, probability]);
    }

    /**
     * A unit vector, uniform over the sphere.
     * @param {s.Given<s.Entity>} drawer
     * @param {string} purpose
     * @returns {s.Vec3}
     */
    randomDirection(drawer, purpose) {
        return operate(this, 'random_direction', [drawer, purpose]);
    }

    /**
     * Changes a velocity at once. False unless the entity is a free body, a character or a projectile.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Push>} push
     * @returns {boolean}
     */
    applyImpulse(entity, push) {
        return operate(this, 'apply_impulse', [entity, push]);
    }

    /**
     * Applies a force during the next tick. Call it in every tick for a steady force.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Push>} push
     * @returns {boolean}
     */
    applyForce(entity, push) {
        return operate(this, 'apply_force', [entity, push]);
    }

    /**
     * In the world. For anything but a body, its position.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Vec3}
     */
    centreOfMass(entity) {
        return operate(this, 'centre_of_mass', [entity]);
    }

    /**
     * The velocity of the entity's point that is at `point`.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Vec3>} point
     * @returns {s.Vec3}
     */
    velocityAt(entity, point) {
        return operate(this, 'velocity_at', [entity, point]);
    }

    /**
     * The share of a body's volume that is in water, from 0 to 1.
     * @param {s.Given<s.Entity>} body
     * @returns {number}
     */
    submersion(body) {
        return operate(this, 'submersion', [body]);
    }

    /**
     * Moves an entity by its velocity for one tick, sliding along what blocks it. Gives the first hit, if any.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.SweepHit | undefined}
     */
    moveAndSlide(entity) {
        return operate(this, 'move_and_slide', [entity]);
    }

    /**
     * Where a character's eye is. It looks along its own +X.
     * @param {s.Given<s.Entity>} character
     * @returns {s.Transform | undefined}
     */
    view(character) {
        return operate(this, 'view', [character]);
    }

    /**
     * Sends a mover from where it is to a new target. False if the entity is no mover.
     * @param {s.Given<s.Entity>} mover
     * @param {s.Given<s.Target>} target
     * @returns {boolean}
     */
    retarget(mover, target) {
        return operate(this, 'retarget', [mover, target]);
    }

    /**
     * Where a target is. None if its entity or its socket is gone.
     * @param {s.Given<s.Target>} target
     * @returns {s.Vec3 | undefined}
     */
    targetPosition(target) {
        return operate(this, 'target_position', [target]);
    }

    /**
     * Makes a child follow a parent. False if either is gone, the child is static, or there is no such socket.
     * @param {s.Given<s.Entity>} child
     * @param {s.Given<s.Entity>} parent
     * @param {s.Given<s.AttachOptions>} [options]
     * @returns {boolean}
     */
    attach(child, parent, options) {
        return operate(this, 'attach', [child, parent, options]);
    }

    /**
     * Lets a child go. False if it was not attached.
     * @param {s.Given<s.Entity>} child
     * @param {s.Given<s.Keep>} [keep]
     * @returns {boolean}
     */
    detach(child, keep) {
        return operate(this, 'detach', [child, keep]);
    }

    /**
     * Whether `ancestor` is the entity's parent, or its parent's parent, and so on.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Entity>} ancestor
     * @returns {boolean}
     */
    isAttachedTo(entity, ancestor) {
        return operate(this, 'is_attached_to', [entity, ancestor]);
    }

    /**
     * Where a socket or a joint is in the world; with none, the entity itself.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Name>} [socket]
     * @returns {s.Transform | undefined}
     */
    socketTransform(entity, socket) {
        return operate(this, 'socket_transform', [entity, socket]);
    }

    /**
     * The gravity that an entity feels where it is, before its own scale.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Pull}
     */
    gravityOn(entity) {
        return operate(this, 'gravity_on', [entity]);
    }

    /**
     * The gravity at a place.
     * @param {s.Given<s.Vec3>} position
     * @returns {s.Pull}
     */
    gravityAt(position) {
        return operate(this, 'gravity_at', [position]);
    }

    /**
     * Makes an entity obey one field wherever it goes; with none, the scene's gravity again.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Entity>} [field]
     * @returns {boolean}
     */
    assignGravity(entity, field) {
        return operate(this, 'assign_gravity', [entity, field]);
    }

    /**
     * Lets a character's input control another entity. False if the stack is full, or the layer is already in one.
     * @param {s.Given<s.Entity>} character
     * @param {s.Given<s.ControlLayer>} layer
     * @returns {boolean}
     */
    pushControl(character, layer) {
        return operate(this, 'push_control', [character, layer]);
    }

    /**
     * Takes a layer out. False if it is not there.
     * @param {s.Given<s.Entity>} character
     * @param {s.Given<s.Entity>} layer
     * @returns {boolean}
     */
    removeControl(character, layer) {
        return operate(this, 'remove_control', [character, layer]);
    }

    /**
     * Seats a character, from any distance. False if the seat is taken, or either is dead.
     * @param {s.Given<s.Entity>} character
     * @param {s.Given<s.Entity>} vehicle
     * @returns {boolean}
     */
    enterVehicle(character, vehicle) {
        return operate(this, 'enter_vehicle', [character, vehicle]);
    }

    /**
     * False if it is in no seat, or there is no room outside.
     * @param {s.Given<s.Entity>} character
     * @returns {boolean}
     */
    leaveVehicle(character) {
        return operate(this, 'leave_vehicle', [character]);
    }

    /**
     * Where to draw a wheel: its hub in the world, facing the way that it rolls.
     * @param {s.Given<s.Entity>} car
     * @param {s.Given<number>} wheel
     * @returns {s.Transform | undefined}
     */
    wheelTransform(car, wheel) {
        return operate(this, 'wheel_transform', [car, wheel]);
    }

    /**
     * The first thing that would block an entity's collider, if it moved by `motion`.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Vec3>} motion
     * @returns {s.SweepHit | undefined}
     */
    sweepCollider(entity, motion) {
        return operate(this, 'sweep_collider', [entity, motion]);
    }

    /**
     * Like `sweep_collider`, against the collider of `target` alone, ignoring channels.
     * @param {s.Given<s.Entity>} target
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Vec3>} motion
     * @returns {s.SweepHit | undefined}
     */
    sweepAt(target, entity, motion) {
        return operate(this, 'sweep_at', [target, entity, motion]);
    }

    /**
     * The point of an entity's collider that is nearest to `position`.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Vec3>} position
     * @returns {s.Nearest | undefined}
     */
    nearestPoint(entity, position) {
        return operate(this, 'nearest_point', [entity, position]);
    }

    /**
     * The box round an entity's collider, along the world's axes.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Aabb | undefined}
     */
    boundsOf(entity) {
        return operate(this, 'bounds_of', [entity]);
    }

    /**
     * The corners of the path that a unit would take. None if there is no path, or the unit has no `orders`.
     * @param {s.Given<s.Entity>} unit
     * @param {s.Given<s.Vec3>} goal
     * @returns {s.Vec3[] | undefined}
     */
    findPath(unit, goal) {
        return operate(this, 'find_path', [unit, goal]);
    }

    /**
     * The length of that path, as seen from above.
     * @param {s.Given<s.Entity>} unit
     * @param {s.Given<s.Vec3>} goal
     * @returns {number | undefined}
     */
    pathLength(unit, goal) {
        return operate(this, 'path_length', [unit, goal]);
    }

    /**
     * A point on the ground that the unit can reach and come back from.
     * @param {s.Given<s.Entity>} unit
     * @param {string} purpose
     * @returns {s.Vec3 | undefined}
     */
    randomDestination(unit, purpose) {
        return operate(this, 'random_destination', [unit, purpose]);
    }

    /**
     * All that one observer sees.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Sighting[]}
     */
    sightings(entity) {
        return operate(this, 'sightings', [entity]);
    }

    /**
     * Makes a noise for others to hear. A named sound is also an event.
     * @param {s.Given<s.Sound>} sound
     * @returns {void}
     */
    makeNoise(sound) {
        return operate(this, 'make_noise', [sound]);
    }

    /**
     * Deals damage in the next damage phase. False if the victim has no health or is dead.
     * @param {s.Given<s.Damage>} damage
     * @returns {boolean}
     */
    hurt(damage) {
        return operate(this, 'hurt', [damage]);
    }

    /**
     * Heals in the next damage phase. False as for `hurt`.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<number>} amount
     * @returns {boolean}
     */
    heal(entity, amount) {
        return operate(this, 'heal', [entity, amount]);
    }

    /**
     * Whether the two are on one team. No entity is its own ally.
     * @param {s.Given<s.Entity>} a
     * @param {s.Given<s.Entity>} b
     * @returns {boolean}
     */
    areAllies(a, b) {
        return operate(this, 'are_allies', [a, b]);
    }

    /**
     * Pushes at once, and hurts in the next damage phase, with the damage credited to `owner`.
     * @param {s.Given<s.Blast>} blast
     * @param {s.Given<s.Vec3>} position
     * @param {s.Given<s.Entity>} [owner]
     * @returns {void}
     */
    applyBlast(blast, position, owner) {
        return operate(this, 'apply_blast', [blast, position, owner]);
    }

    /**
     * Replaces an entity by its pieces. False if it is not destructible.
     * @param {s.Given<s.Entity>} entity
     * @returns {boolean}
     */
    shatter(entity) {
        return operate(this, 'shatter', [entity]);
    }

    /**
     * Spawns a shot. No entity if the prefab is no projectile, or the world is full.
     * @param {s.Given<s.Shot>} shot
     * @returns {s.Entity}
     */
    launch(shot) {
        return operate(this, 'launch', [shot]);
    }

    /**
     * Where a shot would be after each tick, until it stops or `ticks` have passed.
     * @param {s.Given<s.Shot>} shot
     * @param {s.Given<number>} ticks
     * @returns {s.Vec3[]}
     */
    predictPath(shot, ticks) {
        return operate(this, 'predict_path', [shot, ticks]);
    }

    /**
     * The velocity, of length `speed`, whose parabola passes through `to`. None if that is out of reach.
     * @param {s.Given<s.Vec3>} from
     * @param {s.Given<s.Vec3>} to
     * @param {s.Given<number>} speed
     * @param {s.Given<s.Vec3>} gravity
     * @param {s.Given<s.Lob>} [lob]
     * @returns {s.Vec3 | undefined}
     */
    launchVelocity(from, to, speed, gravity, lob) {
        return operate(this, 'launch_velocity', [from, to, speed, gravity, lob]);
    }

    /**
     * Where a straight shot first meets a target that keeps its velocity. None if it can't catch it.
     * @param {s.Given<s.Vec3>} from
     * @param {s.Given<number>} speed
     * @param {s.Given<s.Vec3>} target
     * @param {s.Given<s.Vec3>} targetVelocity
     * @returns {s.Vec3 | undefined}
     */
    lead(from, speed, target, targetVelocity) {
        return operate(this, 'lead', [from, speed, target, targetVelocity]);
    }

    /**
     * Spawns a weapon into the holster, or an empty hand. No entity if it is no weapon, or there is no room.
     * @param {s.Given<s.Entity>} holder
     * @param {s.Given<s.Name>} prefab
     * @returns {s.Entity}
     */
    giveWeapon(holder, prefab) {
        return operate(this, 'give_weapon', [holder, prefab]);
    }

    /**
     * Puts a weapon in hand. False if the holder lacks it.
     * @param {s.Given<s.Entity>} holder
     * @param {s.Given<s.Entity>} weapon
     * @returns {boolean}
     */
    drawWeapon(holder, weapon) {
        return operate(this, 'draw_weapon', [holder, weapon]);
    }

    /**
     * No entity if the holder has no weapon.
     * @param {s.Given<s.Entity>} holder
     * @returns {s.Entity}
     */
    weaponInHand(holder) {
        return operate(this, 'weapon_in_hand', [holder]);
    }

    /**
     * The holder's weapon of this prefab, or no entity.
     * @param {s.Given<s.Entity>} holder
     * @param {s.Given<s.Name>} prefab
     * @returns {s.Entity}
     */
    findWeapon(holder, prefab) {
        return operate(this, 'find_weapon', [holder, prefab]);
    }

    /**
     * Adds to the reserve, and gives how many rounds fitted.
     * @param {s.Given<s.Entity>} weapon
     * @param {s.Given<number>} amount
     * @returns {number}
     */
    giveAmmo(weapon, amount) {
        return operate(this, 'give_ammo', [weapon, amount]);
    }

    /**
     * Rounds that no longer fit go to the reserve. False without `ammo`, or if the size is not above 0.
     * @param {s.Given<s.Entity>} weapon
     * @param {s.Given<number>} size
     * @returns {boolean}
     */
    resizeMagazine(weapon, size) {
        return operate(this, 'resize_magazine', [weapon, size]);
    }

    /**
     * How many of an item the holder has.
     * @param {s.Given<s.Entity>} holder
     * @param {s.Given<s.Name>} item
     * @returns {number}
     */
    countItems(holder, item) {
        return operate(this, 'count_items', [holder, item]);
    }

    /**
     * Gives how many of the items fitted.
     * @param {s.Given<s.Entity>} holder
     * @param {s.Given<s.Name>} item
     * @param {s.Given<number>} amount
     * @returns {number}
     */
    giveItems(holder, item, amount) {
        return operate(this, 'give_items', [holder, item, amount]);
    }

    /**
     * False, with nothing taken, if the holder has fewer.
     * @param {s.Given<s.Entity>} holder
     * @param {s.Given<s.Name>} item
     * @param {s.Given<number>} amount
     * @returns {boolean}
     */
    takeItems(holder, item, amount) {
        return operate(this, 'take_items', [holder, item, amount]);
    }

    /**
     * Whether the pickup is available and would give the character anything.
     * @param {s.Given<s.Entity>} character
     * @param {s.Given<s.Pickup>} pickup
     * @returns {boolean}
     */
    hasUseFor(character, pickup) {
        return operate(this, 'has_use_for', [character, pickup]);
    }

    /**
     * An attribute's value, with its modifiers applied.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Name>} name
     * @returns {number | undefined}
     */
    attribute(entity, name) {
        return operate(this, 'attribute', [entity, name]);
    }

    /**
     * Changes the base value, within its range. False if there is no such attribute.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Name>} name
     * @param {s.Given<number>} amount
     * @returns {boolean}
     */
    addToAttribute(entity, name, amount) {
        return operate(this, 'add_to_attribute', [entity, name, amount]);
    }

    /**
     * Subtracts from the base value. False, with nothing taken, if that would leave less than its min.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Name>} name
     * @param {s.Given<number>} amount
     * @returns {boolean}
     */
    spendAttribute(entity, name, amount) {
        return operate(this, 'spend_attribute', [entity, name, amount]);
    }

    /**
     * Adds a modifier. False if there is no such attribute, its duration is not above 0, or there is no room.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.AttributeModifier>} modifier
     * @returns {boolean}
     */
    modifyAttribute(entity, modifier) {
        return operate(this, 'modify_attribute', [entity, modifier]);
    }

    /**
     * Adds to an entity's points and its team's. False if it has no score, or no round is being played.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<number>} points
     * @returns {boolean}
     */
    award(entity, points) {
        return operate(this, 'award', [entity, points]);
    }

    /**
     * Best first: by most points, then fewest deaths.
     * @returns {s.Standing[]}
     */
    standings() {
        return operate(this, 'standings', []);
    }

    /**
     * Ends the round now, won by an entity, a team or neither. False if no round is being played.
     * @param {s.Given<s.Entity>} [winner]
     * @param {s.Given<s.Name>} [team]
     * @returns {boolean}
     */
    endRound(winner, team) {
        return operate(this, 'end_round', [winner, team]);
    }

    /**
     * Starts the next round now: the scene comes back, and scores are kept.
     * @returns {void}
     */
    startRound() {
        return operate(this, 'start_round', []);
    }

    /**
     * Like `start_round`, but as the first round, with every score at 0.
     * @returns {void}
     */
    startMatch() {
        return operate(this, 'start_match', []);
    }

    /**
     * The rounds that an entity has won, or its team if it has one.
     * @param {s.Given<s.Entity>} entity
     * @returns {number}
     */
    roundsWon(entity) {
        return operate(this, 'rounds_won', [entity]);
    }

    /**
     * The rounds that a team has won.
     * @param {s.Given<s.Name>} team
     * @returns {number}
     */
    roundsWonByTeam(team) {
        return operate(this, 'rounds_won_by_team', [team]);
    }

    /**
     * Whether somebody plays the slot.
     * @param {s.Given<number>} player
     * @returns {boolean}
     */
    isConnected(player) {
        return operate(this, 'is_connected', [player]);
    }

    /**
     * Cross-fades to a state or a clip. False if the entity has no animation, or there is no such name.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Name>} name
     * @param {s.Given<s.PlayOptions>} [options]
     * @returns {boolean}
     */
    play(entity, name, options) {
        return operate(this, 'play', [entity, name, options]);
    }

    /**
     * Hands a layer back to the states. False if `play` was not in charge of it.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<number>} [layer]
     * @returns {boolean}
     */
    stopPlaying(entity, layer) {
        return operate(this, 'stop_playing', [entity, layer]);
    }

    /**
     * The seconds that a state or a clip has played, in this loop. None unless it is its layer's latest.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Name>} name
     * @returns {number | undefined}
     */
    timeIn(entity, name) {
        return operate(this, 'time_in', [entity, name]);
    }

    /**
     * Every joint that the rules keep of an entity's skeleton.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.PosedJoint[]}
     */
    poseOf(entity) {
        return operate(this, 'pose_of', [entity]);
    }

    /**
     * An entity's hitboxes, with each position and rotation in the world.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Hitbox[]}
     */
    hitboxesInWorld(entity) {
        return operate(this, 'hitboxes_in_world', [entity]);
    }

    /**
     * Makes an entity a ragdoll. False if it has no `ragdoll`, is one already, or there is no room.
     * @param {s.Given<s.Entity>} entity
     * @param {s.Given<s.Push>} [blow]
     * @returns {boolean}
     */
    startRagdoll(entity, blow) {
        return operate(this, 'start_ragdoll', [entity, blow]);
    }

    /**
     * Stands an entity up where it lies. False if it was no ragdoll.
     * @param {s.Given<s.Entity>} entity
     * @returns {boolean}
     */
    endRagdoll(entity) {
        return operate(this, 'end_ragdoll', [entity]);
    }

    /**
     * The bodies of a ragdoll, the topmost first.
     * @param {s.Given<s.Entity>} entity
     * @returns {s.Entity[]}
     */
    limbsOf(entity) {
        return operate(this, 'limbs_of', [entity]);
    }
}

/** Arithmetic that gives the bits of the C++. */
export const fixedMath = {
    /**
     * Rounded to nearest.
     * @param {s.Given<number>} a
     * @param {s.Given<number>} b
     * @returns {number}
     */
    multiply(a, b) {
        return operate(undefined, 'multiply', [a, b]);
    },

    /**
     * Rounded to nearest. A result that is out of range is clamped.
     * @param {s.Given<number>} a
     * @param {s.Given<number>} b
     * @returns {number}
     */
    divide(a, b) {
        return operate(undefined, 'divide', [a, b]);
    },

    /**
     * 0 for a negative x.
     * @param {s.Given<number>} x
     * @returns {number}
     */
    sqrt(x) {
        return operate(undefined, 'sqrt', [x]);
    },

    /**
     * The sine.
     * @param {s.Given<number>} radians
     * @returns {number}
     */
    sin(radians) {
        return operate(undefined, 'sin', [radians]);
    },

    /**
     * The cosine.
     * @param {s.Given<number>} radians
     * @returns {number}
     */
    cos(radians) {
        return operate(undefined, 'cos', [radians]);
    },

    /**
     * Exact at every multiple of 90.
     * @param {s.Given<number>} degrees
     * @returns {number}
     */
    sinDegrees(degrees) {
        return operate(undefined, 'sin_degrees', [degrees]);
    },

    /**
     * Exact at every multiple of 90.
     * @param {s.Given<number>} degrees
     * @returns {number}
     */
    cosDegrees(degrees) {
        return operate(undefined, 'cos_degrees', [degrees]);
    },

    /**
     * From -pi to pi.
     * @param {s.Given<number>} y
     * @param {s.Given<number>} x
     * @returns {number}
     */
    atan2(y, x) {
        return operate(undefined, 'atan2', [y, x]);
    },

    /**
     * In radians. x is clamped to -1..1.
     * @param {s.Given<number>} x
     * @returns {number}
     */
    asin(x) {
        return operate(undefined, 'asin', [x]);
    },

    /**
     * In radians. x is clamped to -1..1.
     * @param {s.Given<number>} x
     * @returns {number}
     */
    acos(x) {
        return operate(undefined, 'acos', [x]);
    },

    /**
     * e to the power x, clamped to the range of a number.
     * @param {s.Given<number>} x
     * @returns {number}
     */
    exp(x) {
        return operate(undefined, 'exp', [x]);
    },

    /**
     * The natural logarithm.
     * @param {s.Given<number>} x
     * @returns {number}
     */
    log(x) {
        return operate(undefined, 'log', [x]);
    },

    /**
     * x to a power, clamped to the range of a number.
     * @param {s.Given<number>} x
     * @param {s.Given<number>} exponent
     * @returns {number}
     */
    pow(x, exponent) {
        return operate(undefined, 'pow', [x, exponent]);
    },

    /**
     * The same angle.
     * @param {s.Given<number>} degrees
     * @returns {number}
     */
    toRadians(degrees) {
        return operate(undefined, 'to_radians', [degrees]);
    },

    /**
     * The same angle.
     * @param {s.Given<number>} radians
     * @returns {number}
     */
    toDegrees(radians) {
        return operate(undefined, 'to_degrees', [radians]);
    },

    /**
     * The same angle, above -180 and up to 180.
     * @param {s.Given<number>} degrees
     * @returns {number}
     */
    wrapDegrees(degrees) {
        return operate(undefined, 'wrap_degrees', [degrees]);
    },

    /**
     * Each part is rounded once.
     * @param {s.Given<s.Vec3>} v
     * @param {s.Given<number>} factor
     * @returns {s.Vec3}
     */
    scale(v, factor) {
        return operate(undefined, 'scale', [v, factor]);
    },

    /**
     * Rounded once.
     * @param {s.Given<s.Vec3>} a
     * @param {s.Given<s.Vec3>} b
     * @returns {number}
     */
    dot(a, b) {
        return operate(undefined, 'dot', [a, b]);
    },

    /**
     * Each part is rounded once.
     * @param {s.Given<s.Vec3>} a
     * @param {s.Given<s.Vec3>} b
     * @returns {s.Vec3}
     */
    cross(a, b) {
        return operate(undefined, 'cross', [a, b]);
    },

    /**
     * The length of v, clamped to the range of a number.
     * @param {s.Given<s.Vec3>} v
     * @returns {number}
     */
    length(v) {
        return operate(undefined, 'length', [v]);
    },

    /**
     * The unit vector along v, or zero for zero.
     * @param {s.Given<s.Vec3>} v
     * @returns {s.Vec3}
     */
    normalise(v) {
        return operate(undefined, 'normalise', [v]);
    },

    /**
     * Some unit vector at a right angle to v.
     * @param {s.Given<s.Vec3>} v
     * @returns {s.Vec3}
     */
    perpendicular(v) {
        return operate(undefined, 'perpendicular', [v]);
    },

    /**
     * v, shortened to `most` if it is longer.
     * @param {s.Given<s.Vec3>} v
     * @param {s.Given<number>} most
     * @returns {s.Vec3}
     */
    clampLength(v, most) {
        return operate(undefined, 'clamp_length', [v, most]);
    },

    /**
     * Goes towards `to` by at most `step`, and lands on it exactly.
     * @param {s.Given<s.Vec3>} from
     * @param {s.Given<s.Vec3>} to
     * @param {s.Given<number>} step
     * @returns {s.Vec3}
     */
    moveTowards(from, to, step) {
        return operate(undefined, 'move_towards', [from, to, step]);
    },

    /**
     * A turn, anticlockwise as seen from the tip of the unit vector.
     * @param {s.Given<s.Vec3>} axis
     * @param {s.Given<number>} degrees
     * @returns {s.Quat}
     */
    about(axis, degrees) {
        return operate(undefined, 'about', [axis, degrees]);
    },

    /**
     * About the fixed X, then Y, then Z, as a scene's `rotation`.
     * @param {s.Given<s.Vec3>} degrees
     * @returns {s.Quat}
     */
    fromEuler(degrees) {
        return operate(undefined, 'from_euler', [degrees]);
    },

    /**
     * The shortest turn from one unit vector to another.
     * @param {s.Given<s.Vec3>} from
     * @param {s.Given<s.Vec3>} to
     * @returns {s.Quat}
     */
    between(from, to) {
        return operate(undefined, 'between', [from, to]);
    },

    /**
     * Turns +X to the unit vector `forward`, and +Z towards `up`.
     * @param {s.Given<s.Vec3>} forward
     * @param {s.Given<s.Vec3>} up
     * @returns {s.Quat}
     */
    looking(forward, up) {
        return operate(undefined, 'looking', [forward, up]);
    },

    /**
     * One turn after the other.
     * @param {s.Given<s.Quat>} second
     * @param {s.Given<s.Quat>} first
     * @returns {s.Quat}
     */
    combine(second, first) {
        return operate(undefined, 'combine', [second, first]);
    },

    /**
     * Turns a vector.
     * @param {s.Given<s.Quat>} rotation
     * @param {s.Given<s.Vec3>} v
     * @returns {s.Vec3}
     */
    rotate(rotation, v) {
        return operate(undefined, 'rotate', [rotation, v]);
    },

    /**
     * Where a point that is given in a frame is in the world.
     * @param {s.Given<s.Transform>} frame
     * @param {s.Given<s.Vec3>} point
     * @returns {s.Vec3}
     */
    toWorld(frame, point) {
        return operate(undefined, 'to_world', [frame, point]);
    },

    /**
     * Where a point of the world is in a frame.
     * @param {s.Given<s.Transform>} frame
     * @param {s.Given<s.Vec3>} point
     * @returns {s.Vec3}
     */
    toLocal(frame, point) {
        return operate(undefined, 'to_local', [frame, point]);
    },

    /**
     * From a at 0 to b at 1: along the straight line, turning the short way round.
     * @param {s.Given<s.Transform>} a
     * @param {s.Given<s.Transform>} b
     * @param {s.Given<number>} share
     * @returns {s.Transform}
     */
    interpolate(a, b, share) {
        return operate(undefined, 'interpolate', [a, b, share]);
    },
};
