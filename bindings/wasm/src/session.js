// A networked match. It does no I/O: the caller carries its packets, by a WebSocket or WebRTC for example.
import {
    Handle,
    asText,
    attempt,
    call,
    copyIn,
    engine,
    i64,
    make,
    memory,
    ofKind,
    out,
    takeBytes,
    textAt,
    thrown,
    u32,
    u64,
} from './calls.js';
import { correctionsOf, eventsOf, linksOf, noticesOf, packetsOf } from './news.js';
import { fixedAt } from './numbers.js';
import { Inputs } from './rules.js';
import { World } from './world.js';
/** @import { Game } from './game.js' */

const stages = /** @type {const} */ (['connecting', 'waiting', 'playing', 'ending', 'ended']);
const endings = /** @type {const} */ (['finished', 'left', 'turned_away', 'dropped', 'host_lost', 'desynced']);
const [hostOptionsSize, joinOptionsSize] = [56, 32];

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
    /** @type {World | undefined} */
    #localView;

    /**
     * @param {World} first The session has a copy.
     * @param {{players?: number[], ticks?: number, delay?: number, window?: number, deadline?: number,
     *     startWith?: number, secret?: string}} options
     */
    static host(first, { players = [0], ticks = -1, delay, window, deadline, startWith, secret } = {}) {
        call('host_defaults', out);
        const options = new DataView(engine.HEAPU8.slice(out, out + hostOptionsSize).buffer);
        options.setBigUint64(0, slotBits(players), true);
        options.setBigInt64(8, BigInt(ticks), true);
        if (deadline !== undefined) options.setBigInt64(16, microseconds(deadline), true);
        if (startWith !== undefined) options.setInt32(40, startWith, true);
        if (delay !== undefined) options.setUint32(32, delay, true);
        if (window !== undefined) options.setUint32(36, window, true);
        return new Session(make('session_host', ofKind('world', first), options, secret ?? 0));
    }

    /**
     * The scene comes from the host, whom this session calls peer 0.
     * @param {Game} game
     * @param {{players?: number[] | 'any', secret?: string, identity?: string, room?: string}} options
     * With no players, it watches. Only the same `identity` can take a lost slot back.
     */
    static join(game, { players = [], secret = '', identity = '', room = '' } = {}) {
        const options = new DataView(new ArrayBuffer(joinOptionsSize));
        if (players === 'any') options.setUint32(8, 1, true);
        else options.setBigUint64(0, slotBits(players), true);
        const texts = [secret, identity, room].map(asText).map(copyIn);
        try {
            texts.forEach((address, place) => options.setUint32(16 + 4 * place, address, true));
            return new Session(make('session_join_with', ofKind('game', game), options, 0));
        } finally {
            for (const address of texts) engine._free(address);
        }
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

    /** The same, with the delayed local inputs played too. Draw the camera and the local players from it. */
    get localView() {
        if (!this.#localView && attempt('session_local_view', this, out)) this.#localView = new World(u32(out));
        return this.#localView;
    }

    /** The local players' slots. There are none while it is connecting. */
    get players() {
        call('session_players', this, out);
        const bits = u64(out);
        return Array.from({ length: 64 }, (_, player) => player).filter((player) => (bits & slotBits([player])) !== 0n);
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
        return packetsOf(this);
    }

    /** Those of the last advance. Each comes once as "predicted", and again with the same `id` once that is settled. */
    events() {
        return eventsOf(this);
    }

    /** What the last advance's rollbacks changed. `before` is 0n if an entity appeared, and `after` if it vanished. */
    corrections() {
        return correctionsOf(this);
    }

    /** Those of the last advance. `report` is empty but for a desync. */
    notices() {
        return noticesOf(this);
    }

    /** For each slot. `roundTrip` is in milliseconds, `loss` from 0 to 1, and the others in ticks. */
    links() {
        return linksOf(this);
    }

    /** Records the ticks on which all peers agree, into memory. */
    record() {
        call('session_record', this, 0);
    }

    /** The bytes of an .fxr file, which is whole once the session has an ending. */
    recording() {
        return takeBytes(make('session_recording', this));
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
        this.#localView?.free();
        super.free();
    }
}
