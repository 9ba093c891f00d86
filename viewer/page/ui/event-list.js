// The list of the events that pass the filter, with the way to the next and the previous one.
import { describeEvent } from '../replay/events.js';
import { countUpTo } from '../replay/series.js';
import { byId, element, setText } from './dom.js';
import { colourOfEvent } from './event-filter.js';
/** @import { EventSearch } from '../replay/events.js' */
/** @import { EventFilter } from './event-filter.js' */
/** @import { Session } from './session.js' */

/** The list has this many rows to each side of the present. A button at each end adds as many again. */
const rowsEachWay = 60;

/**
 * Returns an event's fields as text, each vector as one, and without those that are null.
 * @param {Map<string, string>} fields
 */
export function summaryOfFields(fields) {
    return [...fields]
        .flatMap(([path, text]) => {
            const stem = path.slice(0, -2);
            const parts = [...'xyz'].map((axis) => fields.get(`${stem}.${axis}`));
            if (!/\.[xyz]$/.test(path) || parts.includes(undefined)) return text === '' ? [] : `${path} ${text}`;
            return path.endsWith('x') ? `${stem} (${parts.join(', ')})` : [];
        })
        .join(', ');
}

export class EventList {
    #list = byId('events', HTMLElement);
    /** The rows are of the matches from `start` to before `end`. */
    #listed = { search: /** @type {EventSearch | undefined} */ (undefined), count: 0, start: 0, end: 0 };
    /** @type {HTMLElement[]} */
    #rows = [];
    #place = '';
    #session;
    #filter;

    /**
     * @param {Session} session
     * @param {EventFilter} filter
     */
    constructor(session, filter) {
        this.#session = session;
        this.#filter = filter;
        byId('search', HTMLElement).addEventListener('keydown', ({ key, shiftKey }) => {
            if (key === 'Enter') this.step(shiftKey ? -1 : 1, { wraps: true });
        });
    }

    /** Where the chosen event is among the matches, or -1 if it is none of them or playback has left its tick. */
    #chosenPlace() {
        const [{ event, tick }, { matches, ticks }] = [this.#session, this.#filter.search];
        const place = event === undefined ? -1 : countUpTo(matches, event) - 1;
        return matches[place] === event && ticks[place] === tick ? place : -1;
    }

    /**
     * Goes to the next match, or with -1 to the previous one. Those of the present tick come first.
     * @param {number} way
     */
    step(way, { wraps = false } = {}) {
        this.#filter.update();
        const [{ search }, { tick }] = [this.#filter, this.#session];
        search.work(Infinity);
        const chosen = this.#chosenPlace();
        const nearest = way > 0 ? countUpTo(search.ticks, tick - 1) : countUpTo(search.ticks, tick) - 1;
        const event = search.matches[chosen < 0 ? nearest : chosen + way];
        const wanted = event ?? (wraps ? search.matches.at(way > 0 ? 0 : -1) : undefined);
        if (wanted !== undefined) this.#session.goToEvent(wanted);
    }

    /** @param {number} index */
    #row(index) {
        const { tick, type, entity, fields } = describeEvent(this.#filter.search.history, index);
        const [label, summary] = [element('b', {}, type), summaryOfFields(fields)];
        label.style.color = colourOfEvent(type);
        const parts = [
            element('time', {}, String(tick)),
            label,
            element('span', {}, entity),
            element('small', {}, summary),
        ];
        const onclick = () => this.#session.goToEvent(index);
        return element('li', {}, element('button', { title: summary, onclick }, ...parts));
    }

    /**
     * @param {number} from
     * @param {number} to
     */
    #fill(from, to) {
        const { search } = this.#filter;
        const count = search.matches.length;
        const [start, end] = [Math.max(0, from), Math.min(to, count)];
        this.#listed = { search, count, start, end };
        this.#rows = search.matches.slice(start, end).map((index) => this.#row(index));
        /** @type {(hidden: number, text: string, from: number, to: number) => HTMLElement[]} */
        const more = (hidden, text, from, to) => {
            const onclick = () => {
                const [anchor, top] = [start, this.#rows[0].offsetTop - this.#list.scrollTop];
                this.#fill(from, to);
                this.#markPresent();
                this.#list.scrollTop = this.#rows[anchor - this.#listed.start].offsetTop - top;
            };
            return hidden > 0
                ? [element('li', { className: 'more' }, element('button', { onclick }, `${hidden} ${text}`))]
                : [];
        };
        this.#list.replaceChildren(
            ...more(start, 'earlier…', start - rowsEachWay, end),
            ...this.#rows,
            ...more(count - end, 'later…', start, end + rowsEachWay),
        );
    }

    #markPresent() {
        const [{ ticks }, { tick }, chosen] = [this.#filter.search, this.#session, this.#chosenPlace()];
        this.#rows.forEach((row, offset) => {
            const place = this.#listed.start + offset;
            row.className =
                place === chosen ? 'chosen' : ticks[place] === tick ? 'now' : ticks[place] > tick ? 'later' : '';
        });
    }

    update() {
        const { search } = this.#filter;
        const [count, chosen] = [search.matches.length, this.#chosenPlace()];
        const all = search.history.eventTicks.length;
        const found = chosen >= 0 ? `${chosen + 1} of ${count}` : count < all ? `${count} shown of ${all}` : `${all}`;
        setText(byId('event-count', HTMLElement), search.isDone ? found : 'searching…');

        const passed = countUpTo(search.ticks, this.#session.tick);
        const present = chosen >= 0 ? chosen : Math.max(0, passed - 1);
        const { search: listed, count: listedCount, start, end } = this.#listed;
        const place = [present, passed, chosen, search.ticks[present] === this.#session.tick].join();
        const isNew = listed !== search || listedCount !== count;
        if (!isNew && place === this.#place) return;
        this.#place = place;
        const margin = rowsEachWay / 4;
        const isNearAnEnd = (start > 0 && present < start + margin) || (end < count && present >= end - margin);
        if (isNew || isNearAnEnd) this.#fill(present - rowsEachWay, present + rowsEachWay);
        this.#markPresent();
        const row = this.#rows[present - this.#listed.start];
        if (row) this.#list.scrollTop = row.offsetTop - (this.#list.clientHeight - row.offsetHeight) / 2;
    }
}
