// Mouse and touch input on the canvas: orbit, pan, zoom and pick.
import { wheelPixels } from './dom.js';
import { nameplateAt } from './nameplates.js';
/** @import { Renderer } from '../render/renderer.js' */
/** @import { Session } from './session.js' */

/** A press that moves fewer pixels than this is a click. */
const clickTolerance = 4;
const radiansPerPixel = 0.006;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Renderer} renderer
 * @param {Session} session
 */
export function listenToPointer(canvas, renderer, session) {
    /** @type {{x: number, y: number, travel: number} | undefined} */
    let drag;
    canvas.onpointerdown = (event) => {
        canvas.setPointerCapture(event.pointerId);
        drag = { x: event.clientX, y: event.clientY, travel: 0 };
    };
    canvas.onpointermove = (event) => {
        if (!drag || !event.isPrimary) return;
        const [right, down] = [event.clientX - drag.x, event.clientY - drag.y];
        drag = { x: event.clientX, y: event.clientY, travel: drag.travel + Math.hypot(right, down) };
        const pans = event.shiftKey || event.buttons > 1;
        if (pans) renderer.rig.pan(right / canvas.clientHeight, down / canvas.clientHeight);
        else renderer.rig.turn(right * radiansPerPixel, down * radiansPerPixel);
        session.stale = true;
    };
    canvas.onpointerup = (event) => {
        const isClick = drag && drag.travel < clickTolerance;
        const name = isClick ? (nameplateAt(event) ?? renderer.pick(event.offsetX, event.offsetY)) : undefined;
        if (name !== undefined) session.select(name);
        drag = undefined;
    };
    canvas.onpointercancel = () => (drag = undefined);
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onwheel = (event) => {
        event.preventDefault();
        renderer.rig.zoom(Math.exp(wheelPixels(event) / 800));
        session.stale = true;
    };
}
