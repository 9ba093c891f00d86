// A match in a server's room, which the page joins from a link.
import { Game, Session, WebSocketTransport } from 'fixstep';
import { findHero } from './match.js';
import { Stage } from './stage.js';
/** @import { Entity, GameEvent, World } from 'fixstep' */
/** @import { Hands } from './hands.js' */

/**
 * What proves to a server that a slot is this browser's, after a reload or a crash. Each server gets another.
 * @param {string} server
 */
function identityFor(server) {
    const key = `fixstep identity ${server}`;
    const fresh = Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join('-');
    localStorage.setItem(key, localStorage.getItem(key) ?? fresh);
    return localStorage.getItem(key) ?? fresh;
}

export class OnlineMatch {
    /** It goes on while the menu is open. */
    isLive = true;
    isOver = false;
    /** What the menu says. */
    message = 'Connecting…';
    share = 1;
    /** @type {Entity | undefined} */
    hero;
    #session;
    #transport;
    #hands;
    /** @type {Stage | undefined} */
    #stage;
    /** @type {GameEvent[]} Those that the stage has yet to show. */
    #events = [];
    #shownTick = -1;
    #hasAskedToJoin = false;

    /**
     * @param {{server: string, room: string, secret: string}} link
     * @param {Hands} hands
     */
    constructor({ server, room, secret }, hands) {
        const game = new Game();
        this.#session = Session.join(game, { players: 'any', room, secret, identity: identityFor(server) });
        game.free();
        this.#session.record();
        this.#hands = hands;
        this.#transport = new WebSocketTransport(server, this.#session);
        this.#transport.onPacket = () => this.#pump();
        const timer = setInterval(() => {
            this.#pump();
            if (this.#session.status().stage !== 'ended') return;
            clearInterval(timer);
            this.#transport.close();
        }, 8);
    }

    /**
     * Waits until a condition holds.
     * @param {() => unknown} holds
     */
    async #until(holds) {
        while (!holds()) await new Promise((resume) => setTimeout(resume, 20));
    }

    /** Waits for the scene. It throws if the server refuses. */
    async connected() {
        await this.#until(() => this.#session.world || this.isOver);
        if (!this.#session.world) throw new Error(this.#session.status().endingText);
        return this;
    }

    get world() {
        return /** @type {World} */ (this.#session.localView);
    }

    get stage() {
        return (this.#stage ??= new Stage(this.world));
    }

    #pump() {
        if (this.isOver) return;
        const session = this.#session;
        this.#transport.advance((_, inputs) => {
            const [player] = session.players;
            const world = /** @type {World} */ (session.world);
            if (!this.#hasAskedToJoin && !findHero(world, player)) inputs.command(player, 'join');
            this.#hasAskedToJoin = true;
            inputs.set(player, this.#hands.take(world, findHero(world, player)));
        });
        for (const { status, event } of document.hidden ? [] : session.events()) {
            if (status === 'predicted') this.#events.push(event);
        }
        const { stage, ending, endingText } = session.status();
        this.isOver = ending !== undefined;
        if (stage === 'waiting') this.message = 'Waiting for the other players.';
        if (stage === 'playing') this.message = `You are player ${session.players[0]}.`;
        if (this.isOver)
            this.message =
                ending === 'finished' || ending === 'left'
                    ? 'The match is over.'
                    : `The match has ended: ${endingText}.`;
    }

    /** Brings the stage up to date, for a frame. */
    advance() {
        this.#pump();
        this.share = this.isOver ? 1 : this.#session.status().fraction;
        if (this.world.tick === this.#shownTick && !this.isOver) return;
        this.#shownTick = this.world.tick;
        this.hero = findHero(this.world, this.#session.players[0]);
        this.stage.update(this.#events.splice(0));
    }

    /** Leaves the match, and returns its replay. */
    async finish() {
        this.#session.leave();
        await this.#until(() => this.isOver);
        return this.#session.recording();
    }

    /** The session is not freed, since its last packets are still to be sent. */
    free() {
        if (!this.isOver) this.#session.leave();
    }
}
