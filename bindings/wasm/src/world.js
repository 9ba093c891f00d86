// A world: stepping it, placing things in it, asking where they are, and saving it.
import { asText, attempt, call, engine, fill, i64, make, out, takeText, u32, u64 } from './calls.js';
import { entitiesIn } from './fields.js';
import { structs } from './generated/native.js';
import { Operations } from './generated/operations.js';
import { Handle, ofKind, using } from './handle.js';
import { fromFixed } from './numbers.js';
import { packFilter, packShape } from './queries.js';
import { Shapes, readHitboxes, readJoints } from './shapes.js';
import { inHex, packStructs, readStruct, readStructs, sizeOf } from './structs.js';
/** @import { Inputs } from './inputs.js' */
/** @import { Filter, Hit, Shape } from './queries.js' */
/** @import { Rules } from './rules.js' */
/** @import { GameTypes } from './types.js' */
/** @import { Entity, Transform, Vec3 } from './values.js' */

/** @typedef {{tick: number, type: string, [field: string]: unknown}} GameEvent Entities go by name. */

const poseSize = sizeOf('pose');
const [, [, , transformOffset]] = structs.pose.members;

/** @param {Vec3} vector */
const packVector = (vector) => packStructs('vec3', vector);
/** @param {Transform} transform */
const packTransform = (transform) => packStructs('transform', transform);

/** @type {(lines: string) => GameEvent[]} */
export const eventsIn = (lines) =>
    lines
        .split('\n')
        .filter((line) => line !== '')
        .map((line) => JSON.parse(line));

/** A world that the engine has made already. */
export class Made {
    /**
     * @param {number} world
     * @param {GameTypes} types
     */
    constructor(world, types) {
        this.world = world;
        this.types = types;
    }
}

export class World extends Operations {
    #shapes = new Shapes();

    /**
     * @param {Rules | Made} rules
     * @param {bigint} [seed] Without one, the scene's.
     */
    constructor(rules, seed) {
        const given = seed === undefined ? 0 : BigUint64Array.of(seed);
        super(rules instanceof Made ? rules.world : make('world_new', ofKind('rules', rules), given), rules.types);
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
        return inHex(u64(out));
    }

    /** Those of the last step, in order. */
    events() {
        return eventsIn(takeText(make('world_events_json', this)));
    }

    /** The whole state, as JSON. */
    dump() {
        return takeText(make('world_dump', this));
    }

    /** Of all that are not static. `transforms` has seven numbers for each: a position, and a rotation with w last. */
    poses() {
        const { address, count } = fill(poseSize, 'world_poses', this);
        const [entities, transforms] = [new BigUint64Array(count), new Float64Array(7 * count)];
        for (let place = 0; place < count; ++place) {
            const pose = address + poseSize * place;
            entities[place] = u64(pose);
            for (let part = 0; part < 7; ++part)
                transforms[7 * place + part] = fromFixed(i64(pose + transformOffset + 8 * part));
        }
        return { entities, transforms };
    }

    /** @returns {Entity[]} Those that never change. */
    statics() {
        return readStructs('pose', fill(poseSize, 'world_statics', this)).map(({ entity }) => entity);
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
        return this.view(character);
    }

    /** @param {Entity} entity Its collider. Like colliders give the same array. */
    shape(entity) {
        return this.#shapes.of(this, entity);
    }

    /** @param {Entity} entity Its skeleton's joints, in the world. Each comes after its `parent`, which may be -1. */
    joints(entity) {
        return readJoints(this, entity);
    }

    /** @param {Entity} entity Its hitboxes, as pieces in the world. */
    hitboxes(entity) {
        return readHitboxes(this, entity);
    }

    /**
     * The first thing that blocks the way from `origin` to `origin + motion`.
     * @param {Vec3} origin
     * @param {Vec3} motion
     * @param {Filter} filter
     * @returns {Hit | undefined}
     */
    raycast(origin, motion, filter = 0n) {
        const question = [packVector(origin), packVector(motion), packFilter(this.rules, filter)];
        return attempt('world_raycast', this, ...question, out) ? readStruct('hit', out) : undefined;
    }

    /**
     * The same for a shape.
     * @param {Shape} shape
     * @param {Transform} from
     * @param {Vec3} motion
     * @param {Filter} filter
     * @returns {Hit | undefined}
     */
    sweep(shape, from, motion, filter = 0n) {
        const question = [packShape(shape), packTransform(from), packVector(motion), packFilter(this.rules, filter)];
        return attempt('world_sweep', this, ...question, out) ? readStruct('hit', out) : undefined;
    }

    /**
     * All that a shape overlaps, in order of index.
     * @param {Shape} shape
     * @param {Transform} at
     * @param {Filter} filter
     */
    overlap(shape, at, filter = 0n) {
        return entitiesIn(
            fill(8, 'world_overlap', this, packShape(shape), packTransform(at), packFilter(this.rules, filter)),
        );
    }

    /** A snapshot, which means the same on every machine. */
    save() {
        return using(new Handle('snapshot', make('snapshot_new')), (snapshot) => {
            call('world_save', this, snapshot);
            call('snapshot_bytes', snapshot, out, out + 4);
            return engine.HEAPU8.slice(u32(out), u32(out) + u32(out + 4));
        });
    }

    /** @param {Uint8Array} bytes A snapshot. It is checked in full. */
    restore(bytes) {
        const snapshot = new Handle('snapshot', make('snapshot_from_bytes', this.rules, bytes, bytes.length));
        using(snapshot, () => call('world_restore', this, snapshot));
    }
}
