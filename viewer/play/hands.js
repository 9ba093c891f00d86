// Turns keyboard and mouse input into a player's controls.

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

    /**
     * Returns the controls for one tick, and resets the accumulated input.
     * @param {number} tickRate
     */
    take(tickRate) {
        /** @param {string} code */
        const down = (code) => this.#held.has(code) || this.#tapped.has(code);
        /** @type {(more: string, less: string) => number} */
        const axis = (more, less) => Number(down(more)) - Number(down(less));
        const controls = {
            'controls.forward': axis('KeyW', 'KeyS'),
            'controls.right': axis('KeyD', 'KeyA'),
            'controls.turn': this.#owed.turn * tickRate + axis('ArrowRight', 'ArrowLeft') * arrowRate,
            'controls.look': this.#owed.look * tickRate + axis('ArrowUp', 'ArrowDown') * arrowRate,
            'controls.jump': down('Space'),
            'controls.crouch': down('KeyC'),
            'controls.fire': down('Mouse0'),
            'controls.reload': down('KeyR'),
            'controls.next_weapon': down('KeyQ'),
        };
        this.#tapped.clear();
        this.#owed = { turn: 0, look: 0 };
        return controls;
    }
}
