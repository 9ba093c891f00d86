// Reads the field tables that src/columns.cpp writes, and formats values as the CSV trace does.
/** @import { Reader } from './reader.js' */

/**
 * One scalar of a table. Its default is `remainder` + `quotient` * seriesRadix.
 * @typedef {{path: string, column: number, remainder: number, quotient: number, kind: string, words: string[]}} Leaf
 * @typedef {{name: string, role: string, tuning: boolean, column: number, leaves: Leaf[]}} Table
 */

// In the order of the enums Kind and Role.
const leafKinds = ['boolean', 'signed', 'unsigned', 'fixed', 'axis', 'ticks', 'entity', 'choice', 'name'];
const tableRoles = ['component', 'singleton', 'player', 'list', 'input', 'command', 'queue', 'event'];

/** @type {Record<string, number | undefined>} */
export const fractionBits = { fixed: 32, axis: 16 };

/**
 * @param {Reader} reader
 * @returns {Table[]}
 */
export function readTables(reader) {
    /** @type {{kind: string, words: string[]}[]} */
    const types = [];
    let column = 0;
    const readLeaf = () => {
        const leaf = { path: reader.text(), column: column++, remainder: reader.signed(), quotient: reader.signed() };
        const type = reader.varint();
        types[type] ??= { kind: leafKinds[reader.varint()], words: reader.list(() => reader.text()) };
        return { ...leaf, ...types[type] };
    };
    return reader.list(() => ({
        name: reader.text(),
        role: tableRoles[reader.varint()],
        tuning: reader.varint() !== 0,
        column: column++,
        leaves: reader.list(readLeaf),
    }));
}

/**
 * Returns the shortest decimal that reads back as raw / 2^bits, by the same rule as core's format_scaled.
 * @param {bigint} raw
 * @param {number} bits
 */
export function formatScaled(raw, bits) {
    const size = raw < 0n ? -raw : raw;
    const one = 2n << BigInt(bits);
    let rest = (size * 2n) % one;
    let text = `${raw < 0n ? '-' : ''}${size >> BigInt(bits)}`;
    if (rest === 0n) return text;
    text += '.';
    for (let margin = 10n; ; margin *= 10n) {
        const digit = (rest * 10n) / one;
        rest = (rest * 10n) % one;
        const [canRoundDown, canRoundUp] = [rest < margin, rest + margin > one];
        text += canRoundUp && (!canRoundDown || rest * 2n >= one) ? digit + 1n : digit;
        if (canRoundDown || canRoundUp) return text;
    }
}

/**
 * @param {Leaf} leaf Of any kind but an entity.
 * @param {bigint} raw
 */
export function formatLeaf(leaf, raw) {
    const bits = fractionBits[leaf.kind];
    if (bits !== undefined) return formatScaled(raw, bits);
    if (leaf.kind === 'boolean') return String(raw !== 0n);
    if (leaf.kind === 'choice' || leaf.kind === 'name') return leaf.words[Number(raw)] ?? '';
    return String(leaf.kind === 'unsigned' ? BigInt.asUintN(64, raw) : raw);
}

/**
 * Returns a row's formatted values by path, leaving out the unused items of its lists.
 * @param {Table} table
 * @param {(leaf: Leaf) => string} textOf
 */
export function fieldsOf(table, textOf) {
    /** @type {Map<string, string>} */
    const fields = new Map();
    /** @type {Set<string>} */
    const unused = new Set();
    /** @param {RegExpExecArray} index */
    const isUnused = (index) => {
        const count = `${index.input.slice(0, index.index)}.count`;
        return unused.has(count) || Number(index[1]) >= Number(fields.get(count) ?? Infinity);
    };
    for (const leaf of table.leaves) {
        if (leaf.path.includes('[') && [...leaf.path.matchAll(/\[(\d+)\]/g)].some(isUnused)) unused.add(leaf.path);
        else fields.set(leaf.path, textOf(leaf));
    }
    return fields;
}
