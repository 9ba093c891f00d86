// The list of entities, and the box that finds one by name.
import { existsAt } from '../replay/history.js';
import { byId, setOptions } from './dom.js';
/** @import { Actor } from '../replay/history.js' */
/** @import { Session } from './session.js' */

/** A longer list is slow to open. Find reaches the entities that are left out. */
const maxListed = 500;

export class Finder {
    #list = byId('entities', HTMLSelectElement);
    #text = byId('filter', HTMLInputElement);
    #session;

    /** @param {Session} session */
    constructor(session) {
        this.#session = session;
        this.#list.onchange = () => session.select(this.#list.value);
        this.#text.oninput = () => {
            const found = this.#text.value ? this.#matches().keys().next().value : undefined;
            session.select(found ?? session.selected);
        };
    }

    /**
     * Returns labels by name: an exact match, then characters, then what moves, then the level. With a text to find,
     * the entities of other ticks follow.
     */
    #matches() {
        const { replays, tick } = this.#session;
        const wanted = this.#text.value.toLowerCase();
        const matching = replays.histories.flatMap((history) =>
            history.actors.filter((actor) =>
                wanted ? actor.name.toLowerCase().includes(wanted) : existsAt(actor, tick),
            ),
        );
        const present = matching.filter((actor) => existsAt(actor, tick));
        const presentNames = new Set(present.map(({ name }) => name));
        /** @param {Actor} actor */
        const labelOf = ({ name, first, last }) =>
            presentNames.has(name) ? name : `${name} (${first > last ? 'in no state' : `ticks ${first}–${last}`})`;
        const actors = [
            matching.filter((actor) => actor.name.toLowerCase() === wanted),
            present.filter((actor) => replays.sides.has(actor.number)),
            present.filter((actor) => actor.sort !== 'level'),
            present,
            matching,
        ].flatMap((group) => group.slice(0, maxListed));
        return new Map([...new Map(actors.map((actor) => [actor.name, labelOf(actor)]))].slice(0, maxListed));
    }

    update() {
        const [{ selected }, labels] = [this.#session, this.#matches()];
        this.#text.setAttribute('aria-invalid', String(labels.size === 0 && this.#text.value !== ''));
        setOptions(this.#list, labels.has(selected) ? labels : new Map([[selected, selected], ...labels]), selected);
    }
}
