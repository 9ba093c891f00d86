// A game's own types and systems, and scenes that are built in memory.
import { FixstepError, Handle, asText, call, copyIn, engine, make, ofKind, thrown } from './calls.js';
import { packFixed } from './numbers.js';
import { Rules, roles } from './rules.js';
import { World } from './world.js';
/** @import { Role } from './rules.js' */

const phases = /** @type {const} */ ([
    'input',
    'gravity',
    'movers',
    'characters',
    'projectiles',
    'bodies',
    'attachments',
    'triggers',
    'weapons',
    'blasts',
    'damage',
    'spawns',
    'senses',
]);
/** The fxs_kind, the size and the alignment of each. */
const memberKinds = {
    bool: [0, 1, 1],
    int32: [3, 4, 4],
    int64: [4, 8, 8],
    fixed: [9, 8, 8],
    axis: [10, 4, 4],
    ticks: [11, 8, 8],
    entity: [12, 8, 4],
    vec3: [15, 24, 8],
    quat: [16, 32, 8],
};
/** An fxs_member, in 32-bit words. */
const memberWords = { size: 10, name: 4, kind: 6 };

/** @type {(size: number, alignment: number) => number} */
const roundUp = (size, alignment) => Math.ceil(size / alignment) * alignment;

/**
 * Lays out a struct, and lends its fxs_members to a function.
 * @param {Record<string, keyof typeof memberKinds>} members
 * @param {(words: Uint32Array, count: number, size: number) => unknown} use
 */
function withMembers(members, use) {
    const kinds = Object.values(members).map((kind) => {
        if (Object.hasOwn(memberKinds, kind)) return memberKinds[kind];
        throw new FixstepError('bad_argument', `there is no kind of member "${kind}"`);
    });
    const names = Object.keys(members).map(copyIn);
    const words = new Uint32Array(memberWords.size * names.length);
    let [size, widest] = [0, 1];
    kinds.forEach(([kind, bytes, alignment], place) => {
        words[place * memberWords.size + memberWords.name] = names[place];
        words[place * memberWords.size + memberWords.kind] = kind;
        size = roundUp(size, alignment) + bytes;
        widest = Math.max(widest, alignment);
    });
    try {
        use(words, names.length, roundUp(size, widest));
    } finally {
        for (const address of names) engine._free(address);
    }
}

export class Game extends Handle {
    /**
     * With all of fixstep's own components and systems.
     * @param {string} [name] Without one, it is the game of the fixstep command.
     */
    constructor(name, version = '') {
        super('game', make('game_new', name === undefined ? 0 : asText(name), asText(version)));
    }

    /**
     * Declares a type, which is then hashed, saved and set by scenes like any other. Its fields start at zero.
     * @param {Role} role
     * @param {string} name
     * @param {Record<string, keyof typeof memberKinds>} members
     * @param {number} rowsPerEntity The capacity of a list, a queue or an event.
     */
    declare(role, name, members, rowsPerEntity = 1) {
        withMembers(members, (words, count, size) =>
            call('game_declare', this, roles.indexOf(role), asText(name), words, count, size, 0, rowsPerEntity),
        );
        return this;
    }

    /**
     * Declares one of the game's types as it was, for snapshots of release 0.1.0, which don't describe their types.
     * @param {string} name
     * @param {Record<string, keyof typeof memberKinds>} members
     */
    declareFormer(name, members) {
        withMembers(members, (words, count, size) =>
            call('game_declare_former', this, asText(name), words, count, size, 0),
        );
        return this;
    }

    /**
     * Declares a label, so that the rules know the word whether or not the scene uses it.
     * @param {string} name
     */
    label(name) {
        call('game_label', this, asText(name));
        return this;
    }

    /**
     * Lets files open that hold rows of a type which the game no longer has. The rows are dropped.
     * @param {string} name
     */
    retire(name) {
        call('game_retire', this, asText(name));
        return this;
    }

    /**
     * Adds a system at the end of its phase. It must keep nothing of its own from tick to tick. If it throws, the tick
     * is finished without the rest of it, and then the call that stepped throws.
     * @param {(typeof phases)[number]} phase
     * @param {string} name
     * @param {(world: World) => void} run The world is valid for the call.
     */
    system(phase, name, run) {
        const callback = engine.addFunction((address) => {
            /** @type {World | undefined} */
            let world;
            try {
                world = new World(address);
                run(world);
            } catch (error) {
                thrown.push(error);
            } finally {
                world?.free();
            }
        }, 'vii');
        call('game_add_system', this, phases.indexOf(phase), asText(name), callback, 0);
        return this;
    }
}

/**
 * Values by path, such as `{'collider.shape': 'box', 'collider.size.x': 4}`. Null only adds the component.
 * @typedef {Record<string, string | number | boolean | null>} Fields
 */

export class Scene extends Handle {
    /**
     * @param {Game} game
     * @param {Fields} settings Such as `{'world.tick_rate': 30}`, and the singletons.
     */
    constructor(game, settings = {}) {
        super('scene', make('scene_new', ofKind('game', game)));
        this.#set(0, settings);
    }

    /**
     * @param {number} blueprint
     * @param {Fields} fields
     */
    #set(blueprint, fields) {
        for (const [path, value] of Object.entries(fields)) {
            call('scene_set', this, blueprint, path, value === null ? 0 : String(value));
        }
        return this;
    }

    /**
     * @param {string} name For "collider.file".
     * @param {ArrayLike<number>} vertices Three numbers for each.
     * @param {ArrayLike<number>} corners Three for each triangle.
     */
    mesh(name, vertices, corners) {
        if (vertices.length % 3 !== 0 || corners.length % 3 !== 0) {
            throw new FixstepError('bad_argument', 'vertices and corners come in threes');
        }
        const [packed, indices] = [packFixed(vertices), Uint32Array.from(corners)];
        call('scene_add_mesh', this, asText(name), packed, vertices.length / 3, indices, corners.length / 3);
        return this;
    }

    /**
     * @param {string} name
     * @param {Fields} fields
     */
    entity(name, fields) {
        return this.#set(make('scene_add_entity', this, asText(name)), fields);
    }

    /**
     * @param {string} name
     * @param {Fields} fields
     */
    prefab(name, fields) {
        return this.#set(make('scene_add_prefab', this, asText(name)), fields);
    }

    build() {
        return new Rules(make('rules_build', this));
    }
}
