// The part of a world that reads and writes its rows.
import { FixstepError, Handle, attempt, call, fill, i64, make, out, u32, u64 } from './calls.js';
import { withRow } from './rows.js';
import { Rules } from './rules.js';
/** @import { Entity } from './numbers.js' */
/** @import { Row } from './rows.js' */
/** @import { Role, Value } from './rules.js' */

/** @typedef {Entity | number} Owner An entity, a player, or a place in a list; 0 for a singleton. */

/** @param {{address: number, count: number}} list */
export const entitiesIn = ({ address, count }) => Array.from({ length: count }, (_, place) => u64(address + 8 * place));

export class Tables extends Handle {
    /** @param {number} world */
    constructor(world) {
        super('world', world);
        /** @readonly It is freed with the world. */
        this.rules = new Rules(make('world_rules', this));
    }

    free() {
        this.rules.free();
        super.free();
    }

    /** @param {string} component Those that are not static and have it enabled. */
    entities(component) {
        return entitiesIn(fill(8, 'world_entities', this, this.rules.table('component', component)));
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
     * False if it has none, or for the transform, which it keeps.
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
     * Appends to a list or a queue, or emits an event. False if there is no room, and then it is dropped.
     * @param {'list' | 'queue' | 'event'} role
     * @param {string} name
     * @param {Row} values
     */
    push(role, name, values = {}) {
        try {
            withRow(this.rules, role, name, values, (table, row, size) => call('world_push', this, table, row, size));
            return true;
        } catch (error) {
            if (error instanceof FixstepError && error.status === 'full') return false;
            throw error;
        }
    }

    /**
     * @param {string} list
     * @param {number} rows How many to keep.
     */
    truncate(list, rows) {
        if (!Number.isInteger(rows) || rows < 0 || rows >= 2 ** 32) {
            throw new FixstepError('bad_argument', `the ${typeof rows} ${rows} is not a count`);
        }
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
}
