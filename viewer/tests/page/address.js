// The moment in the page's address.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, settle, textOf } from '../browser.js';
import { boxOf, deathmatch, fill, goTo, hallHero, hallPage, inPage, range, tickOf, valueOf } from './suite.js';
/** @import { Page } from 'puppeteer-core' */

/** @param {Page} page */
async function momentIn(page) {
    const pressed = await page.$$eval('[aria-pressed=true]', (all) => all.map((button) => button.textContent));
    const plates = await page.$$eval('#nameplates div', (all) =>
        all.map((plate) => plate.getBoundingClientRect().toJSON()),
    );
    const values = await Promise.all(['#tick', '#entities', '#search', '#speed'].map((id) => valueOf(page, id)));
    return { state: [pressed, values, await textOf(page, '#lanes')], plates: plates.flatMap(({ x, y }) => [x, y]) };
}

test('the address keeps the tick, the selection, the camera, the layers, the search and the plots', async () => {
    const [fragment, sent] = await inPage(range(), { webgl: true }, async (page) => {
        await goTo(page, 84);
        await page.select('#entities', 'sniper');
        await press(page, '2', 'k', 't', ']');
        const picture = await boxOf(page, '#picture');
        await page.mouse.move(picture.x + 200, picture.y + 100);
        await page.mouse.wheel({ deltaY: 500 });
        await page.mouse.down();
        await page.mouse.move(picture.x + 290, picture.y + 130);
        await page.mouse.up();
        await page.click('[data-field="transform.position.x"] button');
        await fill(page, '#search', 'a&b=#');
        await page.waitForFunction(() => location.hash.includes('%23'));
        return /** @type {const} */ ([await page.evaluate(() => location.hash), await momentIn(page)]);
    });
    assert.match(fragment, /^#tick=84&entity=sniper&camera=orbit&view=/);
    assert.ok(sent.plates.length >= 4, 'two nameplates show where the camera is');
    const received = await inPage(range() + fragment, { webgl: true }, momentIn);
    assert.deepEqual(received.state, sent.state);
    assert.equal(received.plates.length, sent.plates.length);
    assert.ok(
        received.plates.every((at, index) => Math.abs(at - sent.plates[index]) <= 1),
        `${received.plates}, not ${sent.plates}`,
    );
});

test('an address can be written by hand, and changed while the page is open', () =>
    inPage(`${deathmatch()}#tick=384&entity=elm`, { webgl: false }, async (page) => {
        assert.deepEqual([await tickOf(page), await valueOf(page, '#entities')], [384, 'elm']);
        await page.evaluate(() => (location.hash = 'tick=12&entity=barrel%201'));
        await settle(page);
        assert.deepEqual([await tickOf(page), await valueOf(page, '#entities')], [12, 'barrel 1']);
        await page.evaluate(() =>
            Object.assign(navigator.clipboard, { writeText: (/** @type {string} */ text) => (document.title = text) }),
        );
        await page.click('#share');
        assert.equal(await textOf(page, '#share'), 'Copied');
        assert.match(await page.title(), /deathmatch\.html[^#]*#tick=12&entity=barrel\+1&camera=overview$/);
    }));

test('what is wrong in an address is named, as text, and the rest is used', () => {
    const name = hallPage('one.html', { one: { log: 'tick\n', ticks: 20 } });
    const bad = [
        'tick=21',
        'follow=<img id=y src=x>',
        'camera=up',
        'view=1,NaN,2',
        'show=__proto__',
        'plot=x:y',
        'span=9,3',
        'event=0',
        'toString=%E0',
    ];
    return inPage(`${name}#${bad.join('&')}&entity=lamp`, { webgl: false }, async (page) => {
        const notice = await textOf(page, '#notice');
        for (const pair of bad.slice(0, -1)) assert.ok(notice.includes(`"${pair}": `), `${pair} in ${notice}`);
        assert.match(notice, /"toString": there is no such key.*"tick=21": it must be from 0 to 20/);
        assert.deepEqual([await tickOf(page), await valueOf(page, '#entities')], [0, 'lamp']);
        await page.select('#entities', hallHero);
        assert.equal(await textOf(page, '#notice'), '');
        await page.waitForFunction((name) => new URLSearchParams(location.hash).get('entity') === name, {}, hallHero);
        assert.equal((await page.$$('#x, #y, img')).length, 0);
    });
});
