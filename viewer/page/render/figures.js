// Draws skeletons and hitboxes.
import * as THREE from 'three';
import { matrixBetween, placedIn, unitBox, unitCylinder, unitRod, unitSphere } from './geometry.js';
/** @import { Batches } from './batches.js' */
/** @import { Figure, FigureHitbox } from './frame.js' */

const boneRadius = 0.018;

/**
 * Returns a figure `share` of the way from one tick's to the next's.
 * @param {Figure} before
 * @param {Figure} after
 * @param {number} share
 * @returns {Figure}
 */
export function blendFigures(before, after, share) {
    if (before.joints.length !== after.joints.length || before.hitboxes.length !== after.hitboxes.length) return after;
    /** @type {(from: THREE.Vector3, to: THREE.Vector3) => THREE.Vector3} */
    const mix = (from, to) => from.clone().lerp(to, share);
    return {
        isLimp: before.isLimp,
        joints: before.joints.map((joint, i) => ({ ...joint, at: mix(joint.at, after.joints[i].at) })),
        hitboxes: before.hitboxes.map((hitbox, i) => {
            const { at, along, across } = after.hitboxes[i];
            return {
                ...hitbox,
                at: mix(hitbox.at, at),
                along: mix(hitbox.along, along),
                across: mix(hitbox.across, across),
            };
        }),
    };
}

/**
 * @param {Batches} batches
 * @param {Figure} figure
 * @param {THREE.Matrix4} frame
 * @param {THREE.Material} material
 * @param {string} name
 */
export function drawBones(batches, { joints }, frame, material, name) {
    for (const { at, parent } of joints) {
        const size = 1.6 * boneRadius;
        // The topmost joint usually lies on the ground, and is no part of the body.
        if (parent < 0 && joints.length > 1) continue;
        batches.put(unitSphere, material, placedIn(frame, at, [size, size, size]), name);
        if (parent >= 0 && joints[parent].parent >= 0)
            batches.put(unitRod, material, matrixBetween(joints[parent].at, at, boneRadius).premultiply(frame), name);
    }
}

/**
 * @param {Batches} batches
 * @param {FigureHitbox} hitbox
 * @param {THREE.Matrix4} frame
 * @param {THREE.Material} material
 * @param {string} name
 */
export function drawHitbox(batches, { at, along, across, depth, radius }, frame, material, name) {
    if (radius === 0) {
        const third = along.clone().cross(across).setLength(depth);
        const placement = new THREE.Matrix4().makeBasis(across, third, along).setPosition(at);
        return batches.put(unitBox, material, placement.premultiply(frame), name);
    }
    const top = at.clone().add(along);
    batches.put(unitSphere, material, placedIn(frame, top, [radius, radius, radius]), name);
    if (along.lengthSq() === 0) return;
    batches.put(unitSphere, material, placedIn(frame, at.clone().sub(along), [radius, radius, radius]), name);
    batches.put(unitCylinder, material, matrixBetween(at, top, radius).premultiply(frame), name);
}
