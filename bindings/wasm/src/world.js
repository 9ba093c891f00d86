// A world: stepping it, reading it and changing it.
import {
    FixstepError,
    Handle,
    attempt,
    call,
    engine,
    fill,
    i64,
    make,
    ofKind,
    out,
    takeText,
    u32,
    u64,
} from './calls.js';
import { fixedAt, packTransform, packVector, transformAt } from './numbers.js';
import { hitAt, packFilter, packShape } from './queries.js';
import { withRow } from './rows.js';
import { Rules } from './rules.js';
import { readPieces } from './shapes.js';
/** @import { Entity, Transform, Vec3 } from './numbers.js' */
/** @import { Shape } from './queries.js' */
/** @import { Row } from './rows.js' */
/** @import { Inputs, Role, Value } from './rules.js' */
/** @import { Piece } from './shapes.js' */

/** @typedef {Entity | number} Owner An entity, a player, or a place in a list; 0 for a singleton. */
/** @typedef {{tick: number, type: string, [field: string]: unknown}} GameEvent Entities go by name. */

const poseSize = 64;

/** @param {{address: number, count: number}} list */
const entitiesIn = ({ address, count }) => Array.from({ length: count }, (_, place) => u64(address + 8 * place));

export class World extends Handle {
    /** @type {Map<number, Piece[]>} By the number of the collider. */
    #shapes = new Map();

    /**
     * @param {Rules | number} rules A number is a world that the engine lends.
     * @param {bigint} [seed] Without one, the scene's.
     */
    constructor(rules, seed) {
        const given = seed === undefined ? 0 : BigUint64Array.of(seed);
        super('world', typeof rules === 'number' ? rules : make('world_new', ofKind('rules', rules), given));
        /** @readonly It is freed with the world. */
        this.rules = new Rules(make('world_rules', this));
    }

    free() {
        this.rules.free();
        super.free();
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

    /** @param {string} component Those that are not static and have it enabled. */
    entities(component) {
        return entitiesIn(fill(8, 'world_entities', this, this.rules.table('component', component)));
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
     * A field's exact bits. Undefined if the owner has no such row.
     * @param {string} path Such as "health.current".
     * @param {Owner} owner
     * @param {Role} role
     */
    bits(path, owner, role = 'component') {
        return attempt('world_get', this, this.rules.field(role, path).id, BigInt(owner), out) ? i64(out) : undefined;
    }

    /**
     * A field as a number: a flag is 0 or 1, a choice counts from 0, and a duration is in ticks.
     * @param {string} path
     * @param {Owner} owner
     * @param {Role} role
     */
    get(path, owner, role = 'component') {
        const bits = this.bits(path, owner, role);
        return bits === undefined ? undefined : this.rules.field(role, path).toNumber(bits);
    }

    /**
     * @param {string} path
     * @param {Owner} owner
     * @param {Value} value
     * @param {Role} role
     */
    set(path, owner, value, role = 'component') {
        const field = this.rules.field(role, path);
        if (attempt('world_set', this, field.id, BigInt(owner), field.toBits(value))) return;
        throw new FixstepError('absent', `${owner} has no "${path}"`);
    }

    /**
     * Gives an entity a component, in place of any that it has. False if the entity is not there.
     * @param {string} component
     * @param {Entity} entity
     * @param {Row} values
     */
    add(component, entity, values = {}) {
        return withRow(this.rules, 'component', component, values, (table, row, size) =>
            attempt('world_write', this, table, entity, row, size),
        );
    }

    /**
     * False if it has none.
     * @param {string} component
     * @param {Entity} entity
     */
    remove(component, entity) {
        return attempt('world_remove', this, this.rules.table('component', component), entity);
    }

    /**
     * Systems pass by a component that is not enabled. False if it has none.
     * @param {string} component
     * @param {Entity} entity
     */
    enable(component, entity, enabled = true) {
        return attempt('world_enable', this, this.rules.table('component', component), entity, enabled ? 1 : 0);
    }

    /**
     * Appends to a list or a queue, or emits an event.
     * @param {'list' | 'queue' | 'event'} role
     * @param {string} name
     * @param {Row} values
     */
    push(role, name, values = {}) {
        withRow(this.rules, role, name, values, (table, row, size) => call('world_push', this, table, row, size));
    }

    /**
     * @param {string} list
     * @param {number} rows How many to keep.
     */
    truncate(list, rows) {
        call('world_truncate', this, this.rules.table('list', list), rows);
    }

    /**
     * How many rows a table has. Those of a list, a queue, an event or a command are read by their places, from 0.
     * @param {Role} role
     * @param {string} name
     */
    count(role, name) {
        return make('world_count', this, this.rules.table(role, name));
    }

    /**
     * The player who gave one of this tick's commands.
     * @param {string} command
     * @param {number} place
     */
    commandPlayer(command, place) {
        const table = this.rules.table('command', command);
        return attempt('world_command_player', this, table, BigInt(place), out) ? u32(out) : undefined;
    }

    /**
     * 64 bits that depend on the seed, the tick, the entity and the purpose, and on nothing else.
     * @param {Entity} drawer It may be 0n.
     * @param {string} purpose
     */
    random(drawer, purpose) {
        call('world_random', this, drawer, purpose, out, 1);
        return u64(out);
    }

    /**
     * @param {string} prefab
     * @param {Transform} at
     * @param {Entity} cause
     */
    spawn(prefab, at, cause = 0n) {
        call('world_spawn', this, make('rules_prefab', this.rules, prefab), packTransform(at), cause, out);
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
        if (!this.#shapes.has(collider)) this.#shapes.set(collider, readPieces(this.rules, collider));
        return this.#shapes.get(collider);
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
