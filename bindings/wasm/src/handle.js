// What the engine has made, and the caller must free.
import { engine } from './calls.js';
import { FixstepError } from './error.js';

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

/**
 * Lends a handle to a function, and frees it afterwards.
 * @template {Handle} H, T
 * @param {H} handle
 * @param {(handle: H) => T} use
 */
export function using(handle, use) {
    try {
        return use(handle);
    } finally {
        handle.free();
    }
}
