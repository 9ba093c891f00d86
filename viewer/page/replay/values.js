// Reads and formats the fields of an actor or an event.
import { seriesRadix } from './series.js';
import { fieldsOf, formatLeaf, fractionBits } from './tables.js';
/** @import { ReplayHistory } from './history.js' */
/** @import { Leaf, Table } from './tables.js' */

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

    /** @param {string} table One of the page's own tables of drawing data, such as "contacts". */
    hasOwn(table) {
        return this.presence(this.history.ownTables.get(table)) !== 'absent';
    }

    /**
     * Returns a field for drawing: accurate within the world's limits, and 0 if the replay never has the field.
     * @param {string} name Such as "transform.position.x".
     */
    number(name) {
        const leaf = this.history.leaves.get(this.prefix + name);
        return leaf ? (this.stored(2 * leaf.column) ?? leaf.remainder) / 2 ** (fractionBits[leaf.kind] ?? 0) : 0;
    }

    /**
     * Returns a field of any size, as nearly as a JavaScript number can hold it.
     * @param {Leaf} leaf
     */
    numberOf(leaf) {
        const quotient = this.stored(2 * leaf.column + 1) ?? leaf.quotient;
        const raw = quotient * Number(seriesRadix) + (this.stored(2 * leaf.column) ?? leaf.remainder);
        return (leaf.kind === 'unsigned' && raw < 0 ? raw + 2 ** 64 : raw) / 2 ** (fractionBits[leaf.kind] ?? 0);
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
