// Describes a replay's events and commands, and finds those that match a query.
import { vectorIn } from './entities.js';
/** @import { ReplayHistory } from './history.js' */
/** @import { Table } from './tables.js' */

/**
 * @typedef {object} EventQuery
 * @property {string} search Words that must all occur, and comparisons such as `source=ash` or `amount>20`.
 * @property {string} entity An entity that any field must name, or "" for any.
 * @property {Set<string>} types
 */

/**
 * @param {ReplayHistory} history
 * @param {number} index
 */
export function typeOfEvent(history, index) {
    const { role, name } = history.eventTables[index];
    return role === 'command' ? `command.${name}` : name;
}

/**
 * `subject` is the actor that the event is about: its entity, or else its player, or else the world.
 * @param {ReplayHistory} history
 * @param {number} index
 */
export function describeEvent(history, index) {
    const values = history.eventValues(index);
    const fields = values.fields(history.eventTables[index]);
    const commander = history.commandPlayers.get(index);
    const player = commander ?? (fields.get('entity') ? undefined : fields.get('player'));
    const entity = player === undefined ? (fields.get('entity') ?? '') : `player ${player}`;
    if (commander === undefined) fields.delete('entity');
    return {
        tick: history.eventTicks[index],
        type: typeOfEvent(history, index),
        entity,
        subject: history.byName.has(entity) ? entity : 'world',
        fields,
        position: fields.has('position.x') ? vectorIn(values, 'position') : undefined,
    };
}

/**
 * Returns the names of the entities and the player that an event refers to.
 * @param {ReplayHistory} history
 * @param {number} index
 */
function partiesTo(history, index) {
    const values = history.eventValues(index);
    const leaves = history.eventTables[index].leaves.filter(({ kind }) => kind === 'entity');
    const player = history.commandPlayers.get(index) ?? values.text('player');
    return [...leaves.map((leaf) => values.textOf(leaf)), player === '' ? '' : `player ${player}`];
}

/**
 * The fields and their values are in lower case.
 * @typedef {(fields: Map<string, string>, table: Table) => boolean} EventTest
 */

/**
 * Numbers are equal however they are spelt, but the entity "007" is not the entity "7".
 * @param {string} text
 * @param {string} wanted
 * @param {boolean} isName
 */
function equalsWanted(text, wanted, isName) {
    return text === wanted || (text === '' ? wanted === 'null' : !isName && +text === +wanted);
}

/**
 * @param {string} field
 * @param {string} relation
 * @param {string} wanted
 * @returns {EventTest}
 */
function comparisonTest(field, relation, wanted) {
    return (fields, table) => {
        const text = fields.get(field)?.replace('≈ ', '');
        if (text === undefined) return false;
        if (relation === '=' || relation === '!=') {
            const kind = table.leaves.find(({ path }) => path.toLowerCase() === field)?.kind;
            return equalsWanted(text, wanted, kind === 'entity' || kind === 'name') === (relation === '=');
        }
        if (text === '') return false;
        if (relation.endsWith('=') && +text === +wanted) return true;
        return relation.startsWith('<') ? +text < +wanted : +text > +wanted;
    };
}

/**
 * @param {string} search
 * @returns {EventTest[]}
 */
function testsIn(search) {
    const terms = search.toLowerCase().matchAll(/(?:([\w.[\]]+)([<>!]=|[=<>]))?(?:"([^"]*)"?|(\S+))/g);
    return [...terms].map(([, field, relation, quoted, bare]) => {
        const wanted = quoted ?? bare;
        if (field) return comparisonTest(field, relation, wanted);
        // A bare word is not looked for in ticks or coordinates, where any digit would match nearly every event.
        return (fields) => [...fields].some(([path, text]) => !/^tick$|\.[xyz]$/.test(path) && text.includes(wanted));
    });
}

/** The events that match a query. A long replay has very many, so they are searched a share at a time. */
export class EventSearch {
    /** @type {number[]} The indices of the matches so far, ascending. */
    matches = [];
    /** @type {number[]} The tick of each. */
    ticks = [];
    #next = 0;
    #query;
    #tests;

    /**
     * @param {ReplayHistory} history
     * @param {EventQuery} query
     */
    constructor(history, query) {
        this.history = history;
        this.#query = query;
        this.#tests = testsIn(query.search);
    }

    get isDone() {
        return this.#next === this.history.eventTicks.length;
    }

    /** @param {number} index */
    #accepts(index) {
        const { history } = this;
        if (!this.#query.types.has(typeOfEvent(history, index))) return false;
        if (this.#query.entity && !partiesTo(history, index).includes(this.#query.entity)) return false;
        if (this.#tests.length === 0) return true;
        const { tick, type, entity, fields } = describeEvent(history, index);
        const all = [['entity', entity], ...fields, ['tick', String(tick)], ['type', type]];
        const lowered = new Map(all.map(([path, text]) => [path.toLowerCase(), text.toLowerCase()]));
        return this.#tests.every((test) => test(lowered, history.eventTables[index]));
    }

    /** @param {number} milliseconds How long to go on for. */
    work(milliseconds) {
        for (const end = performance.now() + milliseconds; !this.isDone; ++this.#next) {
            if (this.#next % 256 === 255 && performance.now() > end) return;
            if (!this.#accepts(this.#next)) continue;
            this.matches.push(this.#next);
            this.ticks.push(this.history.eventTicks[this.#next]);
        }
    }
}
