// The part of a world that reads and writes whole rows.
import { allocate, attempt, call, engine } from './calls.js';
import { Encoder, decode, reset } from './codec.js';
import { FixstepError } from './error.js';
import { Fields } from './fields.js';
/** @import { Owner } from './fields.js' */
/** @import { Value } from './rules.js' */
/** @import { Entity, GivenRow, Role, RowOf } from './values.js' */

/** @typedef {Record<string, unknown>} Row By field, or by a path such as "position.x". The rest have their defaults. */

/**
 * Lends a copy of a row in the engine's memory to a call, and takes back what that has made of it.
 * @param {DataView} row
 * @param {(address: number, size: number) => boolean} use
 */
function exchange(row, use) {
    const [bytes, address] = [new Uint8Array(row.buffer), allocate(row.byteLength)];
    try {
        engine.HEAPU8.set(bytes, address);
        const isThere = use(address, bytes.length);
        bytes.set(engine.HEAPU8.subarray(address, address + bytes.length));
        return isThere;
    } finally {
        engine._free(address);
    }
}

export class Tables extends Fields {
    /**
     * A copy of a row, with its fields as scenes name them. Undefined if the owner has none.
     * @template {string} N
     * @template {Role} [R='component']
     * @param {N} name
     * @param {Owner} owner
     * @param {R} [role]
     * @returns {RowOf<R, N> | undefined}
     */
    read(name, owner, role) {
        const table = this.rules.table(role ?? 'component', name);
        return this.#decoded(table, (row, size) => attempt('world_read', this, table, BigInt(owner), row, size));
    }

    /**
     * All rows of a list, a queue, an event or a command.
     * @template {Role} R
     * @template {string} N
     * @param {R} role
     * @param {N} name
     * @returns {RowOf<R, N>[]}
     */
    rows(role, name) {
        if (role === 'component') throw new FixstepError('bad_argument', 'components go by `entities` and `read`');
        return Array.from(
            { length: this.count(role, name) },
            (_, place) => /** @type {any} */ (this.read(name, place, role)),
        );
    }

    /**
     * What a player held in the tick before, for telling when a button goes down.
     * @template {string} N
     * @param {N} name
     * @param {number} player
     * @returns {RowOf<'input', N> | undefined}
     */
    previousInput(name, player) {
        const table = this.rules.table('input', name);
        return this.#decoded(table, (row, size) =>
            attempt('world_read_previous_input', this, table, player, row, size),
        );
    }

    /**
     * What an entity that is spawned from a prefab starts with.
     * @template {string} N
     * @param {N} name Of a component.
     * @param {string} prefab
     * @returns {RowOf<'component', N> | undefined}
     */
    readPrefab(name, prefab) {
        const [table, index] = [this.rules.table('component', name), this.rules.prefab(prefab)];
        return this.#decoded(table, (row, size) => attempt('rules_read_prefab', this.rules, table, index, row, size));
    }

    /**
     * Changes some fields of a row. It adds a component that the entity lacks. False if the owner is not there.
     * @template {string} N
     * @template {Role} [R='component']
     * @param {N} name
     * @param {Owner} owner
     * @param {GivenRow<R, N>} values
     * @param {R} [role]
     */
    write(name, owner, values, role) {
        const table = this.rules.table(role ?? 'component', name);
        const row = this.#filled(role ?? 'component', name, /** @type {Row} */ (values), owner);
        return attempt('world_write', this, table, BigInt(owner), row, row.byteLength);
    }

    /**
     * Gives an entity a component, in place of any that it has. False if the entity is not there.
     * @param {string} component
     * @param {Entity} entity
     * @param {Row} values
     */
    add(component, entity, values = {}) {
        const row = this.#filled('component', component, values);
        return attempt('world_write', this, this.rules.table('component', component), entity, row, row.byteLength);
    }

    /**
     * Appends to a list or a queue, or emits an event. False if there is no room, and then it is dropped.
     * @param {'list' | 'queue' | 'event'} role
     * @param {string} name
     * @param {Row} values
     */
    push(role, name, values = {}) {
        try {
            const table = this.rules.table(role, name);
            const row = this.#filled(role, name, values);
            call('world_push', this, table, row, row.byteLength);
            return true;
        } catch (error) {
            if (error instanceof FixstepError && error.status === 'full') return false;
            throw error;
        }
    }

    /**
     * @param {number} table
     * @param {(address: number, size: number) => boolean} read
     */
    #decoded(table, read) {
        const type = this.rules.typeOf(table);
        const row = new DataView(new ArrayBuffer(type.size));
        return exchange(row, read) ? decode(type, row, 0, this.rules) : undefined;
    }

    /**
     * The values over the owner's row, or else over the defaults.
     * @param {Role} role
     * @param {string} name
     * @param {Row} values
     * @param {Owner} [owner]
     */
    #filled(role, name, values, owner) {
        const table = this.rules.table(role, name);
        const type = this.rules.typeOf(table);
        const row = new DataView(new ArrayBuffer(type.size));
        reset(type, row, 0);
        if (owner !== undefined)
            exchange(row, (at, size) => attempt('world_read', this, table, BigInt(owner), at, size));
        const isOwn = (/** @type {[string, unknown]} */ [key]) => type.fields.some((field) => field.name === key);
        new Encoder(row, this.rules).write(type, Object.fromEntries(Object.entries(values).filter(isOwn)), 0, name);
        for (const [path, value] of Object.entries(values).filter((entry) => !isOwn(entry))) {
            const field = this.rules.field(role, `${name}.${path}`);
            if (field.id >> 32n !== BigInt(table)) {
                throw new FixstepError('bad_argument', `"${name}.${path}" is tuning, which has a table of its own`);
            }
            const bits = field.toBits(/** @type {Value} */ (value));
            exchange(row, (at, size) => attempt('row_set', this.rules, field.id, at, size, bits));
        }
        return row;
    }
}
