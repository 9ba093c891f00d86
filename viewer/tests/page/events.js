// Searching, filtering and stepping through events.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { press, run, settle, textOf, waitForText } from '../browser.js';
import { boxOf, deathmatch, eventsOf, fill, folder, goTo, inPage, inspected, range, tickOf, valueOf } from './suite.js';
/** @import { Page } from 'puppeteer-core' */

/** @param {{tick: number, type: string, entity: string | null}} event */
const headOf = ({ tick, type, entity }) => `${tick} ${type} ${entity ?? ''}`;

/**
 * The tick, the type and the entity of each event in the list, once all of it is unfolded.
 * @param {Page} page
 */
async function listed(page) {
    await settle(page);
    await waitForText(page, '#event-count', /\d/);
    return page.$eval('#events', (list) => {
        for (let more; (more = list.querySelector('.more button'));) /** @type {HTMLElement} */ (more).click();
        const heads = [...list.querySelectorAll('button')].map((row) => [...row.children].slice(0, 3));
        return heads.map((parts) => parts.map((part) => part.textContent).join(' '));
    });
}

test('events are filtered by type and by entity, and none is left out', () =>
    inPage(deathmatch(), { webgl: false }, async (page) => {
        const events = eventsOf(deathmatch());
        await page.click('aside .menu summary');
        await page.click('#no-types');
        assert.deepEqual(await listed(page), []);
        for (const type of ['damage', 'fired']) await page.click(`#types [value=${type}]`);
        const chosen = events.filter(({ type }) => type === 'damage' || type === 'fired');
        assert.ok(chosen.length > 120, 'more than the list has at first');
        assert.deepEqual(await listed(page), chosen.map(headOf));
        await page.select('#involving', 'elm');
        const ofElm = chosen.filter(({ entity, source }) => entity === 'elm' || source === 'elm');
        assert.ok(ofElm.some(({ entity }) => entity !== 'elm'));
        assert.deepEqual(await listed(page), ofElm.map(headOf));
    }));

test('a search finds words and compares fields, in every type, and finds commands', () =>
    inPage(deathmatch(), { webgl: false }, async (page) => {
        const events = eventsOf(deathmatch());
        const death = events.filter(({ type }) => type === 'died')[0];
        /** @type {[string, (event: (typeof events)[number]) => boolean][]} */
        const searches = [
            ['DIED oak', ({ type, entity, source }) => type === 'died' && [entity, source].includes('oak')],
            ['type=damage amount>20 source=ash', (e) => e.type === 'damage' && e.amount > 20 && e.source === 'ash'],
            ['hitbox=null type=died tick<400', (e) => e.type === 'died' && e.hitbox === null && e.tick < 400],
            ['type=died source!=ash', (e) => e.type === 'died' && e.source !== 'ash'],
            [`tick>=${death.tick} tick<=${death.tick}`, (e) => e.tick === death.tick],
        ];
        for (const [search, isWanted] of searches) {
            await fill(page, '#search', search);
            assert.ok(events.some(isWanted), search);
            assert.deepEqual(await listed(page), events.filter(isWanted).map(headOf), search);
        }
        await fill(page, '#search', 'entity="player 0"');
        assert.match((await listed(page)).join(), /^\d+ command\.join player 0$/);
        await fill(page, '#search', '"(<img [');
        assert.deepEqual(await listed(page), []);
    }));

test('a search compares names as text, even those that look like numbers', () => {
    const fuse = (/** @type {string} */ name) =>
        `[[entity]]\nname = "${name}"\nexplosive = { on = ["fuse"], fuse = 0.1, radius = 1 }\n`;
    writeFileSync(join(folder, 'numbers.toml'), fuse('7') + fuse('007'));
    run(folder, 'fixstep', 'run', 'numbers.toml', '--ticks', 10, '--record', 'numbers.fxr');
    run(folder, 'fixstep', 'view', 'numbers.fxr', '-o', 'numbers.html');
    return inPage('numbers.html', { webgl: false }, async (page) => {
        await fill(page, '#search', 'type=explosion entity=007 position.x=0.0');
        assert.match((await listed(page)).join(), /^\d+ explosion 007$/);
    });
});

test('next and previous visit every event, even many of one tick', () =>
    inPage(`${deathmatch()}#search=tick>100`, { webgl: false }, async (page) => {
        const events = eventsOf(deathmatch()).filter(({ tick }) => tick > 100);
        const start = events.findIndex(({ tick }, index) => events[index + 12]?.tick === tick);
        assert.ok(start >= 0, 'some tick has more than twelve');
        await goTo(page, events[start].tick);
        const here = async () => [
            await tickOf(page),
            await textOf(page, '.chosen b'),
            await valueOf(page, '#entities'),
        ];
        for (const { tick, type, entity } of events.slice(start, start + 14)) {
            await press(page, '.');
            assert.deepEqual(await here(), [tick, type, entity ?? 'world']);
        }
        await page.click('[aria-label="Previous event"]');
        assert.equal(await textOf(page, '.chosen b'), events[start + 12].type);
        const commands = 1;
        assert.equal(await textOf(page, '#event-count'), `${start + 13} of ${events.length + commands}`);
        const [list, row] = [await boxOf(page, '#events'), await boxOf(page, '#events .chosen')];
        assert.ok(list.y <= row.y && row.y + row.height <= list.y + list.height, 'the event is in sight');
    }));

test('a click on the timeline goes to an event and its entity', () =>
    inPage(`${deathmatch()}#types=died`, { webgl: false }, async (page) => {
        const death = eventsOf(deathmatch()).filter(({ type }) => type === 'died')[0];
        const strip = await boxOf(page, '#strip');
        await page.mouse.click(Math.round(strip.x + (strip.width * death.tick) / 800 - 2), Math.round(strip.y + 9));
        assert.equal(await tickOf(page), death.tick);
        assert.equal(await valueOf(page, '#entities'), death.entity);
        assert.deepEqual((await inspected(page))['dead.killer'], [death.source]);
    }));

test('a source that has lost its name is null, as in the exported events', () =>
    inPage(`${range()}#search=explosion`, { webgl: false }, async (page) => {
        run(folder, 'fixstep', 'export', 'range.fxr', '--events', 'exported.jsonl');
        const blasts = eventsOf('exported.html').filter(({ type }) => type === 'explosion');
        const second = blasts.find(({ entity }) => entity === 'second barrel');
        assert.equal(second?.source, null);
        await listed(page);
        const sources = await page.$$eval('#events small', (all) =>
            all.map((each) => each.textContent?.match(/^source ([^,]*)/)?.[1] ?? null),
        );
        assert.deepEqual(
            sources,
            blasts.map(({ source }) => source),
        );
        await page.select('#entities', 'post');
        await goTo(page, second.tick - 1);
        assert.deepEqual((await inspected(page))['dead.killer'], [blasts[0].entity]);
        await goTo(page, second.tick);
        assert.deepEqual((await inspected(page))['dead.killer'], ['–']);
    }));
