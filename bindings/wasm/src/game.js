// A game's own systems, hooks, trajectories, gravity fields and weapon parts.
import { asText, attemptIn, call, callback, i64, memory, textAt } from './calls.js';
import { Encoder, decode } from './codec.js';
import { Declarations } from './declarations.js';
import { FixstepError } from './error.js';
import { using } from './handle.js';
import { fromFixed } from './numbers.js';
import { readStruct, writeStruct } from './structs.js';
import { Made, World } from './world.js';
/** @import { Pull } from './generated/standard.js' */
/** @import { Type } from './types.js' */
/** @import { Entity, Given, Transform, Vec3 } from './values.js' */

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

/**
 * One tick of a mover. `step` is the distance that its speed covers, and `progress` that of its last stride.
 * @typedef {{position: Vec3, origin: Vec3, target: Vec3, heading: Vec3, up: Vec3, step: number, progress: number,
 *     isNewTarget: boolean}} Journey
 */
/** @typedef {{weapon: Entity, holder: Entity, aim: Transform}} Discharge One shot. `aim` looks along +X. */

/**
 * What a game's function has returned. A slip in it would otherwise do nothing, silently.
 * @template {object} T
 * @param {T} answer
 * @param {string[]} fields
 */
function checked(answer, fields) {
    for (const [key, value] of Object.entries(answer ?? {})) {
        if (!fields.includes(key)) {
            throw new FixstepError('bad_argument', `the answer has no field "${key}", but ${fields.join(', ')}`);
        }
        if ([value].flat().some(Number.isNaN)) throw new FixstepError('bad_argument', `the answer's "${key}" is NaN`);
    }
    return answer;
}

