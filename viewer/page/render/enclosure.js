// Finds the parts of a model that the camera is inside. From there they would fill the view with one colour.
import * as THREE from 'three';
/** @import { Drawable, Piece } from './frame.js' */

/** A surface that is this near to the camera, in metres, counts as round it. */
const enclosureMargin = 0.06;

/**
 * @param {Float32Array} corners The triangles of a convex hull.
 * @param {THREE.Vector3} point
 */
function hullContains(corners, point) {
    const [plane, middle] = [new THREE.Plane(), new THREE.Vector3()];
    const corner = (/** @type {number} */ at) => new THREE.Vector3().fromArray(corners, at);
    for (let at = 0; at < corners.length; at += 3) middle.addScaledVector(corner(at), 3 / corners.length);
    for (let at = 0; at < corners.length; at += 9) {
        plane.setFromCoplanarPoints(corner(at), corner(at + 3), corner(at + 6));
        if (plane.distanceToPoint(point) * -Math.sign(plane.distanceToPoint(middle)) > enclosureMargin) return false;
    }
    return true;
}

/**
 * A mesh contains nothing: it may be a room.
 * @param {Piece} piece
 * @param {THREE.Vector3} point In the frame of the piece's entity.
 */
function pieceContains({ form, centre, axes, core, radius, corners }, point) {
    const offset = point.clone().sub(new THREE.Vector3(...centre));
    const local = axes.map((axis) => offset.dot(new THREE.Vector3(...axis)));
    if (corners) return form === 'hull' && hullContains(corners, new THREE.Vector3(...local));
    const beyond = local.map((along, axis) => Math.max(Math.abs(along) - core[axis], 0));
    if (form === 'cylinder') return Math.max(Math.hypot(local[0], local[1]) - core[0], beyond[2]) < enclosureMargin;
    return Math.hypot(...beyond) < (form === 'round' ? radius : 0) + enclosureMargin;
}

/**
 * Returns the drawable without the pieces that contain a point. Volumes stay, so that water tints the view.
 * @param {Drawable} drawable
 * @param {THREE.Vector3} eye
 * @returns {Drawable}
 */
export function withoutPartsAround(drawable, eye) {
    const { shape, kind, position, rotation } = drawable;
    if (!shape || kind === 'water' || kind === 'hazard' || kind === 'trigger') return drawable;
    const local = eye.clone().sub(position).applyQuaternion(rotation.clone().inverse());
    const kept = shape.filter((piece) => !pieceContains(piece, local));
    return kept.length === shape.length ? drawable : { ...drawable, shape: kept, figure: undefined };
}
