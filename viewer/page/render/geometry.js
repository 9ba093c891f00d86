// Shapes as three.js geometries.
import * as THREE from 'three';
/** @import { Kind, Piece, Shape } from './frame.js' */

/** @typedef {{geometry: THREE.BufferGeometry, placement: THREE.Matrix4, piece: Piece}} Part */

export const unitBox = new THREE.BoxBufferGeometry(2, 2, 2);
export const unitSphere = new THREE.SphereBufferGeometry(1, 16, 10);
export const unitCylinder = new THREE.CylinderBufferGeometry(1, 1, 2, 32).rotateX(Math.PI / 2);
/** The rod and the cone run from the origin to 1 along Z. */
export const unitRod = new THREE.CylinderBufferGeometry(1, 1, 1, 5, 1, true).rotateX(Math.PI / 2).translate(0, 0, 0.5);
export const unitCone = new THREE.ConeBufferGeometry(1, 1, 10).rotateX(Math.PI / 2).translate(0, 0, 0.5);
export const unitSphereFine = new THREE.SphereBufferGeometry(1, 64, 40);

/** @type {Partial<Record<Kind, THREE.BufferGeometry>>} For entities that have no collider. */
const kindSymbols = {
    weapon: new THREE.BoxBufferGeometry(0.62, 0.08, 0.11).translate(0.22, 0, 0),
    pickup: new THREE.OctahedronBufferGeometry(0.32),
    spawn: new THREE.TorusBufferGeometry(0.5, 0.03, 4, 24).translate(0, 0, -0.85),
    projectile: new THREE.SphereBufferGeometry(0.07, 8, 6),
};
const plainSymbol = new THREE.OctahedronBufferGeometry(0.14);

/** @param {Kind} kind */
export function symbolOf(kind) {
    return kindSymbols[kind] ?? plainSymbol;
}

/** @type {Map<unknown, THREE.BufferGeometry>} A cache, so that equal pieces share a batch. */
const geometryCache = new Map();

/**
 * @param {unknown} key
 * @param {() => THREE.BufferGeometry} make
 */
function sharedGeometry(key, make) {
    const geometry = geometryCache.get(key) ?? make();
    geometryCache.set(key, geometry);
    return geometry;
}

/** @param {number} reach Half the length of the capsule's segment, in radii. */
function makeCapsule(reach) {
    const steps = 6;
    const outline = [-1, 1].flatMap((end) =>
        Array.from({ length: steps + 1 }, (_, step) => {
            const latitude = (Math.PI / 2) * (step / steps + Math.min(end, 0));
            return new THREE.Vector2(Math.cos(latitude), Math.sin(latitude) + end * reach);
        }),
    );
    return new THREE.LatheBufferGeometry(outline, 20).rotateX(Math.PI / 2);
}

/** @param {Float32Array} corners */
function makeSurface(corners) {
    const geometry = new THREE.BufferGeometry();
    geometry.setAttribute('position', new THREE.BufferAttribute(corners, 3));
    geometry.computeVertexNormals();
    return geometry;
}

/**
 * @param {Piece} piece
 * @returns {[THREE.BufferGeometry, number[]]} The geometry and its scale.
 */
function geometryOf({ form, core, radius, corners }) {
    if (corners) return [sharedGeometry(corners, () => makeSurface(corners)), [1, 1, 1]];
    if (form !== 'round') return [form === 'box' ? unitBox : unitCylinder, core];
    const reach = Number((core[2] / radius).toFixed(3));
    const ball = radius > 0.6 ? unitSphereFine : unitSphere;
    return [reach === 0 ? ball : sharedGeometry(reach, () => makeCapsule(reach)), [radius, radius, radius]];
}

/** @type {WeakMap<Shape, Part[]>} */
const partsCache = new WeakMap();

/** @param {Shape} shape */
export function partsOf(shape) {
    const parts =
        partsCache.get(shape) ??
        shape.map((piece) => {
            const [geometry, scale] = geometryOf(piece);
            const [x, y, z] = piece.axes.map((axis, i) => new THREE.Vector3().fromArray(axis).multiplyScalar(scale[i]));
            const centre = new THREE.Vector3().fromArray(piece.centre);
            return { geometry, piece, placement: new THREE.Matrix4().makeBasis(x, y, z).setPosition(centre) };
        });
    partsCache.set(shape, parts);
    return parts;
}

/** @param {{position: THREE.Vector3, rotation: THREE.Quaternion}} pose */
export function matrixOf({ position, rotation }) {
    return new THREE.Matrix4().makeRotationFromQuaternion(rotation).setPosition(position);
}

/**
 * @param {THREE.Matrix4} frame
 * @param {THREE.Vector3} position In the local space of `frame`.
 * @param {number[]} scale
 */
export function placedIn(frame, position, [x, y, z]) {
    return new THREE.Matrix4().makeScale(x, y, z).setPosition(position).premultiply(frame);
}

/**
 * Returns the matrix that stretches a unit rod or cone from one point to another.
 * @param {THREE.Vector3} from
 * @param {THREE.Vector3} to
 * @param {number} radius
 */
export function matrixBetween(from, to, radius) {
    const way = to.clone().sub(from);
    const scale = new THREE.Vector3(radius, radius, Math.max(way.length(), 1e-6));
    const rotation = new THREE.Quaternion().setFromUnitVectors(new THREE.Vector3(0, 0, 1), way.normalize());
    return new THREE.Matrix4().compose(from, rotation, scale);
}

/** @param {Shape | undefined} shape */
export function boundsOf(shape) {
    const bounds = new THREE.Box3();
    for (const { geometry, placement } of shape ? partsOf(shape) : []) {
        if (!geometry.boundingBox) geometry.computeBoundingBox();
        bounds.union(geometry.boundingBox.clone().applyMatrix4(placement));
    }
    return shape ? bounds : bounds.setFromCenterAndSize(new THREE.Vector3(), new THREE.Vector3(0.6, 0.6, 0.6));
}
