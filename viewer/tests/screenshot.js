// Makes docs/viewer.png again. It needs pngquant.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkout, goTo, launch, open, run, settle } from './browser.js';

const moment = { tick: 748, entity: 'elm', drag: { x: -60, y: 10 }, wheel: 420 };

const folder = mkdtempSync(join(tmpdir(), 'fixstep-viewer-'));
const [scene, inputs] = ['scene.toml', 'inputs.csv'].map((file) => join(checkout, 'examples/deathmatch', file));
run(folder, 'fixstep', 'run', scene, '--inputs', inputs, '--record', 'deathmatch.fxr');
run(folder, 'fixstep', 'view', 'deathmatch.fxr', '-o', 'deathmatch.html');

const browser = await launch();
const { page } = await open(browser, join(folder, 'deathmatch.html'), { width: 1280, height: 720 });
await goTo(page, moment.tick);
await page.selectOption('#entities', moment.entity);
await page.keyboard.press('2');
await settle(page);
await page.mouse.move(400, 300);
await page.mouse.wheel(0, moment.wheel);
await page.mouse.down();
await page.mouse.move(400 + moment.drag.x, 300 + moment.drag.y);
await page.mouse.up();
await settle(page);
const input = await page.screenshot();
writeFileSync(join(checkout, 'docs/viewer.png'), execFileSync('pngquant', ['--speed=1', '-'], { input }));
await browser.close();
rmSync(folder, { recursive: true });
