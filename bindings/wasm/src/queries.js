// What queries take and give.
import { FixstepError } from './error.js';
import { constants } from './generated/native.js';
import { packStructs } from './structs.js';
/** @import { Rules } from './rules.js' */
/** @import { Entity, Vec3 } from './values.js' */

/**
 * A sphere; a capsule, whose height is overall, along its own Z; or a box, whose size is from face to face.
 * @typedef {{radius: number} | {radius: number, height: number} | {size: Vec3}} Shape
 */
/** @typedef {{entity: Entity, fraction: number, point: Vec3, normal: Vec3, depth: number}} Hit */
/** @typedef {Entity | {ignore?: Entity, ignoredChannels?: string[], seesTriggers?: boolean}} Filter */

/** @param {Shape} shape As an fxs_shape. */
export function packShape(shape) {
    const { size, radius, height } = Object(shape);
    if (size !== undefined) return packStructs('shape', { size, kind: constants.box });
    if (radius === undefined) throw new FixstepError('bad_argument', 'a shape has a radius or a size');
    return packStructs('shape', { radius, height, kind: height === undefined ? constants.sphere : constants.capsule });
}

/**
 * @param {Rules} rules
 * @param {Filter} filter As an fxs_filter.
 */
export function packFilter(rules, filter) {
    if (typeof filter === 'bigint') return packStructs('filter', { ignore: filter });
    if (typeof filter !== 'object') throw new FixstepError('bad_argument', 'an entity must be a bigint');
    const channels = (filter.ignoredChannels ?? []).reduce(
        (bits, name) => bits | (1 << rules.indexOf('channel', name)),
        0,
    );
    return packStructs('filter', {
        ignore: filter.ignore,
        ignored_channels: channels,
        sees_triggers: filter.seesTriggers,
    });
}
