// Turns the page's replays into frames for the renderer. A second replay is drawn as ghosts over the first.
import { blastsAt, shotsAt } from './effects.js';
import { ReplayHistory } from './history.js';
import { EntitySampler } from './entities.js';
import { MarkSampler } from './marks.js';
import { readNavMeshes } from './navigation.js';
/** @import { Frame, Kind, Level, Shape, Drawable } from '../render/frame.js' */
/** @import { Actor } from './history.js' */
/** @import { MarkLayers } from './marks.js' */
/** @import { Reader } from './reader.js' */

/**
 * Where two replays first differ.
 * @typedef {object} Divergence
 * @property {number | undefined} inputs The first tick at which the inputs differ.
 * @property {number | undefined} state
 * @property {number | undefined} fieldsTick
 * @property {Difference[]} inputFields
 * @property {Difference[]} fields
 * @property {{first: number, last: number}[]} spans The ticks of each whole replay. The page may have fewer.
 * @property {boolean} isOfOneScene
 * @typedef {{entity: string, field: string, a: string, b: string}} Difference
 */

/** @type {Set<Kind>} */
const kindsWithTrails = new Set(['character', 'vehicle', 'projectile', 'mover', 'body', 'explosive']);
/** More trails than this would be cluttered and slow. */
const maxTrails = 200;
const landmarkSamples = 64;

/**
 * Returns evenly spaced samples of the actors, with repeats if there are few.
 * @param {Actor[]} actors
 */
function sampleOf(actors) {
    const length = actors.length > 0 ? landmarkSamples : 0;
    return Array.from({ length }, (_, index) => actors[Math.floor((index * actors.length) / length)]);
}

/**
 * @param {Reader} reader
 * @returns {Divergence}
 */
function readDivergence(reader) {
    const ticks = [reader.signed(), reader.signed(), reader.signed()];
    const [inputs, state, fieldsTick] = ticks.map((tick) => (tick < 0 ? undefined : tick));
    const text = () => reader.text();
    const differences = () => reader.list(() => ({ entity: text(), field: text(), a: text(), b: text() }));
    const inputFields = differences();
    // A state holds the inputs of the tick before, but the page shows those at their own tick.
    const fields = differences().filter(({ field }) => !field.startsWith('input.'));
    const spans = [0, 1].map(() => ({ first: reader.signed(), last: reader.signed() }));
    return { inputs, state, fieldsTick, inputFields, fields, spans, isOfOneScene: reader.varint() !== 0 };
}

/** @param {Shape | undefined} shape */
function shapeSignature(shape) {
    return JSON.stringify(shape?.map(({ corners, ...piece }) => [piece, corners?.length]));
}

/**
 * Returns, as ghosts, the second replay's entities that differ from the first's in pose, shape or activity.
 * @param {Drawable[]} first
 * @param {Drawable[]} second
 */
function ghostsAmong(first, second) {
    const counterparts = new Map(first.map((drawable) => [drawable.name, drawable]));
    /** @param {Drawable} drawable */
    const differs = ({ name, position, rotation, inactive, shape }) => {
        const counterpart = counterparts.get(name);
        const isPosedAlike = counterpart?.position.equals(position) && counterpart.rotation.equals(rotation);
        return (
            !isPosedAlike ||
            counterpart?.inactive !== inactive ||
            shapeSignature(counterpart?.shape) !== shapeSignature(shape)
        );
    };
    return second.filter(differs).map((drawable) => ({ ...drawable, ghost: true }));
}

export class ReplaySource {
    #samplers;

    /** @param {Reader} reader The data that src/page.cpp writes. */
    constructor(reader) {
        this.histories = reader.list(() => new ReplayHistory(reader));
        this.navMeshes = readNavMeshes(reader);
        this.divergence = this.histories.length > 1 ? readDivergence(reader) : undefined;
        this.#samplers = this.histories.map((history) => new EntitySampler(history));
        this.marks = new MarkSampler(this.#samplers[0]);
        this.first = Math.min(...this.histories.map((history) => history.first));
        this.last = Math.max(...this.histories.map((history) => history.last));
    }

    /** The team index of each character in the first replay, by actor number. */
    get sides() {
        return this.#samplers[0].sides;
    }

    /**
     * Returns an entity as it is at a time or, if it does not exist then, as it was last or will be first.
     * @param {string} name
     * @param {number} time
     */
    nearestPose(name, time) {
        const lives = this.#samplers.flatMap((sampler) => {
            const life = sampler.history.nearestLife(name, Math.floor(time));
            return life && life.actor.sort !== 'other' ? [{ sampler, ...life }] : [];
        });
        const life = lives.sort((a, b) => Math.abs(a.tick - time) - Math.abs(b.tick - time)).at(0);
        return life?.sampler.drawableOf(life.actor, life.tick, true);
    }

    /** @returns {Level} */
    level() {
        const [first, second = []] = this.#samplers.map((sampler) =>
            sampler.history.actors
                .filter((actor) => actor.sort === 'level')
                .flatMap((actor) => sampler.drawableOf(actor, sampler.history.first) ?? []),
        );
        return { drawables: [...first, ...ghostsAmong(first, second)], landmarks: this.#landmarks() };
    }

    /** Samples the paths of the characters (or, if none, of all that moves), and where bodies and projectiles start. */
    #landmarks() {
        const [sampler] = this.#samplers;
        const { moving, first } = sampler.history;
        const actors = sampler.sides.size > 0 ? moving.filter((actor) => sampler.sides.has(actor.number)) : moving;
        const visited = sampleOf(actors).flatMap((actor, index) => {
            // Multiples of the golden ratio spread evenly over an actor's lifetime, however few samples it gets.
            const share = (index * 0.618034) % 1;
            return sampler.drawableOf(actor, Math.round(actor.first + share * (actor.last - actor.first))) ?? [];
        });
        const bodies = moving.filter((actor) =>
            ['body', 'projectile'].some((name) => sampler.history.valuesAt(actor, first).has(name)),
        );
        return [
            ...visited,
            ...[...new Set(sampleOf(bodies))].flatMap((actor) => sampler.drawableOf(actor, first) ?? []),
        ];
    }

    /**
     * @param {number} time In ticks.
     * @param {{trails: boolean, ghosts: boolean, effects: boolean} & MarkLayers} wanted
     * @returns {Frame}
     */
    frameAt(time, wanted) {
        const { trails, ghosts, effects } = wanted;
        const [first, second = []] = this.#samplers.slice(0, ghosts ? 2 : 1).map((sampler) => {
            let trailsLeft = trails ? maxTrails : 0;
            return sampler.history.moving.flatMap((actor) => {
                const drawable = sampler.drawableOf(actor, time);
                if (drawable && kindsWithTrails.has(drawable.kind) && trailsLeft > 0) {
                    drawable.trail = sampler.trailOf(actor, Math.floor(time));
                    if (drawable.trail.length > 0) --trailsLeft;
                }
                return drawable ?? [];
            });
        });
        const [sampler] = this.#samplers;
        const drawables = [...first, ...ghostsAmong(first, second)];
        const marks = this.marks.at(time, first, wanted);
        const [shots, blasts] = effects ? [shotsAt(sampler, time), blastsAt(sampler, time)] : [[], []];
        return { drawables, shots, blasts, marks };
    }
}
