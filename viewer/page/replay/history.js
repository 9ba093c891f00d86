// One replay's states and events, as src/history.cpp writes them.
import { Reader } from './reader.js';
import { countUpTo, Series } from './series.js';
import { readShapes } from './shapes.js';
import { readTables } from './tables.js';
import { Values } from './values.js';
/** @import { Leaf, Table } from './tables.js' */

/**
 * An entity, the world or a player's slot. It exists from the tick `first` to `last`.
 * @typedef {{number: number, name: string, sort: string, first: number, last: number, series: SeriesByKey}} Actor
 * @typedef {Map<number, Series>} SeriesByKey
 */

const actorSorts = ['level', 'moving', 'other'];

export class ReplayHistory {
    /** @type {Map<string, Leaf>} By "health.current" for a component, and by "event:hit.position.x" for an event. */
    leaves = new Map();
    /** @type {number[]} In ascending order. */
    eventTicks = [];
    /** @type {Table[]} */
    eventTables = [];
    /** @type {Map<number, number>} Commands are listed among the events. This has the player of each, by index. */
    commandPlayers = new Map();
    /** @type {Map<string, Actor[]>} A name repeats if a keyframe brings an entity back, or one is named "world". */
    byName = new Map();
    /** @type {number[]} */
    #eventOffsets = [];
    #eventBytes;

    /** @param {Reader} reader */
    constructor(reader) {
        this.title = reader.text();
        this.tickRate = reader.varint();
        this.first = reader.varint();
        this.last = reader.varint();
        /** Outside these ticks, fractional fields other than tuning have been rounded. */
        this.exact = { first: reader.signed(), last: reader.signed() };
        /** The first tick whose contacts did not fit into the page. */
        this.contactsEnd = reader.varint();
        this.tables = readTables(reader);
        this.shapes = readShapes(reader);
        /** @type {Actor[]} */
        this.actors = reader.list((number) => this.#readActor(reader, number));
        this.#indexStretches(new Reader(reader.block()));
        this.#eventBytes = reader.block();
        this.#indexEvents(new Reader(this.#eventBytes));

        for (const actor of this.actors) this.byName.set(actor.name, [...this.actorsNamed(actor.name), actor]);
        /** @param {string} role */
        const tablesByName = (role) => new Map(this.tables.filter((t) => t.role === role).map((t) => [t.name, t]));
        this.components = tablesByName('component');
        this.ownTables = tablesByName('queue');
        for (const { name, role, leaves } of this.tables) {
            const prefix = role === 'component' ? name : `${role}:${name}`;
            for (const leaf of leaves) this.leaves.set(`${prefix}.${leaf.path}`, leaf);
        }
        for (const actor of this.actors) if (actor.sort === 'moving' && this.#standsStill(actor)) actor.sort = 'level';
        // The level is built once, but hitboxes are drawn on request.
        for (const actor of this.actorsWith('component', 'hitboxes')) actor.sort = 'moving';
        this.moving = this.actors.filter((actor) => actor.sort === 'moving');
    }

    /**
     * Whether an actor never changes. A planet or a lake has state, so is not static, but is drawn as level.
     * @param {Actor} actor
     */
    #standsStill(actor) {
        const values = this.valuesAt(actor, this.first);
        const isLively = ['character', 'body', 'projectile', 'trajectory', 'parent'].some((name) => values.has(name));
        const isSteady = [...actor.series.values()].every((series) => series.isSteadyFrom(this.first));
        return actor.last === this.last && values.has('collider') && !isLively && isSteady;
    }

    /**
     * @param {Reader} reader
     * @param {number} number
     */
    #readActor(reader, number) {
        const [name, sort] = [reader.text(), actorSorts[reader.varint()]];
        const [first, states] = [this.first + reader.varint(), reader.varint()];
        return {
            number,
            name,
            sort,
            first,
            last: sort === 'level' ? this.last : first + states - 1,
            series: new Map(),
        };
    }

    /** @param {Reader} reader */
    #indexStretches(reader) {
        while (!reader.done) {
            const actor = this.actors[reader.varint()];
            const origin = this.first + reader.varint();
            for (let left = reader.varint(), key = 0; left > 0; --left) {
                key += reader.varint();
                const series = actor.series.get(key) ?? new Series(reader.bytes);
                actor.series.set(key, series);
                series.addStretch(reader, origin);
            }
        }
    }

    /** @param {Reader} reader */
    #indexEvents(reader) {
        const tables = Object.fromEntries(this.tables.map((table) => [table.column, table]));
        while (!reader.done) {
            this.eventTicks.push(this.first + reader.varint());
            const table = tables[reader.varint()];
            if (table.role === 'command') this.commandPlayers.set(this.eventTables.length, reader.varint());
            this.eventTables.push(table);
            this.#eventOffsets.push(reader.at);
            while (reader.varint() !== 0) reader.varint();
        }
    }

    /** @param {string} name */
    actorsNamed(name) {
        return this.byName.get(name) ?? [];
    }

    /**
     * Returns the actor of this name that exists nearest in time to a tick, and the nearest tick at which it does.
     * @param {string} name
     * @param {number} tick
     */
    nearestLife(name, tick) {
        return this.actorsNamed(name)
            .filter((actor) => actor.first <= actor.last)
            .map((actor) => ({ actor, tick: Math.max(actor.first, Math.min(tick, actor.last)) }))
            .sort((a, b) => Math.abs(a.tick - tick) - Math.abs(b.tick - tick) || b.actor.number - a.actor.number)
            .at(0);
    }

    /**
     * Returns the actors that have a table at any tick.
     * @param {string} role
     * @param {string} name
     */
    actorsWith(role, name) {
        const table = this.tables.find((each) => each.role === role && each.name === name);
        return table ? this.actors.filter((actor) => actor.series.has(2 * table.column)) : [];
    }

    /**
     * @param {Actor} actor
     * @param {number} tick
     */
    valuesAt(actor, tick) {
        return new Values(this, (key) => actor.series.get(key)?.at(tick), tick);
    }

    /**
     * Yields the indices of the events from one tick to another, inclusive.
     * @param {number} from
     * @param {number} to
     */
    *eventsIn(from, to) {
        const end = countUpTo(this.eventTicks, to);
        for (let index = countUpTo(this.eventTicks, from - 1); index < end; ++index) yield index;
    }

    /** @param {number} tick */
    roundsAt(tick) {
        return existsAt(this, tick) && !existsAt(this.exact, tick);
    }

    /** @param {number} index */
    eventValues(index) {
        const table = this.eventTables[index];
        const reader = new Reader(this.#eventBytes, this.#eventOffsets[index]);
        /** @type {Map<number, number>} */
        const stored = new Map();
        for (let key; (key = reader.varint()) !== 0;) stored.set(2 * table.column + key, reader.signed());
        return new Values(this, (key) => stored.get(key), this.eventTicks[index], `${table.role}:${table.name}.`);
    }
}

/**
 * @param {{first: number, last: number}} span Such as an actor's.
 * @param {number} tick
 */
export function existsAt({ first, last }, tick) {
    return first <= tick && tick <= last;
}
