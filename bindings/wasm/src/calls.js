// Calls into the C interface: memory, statuses and handles.
import createEngine from './engine.js';

export const engine = await createEngine();

const statuses = /** @type {const} */ ([
    'ok',
    'absent',
    'full',
    'bad_argument',
    'bad_input',
    'refused',
    'unsupported',
    'no_memory',
]);
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export class FixstepError extends Error {
    /**
     * @param {(typeof statuses)[number]} status
     * @param {string} message
     */
    constructor(status, message) {
        super(message);
        this.name = 'FixstepError';
        this.status = status;
    }
}

/** @param {number} size */
export function allocate(size) {
    const address = engine._malloc(Math.max(size, 1));
    if (address === 0) throw new FixstepError('no_memory', 'there is not enough memory');
    return address;
}

/** Where calls leave their results. It holds the largest struct. */
export const out = allocate(128);

let view = new DataView(engine.HEAPU8.buffer);
/** Ask again after every call, since memory that grows is a new buffer. */
export function memory() {
    if (view.buffer !== engine.HEAPU8.buffer) view = new DataView(engine.HEAPU8.buffer);
    return view;
}

export const u32 = (/** @type {number} */ address) => memory().getUint32(address, true);
export const u64 = (/** @type {number} */ address) => memory().getBigUint64(address, true);
export const i64 = (/** @type {number} */ address) => memory().getBigInt64(address, true);

/** @param {number} address */
export function textAt(address) {
    return decoder.decode(engine.HEAPU8.subarray(address, engine.HEAPU8.indexOf(0, address)));
}

/**
 * The caller frees it.
 * @param {string | ArrayBufferView} value
 */
export function copyIn(value) {
    if (typeof value !== 'string' && !ArrayBuffer.isView(value)) {
        throw new FixstepError('bad_argument', 'an argument is missing, or is no text, typed array or handle');
    }
    const bytes =
        typeof value === 'string'
            ? encoder.encode(`${value}\0`)
            : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const address = allocate(bytes.length);
    engine.HEAPU8.set(bytes, address);
    return address;
}

/** @type {unknown[]} What systems have thrown. It waits here, since it must not unwind a tick. */
export const thrown = [];

/**
 * The engine would take a number for an address.
 * @param {string} value
 */
export function asText(value) {
    if (typeof value === 'string') return value;
    throw new FixstepError('bad_argument', `a name must be a string, not of the type "${typeof value}"`);
}

/**
 * @param {string} name
 * @param {(number | bigint)[]} values
 */
function statusOf(name, values) {
    try {
        return statuses[engine[`_fxs_${name}`](...values)];
    } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        throw new FixstepError('bad_argument', 'an entity must be a bigint, as `bits` gives it, and a count a number');
    }
}

/** @typedef {number | bigint | string | ArrayBufferView | Handle} Argument Text and arrays go by address. */

/**
 * False if what was asked for is absent. It throws on any other failure.
 * @param {string} name
 * @param {Argument[]} values
 */
export function attempt(name, ...values) {
    /** @type {number[]} */
    const copies = [];
    const thrownBefore = thrown.length;
    try {
        const plain = values.map((value) => {
            if (value instanceof Handle) return value.address;
            if (typeof value === 'number' || typeof value === 'bigint') return value;
            return copies[copies.push(copyIn(value)) - 1];
        });
        const status = statusOf(name, plain);
        if (thrown.length > thrownBefore) throw thrown.splice(thrownBefore)[0];
        if (status === 'ok' || status === 'absent') return status === 'ok';
        throw new FixstepError(status, status === 'full' ? 'the world is full' : textAt(engine._fxs_error()));
    } finally {
        for (const address of copies) engine._free(address);
    }
}

/**
 * For calls in which only a name can be absent.
 * @param {string} name
 * @param {Argument[]} values
 */
export function call(name, ...values) {
    if (!attempt(name, ...values)) throw new FixstepError('absent', textAt(engine._fxs_error()));
}

/**
 * The handle or the 32-bit number that a call gives through its last argument.
 * @param {string} name
 * @param {Argument[]} values
 */
export function make(name, ...values) {
    call(name, ...values, out);
    return u32(out);
}

/**
 * Copies an fxs_bytes, and frees it.
 * @param {number} handle
 */
export function takeBytes(handle) {
    const address = engine._fxs_bytes_data(handle);
    const bytes = engine.HEAPU8.slice(address, address + engine._fxs_bytes_size(handle));
    engine._fxs_bytes_free(handle);
    return bytes;
}

export const takeText = (/** @type {number} */ handle) => decoder.decode(takeBytes(handle));

const list = { address: 0, bytes: 0 };
/**
 * For calls that fill an array. It lasts until the next of them.
 * @param {number} itemSize
 * @param {string} name
 * @param {Argument[]} values
 */
export function fill(itemSize, name, ...values) {
    for (;;) {
        const count = attempt(name, ...values, list.address, Math.floor(list.bytes / itemSize), out) ? u32(out) : 0;
        if (count * itemSize <= list.bytes) return { address: list.address, count };
        const larger = allocate(2 * count * itemSize);
        engine._free(list.address);
        Object.assign(list, { address: larger, bytes: 2 * count * itemSize });
    }
}

/** Something in the engine's memory, which the garbage collector does not see. */
export class Handle {
    #address;
    #kind;

    /**
     * @param {string} kind
     * @param {number} address
     */
    constructor(kind, address) {
        this.#kind = kind;
        this.#address = address;
    }

    get address() {
        if (this.#address === 0) throw new FixstepError('bad_argument', `this ${this.#kind} has been freed`);
        return this.#address;
    }

    get kind() {
        return this.#kind;
    }

    /** Using it afterwards throws. */
    free() {
        engine[`_fxs_${this.#kind}_free`](this.#address);
        this.#address = 0;
    }
}

/**
 * The engine would take one kind of handle for another.
 * @template T
 * @param {string} kind
 * @param {T} handle
 */
export function ofKind(kind, handle) {
    if (handle instanceof Handle && handle.kind === kind) return handle;
    const given = handle instanceof Handle ? handle.kind : typeof handle;
    throw new FixstepError('bad_argument', `an argument must be of the kind "${kind}", not "${given}"`);
}
