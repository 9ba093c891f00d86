// Shows the replays' titles and, when there are two replays, where they diverge.
import { byId, element } from './dom.js';
/** @import { Session } from './session.js' */

/**
 * @param {Session} session
 * @param {string} what
 * @param {number | undefined} tick
 */
function divergenceLine(session, what, tick) {
    if (tick === undefined) return element('p', {}, `No difference in ${what}.`);
    const { first, last } = session.replays;
    const link = element('button', { onclick: () => session.stopAt(tick) }, `tick ${tick}`);
    const place = first <= tick && tick <= last ? [link] : [`tick ${tick}, which is not in this page`];
    return element('p', {}, `First difference in ${what}: `, ...place);
}

/** @param {Session} session */
export function showReplays(session) {
    const { histories, divergence } = session.replays;
    const titles = histories.map(({ title }) => title);
    document.title = `${titles.join(' and ')} · fixstep`;
    byId('titles', HTMLElement).append(...titles.map((title) => element('span', { title }, title)));
    if (!divergence) return;

    const rows = divergence.fields.map(({ entity, field, a, b }) => {
        const onclick = () => session.select(entity || 'world');
        const cells = [`${entity} ${field}`.trim(), a, b].map((text) => element('td', {}, text || '–'));
        return element('tr', { onclick }, ...cells);
    });
    const panel = byId('parting', HTMLElement);
    const summary = element('summary', {}, 'Fields');
    const fields = element('details', {}, summary, element('div', {}, element('table', {}, ...rows)));
    fields.open = true;
    const later = divergence.fieldsTick !== divergence.state && rows.length > 0;
    panel.hidden = false;
    panel.append(
        divergenceLine(session, 'inputs', divergence.inputs),
        divergenceLine(session, 'state', divergence.state),
        later ? element('p', {}, `These fields are of the keyframe at tick ${divergence.fieldsTick}.`) : '',
        rows.length > 0 ? fields : '',
    );
}
