// Plays on a real server from a browser and from the command. Run scripts/play --build-only first.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { arrivalOf, build, checkout, launch, newWindow, run, textOf, waitForText } from './browser.js';
/** @import { ChildProcess } from 'node:child_process' */

const folder = mkdtempSync(join(tmpdir(), 'fixstep-online-'));
const browser = await launch(folder, { acceptInsecureCerts: true });
/** @type {ChildProcess[]} */
const children = [];
after(async () => {
    for (const child of children) child.kill('SIGKILL');
    await browser.close();
    rmSync(folder, { recursive: true });
});

/**
 * @param {string} program
 * @param {string[]} words
 */
function start(program, ...words) {
    const child = spawn(program, words, { cwd: folder, env: { ...process.env, XDG_STATE_HOME: folder } });
    children.push(child);
    const text = { all: '', out: '' };
    child.stdout.on('data', (piece) => (text.out += piece));
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => (text.all += piece));
    const closed = once(child, 'close');
    return {
        child,
        /** @param {RegExp} pattern Waits for it, and gives its first group. */
        async says(pattern) {
            while (!pattern.test(text.all)) {
                assert.equal(child.exitCode, null, text.all);
                await new Promise((resume) => setTimeout(resume, 20));
            }
            return String(text.all.match(pattern)?.[1]);
        },
        /** Its JSON, once it has succeeded. */
        async result() {
            assert.equal((await closed)[0], 0, text.all);
            return JSON.parse(text.out);
        },
    };
}

const fixstep = join(build, 'fixstep');
const page = await start(process.execPath, join(checkout, 'viewer/play/serve.js'), '0').says(/Play at (\S+)/);
copyFileSync(join(checkout, 'examples/deathmatch/soldier.glb'), join(folder, 'soldier.glb'));
writeFileSync(
    join(folder, 'trio.toml'),
    `${readFileSync(join(checkout, 'examples/deathmatch/scene.toml'))}\n[world]\nplayers = 3\n`,
);
const serving = [
    'serve',
    'trio.toml',
    '--listen',
    '127.0.0.1:0',
    '--web',
    '127.0.0.1:0',
    '--timeout',
    '60000',
    '--json',
];
const patient = { timeout: 180_000 };

test('two tabs and a native client play one match, and end on one hash', patient, async () => {
    const server = start(fixstep, ...serving, '--secret', 'plums', '--record', 'matches', '--ticks', '480');
    const [udp, web] = [await server.says(/listening on (\S+)/), await server.says(/WebSocket at (\S+)/)];
    const windows = [await newWindow(browser, 400, 400), await newWindow(browser, 400, 400)];
    const tabs = windows.map(({ page }) => page);
    await tabs[0].goto(`${page}?server=${web}&room=friday`);
    await waitForText(tabs[0], '#error', /the secret is wrong/);
    for (const tab of tabs) {
        await tab.goto('about:blank');
        await tab.goto(`${page}?server=${web}&room=friday#secret=plums`);
        await waitForText(tab, '#message', /Waiting for the other players/);
    }
    await tabs[1].click('#play');
    await tabs[1].waitForSelector('#menu', { hidden: true });
    await tabs[1].keyboard.down('w');
    const metrics = await (await fetch(`${web.replace('ws', 'http')}/metrics`)).text();
    assert.match(metrics, /^fixstep_connections{transport="websocket"} 2$/m);

    writeFileSync(join(folder, 'native.csv'), 'tick,player,right,command\n0,2,,join\n10,2,1,\n');
    const native = start(
        fixstep,
        'join',
        udp,
        '--room',
        'friday',
        '--player',
        'any',
        '--secret',
        'plums',
        '--inputs',
        'native.csv',
        '--json',
    );
    const { hash } = await native.result();
    for (const tab of tabs) {
        await waitForText(tab, '#message', /The match is over/);
        assert.equal(await textOf(tab, '#clock'), `Tick 480 ${hash}`);
    }
    await tabs[0].click('#download');
    renameSync(await arrivalOf(join(folder, 'online.fxr')), join(folder, 'tab.fxr'));
    for (const tab of tabs) await tab.close();
    assert.deepEqual(
        windows.flatMap(({ complaints }) => complaints),
        [],
    );

    server.child.kill('SIGTERM');
    const result = await server.result();
    assert.deepEqual([result.room, result.hash], ['friday', hash]);
    for (const replay of ['tab.fxr', result.recording]) {
        const verdict = JSON.parse(
            run(folder, 'fixstep', 'verify', replay, '--scene', 'trio.toml', '--json').split('\n')[0],
        );
        assert.deepEqual([verdict.ok, verdict.hash], [true, hash]);
    }
    run(folder, 'fixstep', 'export', 'tab.fxr', '--inputs', 'inputs.csv');
    const inputs = readFileSync(join(folder, 'inputs.csv'), 'utf8');
    assert.equal(inputs.match(/,join,/g)?.length, 3);
    assert.match(inputs, /^\d+,1,1,/m, 'the second tab has walked');
});

test(
    'with a certificate it speaks TLS, and SIGTERM lets a match end while the health check fails',
    patient,
    async () => {
        const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem';
        const names = ['-subj', '/CN=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
        execFileSync('openssl', [...request.split(' '), ...names], { cwd: folder, stdio: 'ignore' });
        const server = start(fixstep, ...serving, '--cert', 'cert.pem', '--key', 'key.pem', '--start-with', '1');
        const web = await server.says(/WebSocket at (wss\S+)/);
        const ca = readFileSync(join(folder, 'cert.pem'));
        const health = async () =>
            (await once(get(`${web.replace('wss', 'https')}/health`, { ca }), 'response'))[0].resume().statusCode;
        const idlers = Array.from({ length: 100 }, () => connect(Number(new URL(web).port), '127.0.0.1').resume());
        await Promise.any(idlers.map((idler) => once(idler, 'close')));
        assert.equal(await health(), 200, 'sockets that say nothing are closed, and keep nobody out');
        for (const idler of idlers) idler.destroy();

        const { page: tab } = await newWindow(browser, 400, 400);
        await tab.goto(`${page}?server=${web}`);
        await waitForText(tab, '#message', /You are player 0/);
        server.child.kill('SIGTERM');
        await server.says(/(no new rooms)/);
        assert.equal(await health(), 503);
        await tab.click('#download');
        assert.equal((await server.result()).ending, 'finished');
        await tab.close();
    },
);
