// The scrubber, and the markers of the events that pass the filter.
import { ghostColour } from '../render/materials.js';
import { describeEvent, typeOfEvent } from '../replay/events.js';
import { byId, cssColour, penOn } from './dom.js';
import { colourOfEvent, eventColours } from './event-filter.js';
import { summaryOfFields } from './event-list.js';
/** @import { EventSearch } from '../replay/events.js' */
/** @import { EventFilter } from './event-filter.js' */
/** @import { Session } from './session.js' */

/** How near a click must be to an event's marker, in pixels. */
const eventHitRadius = 6;
const typesByImportance = Object.keys(eventColours).reverse();

export class Timeline {
    #scrubber = byId('scrubber', HTMLInputElement);
    #strip = byId('strip', HTMLCanvasElement);
    /** @type {Map<number, number>} The most important event at each pixel. */
    #markers = new Map();
    #drawn = { search: /** @type {EventSearch | undefined} */ (undefined), count: 0, width: 0 };
    #session;
    #filter;

    /**
     * @param {Session} session
     * @param {EventFilter} filter
     */
    constructor(session, filter) {
        this.#session = session;
        this.#filter = filter;
        Object.assign(this.#scrubber, { min: session.replays.first, max: session.replays.last });
        this.#scrubber.oninput = () => session.seek(this.#scrubber.valueAsNumber);
        this.#strip.onclick = ({ offsetX }) => {
            const event = this.#eventNear(offsetX);
            if (event !== undefined) session.goToEvent(event);
        };
        this.#strip.onpointermove = ({ offsetX }) => {
            const index = this.#eventNear(offsetX);
            const event = index === undefined ? undefined : describeEvent(filter.search.history, index);
            this.#strip.title = event
                ? [event.tick, event.type, event.entity, summaryOfFields(event.fields)].join(' ')
                : '';
        };
        new ResizeObserver(() => (session.stale = true)).observe(this.#strip);
    }

    /** @param {number} tick */
    #pixelOf(tick) {
        const { first, last } = this.#session.replays;
        return Math.round(1 + ((this.#drawn.width - 2) * (tick - first)) / Math.max(1, last - first));
    }

    /** @param {number} index */
    #importanceOf(index) {
        return 1 + typesByImportance.indexOf(typeOfEvent(this.#filter.search.history, index));
    }

    #drawStrip() {
        const { history, matches, ticks } = this.#filter.search;
        this.#markers.clear();
        matches.forEach((index, place) => {
            const pixel = this.#pixelOf(ticks[place]);
            const rival = this.#markers.get(pixel);
            if (rival === undefined || this.#importanceOf(index) > this.#importanceOf(rival))
                this.#markers.set(pixel, index);
        });
        const [pen, height] = [penOn(this.#strip), this.#strip.clientHeight];
        if (!pen) return;
        const width = this.#markers.size < this.#drawn.width / 8 ? 4 : 2;
        for (const [pixel, index] of [...this.#markers].sort(
            (a, b) => this.#importanceOf(a[1]) - this.#importanceOf(b[1]),
        )) {
            pen.fillStyle = colourOfEvent(typeOfEvent(history, index));
            pen.fillRect(pixel - width / 2, this.#importanceOf(index) > 2 ? 0.2 * height : 0.6 * height, width, height);
        }
        const diverged = this.#session.replays.divergence?.state;
        pen.fillStyle = cssColour(ghostColour);
        if (diverged !== undefined) pen.fillRect(this.#pixelOf(diverged) - 2, 0, 4, height);
    }

    /** @param {number} x */
    #eventNear(x) {
        return [...this.#markers]
            .map(([pixel, index]) => ({ index, gap: Math.abs(pixel - Math.round(x)) }))
            .filter(({ gap }) => gap <= eventHitRadius)
            .sort((a, b) => a.gap - b.gap || this.#importanceOf(b.index) - this.#importanceOf(a.index))
            .at(0)?.index;
    }

    update() {
        const { tick, replays } = this.#session;
        this.#scrubber.value = String(tick);
        const done = (tick - replays.first) / Math.max(1, replays.last - replays.first);
        this.#scrubber.style.setProperty('--done', `${100 * done}%`);
        const [{ search }, width, drawn] = [this.#filter, this.#strip.clientWidth, this.#drawn];
        if (drawn.search === search && drawn.count === search.matches.length && drawn.width === width) return;
        this.#drawn = { search, count: search.matches.length, width };
        this.#drawStrip();
    }
}
