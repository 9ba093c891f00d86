// Recording and playing.
import { attempt, call, make, out, takeBytes, u32 } from './calls.js';
import { Handle, ofKind, using } from './handle.js';
import { toFixed } from './numbers.js';
import { openReplay } from './rules.js';
import { readStruct } from './structs.js';
import { Made, World } from './world.js';
/** @import { Game } from './game.js' */
/** @import { Inputs } from './inputs.js' */
/** @import { GameTypes } from './types.js' */

/** Something that steps a world of its own. */
class Lender extends Handle {
    /**
     * @param {string} kind
     * @param {number} address
     * @param {GameTypes} types
     */
    constructor(kind, address, types) {
        super(kind, address);
        /** @readonly It can only be read, and is freed with its lender. */
        this.world = new World(new Made(make(`${kind}_world`, this), types));
    }

    free() {
        this.world.free();
        super.free();
    }
}

/** A second world that plays the last seconds of a match again, for a kill cam. */
export class InstantReplay extends Lender {
    /**
     * Use `instantReplay` of a recorder or a session.
     * @param {number} address
     * @param {GameTypes} types
     */
    constructor(address, types) {
        super('instant_replay', address, types);
    }

    /** False, with nothing done, at the end. */
    step() {
        return attempt('instant_replay_step', this);
    }
}

export class Recorder extends Lender {
    /** @param {World} first It records a copy, into memory. */
    constructor(first) {
        super('recorder', make('recorder_start', ofKind('world', first), 0), first.rules.types);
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

    /** @param {number} seconds How many to keep in memory from now on, for `instantReplay`. */
    keepPast(seconds) {
        call('recorder_keep_past', this, toFixed(seconds));
    }

    /** @param {number} from The tick to play again from. Undefined if nothing is kept. */
    instantReplay(from) {
        const isThere = attempt('recorder_instant_replay', this, BigInt(from), out);
        return isThere ? new InstantReplay(u32(out), this.world.rules.types) : undefined;
    }

    /** The bytes of an .fxr file. There are no more steps after it. */
    finish() {
        return takeBytes(make('recorder_finish', this));
    }
}

/** Plays a replay, and seeks in it. */
export class ReplayPlayer extends Lender {
    /**
     * @param {Game} game
     * @param {Uint8Array} bytes
     */
    constructor(game, bytes) {
        const { address, info } = using(openReplay(bytes), (replay) => {
            call('replay_describe', replay, out);
            return { info: readStruct('replay_info', out), address: make('player_open', ofKind('game', game), replay) };
        });
        super('player', address, game.types);
        /** @readonly */
        this.firstTick = Number(info.first_tick);
        /** @readonly */
        this.lastTick = Number(info.last_tick);
    }

    /**
     * Says whether the world then has the recorded hash. To the next tick it is one step.
     * @param {number} tick
     */
    seek(tick) {
        return make('player_seek', this, BigInt(tick)) !== 0;
    }
}

/**
 * A world of your own, to go on from a tick of a replay.
 * @param {Game} game
 * @param {Uint8Array} bytes
 * @param {number} tick
 */
export function resume(game, bytes, tick) {
    const made = using(openReplay(bytes), (replay) =>
        make('world_from_replay', ofKind('game', game), replay, BigInt(tick)),
    );
    return new World(new Made(made, game.types));
}
