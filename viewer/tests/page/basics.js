// Moving through time, and the inspector.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkout, press, run, textOf, waitForText } from '../browser.js';
import { deathmatch, examplePage, fill, folder, goTo, inPage, inspected, linesOf } from './suite.js';
import { seed, tickOf, valueOf, watched } from './suite.js';

const tracedFields = [
    ...[...'xyz'].map((axis) => `transform.position.${axis}`),
    ...[...'xyzw'].map((axis) => `transform.rotation.${axis}`),
    ...[...'xyz'].map((axis) => `velocity.linear.${axis}`),
    ...watched,
];

test('without WebGL it says so, and the controls still move through time', () =>
    inPage(deathmatch(), { webgl: false }, async (page) => {
        assert.match(await textOf(page, '#message'), /no WebGL/);
        assert.equal(await tickOf(page), 0);
        await press(page, 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'ArrowLeft');
        assert.equal(await tickOf(page), 61);
        await page.click('[title^="Step forward"]');
        assert.equal(await tickOf(page), 62);
        await page.click('#scrubber');
        assert.ok(Math.abs((await tickOf(page)) - 400) < 10);
        await press(page, ']', ']', ']', ']', ' ');
        assert.equal(await valueOf(page, '#speed'), '16');
        await waitForText(page, '#clock', /0:13\.33/);
        assert.equal(await tickOf(page), 800);
        await press(page, 'Home');
        assert.equal(await tickOf(page), 0);
    }));

test("the inspector has the trace's values, digit for digit", () =>
    inPage(deathmatch(), { webgl: false }, async (page) => {
        const trace = linesOf('trace.csv').map((line) => line.split(','));
        const ofBot = trace.filter(([tick, name]) => name === 'oak' && [0, 1, 255, 256, 257, 700].includes(+tick));
        const ofGrenades = trace.filter(([, name]) => name.startsWith('grenade#'));
        assert.equal(ofBot.length, 6);
        for (const [tick, name, ...cells] of [...ofBot, ofGrenades[0], ofGrenades[ofGrenades.length >> 1]]) {
            await goTo(page, Number(tick));
            await page.select('#entities', name);
            const fields = await inspected(page);
            const shown = tracedFields.map((field) => (fields[field]?.[0] ?? '').replace('–', ''));
            assert.deepEqual(shown, cells, `${name} at ${tick}`);
        }
        await fill(page, '#filter', 'world');
        assert.deepEqual((await inspected(page))['clock.seed'], [seed]);
    }));

test('Find sees an entity of another time, and the inspector shows it as it was first or last', () =>
    inPage(deathmatch(), { webgl: false }, async (page) => {
        const trace = linesOf('trace.csv').map((line) => line.split(','));
        const name = trace.find(([, name]) => name.startsWith('grenade#'))?.[1] ?? '';
        const life = trace.filter((row) => row[1] === name);
        const [[first, , firstX], [last, , lastX]] = [life[0], life[life.length - 1]];
        await fill(page, '#filter', name);
        await press(page, 'Enter');
        assert.equal(
            await page.$eval('#entities :checked', (option) => option.textContent),
            `${name} (ticks ${first}–${last})`,
        );
        assert.equal(await textOf(page, '#note'), `Not spawned yet. These are its first fields, of tick ${first}.`);
        assert.deepEqual((await inspected(page))['transform.position.x'], [firstX]);
        await press(page, 'End');
        assert.deepEqual((await inspected(page))['transform.position.x'], [lastX]);
        await page.click('#note button');
        assert.deepEqual([await tickOf(page), await textOf(page, '#note')], [Number(last), '']);
    }));

test('a long page is rounded and says so, and a range of it is exact', async () => {
    const scene = join(checkout, 'examples/planet/scene.toml');
    run(folder, 'fixstep', 'run', scene, '--ticks', 45000, '--record', 'long.fxr');
    run(folder, 'fixstep', 'view', 'long.fxr', '-o', 'long.html');
    run(folder, 'fixstep', 'view', 'long.fxr', '-o', 'part.html', '--from', 40000, '--to', 40100);
    /** @type {string[]} */
    const shown = [];
    for (const name of ['long.html', 'part.html']) {
        await inPage(`${name}#tick=40050&entity=moon`, { webgl: false }, async (page) => {
            shown.push((await inspected(page))['transform.position.x'][0]);
            assert.equal(/Rounded/.test(await textOf(page, '#note')), name === 'long.html');
        });
    }
    assert.match(shown.join(' '), /^≈ -?\d+\.\d{1,3} -?\d+\.\d{6,}$/);
    assert.ok(Math.abs(Number(shown[0].slice(2)) - Number(shown[1])) < 0.001);
});

test("a game's own components are in the inspector", () =>
    inPage(examplePage('ctf', ['--ticks', 5], 'example_ctf'), { webgl: false }, async (page) => {
        await fill(page, '#filter', 'red flag');
        assert.deepEqual((await inspected(page))['flag.team'], ['red']);
    }));
