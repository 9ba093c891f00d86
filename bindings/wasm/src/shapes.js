// Colliders, hitboxes and skeletons for drawing.
import { fill, u32 } from './calls.js';
import { fixedAt, transformAt, vectorAt } from './numbers.js';
/** @import { Entity, Quat } from './numbers.js' */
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
const [pieceSize, cornerSize, jointSize] = [104, 24, 64];

/** @param {Quat} rotation */
const axesOf = ([x, y, z, w]) => [
    [1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)],
    [2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)],
    [2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)],
];

/** @type {(address: number) => Piece} Without its corners. */
function pieceAt(address) {
    const { position, rotation } = transformAt(address);
    const [radius, halfHeight] = [fixedAt(address + 56), fixedAt(address + 64) / 2];
    const form = forms[u32(address + 96)];
    const core = vectorAt(address + 72).map((size) => size / 2);
    const piece = { form, centre: position, axes: axesOf(rotation), core, radius: 0 };
    if (form === 'round') return { ...piece, core: [0, 0, Math.max(0, halfHeight - radius)], radius };
    return form === 'cylinder' ? { ...piece, core: [radius, radius, halfHeight] } : piece;
}

/**
 * @param {World} world
 * @param {Entity} entity
 */
export function readPieces(world, entity) {
    const list = fill(pieceSize, 'world_pieces', world, entity);
    const pieces = Array.from({ length: list.count }, (_, place) => pieceAt(list.address + pieceSize * place));
    for (const [place, piece] of pieces.entries()) {
        const { address, count } = fill(cornerSize, 'world_corners', world, entity, place);
        if (count === 0) continue;
        piece.corners = Float32Array.from({ length: 3 * count }, (_, i) => fixedAt(address + 8 * i));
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
    const { address, count } = fill(pieceSize, 'world_hitboxes', world, entity);
    return Array.from({ length: count }, (_, place) => pieceAt(address + pieceSize * place));
}

/**
 * @param {World} world
 * @param {Entity} entity
 */
export function readJoints(world, entity) {
    const { address, count } = fill(jointSize, 'world_joints', world, entity);
    return Array.from({ length: count }, (_, place) => {
        const at = address + jointSize * place;
        // No parent becomes -1.
        return { ...transformAt(at), parent: u32(at + 56) | 0 };
    });
}
