// Models that only the page has: the weapon in a first-person view, and the start of the Möbius strip.
import * as THREE from 'three';
import { muzzleInView } from '../page/render/overlays.js';
/** @import { Drawable, Piece } from '../page/render/frame.js' */

/** @type {(centre: number[], core: number[]) => Piece} */
const box = (centre, core) => ({
    form: 'box',
    centre,
    core,
    radius: 0,
    axes: [
        [1, 0, 0],
        [0, 1, 0],
        [0, 0, 1],
    ],
});

/** The weapon is this much smaller and nearer than it looks, so that it stays within the capsule and out of walls. */
const weaponScale = 0.33;
const muzzle = [-muzzleInView.z, -muzzleInView.x, muzzleInView.y];
/** A barrel, a body, a sight and a grip, each from the muzzle. */
const weaponShape = [
    [
        [-0.1, 0, 0],
        [0.1, 0.011, 0.011],
    ],
    [
        [-0.36, 0, -0.012],
        [0.18, 0.022, 0.03],
    ],
    [
        [-0.2, 0, 0.028],
        [0.008, 0.004, 0.012],
    ],
    [
        [-0.34, 0, -0.08],
        [0.025, 0.016, 0.05],
    ],
].map(([centre, core]) =>
    box(
        centre.map((along, axis) => (along + muzzle[axis]) * weaponScale),
        core.map((half) => half * weaponScale),
    ),
);
const [kickSeconds, kickMetres] = [0.12, 0.02];

/**
 * @param {Drawable} hero
 * @param {number} secondsSinceShot
 * @returns {Drawable}
 */
export function weaponInView({ position, rotation, eye }, secondsSinceShot) {
    const aim = rotation
        .clone()
        .multiply(new THREE.Quaternion().setFromEuler(new THREE.Euler(0, -(eye?.pitch ?? 0), 0)));
    const kick = kickMetres * Math.max(0, 1 - secondsSinceShot / kickSeconds);
    const origin = new THREE.Vector3(0, 0, eye?.height ?? 0).applyQuaternion(rotation).add(position);
    origin.add(new THREE.Vector3(-kick, 0, 0).applyQuaternion(aim));
    return { name: '', kind: 'weapon', position: origin, rotation: aim, shape: weaponShape };
}

/** Where the strip of examples/mobius is level, and half of its width. */
const [start, halfWidth] = [new THREE.Vector3(20, 0, 0), 4];
/** The line lies this far ahead of the player, so that it is in the first view. */
const lineAhead = 7;

/** The start of the Möbius strip: a gate on the side that the player sets out on, with a line that both sides show. */
export class StartingGate {
    /** @type {Drawable[]} */
    drawables;
    #hasLeft = false;

    constructor() {
        // The strip twists by half of the angle that it has gone round.
        const angle = lineAhead / start.x;
        const rotation = new THREE.Quaternion().setFromEuler(new THREE.Euler(0, -angle / 2, angle, 'ZYX'));
        const position = start.clone().applyAxisAngle(new THREE.Vector3(0, 0, 1), angle);
        const posts = [-halfWidth, halfWidth].map((x) => box([x, 0, 1.6], [0.08, 0.08, 1.6]));
        const shape = [
            box([0, 0, 0], [halfWidth, 0.25, 0.07]),
            ...posts,
            box([0, 0, 3.2], [halfWidth + 0.08, 0.08, 0.2]),
        ];
        this.drawables = [{ name: 'start', kind: 'pickup', position, rotation, shape }];
    }

    /**
     * Returns what to tell a player who has come round to the gate again.
     * @param {THREE.Vector3} position
     */
    remarkAt(position) {
        const [gate] = this.drawables;
        const local = position.clone().sub(gate.position).applyQuaternion(gate.rotation.clone().inverse());
        this.#hasLeft ||= local.length() > start.x;
        if (!this.#hasLeft || local.length() > lineAhead) return undefined;
        return local.z < 0
            ? ['One lap', 'The start is under your feet']
            : ['Back at the start', 'On the side that you set out from'];
    }
}
