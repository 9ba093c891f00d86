// Fixed point, and the structs that are made of it.
import { FixstepError, i64 } from './calls.js';

/** @typedef {bigint} Entity Its generation times 2^32, plus its index; 0n for none. */
/** @typedef {[x: number, y: number, z: number]} Vec3 */
/** @typedef {[x: number, y: number, z: number, w: number]} Quat */
/** @typedef {{position: Vec3, rotation: Quat}} Transform */

const one = 2 ** 32;
const [lowest, highest] = [-(2n ** 63n), 2n ** 63n - 1n];

/**
 * The nearest Q32.32. It saturates, and NaN is 0.
 * @param {number} value
 */
export function toFixed(value) {
    if (Math.abs(value) >= 2 ** 31) return value < 0 ? lowest : highest;
    return BigInt(Math.sign(value) * Math.round(Math.abs(value) * one) || 0);
}

/**
 * Exact up to 2^21 in size.
 * @param {bigint} fixed
 */
export function fromFixed(fixed) {
    return Number(fixed) / one;
}

/** @param {ArrayLike<number>} values */
export const packFixed = (values) => BigInt64Array.from(values, toFixed);

/**
 * The engine would read past an array that is too short.
 * @param {ArrayLike<number>} values
 * @param {number} length
 */
function ofLength(values, length) {
    if (values?.length === length) return Array.from(values);
    throw new FixstepError('bad_argument', `an array of ${length} numbers is wanted`);
}

/** @param {Vec3} vector */
export const packVector = (vector) => packFixed(ofLength(vector, 3));

/** @param {Transform} transform */
export const packTransform = ({ position, rotation }) =>
    packFixed([...ofLength(position, 3), ...ofLength(rotation, 4)]);

/** @param {number} address */
export const fixedAt = (address) => fromFixed(i64(address));

/** @type {(address: number) => Vec3} */
export const vectorAt = (address) => [fixedAt(address), fixedAt(address + 8), fixedAt(address + 16)];

/** @type {(address: number) => Transform} */
export const transformAt = (address) => ({
    position: vectorAt(address),
    rotation: [...vectorAt(address + 24), fixedAt(address + 48)],
});
