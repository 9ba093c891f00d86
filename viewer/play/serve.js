// Serves the page on localhost only. Usage: node serve.js PORT [SCENE], where 0 picks a free port.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';

const checkout = fileURLToPath(new URL('../..', import.meta.url));
/** @type {Record<string, string>} */
const types = {
    '.html': 'text/html; charset=utf-8',
    '.css': 'text/css',
    '.js': 'text/javascript',
    '.fxr': 'application/octet-stream',
};
const folders = {
    '/': 'viewer/play',
    '/page/render/': 'viewer/page/render',
    '/page/ui/': 'viewer/page/ui',
    '/fixstep/': 'build/wasm/npm',
    '/fixstep/generated/': 'build/wasm/npm/generated',
    '/scenes/': 'build/wasm/scenes',
};

/** @param {string} why */
function refuse(why) {
    console.error(`The page cannot be served: ${why}`);
    process.exit(2);
}

const three = process.env.FIXSTEP_THREE_MODULE ?? '/usr/share/javascript/three/build/three.module.js';
if (!existsSync(three)) refuse(`there is no ${three}; set FIXSTEP_THREE_MODULE to the path of three.module.js`);

/** Every file that is served. No file path is ever built from a request. */
const files = new Map([
    ['/', join(checkout, 'viewer/play/index.html')],
    ['/three.js', three],
]);
for (const [prefix, folder] of Object.entries(folders)) {
    const names = readdirSync(join(checkout, folder)).filter((name) => extname(name) in types);
    for (const name of names) files.set(prefix + name, join(checkout, folder, name));
}
const pages = new Map(
    [...files].map(([path, file]) => [path, { type: types[extname(file)], body: readFileSync(file) }]),
);

const scene = process.argv.at(3);

/**
 * Loads the user's scene as it is now, so that a reload of the page shows an edit. It travels as a replay.
 * @param {string} file
 * @returns {{replay?: Buffer, error?: string}}
 */
function recordScene(file) {
    const folder = mkdtempSync(join(tmpdir(), 'fixstep-play-'));
    const replay = join(folder, 'own.fxr');
    const words = ['run', '--ticks', '1', '--record', replay, '--', file];
    const { status, stderr, error } = spawnSync(resolve(checkout, 'build/fixstep'), words, { encoding: 'utf8' });
    const result = status === 0 ? { replay: readFileSync(replay) } : { error: error?.message ?? stderr.trim() };
    rmSync(folder, { recursive: true });
    return result;
}

const server = createServer((request, response) => {
    const path = (request.url ?? '').split('?')[0];
    const page = pages.get(path);
    // Another site could give its own name this machine's address, and so read the user's scene.
    const isLocal = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? '');
    if (path === '/scenes/own.fxr' && scene && isLocal) {
        const { replay, error } = recordScene(scene);
        const headers = { 'Cache-Control': 'no-store', 'Scene-File': encodeURIComponent(scene) };
        response.writeHead(replay ? 200 : 422, { ...headers, 'Content-Type': types['.fxr'] }).end(replay ?? error);
    } else if (page) response.writeHead(200, { 'Content-Type': page.type, 'Cache-Control': 'no-store' }).end(page.body);
    else response.writeHead(404).end();
});
const port = process.argv[2] ?? '';
if (!/^\d+$/.test(port) || Number(port) > 65535) refuse(`"${port}" is not a port`);
const fault = scene && recordScene(scene).error;
if (fault) refuse(fault);
server.on('error', (error) => refuse(error.message));
server.listen(Number(port), '127.0.0.1', () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    console.log(`Play at http://${address.address}:${address.port}/${scene ? '?scene=own' : ''}`);
});
