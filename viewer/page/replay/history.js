// One replay's states and events, as src/history.cpp writes them.
import { Reader } from './reader.js';
import { countUpTo, Series, seriesRadix } from './series.js';
import { readShapes } from './shapes.js';
import { fieldsOf, formatLeaf, fractionBits, readTables } from './tables.js';
/** @import { Leaf, Table } from './tables.js' */

/**
 * An entity, the world or a player's slot. It exists from the tick `first` to `last`.
 * @typedef {{number: number, name: string, sort: string, first: number, last: number, series: SeriesByKey}} Actor
 * @typedef {Map<number, Series>} SeriesByKey
 */

const actorSorts = ['level', 'moving', 'other'];

/** An actor's fields at one tick, or an event's. */
export class Values {
    /**
     * @param {ReplayHistory} history
     * @param {(key: number) => number | undefined} stored The key is 2 * column, plus 1 for the quotient.
     * @param {number} tick
     * @param {string} prefix Prepended to every field name that is looked up.
     */
    constructor(history, stored, tick, prefix = '') {
        this.history = history;
        this.stored = stored;
        this.prefix = prefix;
        this.tick = tick;
    }

    /** @param {Table | undefined} table */
    presence(table) {
        return ['absent', 'enabled', 'disabled'][(table && this.stored(2 * table.column)) ?? 0];
    }

    /** @param {string} component */
    has(component) {
        return this.presence(this.history.components.get(component)) !== 'absent';
    }

    /**
     * Returns a field for drawing: accurate within the world's limits, and 0 if the replay never has the field.
     * @param {string} name Such as "transform.position.x".
     */
    number(name) {
        const leaf = this.history.leaves.get(this.prefix + name);
        return leaf ? (this.stored(2 * leaf.column) ?? leaf.remainder) / 2 ** (fractionBits[leaf.kind] ?? 0) : 0;
    }

    /** @param {Leaf} leaf */
    textOf(leaf) {
        const remainder = this.stored(2 * leaf.column) ?? leaf.remainder;
        if (leaf.kind === 'entity') return remainder === 0 ? '' : this.history.actors[remainder].name;
        const quotient = this.stored(2 * leaf.column + 1) ?? leaf.quotient;
        return formatLeaf(leaf, BigInt(quotient) * seriesRadix + BigInt(remainder));
    }

    /** @param {string} name */
    text(name) {
        const leaf = this.history.leaves.get(this.prefix + name);
        return leaf ? this.textOf(leaf) : '';
    }

    /** @param {Table} table */
    fields(table) {
        return fieldsOf(table, (leaf) => {
            const text = this.textOf(leaf);
            const isRounded = this.history.roundsAt(this.tick) && !table.tuning && leaf.kind in fractionBits;
            return isRounded ? `≈ ${Number(Number(text).toFixed(3))}` : text;
        });
    }
}

export class ReplayHistory {
    /** @type {Map<string, Leaf>} By "health.current" for a component, and by "event:hit.position.x" for an event. */
    leaves = new Map();
    /** @type {number[]} In ascending order. */
    eventTicks = [];
    /** @type {Table[]} */
    eventTables = [];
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
        this.tables = readTables(reader);
        this.shapes = readShapes(reader);
        /** @type {Actor[]} */
        this.actors = reader.list((number) => this.#readActor(reader, number));
        this.#indexStretches(new Reader(reader.block()));
        this.#eventBytes = reader.block();
        this.#indexEvents(new Reader(this.#eventBytes));

        this.byName = new Map(this.actors.map((actor) => [actor.name, actor]));
        /** @type {Map<string, Table>} */
        this.components = new Map(this.tables.filter((t) => t.role === 'component').map((t) => [t.name, t]));
        for (const { name, role, leaves } of this.tables) {
            const prefix = role === 'component' ? name : `${role}:${name}`;
            for (const leaf of leaves) this.leaves.set(`${prefix}.${leaf.path}`, leaf);
        }
        for (const actor of this.actors) if (actor.sort === 'moving' && this.#standsStill(actor)) actor.sort = 'level';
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
            this.eventTables.push(tables[reader.varint()]);
            this.#eventOffsets.push(reader.at);
            while (reader.varint() !== 0) reader.varint();
        }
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
        return new Values(this, (key) => stored.get(key), this.eventTicks[index], `event:${table.name}.`);
    }
}

/**
 * @param {{first: number, last: number}} span Such as an actor's.
 * @param {number} tick
 */
export function existsAt({ first, last }, tick) {
    return first <= tick && tick <= last;
}
