// Fixed point.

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
