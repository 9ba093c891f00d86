// The standings and the winner, as the HUD and the menu show them.
import { colourOfSide } from '../page/render/materials.js';
import { cssColour, element, setChildren } from '../page/ui/dom.js';
/** @import { GameEvent } from 'fixstep' */
/** @import { Match } from './match.js' */
/** @import { OnlineMatch } from './online.js' */

/** @typedef {Match | OnlineMatch} AnyMatch */

/** A longer table would cover the picture. The player's own row is always among these. */
const mostRows = 8;

/** @param {AnyMatch} match */
export function heroName({ world, hero }) {
    return hero ? world.name(hero) : undefined;
}

/**
 * Returns a character's name in its colour. The player's own is "You".
 * @param {AnyMatch} match
 * @param {string} name
 */
export function nameTag(match, name) {
    const [tag, side] = [element('span', {}, name === heroName(match) ? 'You' : name), match.stage.sideOf(name)];
    if (side !== undefined) tag.style.color = cssColour(colourOfSide(side));
    return tag;
}

/**
 * @param {HTMLElement} table
 * @param {AnyMatch} match
 * @param {('points' | 'kills' | 'deaths')[]} columns With more than one, they get headings.
 */
export function showStandings(table, match, columns) {
    const { world, hero } = match;
    const all = world.standings();
    const ownPlace = all.findIndex(({ entity }) => entity === hero);
    const rows = all
        .filter((_, place) => place === ownPlace || place < mostRows - Number(ownPlace >= mostRows))
        .map((row) => ({
            name: world.name(row.entity),
            isOwn: row.entity === hero,
            cells: columns.map((key) => row[key]),
        }));
    const teams = (world.read('match', 0, 'singleton')?.teams ?? []).map(({ team, points }) => [
        `Team ${team}`,
        points,
    ]);
    /** @type {(tag: 'td' | 'th', cells: (Node | string | number)[], className?: string) => HTMLElement} */
    const row = (tag, cells, className = '') =>
        element(
            'tr',
            { className },
            ...cells.map((cell) => element(tag, {}, typeof cell === 'number' ? `${cell}` : cell)),
        );
    setChildren(table, [rows, teams], () =>
        all.length < 2
            ? []
            : [
                  ...(columns.length > 1 ? [row('th', ['', ...columns])] : []),
                  ...teams.map((cells) => row('td', cells)),
                  ...rows.map(({ name, isOwn, cells }) =>
                      row('td', [nameTag(match, name), ...cells], isOwn ? 'own' : ''),
                  ),
              ],
    );
}

/**
 * @param {AnyMatch} match
 * @param {GameEvent} ending A `match_ended` or a `round_ended`.
 */
export function winnerText(match, { type, entity, team }) {
    const prize = type === 'round_ended' ? ' the round' : '';
    if (entity) return entity === heroName(match) ? `You win${prize}!` : `${entity} wins${prize}`;
    if (!team) return prize ? 'The round is a draw' : 'A draw';
    const isOwn = match.hero && match.world.read('team', match.hero)?.name === team;
    return isOwn ? `Your team wins${prize}!` : `Team ${team} wins${prize}`;
}
