// The members of a game's own types.
import { attemptIn, copyIn, engine } from './calls.js';
import { FixstepError } from './error.js';
import { constants } from './generated/native.js';
import { packStructs } from './structs.js';
/** @import { Argument } from './calls.js' */
/** @import { Engine } from './engine.js' */

const kinds = /** @type {const} */ ([
    'bool',
    'int8',
    'int16',
    'int32',
    'int64',
    'uint8',
    'uint16',
    'uint32',
    'uint64',
    'fixed',
    'axis',
    'ticks',
    'entity',
    'prefab',
    'label',
    'vec3',
    'quat',
    'transform',
]);
/** FXS_ANY_SIZE. */
export const anySize = -1;

/** @typedef {import('./values.js').Member<(typeof kinds)[number] | Options>} Member */
/** @typedef {Record<string, Member>} Members */

class Options {
    /**
     * @param {Member | undefined} member
     * @param {{choices?: string, low?: number, high?: number, flags?: number}} options
     */
    constructor(member, options) {
        this.member = member;
        this.options = options;
    }
}

/** @type {(...names: string[]) => Options} One of these words. */
export const oneOf = (...names) => new Options(undefined, { choices: names.join(',') });
/** @type {(member: Member, low: number, high: number) => Options} Inputs are clamped, and scenes checked. */
export const between = (member, low, high) => new Options(member, { low, high });
/** @type {(member: Member) => Options} State that scenes do not set. */
export const internal = (member) => new Options(member, { flags: constants.internal });
/** @type {(member: Member) => Options} Of an input: it is taken as zero, and not as held, while inputs are late. */
export const predictedAsZero = (member) => new Options(member, { flags: constants.predicted_as_zero });

/**
 * The 32-bit number that a call gives through its last argument, in either module.
 * @type {(module: Engine, name: string, ...values: Argument[]) => number}
 */
export function makeIn(module, name, ...values) {
    const result = copyIn(new Uint32Array(1), module);
    try {
        attemptIn(module, name, [...values, result]);
        return new DataView(module.HEAPU8.buffer).getUint32(result, true);
    } finally {
        module._free(result);
    }
}

/**
 * Lends the fxs_members of a struct to a function, and declares the structs inside it.
 * @template T
 * @param {Members} members
 * @param {number} game
 * @param {(packed: DataView, count: number) => T} use
 * @returns {T}
 */
export function withMembers(members, game, use, module = engine) {
    /** @type {number[]} */
    const texts = [];
    const text = (/** @type {string} */ value) => texts[texts.push(copyIn(value, module)) - 1];

    /** @type {(name: string, member: Member | undefined) => Record<string, any>} */
    function describe(name, member) {
        if (member instanceof Options) {
            const { choices, flags = 0, ...range } = member.options;
            const inner =
                choices === undefined
                    ? describe(name, member.member)
                    : { kind: constants.choice, choices: text(choices) };
            return { ...inner, ...range, flags: flags | (inner.flags ?? 0) };
        }
        if (Array.isArray(member)) {
            const item = describe(name, member[0]);
            if (!item.count && Number.isInteger(member[1]) && member[1] > 0) return { ...item, count: member[1] };
            throw new FixstepError('bad_argument', `"${name}" must be a member that is no array, and a length above 0`);
        }
        if (typeof member === 'object' && member !== null) {
            const declare = (/** @type {DataView} */ packed, /** @type {number} */ count) =>
                makeIn(module, 'game_declare_struct', game, name, packed, count, anySize, 0);
            return { kind: withMembers(/** @type {Members} */ (member), game, declare, module) };
        }
        if (member && kinds.includes(member)) return { kind: constants[member === 'prefab' ? 'name' : member] };
        throw new FixstepError('bad_argument', `there is no kind of member "${member}"`);
    }

    try {
        const all = Object.entries(members).map(([name, member]) => ({ ...describe(name, member), name: text(name) }));
        return use(packStructs('member', ...all), all.length);
    } finally {
        for (const address of texts) module._free(address);
    }
}
