// A running world as a source of frames for the viewer's renderer.
import * as THREE from 'three';
import { blendFigures } from '../page/render/figures.js';
import { figureOf, wheelsOf } from './figure.js';
import { blastSeconds, shotSeconds } from '../page/render/frame.js';
/** @import { Entity, GameEvent, Vec3, World } from 'fixstep' */
/** @import { Blast, Frame, Kind, Level, Shot, Drawable } from '../page/render/frame.js' */

/** @type {[string, Kind][]} The first of these fields that an entity has decides its kind. */
const kindsByField = [
    ['character.player', 'character'],
    ['water.density', 'water'],
    ['hazard.interval', 'hazard'],
    ['projectile.owner', 'projectile'],
    ['seat.driver', 'vehicle'],
    ['explosive.radius', 'explosive'],
    ['body.mass', 'body'],
    ['weapon.holder', 'weapon'],
    ['pickup.away', 'pickup'],
    ['spawn_point.team', 'spawn'],
];
/** Metres. A longer move in one tick is a teleport, and is not interpolated. */
const longestStride = 2;

/** @param {unknown} field A vector field of an event. */
const vectorOf = (field) => new THREE.Vector3(.../** @type {Vec3} */ (field));

export class Stage {
    /** @type {GameEvent[]} The events that the HUD has yet to take. */
    news = [];
    #world;
    /** Gravity sources that never move. They are not static entities, but are drawn as part of the level. */
    #grounds;
    /** @type {Map<string, {entity: Entity, drawable: Drawable, blastRadius?: number}>} By name. */
    #now = new Map();
    #before = this.#now;
    /** @type {Map<Entity, number>} */
    #sides = new Map();
    /** @type {Map<Entity | string, number>} By a team's name, or by a character that has no team. */
    #teams = new Map();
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
        const drawables = [...this.#world.statics(), ...this.#grounds].map((entity) => {
            const pose = [
                'position.x',
                'position.y',
                'position.z',
                'rotation.x',
                'rotation.y',
                'rotation.z',
                'rotation.w',
            ];
            return this.#drawableOf(
                entity,
                pose.map((path) => this.#world.get(`transform.${path}`, entity) ?? 0),
                'level',
            );
        });
        const landmarks = [...this.#now.values()]
            .map(({ drawable }) => drawable)
            .filter(({ kind }) => kind === 'character');
        return { drawables: drawables.filter(({ kind }) => kind !== 'marker'), landmarks };
    }

    /**
     * @param {Entity} entity
     * @param {ArrayLike<number>} pose
     * @param {Kind} plainKind The kind to use if the entity has only a collider.
     */
    #drawableOf(entity, pose, plainKind) {
        const world = this.#world;
        /** @param {string} path */
        const get = (path) => world.get(path, entity);
        const shape = world.shape(entity);
        const bare = !shape ? 'marker' : get('collider.trigger') ? 'trigger' : plainKind;
        /** @type {Drawable} */
        const drawable = {
            name: world.name(entity),
            kind: kindsByField.find(([path]) => get(path) !== undefined)?.[1] ?? bare,
            position: new THREE.Vector3(pose[0], pose[1], pose[2]),
            rotation: new THREE.Quaternion(pose[3], pose[4], pose[5], pose[6]).normalize(),
            shape,
            inactive: get('dead.since') !== undefined,
        };
        if (drawable.kind === 'character') {
            const team = world.read('team', entity)?.name || entity;
            this.#teams.set(team, this.#teams.get(team) ?? this.#teams.size);
            this.#sides.set(entity, this.#teams.get(team) ?? 0);
            const height = drawable.position.distanceTo(
                vectorOf(world.eye(entity)?.position ?? drawable.position.toArray()),
            );
            drawable.eye = { height, pitch: ((get('character.pitch') ?? 0) * Math.PI) / 180 };
        }
        drawable.side = this.#sides.get(
            world.bits('projectile.owner', entity) ?? world.bits('limb.of', entity) ?? entity,
        );
        drawable.figure = figureOf(world, entity, drawable);
        if (get('car.steering') !== undefined) drawable.wheels = wheelsOf(world, entity, drawable);
        return drawable;
    }

    /**
     * Captures the world's new state. Call it after each step.
     * @param {GameEvent[]} events
     */
    update(events) {
        const world = this.#world;
        const { entities, transforms } = world.poses();
        this.#before = this.#now;
        this.#now = new Map();
        entities.forEach((entity, place) => {
            if (world.get('pickup.away', entity) || this.#grounds.includes(entity)) return;
            const drawable = this.#drawableOf(entity, transforms.subarray(7 * place), 'mover');
            this.#now.set(drawable.name, { entity, drawable, blastRadius: world.get('explosive.radius', entity) });
        });
        for (const event of events) {
            this.news.push(event);
            if (event.type === 'fired') this.#addShots(event, events);
            if (event.type !== 'explosion') continue;
            // An entity that explodes in the tick it spawns appears in no state, so its radius is unknown.
            const radius = this.#before.get(String(event.entity))?.blastRadius ?? 1;
            this.#blasts.push({ centre: vectorOf(event.position), radius, age: 0, tick: world.tick });
        }
    }

    /** @param {string} name The colour of a character goes by this. */
    sideOf(name) {
        return this.#now.get(name)?.drawable.side;
    }

    /**
     * Adds a tracer to each point that a hitscan shot hit, or to the weapon's range if it missed.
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
        const side = this.sideOf(String(fired.entity));
        for (const to of struck ? hits.map((hit) => vectorOf(hit.position)) : [farthest]) {
            this.#shots.push({ from, to, struck, side, age: 0, tick: world.tick });
        }
    }

    /**
     * @param {number} share The interpolation factor from the previous state to the latest.
     * @returns {Frame}
     */
    frame(share) {
        const { tick, rules } = this.#world;
        /** @type {<T extends {tick: number}>(effects: T[], seconds: number) => (T & {age: number})[]} */
        const aged = (effects, seconds) =>
            effects
                .map((effect) => ({ ...effect, age: (tick + share - effect.tick) / (seconds * rules.tickRate) }))
                .filter(({ age }) => age < 1);
        this.#shots = aged(this.#shots, shotSeconds);
        this.#blasts = aged(this.#blasts, blastSeconds);
        const drawables = [...this.#now.values()].map(({ drawable }) => {
            const old = this.#before.get(drawable.name)?.drawable;
            if (!old || old.position.distanceTo(drawable.position) > longestStride) return drawable;
            const position = old.position.clone().lerp(drawable.position, share);
            const rotation = old.rotation.clone().slerp(drawable.rotation, share);
            const eye = drawable.eye &&
                old.eye && { ...drawable.eye, pitch: old.eye.pitch + share * (drawable.eye.pitch - old.eye.pitch) };
            const figure = drawable.figure && old.figure && blendFigures(old.figure, drawable.figure, share);
            return { ...drawable, position, rotation, eye, figure };
        });
        return { drawables, shots: this.#shots, blasts: this.#blasts };
    }
}
