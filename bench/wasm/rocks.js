// 500 hulls fall into the bowl.
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { Inputs, World } from 'fixstep';
import { damping, friction, ground, mean, ourRules, rapierBody, rapierWorld, seeded } from './level.js';
/** @import { Side, Vec3 } from './level.js' */

export const ticks = 240;
const mass = 10;
const bowl = ground(28, (x, y) => 0.04 * (x * x + y * y) + 0.15 * Math.sin(x) * Math.cos(y));

const random = seeded();
const shapes = Array.from({ length: 10 }, (_, shape) =>
    Array.from({ length: 12 + Math.round((shape * 12) / 9) }, () => {
        const [z, turn] = [2 * random() - 1, 2 * Math.PI * random()];
        const across = Math.sqrt(1 - z * z);
        return [0.35 * across * Math.cos(turn), 0.3 * across * Math.sin(turn), 0.25 * z];
    }),
);
const rocks = Array.from({ length: 500 }, (_, i) => ({
    points: shapes[(i + Math.floor(i / 10)) % shapes.length],
    position: /** @type {Vec3} */ ([(i % 10) - 4.5, (Math.floor(i / 10) % 10) - 4.5, 3 + Math.floor(i / 100)]),
}));

/** @returns {Promise<Side>} */
export async function fixstep() {
    const rules = await ourRules(
        bowl,
        rocks.map(
            ({ points, position }) => `position = [${position}]
                collider = { shape = "hull", points = ${JSON.stringify(points)}, friction = ${friction} }
                body = { mass = ${mass}, linear_damping = ${damping}, angular_damping = ${damping}, sleeps = false }`,
        ),
    );
    const [world, inputs] = [new World(rules), new Inputs(rules)];
    const heights = () => world.entities('body').map((rock) => world.get('transform.position.z', rock) ?? NaN);
    return {
        tick() {
            world.step(inputs);
            world.hash();
        },
        work: () => ({ 'mean height': mean(heights()) }),
        free: () => [world, inputs, rules].forEach((handle) => handle.free()),
    };
}

/** @returns {Side} */
export function rapier() {
    const world = rapierWorld(bowl);
    const bodies = rocks.map(({ points, position }) => {
        const body = world.createRigidBody(rapierBody(position).setCanSleep(false));
        const hull = /** @type {RAPIER.ColliderDesc} */ (
            RAPIER.ColliderDesc.convexHull(new Float32Array(points.flat()))
        );
        world.createCollider(hull.setMass(mass).setFriction(friction), body);
        return body;
    });
    return {
        tick: () => world.step(),
        work: () => ({ 'mean height': mean(bodies.map((body) => body.translation().z)) }),
        free: () => world.free(),
    };
}
