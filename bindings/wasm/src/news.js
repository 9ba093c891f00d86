// What a session's last advance gave, read out of the engine.
import { attempt, call, engine, i64, make, out, takeText, textAt, u32, u64 } from './calls.js';
import { fixedAt, transformAt } from './numbers.js';
/** @import { Handle } from './calls.js' */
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
/** The offsets in fxs_session_info of how many there are of each. */
const counts = { packets: 96, events: 100, corrections: 104, notices: 108 };

/**
 * @template T
 * @param {Handle} session
 * @param {number} count One of `counts`.
 * @param {(place: number) => T} read
 */
function each(session, count, read) {
    call('session_describe', session, out);
    return Array.from({ length: u32(out + count) }, (_, place) => read(place));
}

/** @param {number} field The address of a pointer, which a size follows. */
const bytesIn = (field) => engine.HEAPU8.slice(u32(field), u32(field) + u32(field + 4));

/** @param {Handle} session */
export function packetsOf(session) {
    return each(session, counts.packets, (place) => {
        call('session_packet', session, place, out);
        return { peer: Number(u64(out)), bytes: bytesIn(out + 8) };
    });
}

/** @param {Handle} session */
export function eventsOf(session) {
    return each(session, counts.events, (place) => {
        /** @type {GameEvent} */
        const event = JSON.parse(takeText(make('session_event_json', session, place)));
        call('session_event', session, place, out);
        return { id: u64(out), status: eventStatuses[u32(out + 16)], event };
    });
}

/** @param {Handle} session */
export function correctionsOf(session) {
    return each(session, counts.corrections, (place) => {
        call('session_correction', session, place, out);
        return { before: u64(out), after: u64(out + 8), from: transformAt(out + 16), to: transformAt(out + 72) };
    });
}

/** @param {Handle} session */
export function noticesOf(session) {
    return each(session, counts.notices, (place) => {
        call('session_notice', session, place, out);
        return {
            kind: noticeKinds[u32(out + 8)],
            tick: Number(i64(out)),
            player: u32(out + 12),
            text: textAt(u32(out + 16)),
            report: bytesIn(out + 20),
        };
    });
}

/** @param {Handle} session */
export function linksOf(session) {
    const all = [];
    while (attempt('session_link', session, all.length, out)) {
        all.push({
            state: linkStates[u32(out + 16)],
            roundTrip: Number(i64(out)) / 1000,
            loss: fixedAt(out + 8),
            delay: u32(out + 20),
            rollbackDepth: u32(out + 24),
        });
    }
    return all;
}
