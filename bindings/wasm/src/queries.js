// What queries take and give.
import { FixstepError, u64 } from './calls.js';
import { fixedAt, packFixed, packVector, vectorAt } from './numbers.js';
/** @import { Entity, Vec3 } from './numbers.js' */

/**
 * A sphere; a capsule, whose height is overall, along its own Z; or a box, whose size is from face to face.
 * @typedef {{radius: number} | {radius: number, height: number} | {size: Vec3}} Shape
 */
/** @typedef {{entity: Entity, fraction: number, point: Vec3, normal: Vec3, depth: number}} Hit */

const [sphere, capsule, box] = [0n, 1n, 2n];

/** @param {Shape} shape As an fxs_shape. */
export function packShape(shape) {
    const given = Object(shape);
    if ('size' in given) return BigInt64Array.of(0n, 0n, ...packVector(given.size), box);
    if (!('radius' in given)) throw new FixstepError('bad_argument', 'a shape has a radius or a size');
    const lengths = packFixed([given.radius, given.height ?? 0, 0, 0, 0]);
    return BigInt64Array.of(...lengths, 'height' in given ? capsule : sphere);
}

/** @param {Entity} ignore As an fxs_filter. */
export const packFilter = (ignore) => BigUint64Array.of(ignore, 0n);

/** @type {(address: number) => Hit} */
export const hitAt = (address) => ({
    entity: u64(address),
    fraction: fixedAt(address + 8),
    point: vectorAt(address + 16),
    normal: vectorAt(address + 40),
    depth: fixedAt(address + 64),
});
