// Gives the keyboard back to the shortcuts once a control has been used, and closes menus.

/** @param {EventTarget | null} kept A menu that contains this stays open. */
function closeMenus(kept) {
    for (const menu of document.querySelectorAll('details.menu[open]')) {
        if (!(kept instanceof Node && menu.contains(kept))) menu.removeAttribute('open');
    }
}

/** @param {EventTarget | null} target */
export function takesText(target) {
    return target instanceof HTMLInputElement && target.type !== 'range' && target.type !== 'checkbox';
}

export function manageFocus() {
    addEventListener('keydown', ({ key, target, isComposing }) => {
        if (isComposing || !(target instanceof HTMLElement)) return;
        if (key === 'Escape') closeMenus(null);
        const isEntry = takesText(target) || target instanceof HTMLSelectElement;
        if (key === 'Escape' && target instanceof HTMLInputElement && target.type === 'search') {
            target.value = '';
            target.dispatchEvent(new Event('input'));
        }
        if (key === 'Escape' || (key === 'Enter' && isEntry)) target.blur();
    });
    addEventListener('change', ({ target }) => target instanceof HTMLSelectElement && target.blur());
    addEventListener('pointerdown', ({ target }) => closeMenus(target));
}
