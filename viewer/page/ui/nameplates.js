// The names and the health over characters' heads.
import * as THREE from 'three';
import { boundsOf } from '../render/geometry.js';
import { colourOf } from '../render/paints.js';
import { byId, cssColour, element, setText } from './dom.js';
/** @import { Frame } from '../render/frame.js' */
/** @import { Renderer } from '../render/renderer.js' */
/** @import { Session } from './session.js' */

/** The nearest are named; more would cover the picture. */
const mostNameplates = 24;
/** Metres, for a gravity arrow to fit below. */
const arrowRoom = 1.1;

/**
 * @param {Frame} frame
 * @param {Renderer} renderer
 * @param {Session} session
 */
export function updateNameplates(frame, renderer, { shown, camera, subject }) {
    const eye = renderer.rig.camera.position;
    const up = new THREE.Vector3(0, 1, 0).applyQuaternion(renderer.rig.camera.quaternion);
    const plates = frame.things
        .filter((thing) => shown.names && thing.kind === 'character' && !thing.inactive && !thing.ghost)
        .filter((thing) => camera !== 'eyes' || thing.name !== subject)
        .sort((a, b) => a.position.distanceTo(eye) - b.position.distanceTo(eye))
        .flatMap((thing) => {
            const height = boundsOf(thing.shape).max.z + 0.2 + (shown.gravity ? arrowRoom : 0);
            const point = renderer.project(thing.position.clone().addScaledVector(up, height));
            return point ? [{ thing, point }] : [];
        })
        .slice(0, mostNameplates);

    const layer = byId('nameplates', HTMLElement);
    while (layer.children.length > plates.length) layer.lastChild?.remove();
    while (layer.children.length < plates.length) layer.append(element('div'));
    plates.reverse().forEach(({ thing, point }, index) => {
        const plate = /** @type {HTMLElement} */ (layer.children[index]);
        setText(plate, thing.name);
        plate.style.translate = `calc(${Math.round(point.x)}px - 50%) calc(${Math.round(point.y)}px - 100%)`;
        plate.style.setProperty('--colour', cssColour(colourOf(thing)));
        plate.style.setProperty('--health', `${100 * (thing.health ?? 1)}%`);
    });
}
