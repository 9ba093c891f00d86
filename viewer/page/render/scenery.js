// The static level, and which parts of it give way so that an interior can be seen.
import * as THREE from 'three';
import { Batches } from './batches.js';
import { Cutaway } from './cutaway.js';
import { drawThing } from './figures.js';
import { boundsOf, matrixOf, partsOf, unitBox } from './geometry.js';
import { paint } from './paints.js';
/** @import { Level, Thing } from './frame.js' */
/** @import { Part } from './geometry.js' */

const [levelColour, slabColour] = [0x9fb2d1, 0x7388ab];

/**
 * Rays from a haunt: one upwards, and a ring round that. None is along an axis, where it would graze a level's edges.
 * @param {Level['haunts'][number]} haunt
 */
function skyOver({ position, rotation }) {
    /** @param {THREE.Vector3} way */
    const rayAlong = (way) => new THREE.Raycaster(position, way.normalize().applyQuaternion(rotation));
    const angles = Array.from({ length: 8 }, (_, i) => 0.1 + (i * Math.PI) / 4);
    return {
        up: rayAlong(new THREE.Vector3(0.01, 0.02, 1)),
        ring: angles.map((angle) => rayAlong(new THREE.Vector3(Math.cos(angle), Math.sin(angle), 1.2))),
    };
}

/**
 * What is worth framing: the level, unless it is far larger than the part of it that is used.
 * @param {Level} level
 */
function arenaOf({ things, haunts }) {
    const used = new THREE.Box3().setFromPoints(haunts.map((haunt) => haunt.position));
    const built = new THREE.Box3();
    for (const thing of things) built.union(boundsOf(thing.shape).applyMatrix4(matrixOf(thing)));
    if (used.isEmpty()) return built.isEmpty() ? boundsOf(undefined).expandByScalar(5) : built;
    const margin = Math.max(7, used.getSize(new THREE.Vector3()).length() / 4);
    return built.intersect(used.clone().expandByScalar(margin)).union(used.expandByScalar(1));
}

export class Scenery {
    batches = new Batches();
    #cutaway = new Cutaway(levelColour, slabColour);
    /** @type {{name: string, placement: THREE.Matrix4, inverse: THREE.Matrix4, thinAxis: number}[]} */
    #slabs = [];
    #skies;

    /** @param {Level} level */
    constructor(level) {
        this.#skies = level.haunts.map(skyOver);
        this.arena = arenaOf(level);
        this.#cutaway.floorHeight.value = Math.min(this.arena.max.z, ...level.haunts.map((h) => h.position.z)) - 1;
        for (const thing of level.things) {
            if (thing.kind !== 'level' || thing.ghost || !thing.shape) drawThing(this.batches, thing);
            else for (const part of partsOf(thing.shape)) this.#addPart(thing, part);
        }
        this.batches.commit();
    }

    /**
     * @param {Thing} thing
     * @param {Part} part
     */
    #addPart(thing, { geometry, piece, placement: local }) {
        const placement = matrixOf(thing).multiply(local);
        const probe = Object.assign(new THREE.Mesh(geometry, this.#cutaway.plain), { matrixWorld: placement });
        /** @param {THREE.Raycaster} ray */
        const blocks = (ray) => ray.intersectObject(probe).length > 0;
        const [least, middle, most] = [...piece.core].sort((a, b) => a - b);
        const isWide = 2 * most > this.arena.getSize(new THREE.Vector3()).length() / 4;
        if (piece.form === 'box' && least < middle / 2 && (isWide || this.#skies.some(({ up }) => blocks(up)))) {
            const inverse = new THREE.Matrix4().getInverse(placement);
            this.#slabs.push({ name: thing.name, placement, inverse, thinAxis: piece.core.indexOf(least) });
            return;
        }
        // A ring or a bridge may be overhead too, but does not fill the sky.
        const isShell =
            piece.form === 'mesh' && this.#skies.some(({ up, ring }) => blocks(up) && ring.filter(blocks).length >= 6);
        this.batches.put(geometry, isShell ? this.#cutaway.shell : this.#cutaway.plain, placement, thing.name);
    }

    /**
     * Opens the level between the eye and the focus, and adds the slabs, which depend on that, to a frame's batches.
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
            if (isInTheWay) batches.put(unitBox, paint('glow', levelColour, 0.05), placement);
            else batches.put(unitBox, this.#cutaway.slab, placement, name);
        }
    }
}
