// Recording and verifying.
import { Handle, call, i64, make, ofKind, out, takeBytes, textAt, u32, u64 } from './calls.js';
import { World } from './world.js';
/** @import { Game } from './game.js' */
/** @import { Inputs, Rules } from './rules.js' */

export class Recorder extends Handle {
    /** @param {World} first It records a copy, into memory. */
    constructor(first) {
        super('recorder', make('recorder_start', ofKind('world', first), 0));
        /** @readonly It can only be read, and is freed with the recorder. */
        this.world = new World(make('recorder_world', this));
    }

    /** @param {Inputs} inputs Their commands are used up. */
    step(inputs) {
        ofKind('inputs', inputs);
        try {
            call('recorder_step', this, inputs);
        } finally {
            call('inputs_clear_commands', inputs);
        }
    }

    /** The bytes of an .fxr file. There are no more steps after it. */
    finish() {
        return takeBytes(make('recorder_finish', this));
    }

    free() {
        this.world.free();
        super.free();
    }
}

/**
 * Simulates a replay again, and checks every tick's hash. It throws if the bytes are no replay of this game.
 * @param {Game} game
 * @param {Uint8Array} bytes Recorded here, or with `--uncompressed`.
 * @param {Rules} [scene] With one, the replay must be a whole match of it.
 */
export function verify(game, bytes, scene) {
    const replay = new Handle('replay', make('replay_from_bytes', bytes, bytes.length));
    /** @type {Handle | undefined} */
    let report;
    try {
        const rules = scene === undefined ? 0 : ofKind('rules', scene);
        report = new Handle('report', make('verify', ofKind('game', game), replay, rules, 0));
        call('report_describe', report, out);
        return {
            ok: u32(out + 32) !== 0,
            firstBadTick: i64(out) < 0n ? undefined : Number(i64(out)),
            /** Of the last state that was simulated. */
            hash: u64(out + 24)
                .toString(16)
                .padStart(16, '0'),
            /** Why it was rejected, or else the event "match_ended" as JSON, or empty. */
            text: textAt(u32(out + 40)),
        };
    } finally {
        report?.free();
        replay.free();
    }
}
