// Whole rows, made from their fields.
import { FixstepError, allocate, call, engine, out, u32 } from './calls.js';
/** @import { Role, Rules, Value } from './rules.js' */

/** @typedef {Record<string, Value>} Row By path within the type, such as "position.x". The rest have their defaults. */

/**
 * Lends a row in the engine's memory.
 * @template T
 * @param {Rules} rules
 * @param {Role} role
 * @param {string} name
 * @param {Row} values
 * @param {(table: number, address: number, size: number) => T} use
 */
export function withRow(rules, role, name, values, use) {
    const table = rules.table(role, name);
    call('table_describe', rules, table, out);
    const size = u32(out + 8);
    const address = allocate(size);
    try {
        call('row_reset', rules, table, address, size);
        for (const [path, value] of Object.entries(values)) {
            const field = rules.field(role, `${name}.${path}`);
            if (field.id >> 32n !== BigInt(table)) {
                throw new FixstepError('bad_argument', `"${name}.${path}" is tuning, which comes from the scene`);
            }
            call('row_set', rules, field.id, address, size, field.toBits(value));
        }
        return use(table, address, size);
    } finally {
        engine._free(address);
    }
}
