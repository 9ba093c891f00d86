// One recorded match, in which the person at the keyboard is player 0.
import { Game, Inputs, Recorder, Rules, World } from 'fixstep';
import { Stage } from './stage.js';
/** @import { Hands } from './hands.js' */

/** Seconds. After a slower frame the match falls behind the clock, rather than making the next frame slower still. */
const maxFrameSeconds = 0.25;

/**
 * Searches all entities, because a dead character's `character` component is disabled.
 * @param {World} world
 * @param {number} player
 */
export function findHero(world, player) {
    return world.poses().entities.find((entity) => world.get('character.player', entity) === player);
}

export class Match {
    /** It pauses while the menu is open. */
    isLive = false;
    isOver = false;
    /** The time accumulator: the fraction of a tick that has passed but is not simulated yet. */
    share = 0;
    #recorder;
    #inputs;
    /** @type {Uint8Array<ArrayBuffer> | undefined} */
    #replay;

    /**
     * @param {Uint8Array} scene A replay that holds the scene.
     * @param {string} about What the menu says.
     */
    constructor(scene, about) {
        this.message = about;
        const game = new Game();
        const rules = Rules.fromReplay(game, scene);
        const first = new World(rules);
        this.#recorder = new Recorder(first);
        first.free();
        game.free();
        this.world = this.#recorder.world;
        this.#inputs = new Inputs(rules);
        this.stage = new Stage(this.world);
        if (!findHero(this.world, 0)) this.#inputs.command(0, 'join');
        this.#step();
        const hero = findHero(this.world, 0);
        if (!hero) throw new Error('its scene has no character for player 0');
        this.hero = hero;
        // A joining player is dead until it gets a spawn point, and there is nothing to see until then.
        while (this.world.get('dead.since', hero) !== undefined && !this.isOver) this.#step();
        this.share = 1;
    }

    #step() {
        this.#recorder.step(this.#inputs);
        const events = this.world.events();
        this.stage.update(events);
        this.isOver ||= events.some(({ type }) => type === 'match_ended');
    }

    /**
     * @param {number} seconds
     * @param {Hands} hands
     */
    advance(seconds, hands) {
        const { tickRate } = this.world.rules;
        this.share += Math.max(0, Math.min(seconds, maxFrameSeconds)) * tickRate;
        for (; this.share >= 1 && !this.isOver; --this.share) {
            this.#inputs.set(0, hands.take(tickRate));
            this.#step();
        }
        if (!this.isOver) return;
        this.share = 1;
        this.message = 'The match is over.';
    }

    /** Ends the match, and returns its replay. */
    finish() {
        this.isOver = true;
        return (this.#replay ??= this.#recorder.finish());
    }
}
