// Makes docs/viewer.png again. It needs pngquant.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkout, launch, newWindow, run, settle } from './browser.js';

const moment = '#tick=203&entity=elm&camera=orbit&view=1.3,0.42,17&show=paths&plot=health.current:elm';

const folder = mkdtempSync(join(tmpdir(), 'fixstep-viewer-'));
const [scene, inputs] = ['scene.toml', 'inputs.csv'].map((file) => join(checkout, 'examples/deathmatch', file));
run(folder, 'fixstep', 'run', scene, '--inputs', inputs, '--record', 'deathmatch.fxr');
run(folder, 'fixstep', 'view', 'deathmatch.fxr', '-o', 'deathmatch.html');

const browser = await launch(folder);
const { page } = await newWindow(browser, 1280, 720);
await page.goto(pathToFileURL(join(folder, 'deathmatch.html')).href + moment);
await page.waitForSelector('.lane');
await settle(page);
const input = await page.screenshot();
writeFileSync(join(checkout, 'docs/viewer.png'), execFileSync('pngquant', ['--speed=1', '-'], { input }));
await browser.close();
rmSync(folder, { recursive: true });
