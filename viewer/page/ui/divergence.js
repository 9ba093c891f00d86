// Shows the replays' titles and, when there are two replays, where they diverge.
import { breakableName, byId, element } from './dom.js';
/** @import { Difference, Divergence } from '../replay/replay-source.js' */
/** @import { Session } from './session.js' */

/**
 * @param {Session} session
 * @param {number} tick
 * @param {string} [entity] What to select there.
 */
function tickLink(session, tick, entity) {
    const { first, last } = session.replays;
    if (tick < first || tick > last) return `tick ${tick}, which is not in this page`;
    const onclick = () => {
        session.stopAt(tick);
        if (entity) session.select(entity);
    };
    return element('button', { className: 'link', onclick }, `tick ${tick}`);
}

/**
 * @param {Session} session
 * @param {(Node | string)[]} title
 * @param {Difference[]} differences
 * @param {number | undefined} tick
 */
function differenceTable(session, title, differences, tick) {
    if (tick === undefined || differences.length === 0) return element('p', {}, ...title);
    const rows = differences.map(({ entity, field, a, b }) => {
        const onclick = () => {
            session.stopAt(tick);
            // A row of a list, such as a contact, belongs to no entity.
            const isEntity = session.replays.histories.some((history) => history.byName.has(entity));
            session.select(isEntity ? entity : 'world');
        };
        const name = element('td', {}, entity ? `${entity} ` : '', ...breakableName(field));
        return element('tr', { onclick }, name, ...[a, b].map((text) => element('td', {}, text || '–')));
    });
    const table = element('div', {}, element('table', {}, ...rows));
    return element('details', {}, element('summary', {}, ...title), table);
}

/**
 * Says where one replay has ticks that the other lacks. Those are not compared.
 * @param {Session} session
 * @param {Divergence['spans']} spans
 */
function extentLines(session, spans) {
    return session.replays.histories.flatMap(({ title }, side) => {
        const [own, other] = [spans[side], spans[1 - side]];
        /** @type {(verb: string, tick: number, rest: string) => HTMLElement} */
        const line = (verb, tick, rest) => element('p', {}, `${title} ${verb} at `, tickLink(session, tick), rest);
        return [
            own.first > other.first ? line('starts', own.first, `; the other starts at ${other.first}.`) : '',
            own.last < other.last ? line('ends', own.last, `; the other goes on to ${other.last}.`) : '',
        ];
    });
}

/** @param {Session} session */
export function showReplays(session) {
    const { histories, divergence } = session.replays;
    const titles = histories.map(({ title }) => title);
    document.title = `${titles.join(' and ')} · fixstep`;
    byId('titles', HTMLElement).append(...titles.map((title) => element('span', { title }, title)));
    if (!divergence) return;

    const { inputs, inputFields, state, fields, fieldsTick, spans } = divergence;
    const [from, to] = [Math.max(spans[0].first, spans[1].first), Math.min(spans[0].last, spans[1].last)];
    /** @type {(what: string, tick: number | undefined, entity: string | undefined) => (Node | string)[]} */
    const verdict = (what, tick, entity) =>
        tick === undefined
            ? [`The same ${what} from tick ${from} to ${to}.`]
            : [`First difference in ${what}: `, tickLink(session, tick, entity)];
    const keyframe = fieldsTick !== state && fields.length > 0 ? `. These fields are of tick ${fieldsTick}.` : '';
    const verdicts = [
        differenceTable(session, verdict('inputs', inputs, inputFields.at(0)?.entity), inputFields, inputs),
        differenceTable(session, [...verdict('state', state, session.divergedEntity), keyframe], fields, fieldsTick),
    ];
    verdicts[fields.length > 0 ? 1 : 0].toggleAttribute('open');
    const panel = byId('parting', HTMLElement);
    panel.hidden = false;
    panel.append(
        divergence.isOfOneScene ? '' : element('p', {}, 'The scenes differ.'),
        ...(from <= to ? verdicts : [element('p', {}, 'The replays have no tick in common.')]),
        ...extentLines(session, spans),
    );
}
