// A world: stepping it, placing things in it, asking where they are, and saving it.
import { Handle, asText, attempt, call, engine, fill, i64, make, ofKind, out, takeText, u32, u64 } from './calls.js';
import { fixedAt, packTransform, packVector, transformAt } from './numbers.js';
import { hitAt, packFilter, packShape } from './queries.js';
import { readHitboxes, readJoints, readPieces } from './shapes.js';
import { Tables, entitiesIn } from './tables.js';
/** @import { Entity, Transform, Vec3 } from './numbers.js' */
/** @import { Shape } from './queries.js' */
/** @import { Inputs, Rules } from './rules.js' */
/** @import { Piece } from './shapes.js' */

/** @typedef {{tick: number, type: string, [field: string]: unknown}} GameEvent Entities go by name. */

const poseSize = 64;
const ownCollider = 0xffffffff;
const mostOwnShapes = 1024;

export class World extends Tables {
    /** @type {Map<number, Piece[]>} By the number of the collider. */
    #shapes = new Map();
    /** @type {Map<string, Piece[]>} Of colliders that were set at run time. */
    #ownShapes = new Map();

    /**
     * @param {Rules | number} rules A number is a world that the engine lends.
     * @param {bigint} [seed] Without one, the scene's.
     */
    constructor(rules, seed) {
        const given = seed === undefined ? 0 : BigUint64Array.of(seed);
        super(typeof rules === 'number' ? rules : make('world_new', ofKind('rules', rules), given));
    }

    /** @param {Inputs} inputs Their commands are used up. */
    step(inputs) {
        ofKind('inputs', inputs);
        try {
            call('world_step', this, inputs);
        } finally {
            call('inputs_clear_commands', inputs);
        }
    }

    get tick() {
        call('world_tick', this, out);
        return Number(i64(out));
    }

    /** Of the whole state, in 16 hexadecimal digits. */
    hash() {
        call('world_hash', this, out);
        return u64(out).toString(16).padStart(16, '0');
    }

    /** @returns {GameEvent[]} Those of the last step, in order. */
    events() {
        const lines = takeText(make('world_events_json', this)).split('\n');
        return lines.filter((line) => line !== '').map((line) => JSON.parse(line));
    }

    /** Of all that are not static. `transforms` has seven numbers for each: a position, and a rotation with w last. */
    poses() {
        const { address, count } = fill(poseSize, 'world_poses', this);
        const [entities, transforms] = [new BigUint64Array(count), new Float64Array(7 * count)];
        for (let place = 0; place < count; ++place) {
            const pose = address + poseSize * place;
            entities[place] = u64(pose);
            for (let part = 0; part < 7; ++part) transforms[7 * place + part] = fixedAt(pose + 8 + 8 * part);
        }
        return { entities, transforms };
    }

    /** The entities that never change. */
    statics() {
        const { address, count } = fill(poseSize, 'world_statics', this);
        return Array.from({ length: count }, (_, place) => u64(address + poseSize * place));
    }

    /** @param {Entity} entity */
    name(entity) {
        return takeText(make('world_name', this, entity));
    }

    /**
     * 64 bits that depend on the seed, the tick, the entity and the purpose, and on nothing else.
     * @param {Entity} drawer It may be 0n.
     * @param {string} purpose
     */
    random(drawer, purpose) {
        call('world_random', this, drawer, asText(purpose), out, 1);
        return u64(out);
    }

    /**
     * @param {string} prefab
     * @param {Transform} at
     * @param {Entity} cause
     */
    spawn(prefab, at, cause = 0n) {
        call('world_spawn', this, this.rules.prefab(prefab), packTransform(at), cause, out);
        return u64(out);
    }

    /**
     * Moves and turns it. False if it is not there.
     * @param {Entity} entity
     * @param {Transform} to
     */
    move(entity, to) {
        return attempt('world_move', this, entity, packTransform(to));
    }

    /** @param {Entity} entity False if it is not there. */
    despawn(entity) {
        return attempt('world_despawn', this, entity);
    }

    /** @param {Entity} character It looks along its own X, with Z up. */
    eye(character) {
        return attempt('world_eye', this, character, out) ? transformAt(out) : undefined;
    }

    /** @param {Entity} entity Its collider. Like colliders give the same array. */
    shape(entity) {
        if (!attempt('world_collider', this, entity, out)) return undefined;
        const collider = u32(out);
        if (collider === ownCollider) return this.#ownShape(entity);
        if (!this.#shapes.has(collider)) this.#shapes.set(collider, readPieces(this, entity));
        return this.#shapes.get(collider);
    }

    /** @param {Entity} entity Its skeleton's joints, in the world. Each comes after its `parent`, which may be -1. */
    joints(entity) {
        return readJoints(this, entity);
    }

    /** @param {Entity} entity Its hitboxes, as pieces in the world. */
    hitboxes(entity) {
        return readHitboxes(this, entity);
    }

    /** @param {Entity} entity Its collider was set at run time. The array stays the same for as long as that does. */
    #ownShape(entity) {
        const pieces = readPieces(this, entity);
        const key = JSON.stringify(pieces.map(({ corners, ...rest }) => [rest, corners?.length, corners?.slice(0, 9)]));
        if (this.#ownShapes.size > mostOwnShapes) this.#ownShapes.clear();
        if (!this.#ownShapes.has(key)) this.#ownShapes.set(key, pieces);
        return this.#ownShapes.get(key);
    }

    /**
     * The first thing that blocks the way from `origin` to `origin + motion`.
     * @param {Vec3} origin
     * @param {Vec3} motion
     * @param {Entity} ignore
     */
    raycast(origin, motion, ignore = 0n) {
        const found = attempt('world_raycast', this, packVector(origin), packVector(motion), packFilter(ignore), out);
        return found ? hitAt(out) : undefined;
    }

    /**
     * The same for a shape.
     * @param {Shape} shape
     * @param {Transform} from
     * @param {Vec3} motion
     * @param {Entity} ignore
     */
    sweep(shape, from, motion, ignore = 0n) {
        const question = [packShape(shape), packTransform(from), packVector(motion), packFilter(ignore)];
        return attempt('world_sweep', this, ...question, out) ? hitAt(out) : undefined;
    }

    /**
     * All that a shape overlaps, in order of index.
     * @param {Shape} shape
     * @param {Transform} at
     * @param {Entity} ignore
     */
    overlap(shape, at, ignore = 0n) {
        return entitiesIn(fill(8, 'world_overlap', this, packShape(shape), packTransform(at), packFilter(ignore)));
    }

    /** A snapshot, which means the same on every machine. */
    save() {
        const snapshot = new Handle('snapshot', make('snapshot_new'));
        try {
            call('world_save', this, snapshot);
            call('snapshot_bytes', snapshot, out, out + 4);
            return engine.HEAPU8.slice(u32(out), u32(out) + u32(out + 4));
        } finally {
            snapshot.free();
        }
    }

    /** @param {Uint8Array} bytes A snapshot. It is checked in full. */
    restore(bytes) {
        const snapshot = new Handle('snapshot', make('snapshot_from_bytes', this.rules, bytes, bytes.length));
        try {
            call('world_restore', this, snapshot);
        } finally {
            snapshot.free();
        }
    }
}
