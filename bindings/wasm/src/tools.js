// What the fixstep command does with replays, but with the game's own systems.
import { call, make, out, takeBytes, takeText } from './calls.js';
import { Handle, ofKind, using } from './handle.js';
import { withSource } from './inputs.js';
import { openReplay } from './rules.js';
import { inHex, readStruct } from './structs.js';
import { eventsIn } from './world.js';
/** @import { Game } from './game.js' */
/** @import { Play } from './inputs.js' */
/** @import { Rules } from './rules.js' */

/** @typedef {{from?: number, to?: number}} Range In ticks. By default, the whole replay. */

/** @param {Range} range */
const ends = ({ from = -1, to = -1 }) => [BigInt(from), BigInt(to)];
/** @param {bigint} tick */
const tickOrNone = (tick) => (tick < 0n ? undefined : Number(tick));

/** @param {number} address Of an fxs_report, which it frees. */
function takeReport(address) {
    return using(new Handle('report', address), (report) => {
        call('report_describe', report, out);
        const info = readStruct('report_info', out);
        return {
            ok: info.ok !== 0,
            firstBadTick: tickOrNone(info.first_bad_tick),
            /** Of `diff`. */
            firstInputDifference: tickOrNone(info.first_input_difference),
            /** The state that `differences` are of. */
            differencesTick: tickOrNone(info.fields_tick),
            /** @type {{entity: string, field: string, a: string, b: string}[]} */
            differences: Array.from({ length: info.fields }, (_, place) => {
                call('report_field', report, place, out);
                return readStruct('difference', out);
            }),
            /** Of the last state that was simulated. */
            hash: inHex(info.hash),
            /** From `verify`, why it was rejected or else "match_ended" as JSON; from `explain`, the system. */
            text: String(info.text),
        };
    });
}

/**
 * Simulates a replay again, and checks every tick's hash. It throws if the bytes are no replay of this game.
 * @param {Game} game
 * @param {Uint8Array} bytes
 * @param {Rules} [scene] With one, the replay must be a whole match of it.
 * @param {bigint} [seed] That match's, if it is not the scene's.
 */
export function verify(game, bytes, scene, seed) {
    const expected = [
        scene === undefined ? 0 : ofKind('rules', scene),
        seed === undefined ? 0 : BigUint64Array.of(seed),
    ];
    return using(openReplay(bytes), (replay) => takeReport(make('verify', ofKind('game', game), replay, ...expected)));
}

/**
 * Finds where two replays part.
 * @param {Game} game
 * @param {Uint8Array} first
 * @param {Uint8Array} second
 */
export function diff(game, first, second) {
    return using(openReplay(first), (a) =>
        using(openReplay(second), (b) => takeReport(make('diff', ofKind('game', game), a, b))),
    );
}

/**
 * After every tick, goes back by `window` ticks and compares. It finds state that is kept outside the world.
 * @param {Rules} rules
 * @param {Play | undefined} play
 * @param {number} ticks
 */
export function syncTest(rules, play, ticks, window = 8) {
    const lengths = [BigInt(ticks), BigInt(window)];
    return withSource(
        () => rules,
        play,
        (source) => takeReport(make('sync_test', ofKind('rules', rules), source, 0, ...lengths)),
    );
}

/**
 * Names the system behind a session's desync.
 * @param {Game} game
 * @param {Uint8Array} report From the notice.
 */
export function explain(game, report) {
    return using(openReplay(report), (replay) => takeReport(make('explain', ofKind('game', game), replay)));
}

/**
 * @param {Game} game
 * @param {Uint8Array} bytes
 * @param {Range} range
 */
export function replayEvents(game, bytes, range = {}) {
    const made = using(openReplay(bytes), (replay) =>
        make('replay_events', ofKind('game', game), replay, ...ends(range)),
    );
    return eventsIn(takeText(made));
}

/**
 * A replay's inputs, as an input log.
 * @param {Uint8Array} bytes
 * @param {Range} range
 */
export function replayInputs(bytes, range = {}) {
    return using(openReplay(bytes), (replay) => takeText(make('replay_inputs', replay, ...ends(range))));
}

/**
 * A part of a replay, as a new one.
 * @param {Game} game
 * @param {Uint8Array} bytes
 * @param {Range} range
 */
export function cutReplay(game, bytes, range) {
    return using(openReplay(bytes), (replay) =>
        takeBytes(make('replay_cut', ofKind('game', game), replay, ...ends(range))),
    );
}

/**
 * The viewer's page, as HTML. It imports the page's scripts when it is first called.
 * @param {Game} game
 * @param {Uint8Array} bytes
 * @param {Range & {other?: Uint8Array}} options Another replay is overlaid as ghosts.
 */
export async function viewerPage(game, bytes, options = {}) {
    const opening = (await import('./page-opening.js')).default;
    return using(openReplay(bytes), (replay) => {
        const page = (/** @type {Handle | 0} */ other) =>
            make('replay_page', ofKind('game', game), replay, other, ...ends(options));
        return opening + takeText(options.other ? using(openReplay(options.other), page) : page(0));
    });
}
