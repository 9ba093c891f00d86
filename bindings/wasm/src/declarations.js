// The part of a game that declares its types.
import { asText, attemptIn, call, engine, make } from './calls.js';
import { encode } from './codec.js';
import { Handle, using } from './handle.js';
import { anySize, withMembers } from './members.js';
import { Scene } from './scene.js';
import { GameTypes, roles } from './types.js';
/** @import { Engine } from './engine.js' */
/** @import { Game } from './game.js' */
/** @import { Members } from './members.js' */
/** @import { Role } from './values.js' */

/** @typedef {(module: Engine, game: number) => unknown} Step Something that bears on how a scene is read. */

export class Declarations extends Handle {
    /** @readonly For the package itself, as is `steps`. */
    types = new GameTypes();
    /** @readonly @type {Step[]} The module that loads scenes takes them again. */
    steps = [];

    /**
     * With all of fixstep's own components and systems.
     * @param {string} [name] Without one, it is the game of the fixstep command.
     */
    constructor(name, version = '') {
        super('game', make('game_new', name === undefined ? 0 : asText(name), asText(version)));
    }

    /**
     * Declares a type, which is then hashed, saved and set by scenes like any other.
     * @param {Role} role
     * @param {string} name
     * @param {Members} members
     * @param {number} rowsPerEntity The capacity of a list, a queue or an event.
     * @param {Record<string, unknown>} [defaults] The other fields start at zero, or none.
     */
    declare(role, name, members, rowsPerEntity = 1, defaults) {
        const row = defaults && rowOf(name, members, defaults);
        const rest = [row?.byteLength ?? anySize, row ?? 0, rowsPerEntity];
        return this.#take((module, game) => {
            const declare = (/** @type {DataView} */ packed, /** @type {number} */ count) =>
                attemptIn(module, 'game_declare', [game, roles.indexOf(role), asText(name), packed, count, ...rest]);
            withMembers(members, game, declare, module);
        });
    }

    /**
     * Declares one of the game's types as it was, for snapshots of release 0.1.0, which don't describe their types.
     * @param {string} name
     * @param {Members} members
     */
    declareFormer(name, members) {
        withMembers(members, this.address, (packed, count) =>
            call('game_declare_former', this, asText(name), packed, count, anySize, 0),
        );
        return this;
    }

    /**
     * Declares a label, so that the rules know the word whether or not the scene uses it.
     * @param {string} name
     */
    label(name) {
        return this.#take((module, game) => attemptIn(module, 'game_label', [game, asText(name)]));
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
     * Keeps the last tick's events of one type as state, in the list "last.NAME", for a system of any phase.
     * @param {string} name
     */
    keepEvents(name) {
        call('game_keep_events', this, asText(name));
        return this;
    }

    /**
     * While the component is enabled, the standard systems leave its entity where yours puts it. Add that one before
     * "follow_movers", and let it move each entity for which `isMovedBy` holds.
     * @param {string} component
     */
    motion(component) {
        return this.#take((module, game) => attemptIn(module, 'game_add_motion', [game, asText(component)]));
    }

    /** @param {Step} step */
    #take(step) {
        step(engine, this.address);
        this.steps.push(step);
        return this;
    }
}

/**
 * Only the engine knows how a type lies in memory, so it is first declared in a game of its own.
 * @type {(name: string, members: Members, values: unknown) => DataView}
 */
function rowOf(name, members, values) {
    return using(new Declarations().declare('component', 'trial', members), (trial) =>
        using(new Scene(/** @type {Game} */ (trial)), (scene) =>
            using(scene.build(), (rules) => encode(rules.typeOf(rules.table('component', 'trial')), values, name)),
        ),
    );
}
