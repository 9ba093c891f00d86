// Draws the static level, and decides which parts are cut away so that an interior can be seen.
import * as THREE from 'three';
import { Batches } from './batches.js';
import { Cutaway } from './cutaway.js';
import { drawEntity } from './models.js';
import { boundsOf, matrixOf, partsOf, unitBox } from './geometry.js';
import { getMaterial } from './materials.js';
/** @import { Level, Drawable } from './frame.js' */
/** @import { Part } from './geometry.js' */

const [levelColour, slabColour] = [0x9fb2d1, 0x7388ab];

/**
 * Returns rays that test for a roof over a point: one upwards, and a ring round it. None is exactly along an axis,
 * where it would graze the level's edges.
 * @param {Level['landmarks'][number]} landmark
 */
function roofRaysFrom({ position, rotation }) {
    /** @param {THREE.Vector3} way */
    const rayAlong = (way) => new THREE.Raycaster(position, way.normalize().applyQuaternion(rotation));
    const angles = Array.from({ length: 8 }, (_, i) => 0.1 + (i * Math.PI) / 4);
    return {
        up: rayAlong(new THREE.Vector3(0.01, 0.02, 1)),
        ring: angles.map((angle) => rayAlong(new THREE.Vector3(Math.cos(angle), Math.sin(angle), 1.2))),
    };
}

/**
 * Returns the box for the camera to frame: the whole level, unless that is far larger than the play area.
 * @param {Level} level
 */
function arenaOf({ drawables, landmarks }) {
    const used = new THREE.Box3().setFromPoints(landmarks.map((landmark) => landmark.position));
    const built = new THREE.Box3();
    for (const drawable of drawables) built.union(boundsOf(drawable.shape).applyMatrix4(matrixOf(drawable)));
    if (used.isEmpty()) return built.isEmpty() ? boundsOf(undefined).expandByScalar(5) : built;
    const margin = Math.max(7, used.getSize(new THREE.Vector3()).length() / 4);
    return built.intersect(used.clone().expandByScalar(margin)).union(used.expandByScalar(1));
}

export class LevelRenderer {
    batches = new Batches();
    #cutaway = new Cutaway(levelColour, slabColour);
    /** @type {{name: string, placement: THREE.Matrix4, inverse: THREE.Matrix4, thinAxis: number}[]} */
    #slabs = [];
    #roofRays;

    /** @param {Level} level */
    constructor(level) {
        this.#roofRays = level.landmarks.map(roofRaysFrom);
        this.arena = arenaOf(level);
        this.#cutaway.floorHeight.value = Math.min(this.arena.max.z, ...level.landmarks.map((h) => h.position.z)) - 1;
        for (const drawable of level.drawables) {
            if (drawable.kind !== 'level' || drawable.ghost || !drawable.shape) drawEntity(this.batches, drawable);
            else for (const part of partsOf(drawable.shape)) this.#addPart(drawable, part);
        }
        this.batches.commit();
    }

    /**
     * @param {Drawable} drawable
     * @param {Part} part
     */
    #addPart(drawable, { geometry, piece, placement: local }) {
        const placement = matrixOf(drawable).multiply(local);
        const probe = Object.assign(new THREE.Mesh(geometry, this.#cutaway.plain), { matrixWorld: placement });
        /** @param {THREE.Raycaster} ray */
        const blocks = (ray) => ray.intersectObject(probe).length > 0;
        const [least, middle, most] = [...piece.core].sort((a, b) => a - b);
        const isWide = 2 * most > this.arena.getSize(new THREE.Vector3()).length() / 4;
        if (piece.form === 'box' && least < middle / 2 && (isWide || this.#roofRays.some(({ up }) => blocks(up)))) {
            const inverse = new THREE.Matrix4().getInverse(placement);
            this.#slabs.push({ name: drawable.name, placement, inverse, thinAxis: piece.core.indexOf(least) });
            return;
        }
        // A ring or a bridge may be overhead too, but only an enclosing shell blocks most of the rays.
        const isShell =
            piece.form === 'mesh' &&
            this.#roofRays.some(({ up, ring }) => blocks(up) && ring.filter(blocks).length >= 6);
        this.batches.put(geometry, isShell ? this.#cutaway.shell : this.#cutaway.plain, placement, drawable.name);
    }

    /**
     * Cuts away the level between the eye and the focus. Slabs depend on the view, so they go into `batches`.
     * @param {Batches} batches
     * @param {THREE.Vector3} eye
     * @param {THREE.Vector3} focus
     * @param {{opensShells: boolean, peephole: number}} how
     */
    reveal(batches, eye, focus, how) {
        this.#cutaway.aim(eye, focus, how);
        for (const { name, placement, inverse, thinAxis } of this.#slabs) {
            const [from, to] = [eye, focus].map((point) => point.clone().applyMatrix4(inverse).getComponent(thinAxis));
            const isInTheWay = how.opensShells && Math.abs(to) > 1 && from * Math.sign(to) < 1;
            if (isInTheWay) batches.put(unitBox, getMaterial('glow', levelColour, 0.05), placement);
            else batches.put(unitBox, this.#cutaway.slab, placement, name);
        }
    }
}
