// Colliders, hitboxes and skeletons for drawing.
import { attempt, fill, out, u32 } from './calls.js';
import { readStructs, sizeOf } from './structs.js';
/** @import { Entity, Quat, Transform, Vec3 } from './values.js' */
/** @import { World } from './world.js' */

/**
 * One convex part of a collider, or its mesh, in the entity's frame and with its scale applied.
 * @typedef {object} Piece
 * @property {'round' | 'box' | 'cylinder' | 'hull' | 'mesh'} form A round piece is a sphere or a capsule.
 * @property {number[]} centre
 * @property {number[][]} axes
 * @property {number[]} core Half sizes, before a round piece's radius is added.
 * @property {number} radius
 * @property {Float32Array} [corners] Of a hull's or a mesh's triangles.
 */

/** @type {Piece['form'][]} For each kind of fxs_piece. */
const forms = ['round', 'round', 'box', 'cylinder', 'hull', 'mesh'];

/** @type {(kind: string, name: string, ...values: Parameters<typeof fill>[2][]) => any[]} */
const all = (kind, name, ...values) => readStructs(kind, fill(sizeOf(kind), name, ...values));

/** @param {Quat} rotation */
const axesOf = ([x, y, z, w]) => [
    [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
    [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
    [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
];

/**
 * Without its corners.
 * @param {{transform: Transform, radius: number, height: number, size: Vec3, kind: number}} own An fxs_piece.
 * @returns {Piece}
 */
function pieceOf({ transform: { position, rotation }, radius, height, size, kind }) {
    const [form, core, halfHeight] = [forms[kind], size.map((length) => length / 2), height / 2];
    const piece = { form, centre: position, axes: axesOf(rotation), core, radius: 0 };
    if (form === 'round') return { ...piece, core: [0, 0, Math.max(0, halfHeight - radius)], radius };
    return form === 'cylinder' ? { ...piece, core: [radius, radius, halfHeight] } : piece;
}

/**
 * @param {World} world
 * @param {Entity} entity
 */
function readPieces(world, entity) {
    const pieces = all('piece', 'world_pieces', world, entity).map(pieceOf);
    for (const [place, piece] of pieces.entries()) {
        const corners = all('vec3', 'world_corners', world, entity, place);
        if (corners.length === 0) continue;
        piece.corners = Float32Array.from(corners.flat());
        if (piece.form !== 'hull') continue;
        for (const [i, value] of piece.corners.entries()) {
            piece.core[i % 3] = Math.max(piece.core[i % 3], Math.abs(value));
        }
    }
    return pieces;
}

/**
 * @param {World} world
 * @param {Entity} entity
 */
export function readHitboxes(world, entity) {
    return all('piece', 'world_hitboxes', world, entity).map(pieceOf);
}

/**
 * @param {World} world
 * @param {Entity} entity
 * @returns {(Transform & {parent: number})[]}
 */
export function readJoints(world, entity) {
    // No parent becomes -1.
    return all('joint', 'world_joints', world, entity).map(({ transform, parent }) => ({
        ...transform,
        parent: parent | 0,
    }));
}

const ownCollider = 0xffffffff;
const mostOwnShapes = 1024;

/** One world's colliders. Like ones give the same array, so that a renderer can tell when one has changed. */
export class Shapes {
    /** @type {Map<number, Piece[]>} By the number of the collider. */
    #numbered = new Map();
    /** @type {Map<string, Piece[]>} Of colliders that were set at run time. */
    #own = new Map();

    /**
     * @param {World} world
     * @param {Entity} entity
     */
    of(world, entity) {
        if (!attempt('world_collider', world, entity, out)) return undefined;
        const collider = u32(out);
        if (collider !== ownCollider) {
            if (!this.#numbered.has(collider)) this.#numbered.set(collider, readPieces(world, entity));
            return this.#numbered.get(collider);
        }
        const pieces = readPieces(world, entity);
        const key = JSON.stringify(pieces.map(({ corners, ...rest }) => [rest, corners?.length, corners?.slice(0, 9)]));
        if (this.#own.size > mostOwnShapes) this.#own.clear();
        if (!this.#own.has(key)) this.#own.set(key, pieces);
        return this.#own.get(key);
    }
}
