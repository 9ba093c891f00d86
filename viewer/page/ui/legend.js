// Says what the debug drawing in the picture is: each colour, and how many there are of it.
import { hitboxColours, markColours, navMeshColours } from '../render/materials.js';
import { strengthOf } from '../render/models.js';
import { byId, cssColour, element, setChildren } from './dom.js';
/** @import { Frame, MarkKind, NavMesh } from '../render/frame.js' */
/** @import { Session } from './session.js' */

/** @typedef {{colour?: number, text: string}} LegendItem */

/** @type {(count: number, colour: number, text: string) => LegendItem[]} */
const countedItem = (count, colour, text) => (count > 0 ? [{ colour, text: `${text} ${count}` }] : []);

/**
 * Counts the dots of each kind of mark, or its lines if it has no dots.
 * @param {Frame} frame
 * @param {Partial<Record<MarkKind, string>>} labels
 */
function markItems({ marks = [] }, labels) {
    return Object.entries(labels).flatMap(([kind, label]) => {
        const own = marks.filter((mark) => mark.kind === kind);
        const count = own.filter(({ to }) => !to).length || own.length;
        return countedItem(count, markColours[/** @type {MarkKind} */ (kind)], label);
    });
}

/**
 * @param {Frame} frame
 * @param {Session} session
 * @returns {LegendItem[]}
 */
function contactItems(frame, { replays, selected, tick }) {
    const { contactsEnd, last } = replays.histories[0];
    const items = markItems(frame, {
        loaded: 'pushing',
        unloaded: 'not pushing',
        asleep: 'asleep',
        ground: 'ground of characters',
    });
    if (contactsEnd <= tick && tick <= last)
        return [
            ...items,
            { text: `Those of bodies did not fit from tick ${contactsEnd} on. Run view with --from ${tick}.` },
        ];
    const partners = [...replays.marks.touching(selected, tick)].map(([name, count]) =>
        name ? `${name} (${count})` : `${count} more points, which are not drawn`,
    );
    const few = partners.length > 6 ? [...partners.slice(0, 5), `${partners.length - 5} others`] : partners;
    return partners.length > 0 ? [...items, { text: `${selected} touches ${few.join(', ')}` }] : items;
}

/** @param {Frame} frame */
function hitboxItems({ drawables }) {
    const strengths = drawables
        .filter(({ ghost, inactive, figure }) => !ghost && !inactive && !figure?.isLimp)
        .flatMap(({ figure }) => figure?.hitboxes.map(strengthOf) ?? []);
    return /** @type {const} */ (['more', 'normal', 'less']).flatMap((strength) =>
        countedItem(
            strengths.filter((each) => each === strength).length,
            hitboxColours[strength],
            `${strength} damage`,
        ),
    );
}

/** @param {NavMesh} mesh */
function navMeshItems({ agent, areas, links }) {
    const drops = links.filter(({ isDrop }) => isDrop).length;
    return [
        ...countedItem(areas.length, navMeshColours.regions[0], 'areas'),
        ...countedItem(drops, navMeshColours.drop, 'drops'),
        ...countedItem(links.length - drops, navMeshColours.link, 'jumps and links'),
        { text: agent },
    ];
}

/**
 * @param {Frame} frame
 * @param {Session} session
 * @param {NavMesh | undefined} navMesh
 */
export function updateLegend(frame, session, navMesh) {
    const { shown } = session;
    /** @type {Record<string, LegendItem[] | false>} */
    const layers = {
        Contacts: shown.contacts && contactItems(frame, session),
        Joints:
            shown.joints &&
            markItems(frame, { anchor: 'anchors', axis: 'axes', gap: 'anchor to anchor', arm: 'body to anchor' }),
        Hitboxes: shown.hitboxes && hitboxItems(frame),
        Paths: shown.paths && markItems(frame, { path: 'next corners', goal: 'goals', route: 'waypoints' }),
        Navmesh: shown.navmesh && (navMesh ? navMeshItems(navMesh) : [{ text: 'This scene has none.' }]),
    };
    /** @param {LegendItem} item */
    const show = ({ colour, text }) => {
        const span = element('span', { className: colour === undefined ? '' : 'key' }, text);
        if (colour !== undefined) span.style.setProperty('--colour', cssColour(colour));
        return [' ', span];
    };
    setChildren(byId('legend', HTMLElement), layers, () =>
        Object.entries(layers).flatMap(([title, items]) =>
            items
                ? element(
                      'p',
                      {},
                      element('b', {}, title),
                      ...(items.length > 0 ? items : [{ text: 'None at this tick.' }]).flatMap(show),
                  )
                : [],
        ),
    );
}
