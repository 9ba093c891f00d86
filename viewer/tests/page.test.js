// Pages that the command has made, in a real browser.
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { checkout, coloursOf, goTo, launch, open, press, run, settle } from './browser.js';
/** @import { Page } from 'playwright-core' */

const folder = mkdtempSync(join(tmpdir(), 'fixstep-viewer-'));
const browser = await launch();
after(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
});

/**
 * Records an example as NAME.fxr, and makes NAME.html of it.
 * @param {string} name
 * @param {(string | number)[]} options Of `run`.
 */
function viewExample(name, options, program = 'fixstep') {
    const [scene, inputs] = ['scene.toml', 'inputs.csv'].map((file) => join(checkout, 'examples', name, file));
    run(folder, program, 'run', scene, '--inputs', inputs, '--record', `${name}.fxr`, ...options);
    run(folder, program, 'view', `${name}.fxr`, '-o', `${name}.html`);
}

/**
 * Runs the checks on a page, which must neither complain nor ask for anything meanwhile.
 * @param {string} name
 * @param {{webgl: boolean}} options Without WebGL a page opens much sooner.
 * @param {(page: Page) => Promise<void>} checks
 */
async function inPage(name, { webgl }, checks) {
    const before = webgl ? undefined : () => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null });
    const { page, complaints } = await open(browser, join(folder, name), { before });
    await checks(page);
    assert.deepEqual(complaints, []);
    await page.close();
}

/** @param {Page} page */
async function tickOf(page) {
    await settle(page);
    return Number(await page.inputValue('#tick'));
}

/**
 * The inspector's values, one for each replay, by field.
 * @param {Page} page
 * @returns {Promise<Record<string, string[]>>}
 */
async function inspected(page) {
    await settle(page);
    const rows = await page.$$eval('#fields tr', (all) =>
        all.map((row) => [row.dataset.field, [...row.children].slice(1).map((cell) => cell.textContent)]),
    );
    return Object.fromEntries(rows);
}

const watched = ['health.current', 'character.mode', 'character.ground', 'controls.turn', 'projectile.owner'];
const tracedFields = [
    ...[...'xyz'].map((axis) => `transform.position.${axis}`),
    ...[...'xyzw'].map((axis) => `transform.rotation.${axis}`),
    ...[...'xyz'].map((axis) => `velocity.linear.${axis}`),
    ...watched,
];
const seed = '18446744073709551557';
viewExample('deathmatch', [
    '--ticks',
    800,
    '--seed',
    seed,
    '--trace',
    'trace.csv',
    '--watch',
    watched.join(),
    '--events',
    'events.jsonl',
]);
const linesOf = (/** @type {string} */ file) => readFileSync(join(folder, file), 'utf8').trim().split('\n');
const trace = linesOf('trace.csv').map((line) => line.split(','));

test('without WebGL it says so, and the controls still move through time', () =>
    inPage('deathmatch.html', { webgl: false }, async (page) => {
        assert.match(await page.innerText('#message'), /no WebGL/);
        assert.equal(await tickOf(page), 0);
        await press(page, 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'ArrowLeft');
        assert.equal(await tickOf(page), 61);
        await page.click('text=+1');
        assert.equal(await tickOf(page), 62);
        await page.click('#scrubber');
        assert.ok(Math.abs((await tickOf(page)) - 400) < 10);
        await press(page, ']', ']', ']', ']', ' ');
        assert.equal(await page.inputValue('#speed'), '16');
        await page.locator('#clock', { hasText: '0:13.33' }).waitFor();
        assert.equal(await tickOf(page), 800);
        await press(page, 'Home');
        assert.equal(await tickOf(page), 0);
    }));

test("the inspector has the trace's values, digit for digit", () =>
    inPage('deathmatch.html', { webgl: false }, async (page) => {
        const ofBot = trace.filter(([tick, name]) => name === 'oak' && [0, 1, 255, 256, 257, 700].includes(+tick));
        const ofGrenades = trace.filter(([, name]) => name.startsWith('grenade#'));
        assert.equal(ofBot.length, 6);
        for (const [tick, name, ...cells] of [...ofBot, ofGrenades[0], ofGrenades[ofGrenades.length >> 1]]) {
            await goTo(page, Number(tick));
            await page.selectOption('#entities', name);
            const fields = await inspected(page);
            const shown = tracedFields.map((field) => (fields[field]?.[0] ?? '').replace('–', ''));
            assert.deepEqual(shown, cells, `${name} at ${tick}`);
        }
        await press(page, 'Home');
        assert.match(await page.innerText('#note'), /no fields at this tick/);
        await page.fill('#filter', 'world');
        assert.deepEqual((await inspected(page))['clock.seed'], [seed]);
    }));

