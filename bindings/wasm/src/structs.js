// The structs of the C interface, by the offsets that its headers give.
import { i64, memory, textAt, u32, u64 } from './calls.js';
import { FixstepError } from './error.js';
import { structs } from './generated/native.js';
import { fromFixed, toFixed } from './numbers.js';

/** @param {string} name */
export const sizeOf = (name) => structs[name].size;

/** These are arrays in JavaScript. */
const tuples = ['vec3', 'quat'];
/** @type {Record<string, number[]>} What a transform may leave out. */
const identity = { rotation: [0, 0, 0, 1] };

/**
 * A struct or a scalar in the engine's memory.
 * @param {string} kind
 * @param {number} address
 * @returns {any}
 */
export function readStruct(kind, address) {
    if (kind === 'u32') return u32(address);
    if (kind === 'i32') return memory().getInt32(address, true);
    if (kind === 'u64') return u64(address);
    if (kind === 'i64') return i64(address);
    if (kind === 'fixed') return fromFixed(i64(address));
    if (kind === 'text') return textAt(u32(address));
    const entries = structs[kind].members.map(([name, own, offset]) => [name, readStruct(own, address + offset)]);
    return tuples.includes(kind) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/**
 * It leaves alone a member that is undefined. Text goes by its address.
 * @param {string} kind
 * @param {any} value
 * @param {DataView} view
 * @param {number} at
 */
export function writeStruct(kind, value, view, at) {
    if (kind === 'u32' || kind === 'i32' || kind === 'text') return view.setInt32(at, Number(value), true);
    if (kind === 'u64' || kind === 'i64') return view.setBigInt64(at, BigInt(value), true);
    if (kind === 'fixed') return view.setBigInt64(at, typeof value === 'bigint' ? value : toFixed(value), true);
    const { members } = structs[kind];
    if (tuples.includes(kind) && value?.length !== members.length) {
        throw new FixstepError('bad_argument', `an array of ${members.length} numbers is wanted`);
    }
    if (typeof value !== 'object' || value === null) throw new FixstepError('bad_argument', `a ${kind} is wanted`);
    members.forEach(([name, own, offset], place) => {
        const part = value[tuples.includes(kind) ? place : name];
        if (kind === 'transform') writeStruct(own, part ?? identity[name], view, at + offset);
        else if (part !== undefined) writeStruct(own, part, view, at + offset);
    });
}

/**
 * The bytes of structs, one after another.
 * @param {string} kind
 * @param {unknown[]} values
 */
export function packStructs(kind, ...values) {
    const view = new DataView(new ArrayBuffer(values.length * sizeOf(kind)));
    values.forEach((value, place) => writeStruct(kind, value, view, place * sizeOf(kind)));
    return view;
}

/**
 * @param {string} kind
 * @param {{address: number, count: number}} list
 */
export function readStructs(kind, { address, count }) {
    return Array.from({ length: count }, (_, place) => readStruct(kind, address + place * sizeOf(kind)));
}

/** @param {bigint} hash */
export const inHex = (hash) => hash.toString(16).padStart(16, '0');
