// The page's two scenes are played, and their replays checked with the native command.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { keepScreenshot, run, textOf } from '../browser.js';
import { coloursOf } from '../colours.js';
import { address, clockOf, downloadAndVerify, folder, heroAt, inPage, pause, play, playFor } from './suite.js';
/** @import { Page } from 'puppeteer-core' */

/**
 * Walks, fires, turns and downloads the replay.
 * @param {Page} page
 * @param {string} name
 * @param {string} scene
 */
async function playAndVerify(page, name, scene) {
    const start = (await clockOf(page)).tick;
    await play(page);
    await page.keyboard.down('w');
    await playFor(page, 40);
    await page.keyboard.up('w');
    await page.mouse.down();
    await playFor(page, 5);
    await page.mouse.up();
    const beforeTurn = (await clockOf(page)).tick;
    await page.mouse.move(400, 200);
    await playFor(page, 5);
    const afterTurn = (await clockOf(page)).tick;
    await keepScreenshot(page, name);
    await pause(page);
    assert.ok((await coloursOf(page, { top: 0.8 })).level > 0.15, 'the ground is drawn');
    return { replay: await downloadAndVerify(page, name, scene), start, beforeTurn, afterTurn };
}

// A bot may shoot the player at any moment, so what the controls do to a character is shown on the strip.
test('a deathmatch that is played in the browser verifies natively, with the inputs of the player', () =>
    inPage(address, async (page) => {
        assert.match(await textOf(page, '#keys'), /fire\s+R\s+reload\s+Q\s+next weapon/);
        const { replay } = await playAndVerify(page, 'deathmatch', 'examples/deathmatch/scene.toml');
        run(folder, 'fixstep', 'export', replay, '--inputs', 'inputs.csv');
        const [header, ...rows] = readFileSync(join(folder, 'inputs.csv'), 'utf8')
            .trim()
            .split('\n')
            .map((line) => line.split(','));
        for (const [column, value] of Object.entries({ command: 'join', forward: '1', fire: '1' }))
            assert.ok(
                rows.some((row) => row[header.indexOf(column)] === value),
                column,
            );
    }));

test('the Möbius strip has its start marked and only the keys that apply, and a walk on it verifies natively', () =>
    inPage(`${address}?scene=mobius`, async (page) => {
        const keys = await page.$$eval('#keys dd', (all) => all.map((does) => does.textContent));
        assert.deepEqual(keys, ['move', 'look', 'jump', 'crouch', 'camera', 'menu']);
        assert.ok((await coloursOf(page)).green > 0.01, 'the gate is in view');
        await keepScreenshot(page, 'menu');
        const remarks = await page.evaluate(
            async (modules) => {
                const [{ StartingGate }, { Vector3 }] = await Promise.all(modules.map((name) => import(name)));
                const gate = new StartingGate();
                const places = [
                    [19, 6, 0.9],
                    [-20, 0, 0],
                    [19, 6, -0.9],
                    [19, 6, 0.9],
                ];
                return places.map((place) => gate.remarkAt(new Vector3(...place))?.[0] ?? '');
            },
            [`${address}props.js`, `${address}three.js`],
        );
        assert.deepEqual(remarks, ['', '', 'One lap', 'Back at the start']);

        const { replay, start, beforeTurn, afterTurn } = await playAndVerify(
            page,
            'mobius',
            'examples/mobius/walk.toml',
        );
        const [first, turning, last] = [start, beforeTurn, afterTurn].map((tick) => heroAt(replay, tick));
        const distance = Math.hypot(
            ...[0, 1, 2].map((axis) => last.transform.position[axis] - first.transform.position[axis]),
        );
        assert.ok(distance > 2, `the keyboard moved the player by ${distance} m`);
        assert.ok(Math.abs(last.character.yaw - turning.character.yaw) > 1, 'the mouse turned the player');
    }));

test('the server is on the loopback address, and has nothing but the page', async () => {
    assert.equal(new URL(address).hostname, '127.0.0.1');
    assert.equal((await fetch(`${address}fixstep/index.js`)).status, 200);
    for (const path of ['README.md', 'scenes/own.fxr']) assert.equal((await fetch(address + path)).status, 404);
});
