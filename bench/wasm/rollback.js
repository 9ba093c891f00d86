// 16 characters run among 32 barrels in the yard. A timed tick is a restore and then 8 ticks, each of them saved.
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { Inputs, World } from 'fixstep';
import { damping, friction, ground, mean, ourRules, rapierBody, rapierWorld, seeded, xyz } from './level.js';
/** @import { Side, Vec3 } from './level.js' */

export const ticks = 60;
const [depth, speed, kick] = [8, 6, 5];
const height = (/** @type {number} */ x, /** @type {number} */ y) => 0.5 * Math.sin(x / 4) * Math.cos(y / 5);
const yard = ground(100, height);

/** @type {(count: number, above: number, place: (i: number) => [number, number]) => Vec3[]} */
const onGround = (count, above, place) =>
    Array.from({ length: count }, (_, i) => [...place(i), height(...place(i)) + above]);
const runners = onGround(16, 0.95, (i) => [12 * (i % 8) - 45, 12 * Math.floor(i / 8) - 33]);
const barrels = onGround(32, 0.5, (i) => [12 * (i % 8) - 39, 6 * Math.floor(i / 8) - 45]);
const boxes = Array.from({ length: 225 }, (_, i) => [6 * (i % 15) - 42, 6 * Math.floor(i / 15) - 42, 1]);
const random = seeded(7);
const headings = Array.from({ length: 16 * Math.ceil((ticks + depth) / 30) }, () => 360 * random());
const heading = (/** @type {number} */ runner, /** @type {number} */ tick) =>
    headings[16 * Math.floor(tick / 30) + runner];
const distance = (/** @type {number[]} */ [x, y], /** @type {number} */ i) =>
    Math.hypot(x - runners[i][0], y - runners[i][1]);

/** @returns {Promise<Side>} */
export async function fixstep() {
    const rules = await ourRules(yard, [
        ...boxes.map(
            (at, i) =>
                `position = [${at}]\nrotation = [0, 0, ${(37 * i) % 360}]
                collider = { shape = "box", size = [2, 2, 3] }`,
        ),
        ...runners.map(
            (at, i) => `position = [${at}]
                character = { player = ${i}, acceleration = 1000, braking = 1000, air_control = 1, aim = "absolute" }`,
        ),
        ...barrels.map(
            (at) => `position = [${at}]\nvelocity = [0, 0, ${kick}]
                collider = { shape = "cylinder", radius = 0.3, height = 0.9, friction = ${friction} }
                body = { mass = 30, linear_damping = ${damping}, angular_damping = ${damping} }`,
        ),
    ]);
    const [world, inputs] = [new World(rules), new Inputs(rules)];
    let start = world.save();
    const places = () => world.entities('character').map((runner) => world.read('transform', runner)?.position ?? []);
    return {
        tick(first) {
            world.restore(start);
            for (let tick = first; tick < first + depth; ++tick) {
                runners.forEach((_, i) => inputs.set(i, { 'controls.forward': 1, 'controls.yaw': heading(i, tick) }));
                world.step(inputs);
                world.hash();
                const saved = world.save();
                if (tick === first) start = saved;
            }
        },
        work: () => ({ 'mean distance': mean(places().map(distance)) }),
        free: () => [world, inputs, rules].forEach((handle) => handle.free()),
    };
}

/** Rapier's capsules and cylinders stand along y. */
const upright = { x: Math.SQRT1_2, y: 0, z: 0, w: Math.SQRT1_2 };

function rapierYard() {
    const world = rapierWorld(yard);
    boxes.forEach(([x, y, z], i) => {
        const half = (37 * i * Math.PI) / 360;
        const turn = { x: 0, y: 0, z: Math.sin(half), w: Math.cos(half) };
        world.createCollider(RAPIER.ColliderDesc.cuboid(1, 1, 1.5).setTranslation(x, y, z).setRotation(turn));
    });
    for (const at of barrels) {
        const shape = RAPIER.ColliderDesc.cylinder(0.45, 0.3).setRotation(upright).setMass(30).setFriction(friction);
        world.createCollider(shape, world.createRigidBody(rapierBody(at).setLinvel(0, 0, kick)));
    }
    const capsule = () => RAPIER.ColliderDesc.capsule(0.54, 0.34).setRotation(upright);
    const capsules = runners.map((at) => world.createCollider(capsule().setTranslation(...at)).handle);
    world.step();
    return { world, capsules };
}

/** @returns {Side} Its only snapshot is of the whole world, with the level. */
export function rapier() {
    const { world: loaded, capsules } = rapierYard();
    let [world, start] = [loaded, loaded.takeSnapshot()];
    const place = (/** @type {number} */ handle) => world.getCollider(handle).translation();
    return {
        tick(first) {
            world.free();
            world = RAPIER.World.restoreSnapshot(start);
            const controller = world.createCharacterController(0.01);
            controller.setUp(xyz([0, 0, 1]));
            controller.enableSnapToGround(0.3);
            for (let tick = first; tick < first + depth; ++tick) {
                capsules.forEach((handle, i) => {
                    const [turn, step] = [(-heading(i, tick) * Math.PI) / 180, speed / 60];
                    const motion = xyz([step * Math.cos(turn), step * Math.sin(turn), -0.01]);
                    controller.computeColliderMovement(world.getCollider(handle), motion);
                    const [at, by] = [place(handle), controller.computedMovement()];
                    world.getCollider(handle).setTranslation(xyz([at.x + by.x, at.y + by.y, at.z + by.z]));
                });
                world.step();
                const saved = world.takeSnapshot();
                if (tick === first) start = saved;
            }
        },
        work: () => ({ 'mean distance': mean(capsules.map(place).map(({ x, y }, i) => distance([x, y], i))) }),
        free: () => world.free(),
    };
}
