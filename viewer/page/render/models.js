// Draws the model of each kind of entity.
import * as THREE from 'three';
import { boundsOf, matrixOf, partsOf, placedIn, symbolOf, unitSphere, unitCylinder } from './geometry.js';
import { colourOf, getMaterial } from './materials.js';
/** @import { Batches } from './batches.js' */
/** @import { Kind, Drawable } from './frame.js' */

/** @type {Partial<Record<Kind, number>>} */
const volumeOpacities = { trigger: 0.1, hazard: 0.2, water: 0.55 };
const trimColour = 0x141922;

/** @param {Drawable} drawable */
function materialOf(drawable) {
    const volume = volumeOpacities[drawable.kind];
    if (drawable.ghost)
        return getMaterial('glow', colourOf(drawable), volume === undefined && drawable.kind !== 'level' ? 0.45 : 0.1);
    if (volume !== undefined) return getMaterial('glass', colourOf(drawable), volume);
    return drawable.inactive ? getMaterial('glass', colourOf(drawable), 0.2) : getMaterial('solid', colourOf(drawable));
}

/**
 * Returns the model's world matrix. Dead characters lie on their backs.
 * @param {Drawable} drawable
 */
function modelMatrixOf(drawable) {
    const frame = matrixOf(drawable);
    if (drawable.kind !== 'character' || !drawable.inactive) return frame;
    const { min } = boundsOf(drawable.shape);
    return frame.multiply(new THREE.Matrix4().makeRotationY(-Math.PI / 2).setPosition(0, 0, min.z - min.x));
}

/**
 * @param {Batches} batches
 * @param {Drawable} drawable
 */
function drawVisorAndWheels(batches, drawable) {
    const [frame, trim] = [
        modelMatrixOf(drawable),
        drawable.ghost ? materialOf(drawable) : getMaterial('solid', trimColour),
    ];
    if (drawable.eye && drawable.shape && !drawable.inactive) {
        const { radius } = drawable.shape[0];
        const { height, pitch } = drawable.eye;
        const visor = new THREE.Vector3(0.5 * radius, 0, height - radius * (0.2 - 0.3 * Math.sin(pitch)));
        batches.put(unitSphere, trim, placedIn(frame, visor, [0.6 * radius, 0.78 * radius, 0.36 * radius]));
    }
    for (const { hub, radius, steering } of drawable.wheels ?? []) {
        const axle = new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(Math.PI / 2, 0, steering, 'ZYX'));
        const placement = axle.setPosition(hub).scale(new THREE.Vector3(radius, radius, 0.4 * radius));
        batches.put(unitCylinder, trim, placement.premultiply(frame), drawable.name);
    }
}

/**
 * @param {Batches} batches
 * @param {Drawable} drawable
 */
export function drawEntity(batches, drawable) {
    const [frame, material] = [modelMatrixOf(drawable), materialOf(drawable)];
    // Volumes are not pickable, so that a click selects what is inside them.
    const name = drawable.kind in volumeOpacities ? undefined : drawable.name;
    if (!drawable.shape) batches.put(symbolOf(drawable.kind), material, frame, name);
    for (const { geometry, placement } of drawable.shape ? partsOf(drawable.shape) : []) {
        const placed = frame.clone().multiply(placement);
        batches.put(geometry, material, placed, name);
        if (drawable.kind === 'character' && !drawable.inactive && !drawable.ghost) {
            batches.put(geometry, getMaterial('silhouette', colourOf(drawable), 0.35), placed);
        }
    }
    drawVisorAndWheels(batches, drawable);
}
