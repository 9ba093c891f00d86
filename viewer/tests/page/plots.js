// Plots of fields over time.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { keepScreenshot, textOf, waitForText } from '../browser.js';
import { coloursOf } from '../colours.js';
import { boxOf, deathmatch, goTo, hallHero, hallPage, inPage, linesOf, tickOf } from './suite.js';

test("a click on a field plots it, with its unit; a vector's length is a field too", () =>
    inPage(`${deathmatch()}#entity=oak&tick=30`, { webgl: false }, async (page) => {
        const rows = linesOf('trace.csv')
            .map((line) => line.split(','))
            .filter((row) => row[1] === 'oak');
        const speeds = rows.map((row) => Math.hypot(...row.slice(9, 12).map(Number)));
        assert.equal(await textOf(page, '#plots'), '');
        await page.click('[data-field="velocity.linear.length"] button');
        assert.equal(await textOf(page, '.caption output'), `${+speeds[30].toFixed(6)} m/s`);
        assert.equal(await textOf(page, '.axis'), `${+Math.max(...speeds).toPrecision(4)} m/s\n0 m/s`);

        const chart = await boxOf(page, '.chart');
        await page.mouse.move(Math.round(chart.x + chart.width / 4), Math.round(chart.y + 20));
        await page.mouse.down();
        await page.mouse.up();
        const tick = await tickOf(page);
        assert.ok(Math.abs(tick - 200) < 4, `a click went to ${tick}`);
        await page.mouse.wheel({ deltaY: -400 });
        await waitForText(page, '#plot-from', /tick [1-9]/);
        const [from, to] = (await textOf(page, '#plots > p')).match(/\d+/g)?.map(Number) ?? [];
        assert.ok(from > 0 && from < tick && to > tick && to < 600, `the wheel zoomed to ${from}, ${to}`);

        await page.click('[data-field="character.mode"] button');
        assert.equal(await textOf(page, '.lane + .lane output'), rows[tick][13]);
        await page.click('.lane .close');
        assert.match(await textOf(page, '#lanes'), /^oak character\.mode\s+\w+\s/);
        assert.equal((await page.$$('.lane')).length, 1);
    }));

test('a plot has both replays, shows a spike of one tick, and ends where a replay does', () => {
    const name = hallPage('spike.html', {
        steady: { log: 'tick,turn\n0,0\n', ticks: 4000 },
        spiked: { log: 'tick,turn\n0,0\n1000,90\n1001,0\n', ticks: 2000 },
    });
    const plot = `controls.turn:${encodeURIComponent(hallHero)}`;
    return inPage(`${name}#plot=${plot}&tick=1001`, { webgl: false }, async (page) => {
        assert.match(await textOf(page, '.caption'), /^<\/script><b id=x> controls\.turn\s+0 °\/s\s+90 °\/s$/);
        await keepScreenshot(page, 'plot');
        /** @type {(left: number, right: number, top: number, bottom: number) => ReturnType<typeof coloursOf>} */
        const within = (left, right, top, bottom) =>
            coloursOf(page, { canvas: '.chart canvas', left, right, top, bottom });
        assert.ok((await within(0.24, 0.26, 0, 0.5)).magenta > 0, 'the spike');
        assert.equal((await within(0.27, 1, 0, 0.5)).sky > 0.9999, true, 'nothing else is high');
        const [early, late] = [await within(0, 0.49, 0.5, 1), await within(0.51, 1, 0.5, 1)];
        assert.ok(early.magenta > 0 && late.magenta === 0 && late.cyan > 0, JSON.stringify([early, late]));
        await goTo(page, 3000);
        assert.match(await textOf(page, '.caption'), /0 °\/s\s+–$/);
    });
});
