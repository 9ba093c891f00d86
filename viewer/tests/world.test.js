// What a game does to a world of the WebAssembly package. Run scripts/play --build-only first.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game, Inputs, Rules, World } from '../../build/wasm/npm/index.js';
import { yard } from './yard.js';

test("a system obeys a command, deals damage, emits the game's event and adds a component", () => {
    const game = new Game('curses', '1')
        .declare('command', 'curse', { strength: 'int32' })
        .declare('component', 'cursed', { strength: 'int32' })
        .declare('event', 'groaned', { entity: 'entity', at: 'vec3', player: 'int32' })
        .system('weapons', 'curse', (world) => {
            const hero = world.rules.entity('hero');
            for (let place = 0; place < world.count('command', 'curse'); ++place) {
                const strength = world.get('curse.strength', place, 'command') ?? 0;
                const player = world.commandPlayer('curse', place) ?? -1;
                world.push('list', 'damage', { victim: hero, amount: strength });
                world.push('event', 'groaned', { entity: hero, 'at.z': 1.5, player });
                world.add('cursed', hero, { strength });
            }
        });
    const rules = yard(game, { 'health.max': 100 });
    const [world, inputs, hero] = [new World(rules), new Inputs(rules), rules.entity('hero')];
    inputs.command(0, 'curse', { strength: 30 });
    world.step(inputs);
    assert.deepEqual([world.get('health.current', hero), world.get('cursed.strength', hero)], [70, 30]);
    const groan = world.events().find(({ type }) => type === 'groaned');
    assert.deepEqual([groan?.entity, groan?.at, groan?.player], ['hero', [0, 0, 1.5], 0]);

    assert.ok(world.enable('cursed', hero, false));
    assert.deepEqual(world.entities('cursed'), []);
    assert.deepEqual([world.remove('cursed', hero), world.remove('cursed', hero)], [true, false]);
    world.push('list', 'damage', { victim: hero, amount: 5 });
    assert.equal(world.count('list', 'damage'), 1);
    world.truncate('damage', 0);
    world.step(inputs);
    assert.equal(world.get('health.current', hero), 70);
    assert.throws(() => world.add('character', hero, { walk_speed: 9 }), /is tuning/);
    assert.throws(() => world.push('event', 'groaned', { palyer: 1 }), /groaned\.player/);
});

test('a resistance that is set in memory applies to damage of its type, and a full list takes no more', () => {
    const rules = yard(new Game(), { 'health.resistances[0].type': 'fire', 'health.resistances[0].factor': 0.5 });
    const [world, victim] = [new World(rules), rules.entity('hero')];
    assert.ok(world.push('list', 'damage', { victim, amount: 30, type: rules.label('fire') }));
    world.step(new Inputs(rules));
    assert.equal(world.get('health.current', victim), 85);
    assert.throws(() => rules.label('frost'), { status: 'absent' });

    let pushed = 0;
    while (pushed < 1e5 && world.push('list', 'damage', { victim })) ++pushed;
    assert.ok(pushed < 1e5 && world.count('list', 'damage') === pushed);
});

test('shapes are swept and overlapped', () => {
    const rules = yard(new Game());
    const [world, hero, floor] = [new World(rules), rules.entity('hero'), rules.entity('floor')];
    /** @type {(x: number, z: number) => import('../../build/wasm/npm/index.js').Transform} */
    const at = (x, z) => ({ position: [x, 0, z], rotation: [0, 0, 0, 1] });
    /** @type {[import('../../build/wasm/npm/index.js').Shape, number][]} Each with its depth below its centre. */
    const shapes = [
        [{ radius: 1 }, 1],
        [{ radius: 1, height: 4 }, 2],
        [{ size: [1, 1, 6] }, 3],
    ];
    for (const [shape, depth] of shapes) {
        const hit = world.sweep(shape, at(5, 10), [0, 0, -10]);
        assert.equal(hit?.entity, floor);
        assert.ok(Math.abs((hit?.fraction ?? 0) - (10 - depth) / 10) < 1e-4);
    }
    assert.deepEqual(world.overlap({ radius: 1 }, at(0, 0.5)), [hero, floor]);
    assert.deepEqual(world.overlap({ radius: 1 }, at(0, 0.5), hero), [floor]);
    assert.deepEqual(world.overlap({ radius: 1 }, at(0, 9)), []);
});

test('a draw depends on the seed and the purpose, and not on earlier draws', () => {
    const rules = yard(new Game());
    const [a, b] = [new World(rules, 1n), new World(rules, 2n)];
    const first = a.random(0n, 'loot');
    assert.equal(new Set([first, a.random(0n, 'spread'), b.random(0n, 'loot')]).size, 3);
    assert.equal(a.random(0n, 'loot'), first);
});

test('a snapshot of release 0.1.0 opens once the game has declared its past', () => {
    /** @param {string} name */
    const stored = (name) => readFileSync(new URL(`../../tests/corpus/0.1.0/plain-types/${name}`, import.meta.url));
    const game = () => new Game('plain', '2').declare('component', 'shield', { heat: 'fixed', hits: 'int64' });
    /** @param {Game} patched */
    const open = (patched) => {
        const world = new World(Rules.fromBaked(patched, stored('scene.baked')));
        world.restore(stored('state.snapshot'));
        return world;
    };
    assert.throws(() => open(game()), /"aura"/);
    assert.throws(() => open(game().retire('aura')), /former layout/);
    const world = open(
        game()
            .retire('aura')
            .declareFormer('aura', { glow: 'int64' })
            .declareFormer('shield', { strength: 'fixed', hits: 'int64' }),
    );
    assert.equal(Number(world.get('shield.hits', world.rules.entity('hero'))), 60);
});
