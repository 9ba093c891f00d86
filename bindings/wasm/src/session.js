// A networked match. It does no I/O: the caller carries its packets, by a WebSocket or WebRTC for example.
import { Handle, attempt, call, engine, i64, make, memory, ofKind, out, textAt, thrown, u32, u64 } from './calls.js';
import { fixedAt } from './numbers.js';
import { Inputs } from './rules.js';
import { World } from './world.js';
/** @import { Game } from './game.js' */

const stages = /** @type {const} */ (['connecting', 'waiting', 'playing', 'ending', 'ended']);
const endings = /** @type {const} */ (['finished', 'left', 'turned_away', 'dropped', 'host_lost', 'desynced']);
const hostOptionsSize = 56;

/** @param {number[]} players */
const slotBits = (players) => players.reduce((bits, player) => bits | (1n << BigInt(player)), 0n);
/** @param {number} milliseconds */
const microseconds = (milliseconds) => BigInt(Math.round(1000 * milliseconds));

/** @type {((tick: bigint, inputs: number) => void)[]} Of the advances that are under way. */
const sources = [];
/** One for all sessions, since a function that is added to the engine is there for good. */
const source = engine.addFunction((tick, inputs) => {
    try {
        sources.at(-1)?.(BigInt(tick), inputs);
    } catch (error) {
        thrown.push(error);
    }
}, 'vjii');

export class Session extends Handle {
    /** @type {World | undefined} */
    #world;

    /**
     * @param {World} first The session has a copy.
     * @param {{players?: number[], ticks?: number, delay?: number, window?: number, secret?: string}} options
     */
    static host(first, { players = [0], ticks = -1, delay, window, secret } = {}) {
        call('host_defaults', out);
        const options = new DataView(engine.HEAPU8.slice(out, out + hostOptionsSize).buffer);
        options.setBigUint64(0, slotBits(players), true);
        options.setBigInt64(8, BigInt(ticks), true);
        if (delay !== undefined) options.setUint32(32, delay, true);
        if (window !== undefined) options.setUint32(36, window, true);
        return new Session(make('session_host', ofKind('world', first), options, secret ?? 0));
    }

    /**
     * The scene comes from the host, whom this session calls peer 0.
     * @param {Game} game
     * @param {{players?: number[], secret?: string}} options With no players, it watches.
     */
    static join(game, { players = [], secret } = {}) {
        return new Session(make('session_join', ofKind('game', game), slotBits(players), secret ?? 0, 0));
    }

    /** @param {number} address Use `host` or `join`. */
    constructor(address) {
        super('session', address);
    }

    /** As it is predicted. It can only be read, and is freed with the session. Undefined while connecting. */
    get world() {
        if (!this.#world && attempt('session_world', this, out)) this.#world = new World(u32(out));
        return this.#world;
    }

    /**
     * @param {number} now Milliseconds, as from `performance.now()`.
     * @param {number} peer
     * @param {Uint8Array} packet
     */
    receive(now, peer, packet) {
        call('session_receive', this, microseconds(now), BigInt(peer), packet, packet.length);
    }

    /**
     * Simulates the ticks that are due, and gives the packets to send.
     * @param {number} now
     * @param {(tick: number, inputs: Inputs) => void} [play] Sets the inputs of this session's players for a tick.
     */
    advance(now, play) {
        sources.push((tick, address) => {
            const rules = this.world?.rules;
            if (!rules || !play) return;
            const inputs = new Inputs(rules, address);
            try {
                play(Number(tick), inputs);
            } finally {
                inputs.free();
            }
        });
        try {
            call('session_advance', this, microseconds(now), source, 0);
        } finally {
            sources.pop();
        }
        call('session_describe', this, out);
        return Array.from({ length: u32(out + 96) }, (_, place) => {
            call('session_packet', this, place, out);
            return { peer: Number(u64(out)), bytes: engine.HEAPU8.slice(u32(out + 8), u32(out + 8) + u32(out + 12)) };
        });
    }

    status() {
        call('session_describe', this, out);
        const ending = memory().getInt32(out + 92, true);
        return {
            stage: stages[u32(out + 88)],
            ending: ending < 0 ? undefined : endings[ending],
            endingText: textAt(u32(out + 112)),
            confirmedTick: Number(i64(out)),
            agreedTick: Number(i64(out + 8)),
            agreedHash: u64(out + 16)
                .toString(16)
                .padStart(16, '0'),
            /** Of the way to the next tick. */
            fraction: fixedAt(out + 24),
            rollbacks: Number(u64(out + 40)),
            desyncs: Number(u64(out + 56)),
        };
    }

    /** @param {number} peer One whose connection has closed. */
    disconnect(peer) {
        call('session_disconnect', this, BigInt(peer));
    }

    /** Go on advancing until the stage is "ended". */
    leave() {
        call('session_leave', this);
    }

    free() {
        this.#world?.free();
        super.free();
    }
}
