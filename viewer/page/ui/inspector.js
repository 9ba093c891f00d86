// The fields of the selected entity, side by side if there are two replays. A click on a field's name plots it.
import { tablesOf } from '../replay/fields.js';
import { existsAt } from '../replay/history.js';
import { breakableName, byId, element, setChildren, setText } from './dom.js';
/** @import { ShownTable } from '../replay/fields.js' */
/** @import { Session } from './session.js' */

const leadingTables = ['transform', 'velocity', 'health'];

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
    #body = byId('fields', HTMLElement);
    /** @type {Map<string, HTMLDetailsElement>} Reused, so that a section stays open or closed. */
    #sections = new Map();
    #session;

    /** @param {Session} session */
    constructor(session) {
        this.#session = session;
        this.#body.onclick = ({ target }) => {
            const field = target instanceof Element && target.closest('button')?.closest('tr')?.dataset.field;
            if (field) session.togglePlot({ entity: session.selected, field });
        };
    }

    /**
     * @param {string} table
     * @param {(ShownTable | undefined)[]} sides
     * @param {boolean} compares Whether both replays have this table's tick, so that a difference means something.
     */
    #section(table, sides, compares) {
        let section = this.#sections.get(table);
        if (!section) {
            section = element('details', {}, element('summary'), element('table'));
            section.open = !isTuning(table);
            this.#sections.set(table, section);
        }
        const presences = new Set(sides.flatMap((side) => side?.presence ?? (compares ? 'absent' : [])));
        const presence = [...presences].join(' / ');
        setText(section.children[0], presence === 'enabled' ? table : `${table} (${presence})`);
        const rows = /** @type {HTMLTableElement} */ (section.children[1]);
        const paths = [...new Map(sides.flatMap((side) => [...(side?.rows ?? [])]))];
        while (rows.rows.length > paths.length) rows.deleteRow(-1);
        paths.forEach(([path, { unit }], index) => {
            const [row, field] = [rows.rows[index] ?? rows.insertRow(), `${table}.${path}`];
            setChildren(row.cells[0] ?? row.insertCell(), path, () => {
                const name = element('button', { title: 'Plot this over time' }, ...breakableName(path));
                name.dataset.unit = unit;
                return [name];
            });
            const texts = sides.map((side) => side?.rows.get(path)?.text || '–');
            texts.forEach((text, side) => setText(row.cells[1 + side] ?? row.insertCell(), text));
            row.dataset.field = field;
            row.classList.toggle('differs', compares && new Set(texts).size > 1);
            row.classList.toggle('plotted', this.#session.isPlotted({ entity: this.#session.selected, field }));
        });
        section.classList.toggle(
            'differs',
            compares && (presences.size > 1 || rows.querySelector('.differs') !== null),
        );
        return section;
    }

    /**
     * Returns the tick to show of each replay, or undefined for one that has nothing to show, and a note on why. An
     * entity that is in neither replay at present is shown as it was last, or will be first.
     * @returns {{ticks: (number | undefined)[], note: (string | number)[]}} A number in the note is a tick to go to.
     */
    #whatToShow() {
        const { replays, selected, tick } = this.#session;
        const nearest = replays.histories.map((history) => history.nearestLife(selected, tick)?.tick);
        if (nearest.includes(tick)) {
            const ticks = replays.histories.map((history) => (existsAt(history, tick) ? tick : undefined));
            const over = replays.histories.find((history) => !existsAt(history, tick));
            if (!over) return { ticks, note: [] };
            const [verb, end] = tick > over.last ? ['ended', over.last] : ['starts', over.first];
            return { ticks, note: [`${over.title} ${verb} at `, end, ', so nothing is compared. '] };
        }
        const shown = nearest.find((each) => each !== undefined);
        if (shown === undefined) return { ticks: nearest, note: ['This entity is in no state of this page. '] };
        const [why, which] = shown < tick ? ['Despawned', 'last'] : ['Not spawned yet', 'first'];
        return { ticks: nearest, note: [`${why}. These are its ${which} fields, of `, shown, '. '] };
    }

    update() {
        const session = this.#session;
        const { histories } = session.replays;
        const { ticks, note } = this.#whatToShow();
        const sides = histories.map((history, side) => {
            const tick = ticks[side];
            return tick === undefined ? undefined : tablesOf(history, session.selected, tick);
        });
        const tables = [...new Set(sides.flatMap((side) => [...(side?.keys() ?? [])]))];
        tables.sort((a, b) => rankOf(a) - rankOf(b) || a.localeCompare(b));
        // No input follows a replay's last state.
        const hasInputs = histories.every((history, side) => ticks[side] !== history.last);
        const sections = tables.map((table) =>
            this.#section(
                table,
                sides.map((side) => side?.get(table)),
                ticks[0] === ticks[1] && (hasInputs || !table.startsWith('input.')),
            ),
        );
        const shown = this.#body.children;
        if (sections.length !== shown.length || sections.some((section, index) => section !== shown[index])) {
            this.#body.replaceChildren(...sections);
        }
        if (tables.length === 0 && note.length === 0) note.push('It has no fields at this tick. ');
        if (histories.some((history, side) => history.roundsAt(ticks[side] ?? -1)))
            note.push('Rounded to keep the page small. For every digit, run view with --exact.');
        /** @param {number} tick */
        const link = (tick) =>
            element('button', { className: 'link', onclick: () => session.stopAt(tick) }, `tick ${tick}`);
        setChildren(byId('note', HTMLElement), note, () =>
            note.map((part) => (typeof part === 'number' ? link(part) : part)),
        );
    }
}
