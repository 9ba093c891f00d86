// Draws frames of one level on a canvas.
import * as THREE from 'three';
import { Batches } from './batches.js';
import { drawThing } from './figures.js';
import { boundsOf } from './geometry.js';
import { Lights } from './lights.js';
import { drawBlast, drawGravity, drawSelection, drawShot, drawTrail } from './marks.js';
import { Rig } from './rig.js';
import { Scenery } from './scenery.js';
/** @import { Frame, Level, Thing } from './frame.js' */

/**
 * @typedef {object} Display
 * @property {string} subject The name of what the camera is with.
 * @property {string} selected
 * @property {boolean} trails
 * @property {boolean} gravity
 * @property {boolean} cutaway
 */

const peepholeRadius = 2.5;

/**
 * Whether the subject is inside a mesh that moves, such as a ship, which must then be seen through.
 * @param {Thing} thing
 * @param {Thing | undefined} subject
 */
function carries(thing, subject) {
    if (!subject || subject === thing || thing.shape?.[0].form !== 'mesh') return false;
    const local = subject.position.clone().sub(thing.position).applyQuaternion(thing.rotation.clone().inverse());
    return boundsOf(thing.shape).containsPoint(local);
}

export class Renderer {
    #scene = new THREE.Scene();
    #lights = new Lights();
    #moving = new Batches();
    #canvas;
    #gl;
    #scenery;

    /**
     * Undefined if the browser has no WebGL.
     * @param {HTMLCanvasElement} canvas
     * @param {Level} level
     */
    static on(canvas, level) {
        const context = canvas.getContext('webgl', { antialias: true, alpha: true });
        return context ? new Renderer(canvas, context, level) : undefined;
    }

    /**
     * @param {HTMLCanvasElement} canvas
     * @param {WebGLRenderingContext} context
     * @param {Level} level
     */
    constructor(canvas, context, level) {
        this.#canvas = canvas;
        this.#gl = new THREE.WebGLRenderer({ canvas, context, alpha: true });
        Object.assign(this.#gl, { gammaOutput: true, gammaFactor: 2.2 });
        Object.assign(this.#gl.shadowMap, { enabled: true, type: THREE.PCFShadowMap });
        this.#scenery = new Scenery(level);
        this.rig = new Rig(this.#scenery.arena);
        this.#scene.add(this.#lights.group, this.#scenery.batches.group, this.#moving.group);
        this.levelThings = new Map(level.things.filter((thing) => !thing.ghost).map((thing) => [thing.name, thing]));
    }

    #fitCanvas() {
        const { clientWidth, clientHeight } = this.#canvas;
        const density = Math.min(devicePixelRatio, 2);
        const [width, height] = [clientWidth, clientHeight].map((size) => Math.max(1, Math.round(size * density)));
        if (width !== this.#canvas.width || height !== this.#canvas.height) this.#gl.setSize(width, height, false);
        return width / height;
    }

    /**
     * @param {Frame} frame
     * @param {Display} display
     */
    draw(frame, display) {
        /** @param {string} name */
        const named = (name) => frame.things.find((thing) => thing.name === name) ?? this.levelThings.get(name);
        const { rig } = this;
        const subject = named(display.subject);
        rig.update(subject, this.#fitCanvas());
        this.#lights.update(rig);

        const eye = rig.camera.position;
        /** @param {THREE.Vector3} place */
        const pixelAt = (place) => (place.distanceTo(eye) * rig.heightAtOneMetre) / this.#canvas.clientHeight;
        const inside = rig.mode === 'eyes' ? display.subject : undefined;
        const opensShells = display.cutaway && rig.mode !== 'eyes';
        const batches = this.#moving;
        batches.clear();
        for (const thing of frame.things) {
            if (thing.name === inside) continue;
            drawThing(batches, opensShells && carries(thing, subject) ? { ...thing, inactive: true } : thing);
            if (display.trails) drawTrail(batches, thing, pixelAt);
            if (display.gravity) drawGravity(batches, thing, pixelAt);
        }
        for (const shot of frame.shots) drawShot(batches, shot, pixelAt);
        for (const blast of frame.blasts) drawBlast(batches, blast);
        const selected = named(display.selected);
        if (selected && selected.name !== inside) drawSelection(batches, selected, pixelAt);

        const peephole = opensShells && rig.mode !== 'overview' ? peepholeRadius : 0;
        this.#scenery.reveal(batches, eye, rig.focus, { opensShells, peephole });
        batches.commit();
        this.#gl.render(this.#scene, rig.camera);
    }

    /**
     * The name of what is at a point of the canvas. What moves comes before the level, which may be cut away there.
     * @param {number} x In CSS pixels.
     * @param {number} y
     */
    pick(x, y) {
        const raycaster = new THREE.Raycaster();
        const { clientWidth, clientHeight } = this.#canvas;
        raycaster.setFromCamera({ x: (2 * x) / clientWidth - 1, y: 1 - (2 * y) / clientHeight }, this.rig.camera);
        const hits = [...this.#moving.hits(raycaster), ...this.#scenery.batches.hits(raycaster)];
        hits.sort((a, b) => a.distance - b.distance);
        return (hits.find((hit) => !this.levelThings.has(hit.name)) ?? hits.at(0))?.name;
    }

    /**
     * Where a place is on the canvas, in CSS pixels. Undefined if it is out of view.
     * @param {THREE.Vector3} place
     */
    project(place) {
        const { x, y, z } = place.clone().project(this.rig.camera);
        if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined;
        return { x: ((1 + x) / 2) * this.#canvas.clientWidth, y: ((1 - y) / 2) * this.#canvas.clientHeight };
    }
}
