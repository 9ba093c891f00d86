// Plays in Chromium, and checks the downloaded replays with the native command. Run scripts/play --build-only first.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { checkout, coloursOf, launch, run } from './browser.js';
/** @import { Page } from 'playwright-core' */

const folder = mkdtempSync(join(tmpdir(), 'fixstep-play-'));
const browser = await launch();
const server = spawn(process.execPath, [join(checkout, 'viewer/play/serve.js'), '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
});
const address = String((await once(server.stdout, 'data'))[0])
    .replace('Play at ', '')
    .trim();
after(async () => {
    server.kill();
    await browser.close();
    rmSync(folder, { recursive: true });
});

/** @param {Page} page */
async function clockOf(page) {
    const [, tick, hash] = (await page.innerText('#clock')).split(/\s+/);
    return { tick: Number(tick), hash };
}

/**
 * Counts in ticks, since a browser without a GPU falls behind the clock.
 * @param {Page} page
 * @param {number} ticks
 */
async function playFor(page, ticks) {
    const last = (await clockOf(page)).tick + ticks;
    await page.waitForFunction(
        (last) => Number(document.getElementById('clock')?.textContent?.split(' ')[1]) >= last,
        last,
    );
}

/**
 * Walks, turns, fires and downloads the replay, which must verify and end in the state that the page shows.
 * @param {string} name
 * @param {string} scene
 */
async function playAndVerify(name, scene) {
    const page = await browser.newPage({ viewport: { width: 720, height: 420 } });
    /** @type {string[]} */
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(String(error.stack)));
    await page.goto(`${address}?scene=${name}`);
    await page.locator('#clock').waitFor();
    const start = (await clockOf(page)).tick;
    await page.click('#play');
    await page.locator('#menu').waitFor({ state: 'hidden' });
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
    assert.ok((await coloursOf(page, 0.8, 1)).level > 0.15, 'the ground is drawn');
    if (process.env.FIXSTEP_SCREENSHOTS)
        await page.screenshot({ path: join(process.env.FIXSTEP_SCREENSHOTS, `${name}.png`) });
    await page.evaluate(() => document.exitPointerLock());

    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#download')]);
    const replay = join(folder, download.suggestedFilename());
    await download.saveAs(replay);
    const shown = await clockOf(page);
    await page.close();
    assert.deepEqual(complaints, []);
    const verdict = JSON.parse(run(checkout, 'fixstep', 'verify', replay, '--scene', scene, '--json').split('\n')[0]);
    assert.deepEqual([verdict.ok, verdict.hash], [true, shown.hash]);
    return { replay, start, beforeTurn, afterTurn };
}

// A bot may shoot the player at any moment, so what the controls do to a character is shown on the strip.
test('a deathmatch that is played in the browser verifies natively, with the inputs of the player', async () => {
    const { replay } = await playAndVerify('deathmatch', 'examples/deathmatch/scene.toml');
    run(folder, 'fixstep', 'export', replay, '--inputs', 'inputs.csv');
    const [header, ...rows] = readFileSync(join(folder, 'inputs.csv'), 'utf8')
        .trim()
        .split('\n')
        .map((line) => line.split(','));
    for (const [column, value] of [
        ['command', 'join'],
        ['forward', '1'],
        ['fire', '1'],
    ]) {
        assert.ok(
            rows.some((row) => row[header.indexOf(column)] === value),
            column,
        );
    }
});

test('a walk on the Möbius strip moves and turns the player, and verifies natively', async () => {
    const { replay, start, beforeTurn, afterTurn } = await playAndVerify('mobius', 'examples/mobius/walk.toml');
    /** @param {number} tick */
    const heroAt = (tick) => {
        /** @type {{components: Record<string, any>}[]} */
        const entities = JSON.parse(run(folder, 'fixstep', 'dump', replay, '--tick', tick)).entities;
        const hero = entities.find(({ components }) => components.character?.player === 0);
        assert.ok(hero, 'the player has a character');
        return { position: hero.components.transform.position, yaw: hero.components.character.yaw };
    };
    const [first, last] = [heroAt(start), heroAt(afterTurn)];
    const distance = Math.hypot(...[0, 1, 2].map((axis) => last.position[axis] - first.position[axis]));
    assert.ok(distance > 2, `the keyboard moved the player by ${distance} m`);
    assert.ok(Math.abs(last.yaw - heroAt(beforeTurn).yaw) > 1, 'the mouse turned the player');
});

test('the server is on the loopback address, and has nothing but the page', async () => {
    assert.equal(new URL(address).hostname, '127.0.0.1');
    assert.equal((await fetch(`${address}fixstep/index.js`)).status, 200);
    assert.equal((await fetch(`${address}README.md`)).status, 404);
});
