// The camera and its modes.
import * as THREE from 'three';
import { boundsOf } from './geometry.js';
/** @import { Drawable } from './frame.js' */

/**
 * `overview` orbits a fixed point. `orbit` orbits the subject and shares its up direction. `follow` also turns with the
 * subject's heading. `eyes` is the subject's first-person view.
 * @typedef {'overview' | 'orbit' | 'follow' | 'eyes'} CameraMode
 */

/** A camera looks along its -Z with +Y up; everything else looks along +X with +Z up. */
const cameraAxes = new THREE.Quaternion(0.5, -0.5, -0.5, 0.5);
const maxPitch = 1.55;

/**
 * @param {number} yaw Radians to the left.
 * @param {number} pitch Radians downwards.
 */
function heading(yaw, pitch) {
    return new THREE.Quaternion().setFromEuler(new THREE.Euler(0, pitch, yaw, 'ZYX'));
}

/** @param {THREE.Quaternion} rotation */
export function upOf(rotation) {
    return new THREE.Vector3(0, 0, 1).applyQuaternion(rotation);
}

/**
 * Rotates `frame` in place, by the shortest arc, until its Z axis is along `up`.
 * @param {THREE.Quaternion} frame
 * @param {THREE.Vector3} up
 */
export function alignUp(frame, up) {
    frame.premultiply(new THREE.Quaternion().setFromUnitVectors(upOf(frame), up.clone().normalize())).normalize();
}

export class CameraRig {
    camera = new THREE.PerspectiveCamera();
    /** @type {CameraMode} */
    mode = 'overview';
    /** What the camera looks at. */
    focus = new THREE.Vector3();
    /** A rotation whose Z is the camera's up. It changes by the shortest arc, so it never flips or spins at a pole. */
    upright = new THREE.Quaternion();
    /** @type {(from: THREE.Vector3, to: THREE.Vector3) => number} The share of its arm that the camera has room for. */
    clearance = () => 1;
    #centre = new THREE.Vector3();
    #arms;
    #arenaSize;

    /** @param {THREE.Box3} arena */
    constructor(arena) {
        arena.getCenter(this.#centre);
        const size = arena.getSize(new THREE.Vector3());
        // In a level that is wider than it is tall, the action is near the bottom.
        const isFlat = size.z < Math.max(size.x, size.y) / 2;
        if (isFlat) this.#centre.z -= size.z / 4;
        this.#arenaSize = size.length();
        this.#arms = {
            overview: { yaw: 2.1, pitch: 0.62, length: (isFlat ? 1.12 : 1.3) * this.#arenaSize },
            orbit: { yaw: 2.1, pitch: 0.5, length: 16 },
            follow: { yaw: 0, pitch: 0.33, length: 8 },
            eyes: { yaw: 0, pitch: 0, length: 0 },
        };
    }

    /**
     * @param {number} right Radians.
     * @param {number} down
     */
    turn(right, down) {
        if (this.mode === 'eyes') return;
        const arm = this.#arms[this.mode];
        arm.yaw -= right;
        arm.pitch = Math.max(-maxPitch, Math.min(arm.pitch + down, maxPitch));
    }

    /** @param {number} factor */
    zoom(factor) {
        const arm = this.#arms[this.mode];
        if (this.mode !== 'eyes') arm.length = Math.max(0.1, Math.min(arm.length * factor, 20 * this.#arenaSize));
    }

    /**
     * Pans the overview camera. Distances are in viewport heights.
     * @param {number} right
     * @param {number} down
     */
    pan(right, down) {
        if (this.mode !== 'overview') return;
        const way = new THREE.Vector3(-right, down, 0).applyQuaternion(this.camera.quaternion);
        this.#centre.addScaledVector(way, this.#arms.overview.length * this.heightAtOneMetre);
    }

    /** The present mode's yaw, pitch and distance; then the overview's centre, or the rotation that gives the up. */
    get view() {
        const { yaw, pitch, length } = this.#arms[this.mode];
        if (this.mode === 'eyes') return [];
        return [yaw, pitch, length, ...(this.mode === 'overview' ? this.#centre : this.upright).toArray()];
    }

    set view([yaw, pitch, length, ...rest]) {
        if (this.mode === 'eyes') return;
        Object.assign(this.#arms[this.mode], { yaw, pitch, length });
        // These two bring the values within their limits.
        this.turn(0, 0);
        this.zoom(1);
        if (this.mode === 'overview' && rest.length === 3) this.#centre.fromArray(rest);
        if (this.mode !== 'overview' && rest.length === 4) this.upright.fromArray(rest).normalize();
    }

    /** @param {THREE.Vector3} point Becomes the centre of the overview. */
    centreOn(point) {
        this.#centre.copy(point);
    }

    get heightAtOneMetre() {
        return 2 * Math.tan((this.camera.fov * Math.PI) / 360);
    }

    /** @param {Drawable} subject */
    #track(subject) {
        this.focus.copy(subject.position);
        const faces = subject.kind === 'character' || subject.kind === 'vehicle' || subject.kind === 'mover';
        const up = subject.kind === 'character' ? upOf(subject.rotation) : subject.gravity?.clone().negate();
        if (this.mode === 'eyes' || (this.mode === 'follow' && faces)) {
            this.upright.copy(subject.rotation);
        } else if (up?.length()) {
            alignUp(this.upright, up);
        }
        this.focus.addScaledVector(upOf(this.upright), subject.eye?.height ?? 0);
    }

    /**
     * @param {Drawable | undefined} subject If undefined, the camera stays where it last saw the subject.
     * @param {number} aspect
     */
    update(subject, aspect) {
        const arm = this.#arms[this.mode];
        if (this.mode === 'overview') {
            this.focus.copy(this.#centre);
            this.upright.set(0, 0, 0, 1);
        } else if (subject) {
            this.#track(subject);
        }
        const pitch = this.mode === 'eyes' ? -(subject?.eye?.pitch ?? 0) : arm.pitch;
        const rotation = this.upright.clone().multiply(heading(arm.yaw, pitch));
        const isCarried = this.mode === 'orbit' || this.mode === 'follow';
        const size = subject && isCarried ? boundsOf(subject.shape).getSize(new THREE.Vector3()).length() : 0;
        let length = arm.length * Math.max(1, size / 3);

        const { camera } = this;
        const place = () => camera.position.set(-length, 0, 0).applyQuaternion(rotation).add(this.focus);
        if (isCarried) length *= this.clearance(this.focus, place());
        place();
        camera.quaternion.copy(rotation).multiply(cameraAxes);
        const fov = { overview: 42, orbit: 45, follow: 55, eyes: 72 }[this.mode];
        const near = Math.max(0.05, length / 50);
        Object.assign(camera, { aspect, fov, near, far: Math.max(2000, length + 20 * this.#arenaSize) });
        camera.updateProjectionMatrix();
        camera.updateMatrixWorld();
    }
}
