// An entity's skeleton and hitboxes, from a running world.
import * as THREE from 'three';
/** @import { Entity, World } from 'fixstep' */
/** @import { Drawable, Figure } from '../page/render/frame.js' */

/**
 * @param {World} world
 * @param {Entity} entity
 * @param {Drawable} drawable
 * @returns {Figure | undefined}
 */
export function figureOf(world, entity, { position, rotation }) {
    const [joints, hitboxes] = [world.joints(entity), world.hitboxes(entity)];
    if (joints.length + hitboxes.length === 0) return undefined;
    const back = rotation.clone().inverse();
    /** @param {number[]} numbers */
    const point = (numbers) => new THREE.Vector3(...numbers).sub(position).applyQuaternion(back);
    /** @type {(axis: number[], length: number) => THREE.Vector3} */
    const way = (axis, length) => new THREE.Vector3(...axis).applyQuaternion(back).multiplyScalar(length);
    return {
        isLimp: world.get('limbs.all.count', entity) !== undefined,
        joints: joints.map((joint) => ({ at: point(joint.position), parent: joint.parent })),
        hitboxes: hitboxes.map(({ centre, axes, core, radius }) => ({
            at: point(centre),
            along: way(axes[2], core[2]),
            across: way(axes[0], core[0]),
            depth: core[1],
            radius,
        })),
    };
}
