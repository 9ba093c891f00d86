// The shapes, as src/shapes.cpp writes them.
/** @import { Reader } from './reader.js' */
/** @import { Piece, Shape } from '../render/frame.js' */

const shapeUnits = 65536;
/** @type {Piece['form'][]} In the order of the enum Form. */
const pieceForms = ['round', 'box', 'cylinder', 'hull', 'mesh'];

/** @param {Reader} reader */
function readCorners(reader) {
    const corners = new Float32Array(3 * reader.varint());
    /** @type {number[][]} */
    const vertices = [];
    for (let at = 0; at < corners.length; at += 3) {
        const age = reader.varint();
        if (age === 0) vertices.push((vertices.at(-1) ?? [0, 0, 0]).map((last) => last + reader.signed() / shapeUnits));
        corners.set(vertices[vertices.length - Math.max(age, 1)], at);
    }
    return corners;
}

/**
 * @param {Reader} reader
 * @returns {Shape[]}
 */
export function readShapes(reader) {
    const surfaces = reader.list(() => readCorners(reader));
    const number = () => reader.signed() / shapeUnits;
    const vector = () => [number(), number(), number()];
    /** @returns {Piece} */
    const readPiece = () => {
        const form = pieceForms[reader.varint()];
        const [centre, x, y, z, core] = [vector(), vector(), vector(), vector(), vector()];
        const [radius, surface] = [number(), reader.varint()];
        const corners = form === 'hull' || form === 'mesh' ? surfaces[surface] : undefined;
        return { form, centre, axes: [x, y, z], core, radius, corners };
    };
    return reader.list(() => reader.list(readPiece));
}
