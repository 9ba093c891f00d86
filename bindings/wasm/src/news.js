// What a session's last advance gave, read out of the engine.
import { attempt, call, engine, make, out, takeText } from './calls.js';
import { readStruct } from './structs.js';
/** @import { Handle } from './handle.js' */
/** @import { Entity, Transform } from './values.js' */
/** @import { GameEvent } from './world.js' */

const eventStatuses = /** @type {const} */ (['predicted', 'confirmed', 'cancelled']);
const noticeKinds = /** @type {const} */ ([
    'joined',
    'dropped',
    'refused',
    'desync',
    'healed',
    'took_over',
    'replaced',
]);
const linkStates = /** @type {const} */ (['vacant', 'connected', 'lost']);

/** @param {Handle} session */
export function infoOf(session) {
    call('session_describe', session, out);
    return readStruct('session_info', out);
}

/**
 * @param {Handle} session
 * @param {string} kind
 * @param {string} struct
 */
function each(session, kind, struct = kind) {
    return Array.from({ length: infoOf(session)[`${kind}s`] }, (_, place) => {
        call(`session_${kind}`, session, place, out);
        return readStruct(struct, out);
    });
}

/** @type {(address: number, size: number) => Uint8Array<ArrayBuffer>} */
const bytesAt = (address, size) => engine.HEAPU8.slice(address, address + size);

/** @param {Handle} session */
export function packetsOf(session) {
    return each(session, 'packet').map(({ peer, bytes, size }) => ({
        peer: Number(peer),
        bytes: bytesAt(bytes, size),
    }));
}

/** @type {(session: Handle) => {id: bigint, status: (typeof eventStatuses)[number], event: GameEvent}[]} */
export function eventsOf(session) {
    return each(session, 'event', 'game_event').map(({ id, status }, place) => ({
        id,
        status: eventStatuses[status],
        event: JSON.parse(takeText(make('session_event_json', session, place))),
    }));
}

/** @type {(session: Handle) => {before: Entity, after: Entity, from: Transform, to: Transform}[]} */
export const correctionsOf = (session) => each(session, 'correction');

/** @param {Handle} session */
export function noticesOf(session) {
    return each(session, 'notice').map(({ kind, tick, player, text, report, report_size }) => ({
        kind: noticeKinds[kind],
        tick: Number(tick),
        player: Number(player),
        text: String(text),
        report: bytesAt(report, report_size),
    }));
}

/** @param {Handle} session */
export function linksOf(session) {
    const all = [];
    while (attempt('session_link', session, all.length, out)) {
        const link = readStruct('link', out);
        all.push({
            state: linkStates[link.state],
            roundTrip: Number(link.round_trip) / 1000,
            loss: Number(link.loss),
            delay: Number(link.delay),
            rollbackDepth: Number(link.rollback_depth),
        });
    }
    return all;
}
