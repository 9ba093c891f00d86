// Scenes that are built in memory.
import { asText, call, make } from './calls.js';
import { FixstepError } from './error.js';
import { Handle, ofKind } from './handle.js';
import { toFixed } from './numbers.js';
import { Rules } from './rules.js';
/** @import { Game } from './game.js' */

/**
 * Values by path, such as `{'collider.shape': 'box', 'collider.size.x': 4}`. Null only adds the component.
 * @typedef {Record<string, string | number | boolean | null>} Fields
 */

export class Scene extends Handle {
    #types;

    /**
     * @param {Game} game
     * @param {Fields} settings Such as `{'world.tick_rate': 30}`, and the singletons.
     */
    constructor(game, settings = {}) {
        super('scene', make('scene_new', ofKind('game', game)));
        this.#types = game.types;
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
        const [packed, indices] = [BigInt64Array.from(vertices, toFixed), Uint32Array.from(corners)];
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
        return new Rules(make('rules_build', this), this.#types);
    }
}