test('a click on an event goes to its tick and its entity', () =>
    inPage('deathmatch.html', { webgl: false }, async (page) => {
        const death = linesOf('events.jsonl')
            .map((line) => JSON.parse(line))
            .find(({ type }) => type === 'died');
        await page.click('text=Types');
        await page.$$eval('#types label', (/** @type {HTMLElement[]} */ labels) => {
            for (const label of labels) {
                if (label.querySelector(':checked') && !label.textContent?.startsWith('died')) label.click();
            }
        });
        const strip = await page.locator('#strip').boundingBox();
        await page.click('#strip', { position: { x: ((strip?.width ?? 0) * death.tick) / 800 - 2, y: 9 } });
        assert.equal(await tickOf(page), death.tick);
        assert.equal(await page.inputValue('#entities'), death.entity);
        assert.deepEqual((await inspected(page))['dead.killer'], [death.source]);
    }));

test('a long page is rounded and says so, and a range of it is exact', async () => {
    const scene = join(checkout, 'examples/planet/scene.toml');
    run(folder, 'fixstep', 'run', scene, '--ticks', 45000, '--record', 'long.fxr');
    run(folder, 'fixstep', 'view', 'long.fxr', '-o', 'long.html');
    run(folder, 'fixstep', 'view', 'long.fxr', '-o', 'part.html', '--from', 40000, '--to', 40100);
    /** @type {string[]} */
    const shown = [];
    for (const name of ['long.html', 'part.html']) {
        await inPage(name, { webgl: false }, async (page) => {
            await goTo(page, 40050);
            await page.selectOption('#entities', 'moon');
            shown.push((await inspected(page))['transform.position.x'][0]);
            assert.equal(/Rounded/.test(await page.innerText('#note')), name === 'long.html');
        });
    }
    assert.match(shown.join(' '), /^≈ -?\d+\.\d{1,3} -?\d+\.\d{6,}$/);
    assert.ok(Math.abs(Number(shown[0].slice(2)) - Number(shown[1])) < 0.001);
});

test("a game's own components are in the inspector", () => {
    viewExample('ctf', ['--ticks', 5], 'example_ctf');
    return inPage('ctf.html', { webgl: false }, async (page) => {
        await page.fill('#filter', 'red flag');
        assert.deepEqual((await inspected(page))['flag.team'], ['red']);
    });
});

test('the cameras stay upright on the underside of a planet', () => {
    viewExample('planet', ['--ticks', 320]);
    return inPage('planet.html', { webgl: true }, async (page) => {
        assert.ok((await coloursOf(page)).level > 0.05, 'the planet is drawn');
        await goTo(page, 300);
        assert.ok(Number((await inspected(page))['transform.position.z']) < -8.5);
        for (const key of '234') {
            await press(page, key);
            const [above, below] = [await coloursOf(page, 0, 0.15), await coloursOf(page, 0.92, 1)];
            assert.ok(above.sky > 0.8 && below.level > 0.1, `camera ${key}: ${JSON.stringify([above, below])}`);
        }
        await press(page, '3');
        assert.equal((await coloursOf(page)).cyan, 0);
        await press(page, 'g');
        assert.ok((await coloursOf(page, 0, 0.5)).cyan > 0, 'the arrow is over its head');
    });
});

test('two replays open where they part, under a ceiling, with every name as text', () => {
    const hero = '</script><b id=x>';
    for (const [name, turn] of Object.entries({ a: 0, '<i id=z>': 60 })) {
        writeFileSync(join(folder, 'log.csv'), `tick,forward,turn\n0,0.3,0\n70,0.3,${turn}\n`);
        const scene = join(checkout, 'viewer/tests/hall.toml');
        run(folder, 'fixstep', 'run', scene, '--inputs', 'log.csv', '--ticks', 200, '--record', `${name}.fxr`);
    }
    run(folder, 'fixstep', 'view', 'a.fxr', '<i id=z>.fxr', '-o', 'both.html');
    return inPage('both.html', { webgl: true }, async (page) => {
        assert.equal(await tickOf(page), 71);
        const parting = await page.innerText('#parting');
        assert.match(parting, /inputs: tick 70\s+First difference in state: tick 71/);
        assert.ok(parting.includes(`${hero} controls.turn\t0\t60`), parting);
        assert.equal(await page.locator('tr.differs[data-field="character.yaw"]').count(), 1);

        assert.equal(await page.innerText('#nameplates'), hero);
        assert.equal(await page.inputValue('#entities'), hero);
        assert.deepEqual((await inspected(page))['team.name'], ['<!--<script>', '<!--<script>']);
        assert.equal(await page.title(), 'a.fxr and <i id=z>.fxr · fixstep');
        assert.equal(await page.locator('#x, #y, #z, img').count(), 0);

        await press(page, 'End');
        const open = await coloursOf(page);
        assert.ok(open.orange > 0.001 && open.magenta > 0.001, JSON.stringify(open));
        await press(page, 'b');
        assert.equal((await coloursOf(page)).magenta, 0);
        await page.selectOption('#entities', 'lamp');
        await page.click('#picture');
        await settle(page);
        assert.equal(await page.inputValue('#entities'), hero, 'a click picks through the ceiling');
        await press(page, 'c');
        assert.ok((await coloursOf(page)).orange < open.orange / 4, 'without the cutaway, the ceiling hides it');
    });
});
