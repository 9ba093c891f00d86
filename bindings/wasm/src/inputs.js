// What the players do.
import { asText, call, callback, make } from './calls.js';
import { Handle, ofKind, using } from './handle.js';
/** @import { Rules, Value } from './rules.js' */

/** Values stay as they are from tick to tick; a command is given once. */
export class Inputs extends Handle {
    #rules;

    /**
     * @param {Rules} rules They must outlive this.
     * @param {number} [lent] Only for the package itself.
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

/** The inputs of a match, from the CSV that the fixstep command reads. */
export class InputLog extends Handle {
    /**
     * @param {Rules} rules
     * @param {string} csv
     */
    constructor(rules, csv) {
        super('input_log', make('input_log_parse', ofKind('rules', rules), asText(csv)));
    }

    /**
     * Sets the inputs of a tick. Give it the same inputs and a later tick each time.
     * @param {number} tick
     * @param {Inputs} inputs
     */
    apply(tick, inputs) {
        call('input_log_apply', this, BigInt(tick), ofKind('inputs', inputs));
    }
}

/** @typedef {(tick: number, inputs: Inputs) => void} Play Sets the inputs for a tick. */

/** @type {((tick: bigint, inputs: number) => void)[]} Of the calls that are under way. */
const sources = [];
/** One for all calls, since a function that is added to the engine is there for good. */
const source = callback('vjii', (tick, inputs) => sources.at(-1)?.(tick, inputs));

/**
 * Lends an fxs_input_source to a function.
 * @template T
 * @param {() => Rules | undefined} rulesNow
 * @param {Play | undefined} play
 * @param {(source: number) => T} use
 */
export function withSource(rulesNow, play, use) {
    sources.push((tick, address) => {
        const rules = rulesNow();
        if (rules && play) using(new Inputs(rules, address), (inputs) => play(Number(tick), inputs));
    });
    try {
        return use(source);
    } finally {
        sources.pop();
    }
}
