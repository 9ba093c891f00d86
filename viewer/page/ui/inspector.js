// The list of entities, and the fields of the selected one, side by side if there are two replays.
import { existsAt } from '../replay/history.js';
import { byId, element, setText } from './dom.js';
/** @import { ReplayHistory } from '../replay/history.js' */
/** @import { Session } from './session.js' */

/** A longer list is slow to open. The filter box finds the entities that are left out. */
const maxListed = 500;
/** A page's queue tables hold drawing data (src/looks.hpp, src/figure.hpp), not game state. */
const hiddenRoles = new Set(['queue', 'event']);
const leadingTables = ['transform', 'velocity', 'health'];

/**
 * Returns an entity's formatted fields, by table and then by path. The path "" holds the table's presence.
 * @param {ReplayHistory} history
 * @param {string} name
 * @param {number} tick
 */
function tablesOf(history, name, tick) {
    /** @type {Map<string, Map<string, string>>} */
    const tables = new Map();
    // An entity may share its name with the actor that holds the singletons or a player's inputs, so check both.
    for (const actor of new Set([history.actors.find((first) => first.name === name), history.byName.get(name)])) {
        if (!actor || !existsAt(actor, tick)) continue;
        const values = history.valuesAt(actor, tick);
        for (const table of history.tables) {
            const presence = values.presence(table);
            if (presence === 'absent' || hiddenRoles.has(table.role)) continue;
            tables.set((table.role === 'input' ? 'input.' : '') + table.name, values.fields(table).set('', presence));
        }
    }
    return tables;
}

/** @param {string} table */
function isTuning(table) {
    return table.endsWith('.tuning') || table.startsWith('collider');
}

/** @param {string} table */
function rankOf(table) {
    return leadingTables.includes(table)
        ? leadingTables.indexOf(table)
        : leadingTables.length + Number(isTuning(table));
}

export class Inspector {
    #list = byId('entities', HTMLSelectElement);
    #filter = byId('filter', HTMLInputElement);
    #body = byId('fields', HTMLElement);
    /** @type {Map<string, HTMLDetailsElement>} Reused, so that a section stays open or closed. */
    #sections = new Map();
    #listed = '';
    #session;

    /** @param {Session} session */
    constructor(session) {
        this.#session = session;
        this.#list.onchange = () => {
            session.select(this.#list.value);
            this.#list.blur();
        };
        this.#filter.oninput = () => {
            const found = this.#filter.value ? this.#names().at(0) : undefined;
            session.select(found ?? session.selected);
        };
    }

    /** Returns the current entities that match the filter: an exact match, then characters, then the rest. */
    #names() {
        const { replays, tick } = this.#session;
        const wanted = this.#filter.value.toLowerCase();
        const actors = replays.histories.flatMap((history) => history.actors.filter((actor) => existsAt(actor, tick)));
        const matching = actors.filter((actor) => actor.name.toLowerCase().includes(wanted));
        const names = [
            matching.filter((actor) => actor.name.toLowerCase() === wanted),
            matching.filter((actor) => replays.sides.has(actor.number)),
            matching.filter((actor) => actor.sort !== 'level'),
            matching,
        ].flatMap((group) => group.slice(0, maxListed).map((actor) => actor.name));
        return [...new Set(names)].slice(0, maxListed);
    }

    #updateList() {
        const { selected } = this.#session;
        const names = this.#names();
        if (!names.includes(selected)) names.unshift(selected);
        const listed = JSON.stringify([selected, names]);
        if (listed === this.#listed || (document.activeElement === this.#list && this.#list.value === selected)) return;
        this.#listed = listed;
        this.#list.replaceChildren(...names.map((name) => new Option(name, name, false, name === selected)));
    }

    /**
     * @param {string} table
     * @param {(Map<string, string> | undefined)[]} sides
     */
    #section(table, sides) {
        let section = this.#sections.get(table);
        if (!section) {
            section = element('details', {}, element('summary'), element('table'));
            section.open = !isTuning(table);
            this.#sections.set(table, section);
        }
        const presences = [...new Set(sides.map((side) => side?.get('') ?? 'absent'))].join(' / ');
        setText(section.children[0], presences === 'enabled' ? table : `${table} (${presences})`);
        const rows = /** @type {HTMLTableElement} */ (section.children[1]);
        const paths = [...new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]))].filter((path) => path !== '');
        while (rows.rows.length > paths.length) rows.deleteRow(-1);
        paths.forEach((path, index) => {
            const row = rows.rows[index] ?? rows.insertRow();
            const texts = sides.map((side) => side?.get(path) || '–');
            [path, ...texts].forEach((text, column) => setText(row.cells[column] ?? row.insertCell(), text));
            row.dataset.field = `${table}.${path}`;
            row.classList.toggle('differs', new Set(texts).size > 1);
        });
        section.classList.toggle('differs', presences.includes('/') || rows.querySelector('.differs') !== null);
        return section;
    }

    update() {
        const { replays, selected, tick } = this.#session;
        this.#updateList();
        const sides = replays.histories.map((history) => tablesOf(history, selected, tick));
        const tables = [...new Set(sides.flatMap((side) => [...side.keys()]))];
        tables.sort((a, b) => rankOf(a) - rankOf(b) || a.localeCompare(b));
        const sections = tables.map((table) =>
            this.#section(
                table,
                sides.map((side) => side.get(table)),
            ),
        );
        const shown = this.#body.children;
        if (sections.length !== shown.length || sections.some((section, index) => section !== shown[index])) {
            this.#body.replaceChildren(...sections);
        }
        const isRounded = replays.histories.some((history) => history.roundsAt(tick));
        const rounding = isRounded ? 'Rounded to keep the page small. For every digit, run view with --exact.' : '';
        setText(byId('note', HTMLElement), tables.length === 0 ? 'It has no fields at this tick.' : rounding);
    }
}
