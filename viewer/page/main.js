// The entry point: connects the replays, the renderer and the panels.
import { Renderer } from './render/renderer.js';
import { ReplaySource } from './replay/replay-source.js';
import { unpack } from './replay/reader.js';
import { Controls } from './ui/controls.js';
import { byId } from './ui/dom.js';
import { Inspector } from './ui/inspector.js';
import { updateNameplates } from './ui/nameplates.js';
import { showReplays } from './ui/divergence.js';
import { listenToPointer } from './ui/pointer.js';
import { Session } from './ui/session.js';
import { Timeline } from './ui/timeline.js';

/** The cap on a frame's time step, in seconds, so that playback does not leap ahead after a hidden tab. */
const maxFrameSeconds = 0.25;

/** @param {string} text The message to show. Empty hides it. */
function showMessage(text) {
    Object.assign(byId('message', HTMLElement), { textContent: text, hidden: text === '' });
}

/**
 * @param {Session} session
 * @param {Renderer} renderer
 */
function renderFrame(session, renderer) {
    const { replays, time, shown, subject, selected } = session;
    const frame = replays.frameAt(time, shown);
    renderer.rig.mode = session.camera;
    renderer.draw(frame, { ...shown, subject, selected: shown.panel ? selected : '' });
    updateNameplates(frame, renderer, session);
}

async function start() {
    const session = new Session(new ReplaySource(await unpack(byId('data', HTMLElement).textContent ?? '')));
    showReplays(session);
    const [controls, timeline, inspector] = [new Controls(session), new Timeline(session), new Inspector(session)];
    const canvas = byId('picture', HTMLCanvasElement);
    const renderer = Renderer.on(canvas, session.replays.level());
    if (renderer) listenToPointer(canvas, renderer, session);
    new ResizeObserver(() => (session.stale = true)).observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => (session.stale = true));
    const noWebGl =
        'This browser has no WebGL, or has it switched off, so the match cannot be drawn. ' +
        'The timeline and the inspector still work.';
    showMessage(renderer ? '' : noWebGl);

    /** @type {(before: number) => FrameRequestCallback} */
    const frameAfter = (before) => (now) => {
        session.advance(Math.max(0, Math.min((now - before) / 1000, maxFrameSeconds)));
        if (session.stale) {
            session.stale = false;
            document.body.classList.toggle('wide', !session.shown.panel);
            if (renderer) renderFrame(session, renderer);
            controls.update();
            timeline.update();
            if (session.shown.panel) inspector.update();
        }
        requestAnimationFrame(frameAfter(now));
    };
    requestAnimationFrame(frameAfter(performance.now()));
}

addEventListener('DOMContentLoaded', () => {
    start().catch((error) => {
        showMessage(`This page could not be opened: ${error.message}`);
        throw error;
    });
});
