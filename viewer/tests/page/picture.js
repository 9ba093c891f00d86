// What is drawn, and what a click on it selects.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot, press, settle, textOf } from '../browser.js';
import { coloursOf } from '../colours.js';
import { eventsOf, examplePage, goTo, inPage, inspected, range, tickOf, valueOf } from './suite.js';
/** @import { Page } from 'puppeteer-core' */
/** @import { Hue } from '../colours.js' */

/**
 * @param {Page} page
 * @param {string} fragment
 */
async function turnTo(page, fragment) {
    await page.evaluate((fragment) => (location.hash = fragment), fragment);
    await settle(page);
}

test('the cameras stay upright on the underside of a planet', () =>
    inPage(examplePage('planet', ['--ticks', 320]), { webgl: true }, async (page) => {
        assert.ok((await coloursOf(page)).level > 0.05, 'the planet is drawn');
        await goTo(page, 300);
        assert.ok(Number((await inspected(page))['transform.position.z']) < -8.5);
        for (const key of '234') {
            await press(page, key);
            const [above, below] = [await coloursOf(page, { bottom: 0.15 }), await coloursOf(page, { top: 0.92 })];
            assert.ok(above.sky > 0.8 && below.level > 0.1, `camera ${key}: ${JSON.stringify([above, below])}`);
        }
        await press(page, '3');
        assert.equal((await coloursOf(page)).cyan, 0);
        await press(page, 'g');
        assert.ok((await coloursOf(page, { bottom: 0.5 })).cyan > 0, 'the arrow is over its head');
    }));

test('contacts, joints, hitboxes, paths and the navmesh are drawn on request', () =>
    inPage(range(), { webgl: true }, async (page) => {
        /** @type {[string, string, Hue, RegExp][]} */
        const layers = [
            ['k', 'crate&view=2,0.3,4', 'red', /^Contacts pushing 5 .*crate touches (?=.*floor \(4\))(?=.*ball \(1\))/],
            ['j', 'pendulum&view=0.9,0.3,7', 'cyan', /^Joints anchors 2 axes 1 /],
            ['h', 'dummy&view=2,0.3,4', 'red', /^Hitboxes more damage 1 normal damage 1$/],
            ['p', 'walker&view=1.5,1.2,22', 'green', /^Paths next corners [3-6] goals 1$/],
            ['m', 'walker&view=1.5,1,22', 'cyan', /^Navmesh areas \d+ .*radius 0\.34 m, height 1\.76 m$/],
        ];
        for (const [key, place, hue, legend] of layers) {
            await turnTo(page, `tick=15&camera=orbit&hide=trails,effects&entity=${place}`);
            assert.deepEqual([(await coloursOf(page))[hue], await textOf(page, '#legend')], [0, ''], `without ${key}`);
            await press(page, key);
            await keepScreenshot(page, `layer-${key}`);
            assert.ok((await coloursOf(page))[hue] > 0, `with ${key}`);
            assert.match((await textOf(page, '#legend')).replace(/\s+/g, ' '), legend);
        }
        await turnTo(page, 'tick=200&show=contacts');
        assert.match(await textOf(page, '#legend'), /asleep 5/);
    }));

test('a click on an explosion shows its place, and the grenade as it was last', () =>
    inPage(`${range()}#camera=orbit&view=2,0.5,5&search=explosion+pellet`, { webgl: true }, async (page) => {
        const blast = eventsOf(range()).filter(
            ({ type, entity }) => type === 'explosion' && entity?.startsWith('pellet'),
        )[0];
        await page.click('#events button');
        assert.deepEqual([await tickOf(page), await valueOf(page, '#entities')], [blast.tick, blast.entity]);
        assert.equal(await textOf(page, '#note'), `Despawned. These are its last fields, of tick ${blast.tick - 1}.`);
        assert.ok(Math.abs(Number((await inspected(page))['transform.position.x']) - blast.position[0]) < 0.2);
        await keepScreenshot(page, 'explosion');
        const middle = { left: 0.45, right: 0.55, top: 0.42, bottom: 0.58 };
        const seen = await coloursOf(page, middle);
        assert.ok(seen.orange + seen.yellow > 0.02, `the fireball is in the middle: ${JSON.stringify(seen)}`);
        await press(page, 'e', 't');
        const without = await coloursOf(page, middle);
        assert.equal(without.orange + without.yellow, 0, 'and it is not something else that is orange');
    }));

test('first person in a driven car shows the road, whether the car or its driver is selected', () =>
    inPage(examplePage('car', ['--ticks', 160]), { webgl: true }, async (page) => {
        for (const entity of ['car', 'hero']) {
            await turnTo(page, `tick=150&camera=eyes&entity=${entity}`);
            const [above, whole] = [await coloursOf(page, { bottom: 0.4 }), await coloursOf(page)];
            assert.ok(above.sky > 0.95 && whole.level > 0.2, `${entity}: ${JSON.stringify(whole)}`);
        }
        await turnTo(page, 'tick=150&camera=orbit&entity=car&view=0,0,0.1');
        assert.ok(
            (await coloursOf(page, { bottom: 0.4 })).sky > 0.9,
            'nor does any other camera see a body from inside',
        );
    }));

test('a hit in first person leaves the view clear, and a click on a nameplate selects its character', () => {
    const hit = eventsOf(range()).filter(({ type, other }) => type === 'hit' && other === 'hero')[0];
    return inPage(`${range()}#entity=hero&camera=eyes&tick=${hit.tick - 1}`, { webgl: true }, async (page) => {
        const before = await coloursOf(page);
        await goTo(page, hit.tick + 4);
        await keepScreenshot(page, 'hit');
        const after = await coloursOf(page);
        assert.ok(after.white < 0.002 && Math.abs(after.sky - before.sky) < 0.005, JSON.stringify([before, after]));

        const plates = await page.$$('#nameplates div');
        assert.deepEqual(await Promise.all(plates.map((plate) => plate.evaluate((it) => it.textContent))), ['sniper']);
        await plates[0].click();
        assert.equal(await valueOf(page, '#entities'), 'sniper');
    });
});
