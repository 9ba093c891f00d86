// Calls into the C interface: memory and statuses.
import createEngine from './engine.js';
import { structs } from './generated/native.js';
import { FixstepError, statuses } from './error.js';
/** @import { Engine } from './engine.js' */

export const engine = await createEngine();

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** @param {number} size */
export function allocate(size, module = engine) {
    const address = module._malloc(Math.max(size, 1));
    if (address === 0) throw new FixstepError('no_memory', 'there is not enough memory');
    return address;
}

/** Where calls leave their results. It holds the largest struct. */
export const out = allocate(Math.max(...Object.values(structs).map(({ size }) => size)));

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
export function textAt(address, module = engine) {
    return decoder.decode(module.HEAPU8.subarray(address, module.HEAPU8.indexOf(0, address)));
}

/**
 * The caller frees it.
 * @param {string | ArrayBufferView} value
 */
export function copyIn(value, module = engine) {
    if (typeof value !== 'string' && !ArrayBuffer.isView(value)) {
        throw new FixstepError('bad_argument', 'an argument is missing, or is no text, typed array or handle');
    }
    const bytes =
        typeof value === 'string'
            ? encoder.encode(`${value}\0`)
            : new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    const address = allocate(bytes.length, module);
    module.HEAPU8.set(bytes, address);
    return address;
}

/** @type {unknown[]} What systems have thrown. It waits here, since it must not unwind a tick. */
const thrown = [];

/**
 * A function that the engine can call. It is there for good.
 * @param {string} signature As Emscripten spells it.
 * @param {(...values: any[]) => void} run
 */
export function callback(signature, run) {
    return engine.addFunction((...values) => {
        try {
            run(...values);
        } catch (error) {
            thrown.push(error);
        }
    }, signature);
}

/**
 * The engine would take a number for an address.
 * @param {string} value
 */
export function asText(value) {
    if (typeof value === 'string') return value;
    throw new FixstepError('bad_argument', `a name must be a string, not of the type "${typeof value}"`);
}

/**
 * @param {Engine} module
 * @param {string} name
 * @param {(number | bigint)[]} values
 */
function statusOf(module, name, values) {
    try {
        return statuses[module[`_fxs_${name}`](...values)];
    } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        throw new FixstepError('bad_argument', 'an entity must be a bigint, as `bits` gives it, and a count a number');
    }
}

/** @typedef {number | bigint | string | ArrayBufferView | {address: number}} Argument Text and arrays go by address. */

/**
 * False if what was asked for is absent. It throws on any other failure.
 * @param {Engine} module
 * @param {string} name
 * @param {Argument[]} values
 */
export function attemptIn(module, name, values) {
    /** @type {number[]} */
    const copies = [];
    const thrownBefore = thrown.length;
    try {
        const plain = values.map((value) => {
            if (typeof value === 'object' && value !== null && 'address' in value) return value.address;
            if (typeof value === 'number' || typeof value === 'bigint') return value;
            return copies[copies.push(copyIn(value, module)) - 1];
        });
        const status = statusOf(module, name, plain);
        if (thrown.length > thrownBefore) throw thrown.splice(thrownBefore)[0];
        if (status === 'ok' || status === 'absent') return status === 'ok';
        throw new FixstepError(status, status === 'full' ? 'the world is full' : textAt(module._fxs_error(), module));
    } finally {
        for (const address of copies) module._free(address);
    }
}

/** @type {(name: string, ...values: Argument[]) => boolean} */
export const attempt = (name, ...values) => attemptIn(engine, name, values);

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
export function takeBytes(handle, module = engine) {
    const address = module._fxs_bytes_data(handle);
    const bytes = module.HEAPU8.slice(address, address + module._fxs_bytes_size(handle));
    module._fxs_bytes_free(handle);
    return bytes;
}

export const takeText = (/** @type {number} */ handle) => decoder.decode(takeBytes(handle));

/** It starts with room for any single result, since a call that changes a world must not be made twice. */
const list = { address: allocate(4096), bytes: 4096 };
/**
 * For calls that fill an array. It lasts until the next of them.
 * @param {number} itemSize
 * @param {string} name
 * @param {Argument[]} values
 */
export function fill(itemSize, name, ...values) {
    for (;;) {
        const { address, bytes } = list;
        const isThere = attempt(name, ...values, address, Math.floor(bytes / itemSize), out);
        const count = isThere ? u32(out) : 0;
        if (count * itemSize <= bytes) return { address, count, isThere };
        // The old one is not freed: a call that has set off a hook may still be about to write there.
        Object.assign(list, { address: allocate(2 * count * itemSize), bytes: 2 * count * itemSize });
    }
}
