// The menu: its questions and its errors.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { keepScreenshot, textOf, waitForText } from '../browser.js';
import { address, choose, clockOf, inPage, pause, play, playFor } from './suite.js';

test('a running match is discarded only after a question', () =>
    inPage(`${address}?scene=mobius`, async (page) => {
        const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
        assert.equal(await wouldAsk(), false);
        await play(page);
        await playFor(page, 20);
        await pause(page);
        const paused = await clockOf(page);
        assert.equal(await wouldAsk(), true);
        const ways = [
            () => page.click('nav a'),
            () => page.click('#again'),
            () => choose(page, 'viewer/tests/play/duel.toml'),
        ];
        for (const leave of ways) {
            await leave();
            await waitForText(page, '#discard', /Discard it/);
            await keepScreenshot(page, 'discard');
            await page.click('[value=keep]');
            assert.deepEqual(await clockOf(page), paused);
        }
        await page.click('nav a + a');
        await Promise.all([page.waitForNavigation(), page.click('[value=discard]')]);
        await waitForText(page, '#clock', /^Tick 1 /);
    }));

test('an error goes once the next thing has worked', () =>
    inPage(`${address}?scene=mobius`, async (page) => {
        const about = await textOf(page, '#message');
        await page.evaluate(() => {
            document.body.requestPointerLock = () => {
                Reflect.deleteProperty(document.body, 'requestPointerLock');
                return Promise.reject(new Error('too soon'));
            };
        });
        await page.click('#play');
        await waitForText(page, '#error', /did not hand over the mouse/);
        await play(page);
        await pause(page);
        assert.deepEqual([await textOf(page, '#error'), await textOf(page, '#message')], ['', about]);
    }));

test('whichever part fails to load, the page says so', async (t) => {
    let broken = { path: '', body: /** @type {string | undefined} */ (undefined) };
    const server = createServer(async (request, response) => {
        const real = await fetch(new URL(request.url ?? '', address));
        const isBroken = request.url === broken.path;
        response.writeHead(isBroken && !broken.body ? 404 : real.status, {
            'Content-Type': real.headers.get('Content-Type') ?? '',
        });
        response.end(isBroken ? broken.body : Buffer.from(await real.arrayBuffer()));
    });
    t.after(() => server.close().closeAllConnections());
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
    /** @type {[string, string | undefined, string, RegExp][]} */
    const faults = [
        ['/three.js', undefined, 'mobius', /^The game could not be loaded: ./],
        [
            '/fixstep/engine.js',
            'export default () => Promise.reject(new Error("no SIMD"));',
            'mobius',
            /loaded: no SIMD/,
        ],
        ['/scenes/mobius.fxr', 'rubbish', 'mobius', /^This page could not be opened: ./],
        ['', undefined, '<i>', /there is no scene "<i>"/],
    ];
    for (const [path, body, scene, error] of faults) {
        broken = { path, body };
        await inPage(`http://127.0.0.1:${port}/?scene=${scene}`, async (page) => {
            assert.match(await textOf(page, '#error'), error);
            assert.equal(await textOf(page, '#message'), '');
        });
    }
});
