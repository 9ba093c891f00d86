// The viewer's UI state: the playback time, the selection, the visible layers, the event filter and the plots.
import { describeEvent } from '../replay/events.js';
/** @import { CameraMode } from '../render/camera-rig.js' */
/** @import { ReplaySource } from '../replay/replay-source.js' */

/**
 * @typedef {{entity: string, field: string}} Plot
 * @typedef {{search: string, entity: string, types?: string[], replay: number}} Query Without `types`, the usual ones.
 */

export const speeds = [0.05, 0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** @type {CameraMode[]} */
export const cameras = ['overview', 'orbit', 'follow', 'eyes'];
export const initiallyShown = {
    ...{ trails: true, effects: true, gravity: false, names: true, cutaway: true, ghosts: true, panel: true },
    ...{ contacts: false, joints: false, hitboxes: false, paths: false, navmesh: false },
};
/** More would leave no room for the picture. A new plot then takes the place of the oldest. */
const maxPlots = 5;

export class Session {
    playing = false;
    time = 0;
    speed = 1;
    /** @type {CameraMode} */
    camera = 'overview';
    /** The name of the entity that the inspector shows. */
    selected = '';
    /** The name of the entity that the camera follows: the last moving entity that was selected. */
    subject = '';
    shown = { ...initiallyShown };
    /** @type {Query} Which events are listed. It is replaced, never changed. */
    query = { search: '', entity: '', replay: 0 };
    /** @type {number | undefined} The index of the event that was gone to, until something else is selected. */
    event;
    /** Whether the overview has yet to move to that event, if it is out of sight. */
    wantsEventInView = false;
    /** @type {Plot[]} */
    plots = [];
    /** @type {{first: number, last: number} | undefined} The ticks that the plots show, if not all. */
    plotSpan;
    /** Whether the page must be drawn again. A paused page costs nothing. */
    stale = true;

    /** @param {ReplaySource} replays */
    constructor(replays) {
        this.replays = replays;
        const fields = replays.divergence?.fields ?? [];
        const moved = fields.find(({ field }) => field.startsWith('transform.'));
        /** The entity that best shows where two replays part. */
        this.divergedEntity = (moved ?? fields.find(({ entity }) => replays.histories[0].byName.has(entity)))?.entity;
        this.reset();
    }

    /** Goes back to how the page opens. */
    reset() {
        const { histories, sides, divergence, first } = this.replays;
        const lead = histories[0].moving.find((actor) => sides.has(actor.number)) ?? histories[0].moving.at(0);
        this.select(lead?.name ?? 'world');
        const player = divergence?.fields.length === 0 ? divergence.inputFields.at(0)?.entity : undefined;
        this.select(this.divergedEntity ?? player ?? this.selected);
        this.stopAt((player ? divergence?.inputs : divergence?.state) ?? first);
        this.ask({ search: '', entity: '', types: undefined, replay: 0 });
        const camera = this.divergedEntity ? 'orbit' : 'overview';
        this.change({ camera, speed: 1, shown: { ...initiallyShown }, plots: [], plotSpan: undefined });
    }

    get tick() {
        return Math.floor(this.time);
    }

    /** @param {Partial<Omit<Session, 'replays' | 'stale' | 'tick'>>} changes */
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
        const actors = this.replays.histories.flatMap((history) => history.actorsNamed(name));
        if (actors.some(({ sort }) => sort === 'moving')) this.subject = name;
        this.change({ selected: name, event: undefined });
    }

    /**
     * Pauses at an event, selects what it is about, and has the camera look there.
     * @param {number} index
     */
    goToEvent(index) {
        const history = this.replays.histories[this.query.replay];
        const { tick, subject, position } = describeEvent(history, index);
        this.stopAt(tick);
        this.select(subject);
        // A wall or the world is nothing to follow, so the camera goes to the event's own position.
        if (position && this.subject !== subject) this.subject = '';
        const hasEyes = history.nearestLife(this.subject, tick)?.tick === tick;
        const camera = this.camera === 'eyes' && !hasEyes ? 'orbit' : this.camera;
        this.change({ event: index, camera, wantsEventInView: true });
    }

    /** @param {Partial<Query>} changes */
    ask(changes) {
        const query = { ...this.query, ...changes };
        this.change({ query, event: query.replay === this.query.replay ? this.event : undefined });
    }

    /** @param {Plot} plot */
    isPlotted({ entity, field }) {
        return this.plots.some((plot) => plot.entity === entity && plot.field === field);
    }

    /** @param {Plot} plot */
    togglePlot(plot) {
        const others = this.plots.filter(({ entity, field }) => entity !== plot.entity || field !== plot.field);
        this.change({ plots: this.isPlotted(plot) ? others : [...others, plot].slice(-maxPlots) });
    }

    /** @param {keyof Session['shown']} what */
    toggle(what) {
        this.change({ shown: { ...this.shown, [what]: !this.shown[what] } });
    }
}
