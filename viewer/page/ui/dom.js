// The page creates elements only through this file. Strings are always inserted as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Pick<HTMLElement, 'className' | 'title' | 'onclick'>>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties = {}, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function byId(id, type) {
    const found = document.getElementById(id);
    if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
    return found;
}

/** @param {number} colour */
export function cssColour(colour) {
    return `#${colour.toString(16).padStart(6, '0')}`;
}

/**
 * Sets a node's text only if it has changed, so that the user's text selection survives.
 * @param {Node} node
 * @param {string} text
 */
export function setText(node, text) {
    if (node.textContent !== text) node.textContent = text;
}

/** @type {WeakMap<HTMLElement, string>} */
const contentKeys = new WeakMap();

/**
 * Replaces an element's children, unless they were made for an equal key. A button that is replaced in every frame
 * cannot be clicked.
 * @param {HTMLElement} parent
 * @param {unknown} key
 * @param {() => (Node | string)[]} make
 */
export function setChildren(parent, key, make) {
    const text = JSON.stringify(key);
    if (contentKeys.get(parent) === text) return;
    contentKeys.set(parent, text);
    parent.replaceChildren(...make());
}

/**
 * @param {HTMLSelectElement} select
 * @param {Map<string, string>} labels By value.
 * @param {string} chosen
 */
export function setOptions(select, labels, chosen) {
    // A list that is open must not change under the pointer.
    if (document.activeElement === select && select.value === chosen) return;
    setChildren(select, [...labels], () => [...labels].map(([value, label]) => new Option(label, value)));
    select.value = chosen;
}

/**
 * Returns a field's name with the places at which it may wrap: after each dot.
 * @param {string} name
 */
export function breakableName(name) {
    return name.split(/(?<=\.)/).flatMap((part, index) => (index > 0 ? [element('wbr'), part] : [part]));
}

/**
 * Clears a canvas, fits it to its size on the page, and returns a pen that draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
export function penOn(canvas) {
    const { clientWidth, clientHeight } = canvas;
    Object.assign(canvas, { width: clientWidth * devicePixelRatio, height: clientHeight * devicePixelRatio });
    const pen = canvas.getContext('2d');
    pen?.scale(devicePixelRatio, devicePixelRatio);
    return pen;
}

/** @param {WheelEvent} event */
export function wheelPixels(event) {
    return event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
}
