// What the player sees during a match, and at its end.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { checkout, keepScreenshot, press, textOf, waitForText } from '../browser.js';
import { coloursOf } from '../colours.js';
import { clockOf, downloadAndVerify, folder, heroAt, inPage, inScene, pause, play, playFor, serve } from './suite.js';
/** @import { Page } from 'puppeteer-core' */

/**
 * Notes each text that some parts of the HUD show, since a slow test would miss some. Returns a way to read the notes.
 * @param {Page} page
 * @param {string[]} ids
 */
async function watchTexts(page, ids) {
    const notes = await page.evaluateHandle((ids) => {
        const texts = Object.fromEntries(ids.map((id) => [id, /** @type {string[]} */ ([])]));
        const note = () => {
            for (const id of ids) {
                const text = (document.getElementById(id)?.innerText ?? '').replace(/\s+/g, ' ');
                if (text !== texts[id].at(-1)) texts[id].push(text);
            }
        };
        note();
        new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
        return texts;
    }, ids);
    return () => notes.jsonValue();
}

test('a match shows the time, the weapon, who killed you, when you are back and who won, and can be played again', () =>
    inScene('duel', async (page) => {
        const opening = await clockOf(page);
        const notes = await watchTexts(page, ['time', 'weapon', 'banner', 'feed']);
        await play(page);
        await waitForText(page, '#winner', /./);
        const { time, weapon, banner, feed } = await notes();
        assert.deepEqual(time.slice(0, 3), ['0:03', '0:02', '0:01']);
        assert.deepEqual(weapon.slice(0, 3), ['blaster 90 / 7', '', 'blaster 90 / 7']);
        const killer = 'Killed by <b id=x>sniper (railgun)';
        assert.deepEqual(banner.slice(0, 4), ['', `${killer} Back in 2 s`, `${killer} Back in 1 s`, '']);
        assert.equal(feed[1], '<b id=x>sniper killed You · railgun');
        assert.equal(await textOf(page, '#winner'), '<b id=x>sniper wins');
        assert.match(
            await textOf(page, '#standings'),
            /points\s+kills\s+deaths\s+<b id=x>sniper\s+1\s+1\s+0\s+You\s+0\s+0\s+1/,
        );
        assert.equal(await page.$('#x'), null);
        await keepScreenshot(page, 'winner');
        await downloadAndVerify(page, 'duel', 'viewer/tests/play/duel.toml');

        assert.equal(await textOf(page, '#again'), 'Play again');
        const again = await watchTexts(page, ['clock']);
        await play(page, '#again');
        await waitForText(page, '#banner', /Killed by/);
        await keepScreenshot(page, 'killed');
        const ticks = (await again()).clock.map((text) => Number(text.split(' ')[1]));
        assert.ok(ticks[0] === 180 && ticks[1] < opening.tick + 20, `it began again: ${ticks}`);
    }));

test("one's own shots show, a character behind a wall does not, and no wall hides the player", () =>
    inScene('hide', async (page) => {
        const [left, nearSight] = [{ right: 0.48 }, { left: 0.53, right: 0.58, top: 0.52, bottom: 0.6 }];
        const before = await coloursOf(page, left);
        assert.ok(before.level > 0.5 && before.orange + before.warm === 0, JSON.stringify(before));
        assert.ok((await coloursOf(page, nearSight)).sky > 0.999);
        await play(page);
        await page.mouse.down();
        await playFor(page, 10);
        await pause(page);
        await page.mouse.up();
        assert.ok((await coloursOf(page, nearSight)).sky < 0.99, 'a tracer leads from the muzzle to the sight');

        await press(page, 'v');
        const behind = await coloursOf(page);
        assert.ok(behind.cyan > 0.01 && behind.orange + behind.warm === 0, JSON.stringify(behind));

        await play(page);
        await page.keyboard.down('ArrowLeft');
        await playFor(page, 5);
        await page.keyboard.up('ArrowLeft');
        await pause(page);
        const replay = await downloadAndVerify(page, 'hide', 'viewer/tests/play/hide.toml');
        const { yaw } = heroAt(replay, (await clockOf(page)).tick).character;
        assert.ok(Math.abs(yaw) > 5, `a character with absolute aim turns too: ${yaw}`);

        rmSync(replay);
        await play(page, '#again');
        await playFor(page, 5);
        await pause(page);
        await downloadAndVerify(page, 'hide', 'viewer/tests/play/hide.toml');
        const [first, last] = [0, (await clockOf(page)).tick].map((tick) => heroAt(replay, tick).transform.rotation);
        assert.deepEqual(last, first, 'the next match does not inherit that aim');
    }));

test('the end of a round is told apart from the end of the match', async () => {
    const duel = readFileSync(join(checkout, 'viewer/tests/play/duel.toml'), 'utf8');
    writeFileSync(
        join(folder, 'rounds.toml'),
        duel.replace('time_limit = 3', 'score_limit = 1\nrounds = 2\nround_delay = 1'),
    );
    await inPage(await serve('rounds.toml'), async (page) => {
        const notes = await watchTexts(page, ['banner']);
        await play(page);
        await waitForText(page, '#winner', /sniper wins$/);
        const { banner } = await notes();
        assert.deepEqual(
            banner.filter((text) => text.includes('next round')),
            ['<b id=x>sniper wins the round The next round starts in 1 s'],
        );
    });
});
