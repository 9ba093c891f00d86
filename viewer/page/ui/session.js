// What the person at the page has chosen: the time, the selection and what is shown.
/** @import { CameraMode } from '../render/rig.js' */
/** @import { Footage } from '../replay/footage.js' */

export const speeds = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

export class Session {
    playing = false;
    speed = 1;
    /** @type {CameraMode} */
    camera = 'overview';
    /** The name of what the inspector shows. */
    selected = '';
    /** The name of what the camera is with: the last selection that moves. */
    subject = '';
    shown = { trails: true, gravity: false, names: true, cutaway: true, ghosts: true, panel: true };
    /** Whether the page must be drawn again. A paused page costs nothing. */
    stale = true;

    /** @param {Footage} footage */
    constructor(footage) {
        this.footage = footage;
        this.time = footage.first;
        const [history] = footage.histories;
        const lead = history.moving.find((actor) => footage.sides.has(actor.number)) ?? history.moving.at(0);
        this.select(lead?.name ?? 'world');
        const { parting } = footage;
        this.seek(parting?.state ?? parting?.inputs ?? footage.first);
        const moved = parting?.fields.find(({ field }) => field.startsWith('transform.'));
        const parted = (moved ?? parting?.fields.find(({ entity }) => history.byName.has(entity)))?.entity;
        if (parted) {
            this.select(parted);
            this.camera = 'orbit';
        }
    }

    get tick() {
        return Math.floor(this.time);
    }

    /** @param {Partial<Pick<Session, 'speed' | 'camera' | 'playing' | 'time' | 'selected' | 'shown'>>} changes */
    change(changes) {
        Object.assign(this, changes, { stale: true });
    }

    /** @param {number} time */
    seek(time) {
        this.change({ time: Math.max(this.footage.first, Math.min(time, this.footage.last)) });
    }

    /**
     * Pauses at a tick.
     * @param {number} tick
     */
    stopAt(tick) {
        this.playing = false;
        this.seek(tick);
    }

    playOrPause() {
        if (this.playing) this.stopAt(this.tick);
        else this.change({ playing: true, time: this.time < this.footage.last ? this.time : this.footage.first });
    }

    /** @param {number} seconds Of the clock on the wall. */
    advance(seconds) {
        if (!this.playing) return;
        this.seek(this.time + seconds * this.speed * this.footage.histories[0].tickRate);
        this.playing = this.time < this.footage.last;
    }

    /** @param {number} steps Along the list of speeds. */
    hasten(steps) {
        this.change({ speed: speeds[speeds.indexOf(this.speed) + steps] ?? this.speed });
    }

    /** @param {string} name */
    select(name) {
        if (this.footage.histories.some((history) => history.byName.get(name)?.sort === 'moving')) this.subject = name;
        this.change({ selected: name });
    }

    /** @param {keyof Session['shown']} what */
    toggle(what) {
        this.change({ shown: { ...this.shown, [what]: !this.shown[what] } });
    }
}
