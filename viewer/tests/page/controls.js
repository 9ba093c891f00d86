// The keyboard's focus, the menus, and the layout of the inspector.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { press, run, textOf } from '../browser.js';
import { deathmatch, folder, inPage, tickOf, valueOf } from './suite.js';

test('every box and list gives the keyboard back after Enter or Escape', () =>
    inPage(deathmatch(), { webgl: false }, async (page) => {
        for (const id of ['#filter', '#speed', '#entities', '#search', '#involving', '#tick']) {
            for (const key of ['Enter', 'Escape']) {
                await page.focus(id);
                await press(page, key);
                const before = await tickOf(page);
                await press(page, 'ArrowRight');
                assert.equal(await tickOf(page), before + 1, `${key} in ${id}`);
                assert.equal(await page.evaluate(() => document.activeElement?.tagName), 'BODY', `${key} in ${id}`);
            }
        }
        await page.focus('#speed');
        await press(page, 'ArrowDown', 'End');
        assert.deepEqual([await valueOf(page, '#speed'), await tickOf(page)], ['2', 800]);
        await press(page, 'f', 'e', 'l', 'm', 'Enter', 'Home');
        assert.deepEqual([await valueOf(page, '#entities'), await tickOf(page)], ['elm', 0]);
        await press(page, '/', ...'died', 'Enter');
        assert.match(await textOf(page, '#events .chosen'), /^\d+\s+died/);
    }));

test('each menu closes on Escape, and on a click elsewhere', () =>
    inPage(deathmatch(), { webgl: false }, async (page) => {
        for (const [menu, content] of [
            ['aside .menu', '#types'],
            ['header .menu', '#keys'],
        ]) {
            for (const close of [() => press(page, 'Escape'), () => page.click('h1')]) {
                await page.click(`${menu} summary`);
                await page.click(`${content} > *`);
                assert.notEqual(await textOf(page, content), '');
                await close();
                assert.equal(await textOf(page, content), '');
            }
        }
    }));

test("a field's name wraps only after a dot, and a value not at all", () => {
    run(
        folder,
        'fixstep',
        'view',
        deathmatch().replace('html', 'fxr'),
        'deathmatch.fxr',
        '--to',
        5,
        '-o',
        'twice.html',
    );
    return inPage('twice.html#tick=5&entity=oak', { webgl: false }, async (page) => {
        const { wrapped, broken } = await page.$eval('#fields', (fields) => {
            // As narrow as for a game's own long names.
            /** @type {HTMLElement} */ (fields).style.width = '280px';
            for (const section of fields.querySelectorAll('details')) section.open = true;
            const texts = document.createTreeWalker(fields, NodeFilter.SHOW_TEXT);
            const broken = [];
            while (texts.nextNode()) {
                const range = document.createRange();
                range.selectNode(texts.currentNode);
                const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
                if (lines.size > 1) broken.push(texts.currentNode.textContent);
            }
            return {
                broken,
                wrapped: [...fields.querySelectorAll('button')].filter((name) => name.offsetHeight > 30).length,
            };
        });
        assert.ok(wrapped > 0, 'some names are too long for a line');
        assert.deepEqual(broken, []);
    });
});
