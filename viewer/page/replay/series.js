// One field's values over time, as src/series.cpp packs them. Each stretch (a block of ticks) is unpacked on demand.
import { Reader } from './reader.js';

/** A value is stored in two parts: its remainder and its quotient when divided by this. */
export const seriesRadix = 2n ** 49n;
const orders = 4;

/**
 * Returns how many items of an ascending list are at most `bound`.
 * @param {ArrayLike<number>} sorted
 * @param {number} bound
 */
export function countUpTo(sorted, bound) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if (sorted[middle] <= bound) low = middle + 1;
        else high = middle;
    }
    return low;
}

/** @param {Reader} reader */
function unpackStretch(reader) {
    const shape = reader.varint();
    const unit = 2 ** reader.varint();
    const values = new Array(Math.floor(shape / orders) + 1).fill(0);
    const differences = new Reader(reader.block());
    for (let i = 0; !differences.done; ++i) {
        values[i] = differences.signed() * unit;
        if (values[i] === 0) i += differences.varint();
    }
    for (let order = shape % orders; order > 0; --order) {
        for (let i = order; i < values.length; ++i) values[i] += values[i - 1];
    }
    return /** @type {number[]} */ (values);
}

export class Series {
    /** @type {number[]} The first tick of each stretch. */
    #starts = [];
    /** @type {number[]} */
    #offsets = [];
    /** @type {{index: number, values: number[]}[]} A cache of two stretches, since a trail can span two. */
    #unpacked = [];
    #bytes;

    /** @param {Uint8Array} bytes */
    constructor(bytes) {
        this.#bytes = bytes;
    }

    /**
     * Indexes the stretch at the reader's position, and skips over it.
     * @param {Reader} reader
     * @param {number} origin
     */
    addStretch(reader, origin) {
        this.#starts.push(origin + reader.varint());
        this.#offsets.push(reader.at);
        reader.varint();
        reader.varint();
        reader.block();
    }

    /**
     * Whether the series starts at this tick and never changes.
     * @param {number} tick
     */
    isSteadyFrom(tick) {
        const isSingle = this.#starts.length === 1 && new Reader(this.#bytes, this.#offsets[0]).varint() < orders;
        return isSingle && this.#starts[0] === tick;
    }

    /**
     * Returns the value at a tick, or undefined before the first change.
     * @param {number} tick
     */
    at(tick) {
        const index = countUpTo(this.#starts, tick) - 1;
        if (index < 0) return undefined;
        if (this.#unpacked[index % 2]?.index !== index) {
            this.#unpacked[index % 2] = { index, values: unpackStretch(new Reader(this.#bytes, this.#offsets[index])) };
        }
        const { values } = this.#unpacked[index % 2];
        return values[Math.min(tick - this.#starts[index], values.length - 1)];
    }
}
