// The part of a world that works on single fields, and on whole tables.
import { attempt, call, fill, i64, make, out, u32, u64 } from './calls.js';
import { FixstepError } from './error.js';
import { Handle } from './handle.js';
import { Rules } from './rules.js';
/** @import { Value } from './rules.js' */
/** @import { GameTypes } from './types.js' */
/** @import { Entity, Role } from './values.js' */

/** @typedef {Entity | number} Owner An entity, a player, or a place in a list; 0 for a singleton. */

/** @param {{address: number, count: number}} list */
export const entitiesIn = ({ address, count }) => Array.from({ length: count }, (_, place) => u64(address + 8 * place));

export class Fields extends Handle {
    /**
     * @param {number} world
     * @param {GameTypes} types
     */
    constructor(world, types) {
        super('world', world);
        /** @readonly It is freed with the world. */
        this.rules = new Rules(make('world_rules', this), types);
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
     * @param {string} component
     * @param {Entity} entity
     */
    isEnabled(component, entity) {
        return attempt('world_is_enabled', this, this.rules.table('component', component), entity);
    }

    /**
     * Whether this way of moving owns the entity now: see `Game.motion`.
     * @param {string} component
     * @param {Entity} entity
     */
    isMovedBy(component, entity) {
        return attempt('world_is_moved_by', this, this.rules.table('component', component), entity);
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
