// Where a scene comes from: the page's own, the one that scripts/play was given, or files that the user has chosen.
import { Game, Rules } from 'fixstep';

/**
 * @typedef {object} Scene
 * @property {string} name For its replay's file.
 * @property {string} about What the menu says.
 * @property {string} [file] What `verify --scene` takes.
 * @property {Rules} rules
 */

const examples = new Map([
    ['deathmatch', { file: 'examples/deathmatch/scene.toml', about: 'One minute against six bots. Most points wins.' }],
    [
        'mobius',
        {
            file: 'examples/mobius/walk.toml',
            about: 'Walk through the green gate and keep going. After one lap you are under it.',
        },
    ],
]);
const game = new Game();

/** @param {string} path */
const stemOf = (path) => path.replace(/^.*[/\\]|\.[^./\\]*$/g, '');

/**
 * @param {string} name Of an example, or "own".
 * @returns {Promise<Scene>}
 */
export async function fetchScene(name) {
    const example = examples.get(name);
    if (!example && name !== 'own') throw new Error(`there is no scene "${name}"`);
    const response = await fetch(`scenes/${name}.fxr`);
    if (response.status === 422) throw new Error(await response.text());
    if (!response.ok) throw new Error(example ? 'its file is missing' : 'scripts/play was given no scene');
    const rules = Rules.fromReplay(game, new Uint8Array(await response.arrayBuffer()));
    if (example) return { name, rules, ...example };
    const file = decodeURIComponent(response.headers.get('Scene-File') ?? '');
    return { name: stemOf(file), rules, file, about: `${file}. Reload the page after you edit it.` };
}

/**
 * Returns the path of the scene among some files. A glTF file is a scene only if there is no TOML file.
 * @param {string[]} paths
 */
function sceneAmong(paths) {
    /** @param {string} path */
    const depthOf = (path) => path.split('/').length;
    for (const kind of [/(^|\/)scene\.toml$/i, /\.toml$/i, /\.(glb|gltf)$/i, /\.fxr$/i]) {
        const found = paths.filter((path) => kind.test(path)).sort((a, b) => depthOf(a) - depthOf(b));
        const topmost = found.filter((path) => depthOf(path) === depthOf(found[0]));
        if (topmost.length > 1) throw new Error(`choose only one of ${topmost.slice(0, 5).join(', ')}`);
        if (topmost.length === 1) return topmost[0];
    }
    throw new Error('none of these files is a scene (.toml, .glb or .gltf) or a replay (.fxr)');
}

/**
 * Loads a scene in the browser. The files go nowhere else.
 * @param {File[]} chosen A scene and the files that it names, or a replay.
 * @returns {Promise<Scene>}
 */
export async function sceneFromFiles(chosen) {
    const files = new Map(chosen.map((file) => [file.webkitRelativePath || file.name, file]));
    const path = sceneAmong([...files.keys()]);
    /** @param {string} wanted Files that were chosen singly have lost their folders, so those go by name. */
    const read = async (wanted) => {
        const file = files.get(wanted) ?? files.get(wanted.slice(wanted.lastIndexOf('/') + 1));
        return file && new Uint8Array(await file.arrayBuffer());
    };
    const common = { name: stemOf(path), about: `Your scene, ${path}.` };
    if (/\.fxr$/i.test(path))
        return { ...common, rules: Rules.fromReplay(game, (await read(path)) ?? new Uint8Array()) };
    // The loader is as large as the engine, so it is fetched only now.
    const { loadScene } = await import('fixstep/load');
    const url = new URL(`file:///${path.split('/').map(encodeURIComponent).join('/')}`);
    const rules = await loadScene(game, url, ({ pathname }) => read(decodeURIComponent(pathname.slice(1))));
    return { ...common, rules, file: path };
}
