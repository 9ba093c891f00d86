// Two replays in one page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot, press, textOf } from '../browser.js';
import { coloursOf } from '../colours.js';
import { goTo, hallHero, hallPage, inPage, inspected, tickOf, valueOf } from './suite.js';

test('two replays open where they part, under a ceiling, with every name as text', () => {
    const turning = (/** @type {number} */ turn) => ({
        log: `tick,forward,turn\n0,0.3,0\n70,0.3,${turn}\n`,
        ticks: 200,
    });
    return inPage(hallPage('both.html', { a: turning(0), '<i id=z>': turning(60) }), { webgl: true }, async (page) => {
        assert.equal(await tickOf(page), 71);
        const parting = await textOf(page, '#parting');
        assert.match(parting, /inputs: tick 70\s+First difference in state: tick 71/);
        assert.ok(parting.includes(`${hallHero} controls.turn\t0\t60`), parting);
        assert.ok(await page.$('tr.differs[data-field="character.yaw"]'));

        assert.equal(await textOf(page, '#nameplates'), hallHero);
        assert.equal(await valueOf(page, '#entities'), hallHero);
        assert.deepEqual((await inspected(page))['team.name'], ['<!--<script>', '<!--<script>']);
        assert.equal(await page.title(), 'a.fxr and <i id=z>.fxr · fixstep');
        assert.equal((await page.$$('#x, #y, #z, img')).length, 0);

        await press(page, 'End');
        await keepScreenshot(page, 'two-replays');
        const open = await coloursOf(page);
        assert.ok(open.orange > 0.001 && open.magenta > 0.001, JSON.stringify(open));
        await press(page, 'b', 'n');
        assert.equal((await coloursOf(page)).magenta, 0);
        await page.select('#entities', 'lamp');
        await page.click('#picture');
        assert.equal(await valueOf(page, '#entities'), hallHero, 'a click picks through the ceiling');
        await press(page, 'c');
        assert.ok((await coloursOf(page)).orange < open.orange / 4, 'without the cutaway, the ceiling hides it');
    });
});

test('the first difference in inputs leads to inputs that differ, even for one tick', () => {
    const name = hallPage('tap.html', {
        still: { log: 'tick,jump\n0,0\n', ticks: 60 },
        tap: { log: 'tick,jump\n0,0\n40,1\n41,0\n', ticks: 60 },
    });
    return inPage(name, { webgl: false }, async (page) => {
        await page.click('#parting .link');
        assert.deepEqual([await tickOf(page), await valueOf(page, '#entities')], [40, 'player 0']);
        assert.deepEqual((await inspected(page))['input.controls.jump'], ['false', 'true']);
        await press(page, 'ArrowRight');
        assert.deepEqual((await inspected(page))['input.controls.jump'], ['false', 'false']);
    });
});

test('inputs that differ only in a command show it, and the events of either replay can be listed', () => {
    const name = hallPage('command.html', {
        stays: { log: 'tick,command\n0,\n', ticks: 60 },
        leaves: { log: 'tick,command\n40,leave\n', ticks: 60 },
    });
    return inPage(name, { webgl: false }, async (page) => {
        await page.click('#parting summary', { offset: { x: 4, y: 8 } });
        assert.match(await textOf(page, '#parting'), /inputs: tick 40\s+player 0 command\s+absent\s+leave/);
        assert.doesNotMatch(await textOf(page, '#events'), /leave/);
        await page.select('#events-of', 'leaves.fxr');
        assert.match(await textOf(page, '#events'), /40\s+command\.leave\s+player 0/);
    });
});

test('when one replay has ended, the panel says so and the inspector marks nothing', () => {
    const log = 'tick,forward\n0,0.3\n';
    return inPage(
        hallPage('ends.html', { long: { log, ticks: 120 }, short: { log, ticks: 50 } }),
        { webgl: false },
        async (page) => {
            const parting = await textOf(page, '#parting');
            assert.match(parting, /The same inputs from tick 0 to 50\.\s+The same state from tick 0 to 50\./);
            assert.match(parting, /short\.fxr ends at tick 50; the other goes on to 120\./);
            for (const [tick, entity] of /** @type {const} */ ([
                [50, 'player 0'],
                [90, hallHero],
            ])) {
                await goTo(page, tick);
                await page.select('#entities', entity);
                assert.ok(Object.keys(await inspected(page)).length > 10);
                assert.equal((await page.$$('.differs')).length, 0, `at ${tick}`);
            }
            assert.equal(await textOf(page, '#note'), 'short.fxr ended at tick 50, so nothing is compared.');
        },
    );
});
