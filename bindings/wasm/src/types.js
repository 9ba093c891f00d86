// The tables and the operations of a game, as the engine describes them.
import { asText, make, takeText } from './calls.js';
/** @import { Handle } from './handle.js' */

/**
 * @typedef {object} Type
 * @property {string} kind
 * @property {string} name
 * @property {number} size
 * @property {{name: string, type: Type, offset: number, range: [number, number] | null}[]} fields
 * @property {string[]} choices
 * @property {number[]} defaults The offset and the value of each byte that is not zero, by turns.
 * @property {Type} item Of an array or a list.
 * @property {number} count
 */
/**
 * @typedef {object} Operation
 * @property {number} id
 * @property {{name: string, type: Type | undefined, optional: boolean}[]} parameters One without a type is text.
 * @property {Type | undefined} result
 * @property {boolean} many
 * @property {boolean} absent
 */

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

/**
 * @param {Handle | 0} rules Without any, there are only the operations.
 * @returns {{tables: {type: Type}[], operations: (Operation & {name: string})[]}}
 */
export function describe(rules) {
    const { types, tables, operations } = JSON.parse(takeText(make('rules_description', rules)));
    for (const type of types) type.item = types[type.item];
    for (const operation of operations) operation.result = types[operation.result];
    const fields = types.flatMap((/** @type {Type} */ type) => type.fields);
    const parameters = operations.flatMap((/** @type {Operation} */ operation) => operation.parameters);
    for (const typed of [...fields, ...parameters, ...tables]) typed.type = types[typed.type];
    return { tables, operations };
}

/** What all rules of one game have in common. It is filled as it is asked. */
export class GameTypes {
    /** @type {Map<string, any>} */
    #known = new Map();
    /** @type {Map<string, Type | undefined>} Those that callbacks without a world need. New rules fill them in. */
    components = new Map();

    /**
     * @template T
     * @param {string} kind
     * @param {string} name
     * @param {() => T} find
     * @returns {T}
     */
    remember(kind, name, find) {
        const key = `${kind} ${asText(name)}`;
        if (!this.#known.has(key)) this.#known.set(key, find());
        return this.#known.get(key);
    }
}
