// What is drawn that is no entity: trails, arrows, shots, blasts and the mark of the selection.
import * as THREE from 'three';
import { boundsOf, matrixOf, placedIn, spanning, unitBall, unitCone, unitGlobe, unitRod } from './geometry.js';
import { colourOf, colourOfSide, paint } from './paints.js';
/** @import { Batches } from './batches.js' */
/** @import { Blast, Shot, Thing } from './frame.js' */

/** @typedef {(place: THREE.Vector3) => number} PixelSize The metres that a pixel covers there. */

const [arrowColour, shotColour, blastColour] = [0x7df3ff, 0xffe9a8, 0xff7a1f];
const worldFrame = new THREE.Matrix4();

/**
 * @param {Batches} batches
 * @param {Thing} thing
 * @param {PixelSize} pixelAt
 */
export function drawTrail(batches, thing, pixelAt) {
    const points = [thing.position, ...(thing.trail ?? [])];
    for (let i = 1; i < points.length; ++i) {
        const radius = 1.7 * (1 - (i - 1) / points.length) * pixelAt(points[i]);
        batches.put(unitRod, paint('glow', colourOf(thing), 0.7), spanning(points[i - 1], points[i], radius));
    }
}

/**
 * The arrow ends just above the thing, where no floor hides it. It is a metre long in the Earth's gravity.
 * @param {Batches} batches
 * @param {Thing} thing
 * @param {PixelSize} pixelAt
 */
export function drawGravity(batches, thing, pixelAt) {
    if (!thing.gravity || thing.inactive || thing.gravity.length() === 0) return;
    const length = Math.min(Math.sqrt(thing.gravity.length() / 9.8), 3);
    const clearance = boundsOf(thing.shape).max.z + 0.15;
    const up = thing.gravity.clone().normalize().negate();
    const [tip, neck, tail] = [0, 0.35, 1].map((share) =>
        thing.position.clone().addScaledVector(up, clearance + share * length),
    );
    const radius = Math.max(0.025, pixelAt(tip));
    const material = paint('glow', thing.ghost ? colourOf(thing) : arrowColour, 0.9);
    batches.put(unitRod, material, spanning(tail, neck, radius));
    batches.put(unitCone, material, spanning(neck, tip, 4 * radius));
}

/**
 * @param {Batches} batches
 * @param {Shot} shot
 * @param {PixelSize} pixelAt
 */
export function drawShot(batches, { from, to, struck, side, age }, pixelAt) {
    // It starts clear of the eye, or it would fill a first-person view.
    const start = from.clone().lerp(to, Math.min(0.8 / from.distanceTo(to), 1));
    const radius = Math.min(pixelAt(start), pixelAt(to));
    const colour = side === undefined ? shotColour : colourOfSide(side);
    batches.put(unitRod, paint('glow', colour, 0.6 * (1 - age)), spanning(start, to, 1.8 * radius));
    batches.put(unitRod, paint('light', shotColour, 1 - age), spanning(start, to, 0.7 * radius));
    const spark = 0.08 + 0.14 * age;
    if (struck)
        batches.put(unitBall, paint('light', shotColour, 1 - age), placedIn(worldFrame, to, [spark, spark, spark]));
}

/**
 * It grows to the blast's radius.
 * @param {Batches} batches
 * @param {Blast} blast
 */
export function drawBlast(batches, { centre, radius, age }) {
    const reach = radius * (1 - 0.7 * (1 - age) ** 4);
    batches.put(unitGlobe, paint('fire', blastColour, 1 - age), placedIn(worldFrame, centre, [reach, reach, reach]));
}

/**
 * Brackets at the corners of its bounds.
 * @param {Batches} batches
 * @param {Thing} thing
 * @param {PixelSize} pixelAt
 */
export function drawSelection(batches, thing, pixelAt) {
    const { min, max } = boundsOf(thing.shape).expandByScalar(0.06);
    const frame = matrixOf(thing);
    /** @param {number} bits One for each axis. */
    const cornerOf = (bits) =>
        new THREE.Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z).applyMatrix4(
            frame,
        );
    for (let bits = 0; bits < 8; ++bits) {
        const corner = cornerOf(bits);
        for (const axis of [1, 2, 4]) {
            const end = corner.clone().lerp(cornerOf(bits ^ axis), 0.22);
            batches.put(unitRod, paint('glow', 0xffffff, 0.8), spanning(corner, end, 0.7 * pixelAt(corner)));
        }
    }
}
