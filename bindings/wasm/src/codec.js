// Rows and arguments as JavaScript values, by their types.
import { FixstepError } from './error.js';
import { fromFixed, toFixed } from './numbers.js';
/** @import { Type } from './types.js' */

/**
 * @typedef {object} Names
 * @property {(list: string, name: string) => number} indexOf
 * @property {(list: string, index: number) => unknown} nameOf
 */

const noIndex = 0xffffffff;
const isTuple = (/** @type {Type} */ type) => type.name === 'vec3' || type.name === 'quat';
/** A list of one stands for a value that may be missing. */
const isOptional = (/** @type {Type} */ type) => type.kind === 'list' && type.count === 1;
const firstItem = (/** @type {Type} */ type) => type.size - type.count * type.item.size;
const isSigned = (/** @type {Type} */ type) => ['int', 'fixed', 'axis', 'ticks'].includes(type.kind);

/** @type {(type: Type, view: DataView, at: number) => void} */
export function reset(type, view, at) {
    new Uint8Array(view.buffer, view.byteOffset + at, type.size).fill(0);
    for (let i = 0; i < type.defaults.length; i += 2) view.setUint8(at + type.defaults[i], type.defaults[i + 1]);
}

/** @type {(type: Type, view: DataView, at: number) => bigint} */
function bitsAt(type, view, at) {
    if (type.size === 8) return isSigned(type) ? view.getBigInt64(at, true) : view.getBigUint64(at, true);
    const bits =
        type.size === 4 ? view.getUint32(at, true) : type.size === 2 ? view.getUint16(at, true) : view.getUint8(at);
    return isSigned(type) ? BigInt.asIntN(8 * type.size, BigInt(bits)) : BigInt(bits);
}

/** @type {(type: Type, view: DataView, at: number, names?: Names) => any} */
export function decode(type, view, at, names) {
    if (type.kind === 'record') {
        const values = type.fields.map((field) => decode(field.type, view, at + field.offset, names));
        return isTuple(type) ? values : Object.fromEntries(values.map((value, i) => [type.fields[i].name, value]));
    }
    if (type.item) {
        const length = type.kind === 'list' ? view.getUint32(at, true) : type.count;
        const first = at + firstItem(type);
        const items = Array.from({ length }, (_, i) => decode(type.item, view, first + i * type.item.size, names));
        return isOptional(type) ? items[0] : items;
    }
    const bits = bitsAt(type, view, at);
    if (type.kind === 'fixed' || type.kind === 'axis') return fromFixed(type.kind === 'axis' ? bits << 16n : bits);
    if (type.kind === 'bool') return bits !== 0n;
    if (type.kind === 'choice') return type.choices[Number(bits)];
    if (type.kind === 'name') return names?.nameOf(type.name, Number(bits));
    return type.size === 8 && type.kind !== 'ticks' ? bits : Number(bits);
}

/** Writes values over a row, and says where in it one is wrong. */
export class Encoder {
    /**
     * @param {DataView} view
     * @param {Names} [names]
     */
    constructor(view, names) {
        this.view = view;
        this.names = names;
    }

    /** @type {(path: string, cause: string) => never} */
    refuse(path, cause) {
        throw new FixstepError('bad_argument', `"${path}" ${cause}`);
    }

