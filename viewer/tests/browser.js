// Runs the command, and opens its pages in Chromium.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
/** @import { Browser, Page } from 'playwright-core' */

export const checkout = fileURLToPath(new URL('../..', import.meta.url));
export const build = resolve(checkout, process.env.FIXSTEP_BUILD ?? 'build');

/**
 * @param {string} folder
 * @param {(string | number)[]} words The first is a program of the build.
 */
export function run(folder, ...words) {
    return execFileSync(join(build, String(words[0])), words.slice(1).map(String), { cwd: folder, encoding: 'utf8' });
}

export function launch() {
    const folders = (process.env.PATH ?? '').split(delimiter);
    const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
        .flatMap((name) => folders.map((folder) => join(folder, name)))
        .find(existsSync);
    if (!executablePath) throw new Error('Chromium is not on PATH. Run scripts/install-packages viewer.');
    // WebGL in software, so that no GPU is needed.
    return chromium.launch({ executablePath, args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] });
}

/**
 * Waits until the page has drawn what it was last told.
 * @param {Page} page
 */
export function settle(page) {
    return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * `complaints` gathers every error, warning and request other than for the file itself.
 * @param {Browser} browser
 * @param {string} file
 * @param {{width?: number, height?: number, before?: () => void}} options `before` runs in the page, first of all.
 */
export async function open(browser, file, { width = 1000, height = 560, before } = {}) {
    const page = await browser.newPage({ viewport: { width, height }, offline: true });
    const url = pathToFileURL(file).href;
    /** @type {string[]} */
    const complaints = [];
    page.on('console', (message) => {
        const isOfTheDriver = message.text().includes('GL Driver Message');
        if (!isOfTheDriver) complaints.push(message.text());
    });
    page.on('pageerror', (error) => complaints.push(String(error.stack)));
    page.on('request', (request) => request.url() === url || complaints.push(`requested ${request.url()}`));
    if (before) await page.addInitScript(before);
    await page.goto(url);
    await page.locator('#message', { hasText: 'Opening' }).waitFor({ state: 'detached' });
    await settle(page);
    return { page, complaints };
}

/**
 * @param {Page} page
 * @param {number} tick
 */
export async function goTo(page, tick) {
    await page.fill('#tick', String(tick));
    await page.press('#tick', 'Enter');
    await page.locator('#tick').blur();
    await settle(page);
}

/**
 * @param {Page} page
 * @param {string[]} keys
 */
export async function press(page, ...keys) {
    for (const key of keys) await page.keyboard.press(key);
    await settle(page);
}

/**
 * The share of the picture's pixels, within a band from `top` to `bottom` (0 to 1), that have each sort of colour.
 * @param {Page} page
 */
export async function coloursOf(page, top = 0, bottom = 1) {
    const clip = (await page.locator('#picture').boundingBox()) ?? undefined;
    const png = (await page.screenshot({ clip, style: '#nameplates, #parting { display: none }' })).toString('base64');
    return page.evaluate(
        async ({ png, top, bottom }) => {
            const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (c) => c.charCodeAt(0))]));
            const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
            if (!pen) throw new Error('no 2D canvas');
            pen.drawImage(image, 0, 0);
            const { data } = pen.getImageData(0, top * image.height, image.width, (bottom - top) * image.height);
            const shares = { sky: 0, level: 0, orange: 0, magenta: 0, cyan: 0 };
            for (let at = 0; at < data.length; at += 4) {
                const [red, green, blue] = [data[at], data[at + 1], data[at + 2]];
                const pixel = 4 / data.length;
                if (red > 120 && red > 1.4 * green && green > 1.3 * blue) shares.orange += pixel;
                else if (red > green + 30 && blue > green + 30) shares.magenta += pixel;
                else if (green > 200 && green > red + 60 && blue > 200) shares.cyan += pixel;
                else if (red <= 0x34 && blue <= 0x6c) shares.sky += pixel;
                else shares.level += pixel;
            }
            return shares;
        },
        { png, top, bottom },
    );
}
