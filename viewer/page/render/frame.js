// What the renderer draws. It knows nothing else of where frames come from. Z is up, and lengths are in metres.
/** @import * as THREE from 'three' */

/**
 * One convex part of a shape, or a mesh.
 * @typedef {object} Piece
 * @property {'round' | 'box' | 'cylinder' | 'hull' | 'mesh'} form A round piece is a sphere or a capsule.
 * @property {number[]} centre
 * @property {number[][]} axes
 * @property {number[]} core Half sizes, before a round piece's radius is added.
 * @property {number} radius
 * @property {Float32Array} [corners] Of a hull's or a mesh's triangles.
 */

/** @typedef {Piece[]} Shape */

/**
 * @typedef {'level' | 'trigger' | 'water' | 'hazard' | 'character' | 'vehicle' | 'body' | 'explosive' | 'projectile' |
 *     'mover' | 'weapon' | 'pickup' | 'spawn' | 'marker'} Kind
 */

/**
 * An entity at one moment.
 * @typedef {object} Thing
 * @property {string} name
 * @property {Kind} kind
 * @property {THREE.Vector3} position
 * @property {THREE.Quaternion} rotation
 * @property {Shape} [shape] The same object in every frame. Without one, its kind has a symbol.
 * @property {number} [side] Picks the colour of a character and what it owns.
 * @property {boolean} [inactive] Dead, or with its collider disabled.
 * @property {boolean} [ghost] Of a second run, laid over the first.
 * @property {number} [health] From 0 to 1.
 * @property {{height: number, pitch: number}} [eye] Radians above level.
 * @property {THREE.Vector3} [gravity]
 * @property {THREE.Vector3[]} [trail] Where it has been, the latest first.
 * @property {{hub: THREE.Vector3, radius: number, steering: number}[]} [wheels] In its own frame.
 */

/**
 * A shot or a blast. Its age goes from 0 to 1.
 * @typedef {{from: THREE.Vector3, to: THREE.Vector3, struck: boolean, side?: number, age: number}} Shot
 * @typedef {{centre: THREE.Vector3, radius: number, age: number}} Blast
 * @typedef {{things: Thing[], shots: Shot[], blasts: Blast[]}} Frame
 */

/**
 * What never changes.
 * @typedef {object} Level
 * @property {Thing[]} things
 * @property {{position: THREE.Vector3, rotation: THREE.Quaternion}[]} haunts Some places where the action is.
 */

/** For how long each shows. */
export const shotSeconds = 0.25;
export const blastSeconds = 0.6;
