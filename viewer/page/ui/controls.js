// The buttons and their keyboard shortcuts.
import { byId, element, setText } from './dom.js';
import { takesText } from './focus.js';
import { speeds } from './session.js';
/** @import { EventList } from './event-list.js' */
/** @import { Session } from './session.js' */

/** @typedef {{key: string, label: string, does: string, run: () => void, isOn?: () => boolean}} Action */

/**
 * @param {Session} session
 * @param {EventList} events
 * @returns {Record<string, Action[]>} Grouped by the id of the element that holds their buttons.
 */
function actionsOf(session, events) {
    const { histories } = session.replays;
    /** @type {(key: string, label: string, does: string, camera: Session['camera']) => Action} */
    const view = (key, label, does, camera) => ({
        key,
        label,
        does,
        run: () => session.change({ camera }),
        isOn: () => session.camera === camera,
    });
    /** @type {(key: string, label: string, does: string, what: keyof Session['shown']) => Action} */
    const layer = (key, label, does, what) => ({
        key,
        label,
        does,
        run: () => session.toggle(what),
        isOn: () => session.shown[what],
    });
    /** @type {(key: string, does: string, id: string) => Action} */
    const entry = (key, does, id) => ({
        key,
        label: '',
        does,
        run: () => {
            session.change({ shown: { ...session.shown, panel: true } });
            document.body.classList.remove('wide');
            byId(id, HTMLInputElement).select();
        },
    });
    return {
        cameras: [
            view('1', 'Overview', 'Turn round the level', 'overview'),
            view('2', 'Orbit', 'Turn round the selection', 'orbit'),
            view('3', 'Follow', 'Stay behind the selection', 'follow'),
            view('4', 'First person', 'See what the selection sees', 'eyes'),
        ],
        layers: [
            layer('t', 'Trails', 'Show where things have been', 'trails'),
            layer('e', 'Effects', 'Show shots and blasts', 'effects'),
            layer('g', 'Gravity', 'Show the pull on each thing', 'gravity'),
            layer('n', 'Names', 'Show names and health', 'names'),
            layer('c', 'Cutaway', 'See through walls and ceilings', 'cutaway'),
            ...(histories.length > 1 ? [layer('b', 'Ghosts', 'Show the second replay', 'ghosts')] : []),
            layer('i', 'Inspector', 'Show the side panel', 'panel'),
        ],
        debug: [
            layer('k', 'Contacts', 'Show contact points and normals', 'contacts'),
            layer('j', 'Joints', 'Show the anchors and axes of joints', 'joints'),
            layer('h', 'Hitboxes', 'Colour hitboxes by their damage', 'hitboxes'),
            layer('p', 'Paths', 'Show where units are going', 'paths'),
            layer('m', 'Navmesh', 'Show the navigation mesh', 'navmesh'),
        ],
        'event-steps': [
            { key: ',', label: '‹', does: 'Previous event', run: () => events.step(-1) },
            { key: '.', label: '›', does: 'Next event', run: () => events.step(1) },
        ],
        entries: [entry('/', 'Search the events', 'search'), entry('f', 'Find an entity', 'filter')],
    };
}

/**
 * @param {Session} session
 * @returns {Record<string, Action[]>} Grouped as those of actionsOf are.
 */
function playbackActionsOf(session) {
    const { first, last, histories } = session.replays;
    /** @type {(key: string, label: string, does: string, tick: () => number) => Action} */
    const jump = (key, label, does, tick) => ({ key, label, does, run: () => session.stopAt(tick()) });
    return {
        steps: [
            jump('Home', 'Start', 'Go to the start', () => first),
            jump('ArrowLeft', '−1', 'Step back', () => session.tick - 1),
            {
                key: ' ',
                label: 'Play',
                does: 'Play or pause',
                run: () => session.playOrPause(),
                isOn: () => session.playing,
            },
            jump('ArrowRight', '+1', 'Step forward', () => session.tick + 1),
            jump('End', 'End', 'Go to the end', () => last),
        ],
        keysOnly: [
            jump('Shift+ArrowLeft', '', 'A second back', () => session.tick - histories[0].tickRate),
            jump('Shift+ArrowRight', '', 'A second forward', () => session.tick + histories[0].tickRate),
            { key: '[', label: '', does: 'Slower', run: () => session.stepSpeed(-1) },
            { key: ']', label: '', does: 'Faster', run: () => session.stepSpeed(1) },
        ],
    };
}

/** @param {string} key */
function keyName(key) {
    return key === ' '
        ? 'Space'
        : key
              .replace('ArrowLeft', '←')
              .replace('ArrowRight', '→')
              .replace(/^.$/, (k) => k.toUpperCase());
}

export class Controls {
    /** @type {Map<Action, HTMLButtonElement>} */
    #buttons = new Map();
    #speed = byId('speed', HTMLSelectElement);
    #tick = byId('tick', HTMLInputElement);
    #session;

    /**
     * @param {Session} session
     * @param {EventList} events
     */
    constructor(session, events) {
        this.#session = session;
        const groups = { ...playbackActionsOf(session), ...actionsOf(session, events) };
        for (const [id, actions] of Object.entries(groups)) {
            for (const action of actions) this.#addAction(action, document.getElementById(id));
        }
        addEventListener('keydown', (event) => this.#press(event, Object.values(groups).flat()));
        this.#speed.append(...speeds.map((speed) => new Option(`${speed}×`, String(speed))));
        this.#speed.onchange = () => session.change({ speed: Number(this.#speed.value) });
        this.#tick.onchange = () => {
            const tick = Math.round(this.#tick.valueAsNumber);
            session.stopAt(Number.isNaN(tick) ? session.tick : tick);
            this.#tick.blur();
        };
    }

    /**
     * @param {Action} action
     * @param {HTMLElement | null} bar
     */
    #addAction(action, bar) {
        const key = keyName(action.key);
        byId('keys', HTMLElement).append(element('kbd', {}, key), element('span', {}, action.does));
        if (!bar) return;
        const button = element('button', { title: `${action.does} (${key})`, onclick: action.run }, action.label);
        if (action.label.length === 1) button.setAttribute('aria-label', action.does);
        this.#buttons.set(action, bar.appendChild(button));
    }

    /**
     * @param {KeyboardEvent} event
     * @param {Action[]} actions
     */
    #press(event, actions) {
        // On many keyboards, typing a bracket needs Option or AltGr (which reports as Ctrl and Alt).
        const isBracket = (event.key === '[' || event.key === ']') && event.altKey;
        const isShortcut = event.metaKey || ((event.ctrlKey || event.altKey) && !isBracket);
        if (takesText(event.target) || isShortcut) return;
        const key = event.key.length === 1 ? event.key.toLowerCase() : `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
        const action = actions.find((candidate) => candidate.key === key);
        if (!action) return;
        event.preventDefault();
        action.run();
    }

    update() {
        const { tick, speed, playing, replays } = this.#session;
        for (const [action, button] of this.#buttons) {
            if (action.isOn) button.setAttribute('aria-pressed', String(action.isOn()));
            if (action.key === ' ') setText(button, playing ? 'Pause' : 'Play');
        }
        if (document.activeElement !== this.#speed) this.#speed.value = String(speed);
        if (document.activeElement !== this.#tick) this.#tick.value = String(tick);
        const seconds = Math.round((100 * tick) / replays.histories[0].tickRate) / 100;
        const clock = `${Math.floor(seconds / 60)}:${(seconds % 60).toFixed(2).padStart(5, '0')}`;
        setText(byId('clock', HTMLElement), `of ${replays.last} · ${clock}`);
    }
}
