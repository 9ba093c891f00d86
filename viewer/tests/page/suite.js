// What the tests of the viewer's page share: a browser, a folder, the pages in it, and ways to read a page.
import assert from 'node:assert/strict';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { checkout, launch, newWindow, press, run, settle } from '../browser.js';
/** @import { Page } from 'puppeteer-core' */

export const folder = mkdtempSync(join(tmpdir(), 'fixstep-viewer-'));
const browser = await launch(folder);
after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
});

/** @param {string} file */
export const linesOf = (file) => readFileSync(join(folder, file), 'utf8').trim().split('\n');

/**
 * Records a scene as NAME.fxr, with NAME.jsonl of its events, and makes NAME.html of it. It does so only once.
 * @param {string} name
 * @param {string} scene A path in the checkout.
 * @param {(string | number)[]} options Of `run`.
 */
export function pageOf(name, scene, options, program = 'fixstep') {
    if (existsSync(join(folder, `${name}.html`))) return `${name}.html`;
    run(
        folder,
        program,
        'run',
        join(checkout, scene),
        '--record',
        `${name}.fxr`,
        '--events',
        `${name}.jsonl`,
        ...options,
    );
    run(folder, program, 'view', `${name}.fxr`, '-o', `${name}.html`);
    return `${name}.html`;
}

/**
 * @param {string} name
 * @param {(string | number)[]} options Of `run`.
 */
export function examplePage(name, options, program = 'fixstep') {
    const inputs = ['--inputs', join(checkout, 'examples', name, 'inputs.csv')];
    return pageOf(name, `examples/${name}/scene.toml`, [...inputs, ...options], program);
}

export const seed = '18446744073709551557';
export const watched = ['health.current', 'character.mode', 'character.ground', 'controls.turn', 'projectile.owner'];
export const deathmatch = () =>
    examplePage('deathmatch', ['--ticks', 800, '--seed', seed, '--trace', 'trace.csv', '--watch', watched.join()]);
export const range = () => pageOf('range', 'viewer/tests/page/range.toml', ['--ticks', 200]);

/**
 * @param {string} name Of a page.
 * @returns {{tick: number, type: string, entity: string | null, [field: string]: any}[]}
 */
export const eventsOf = (name) => linesOf(name.replace('.html', '.jsonl')).map((line) => JSON.parse(line));

/**
 * Records the hall twice, and makes one page of both.
 * @param {string} page
 * @param {Record<string, {log: string, ticks: number}>} replays By name.
 */
export function hallPage(page, replays) {
    for (const [name, { log, ticks }] of Object.entries(replays)) {
        writeFileSync(join(folder, 'log.csv'), log);
        const scene = join(checkout, 'viewer/tests/page/hall.toml');
        run(folder, 'fixstep', 'run', scene, '--inputs', 'log.csv', '--ticks', ticks, '--record', `${name}.fxr`);
    }
    run(folder, 'fixstep', 'view', ...Object.keys(replays).map((name) => `${name}.fxr`), '-o', page);
    return page;
}
export const hallHero = '</script><b id=x>';

function withoutWebGl() {
    if (!location.search.includes('without-webgl')) return;
    const { getContext } = HTMLCanvasElement.prototype;
    Object.assign(HTMLCanvasElement.prototype, {
        /** @this {HTMLCanvasElement} @param {string} kind */
        getContext(kind) {
            return kind === '2d' ? getContext.call(this, kind) : null;
        },
    });
}

// A window takes long to open, so there is one for all the tests.
const { page, complaints } = await newWindow(browser, 1100, 560);
let [visits, visited] = [0, ''];
await page.evaluateOnNewDocument(withoutWebGl);
page.on('console', (message) => message.text().includes('GL Driver Message') || complaints.push(message.text()));
page.on('request', (request) => {
    // Firefox reports the font of its own controls.
    const isOwn = request.url().split('#')[0] === visited || request.url().startsWith('data:font/');
    if (!isOwn) complaints.push(`requested ${request.url()}`);
});

/**
 * Runs the checks on a page, which must neither complain nor ask for anything meanwhile.
 * @template T
 * @param {string} address A file's name, and any fragment.
 * @param {{webgl: boolean}} options Without WebGL a page opens much sooner.
 * @param {(page: Page) => Promise<T>} checks
 */
export async function inPage(address, { webgl }, checks) {
    const [file] = address.split('#');
    // A new query makes the browser load the file afresh.
    visited = `${pathToFileURL(join(folder, file)).href}?${++visits}${webgl ? '' : '&without-webgl'}`;
    complaints.length = 0;
    await page.goto(visited + address.slice(file.length));
    await page.waitForFunction(() => !document.getElementById('message')?.textContent?.includes('Opening'));
    await settle(page);
    const result = await checks(page);
    assert.deepEqual(complaints, []);
    return result;
}

/**
 * @param {Page} page
 * @param {string} selector Of an input or a select.
 */
export async function valueOf(page, selector) {
    await settle(page);
    return page.$eval(selector, (found) => /** @type {HTMLInputElement} */ (found).value);
}

/** @param {Page} page */
export const tickOf = async (page) => Number(await valueOf(page, '#tick'));

/**
 * Types in place of what a box has.
 * @param {Page} page
 * @param {string} selector
 * @param {string} text
 */
export async function fill(page, selector, text) {
    await page.focus(selector);
    await page.$eval(selector, (box) => /** @type {HTMLInputElement} */ (box).select());
    await (text ? page.keyboard.type(text) : page.keyboard.press('Backspace'));
    await settle(page);
}

/**
 * @param {Page} page
 * @param {number} tick
 */
export async function goTo(page, tick) {
    await fill(page, '#tick', String(tick));
    await press(page, 'Enter');
}

/**
 * The inspector's values, one for each replay, by field.
 * @param {Page} page
 * @returns {Promise<Record<string, string[]>>}
 */
export async function inspected(page) {
    await settle(page);
    const rows = await page.$$eval('#fields tr', (all) =>
        all.map((row) => [row.dataset.field, [...row.children].slice(1).map((cell) => cell.textContent)]),
    );
    return Object.fromEntries(rows);
}

/**
 * @param {Page} page
 * @param {string} selector
 */
export async function boxOf(page, selector) {
    await settle(page);
    const box = await (await page.$(selector))?.boundingBox();
    assert.ok(box, `${selector} is shown`);
    return box;
}
