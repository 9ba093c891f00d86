// The page's replays as a source of frames: the first as it is, and the second as ghosts.
import { blastsAt, shotsAt } from './flashes.js';
import { ReplayHistory } from './history.js';
import { Cast } from './things.js';
/** @import { Frame, Kind, Level, Shape, Thing } from '../render/frame.js' */
/** @import { Actor } from './history.js' */
/** @import { Reader } from './reader.js' */

/**
 * Where two replays part.
 * @typedef {object} Parting
 * @property {number | undefined} inputs The first tick at which they differ.
 * @property {number | undefined} state
 * @property {number | undefined} fieldsTick
 * @property {{entity: string, field: string, a: string, b: string}[]} fields
 */

/** @type {Set<Kind>} */
const trailedKinds = new Set(['character', 'vehicle', 'projectile', 'mover', 'body', 'explosive']);
/** More would be a tangle, and slow. */
const mostTrails = 200;
const hauntSamples = 64;

/**
 * An even choice, with repeats if there are few.
 * @param {Actor[]} actors
 */
function sampleOf(actors) {
    const length = actors.length > 0 ? hauntSamples : 0;
    return Array.from({ length }, (_, index) => actors[Math.floor((index * actors.length) / length)]);
}

/**
 * @param {Reader} reader
 * @returns {Parting}
 */
function readParting(reader) {
    const ticks = [reader.signed(), reader.signed(), reader.signed()];
    const [inputs, state, fieldsTick] = ticks.map((tick) => (tick < 0 ? undefined : tick));
    const text = () => reader.text();
    const fields = reader.list(() => ({ entity: text(), field: text(), a: text(), b: text() }));
    return { inputs, state, fieldsTick, fields };
}

/** @param {Shape | undefined} shape */
function outlineOf(shape) {
    return JSON.stringify(shape?.map(({ corners, ...piece }) => [piece, corners?.length]));
}

/**
 * The things of the second run that are not just where the first has them.
 * @param {Thing[]} first
 * @param {Thing[]} second
 */
function ghostsAmong(first, second) {
    const twins = new Map(first.map((thing) => [thing.name, thing]));
    /** @param {Thing} thing */
    const differs = ({ name, position, rotation, inactive, shape }) => {
        const twin = twins.get(name);
        const isPosedAlike = twin?.position.equals(position) && twin.rotation.equals(rotation);
        return !isPosedAlike || twin?.inactive !== inactive || outlineOf(twin?.shape) !== outlineOf(shape);
    };
    return second.filter(differs).map((thing) => ({ ...thing, ghost: true }));
}

export class Footage {
    #casts;

    /** @param {Reader} reader What src/page.cpp writes. */
    constructor(reader) {
        this.histories = reader.list(() => new ReplayHistory(reader));
        this.parting = this.histories.length > 1 ? readParting(reader) : undefined;
        this.#casts = this.histories.map((history) => new Cast(history));
        this.first = Math.min(...this.histories.map((history) => history.first));
        this.last = Math.max(...this.histories.map((history) => history.last));
    }

    /** The first replay's characters, with their sides. */
    get sides() {
        return this.#casts[0].sides;
    }

    /** @returns {Level} */
    level() {
        const [first, second = []] = this.#casts.map((cast) =>
            cast.history.actors
                .filter((actor) => actor.sort === 'level')
                .flatMap((actor) => cast.thingOf(actor, cast.history.first) ?? []),
        );
        return { things: [...first, ...ghostsAmong(first, second)], haunts: this.#haunts() };
    }

    /** Where the characters go, or with none everything else, and where bodies and projectiles start. */
    #haunts() {
        const [cast] = this.#casts;
        const { moving, first } = cast.history;
        const actors = cast.sides.size > 0 ? moving.filter((actor) => cast.sides.has(actor.number)) : moving;
        const visited = sampleOf(actors).flatMap((actor, index) => {
            // Multiples of the golden ratio leave no gaps, however few of them an actor gets.
            const share = (index * 0.618034) % 1;
            return cast.thingOf(actor, Math.round(actor.first + share * (actor.last - actor.first))) ?? [];
        });
        const bodies = moving.filter((actor) =>
            ['body', 'projectile'].some((name) => cast.history.valuesAt(actor, first).has(name)),
        );
        return [...visited, ...[...new Set(sampleOf(bodies))].flatMap((actor) => cast.thingOf(actor, first) ?? [])];
    }

    /**
     * @param {number} time In ticks.
     * @param {{trails: boolean, ghosts: boolean}} wanted
     * @returns {Frame}
     */
    frameAt(time, { trails, ghosts }) {
        const [first, second = []] = this.#casts.slice(0, ghosts ? 2 : 1).map((cast) => {
            let trailsLeft = trails ? mostTrails : 0;
            return cast.history.moving.flatMap((actor) => {
                const thing = cast.thingOf(actor, time);
                if (thing && trailedKinds.has(thing.kind) && trailsLeft > 0) {
                    thing.trail = cast.trailOf(actor, Math.floor(time));
                    if (thing.trail.length > 0) --trailsLeft;
                }
                return thing ?? [];
            });
        });
        const [cast] = this.#casts;
        const things = [...first, ...ghostsAmong(first, second)];
        return { things, shots: shotsAt(cast, time), blasts: blastsAt(cast, time) };
    }
}
