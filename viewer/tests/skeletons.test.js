// The command's poses against those of three.js's own glTF loader and animation mixer.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { checkout, run } from './browser.js';

const require = createRequire(import.meta.url);
/** @type {typeof import('three') & {GLTFLoader: any}} The next two lines add the loader. */
const THREE = /** @type {any} */ (require('three'));
Object.assign(globalThis, { THREE });
require('three/examples/js/loaders/GLTFLoader.js');

const folder = mkdtempSync(join(tmpdir(), 'fixstep-skeletons-'));
after(() => rmSync(folder, { recursive: true }));

/** It is no multiple of any file's frame rate, so most ticks lie between keys. */
const tickRate = 17;
/** In the file's axes. A point beside each joint shows its rotation too. */
const offset = [0.3, 0.2, 0.1];
const inEntityAxes = (/** @type {number[]} */ [x, y, z]) => [z, x, y];

/**
 * Loads a .glb without its meshes, whose textures would need a browser.
 * @param {string} file
 * @returns {Promise<any>}
 */
function load(file) {
    const bytes = readFileSync(file);
    const length = bytes.readUInt32LE(12);
    const json = JSON.parse(bytes.toString('utf8', 20, 20 + length));
    for (const node of json.nodes) for (const key of ['mesh', 'skin', 'camera', 'extensions']) delete node[key];
    const text = Buffer.from(JSON.stringify(json).padEnd(4 * Math.ceil(Buffer.byteLength(JSON.stringify(json)) / 4)));
    const glb = Buffer.concat([bytes.subarray(0, 20), text, bytes.subarray(20 + length)]);
    glb.writeUInt32LE(glb.length, 8);
    glb.writeUInt32LE(text.length, 12);
    const buffer = glb.buffer.slice(glb.byteOffset, glb.byteOffset + glb.length);
    return new Promise((done, fail) => new THREE.GLTFLoader().parse(buffer, '', done, fail));
}

/**
 * Returns the greatest distance between the two players' points, over all clips, joints and ticks.
 * @param {string} file
 */
async function greatestError(file) {
    const { scene, animations, parser } = await load(file);
    const { nodes, skins } = parser.json;
    /** @type {number[]} */
    const joints = skins?.[0].joints ?? [...nodes.keys()];
    const objects = await Promise.all(joints.map((node) => parser.getDependency('node', node)));
    const entities = [...animations.keys()].flatMap((clip) => [
        `name = "${clip}"\nskeleton = { file = ${JSON.stringify(file)} }\nanimation = { clip = ${clip}, loop = false }`,
        ...joints.map(
            (node, place) =>
                `name = "${clip} ${place}"\nposition = [${inEntityAxes(offset)}]\n` +
                `parent = { entity = "${clip}", socket = "${nodes[node].name}" }`,
        ),
    ]);
    const text = `[world]\ntick_rate = ${tickRate}\n${entities.map((keys) => `[[entity]]\n${keys}\n`).join('')}`;
    writeFileSync(join(folder, 'scene.toml'), text);
    const ticks = Math.ceil(tickRate * Math.max(...animations.map((/** @type {any} */ clip) => clip.duration))) + 1;
    run(folder, 'fixstep', 'run', 'scene.toml', '--ticks', ticks, '--trace', 'trace.csv');

    const mixer = new THREE.AnimationMixer(scene);
    const rest = new Map();
    scene.traverse((/** @type {any} */ node) => rest.set(node, node.clone(false)));
    let [greatest, compared, posed] = [0, 0, ''];
    for (const line of readFileSync(join(folder, 'trace.csv'), 'utf8').trim().split('\n').slice(1)) {
        const [tick, name, ...numbers] = line.split(',');
        const [clip, place] = name.split(' ').map(Number);
        if (place === undefined) continue;
        if (posed !== `${tick} ${clip}`) {
            posed = `${tick} ${clip}`;
            mixer.stopAllAction();
            for (const [node, first] of rest)
                for (const key of ['position', 'quaternion', 'scale']) node[key].copy(first[key]);
            mixer.uncacheRoot(scene);
            const action = Object.assign(mixer.clipAction(animations[clip]), { clampWhenFinished: true });
            action.setLoop(THREE.LoopOnce, 1).play();
            mixer.update(Number(tick) / tickRate);
            // This release of three.js leaves a cubic rotation at the length that the spline gives it.
            scene.traverse((/** @type {any} */ node) => node.quaternion.normalize());
            scene.updateMatrixWorld(true);
        }
        const point = new THREE.Vector3(...offset);
        for (let node = objects[place]; node; node = node.parent) point.applyQuaternion(node.quaternion);
        point.add(new THREE.Vector3().setFromMatrixPosition(objects[place].matrixWorld));
        greatest = Math.max(
            greatest,
            Math.hypot(...inEntityAxes(point.toArray()).map((part, i) => part - Number(numbers[i]))),
        );
        ++compared;
    }
    assert.equal(compared, (ticks + 1) * animations.length * joints.length);
    return greatest;
}

const shared = ['Knight', 'RiggedFigure', 'InterpolationTest'].map((name) => `../shared/characters/${name}.glb`);
for (const file of ['examples/deathmatch/soldier.glb', ...shared]) {
    test(
        `every clip of ${file} is played as three.js plays it`,
        { skip: !existsSync(join(checkout, file)) },
        async (t) => {
            const error = await greatestError(join(checkout, file));
            t.diagnostic(`${(1000 * error).toFixed(4)} mm at most`);
            assert.ok(error < 0.001, `${error} m`);
        },
    );
}
