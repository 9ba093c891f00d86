// An entity's fields as the inspector and the plots show them: at one tick, or one of them at every tick.
import { existsAt } from './history.js';
import { unitOf } from './units.js';
/** @import { Actor, ReplayHistory } from './history.js' */
/** @import { Leaf, Table } from './tables.js' */

/** A field of a table, or with three leaves the length of a vector. @typedef {{leaves: Leaf[], unit: string}} Field */

/** A page's queue tables hold drawing data (src/looks.hpp and others), not game state. */
const hiddenRoles = new Set(['queue', 'event', 'command']);
const wordKinds = new Set(['boolean', 'entity', 'choice', 'name']);

/** @param {Table} table */
const labelOfTable = (table) => (table.role === 'input' ? 'input.' : '') + table.name;

/** @type {WeakMap<Table, Map<string, Field>>} */
const fieldsByTable = new WeakMap();

/**
 * Returns a table's fields by path. After the "z" of each vector comes its "length".
 * @param {Table} table
 */
function fieldsInTable(table) {
    const known = fieldsByTable.get(table);
    if (known) return known;
    /** @type {Map<string, Field>} */
    const fields = new Map();
    const paths = new Set(table.leaves.map(({ path }) => path));
    table.leaves.forEach((leaf, index) => {
        const unit = unitOf(table.name, leaf.path, leaf.kind);
        fields.set(leaf.path, { leaves: [leaf], unit });
        const [stem, leaves] = [leaf.path.slice(0, -1), table.leaves.slice(Math.max(0, index - 2), index + 1)];
        const isVector = stem.endsWith('.') && leaves.map(({ path }) => path).join() === `${stem}x,${stem}y,${stem}z`;
        if (isVector && leaf.kind === 'fixed' && !paths.has(`${stem}w`) && !paths.has(`${stem}length`))
            fields.set(`${stem}length`, { leaves, unit });
    });
    fieldsByTable.set(table, fields);
    return fields;
}

/**
 * Returns an actor's values for one table, if it has that table at the tick. The input of tick N is the one that leads
 * from state N to the next, as in an input log and in `diff`. The world holds it in that next state.
 * @param {ReplayHistory} history
 * @param {Actor} actor
 * @param {Table} table
 * @param {number} tick
 */
function rowAt(history, actor, table, tick) {
    const held = table.role === 'input' ? tick + 1 : tick;
    if (!existsAt(actor, tick) || !existsAt(actor, held)) return undefined;
    const values = history.valuesAt(actor, held);
    return values.presence(table) === 'absent' ? undefined : values;
}

/** @typedef {{presence: string, rows: Map<string, {text: string, unit: string}>}} ShownTable */

/**
 * Returns an entity's formatted fields, by table.
 * @param {ReplayHistory} history
 * @param {string} name
 * @param {number} tick
 * @param {string} [field] If given, only the table of this field is wanted.
 */
export function tablesOf(history, name, tick, field) {
    /** @type {Map<string, ShownTable>} */
    const tables = new Map();
    for (const actor of history.actorsNamed(name)) {
        for (const table of history.tables.filter(({ role }) => !hiddenRoles.has(role))) {
            const values = (field?.startsWith(labelOfTable(table)) ?? true) && rowAt(history, actor, table, tick);
            if (!values) continue;
            const [texts, rows] = [values.fields(table), new Map()];
            for (const [path, { leaves, unit }] of fieldsInTable(table)) {
                const text = texts.get(leaves[0].path);
                if (text === undefined) continue;
                const length = leaves.length > 1 && Math.hypot(...leaves.map((leaf) => values.numberOf(leaf)));
                const shown = text.startsWith('≈')
                    ? `≈ ${+Number(length).toFixed(3)}`
                    : `${+Number(length).toFixed(6)}`;
                rows.set(path, { text: length === false ? text : shown, unit });
            }
            tables.set(labelOfTable(table), { presence: values.presence(table), rows });
        }
    }
    return tables;
}

/**
 * @param {ReplayHistory} history
 * @param {string} name Such as "velocity.linear.length" or "input.controls.turn".
 */
export function findField(history, name) {
    for (const table of history.tables.filter(({ role }) => !hiddenRoles.has(role))) {
        const prefix = `${labelOfTable(table)}.`;
        const field = name.startsWith(prefix) && fieldsInTable(table).get(name.slice(prefix.length));
        if (field) return { table, ...field, isWord: wordKinds.has(field.leaves[0].kind) };
    }
    return undefined;
}

/**
 * Returns a field's value at each tick of a replay, from its first. It is NaN where the entity lacks the field.
 * @param {ReplayHistory} history
 * @param {string} entity
 * @param {string} name
 * @param {string[]} words A value that is no number is given as an index into these, to which it is added if new.
 */
export function sampleField(history, entity, name, words) {
    const samples = new Float64Array(history.last - history.first + 1).fill(NaN);
    const field = findField(history, name);
    if (!field) return samples;
    const { table, leaves, isWord } = field;
    // An item of a list counts only while the list is long enough.
    const lists = [...leaves[0].path.matchAll(/\[(\d+)\]/g)].flatMap(({ 1: item, index, input }) => {
        const count = table.leaves.find(({ path }) => path === `${input.slice(0, index)}.count`);
        return count ? [{ count, item: Number(item) }] : [];
    });
    for (const actor of history.actorsNamed(entity)) {
        for (let tick = actor.first; tick <= actor.last; ++tick) {
            const values = rowAt(history, actor, table, tick);
            if (!values || lists.some(({ count, item }) => item >= values.numberOf(count))) continue;
            const numbers = leaves.map((leaf) => values.numberOf(leaf));
            const word = isWord ? values.textOf(leaves[0]) || '–' : '';
            if (isWord && !words.includes(word)) words.push(word);
            const number = leaves.length > 1 ? Math.hypot(...numbers) : numbers[0];
            samples[tick - history.first] = isWord ? words.indexOf(word) : number;
        }
    }
    return samples;
}
