// Rules, and the names in them.
import { asText, attempt, call, make, out, takeBytes, takeText, u32, u64 } from './calls.js';
import { FixstepError } from './error.js';
import { constants } from './generated/native.js';
import { Handle, ofKind, using } from './handle.js';
import { fromFixed, toFixed } from './numbers.js';
import { readStruct } from './structs.js';
import { describe, roles } from './types.js';
/** @import { Game } from './game.js' */
/** @import { GameTypes } from './types.js' */
/** @import { Role } from './values.js' */

/** @typedef {number | boolean | bigint} Value A bigint is the field's exact bits, such as Q32.32 or an entity. */

/** One scalar of a table. */
class Field {
    /**
     * @param {bigint} id
     * @param {boolean} isFractional
     */
    constructor(id, isFractional) {
        this.id = id;
        this.isFractional = isFractional;
    }

    /** @param {Value} value */
    toBits(value) {
        if (typeof value === 'bigint') return value;
        if (this.isFractional) return toFixed(Number(value));
        if (!Number.isInteger(Number(value))) throw new FixstepError('bad_argument', `${value} is not a whole number`);
        return BigInt(value);
    }

    /** @param {bigint} bits */
    toNumber(bits) {
        return this.isFractional ? fromFixed(bits) : Number(bits);
    }
}

/** @param {Uint8Array} bytes */
export const openReplay = (bytes) => new Handle('replay', make('replay_from_bytes', bytes, bytes?.length));

/** A game and a scene, frozen. */
export class Rules extends Handle {
    /**
     * @param {Game} game
     * @param {Uint8Array} baked What `bake` gave, here or natively.
     */
    static fromBaked(game, baked) {
        return new Rules(make('rules_from_baked', ofKind('game', game), baked, baked.length), game.types);
    }

    /**
     * The scene that a replay holds.
     * @param {Game} game
     * @param {Uint8Array} bytes
     */
    static fromReplay(game, bytes) {
        const made = using(openReplay(bytes), (replay) => make('rules_from_replay', ofKind('game', game), replay));
        return new Rules(made, game.types);
    }

    /**
     * Use `fromBaked`, `fromReplay`, `Scene.build` or `loadScene`.
     * @param {number} address
     * @param {GameTypes} types
     */
    constructor(address, types) {
        super('rules', address);
        call('rules_describe', this, out);
        const info = readStruct('rules_info', out);
        /** @readonly @type {bigint} */
        this.digest = info.digest;
        /** @readonly @type {number} */
        this.tickRate = info.tick_rate;
        /** @readonly @type {number} */
        this.players = info.players;
        /** @readonly For the package itself. */
        this.types = types;
        for (const [name, type] of types.components)
            types.components.set(name, type ?? this.typeOf(this.table('component', name)));
    }

    bake() {
        return takeBytes(make('rules_bake', this));
    }

    /** @param {string} name Of an entity of the scene. */
    entity(name) {
        call('rules_entity', this, asText(name), out);
        return u64(out);
    }

    /** @param {string} name It gives what a field holds. */
    prefab(name) {
        return this.indexOf('prefab', name);
    }

    /** @param {string} name Of a type of damage, a team, an item or a socket. It gives what a field holds. */
    label(name) {
        return this.indexOf('label', name);
    }

    /**
     * @param {string} list "prefab", "label", "channel" or "mesh".
     * @param {string} name
     */
    indexOf(list, name) {
        return make('rules_index', this, asText(list), asText(name));
    }

    /**
     * @param {string} list
     * @param {number} index
     */
    nameOf(list, index) {
        return attempt('rules_name', this, asText(list), index, out) ? takeText(u32(out)) : undefined;
    }

    /**
     * @param {Role} role
     * @param {string} name
     */
    table(role, name) {
        return this.types.remember(role, name, () => make('rules_table', this, roles.indexOf(role), name));
    }

    /** @param {number} table */
    typeOf(table) {
        return this.types.remember('all', 'tables', () => describe(this).tables)[table].type;
    }

    /**
     * @param {Role} role
     * @param {string} path
     */
    field(role, path) {
        return this.types.remember(`field of ${role}`, path, () => {
            call('rules_field', this, roles.indexOf(role), path, out);
            const id = u64(out);
            call('field_describe', this, id, out);
            return new Field(id, [constants.fixed, constants.axis].includes(readStruct('field_info', out).kind));
        });
    }
}
