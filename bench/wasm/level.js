// What both engines are given, and how each takes it.
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { Game } from 'fixstep';
import { loadScene } from 'fixstep/load';

/** @typedef {[number, number, number]} Vec3 */
/** @typedef {{vertices: Vec3[], triangles: Vec3[]}} Mesh */
/** @typedef {{tick: (tick: number) => void, work: () => Record<string, number>, free: () => void}} Side */

export const [friction, damping] = [0.6, 0.05];
export const xyz = (/** @type {number[]} */ [x, y, z]) => ({ x, y, z });
export const mean = (/** @type {number[]} */ all) => all.reduce((a, b) => a + b) / all.length;

/** Numbers from 0 to 1, which are the same in every run. */
export function seeded(state = 1) {
    return () => (state = (state * 48271) % 2147483647) / 2147483647;
}

/** @type {(side: number, height: (x: number, y: number) => number) => Mesh} Squares of 1 m, round the origin. */
export function ground(side, height) {
    const mesh = /** @type {Mesh} */ ({ vertices: [], triangles: [] });
    for (let i = 0; i <= side; ++i) {
        for (let j = 0; j <= side; ++j) {
            const [x, y, here] = [i - side / 2, j - side / 2, i * (side + 1) + j];
            const beyond = here + side + 1;
            mesh.vertices.push([x, y, height(x, y)]);
            if (i < side && j < side) mesh.triangles.push([here, beyond, beyond + 1], [here, beyond + 1, here + 1]);
        }
    }
    return mesh;
}

/** @type {(mesh: Mesh, entities: string[]) => Promise<import('fixstep').Rules>} Each entity is the text of its keys. */
export function ourRules({ vertices, triangles }, entities) {
    const lines = [
        ...vertices.map((v) => `v ${v.join(' ')}`),
        ...triangles.map((t) => `f ${t.map((i) => i + 1).join(' ')}`),
    ];
    const floor = `collider = { shape = "mesh", file = "ground.obj", up = "z", friction = ${friction} }`;
    const toml = ['[world]\ngravity = [0, 0, -9.8]', floor, ...entities].join('\n[[entity]]\n');
    const read = (/** @type {URL} */ url) =>
        new TextEncoder().encode(url.pathname.endsWith('.obj') ? lines.join('\n') : toml);
    return loadScene(new Game(), 'scene.toml', read);
}

/** @param {Mesh} mesh */
export function rapierWorld({ vertices, triangles }) {
    const world = new RAPIER.World(xyz([0, 0, -9.8]));
    const shape = RAPIER.ColliderDesc.trimesh(new Float32Array(vertices.flat()), new Uint32Array(triangles.flat()));
    world.createCollider(shape.setFriction(friction));
    return world;
}

/** @param {Vec3} position */
export function rapierBody(position) {
    return RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(...position)
        .setLinearDamping(damping)
        .setAngularDamping(damping);
}
