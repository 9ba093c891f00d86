// Runs the command, and drives its pages in Chromium or, with FIXSTEP_BROWSER=firefox, in Firefox.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import puppeteer from 'puppeteer-core';
/** @import { Browser, KeyInput, LaunchOptions, Page } from 'puppeteer-core' */

export const checkout = fileURLToPath(new URL('../..', import.meta.url));
export const build = resolve(checkout, process.env.FIXSTEP_BUILD ?? 'build');
const browserName = process.env.FIXSTEP_BROWSER ?? 'chromium';
/** Milliseconds. Without a GPU, and beside a build, a frame can take seconds. */
const patience = 90_000;

/**
 * @param {string} folder
 * @param {(string | number)[]} words The first is a program of the build.
 */
export function run(folder, ...words) {
    return execFileSync(join(build, String(words[0])), words.slice(1).map(String), { cwd: folder, encoding: 'utf8' });
}

/** @param {string[]} names */
function onPath(...names) {
    const folders = (process.env.PATH ?? '').split(delimiter);
    const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
    if (!found) throw new Error(`${names[0]} is not on PATH. Run scripts/install-packages viewer.`);
    return found;
}

/**
 * Both browsers draw WebGL in software, so that neither a GPU nor a display is needed.
 * @param {string} downloads A folder.
 * @param {LaunchOptions} options
 */
export function launch(downloads, options = {}) {
    assert.match(browserName, /^(chromium|firefox)$/, 'FIXSTEP_BROWSER must be chromium or firefox');
    if (browserName === 'firefox') {
        return puppeteer.launch({
            browser: 'firefox',
            executablePath: onPath('firefox-esr', 'firefox'),
            extraPrefsFirefox: {
                'webgl.force-enabled': true,
                'browser.download.folderList': 2,
                'browser.download.dir': downloads,
                'browser.download.alwaysOpenPanel': false,
            },
            env: { ...process.env, MOZ_WEBGL_FORCE_EGL: '1', EGL_PLATFORM: 'surfaceless' },
            ...options,
        });
    }
    const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-component-update'];
    // Chromium does not start as root with its sandbox.
    if (process.getuid?.() === 0) args.push('--no-sandbox');
    return puppeteer.launch({
        executablePath: onPath('chromium', 'chromium-browser', 'google-chrome'),
        args,
        downloadBehavior: { policy: 'allow', downloadPath: downloads },
        ...options,
    });
}

/**
 * Opens a window. `complaints` gathers the errors that its page does not catch.
 * @param {Browser} browser
 * @param {number} width
 * @param {number} height
 */
export async function newWindow(browser, width, height) {
    const page = await browser.newPage({ type: 'window' });
    page.setDefaultTimeout(patience);
    await page.setViewport({ width, height });
    /** @type {string[]} */
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(String(/** @type {Error} */ (error).stack ?? error)));
    return { page, complaints };
}

/**
 * Waits until the page has drawn what it was last told.
 * @param {Page} page
 */
export function settle(page) {
    return page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
}

/**
 * The text that an element shows, which is none if it is hidden.
 * @param {Page} page
 * @param {string} selector
 */
export async function textOf(page, selector) {
    await settle(page);
    return page.$eval(selector, (found) =>
        found.checkVisibility() ? /** @type {HTMLElement} */ (found).innerText : '',
    );
}

/**
 * Waits until an element shows a text.
 * @param {Page} page
 * @param {string} selector
 * @param {RegExp} pattern
 */
export async function waitForText(page, selector, pattern) {
    const shows = (/** @type {string} */ selector, /** @type {string} */ source) => {
        const found = /** @type {HTMLElement | null} */ (document.querySelector(selector));
        return found?.checkVisibility() && new RegExp(source).test(found.innerText);
    };
    await page.waitForFunction(shows, { polling: 20 }, selector, pattern.source).catch(async (cause) => {
        throw new Error(`${selector} never showed ${pattern}. The page has: ${await textOf(page, 'body')}`, { cause });
    });
}

/**
 * @param {Page} page
 * @param {string[]} keys Such as "Shift+ArrowLeft".
 */
export async function press(page, ...keys) {
    for (const chord of keys) {
        const [key, modifier] = /** @type {KeyInput[]} */ (chord.split('+').reverse());
        if (modifier) await page.keyboard.down(modifier);
        await page.keyboard.press(key);
        if (modifier) await page.keyboard.up(modifier);
    }
    await settle(page);
}

/**
 * With FIXSTEP_SCREENSHOTS set to a folder, saves the page there, to be looked at.
 * @param {Page} page
 * @param {string} name
 */
export async function keepScreenshot(page, name) {
    const folder = process.env.FIXSTEP_SCREENSHOTS;
    if (folder) await page.screenshot({ path: `${join(folder, `${name}-${browserName}`)}.png` });
}

/**
 * Waits until a download has arrived.
 * @param {string} file
 */
export async function arrivalOf(file) {
    for (const end = Date.now() + patience; !existsSync(file) || statSync(file).size === 0;) {
        assert.ok(Date.now() < end, `${file} never arrived`);
        await new Promise((resume) => setTimeout(resume, 20));
    }
    return file;
}