/** Each function that it is given must keep nothing of its own from tick to tick. A world is valid for the call. */
export class Game extends Declarations {
    /**
     * Adds a system at the end of its phase. If it throws, the tick is finished without the rest of it, and then the
     * call that stepped throws.
     * @param {(typeof phases)[number]} phase
     * @param {string} name
     * @param {(world: World) => void} run
     */
    system(phase, name, run) {
        call('game_add_system', this, phases.indexOf(phase), asText(name), this.#withWorld('vii', run), 0);
        return this;
    }

    /**
     * Adds a system just before the one named `other`.
     * @param {string} other
     * @param {string} name
     * @param {(world: World) => void} run
     */
    systemBefore(other, name, run) {
        call('game_add_system_before', this, asText(other), asText(name), this.#withWorld('vii', run), 0);
        return this;
    }

    /**
     * @param {string} name
     * @param {(world: World) => void} [run] Without one, the system is removed.
     */
    replaceSystem(name, run) {
        call('game_replace_system', this, asText(name), run ? this.#withWorld('vii', run) : 0, 0);
        return this;
    }

    /**
     * Runs once when an entity gets the component: from the scene, a spawn or a write.
     * @param {string} component
     * @param {(world: World, entity: Entity) => void} run
     */
    onStart(component, run) {
        call(
            'game_on_start',
            this,
            asText(component),
            this.#withWorld('viji', (world, entity) => run(world, entity)),
            0,
        );
        return this;
    }

    /**
     * Runs just before an entity loses the component, but not when it despawns.
     * @param {string} component
     * @param {(world: World, entity: Entity) => void} run
     */
    onRemove(component, run) {
        call(
            'game_on_remove',
            this,
            asText(component),
            this.#withWorld('viji', (world, entity) => run(world, entity)),
            0,
        );
        return this;
    }

    /**
     * An entity that has the component in the scene is a mover that goes by `stride`.
     * @param {string} component
     * @param {(own: any, journey: Journey) => Given<{position: Vec3, progress: number, arrives: boolean}>} stride
     * It may change `own`, the mover's component, in which prefabs and labels are numbers.
     */
    trajectory(component, stride) {
        const run = callback('viiii', (row, asked, answer) => {
            const { is_new_target, ...journey } = readStruct('journey', asked);
            const [type, own] = this.#rowAt(component, row);
            const taken = stride(own, { ...journey, isNewTarget: is_new_target !== 0 });
            new Encoder(memory()).write(type, own, row, component);
            writeStruct('stride', checked(taken, ['position', 'progress', 'arrives']), memory(), answer);
        });
        return this.#extend('game_add_trajectory', component, run);
    }

    /**
     * An entity that has the component in the scene is a gravity field that acts by `pull`.
     * @param {string} component
     * @param {(own: any, position: Vec3) => Given<Pull>} pull The position and the answer are in that entity's frame.
     */
    gravityField(component, pull) {
        const run = callback('viiiii', (row, position, accelerationAt, upAt) => {
            const answer = pull(this.#rowAt(component, row)[1], readStruct('vec3', position));
            const { acceleration = [0, 0, 0], up = [0, 0, 0] } = checked(answer, ['acceleration', 'up']);
            writeStruct('vec3', acceleration, memory(), accelerationAt);
            writeStruct('vec3', up, memory(), upAt);
        });
        return this.#extend('game_add_gravity_field', component, run);
    }

    /**
     * For each shot of a weapon that has the component, all parts are prepared, and then all fire.
     * @param {string} component
     * @param {{prepare?: (world: World, shot: Discharge) => boolean,
     *     fire?: (world: World, shot: Discharge) => void}} part
     * `prepare` can only read the world. It may change `shot.aim`, or return false to refuse the shot.
     */
    weaponPart(component, { prepare, fire }) {
        const first =
            prepare &&
            this.#withWorld('viii', (world, address) => {
                const shot = readStruct('discharge', address);
                const isRefused = prepare(world, shot) === false;
                writeStruct('discharge', { aim: shot.aim, is_refused: isRefused }, memory(), address);
            });
        const second =
            fire && this.#withWorld('viii', (world, address) => fire(world, readStruct('discharge', address)));
        call('game_add_weapon_part', this, asText(component), first ?? 0, second ?? 0, 0);
        return this;
    }

    /**
     * May limit or change each character's view in every tick. It can only read the world.
     * @param {(world: World, character: Entity, angles: {yaw: number, pitch: number}) => void} modify In degrees.
     */
    viewModifier(modify) {
        const run = this.#withWorld('vijiii', (world, character, yaw, pitch) => {
            const angles = { yaw: fromFixed(i64(yaw)), pitch: fromFixed(i64(pitch)) };
            modify(world, character, angles);
            writeStruct('fixed', angles.yaw, memory(), yaw);
            writeStruct('fixed', angles.pitch, memory(), pitch);
        });
        call('game_add_view_modifier', this, run, 0);
        return this;
    }

    /** @param {(system: string, begins: boolean) => void} mark Called before and after each system. */
    profiler(mark) {
        call(
            'game_add_profiler',
            this,
            callback('viii', (system, begins) => mark(textAt(system), begins !== 0)),
            0,
        );
        return this;
    }

    /** @type {(signature: string, run: (world: World, ...rest: any[]) => void) => number} */
    #withWorld(signature, run) {
        return callback(signature, (address, ...rest) =>
            using(new World(new Made(address, this.types)), (world) => run(world, ...rest)),
        );
    }

    /** @type {(name: string, component: string, run: number) => this} */
    #extend(name, component, run) {
        call(name, this, asText(component), run, 0);
        // Loading a scene takes no stride and asks for no pull, so any function will do.
        this.steps.push((module, game) => attemptIn(module, name, [game, component, 1, 0]));
        this.types.components.set(component, undefined);
        return this;
    }

    /** @type {(component: string, address: number) => [Type, any]} */
    #rowAt(component, address) {
        const type = /** @type {Type} */ (this.types.components.get(component));
        return [type, decode(type, memory(), address, { indexOf: () => 0, nameOf: (_, index) => index })];
    }
}
