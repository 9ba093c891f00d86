// The entry point: opens a match, and connects it to the input, the screen and the menu.
import { byId } from '../page/ui/dom.js';
import { Hands } from './hands.js';
import { Match } from './match.js';
import { askToDiscard, buttons, markScene, showError, showMessage, updateMenu } from './menu.js';
import { OnlineMatch } from './online.js';
import { StartingGate } from './props.js';
import { fetchScene, sceneFromFiles } from './scenes.js';
import { Screen } from './screen.js';
/** @import { Scene } from './scenes.js' */
/** @import { AnyMatch } from './scores.js' */

const hands = new Hands();
/** @type {{match: AnyMatch, scene?: Scene, screen: Screen, hasBegun: boolean, said?: string} | undefined} */
let current;
/** Whether the page must be drawn although the match is paused. */
let isStale = true;
let isLeaving = false;

const isUnderWay = () => current !== undefined && current.hasBegun && !current.match.isOver;
const mayDiscard = async () => !isUnderWay() || askToDiscard();

/**
 * Runs something that the user has asked for, and shows its error, if any, in place of the last one.
 * @param {string} failure
 * @param {() => unknown} action
 */
async function attempt(failure, action) {
    showError('');
    try {
        await action();
    } catch (error) {
        showError(`${failure}: ${error instanceof Error ? error.message : error}`);
        showMessage('');
    }
    if (current) current.said = undefined;
    isStale = true;
}

/**
 * @param {AnyMatch} match
 * @param {Scene} [scene] None for a match on a server.
 */
function begin(match, scene) {
    const screen = new Screen(match, scene?.file === 'examples/mobius/walk.toml' ? new StartingGate() : undefined);
    screen.isThirdPerson = current?.screen.isThirdPerson ?? false;
    current?.screen.free();
    current?.match.free();
    if (current?.scene !== scene) current?.scene?.rules.free();
    hands.reset();
    current = { match, scene, screen, hasBegun: false };
    markScene(scene?.file?.startsWith('examples/') ? scene.name : '');
}

async function openAddress() {
    const query = new URLSearchParams(location.search);
    const server = query.get('server');
    if (server) {
        // What follows the # is not sent to the web server.
        const secret = new URLSearchParams(location.hash.slice(1)).get('secret') ?? '';
        showMessage('Connecting…');
        return begin(await new OnlineMatch({ server, room: query.get('room') ?? '', secret }, hands).connected());
    }
    const scene = await fetchScene(query.get('scene') ?? 'deathmatch');
    begin(new Match(scene), scene);
}

/** @param {File[]} files The running match is given up only once these have loaded. */
function openFiles(files) {
    if (files.length === 0) return;
    attempt('Your scene could not be opened', async () => {
        showMessage('Loading…');
        const scene = await sceneFromFiles(files);
        const match = new Match(scene);
        if (await mayDiscard()) return begin(match, scene);
        match.free();
        scene.rules.free();
    });
}

// Browsers refuse for a moment after Esc.
const tellOfRefusedMouse = () => showError('The browser did not hand over the mouse. Try again in a second.');

async function takeMouse() {
    try {
        await document.body.requestPointerLock();
    } catch {
        tellOfRefusedMouse();
    }
}

async function download() {
    if (!current) return;
    const { match, scene } = current;
    const name = `${scene?.name ?? 'online'}.fxr`;
    const href = URL.createObjectURL(new Blob([await match.finish()]));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    const option = scene?.file ? ` --scene ${scene.file}` : '';
    match.message = `Check it with: build/fixstep verify ${name}${option}`;
}

function connectMenu() {
    buttons.play.onclick = takeMouse;
    buttons.download.onclick = () => attempt('The replay could not be saved', download);
    buttons.again.onclick = () =>
        attempt('The match could not be started', async () => {
            const scene = current?.scene;
            if (!scene) return location.reload();
            if (!(await mayDiscard())) return;
            begin(new Match(scene), scene);
            await takeMouse();
        });
    for (const link of document.querySelectorAll('a')) {
        link.onclick = async (event) => {
            if (!isUnderWay() || event.ctrlKey || event.metaKey || event.shiftKey) return;
            event.preventDefault();
            isLeaving = await askToDiscard();
            if (isLeaving) location.assign(link.href);
        };
    }
    addEventListener('pageshow', () => (isLeaving = false));
    addEventListener('beforeunload', (event) => isUnderWay() && !isLeaving && event.preventDefault());
    for (const input of [byId('files', HTMLInputElement), byId('folder', HTMLInputElement)]) {
        input.onchange = () => {
            openFiles([...(input.files ?? [])]);
            // The same file may be chosen again, after an edit.
            input.value = '';
        };
    }
    addEventListener('dragover', (event) => event.preventDefault());
    addEventListener('drop', (event) => {
        event.preventDefault();
        openFiles([...(event.dataTransfer?.files ?? [])]);
    });
}

function connectGame() {
    addEventListener('keydown', ({ code, repeat }) => {
        if (code === 'KeyV' && !repeat && current) current.screen.isThirdPerson = !current.screen.isThirdPerson;
        isStale = true;
    });
    addEventListener('resize', () => (isStale = true));
    document.addEventListener('pointerlockerror', tellOfRefusedMouse);
    document.addEventListener('pointerlockchange', () => {
        const isLocked = document.pointerLockElement !== null;
        byId('menu', HTMLElement).hidden = isLocked;
        if (isLocked) showError('');
        if (isLocked && current) current.hasBegun = true;
        isStale = true;
    });
}

/** @param {number} seconds Since the last frame. A match is played while the pointer is locked. */
function frame(seconds) {
    if (!current) return;
    const { match, screen, hasBegun } = current;
    const isLocked = document.pointerLockElement !== null;
    // A match on a server may have ended between two frames, and is then brought up to date once more.
    const isPlaying = match.isLive ? !match.isOver || current.said !== match.message : isLocked && !match.isOver;
    if (isPlaying) match.advance(seconds, hands);
    if (match.isOver && isLocked) document.exitPointerLock();
    if (!isPlaying && !isStale) return;
    isStale = false;
    screen.draw();
    if (!isLocked) updateMenu(match, { hasBegun, ending: screen.hud.ending });
    if (current.said !== match.message) showMessage((current.said = match.message));
}

/** @type {(before: number) => FrameRequestCallback} */
const frameAfter = (before) => (now) => {
    requestAnimationFrame(frameAfter(now));
    try {
        frame((now - before) / 1000);
    } catch (error) {
        // What has been played so far can still be downloaded.
        if (current) current.match.isOver = true;
        document.exitPointerLock();
        showError(`The match cannot go on: ${error instanceof Error ? error.message : error}`);
        throw error;
    }
};

connectMenu();
connectGame();
requestAnimationFrame(frameAfter(performance.now()));
attempt('This page could not be opened', openAddress);
