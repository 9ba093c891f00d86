// The viewer's UI state: the playback time, the selection and the visible layers.
/** @import { CameraMode } from '../render/camera-rig.js' */
/** @import { ReplaySource } from '../replay/replay-source.js' */

export const speeds = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];

export class Session {
    playing = false;
    speed = 1;
    /** @type {CameraMode} */
    camera = 'overview';
    /** The name of the entity that the inspector shows. */
    selected = '';
    /** The name of the entity that the camera follows: the last moving entity that was selected. */
    subject = '';
    shown = { trails: true, gravity: false, names: true, cutaway: true, ghosts: true, panel: true };
    /** Whether the page must be drawn again. A paused page costs nothing. */
    stale = true;

    /** @param {ReplaySource} replays */
    constructor(replays) {
        this.replays = replays;
        this.time = replays.first;
        const [history] = replays.histories;
        const lead = history.moving.find((actor) => replays.sides.has(actor.number)) ?? history.moving.at(0);
        this.select(lead?.name ?? 'world');
        const { divergence } = replays;
        this.seek(divergence?.state ?? divergence?.inputs ?? replays.first);
        const moved = divergence?.fields.find(({ field }) => field.startsWith('transform.'));
        const diverged = (moved ?? divergence?.fields.find(({ entity }) => history.byName.has(entity)))?.entity;
        if (diverged) {
            this.select(diverged);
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
        this.change({ time: Math.max(this.replays.first, Math.min(time, this.replays.last)) });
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
        else this.change({ playing: true, time: this.time < this.replays.last ? this.time : this.replays.first });
    }

    /** @param {number} seconds Wall-clock time. */
    advance(seconds) {
        if (!this.playing) return;
        this.seek(this.time + seconds * this.speed * this.replays.histories[0].tickRate);
        this.playing = this.time < this.replays.last;
    }

    /** @param {number} steps How many places to move in `speeds`. */
    stepSpeed(steps) {
        this.change({ speed: speeds[speeds.indexOf(this.speed) + steps] ?? this.speed });
    }

    /** @param {string} name */
    select(name) {
        if (this.replays.histories.some((history) => history.byName.get(name)?.sort === 'moving')) this.subject = name;
        this.change({ selected: name });
    }

    /** @param {keyof Session['shown']} what */
    toggle(what) {
        this.change({ shown: { ...this.shown, [what]: !this.shown[what] } });
    }
}
