// A networked match. It does no I/O: the caller carries its packets, by a WebSocket or WebRTC for example.
import { asText, attempt, call, copyIn, engine, i64, make, out, takeBytes, u32, u64 } from './calls.js';
import { Handle, ofKind } from './handle.js';
import { withSource } from './inputs.js';
import { correctionsOf, eventsOf, infoOf, linksOf, noticesOf, packetsOf } from './news.js';
import { fromFixed, toFixed } from './numbers.js';
import { InstantReplay } from './replay.js';
import { inHex, packStructs, readStruct } from './structs.js';
import { Made, World } from './world.js';
/** @import { Game } from './game.js' */
/** @import { Play } from './inputs.js' */
/** @import { GameTypes } from './types.js' */

const stages = /** @type {const} */ (['connecting', 'waiting', 'playing', 'ending', 'ended']);
const endings = /** @type {const} */ (['finished', 'left', 'turned_away', 'dropped', 'host_lost', 'desynced']);

/** @param {number[]} players */
const slotBits = (players) => players.reduce((bits, player) => bits | (1n << BigInt(player)), 0n);
/** @param {number} milliseconds */
const microseconds = (milliseconds) => BigInt(Math.round(1000 * milliseconds));

export class Session extends Handle {
    /** @type {Map<number, World>} Those that it has lent, by address. */
    #worlds = new Map();
    #types;

    /**
     * @param {World} first The session has a copy.
     * @param {{players?: number[], ticks?: number, delay?: number, window?: number, deadline?: number,
     *     timeout?: number, startWith?: number, spectators?: number, heal?: boolean, authoritative?: boolean,
     *     secret?: string}} options Times are in milliseconds.
     */
    static host(first, { players = [0], deadline, timeout, startWith, secret, ...plain } = {}) {
        call('host_defaults', out);
        const terms = readStruct('host_options', out);
        const [late, silent] = [deadline, timeout].map((time) => (time === undefined ? time : microseconds(time)));
        const own = { ...plain, players: slotBits(players), deadline: late, timeout: silent, start_with: startWith };
        Object.assign(terms, Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)));
        const made = make('session_host', ofKind('world', first), packStructs('host_options', terms), secret ?? 0);
        return new Session(made, first.rules.types);
    }

    /**
     * The scene comes from the host, whom this session calls peer 0.
     * @param {Game} game
     * @param {{players?: number[] | 'any', secret?: string, identity?: string, room?: string}} options
     * With no players, it watches. Only the same `identity` can take a lost slot back.
     */
    static join(game, { players = [], secret = '', identity = '', room = '' } = {}) {
        const slots = players === 'any' ? { any_player: 1 } : { players: slotBits(players) };
        const texts = [secret, identity, room].map(asText).map((text) => copyIn(text));
        try {
            const options = packStructs('join_options', {
                ...slots,
                secret: texts[0],
                identity: texts[1],
                room: texts[2],
            });
            return new Session(make('session_join_with', ofKind('game', game), options, 0), game.types);
        } finally {
            for (const address of texts) engine._free(address);
        }
    }

    /**
     * Use `host` or `join`.
     * @param {number} address
     * @param {GameTypes} types
     */
    constructor(address, types) {
        super('session', address);
        this.#types = types;
    }

    /** @param {number} address */
    #lent(address) {
        const world = this.#worlds.get(address) ?? new World(new Made(address, this.#types));
        this.#worlds.set(address, world);
        return world;
    }

    /** As it is predicted. It can only be read, and is freed with the session. Undefined while connecting. */
    get world() {
        return attempt('session_world', this, out) ? this.#lent(u32(out)) : undefined;
    }

    /** The same, with the delayed local inputs played too. Draw the camera and the local players from it. */
    get localView() {
        return attempt('session_local_view', this, out) ? this.#lent(u32(out)) : undefined;
    }

    /** Two states in a row that no rollback will change, and how far between them it is now. Call it in every frame. */
    confirmedView() {
        if (!attempt('session_confirmed_view', this, out, out + 4, out + 8)) return undefined;
        const [before, after, share] = [u32(out), u32(out + 4), fromFixed(i64(out + 8))];
        return { before: this.#lent(before), after: this.#lent(after), share };
    }

    /** @param {number} seconds How many to keep in memory from now on, for `instantReplay`. */
    keepPast(seconds) {
        call('session_keep_past', this, toFixed(seconds));
    }

    /** @param {number} from The tick to play again from. Undefined if nothing is kept. */
    instantReplay(from) {
        const isThere = attempt('session_instant_replay', this, BigInt(from), out);
        return isThere ? new InstantReplay(u32(out), this.#types) : undefined;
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
     * @param {Play} [play] Sets the inputs of this session's players for a tick.
     */
    advance(now, play) {
        withSource(
            () => this.world?.rules,
            play,
            (source) => call('session_advance', this, microseconds(now), source, 0),
        );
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
        const info = infoOf(this);
        return {
            stage: stages[info.stage],
            ending: info.ending < 0 ? undefined : endings[info.ending],
            endingText: String(info.ending_text),
            confirmedTick: Number(info.confirmed_tick),
            agreedTick: Number(info.agreed_tick),
            agreedHash: inHex(info.agreed_hash),
            /** Of the way to the next tick. */
            fraction: Number(info.fraction),
            rollbacks: Number(info.rollbacks),
            desyncs: Number(info.desyncs),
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
        for (const world of this.#worlds.values()) world.free();
        super.free();
    }
}
