// The entry point: connects the replays, the renderer and the panels.
import { Renderer } from './render/renderer.js';
import { ReplaySource } from './replay/replay-source.js';
import { unpack } from './replay/reader.js';
import { Address } from './ui/address.js';
import { Controls } from './ui/controls.js';
import { byId } from './ui/dom.js';
import { EventFilter } from './ui/event-filter.js';
import { EventList } from './ui/event-list.js';
import { Finder } from './ui/finder.js';
import { manageFocus } from './ui/focus.js';
import { Inspector } from './ui/inspector.js';
import { showReplays } from './ui/divergence.js';
import { drawPicture } from './ui/picture.js';
import { Plots } from './ui/plots.js';
import { listenToPointer } from './ui/pointer.js';
import { Session } from './ui/session.js';
import { Timeline } from './ui/timeline.js';

/** The cap on a frame's time step, in seconds, so that playback does not leap ahead after a hidden tab. */
const maxFrameSeconds = 0.25;

/** @param {string} text The message to show. Empty hides it. */
function showMessage(text) {
    Object.assign(byId('message', HTMLElement), { textContent: text, hidden: text === '' });
}

async function start() {
    const session = new Session(new ReplaySource(await unpack(byId('data', HTMLElement).textContent ?? '')));
    showReplays(session);
    const filter = new EventFilter(session);
    const events = new EventList(session, filter);
    const timeline = new Timeline(session, filter);
    const parts = [filter, new Controls(session, events), timeline, new Plots(session)];
    const sidePanel = [new Finder(session), new Inspector(session), events];
    manageFocus();
    const canvas = byId('picture', HTMLCanvasElement);
    const renderer = Renderer.on(canvas, session.replays.level());
    if (renderer) listenToPointer(canvas, renderer, session);
    const address = new Address(session, renderer?.rig);
    new ResizeObserver(() => (session.stale = true)).observe(canvas);
    canvas.addEventListener('webglcontextrestored', () => (session.stale = true));
    const noWebGl =
        'This browser has no WebGL, or has it switched off, so the match cannot be drawn. ' +
        'The timeline, the inspector, the events and the plots still work.';
    byId('debug', HTMLElement).hidden = !renderer;
    showMessage(renderer ? '' : noWebGl);

    /** @type {(before: number) => FrameRequestCallback} */
    const frameAfter = (before) => (now) => {
        session.advance(Math.max(0, Math.min((now - before) / 1000, maxFrameSeconds)));
        if (session.stale) {
            session.stale = false;
            document.body.classList.toggle('wide', !session.shown.panel);
            for (const part of session.shown.panel ? [...parts, ...sidePanel] : parts) part.update();
            if (renderer) drawPicture(session, renderer);
            address.update();
        } else if (!filter.search.isDone) {
            for (const part of [filter, timeline, events]) part.update();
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
