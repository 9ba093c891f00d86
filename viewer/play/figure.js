// An entity's skeleton, hitboxes and wheels, from a running world.
import * as THREE from 'three';
/** @import { Entity, World } from 'fixstep' */
/** @import { Drawable, Figure } from '../page/render/frame.js' */

/** Of the wheels that a car gets if its scene lists none. */
const usualWheelRadius = 0.3;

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

/**
 * @param {World} world
 * @param {Entity} car
 * @param {Drawable} drawable
 */
export function wheelsOf(world, car, { position, rotation }) {
    const [back, given] = [rotation.clone().inverse(), world.read('car.tuning', car)?.wheels ?? []];
    const wheels = [];
    for (let pose; (pose = world.wheelTransform(car, wheels.length));) {
        const forward = new THREE.Vector3(1, 0, 0).applyQuaternion(new THREE.Quaternion(...(pose.rotation ?? [])));
        wheels.push({
            hub: new THREE.Vector3(...pose.position).sub(position).applyQuaternion(back),
            radius: given.at(wheels.length)?.radius ?? usualWheelRadius,
            steering: Math.asin(forward.applyQuaternion(back).y),
        });
    }
    return wheels;
}
