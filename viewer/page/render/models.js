// Draws the model of each kind of entity.
import * as THREE from 'three';
import { boundsOf, matrixOf, partsOf, placedIn, symbolOf, unitSphere, unitCylinder } from './geometry.js';
import { drawBones, drawHitbox } from './figures.js';
import { colourOf, getMaterial, hitboxColours } from './materials.js';
/** @import { Batches } from './batches.js' */
/** @import { Figure, FigureHitbox, Kind, Drawable } from './frame.js' */

/**
 * @typedef {object} ModelOptions
 * @property {boolean} [hitboxes] Colours each hitbox by its multiplier, and makes the collider round it faint.
 * @property {boolean} [silhouettes] Shows characters through walls.
 */

/** @type {Partial<Record<Kind, number>>} */
const volumeOpacities = { trigger: 0.1, hazard: 0.2, water: 0.55 };
const [trimColour, boneColour] = [0x141922, 0xf2efe6];

/** @param {Drawable} drawable */
function materialOf(drawable) {
    const volume = volumeOpacities[drawable.kind];
    if (drawable.ghost)
        return getMaterial('glow', colourOf(drawable), volume === undefined && drawable.kind !== 'level' ? 0.45 : 0.1);
    if (volume !== undefined) return getMaterial('glass', colourOf(drawable), volume);
    return drawable.inactive ? getMaterial('glass', colourOf(drawable), 0.2) : getMaterial('solid', colourOf(drawable));
}

/**
 * Returns the model's world matrix. Dead characters without a skeleton lie on their backs.
 * @param {Drawable} drawable
 */
function modelMatrixOf(drawable) {
    const frame = matrixOf(drawable);
    if (drawable.kind !== 'character' || !drawable.inactive || drawable.figure?.joints.length) return frame;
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
    if (drawable.eye && drawable.shape?.length && !drawable.inactive) {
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

/** @param {FigureHitbox} hitbox */
export function strengthOf({ multiplier = 1 }) {
    return multiplier > 1 ? 'more' : multiplier < 1 ? 'less' : 'normal';
}

/**
 * With a skeleton, the hitboxes are the body. Without one they are drawn on request, or if there is no collider.
 * @param {Batches} batches
 * @param {Drawable} drawable
 * @param {Figure} figure
 * @param {ModelOptions} options
 */
function drawFigure(batches, drawable, figure, { hitboxes, silhouettes }) {
    const [frame, { name, ghost, inactive }] = [modelMatrixOf(drawable), drawable];
    const hasBones = figure.joints.length > 0;
    drawBones(batches, figure, frame, ghost ? materialOf(drawable) : getMaterial('solid', boneColour), name);
    if (figure.isLimp || (inactive && !hasBones)) return;
    if (!hasBones && !hitboxes && drawable.shape) return;
    const body = hasBones || ghost ? materialOf(drawable) : getMaterial('glass', boneColour, 0.35);
    const hasSilhouette = silhouettes && drawable.kind === 'character' && !inactive && !ghost;
    for (const hitbox of figure.hitboxes) {
        const material = hitboxes && !ghost ? getMaterial('solid', hitboxColours[strengthOf(hitbox)]) : body;
        drawHitbox(batches, hitbox, frame, material, name);
        if (hasSilhouette)
            drawHitbox(batches, hitbox, frame, getMaterial('silhouette', colourOf(drawable), 0.35), name);
    }
}

/**
 * @param {Batches} batches
 * @param {Drawable} drawable
 * @param {ModelOptions} options
 */
export function drawEntity(batches, drawable, options = {}) {
    if (drawable.figure) drawFigure(batches, drawable, drawable.figure, options);
    const hasBones = Boolean(drawable.figure?.joints.length);
    if (hasBones && !drawable.shape) return;
    // A character's capsule would hide its skeleton, and any collider its hitboxes.
    const showsInside = options.hitboxes && drawable.figure?.hitboxes.length && !drawable.inactive && !drawable.ghost;
    if (drawable.shape && (showsInside || (hasBones && drawable.kind === 'character'))) {
        const glass = getMaterial('glass', colourOf(drawable), 0.12);
        for (const { geometry, placement } of drawable.inactive || drawable.figure?.isLimp
            ? []
            : partsOf(drawable.shape))
            batches.put(geometry, glass, matrixOf(drawable).multiply(placement), drawable.name);
        return;
    }
    const [frame, material] = [modelMatrixOf(drawable), materialOf(drawable)];
    // Volumes are not pickable, so that a click selects what is inside them.
    const name = drawable.kind in volumeOpacities ? undefined : drawable.name;
    if (!drawable.shape) batches.put(symbolOf(drawable.kind), material, frame, name);
    for (const { geometry, placement } of drawable.shape ? partsOf(drawable.shape) : []) {
        const placed = frame.clone().multiply(placement);
        batches.put(geometry, material, placed, name);
        if (options.silhouettes && drawable.kind === 'character' && !drawable.inactive && !drawable.ghost) {
            batches.put(geometry, getMaterial('silhouette', colourOf(drawable), 0.35), placed);
        }
    }
    drawVisorAndWheels(batches, drawable);
}
