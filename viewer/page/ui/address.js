// Keeps the moment in the page's address, as in #tick=384&entity=elm, and opens the moment that an address names.
import { findField } from '../replay/fields.js';
import { byId, setText } from './dom.js';
import { cameras, initiallyShown, speeds } from './session.js';
/** @import { CameraRig } from '../render/camera-rig.js' */
/** @import { Session } from './session.js' */

/** Browsers limit how often an address may change, so it is written once the page has been still for this long. */
const addressMilliseconds = 150;

/** @type {(text: string, low: number, high: number) => number} */
function wholeNumberIn(text, low, high) {
    if (!/^\d+$/.test(text) || +text < low || +text > high) throw new Error(`it must be from ${low} to ${high}`);
    return Number(text);
}

/** @type {<T>(text: string, choices: readonly T[]) => T} */
const choiceIn = (text, choices) => {
    const choice = choices.find((each) => String(each) === text);
    if (choice === undefined) throw new Error(`it must be one of ${choices.join(', ')}`);
    return choice;
};

/**
 * Returns what to do for each key of an address, in the order in which to do it. Each throws at a bad value.
 * @param {Session} session
 * @param {CameraRig | undefined} rig
 * @returns {Record<string, (text: string) => void>}
 */
function addressReaders(session, rig) {
    const { histories, first, last } = session.replays;
    const layers = /** @type {(keyof Session['shown'])[]} */ (Object.keys(initiallyShown));
    /** @param {string} name */
    const entityIn = (name) => {
        if (!histories.some((history) => history.byName.has(name))) throw new Error('this page has no such entity');
        return name;
    };
    /** @type {(isOn: boolean) => (text: string) => void} */
    const layerSetter = (isOn) => (text) => {
        for (const name of text.split(',')) session.shown[choiceIn(name, layers)] = isOn;
    };
    return {
        replay: (text) => session.ask({ replay: wholeNumberIn(text, 1, histories.length) - 1 }),
        event: (text) =>
            session.goToEvent(wholeNumberIn(text, 1, histories[session.query.replay].eventTicks.length) - 1),
        tick: (text) => session.stopAt(wholeNumberIn(text, first, last)),
        entity: (text) => (text === session.selected ? undefined : session.select(entityIn(text))),
        follow: (text) => session.change({ subject: entityIn(text) }),
        camera: (text) => session.change({ camera: choiceIn(text, cameras) }),
        view: (text) => {
            const numbers = text.split(',').map(Number);
            if (numbers.length < 3 || !numbers.every((number) => Math.abs(number) < 1e9))
                throw new Error('it must be three or more numbers');
            if (rig) Object.assign(rig, { mode: session.camera, view: numbers });
        },
        speed: (text) => session.change({ speed: choiceIn(text, speeds) }),
        show: layerSetter(true),
        hide: layerSetter(false),
        search: (search) => session.ask({ search }),
        involving: (text) => session.ask({ entity: entityIn(text) }),
        types: (text) => session.ask({ types: text.split(',').filter(Boolean) }),
        plot: (text) => {
            const [, field, entity] = text.match(/^([^:]*):(.*)$/s) ?? [];
            if (entity === undefined) throw new Error('it must be FIELD:ENTITY');
            if (!histories.some((history) => findField(history, field))) throw new Error('this page has no such field');
            if (!session.isPlotted({ entity, field })) session.togglePlot({ entity: entityIn(entity), field });
        },
        span: (text) => {
            const [from, to = ''] = text.split(',');
            const start = wholeNumberIn(from, first, last);
            session.change({ plotSpan: { first: start, last: wholeNumberIn(to, start, last) } });
        },
    };
}

/**
 * @param {Session} session
 * @param {CameraRig | undefined} rig
 */
function fragmentOf(session, rig) {
    const { tick, selected, subject, event, camera, speed, shown, query, plots, plotSpan } = session;
    /** @param {boolean} isOn */
    const switched = (isOn) =>
        /** @type {(keyof typeof shown)[]} */ (Object.keys(shown))
            .filter((layer) => shown[layer] === isOn && initiallyShown[layer] !== isOn)
            .join() || undefined;
    const pairs = [
        ['tick', tick],
        ['entity', selected],
        ['follow', subject !== selected && subject ? subject : undefined],
        ['camera', camera],
        ['view', rig?.view.map((number) => +number.toFixed(4)).join() || undefined],
        ['speed', speed === 1 ? undefined : speed],
        ['show', switched(true)],
        ['hide', switched(false)],
        ['replay', query.replay > 0 ? query.replay + 1 : undefined],
        ['event', event === undefined ? undefined : event + 1],
        ['search', query.search || undefined],
        ['involving', query.entity || undefined],
        ['types', query.types?.join()],
        ...plots.map(({ entity, field }) => ['plot', `${field}:${entity}`]),
        ['span', plotSpan && plots.length > 0 ? `${plotSpan.first},${plotSpan.last}` : undefined],
    ].flatMap(([key, value]) => (value === undefined ? [] : [[String(key), String(value)]]));
    return `#${new URLSearchParams(pairs)}`.replaceAll('%2C', ',').replaceAll('%3A', ':');
}

export class Address {
    /** The moment as it was last read or written. An address that was typed stays as it is until something changes. */
    #known = '';
    #timer = 0;
    #session;
    #rig;

    /**
     * @param {Session} session
     * @param {CameraRig | undefined} rig Undefined without WebGL.
     */
    constructor(session, rig) {
        this.#session = session;
        this.#rig = rig;
        this.#read();
        addEventListener('hashchange', () => {
            session.reset();
            this.#read();
        });
        const button = byId('share', HTMLElement);
        button.onclick = async () => {
            const link = location.href.split('#')[0] + this.#write();
            try {
                await navigator.clipboard.writeText(link);
                setText(button, 'Copied');
            } catch {
                this.#say(`The browser did not let the page copy the link. It is ${link}`);
            }
        };
    }

    /** @param {string} text */
    #say(text) {
        Object.assign(byId('notice', HTMLElement), { textContent: text, hidden: text === '' });
    }

    #read() {
        const [given, readers] = [
            new URLSearchParams(location.hash.slice(1)),
            addressReaders(this.#session, this.#rig),
        ];
        const problems = [...given.keys()]
            .filter((key) => !Object.hasOwn(readers, key))
            .map((key) => `"${key}": there is no such key`);
        for (const [key, read] of Object.entries(readers)) {
            for (const text of given.getAll(key)) {
                try {
                    read(text);
                } catch (error) {
                    problems.push(`"${key}=${text}": ${/** @type {Error} */ (error).message}`);
                }
            }
        }
        this.#session.wantsEventInView &&= !given.has('view');
        this.#say(problems.length > 0 ? `Ignored in the address: ${problems.join('; ')}.` : '');
        this.#known = '';
        clearTimeout(this.#timer);
    }

    #write() {
        const fragment = fragmentOf(this.#session, this.#rig);
        this.#known = fragment;
        try {
            history.replaceState(null, '', fragment);
        } catch {
            // A sandboxed frame has no address of its own to change.
        }
        return fragment;
    }

    /** Call it after each frame. */
    update() {
        const fragment = fragmentOf(this.#session, this.#rig);
        this.#known ||= fragment;
        clearTimeout(this.#timer);
        if (fragment === this.#known) return;
        this.#say('');
        setText(byId('share', HTMLElement), 'Copy link');
        if (!this.#session.playing) this.#timer = window.setTimeout(() => this.#write(), addressMilliseconds);
    }
}
