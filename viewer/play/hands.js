// Turns keyboard and mouse input into a player's controls.
/** @import { Entity, World } from 'fixstep' */

const degreesPerPixel = 0.12;
/** Degrees a second. */
const arrowRate = 120;

export class Hands {
    /** @type {Set<string>} */
    #held = new Set();
    /** @type {Set<string>} Keys pressed since the last tick, so that a short tap is not lost. */
    #tapped = new Set();
    /** Mouse movement, in degrees, that no tick has consumed yet. */
    #owed = { turn: 0, look: 0 };
    /** The sum of all such movement, for a character whose aim is absolute. */
    #aim = { yaw: 0, pitch: 0 };

    /** Input counts only while the pointer is locked. */
    constructor() {
        /** @param {string} code */
        const press = (code) => {
            if (!document.pointerLockElement) return;
            this.#held.add(code);
            this.#tapped.add(code);
        };
        addEventListener('keydown', (event) => press(event.code));
        addEventListener('keyup', (event) => this.#held.delete(event.code));
        addEventListener('mousedown', (event) => press(`Mouse${event.button}`));
        addEventListener('mouseup', (event) => this.#held.delete(`Mouse${event.button}`));
        addEventListener('mousemove', (event) => {
            if (!document.pointerLockElement) return;
            this.#owed.turn += event.movementX * degreesPerPixel;
            this.#owed.look -= event.movementY * degreesPerPixel;
        });
        document.addEventListener('pointerlockchange', () => this.#held.clear());
    }

    /** Forgets the last match's input, so that a new one starts facing as its scene says. */
    reset() {
        this.#tapped.clear();
        this.#owed = { turn: 0, look: 0 };
        this.#aim = { yaw: 0, pitch: 0 };
    }

    /**
     * Returns the controls for one tick, and resets the accumulated input.
     * @param {World} world
     * @param {Entity | undefined} hero
     */
    take(world, hero) {
        const { tickRate } = world.rules;
        /** @param {string} code */
        const down = (code) => this.#held.has(code) || this.#tapped.has(code);
        /** @type {(more: string, less: string) => number} */
        const axis = (more, less) => Number(down(more)) - Number(down(less));
        const turn = this.#owed.turn * tickRate + axis('ArrowRight', 'ArrowLeft') * arrowRate;
        const look = this.#owed.look * tickRate + axis('ArrowUp', 'ArrowDown') * arrowRate;
        const tuning = hero ? world.read('character.tuning', hero) : undefined;
        const mode = hero ? world.read('character', hero)?.mode : undefined;
        this.#aim =
            tuning?.aim !== 'absolute'
                ? { yaw: 0, pitch: 0 }
                : {
                      yaw: (this.#aim.yaw + turn / tickRate) % 360,
                      pitch: Math.max(tuning.min_pitch, Math.min(this.#aim.pitch + look / tickRate, tuning.max_pitch)),
                  };
        const controls = {
            'controls.forward': axis('KeyW', 'KeyS'),
            'controls.right': axis('KeyD', 'KeyA'),
            'controls.up': mode === 'swimming' || mode === 'flying' ? axis('Space', 'KeyC') : 0,
            'controls.turn': turn,
            'controls.look': look,
            'controls.yaw': this.#aim.yaw,
            'controls.pitch': this.#aim.pitch,
            'controls.jump': down('Space'),
            'controls.crouch': down('KeyC'),
            'controls.fire': down('Mouse0'),
            'controls.reload': down('KeyR'),
            'controls.use': down('KeyE'),
            'controls.next_weapon': down('KeyQ'),
        };
        this.#tapped.clear();
        this.#owed = { turn: 0, look: 0 };
        return controls;
    }
}

/**
 * Returns the keys that do something in this scene, each with what it does.
 * @param {World} world
 * @param {Entity | undefined} hero
 */
export function keysFor(world, hero) {
    const hasInventory = hero !== undefined && world.get('inventory.in_hand', hero) !== undefined;
    /** @param {string} component */
    const occurs = (component) => world.entities(component).length > 0;
    /** @type {[string, string, boolean][]} */
    const keys = [
        ['W A S D', 'move', true],
        ['Mouse', 'look', true],
        ['Space', 'jump', !hero || world.get('character.jump_speed', hero) !== 0],
        ['C', 'crouch', true],
        ['Click', 'fire', hasInventory || occurs('weapon')],
        ['R', 'reload', occurs('ammo')],
        ['Q', 'next weapon', hasInventory],
        ['E', 'get in or out', occurs('seat')],
        ['V', 'camera', true],
        ['Esc', 'menu', true],
    ];
    return keys.flatMap(([key, does, applies]) => (applies ? [{ key, does }] : []));
}
