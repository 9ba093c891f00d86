// One recorded match, in which the person at the keyboard is player 0.
import { Inputs, Recorder, World } from 'fixstep';
import { Stage } from './stage.js';
/** @import { Hands } from './hands.js' */
/** @import { Scene } from './scenes.js' */

/** Seconds. After a slower frame the match falls behind the clock, rather than making the next frame slower still. */
const maxFrameSeconds = 0.25;
/** A scene may have no free spawn point at all. */
const maxJoinSeconds = 5;
const heroAdvice = 'give a character "player = 0", or name a prefab as the "player" of its match';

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

    /** @param {Scene} scene */
    constructor({ rules, about, file }) {
        // Of a folder's scenes, the user does not know which one the page has taken.
        const noHero = `${file ?? 'it'} has nobody to play: ${heroAdvice}`;
        this.message = about;
        if (rules.players === 0) throw new Error(noHero);
        const first = new World(rules);
        this.#recorder = new Recorder(first);
        first.free();
        this.world = this.#recorder.world;
        this.#inputs = new Inputs(rules);
        this.stage = new Stage(this.world);
        if (!findHero(this.world, 0)) this.#inputs.command(0, 'join');
        this.#step();
        const hero = findHero(this.world, 0);
        if (!hero) {
            this.free();
            throw new Error(noHero);
        }
        this.hero = hero;
        // A joining player is dead until it gets a spawn point, and there is nothing to see until then.
        const isWaiting = () => this.world.get('dead.since', hero) !== undefined && !this.isOver;
        while (isWaiting() && this.world.tick < maxJoinSeconds * rules.tickRate) this.#step();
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
            this.#inputs.set(0, hands.take(this.world, this.hero));
            this.#step();
            // A new round may give the player another character.
            if (!this.world.exists(this.hero)) this.hero = findHero(this.world, 0) ?? this.hero;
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

    free() {
        this.#inputs.free();
        this.#recorder.free();
    }
}
