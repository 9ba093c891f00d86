// A user's own scene: from the command line, and from files that are chosen or dropped.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkout, keepScreenshot, press, textOf, waitForText } from '../browser.js';
import { address, choose, downloadAndVerify, folder, inPage, pause, play, playFor, serve } from './suite.js';

test('files that are chosen or dropped are played, and what is wrong with them is said', () =>
    inPage(`${address}?scene=mobius`, async (page) => {
        writeFileSync(join(folder, '<b id=x>.toml'), '[[entity]]\nposition = 3\n');
        /** @type {[string[], RegExp][]} */
        const faults = [
            [['README.md'], /none of these files is a scene/],
            [[join(folder, '<b id=x>.toml')], /<b id=x>\.toml:2: /],
            [['examples/room/scene.toml'], /level\.obj/],
            [['examples/missile/scene.toml'], /scene\.toml has nobody to play/],
        ];
        for (const [files, error] of faults) {
            await choose(page, ...files);
            await waitForText(page, '#error', error);
        }
        assert.equal(await page.$('#x'), null);
        await choose(page, 'examples/room/scene.toml', 'examples/room/level.obj');
        await waitForText(page, '#message', /Your scene, scene\.toml/);
        assert.equal(await textOf(page, '#error'), '');
        await play(page);
        await playFor(page, 5);
        await pause(page);
        await downloadAndVerify(page, 'scene', 'examples/room/scene.toml');

        await page.evaluate(
            (text) => {
                const files = [new File([text], 'car.toml')];
                dispatchEvent(Object.assign(new Event('drop'), { dataTransfer: { files } }));
            },
            readFileSync(join(checkout, 'examples/car/scene.toml'), 'utf8'),
        );
        await waitForText(page, '#keys', /E\s+get in or out/);
        await play(page);
        await press(page, 'v');
        await keepScreenshot(page, 'car');
    }));

test("the server's own scene is read anew at each load, and is kept from other sites", async () => {
    const scene = '[[entity]]\ncharacter = { player = 0 }\n';
    writeFileSync(join(folder, 'my scene.toml'), scene);
    const url = await serve('my scene.toml');
    const [foreign] = await once(get(new URL('scenes/own.fxr', url), { headers: { host: 'other.test' } }), 'response');
    assert.equal(foreign.resume().statusCode, 404);

    writeFileSync(join(folder, 'my scene.toml'), `${scene}helth = {}\n`);
    await inPage(url, async (page) => assert.match(await textOf(page, '#error'), /my scene\.toml:3: .*helth/));
    const refused = spawnSync(process.execPath, [join(checkout, 'viewer/play/serve.js'), '0', 'my scene.toml'], {
        cwd: folder,
    });
    assert.equal(refused.status, 2);
    assert.match(String(refused.stderr), /my scene\.toml:3: /);
});
