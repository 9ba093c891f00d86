// A small scene for the tests of the WebAssembly package.
import { Inputs, Scene } from '../../build/wasm/npm/index.js';
/** @import { Game, Recorder, Rules, World } from '../../build/wasm/npm/index.js' */

/** @param {Game} game */
export function yard(game, heroFields = {}) {
    return new Scene(game)
        .mesh('ground', [-50, -50, 0, 50, -50, 0, 0, 50, 0], [0, 1, 2])
        .entity('floor', { 'collider.shape': 'mesh', 'collider.file': 'ground', 'collider.up': 'z' })
        .prefab('ball', { 'collider.shape': 'sphere', 'collider.radius': 0.5, 'body.mass': 1 })
        .entity('hero', { 'transform.position.z': 0.9, 'character.player': 0, ...heroFields })
        .build();
}

/**
 * @param {World | Recorder} stepper
 * @param {Rules} rules
 * @param {number} ticks
 */
export function walk(stepper, rules, ticks) {
    const inputs = new Inputs(rules);
    inputs.set(0, { 'controls.forward': 1 });
    for (let tick = 0; tick < ticks; ++tick) stepper.step(inputs);
    inputs.free();
}
