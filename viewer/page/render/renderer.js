// Draws frames of one level on a canvas.
import * as THREE from 'three';
import { Batches } from './batches.js';
import { drawEntity } from './models.js';
import { withoutPartsAround } from './enclosure.js';
import { boundsOf } from './geometry.js';
import { Lights } from './lights.js';
import { drawBlast, drawGravity, drawMark, drawSelection, drawShot, drawTrail } from './overlays.js';
import { CameraRig } from './camera-rig.js';
import { LevelRenderer } from './level-renderer.js';
import { NavMeshRenderer } from './nav-mesh.js';
/** @import { Frame, Level, Drawable, NavMesh } from './frame.js' */

/**
 * @typedef {object} Display
 * @property {string} subject The name of the entity that the camera follows.
 * @property {string} [selected]
 * @property {boolean} trails
 * @property {boolean} gravity
 * @property {boolean} cutaway
 * @property {boolean} silhouettes Whether characters show through walls.
 * @property {boolean} [hitboxes]
 * @property {NavMesh} [navMesh]
 * @property {Drawable[]} [standIns] Poses for a subject or a selection that is not in the frame. They are not drawn.
 */

const peepholeRadius = 2.5;

/**
 * Whether the subject is inside this moving mesh, such as a ship, which must then be drawn see-through.
 * @param {Drawable} drawable
 * @param {Drawable | undefined} subject
 */
function carries(drawable, subject) {
    if (!subject || subject === drawable || drawable.shape?.[0].form !== 'mesh') return false;
    const local = subject.position.clone().sub(drawable.position).applyQuaternion(drawable.rotation.clone().inverse());
    return boundsOf(drawable.shape).containsPoint(local);
}

export class Renderer {
    #scene = new THREE.Scene();
    #lights = new Lights();
    #moving = new Batches();
    #navMesh = new NavMeshRenderer();
    #canvas;
    #gl;
    #levelRenderer;

    /**
     * Returns a renderer, or undefined if the browser has no WebGL.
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
        this.#levelRenderer = new LevelRenderer(level);
        this.rig = new CameraRig(this.#levelRenderer.arena);
        this.#scene.add(this.#lights.group, this.#levelRenderer.batches.group, this.#moving.group, this.#navMesh.group);
        this.levelDrawables = new Map(
            level.drawables.filter((drawable) => !drawable.ghost).map((drawable) => [drawable.name, drawable]),
        );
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
        /** @param {string | undefined} name */
        const named = (name) =>
            frame.drawables.find((drawable) => drawable.name === name) ??
            this.levelDrawables.get(name ?? '') ??
            display.standIns?.find((drawable) => drawable.name === name);
        const { rig } = this;
        const chosen = named(display.subject);
        // A vehicle's first-person view is its driver's.
        const subject = (rig.mode === 'eyes' && chosen?.driver && named(chosen.driver)) || chosen;
        rig.update(subject, this.#fitCanvas());
        this.#lights.update(rig);

        const eye = rig.camera.position;
        /** @param {THREE.Vector3} place */
        const pixelAt = (place) => (place.distanceTo(eye) * rig.heightAtOneMetre) / this.#canvas.clientHeight;
        const inside = rig.mode === 'eyes' ? subject?.name : undefined;
        const opensShells = display.cutaway && rig.mode !== 'eyes';
        const batches = this.#moving;
        batches.clear();
        for (const drawable of frame.drawables) {
            if (drawable.name === inside) continue;
            const model = opensShells && carries(drawable, subject) ? { ...drawable, inactive: true } : drawable;
            drawEntity(batches, rig.mode === 'overview' ? model : withoutPartsAround(model, eye), display);
            if (display.trails) drawTrail(batches, drawable, pixelAt);
            if (display.gravity) drawGravity(batches, drawable, pixelAt);
        }
        for (const shot of frame.shots) drawShot(batches, shot, pixelAt, rig.camera);
        for (const blast of frame.blasts) drawBlast(batches, blast);
        for (const mark of frame.marks ?? []) drawMark(batches, mark, pixelAt);
        this.#navMesh.show(display.navMesh);
        const selected = named(display.selected);
        if (selected && selected.name !== inside && !(inside && selected === chosen))
            drawSelection(batches, selected, pixelAt);

        const peephole = opensShells && rig.mode !== 'overview' ? peepholeRadius : 0;
        this.#levelRenderer.reveal(batches, eye, rig.focus, { opensShells, peephole });
        batches.commit();
        this.#gl.render(this.#scene, rig.camera);
    }

    /**
     * Returns the name of the entity at a canvas point. Moving entities win over the level, which may be cut away.
     * @param {number} x In CSS pixels.
     * @param {number} y
     */
    pick(x, y) {
        const raycaster = new THREE.Raycaster();
        const { clientWidth, clientHeight } = this.#canvas;
        raycaster.setFromCamera({ x: (2 * x) / clientWidth - 1, y: 1 - (2 * y) / clientHeight }, this.rig.camera);
        const hits = [...this.#moving.hits(raycaster), ...this.#levelRenderer.batches.hits(raycaster)];
        hits.sort((a, b) => a.distance - b.distance);
        return (hits.find((hit) => !this.levelDrawables.has(hit.name)) ?? hits.at(0))?.name;
    }

    /**
     * Projects a world point to the canvas, in CSS pixels. Returns undefined if the point is out of view.
     * @param {THREE.Vector3} place
     */
    project(place) {
        const { x, y, z } = place.clone().project(this.rig.camera);
        if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > 1) return undefined;
        return { x: ((1 + x) / 2) * this.#canvas.clientWidth, y: ((1 - y) / 2) * this.#canvas.clientHeight };
    }
}
