// The controls that choose which events are listed: the search, the entity, the types and the replay.
import { EventSearch, typeOfEvent } from '../replay/events.js';
import { byId, element, setOptions } from './dom.js';
/** @import { ReplayHistory } from '../replay/history.js' */
/** @import { Session } from './session.js' */

/** @type {Record<string, string | undefined>} Most important first; it wins where markers overlap. */
export const eventColours = {
    match_ended: '#ffffff',
    died: '#ff5d5d',
    explosion: '#ffa53d',
    respawned: '#6fd648',
    picked_up: '#58f0a0',
};
/** These events occur many times a second, so they are hidden until they are asked or searched for. */
const frequentEvents = new Set(
    `ammo_changed bounce clip_ended contact damage despawned effect enter exit fired heard hit lost_sight marker seen
    separated sound spawned stopped switched`.split(/\s+/),
);
/** A replay with fewer events has room to show all types. */
const fewEvents = 100;
/** How long a frame may spend on searching. */
const searchMilliseconds = 40;

/** @param {string} type */
export function colourOfEvent(type) {
    return eventColours[type] ?? '#86a5d2';
}

/** @param {ReplayHistory} history */
function countsByType(history) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const index of history.eventTicks.keys()) {
        const type = typeOfEvent(history, index);
        counts.set(type, (counts.get(type) ?? 0) + 1);
    }
    return new Map([...counts].sort());
}

export class EventFilter {
    #text = byId('search', HTMLInputElement);
    #entity = byId('involving', HTMLSelectElement);
    #replay = byId('events-of', HTMLSelectElement);
    /** @type {Map<string, HTMLInputElement>} */
    #boxes = new Map();
    #counts;
    #query;
    #session;

    /** @param {Session} session */
    constructor(session) {
        const { histories } = session.replays;
        this.#session = session;
        this.#counts = histories.map(countsByType);
        this.#text.oninput = () => session.ask({ search: this.#text.value });
        this.#entity.onchange = () => session.ask({ entity: this.#entity.value });
        this.#replay.onchange = () => session.ask({ replay: this.#replay.selectedIndex });
        this.#replay.append(...histories.map(({ title }) => new Option(title)));
        this.#replay.hidden = histories.length === 1;
        byId('all-types', HTMLElement).onclick = () => session.ask({ types: [...this.#boxes.keys()] });
        byId('no-types', HTMLElement).onclick = () => session.ask({ types: [] });
        byId('usual-types', HTMLElement).onclick = () => session.ask({ types: undefined });
        this.#query = session.query;
        this.#listTypes();
        this.search = this.#start();
    }

    #listTypes() {
        this.#boxes.clear();
        const labels = [...this.#counts[this.#query.replay]].map(([type, count]) => {
            const box = Object.assign(element('input'), { type: 'checkbox', value: type });
            box.style.accentColor = colourOfEvent(type);
            box.onchange = () =>
                this.#session.ask({ types: [...this.#boxes.keys()].filter((each) => this.#boxes.get(each)?.checked) });
            this.#boxes.set(type, box);
            return element('label', {}, box, `${type} (${count})`);
        });
        byId('types', HTMLElement).replaceChildren(...labels);
    }

    #start() {
        const { search, entity, types, replay } = this.#query;
        const history = this.#session.replays.histories[replay];
        const showsAll = search.trim() !== '' || history.eventTicks.length < fewEvents;
        const chosen = new Set(
            types ?? [...this.#boxes.keys()].filter((type) => showsAll || !frequentEvents.has(type)),
        );
        for (const [type, box] of this.#boxes) box.checked = chosen.has(type);
        if (this.#text.value !== search) this.#text.value = search;
        this.#replay.selectedIndex = replay;
        return new EventSearch(history, { search, entity, types: chosen });
    }

    /** Brings `search` up to date with the session's query, as far as there is time for. */
    update() {
        const { query, selected, replays } = this.#session;
        if (query !== this.#query) {
            const isOfAnotherReplay = query.replay !== this.#query.replay;
            this.#query = query;
            if (isOfAnotherReplay) this.#listTypes();
            this.search = this.#start();
        }
        this.search.work(searchMilliseconds);
        const characters = [...replays.sides.keys()].map((number) => replays.histories[0].actors[number].name);
        const names = [...new Set(['', selected, query.entity, ...characters])];
        setOptions(this.#entity, new Map(names.map((name) => [name, name || 'Any entity'])), query.entity);
    }
}
