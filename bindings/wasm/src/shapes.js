// Colliders for drawing, as shapes.cpp writes them.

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

/** @type {Piece['form'][]} In the order of the enum Form. */
const forms = ['round', 'box', 'cylinder', 'hull', 'mesh'];

/** @param {Float64Array} numbers */
export function readPieces(numbers) {
    let at = 0;
    /** @param {number} count */
    const take = (count) => numbers.subarray(at, (at += count));
    /** @type {Piece[]} */
    const pieces = [];
    while (at < numbers.length) {
        const [form, radius, cornerCount] = take(3);
        const [centre, x, y, z, core] = Array.from({ length: 5 }, () => [...take(3)]);
        const corners = cornerCount > 0 ? Float32Array.from(take(3 * cornerCount)) : undefined;
        pieces.push({ form: forms[form], centre, axes: [x, y, z], core, radius, corners });
    }
    return pieces;
}
