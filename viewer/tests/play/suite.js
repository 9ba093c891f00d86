// What the tests of the play page share: a browser, a folder, a server, and ways to play.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after } from 'node:test';
import { arrivalOf, checkout, launch, newWindow, run, textOf, waitForText } from '../browser.js';
/** @import { ChildProcess } from 'node:child_process' */
/** @import { Page } from 'puppeteer-core' */

export const folder = mkdtempSync(join(tmpdir(), 'fixstep-play-'));
const browser = await launch(folder);
/** @type {ChildProcess[]} */
const servers = [];
after(async () => {
    for (const server of servers) server.kill();
    await browser.close();
    rmSync(folder, { recursive: true });
});

/**
 * Starts the page's server, and returns the address that it prints.
 * @param {string[]} scene None, or one.
 */
export async function serve(...scene) {
    const words = [join(checkout, 'viewer/play/serve.js'), '0', ...scene];
    const server = spawn(process.execPath, words, { cwd: folder, stdio: ['ignore', 'pipe', 'inherit'] });
    servers.push(server);
    return String((await once(server.stdout, 'data'))[0])
        .replace('Play at ', '')
        .trim();
}
export const address = await serve();

const { page, complaints } = await newWindow(browser, 720, 480);
page.on('dialog', (dialog) => dialog.accept());

/**
 * Runs the checks on a page, which must throw nothing meanwhile.
 * @template T
 * @param {string} url
 * @param {(page: Page) => Promise<T>} checks
 */
export async function inPage(url, checks) {
    complaints.length = 0;
    await page.goto(url);
    await page.waitForFunction(() => document.querySelector('#keys dt, #error:not(:empty)'));
    const result = await checks(page);
    assert.deepEqual(complaints, []);
    return result;
}

/**
 * @param {Page} page
 * @param {string[]} files Paths in the checkout, or whole ones.
 */
export async function choose(page, ...files) {
    await (await page.$('input#files'))?.uploadFile(...files.map((file) => resolve(checkout, file)));
}

/**
 * Opens one of the tests' own scenes.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} checks
 */
export const inScene = async (name, checks) =>
    inPage(await serve(join(checkout, `viewer/tests/play/${name}.toml`)), checks);

/** @param {Page} page */
export async function clockOf(page) {
    const [, tick, hash] = (await textOf(page, '#clock')).split(' ');
    return { tick: Number(tick), hash };
}

/**
 * Counts in ticks, since a browser without a GPU falls behind the clock.
 * @param {Page} page
 * @param {number} ticks
 */
export async function playFor(page, ticks) {
    const last = (await clockOf(page)).tick + ticks;
    await page.waitForFunction(
        (last) => Number(document.getElementById('clock')?.textContent?.split(' ')[1]) >= last,
        {},
        last,
    );
}

/** @param {Page} page */
export async function play(page, button = '#play') {
    await page.click(button);
    await page.waitForSelector('#menu', { hidden: true });
}

/** @param {Page} page */
export async function pause(page) {
    await page.evaluate(() => document.exitPointerLock());
    await waitForText(page, '#play', /Resume/);
}

/**
 * Downloads the replay, which must verify natively and end in the state that the page shows.
 * @param {Page} page
 * @param {string} name
 * @param {string} scene
 */
export async function downloadAndVerify(page, name, scene) {
    await page.click('#download');
    const replay = await arrivalOf(join(folder, `${name}.fxr`));
    const verdict = JSON.parse(run(checkout, 'fixstep', 'verify', replay, '--scene', scene, '--json').split('\n')[0]);
    assert.deepEqual([verdict.ok, verdict.hash], [true, (await clockOf(page)).hash]);
    return replay;
}

/**
 * The components of player 0's character.
 * @param {string} replay
 * @param {number} tick
 */
export function heroAt(replay, tick) {
    /** @type {{components: Record<string, any>}[]} */
    const entities = JSON.parse(run(folder, 'fixstep', 'dump', replay, '--tick', tick)).entities;
    const hero = entities.find(({ components }) => components.character?.player === 0);
    assert.ok(hero, 'the player has a character');
    return hero.components;
}
