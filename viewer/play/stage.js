// A running world as a source of frames for the viewer's renderer.
import * as THREE from 'three';
import { blastSeconds, shotSeconds } from '../page/render/frame.js';
/** @import { Entity, GameEvent, Vec3, World } from 'fixstep' */
/** @import { Blast, Frame, Kind, Level, Shot, Thing } from '../page/render/frame.js' */

/** @type {[string, Kind][]} The first of these fields that an entity has decides its kind. */
const kindsByField = [
    ['character.player', 'character'],
    ['projectile.owner', 'projectile'],
    ['explosive.radius', 'explosive'],
    ['body.mass', 'body'],
    ['weapon.holder', 'weapon'],
    ['pickup.away', 'pickup'],
];
/** Metres. A longer move in one tick is a teleport, and is not blended. */
const longestStride = 2;

/** @param {unknown} field Of an event. */
const vectorOf = (field) => new THREE.Vector3(.../** @type {Vec3} */ (field));

export class Stage {
    #world;
    /** What has its own gravity is not static, but is drawn as level if it stays put. */
    #grounds;
    /** @type {Map<string, {entity: Entity, thing: Thing, blastRadius?: number}>} By name. */
    #now = new Map();
    #before = this.#now;
    /** @type {Map<Entity, number>} */
    #sides = new Map();
    /** @type {(Shot & {tick: number})[]} */
    #shots = [];
    /** @type {(Blast & {tick: number})[]} */
    #blasts = [];

    /** @param {World} world */
    constructor(world) {
        this.#world = world;
        this.#grounds = world.entities('gravity').filter((entity) => {
            const isSolid = world.get('collider.trigger', entity) === 0;
            return isSolid && !['trajectory', 'body', 'parent'].some((name) => world.entities(name).includes(entity));
        });
        this.update([]);
    }

    /** @returns {Level} */
    level() {
        const things = [...this.#world.statics(), ...this.#grounds].map((entity) => {
            const pose = [
                'position.x',
                'position.y',
                'position.z',
                'rotation.x',
                'rotation.y',
                'rotation.z',
                'rotation.w',
            ];
            return this.#thingOf(
                entity,
                pose.map((path) => this.#world.get(`transform.${path}`, entity) ?? 0),
                'level',
            );
        });
        const haunts = [...this.#now.values()].map(({ thing }) => thing).filter(({ kind }) => kind === 'character');
        return { things: things.filter(({ kind }) => kind !== 'marker'), haunts };
    }

    /**
     * @param {Entity} entity
     * @param {ArrayLike<number>} pose
     * @param {Kind} plainKind For a collider and no more.
     */
    #thingOf(entity, pose, plainKind) {
        const world = this.#world;
        /** @param {string} path */
        const get = (path) => world.get(path, entity);
        const shape = world.shape(entity);
        const bare = !shape ? 'marker' : get('collider.trigger') ? 'trigger' : plainKind;
        /** @type {Thing} */
        const thing = {
            name: world.name(entity),
            kind: kindsByField.find(([path]) => get(path) !== undefined)?.[1] ?? bare,
            position: new THREE.Vector3(pose[0], pose[1], pose[2]),
            rotation: new THREE.Quaternion(pose[3], pose[4], pose[5], pose[6]).normalize(),
            shape,
            inactive: get('dead.since') !== undefined,
        };
        if (thing.kind === 'character') {
            if (!this.#sides.has(entity)) this.#sides.set(entity, this.#sides.size);
            const height = thing.position.distanceTo(vectorOf(world.eye(entity)?.position ?? thing.position.toArray()));
            thing.eye = { height, pitch: ((get('character.pitch') ?? 0) * Math.PI) / 180 };
        }
        thing.side = this.#sides.get(world.bits('projectile.owner', entity) ?? entity);
        return thing;
    }

    /**
     * Call it after each step.
     * @param {GameEvent[]} events
     */
    update(events) {
        const world = this.#world;
        const { entities, transforms } = world.poses();
        this.#before = this.#now;
        this.#now = new Map();
        entities.forEach((entity, place) => {
            if (world.get('pickup.away', entity) || this.#grounds.includes(entity)) return;
            const thing = this.#thingOf(entity, transforms.subarray(7 * place), 'mover');
            this.#now.set(thing.name, { entity, thing, blastRadius: world.get('explosive.radius', entity) });
        });
        for (const event of events) {
            if (event.type === 'fired') this.#addShots(event, events);
            if (event.type !== 'explosion') continue;
            // What explodes in the tick in which it spawns is in no state, so its radius is not known.
            const radius = this.#before.get(String(event.entity))?.blastRadius ?? 1;
            this.#blasts.push({ centre: vectorOf(event.position), radius, age: 0, tick: world.tick });
        }
    }

    /**
     * A ray goes to each thing that it hit, or else as far as its weapon reaches.
     * @param {GameEvent} fired
     * @param {GameEvent[]} events
     */
    #addShots(fired, events) {
        const world = this.#world;
        const weapon = this.#now.get(String(fired.weapon))?.entity;
        const hitscan = 0;
        if (!weapon || world.get('weapon.kind', weapon) !== hitscan) return;
        const from = vectorOf(fired.position);
        const hits = events.filter(({ type, entity }) => type === 'hit' && entity === fired.entity);
        const farthest = from
            .clone()
            .addScaledVector(vectorOf(fired.direction), world.get('weapon.range', weapon) ?? 0);
        const struck = hits.length > 0;
        const side = this.#now.get(String(fired.entity))?.thing.side;
        for (const to of struck ? hits.map((hit) => vectorOf(hit.position)) : [farthest]) {
            this.#shots.push({ from, to, struck, side, age: 0, tick: world.tick });
        }
    }

    /**
     * @param {number} share Of the way from the state before to the latest.
     * @returns {Frame}
     */
    frame(share) {
        const { tick, rules } = this.#world;
        /** @type {<T extends {tick: number}>(flashes: T[], seconds: number) => (T & {age: number})[]} */
        const aged = (flashes, seconds) =>
            flashes
                .map((flash) => ({ ...flash, age: (tick + share - flash.tick) / (seconds * rules.tickRate) }))
                .filter(({ age }) => age < 1);
        this.#shots = aged(this.#shots, shotSeconds);
        this.#blasts = aged(this.#blasts, blastSeconds);
        const things = [...this.#now.values()].map(({ thing }) => {
            const old = this.#before.get(thing.name)?.thing;
            if (!old || old.position.distanceTo(thing.position) > longestStride) return thing;
            const position = old.position.clone().lerp(thing.position, share);
            const rotation = old.rotation.clone().slerp(thing.rotation, share);
            const eye = thing.eye &&
                old.eye && { ...thing.eye, pitch: old.eye.pitch + share * (thing.eye.pitch - old.eye.pitch) };
            return { ...thing, position, rotation, eye };
        });
        return { things, shots: this.#shots, blasts: this.#blasts };
    }
}
