// Draws everything that is not an entity: trails, gravity arrows, shots, blasts, marks and the selection.
import * as THREE from 'three';
import {
    boundsOf,
    matrixOf,
    placedIn,
    matrixBetween,
    unitSphere,
    unitCone,
    unitSphereFine,
    unitRod,
} from './geometry.js';
import { colourOf, colourOfSide, getMaterial, markColours } from './materials.js';
/** @import { Batches } from './batches.js' */
/** @import { Blast, Mark, Shot, Drawable } from './frame.js' */

/** @typedef {(place: THREE.Vector3) => number} PixelSize Returns the metres that one pixel covers at a point. */

const [arrowColour, shotColour, blastColour] = [0x7df3ff, 0xffe9a8, 0xff7a1f];
const worldFrame = new THREE.Matrix4();
/** Tracers stop this many metres short of the shooter's eye and of the camera, where they would fill the view. */
const tracerClearance = 1;
const greatestSparkPixels = 8;
/** Where a first-person view has the end of its weapon, in the camera's frame. */
export const muzzleInView = new THREE.Vector3(0.2, -0.17, -0.85);

/**
 * @param {Batches} batches
 * @param {Drawable} drawable
 * @param {PixelSize} pixelAt
 */
export function drawTrail(batches, drawable, pixelAt) {
    const points = [drawable.position, ...(drawable.trail ?? [])];
    for (let i = 1; i < points.length; ++i) {
        const radius = 1.7 * (1 - (i - 1) / points.length) * pixelAt(points[i]);
        batches.put(
            unitRod,
            getMaterial('glow', colourOf(drawable), 0.7),
            matrixBetween(points[i - 1], points[i], radius),
        );
    }
}

/**
 * The arrow ends just above the entity, where no floor hides it. It is a metre long in the Earth's gravity.
 * @param {Batches} batches
 * @param {Drawable} drawable
 * @param {PixelSize} pixelAt
 */
export function drawGravity(batches, drawable, pixelAt) {
    if (!drawable.gravity || drawable.inactive || drawable.gravity.length() === 0) return;
    const length = Math.min(Math.sqrt(drawable.gravity.length() / 9.8), 3);
    const clearance = boundsOf(drawable.shape).max.z + 0.15;
    const up = drawable.gravity.clone().normalize().negate();
    const [tip, neck, tail] = [0, 0.35, 1].map((share) =>
        drawable.position.clone().addScaledVector(up, clearance + share * length),
    );
    const radius = Math.max(0.025, pixelAt(tip));
    const material = getMaterial('glow', drawable.ghost ? colourOf(drawable) : arrowColour, 0.9);
    batches.put(unitRod, material, matrixBetween(tail, neck, radius));
    batches.put(unitCone, material, matrixBetween(neck, tip, 4 * radius));
}

/**
 * Draws a line of even width on the screen. A rod has one radius, so a line that recedes is made of several.
 * @param {Batches} batches
 * @param {THREE.Material} material
 * @param {[THREE.Vector3, THREE.Vector3]} ends
 * @param {PixelSize} radiusAt
 */
function drawLine(batches, material, [from, to], radiusAt, splitsLeft = 7) {
    const middle = from.clone().lerp(to, 0.5);
    const radii = [from, middle, to].map(radiusAt);
    if (splitsLeft > 0 && Math.max(...radii) > 1.5 * Math.min(...radii)) {
        drawLine(batches, material, [from, middle], radiusAt, splitsLeft - 1);
        drawLine(batches, material, [middle, to], radiusAt, splitsLeft - 1);
    } else {
        batches.put(unitRod, material, matrixBetween(from, to, Math.min(...radii)));
    }
}

/**
 * @param {Batches} batches
 * @param {Mark} mark
 * @param {PixelSize} pixelAt
 */
export function drawMark(batches, { kind, at, to }, pixelAt) {
    const material = getMaterial('xray', markColours[kind]);
    if (to) return drawLine(batches, material, [at, to], pixelAt);
    const radius = 3.5 * pixelAt(at);
    batches.put(unitSphere, material, placedIn(worldFrame, at, [radius, radius, radius]));
}

/**
 * @param {Batches} batches
 * @param {Shot} shot
 * @param {PixelSize} pixelAt
 * @param {THREE.Camera} camera
 */
export function drawShot(batches, { from, to, struck, side, age }, pixelAt, camera) {
    /** @param {THREE.Vector3} point */
    const isAtCamera = (point) => point.distanceTo(camera.position) < tracerClearance;
    const share = Math.min(tracerClearance / from.distanceTo(to), 0.5);
    // Seen from the shooter's eye, a tracer along the line of sight would be a dot, so it starts at the muzzle.
    const start = isAtCamera(from)
        ? muzzleInView.clone().applyMatrix4(camera.matrixWorld)
        : from.clone().lerp(to, share);
    const end = isAtCamera(to) ? to.clone().lerp(from, share) : to;
    const colour = side === undefined ? shotColour : colourOfSide(side);
    drawLine(batches, getMaterial('glow', colour, 0.6 * (1 - age)), [start, end], (at) => 1.8 * pixelAt(at));
    drawLine(batches, getMaterial('light', shotColour, 1 - age), [start, end], (at) => 0.7 * pixelAt(at));
    if (!struck || isAtCamera(to)) return;
    const spark = Math.min(0.08 + 0.14 * age, greatestSparkPixels * pixelAt(to));
    batches.put(unitSphere, getMaterial('light', shotColour, 1 - age), placedIn(worldFrame, to, [spark, spark, spark]));
}

/**
 * Draws a fireball that grows to the blast's radius.
 * @param {Batches} batches
 * @param {Blast} blast
 */
export function drawBlast(batches, { centre, radius, age }) {
    const reach = radius * (1 - 0.7 * (1 - age) ** 4);
    batches.put(
        unitSphereFine,
        getMaterial('fire', blastColour, 1 - age),
        placedIn(worldFrame, centre, [reach, reach, reach]),
    );
}

/**
 * Draws brackets at the corners of the entity's bounding box.
 * @param {Batches} batches
 * @param {Drawable} drawable
 * @param {PixelSize} pixelAt
 */
export function drawSelection(batches, drawable, pixelAt) {
    const { min, max } = boundsOf(drawable.shape).expandByScalar(0.06);
    const frame = matrixOf(drawable);
    /** @param {number} bits One bit per axis: set for the maximum, clear for the minimum. */
    const cornerOf = (bits) =>
        new THREE.Vector3((bits & 1 ? max : min).x, (bits & 2 ? max : min).y, (bits & 4 ? max : min).z).applyMatrix4(
            frame,
        );
    for (let bits = 0; bits < 8; ++bits) {
        const corner = cornerOf(bits);
        for (const axis of [1, 2, 4]) {
            const end = corner.clone().lerp(cornerOf(bits ^ axis), 0.22);
            batches.put(unitRod, getMaterial('glow', 0xffffff, 0.8), matrixBetween(corner, end, 0.7 * pixelAt(corner)));
        }
    }
}