    /** @type {(type: Type, value: any, at: number, path: string, range?: [number, number] | null) => void} */
    write(type, value, at, path, range) {
        if (type.kind === 'record') return this.#record(type, value, at, path, range);
        if (type.item)
            return this.#items(
                type,
                isOptional(type) ? [value].filter((v) => v !== undefined) : value,
                at,
                path,
                range,
            );
        let bits = this.#bits(type, value, path);
        const number = type.kind === 'fixed' || type.kind === 'axis' ? fromFixed(bits) : Number(bits);
        if (range && (number < fromFixed(toFixed(range[0])) || number > fromFixed(toFixed(range[1])))) {
            this.refuse(path, `is ${number}, which is outside the range from ${range[0]} to ${range[1]}`);
        }
        // Rounded as the engine rounds it: to nearest, with ties away from zero.
        if (type.kind === 'axis') bits = (bits + (bits < 0n ? 0x7fffn : 0x8000n)) >> 16n;
        const fitted = isSigned(type) ? BigInt.asIntN(8 * type.size, bits) : BigInt.asUintN(8 * type.size, bits);
        // `bits` gives an entity or a key with a sign.
        if (fitted !== bits && BigInt.asIntN(64, bits) !== (type.size === 8 ? bits : undefined)) {
            this.refuse(path, `is ${number}, which does not fit`);
        }
        for (let i = 0; i < type.size; ++i)
            this.view.setUint8(at + i, Number(BigInt.asUintN(8, bits >> BigInt(8 * i))));
    }

    /** @type {(type: Type, value: any, path: string) => bigint} */
    #bits(type, value, path) {
        if (typeof value === 'bigint') return value;
        if (type.kind === 'entity') return value === undefined ? 0n : this.refuse(path, 'must be an entity: a bigint');
        if (type.kind === 'name' && value === undefined) return BigInt(noIndex);
        if (type.kind === 'name' && typeof value === 'string' && this.names) {
            return BigInt(this.names.indexOf(type.name, value));
        }
        if (type.kind === 'choice' && typeof value === 'string') {
            if (!type.choices.includes(value)) this.refuse(path, `must be one of ${type.choices.join(', ')}`);
            return BigInt(type.choices.indexOf(value));
        }
        if ((typeof value !== 'number' && typeof value !== 'boolean') || Number.isNaN(value)) {
            this.refuse(path, `must be a number, not ${typeof value === 'string' ? 'text' : value}`);
        }
        if (type.kind === 'fixed' || type.kind === 'axis') return toFixed(Number(value));
        return Number.isInteger(Number(value)) ? BigInt(value) : this.refuse(path, `is ${value}, not a whole number`);
    }

    /** @type {Encoder['write']} */
    #record(type, value, at, path, range) {
        if (isTuple(type) && value?.length !== type.fields.length) {
            this.refuse(path, `must be an array of ${type.fields.length} numbers`);
        }
        if (typeof value !== 'object' || value === null || (!isTuple(type) && Array.isArray(value))) {
            this.refuse(path, `must be an object with any of ${type.fields.map(({ name }) => name).join(', ')}`);
        }
        if (type.name === 'target') {
            // A new target replaces the old one whole. Its point may be the origin.
            reset(type, this.view, at);
            value = { given: Boolean(value.entity || value.point), ...value };
        }
        Object.entries(value).forEach(([key, part], place) => {
            const field = isTuple(type) ? type.fields[place] : type.fields.find(({ name }) => name === key);
            if (!field)
                this.refuse(path, `has no field "${key}", but ${type.fields.map(({ name }) => name).join(', ')}`);
            const meansNone = ['name', 'entity'].includes(field.type.kind) || isOptional(field.type) || isTuple(type);
            if (part === undefined && !meansNone) return;
            this.write(field.type, part, at + field.offset, `${path}.${field.name}`, field.range ?? range);
        });
    }

    /** @type {Encoder['write']} */
    #items(type, items, at, path, range) {
        const isList = type.kind === 'list';
        if (!Array.isArray(items) || (isList ? items.length > type.count : items.length !== type.count)) {
            this.refuse(path, `must be an array of ${isList ? 'at most ' : ''}${type.count}`);
        }
        if (isList) this.view.setUint32(at, items.length, true);
        items.forEach((item, place) => {
            const own = at + firstItem(type) + place * type.item.size;
            if (isList) reset(type.item, this.view, own);
            this.write(type.item, item, own, isOptional(type) ? path : `${path}[${place}]`, range);
        });
    }
}

/**
 * A value's bytes, with the defaults for what it leaves out.
 * @type {(type: Type, value: unknown, path: string, names?: Names) => DataView}
 */
export function encode(type, value, path, names) {
    const view = new DataView(new ArrayBuffer(type.size));
    reset(type, view, 0);
    new Encoder(view, names).write(type, value, 0, path);
    return view;
}
