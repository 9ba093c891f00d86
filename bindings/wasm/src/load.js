// Scenes from files: the module "fixstep/load". A game that ships baked scenes needs none of it.
import { takeBytes } from './calls.js';
import { FixstepError } from './error.js';
import { ofKind } from './handle.js';
import createLoader from './loader.js';
import { makeIn } from './members.js';
import { Rules } from './rules.js';
/** @import { Game } from './game.js' */

/** Bundlers for browsers leave an import alone if its name is not written out. */
const ofNode = (/** @type {string} */ name) => import(/* @vite-ignore */ /* webpackIgnore: true */ `node:${name}`);

/**
 * @param {URL} url
 * @returns {Promise<Uint8Array | undefined>} Undefined if there is no such file.
 */
async function readUrl(url) {
    if (url.protocol === 'file:') {
        return (await ofNode('fs/promises')).readFile(url).catch((/** @type {{code: string}} */ error) => {
            if (!['ENOENT', 'ENOTDIR', 'EISDIR'].includes(error.code)) throw error;
        });
    }
    const response = await fetch(url);
    if (response.status === 404) return undefined;
    if (!response.ok) throw new FixstepError('bad_input', `${url}: the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
}

/** @param {string | URL} source */
async function urlOf(source) {
    if (source instanceof URL || /^(https?|file):/.test(source)) return new URL(source);
    return 'location' in globalThis ? new URL(source, location.href) : (await ofNode('url')).pathToFileURL(source);
}

/**
 * Reads a scene in TOML or glTF, with the files that it names.
 * @param {Game} game
 * @param {string | URL} source A path in Node.js, or an address.
 * @param {(url: URL) => Promise<Uint8Array | undefined> | Uint8Array | undefined} read For files from elsewhere.
 */
export async function loadScene(game, source, read = readUrl) {
    const [url, loader] = [await urlOf(source), await createLoader()];
    const own = makeIn(loader, 'game_new', 0, 0);
    for (const step of ofKind('game', game).steps) step(loader, own);

    // The loader cannot wait for a file. So it is run until it asks for none that has not been looked for.
    const { FS } = loader;
    const [asked, sought, open] = [new Set(), new Set(), FS.open];
    FS.open = (path, ...rest) => {
        if (!sought.has(path) && !FS.analyzePath(path).exists) asked.add(path);
        return open(path, ...rest);
    };
    for (;;) {
        try {
            const rules = makeIn(loader, 'rules_load', own, decodeURIComponent(url.pathname));
            return Rules.fromBaked(game, takeBytes(makeIn(loader, 'rules_bake', rules), loader));
        } catch (error) {
            if (asked.size === 0) throw error;
        }
        const paths = [...asked];
        for (const path of paths) sought.add(path);
        await Promise.all(
            paths.map(async (path) => {
                const bytes = await read(
                    new URL(path.replace(/^\/+/, '/').split('/').map(encodeURIComponent).join('/'), url),
                );
                if (!bytes) return;
                FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
                FS.writeFile(path, bytes);
            }),
        );
        asked.clear();
    }
}
