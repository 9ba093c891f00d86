// The scrubber, its event markers, and the list of recent events.
import { ghostColour } from '../render/materials.js';
import { countUpTo } from '../replay/series.js';
import { byId, cssColour, element } from './dom.js';
/** @import { Session } from './session.js' */

/** @type {Record<string, string | undefined>} Most important first; it wins where markers overlap. */
const eventColours = {
    match_ended: '#ffffff',
    died: '#ff5d5d',
    explosion: '#ffa53d',
    respawned: '#6fd648',
    picked_up: '#58f0a0',
};
/** These events occur many times a second, so they are hidden at first. */
const frequentEvents = new Set([
    'ammo_changed',
    'bounce',
    'contact',
    'damage',
    'despawned',
    'effect',
    'enter',
    'exit',
    'fired',
    'heard',
    'hit',
    'lost_sight',
    'seen',
    'separated',
    'sound',
    'spawned',
    'stopped',
    'switched',
]);
const listedEvents = 12;
/** How near a click must be to an event's marker, in pixels. */
const eventHitRadius = 6;

/** @param {string} type */
function colourOfEvent(type) {
    return eventColours[type] ?? '#6f8db8';
}

export class Timeline {
    #scrubber = byId('scrubber', HTMLInputElement);
    #strip = byId('strip', HTMLCanvasElement);
    /** @type {Set<string>} */
    #types = new Set();
    /** @type {number[]} The indices of the events whose types are shown. */
    #events = [];
    /** @type {number[]} */
    #ticks = [];
    #listedUpTo = -1;
    #session;
    #history;

    /** @param {Session} session */
    constructor(session) {
        this.#session = session;
        this.#history = session.replays.histories[0];
        Object.assign(this.#scrubber, { min: session.replays.first, max: session.replays.last });
        this.#scrubber.oninput = () => session.seek(this.#scrubber.valueAsNumber);
        this.#strip.onclick = ({ offsetX }) => {
            const event = this.#eventNear(offsetX);
            if (event !== undefined) this.#goTo(event);
        };
        this.#strip.onpointermove = ({ offsetX }) => {
            const event = this.#eventNear(offsetX);
            this.#strip.title = event === undefined ? '' : this.#describe(event).join(' ');
        };
        this.#addSwitches();
        this.#choose();
        new ResizeObserver(() => this.#drawStrip()).observe(this.#strip);
    }

    #addSwitches() {
        /** @type {Map<string, number>} */
        const counts = new Map();
        for (const { name } of this.#history.eventTables) counts.set(name, (counts.get(name) ?? 0) + 1);
        for (const [type, count] of [...counts].sort()) {
            // A replay with few events has room to show all types.
            if (!frequentEvents.has(type) || this.#history.eventTables.length < 100) this.#types.add(type);
            const box = Object.assign(element('input'), { type: 'checkbox', checked: this.#types.has(type) });
            box.style.accentColor = colourOfEvent(type);
            box.onchange = () => {
                if (!this.#types.delete(type)) this.#types.add(type);
                this.#choose();
            };
            byId('types', HTMLElement).append(element('label', {}, box, `${type} (${count})`));
        }
    }

    #choose() {
        const { eventTables, eventTicks } = this.#history;
        this.#events = [...eventTables.keys()].filter((index) => this.#types.has(eventTables[index].name));
        this.#ticks = this.#events.map((index) => eventTicks[index]);
        this.#listedUpTo = -1;
        this.#session.stale = true;
        this.#drawStrip();
    }

    /** @param {number} tick */
    #pixelOf(tick) {
        const { first, last } = this.#session.replays;
        return 1 + ((this.#strip.clientWidth - 2) * (tick - first)) / Math.max(1, last - first);
    }

    /** @param {number} index */
    #importanceOf(index) {
        const types = Object.keys(eventColours);
        const place = types.indexOf(this.#history.eventTables[index].name);
        return place < 0 ? 0 : types.length - place;
    }

    #drawStrip() {
        const { clientWidth, clientHeight: height } = this.#strip;
        Object.assign(this.#strip, { width: clientWidth * devicePixelRatio, height: height * devicePixelRatio });
        const pen = this.#strip.getContext('2d');
        if (!pen) return;
        pen.scale(devicePixelRatio, devicePixelRatio);
        for (const index of [...this.#events].sort((a, b) => this.#importanceOf(a) - this.#importanceOf(b))) {
            const top = this.#importanceOf(index) > 2 ? 0.2 * height : 0.6 * height;
            pen.fillStyle = colourOfEvent(this.#history.eventTables[index].name);
            pen.fillRect(Math.round(this.#pixelOf(this.#history.eventTicks[index])) - 1, top, 2, height);
        }
        const diverged = this.#session.replays.divergence?.state;
        pen.fillStyle = cssColour(ghostColour);
        if (diverged !== undefined) pen.fillRect(this.#pixelOf(diverged) - 2, 0, 4, height);
    }

    /** @param {number} x */
    #eventNear(x) {
        /** @param {number} index */
        const gap = (index) => Math.round(Math.abs(this.#pixelOf(this.#history.eventTicks[index]) - x));
        const near = this.#events.filter((index) => gap(index) <= eventHitRadius);
        return near.sort((a, b) => gap(a) - gap(b) || this.#importanceOf(b) - this.#importanceOf(a)).at(0);
    }

    /**
     * Returns an event's type, its entity and its other fields, as three strings.
     * @param {number} index
     */
    #describe(index) {
        const table = this.#history.eventTables[index];
        const fields = this.#history.eventValues(index).fields(table);
        const others = [...fields].filter(([path, text]) => path !== 'entity' && text !== '');
        return [table.name, fields.get('entity') ?? '', others.map(([path, text]) => `${path} ${text}`).join(', ')];
    }

    /** @param {number} index */
    #goTo(index) {
        const [, entity] = this.#describe(index);
        this.#session.stopAt(this.#history.eventTicks[index]);
        if (entity) this.#session.select(entity);
    }

    /** @param {number} index */
    #line(index) {
        const [type, entity, others] = this.#describe(index);
        const label = element('b', {}, type);
        label.style.color = colourOfEvent(type);
        const tick = element('time', {}, String(this.#history.eventTicks[index]));
        const onclick = () => this.#goTo(index);
        const parts = [tick, label, entity, element('small', {}, others)];
        return element('li', {}, element('button', { title: others, onclick }, ...parts));
    }

    update() {
        const { tick, replays } = this.#session;
        this.#scrubber.value = String(tick);
        const done = (tick - replays.first) / Math.max(1, replays.last - replays.first);
        this.#scrubber.style.setProperty('--done', `${100 * done}%`);
        const count = countUpTo(this.#ticks, tick);
        if (count === this.#listedUpTo) return;
        this.#listedUpTo = count;
        const latest = this.#events.slice(Math.max(0, count - listedEvents), count).reverse();
        byId('events', HTMLElement).replaceChildren(...latest.map((index) => this.#line(index)));
    }
}
