// How each kind of thing is drawn.
import * as THREE from 'three';
import { boundsOf, matrixOf, partsOf, placedIn, symbolOf, unitBall, unitCylinder } from './geometry.js';
import { colourOf, paint } from './paints.js';
/** @import { Batches } from './batches.js' */
/** @import { Kind, Thing } from './frame.js' */

/** @type {Partial<Record<Kind, number>>} */
const volumeOpacities = { trigger: 0.1, hazard: 0.2, water: 0.55 };
const trimColour = 0x141922;

/** @param {Thing} thing */
function paintOf(thing) {
    const volume = volumeOpacities[thing.kind];
    if (thing.ghost) return paint('glow', colourOf(thing), volume === undefined && thing.kind !== 'level' ? 0.45 : 0.1);
    if (volume !== undefined) return paint('glass', colourOf(thing), volume);
    return thing.inactive ? paint('glass', colourOf(thing), 0.2) : paint('solid', colourOf(thing));
}

/**
 * The dead lie on their backs.
 * @param {Thing} thing
 */
function stanceOf(thing) {
    const frame = matrixOf(thing);
    if (thing.kind !== 'character' || !thing.inactive) return frame;
    const { min } = boundsOf(thing.shape);
    return frame.multiply(new THREE.Matrix4().makeRotationY(-Math.PI / 2).setPosition(0, 0, min.z - min.x));
}

/**
 * @param {Batches} batches
 * @param {Thing} thing
 */
function drawTrim(batches, thing) {
    const [frame, trim] = [stanceOf(thing), thing.ghost ? paintOf(thing) : paint('solid', trimColour)];
    if (thing.eye && thing.shape && !thing.inactive) {
        const { radius } = thing.shape[0];
        const { height, pitch } = thing.eye;
        const visor = new THREE.Vector3(0.5 * radius, 0, height - radius * (0.2 - 0.3 * Math.sin(pitch)));
        batches.put(unitBall, trim, placedIn(frame, visor, [0.6 * radius, 0.78 * radius, 0.36 * radius]));
    }
    for (const { hub, radius, steering } of thing.wheels ?? []) {
        const axle = new THREE.Matrix4().makeRotationFromEuler(new THREE.Euler(Math.PI / 2, 0, steering, 'ZYX'));
        const placement = axle.setPosition(hub).scale(new THREE.Vector3(radius, radius, 0.4 * radius));
        batches.put(unitCylinder, trim, placement.premultiply(frame), thing.name);
    }
}

/**
 * @param {Batches} batches
 * @param {Thing} thing
 */
export function drawThing(batches, thing) {
    const [frame, material] = [stanceOf(thing), paintOf(thing)];
    // A click goes through a volume to what is in it.
    const name = thing.kind in volumeOpacities ? undefined : thing.name;
    if (!thing.shape) batches.put(symbolOf(thing.kind), material, frame, name);
    for (const { geometry, placement } of thing.shape ? partsOf(thing.shape) : []) {
        const placed = frame.clone().multiply(placement);
        batches.put(geometry, material, placed, name);
        if (thing.kind === 'character' && !thing.inactive && !thing.ghost) {
            batches.put(geometry, paint('silhouette', colourOf(thing), 0.35), placed);
        }
    }
    drawTrim(batches, thing);
}
