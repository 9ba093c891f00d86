// An entity's skeleton and hitboxes, as src/figure.cpp writes them.
import * as THREE from 'three';
/** @import { Figure } from '../render/frame.js' */
/** @import { Values } from './values.js' */

/** The steps in a metre of a FigurePoint. */
export const figureUnits = 256;

/**
 * @param {Values} values
 * @param {string} name Of a FigurePoint.
 */
export function figurePointIn(values, name) {
    return new THREE.Vector3(...['x', 'y', 'z'].map((axis) => values.number(`${name}.${axis}`) / figureUnits));
}

/**
 * @param {Values} values
 * @returns {Figure | undefined}
 */
export function figureIn(values) {
    if (!values.has('skeleton') && !values.has('hitboxes')) return undefined;
    /** @param {string} path */
    const number = (path) => values.number(`queue:figure.${path}`);
    /** @param {string} path */
    const point = (path) => figurePointIn(values, `queue:figure.${path}`);
    return {
        isLimp: values.has('limbs'),
        joints: Array.from({ length: number('joints.count') }, (_, i) => ({
            at: point(`joints[${i}].at`),
            parent: number(`joints[${i}].parent`),
        })),
        hitboxes: Array.from({ length: number('hitboxes.count') }, (_, i) => ({
            at: point(`hitboxes[${i}].at`),
            along: point(`hitboxes[${i}].along`),
            across: point(`hitboxes[${i}].across`),
            depth: number(`hitboxes[${i}].depth`) / figureUnits,
            radius: number(`hitboxes[${i}].radius`) / figureUnits,
            multiplier: values.number(`hitboxes.all[${i}].multiplier`),
        })),
    };
}
