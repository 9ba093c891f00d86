// Rules, the names in them, and the inputs that they take.
import { FixstepError, Handle, asText, call, make, ofKind, out, takeBytes, u32, u64 } from './calls.js';
import { fromFixed, toFixed } from './numbers.js';
/** @import { Game } from './game.js' */

/** In the order of fxs_role. */
export const roles = /** @type {const} */ ([
    'component',
    'singleton',
    'player',
    'list',
    'input',
    'command',
    'queue',
    'event',
]);
/** @typedef {(typeof roles)[number]} Role */
/** @typedef {number | boolean | bigint} Value A bigint is the field's exact bits, such as Q32.32 or an entity. */

/** FXS_FIXED and FXS_AXIS. */
const fractionalKinds = [9, 10];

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

/** A game and a scene, frozen. */
export class Rules extends Handle {
    /** @type {Map<string, Field>} */
    #fields = new Map();

    /**
     * @param {Game} game
     * @param {Uint8Array} baked What `bake` gave, here or natively.
     */
    static fromBaked(game, baked) {
        return new Rules(make('rules_from_baked', ofKind('game', game), baked, baked.length));
    }

    /**
     * The scene that a replay holds.
     * @param {Game} game
     * @param {Uint8Array} bytes Recorded here, or with `--uncompressed`.
     */
    static fromReplay(game, bytes) {
        const replay = new Handle('replay', make('replay_from_bytes', bytes, bytes.length));
        try {
            return new Rules(make('rules_from_replay', ofKind('game', game), replay));
        } finally {
            replay.free();
        }
    }

    /** @param {number} address Use `fromBaked`, `fromReplay` or `Scene.build`. */
    constructor(address) {
        super('rules', address);
        call('rules_describe', this, out);
        /** @readonly */
        this.digest = u64(out);
        /** @readonly */
        this.tickRate = u32(out + 16);
        /** @readonly */
        this.players = u32(out + 20);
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
        return make('rules_prefab', this, asText(name));
    }

    /** @param {string} name Of a type of damage, a team, an item or a socket. It gives what a field holds. */
    label(name) {
        return make('rules_label', this, asText(name));
    }

    /**
     * @param {Role} role
     * @param {string} name
     */
    table(role, name) {
        return make('rules_table', this, roles.indexOf(role), asText(name));
    }

    /**
     * @param {Role} role
     * @param {string} path
     */
    field(role, path) {
        const key = `${role} ${path}`;
        let field = this.#fields.get(key);
        if (!field) {
            call('rules_field', this, roles.indexOf(role), asText(path), out);
            const id = u64(out);
            call('field_describe', this, id, out);
            field = new Field(id, fractionalKinds.includes(u32(out + 4)));
            this.#fields.set(key, field);
        }
        return field;
    }
}

/** What the players do. Values stay as they are from tick to tick; a command is given once. */
export class Inputs extends Handle {
    #rules;

    /**
     * @param {Rules} rules They must outlive this.
     * @param {number} [lent] Only for a session.
     */
    constructor(rules, lent) {
        super('inputs', lent ?? make('inputs_new', ofKind('rules', rules)));
        this.#rules = rules;
    }

    /**
     * @param {number} player
     * @param {Record<string, Value>} values By path, such as "controls.forward". They are clamped to their ranges.
     */
    set(player, values) {
        for (const [path, value] of Object.entries(values)) {
            const field = this.#rules.field('input', path);
            call('inputs_set', this, player, field.id, field.toBits(value));
        }
    }

    /**
     * @param {number} player
     * @param {string} name
     * @param {object} payload As in an input log.
     */
    command(player, name, payload = {}) {
        call('inputs_add_command_json', this, player, this.#rules.table('command', name), JSON.stringify(payload));
    }
}
