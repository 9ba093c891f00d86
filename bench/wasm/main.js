// Prints the table of WebAssembly in docs/benchmarks.md. Usage: node main.js COMMAND REPLAY, by scripts/bench-wasm.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import RAPIER from '@dimforge/rapier3d-deterministic-compat';
import { Game, verify } from 'fixstep';
import * as rocks from './rocks.js';
import * as rollback from './rollback.js';
/** @import { Side } from './level.js' */

const rounds = Number(process.env.FIXSTEP_BENCH_ROUNDS ?? 5);
const sameWork = 0.15;
const [command, replay] = process.argv.slice(2);
const median = (/** @type {number[]} */ all) => [...all].sort((a, b) => a - b)[all.length >> 1];
const row = (/** @type {string[]} */ ...cells) => console.log(`| ${cells.join(' | ')} |`);

/** @param {() => unknown} run */
function milliseconds(run) {
    const start = performance.now();
    run();
    return performance.now() - start;
}

/** @type {(side: Side, ticks: number) => {time: number, work: Record<string, number>}} */
function play(side, ticks) {
    const time = milliseconds(() => Array.from({ length: ticks }, (_, tick) => side.tick(tick))) / ticks;
    const work = side.work();
    side.free();
    return { time, work };
}

/** @type {(pairs: number[][]) => string} The first round is left out: in it, the engines are still being compiled. */
function ratioOf([, ...pairs]) {
    const [above, below] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])).toPrecision(3));
    return `${median(pairs.map(([a, b]) => a / b)).toFixed(2)}x: ${Number(above)} ms over ${Number(below)} ms`;
}

await RAPIER.init();
row('What', 'Measured', 'Target');
row('---', '---', '---');
for (const [name, scene] of Object.entries({ rocks, rollback })) {
    const results = [];
    for (let round = 0; round <= rounds; ++round) {
        results.push([play(scene.rapier(), scene.ticks), play(await scene.fixstep(), scene.ticks)]);
    }
    const [[measure, theirs], [, ours]] = results[0].map(({ work }) => Object.entries(work)[0]);
    const work = `${measure} ${theirs.toFixed(2)} and ${ours.toFixed(2)}`;
    row(
        `\`${name}\`: Rapier over fixstep`,
        `${ratioOf(results.map((pair) => pair.map(({ time }) => time)))}; ${work}`,
        'above 1x',
    );
    if (!(Math.abs(theirs - ours) <= sameWork * ours)) throw new Error(`${name}: the sides did different work`);
}

const [game, bytes] = [new Game(), readFileSync(replay)];
const pairs = Array.from({ length: rounds + 1 }, () => [
    milliseconds(() => {
        if (!verify(game, bytes).ok) throw new Error('the replay does not verify in WebAssembly');
    }),
    milliseconds(() => execFileSync(command, ['verify', replay, '--jobs', '1'])),
]);
row('Verifying `deathmatch`: WebAssembly over native', ratioOf(pairs), 'at most 1.6x');
const engine = readFileSync(new URL('node_modules/fixstep/engine.js', import.meta.url));
row('`engine.js`, gzipped', `${(gzipSync(engine).length / 1e6).toFixed(2)} MB`, 'at most 0.7 MB');
