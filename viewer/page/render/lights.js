// The lights. They turn with the camera's up, so the underside of a planet is as bright as its top.
import * as THREE from 'three';
import { linearColour } from './materials.js';
import { alignUp, upOf } from './camera-rig.js';
/** @import { CameraRig } from './camera-rig.js' */

const shadowTexels = 2048;

export class Lights {
    group = new THREE.Group();
    #sky = new THREE.HemisphereLight(linearColour(0xc4d8ff), linearColour(0x6a7390), 0.55);
    #sun = new THREE.DirectionalLight(linearColour(0xffefd8), 0.95);
    /** A fill light at the camera, so that no visible face is flat and dark. */
    #lamp = new THREE.DirectionalLight(0xffffff, 0.12);
    #frame = new THREE.Quaternion();

    constructor() {
        this.#sun.castShadow = true;
        this.#sun.shadow.mapSize.set(shadowTexels, shadowTexels);
        this.#sun.shadow.bias = -0.0013;
        this.group.add(this.#sky, this.#sun, this.#sun.target, this.#lamp);
    }

    /** @param {CameraRig} rig */
    update({ camera, focus, upright }) {
        const up = upOf(upright);
        alignUp(this.#frame, up);
        if (up.z > 0.99999) this.#frame.set(0, 0, 0, 1);
        this.#sky.position.copy(up);
        this.#lamp.position.set(0, 0, 1).applyQuaternion(camera.quaternion);

        // Shadows are cast only near the focus, where they can be sharp.
        const reach = Math.max(30, 0.7 * camera.position.distanceTo(focus));
        const sunward = new THREE.Vector3(-0.42, -0.5, 0.76).applyQuaternion(this.#frame);
        this.#sun.position.copy(focus).addScaledVector(sunward, 2 * reach);
        this.#sun.target.position.copy(focus);
        const box = { left: -reach, right: reach, top: reach, bottom: -reach, near: 0, far: 4 * reach };
        Object.assign(this.#sun.shadow.camera, box).updateProjectionMatrix();
    }
}
