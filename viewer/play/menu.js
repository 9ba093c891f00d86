// The menu: what it says, and the question before a match is discarded.
import { byId, element, setChildren, setText } from '../page/ui/dom.js';
import { keysFor } from './hands.js';
import { showStandings, winnerText } from './scores.js';
/** @import { GameEvent } from 'fixstep' */
/** @import { AnyMatch } from './scores.js' */

export const buttons = {
    play: byId('play', HTMLButtonElement),
    again: byId('again', HTMLButtonElement),
    download: byId('download', HTMLButtonElement),
};

/** @param {string} text */
export const showMessage = (text) => setText(byId('message', HTMLElement), text);
/** @param {string} text Empty takes the last error away. */
export const showError = (text) => setText(byId('error', HTMLElement), text);

/** @returns {Promise<boolean>} */
export function askToDiscard() {
    const dialog = byId('discard', HTMLDialogElement);
    dialog.returnValue = '';
    dialog.showModal();
    return new Promise((answer) => (dialog.onclose = () => answer(dialog.returnValue === 'discard')));
}

/** @param {string} name Of an example. Any other leaves no link marked. */
export function markScene(name) {
    for (const link of document.querySelectorAll('nav a'))
        link.setAttribute('aria-current', String(link.getAttribute('href') === `?scene=${name}`));
}

/**
 * @param {AnyMatch} match
 * @param {{hasBegun: boolean, ending: GameEvent | undefined}} progress
 */
export function updateMenu(match, { hasBegun, ending }) {
    const { isOver, isLive, world, hero } = match;
    Object.assign(buttons.play, { disabled: false, hidden: isOver });
    setText(buttons.play, hasBegun ? 'Resume' : 'Play');
    Object.assign(buttons.again, { hidden: !isOver && (isLive || !hasBegun), className: isOver ? 'main' : '' });
    setText(buttons.again, isOver ? 'Play again' : 'Restart');
    buttons.download.hidden = !hasBegun && !isLive;
    setText(buttons.download, isOver ? 'Download the replay' : 'Finish and download');

    setText(byId('winner', HTMLElement), ending ? winnerText(match, ending) : '');
    byId('standings', HTMLElement).hidden = !isOver;
    if (isOver) showStandings(byId('standings', HTMLElement), match, ['points', 'kills', 'deaths']);
    const keys = isOver ? [] : keysFor(world, hero);
    setChildren(byId('keys', HTMLElement), keys, () =>
        keys.flatMap(({ key, does }) => [element('dt', {}, element('kbd', {}, key)), element('dd', {}, does)]),
    );
}
