// The renderer's input types. The renderer does not know where frames come from. Z is up, and lengths are in metres.
/** @import * as THREE from 'three' */

/**
 * One convex part of a shape, or a mesh.
 * @typedef {object} Piece
 * @property {'round' | 'box' | 'cylinder' | 'hull' | 'mesh'} form A round piece is a sphere or a capsule.
 * @property {number[]} centre
 * @property {number[][]} axes
 * @property {number[]} core Half extents, before a round piece's radius is added.
 * @property {number} radius
 * @property {Float32Array} [corners] The triangle vertices of a hull or a mesh.
 */

/** @typedef {Piece[]} Shape */

/**
 * @typedef {'level' | 'trigger' | 'water' | 'hazard' | 'character' | 'vehicle' | 'body' | 'explosive' | 'projectile' |
 *     'mover' | 'weapon' | 'pickup' | 'spawn' | 'marker'} Kind
 */

/**
 * An entity at one moment.
 * @typedef {object} Drawable
 * @property {string} name
 * @property {Kind} kind
 * @property {THREE.Vector3} position
 * @property {THREE.Quaternion} rotation
 * @property {Shape} [shape] The same object in every frame. If absent, the kind's symbol is drawn.
 * @property {number} [side] The team index, which picks the colour of a character and what it owns.
 * @property {boolean} [inactive] Dead, or with its collider disabled.
 * @property {boolean} [ghost] Belongs to a second replay, which is overlaid on the first.
 * @property {number} [health] From 0 to 1.
 * @property {{height: number, pitch: number}} [eye] The pitch is in radians above the horizontal.
 * @property {THREE.Vector3} [gravity]
 * @property {THREE.Vector3[]} [trail] Past positions, the latest first.
 * @property {{hub: THREE.Vector3, radius: number, steering: number}[]} [wheels] In the entity's local space.
 * @property {Figure} [figure]
 * @property {string} [driver] The name of the character in its seat.
 */

/**
 * An entity's skeleton and hitboxes, in its local space.
 * @typedef {object} Figure
 * @property {{at: THREE.Vector3, parent: number}[]} joints A parent of -1 is none.
 * @property {FigureHitbox[]} hitboxes
 * @property {boolean} isLimp It is a ragdoll, whose limbs are drawn as the bodies that they are.
 */

/**
 * A sphere or a capsule is the segment from `at - along` to `at + along`, grown by `radius`. A box has no radius, and
 * reaches `along`, `across` and `depth` from `at`. `multiplier` scales the damage of a hit.
 * @typedef {Record<'at' | 'along' | 'across', THREE.Vector3> & Record<'depth' | 'radius', number> &
 *     {multiplier?: number}} FigureHitbox
 */

/**
 * Debug drawing, which shows through everything: a dot at `at`, or with `to` a line.
 * @typedef {{kind: MarkKind, at: THREE.Vector3, to?: THREE.Vector3}} Mark
 * @typedef {'loaded' | 'unloaded' | 'asleep' | 'ground' | 'anchor' | 'arm' | 'axis' | 'gap' | 'path' | 'goal' |
 *     'route' | 'event'} MarkKind
 */

/**
 * @typedef {object} NavMesh
 * @property {string} agent The size of the characters that it is for, in words.
 * @property {{region: number, columns: number, points: THREE.Vector3[]}[]} areas Each is a grid, row by row.
 * @property {{from: THREE.Vector3, to: THREE.Vector3, isDrop: boolean}[]} links Off-mesh links.
 */

/**
 * Short-lived effects. `age` runs from 0 to 1 over an effect's lifetime.
 * @typedef {{from: THREE.Vector3, to: THREE.Vector3, struck: boolean, side?: number, age: number}} Shot
 * @typedef {{centre: THREE.Vector3, radius: number, age: number}} Blast
 * @typedef {{drawables: Drawable[], shots: Shot[], blasts: Blast[], marks?: Mark[]}} Frame
 */

/**
 * The static part of the scene.
 * @typedef {object} Level
 * @property {Drawable[]} drawables
 * @property {{position: THREE.Vector3, rotation: THREE.Quaternion}[]} landmarks Samples of the play area.
 */

/** How long each effect stays visible. */
export const shotSeconds = 0.25;
export const blastSeconds = 0.6;
