// The entry point: connects the match, the input, the renderer and the menu.
import { Renderer } from '../page/render/renderer.js';
import { byId, setText } from '../page/ui/dom.js';
import { Hands } from './hands.js';
import { updateHud } from './hud.js';
import { Match } from './match.js';
import { OnlineMatch } from './online.js';

const scenes = new Map([
    ['deathmatch', { file: 'examples/deathmatch/scene.toml', about: 'One minute against six bots.' }],
    ['mobius', { file: 'examples/mobius/walk.toml', about: 'After one lap you are under where you started.' }],
]);
const hands = new Hands();
const canvas = byId('picture', HTMLCanvasElement);
const [play, download] = [byId('play', HTMLButtonElement), byId('download', HTMLButtonElement)];

/** @param {string} text */
const showMessage = (text) => setText(byId('message', HTMLElement), text);

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function save(name, bytes) {
    Object.assign(document.createElement('a'), {
        href: URL.createObjectURL(new Blob([bytes])),
        download: name,
    }).click();
}

/**
 * Plays while the pointer is locked, and otherwise shows the menu.
 * @param {Match | OnlineMatch} match
 * @param {Renderer} renderer
 */
function run(match, renderer) {
    let isStale = true;
    let said = '';
    renderer.rig.mode = 'eyes';
    addEventListener('keydown', ({ code, repeat }) => {
        if (code === 'KeyV' && !repeat) renderer.rig.mode = renderer.rig.mode === 'eyes' ? 'follow' : 'eyes';
        isStale = true;
    });
    addEventListener('resize', () => (isStale = true));
    document.addEventListener('pointerlockchange', () => {
        byId('menu', HTMLElement).hidden = document.pointerLockElement !== null;
    });

    /** @type {(before: number) => FrameRequestCallback} */
    const frameAfter = (before) => (now) => {
        const isPlaying = (match.isLive || document.pointerLockElement !== null) && !play.disabled;
        if (isPlaying) match.advance((now - before) / 1000, hands);
        if (isPlaying && said !== match.message) showMessage((said = match.message));
        if (isPlaying && match.isOver) {
            document.exitPointerLock();
            play.disabled = true;
        }
        if (isPlaying || isStale) {
            const { world, hero, stage, share } = match;
            const subject = hero ? world.name(hero) : '';
            renderer.draw(stage.frame(share), { subject, selected: '', trails: false, gravity: false, cutaway: true });
            updateHud(world, hero);
            isStale = false;
        }
        requestAnimationFrame(frameAfter(now));
    };
    requestAnimationFrame(frameAfter(performance.now()));
}

/** The match that the page's address asks for, the name for its replay, and the options with which to verify that. */
async function open() {
    const query = new URLSearchParams(location.search);
    const server = query.get('server');
    if (server) {
        // What follows the # is not sent to the web server.
        const secret = new URLSearchParams(location.hash.slice(1)).get('secret') ?? '';
        const match = await new OnlineMatch({ server, room: query.get('room') ?? '', secret }, hands).connected();
        return { match, name: 'online', options: '' };
    }
    const name = query.get('scene') ?? 'deathmatch';
    const scene = scenes.get(name);
    if (!scene) throw new Error(`there is no scene "${name}"`);
    const response = await fetch(`scenes/${name}.fxr`);
    if (!response.ok) throw new Error('its scene is missing');
    const match = new Match(new Uint8Array(await response.arrayBuffer()), scene.about);
    return { match, name, options: ` --scene ${scene.file}` };
}

async function start() {
    const { match, name, options } = await open();
    const renderer = Renderer.on(canvas, match.stage.level());
    if (!renderer) throw new Error('this browser has no WebGL, or has it switched off');

    play.onclick = async () => {
        try {
            await canvas.requestPointerLock();
        } catch {
            // Browsers refuse pointer lock for a moment after Esc.
            showMessage('The browser did not hand over the mouse. Press Play again.');
        }
    };
    download.onclick = async () => {
        play.disabled = true;
        save(`${name}.fxr`, await match.finish());
        showMessage(`Check it with: build/fixstep verify ${name}.fxr${options}`);
    };
    play.disabled = download.disabled = false;
    showMessage(match.message);
    run(match, renderer);
}

start().catch((error) => showMessage(`This page could not be opened: ${error.message}`));
