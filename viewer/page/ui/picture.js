// Draws the session's moment: the frame, what the camera and the selection rest on, and the labels over it.
import * as THREE from 'three';
import { describeEvent } from '../replay/events.js';
import { updateLegend } from './legend.js';
import { updateNameplates } from './nameplates.js';
/** @import { Drawable } from '../render/frame.js' */
/** @import { Renderer } from '../render/renderer.js' */
/** @import { Session } from './session.js' */

/**
 * Returns the navmesh of the selection, or else the scene's first.
 * @param {Session} session
 */
function navMeshOf({ replays, selected, tick }) {
    const [history] = replays.histories;
    const life = history.nearestLife(selected, tick);
    return replays.navMeshes.at(life ? history.valuesAt(life.actor, life.tick).number('queue:path.mesh') : 0);
}

/**
 * @param {Session} session
 * @param {Renderer} renderer
 */
export function drawPicture(session, renderer) {
    const { replays, time, shown, subject, selected, query } = session;
    const frame = replays.frameAt(time, shown);
    const event =
        session.event === undefined ? undefined : describeEvent(replays.histories[query.replay], session.event);
    if (event?.position && event.tick === session.tick) frame.marks?.push({ kind: 'event', at: event.position });

    // An entity that is gone is looked at where it was last. One that is in no state has only its event's position.
    /** @type {Drawable[]} */
    const standIns = [subject, selected].flatMap((name) => replays.nearestPose(name, time) ?? []);
    if (event?.position)
        standIns.push({ name: subject, kind: 'marker', position: event.position, rotation: new THREE.Quaternion() });

    const navMesh = shown.navmesh ? navMeshOf(session) : undefined;
    const display = {
        ...shown,
        subject,
        selected: shown.panel ? selected : undefined,
        silhouettes: true,
        standIns,
        navMesh,
    };
    renderer.rig.mode = session.camera;
    renderer.draw(frame, display);
    const place =
        session.wantsEventInView && (event?.position ?? standIns.find(({ name }) => name === selected)?.position);
    session.wantsEventInView = false;
    if (place && session.camera === 'overview' && !renderer.project(place)) {
        renderer.rig.centreOn(place);
        renderer.draw(frame, display);
    }
    updateNameplates(frame, renderer, session);
    updateLegend(frame, session, navMesh);
}
