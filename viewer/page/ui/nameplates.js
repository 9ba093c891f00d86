// The names and the health over characters' heads.
import * as THREE from 'three';
import { boundsOf } from '../render/geometry.js';
import { colourOf } from '../render/materials.js';
import { byId, cssColour, element, setText } from './dom.js';
/** @import { Frame } from '../render/frame.js' */
/** @import { Renderer } from '../render/renderer.js' */
/** @import { Session } from './session.js' */

/** Only the nearest characters get a nameplate; more would cover the picture. */
const maxNameplates = 24;
/** Extra height in metres, to leave room for a gravity arrow. */
const arrowRoom = 1.1;

/**
 * @param {Frame} frame
 * @param {Renderer} renderer
 * @param {Session} session
 */
export function updateNameplates(frame, renderer, { shown, camera, subject }) {
    const eye = renderer.rig.camera.position;
    const up = new THREE.Vector3(0, 1, 0).applyQuaternion(renderer.rig.camera.quaternion);
    const driver = frame.drawables.find(({ name }) => name === subject)?.driver;
    const plates = frame.drawables
        .filter((drawable) => shown.names && drawable.kind === 'character' && !drawable.inactive && !drawable.ghost)
        .filter(({ name }) => camera !== 'eyes' || (name !== subject && name !== driver))
        .sort((a, b) => a.position.distanceTo(eye) - b.position.distanceTo(eye))
        .flatMap((drawable) => {
            const height = boundsOf(drawable.shape).max.z + 0.2 + (shown.gravity ? arrowRoom : 0);
            const point = renderer.project(drawable.position.clone().addScaledVector(up, height));
            return point ? [{ drawable, point }] : [];
        })
        .slice(0, maxNameplates);

    const layer = byId('nameplates', HTMLElement);
    while (layer.children.length > plates.length) layer.lastChild?.remove();
    while (layer.children.length < plates.length) layer.append(element('div'));
    plates.reverse().forEach(({ drawable, point }, index) => {
        const plate = /** @type {HTMLElement} */ (layer.children[index]);
        setText(plate, drawable.name);
        plate.style.translate = `calc(${Math.round(point.x)}px - 50%) calc(${Math.round(point.y)}px - 100%)`;
        plate.style.setProperty('--colour', cssColour(colourOf(drawable)));
        plate.style.setProperty('--health', `${100 * (drawable.health ?? 1)}%`);
    });
}

/**
 * Returns the name on the topmost nameplate at a point. Nameplates take no pointer events, so that a drag or the wheel
 * works over them.
 * @param {{clientX: number, clientY: number}} point
 */
export function nameplateAt({ clientX, clientY }) {
    const plate = [...byId('nameplates', HTMLElement).children].reverse().find((each) => {
        const { left, right, top, bottom } = each.getBoundingClientRect();
        return left <= clientX && clientX <= right && top <= clientY && clientY <= bottom;
    });
    return plate?.textContent ?? undefined;
}
