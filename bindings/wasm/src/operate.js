// Calls an operation by its declaration.
import { asText, copyIn, engine, fill } from './calls.js';
import { decode, encode } from './codec.js';
import { FixstepError } from './error.js';
import { describe } from './types.js';
/** @import { Tables } from './tables.js' */
/** @import { Operation } from './types.js' */

/** @type {Map<string, Operation> | undefined} */
let operations;

/**
 * @param {Tables | undefined} world
 * @param {string} name
 * @param {unknown[]} values
 * @returns {any}
 */
export function operate(world, name, values) {
    operations ??= new Map(describe(0).operations.map((operation) => [operation.name, operation]));
    const { id, parameters, result, many, absent } = /** @type {Operation} */ (operations.get(name));
    const names = world?.rules;
    const pointers = new Uint32Array(parameters.length);
    try {
        parameters.forEach(({ name: called, type, optional }, place) => {
            const value = values[place];
            if (value === undefined && optional) return;
            if (value === undefined) throw new FixstepError('bad_argument', `the argument "${called}" is missing`);
            pointers[place] = copyIn(type ? encode(type, value, called, names) : asText(/** @type {string} */ (value)));
        });
        const { address, count, isThere } = fill(result?.size ?? 1, 'world_call', world ?? 0, id, pointers);
        if (!result) return absent ? isThere : undefined;
        if (!isThere) return undefined;
        const view = new DataView(engine.HEAPU8.slice(address, address + count * result.size).buffer);
        const all = Array.from({ length: count }, (_, place) => decode(result, view, place * result.size, names));
        return many ? all : all[0];
    } finally {
        for (const address of pointers) engine._free(address);
    }
}
