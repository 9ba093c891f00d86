// Operations, extensions and tools in the WebAssembly package. Run scripts/play --build-only first.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import * as fixstep from '../../build/wasm/npm/index.js';
import { loadScene } from '../../build/wasm/npm/load.js';
import { walk } from './yard.js';

const { Game, Inputs, Recorder, World, between, fixedMath, oneOf } = fixstep;
const inCheckout = (/** @type {string} */ path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
/** @type {(actual: number | undefined, expected: number, within?: number) => void} */
const near = (actual = NaN, expected, within = 1e-3) => assert.ok(Math.abs(actual - expected) <= within, `${actual}`);

const range = await loadScene(new Game(), inCheckout('tests/bindings/range.toml'));
const [hero, walker, crate, door] = ['hero', 'walker', 'crate', 'door'].map((name) => range.entity(name));

test('operations push, send, attach, arm and find the way', () => {
    const world = new World(range);
    assert.ok(world.applyImpulse(crate, { linear: [0, 20, 0], at: [-4, 0, 0.5] }));
    assert.deepEqual(world.read('velocity', crate), { linear: [0, 2, 0] });
    near(world.read('spin', crate)?.degrees[2], (12 * 180) / Math.PI, 0.1);
    assert.equal(world.applyImpulse(range.entity('wall'), {}), false);
    assert.ok(world.attach(crate, hero, { socket: 'hat', local: {} }));
    near(world.socketTransform(crate)?.position[2], 1.89);
    assert.equal(world.read('parent', crate)?.socket, 'hat');
    assert.ok(world.detach(crate, 'local') && world.despawn(crate));

    const rifle = world.giveWeapon(hero, 'rifle');
    assert.deepEqual(world.read('inventory', hero)?.carried, [rifle]);
    assert.ok(world.findPath(walker, [9, 2, 0])?.some(([, y]) => y > 3));
    assert.equal(world.findPath(hero + 99n, [9, 2, 0]), undefined);
    near(world.predictPath({ prefab: 'stone', from: { position: [0, 0, 9000] } }, 600)[599][2], 8510, 0.01);

    world.retarget(door, { point: [0, -8, 3] });
    world.hurt({ victim: walker, amount: 20, type: 'fire' });
    world.applyBlast({ radius: 1, damage: 5, falloff: 'constant' }, [0, 2.5, 1]);
    walk(world, range, 61);
    assert.deepEqual(
        [world.read('transform', door)?.position, world.read('health', walker)?.current],
        [[0, -8, 3], 85],
    );
});

test('a row that is read and written back changes nothing, and a write changes only what it names', () => {
    const world = new World(range);
    walk(world, range, 3);
    const before = world.hash();
    for (const name of ['character', 'character.tuning', 'health.tuning', 'orders', 'controls']) {
        world.write(name, walker, world.read(name, walker));
    }
    assert.equal(world.hash(), before);
    world.write('character.tuning', walker, { lock: ['y'] });
    world.write('character.tuning', walker, { walk_speed: 2 });
    const tuning = world.read('character.tuning', walker);
    assert.deepEqual([tuning?.lock, tuning?.walk_speed, tuning?.aim], [['y'], 2, 'rate']);
});

test('a mistake in an argument is named', () => {
    const world = /** @type {any} */ (new World(range));
    assert.throws(() => world.applyImpulse(crate, { liner: [0, 0, 1] }), /"push" has no field "liner"/);
    assert.throws(() => world.applyImpulse(crate, [0, 0, 1]), /"push" must be an object/);
    assert.throws(() => world.applyImpulse(crate, { linear: [0, NaN, 1] }), /"push.linear.y" must be a number/);
    assert.throws(() => world.applyBlast({ radius: -1 }, [0, 0, 0]), /"blast.radius" is -1/);
    assert.throws(() => world.giveWeapon(hero, 'rifel'), /no prefab "rifel"/);
    assert.throws(() => world.heal(1, 5), /must be an entity/);
    assert.throws(() => world.heal(hero, 2 ** 40), /does not fit/);
    assert.throws(() => world.heal(hero), /"amount" is missing/);
    assert.throws(() => new Recorder(world).world.heal(hero, 1), { status: 'refused' });
});

function ownGame() {
    const seen = { starts: 0, removals: 0 };
    const game = new Game('own', '1')
        .declare('component', 'bag', {
            owner: { mood: oneOf('calm', 'angry'), level: between('int32', 0, 9) },
            slots: [{ count: 'int16', kind: 'prefab' }, 3],
            weights: ['fixed', 2],
        })
        .declare('component', 'hop', { length: 'fixed', targets: 'int32' }, 1, { targets: 10 })
        .declare('component', 'updraught', { strength: 'fixed' })
        .declare('component', 'jam', { after: 'int32' })
        .declare('component', 'rail', { speed: 'fixed' })
        .keepEvents('fired')
        .motion('rail')
        .trajectory('hop', (hop, { position, target, isNewTarget }) => {
            hop.targets += isNewTarget ? 1 : 0;
            const next = fixedMath.moveTowards(position, target, hop.length);
            return { position: next, arrives: next[0] === target[0] };
        })
        .gravityField('updraught', ({ strength }) => ({ acceleration: [0, 0, strength] }))
        .weaponPart('jam', {
            prepare: (world, { weapon }) => world.read('jam', weapon).after > 0,
            fire: (world, { weapon }) => world.write('jam', weapon, { after: world.read('jam', weapon).after - 1 }),
        })
        .viewModifier((_world, _character, angles) => (angles.pitch = Math.min(angles.pitch, 10)))
        .onStart('rail', () => ++seen.starts)
        .onRemove('rail', () => ++seen.removals);
    return { game, seen };
}

test("arrays, structs, trajectories, fields, parts and ways of moving may be the game's own", async () => {
    const { game, seen } = ownGame();
    const rules = await loadScene(game, inCheckout('tests/bindings/own.toml'));
    const [world, inputs, cart] = [new World(rules), new Inputs(rules), rules.entity('cart')];
    const where = (/** @type {string} */ name) => world.read('transform', rules.entity(name))?.position;
    const { owner, slots, weights } = world.read('bag', rules.entity('hero'));
    assert.deepEqual(
        [owner, slots[2], weights],
        [{ mood: 'angry', level: 3 }, { count: 4, kind: undefined }, [0.5, 1.5]],
    );
    assert.throws(() => world.write('bag', cart, { owner: { level: 10 } }), /"bag.owner.level" is 10/);

    world.write('rail', cart, {});
    inputs.set(0, { 'controls.fire': true, 'controls.look': 90 });
    let kept = 0;
    for (let tick = 0; tick < 60; ++tick) {
        world.step(inputs);
        kept += world.rows('list', 'last.fired').length;
        if (tick === 3) assert.deepEqual(where('hopper'), [2, 10, 1]);
    }
    assert.deepEqual([kept, world.read('hop', rules.entity('hopper')).targets], [2, 11]);
    near(world.read('velocity', rules.entity('feather'))?.linear[2], 3);
    assert.equal(world.read('character', rules.entity('hero'))?.pitch, 10);
    assert.deepEqual([where('cart'), world.isMovedBy('rail', cart)], [[0, -10, 5], true]);
    world.remove('rail', cart);
    assert.deepEqual(seen, { starts: 1, removals: 1 });
    assert.ok(fixstep.syncTest(rules, undefined, 20, 3).ok);
});

test('a slip in the answer of a trajectory is an error', async () => {
    for (const [answer, words] of /** @type {const} */ ([
        [{ postion: [1, 1, 1] }, /no field "postion"/],
        [{ position: [NaN, 0, 0] }, /"position" is NaN/],
    ])) {
        const { game } = ownGame();
        game.trajectory('hop', () => /** @type {any} */ (answer));
        const rules = await loadScene(game, inCheckout('tests/bindings/own.toml'));
        assert.throws(() => new World(rules).step(new Inputs(rules)), words);
    }
});

test('a scene loads with its files to the bits that the command has, whose compressed replay verifies', async () => {
    const folder = mkdtempSync(`${tmpdir()}/fixstep`);
    for (const path of ['examples/deathmatch/scene.toml', 'examples/courtyard/scene.toml', 'tests/scene/blender.glb']) {
        execFileSync(inCheckout('build/fixstep'), [
            'run',
            inCheckout(path),
            '--ticks',
            '30',
            '--record',
            `${folder}/a.fxr`,
        ]);
        const game = new Game();
        assert.ok(fixstep.verify(game, readFileSync(`${folder}/a.fxr`), await loadScene(game, inCheckout(path))).ok);
    }
    rmSync(folder, { recursive: true });
    const text = '[[entity]]\ncollider = { shape = "mesh", file = "../gone é.obj" }\n';
    const read = (/** @type {URL} */ url) => (url.pathname === '/a%20b/c.toml' ? Buffer.from(text) : undefined);
    await assert.rejects(loadScene(new Game(), 'file:///a b/c.toml', read), /c\.toml:2: .*gone é\.obj: cannot open/);
});

test('a game seeks, compares, lists and views its own replays, and finds state outside the world', async () => {
    let hidden = 0;
    const game = new Game('leaky', '1').system('damage', 'leak', (world) => {
        if (hidden > 0) world.write('health', world.rules.entity('hero'), { max: 100 + ++hidden });
    });
    const rules = await loadScene(game, inCheckout('tests/bindings/range.toml'));
    const [first, second] = [20, 40].map((stopsAt) => {
        const recorder = new Recorder(new World(rules));
        recorder.keepPast(1);
        const inputs = new Inputs(rules);
        for (let tick = 0; tick < 40; ++tick) {
            inputs.set(0, { 'controls.forward': tick < stopsAt, 'controls.jump': tick === 30 });
            recorder.step(inputs);
        }
        const again = recorder.instantReplay(25);
        while (again?.step());
        assert.equal(again?.world.hash(), recorder.world.hash());
        return recorder.finish();
    });
    const { firstInputDifference, firstBadTick, differences } = fixstep.diff(game, first, second);
    assert.deepEqual([firstInputDifference, firstBadTick, differences.length > 0], [20, 21, true]);
    const player = new fixstep.ReplayPlayer(game, fixstep.cutReplay(game, first, { from: 10 }));
    assert.ok(player.firstTick === 10 && player.seek(33));
    assert.equal(fixstep.resume(game, first, 33).hash(), player.world.hash());
    assert.deepEqual(fixstep.replayEvents(game, first, { from: 25 }), [{ tick: 31, type: 'jumped', entity: 'hero' }]);
    assert.match(fixstep.replayInputs(first), /^tick,player,/);
    const page = await fixstep.viewerPage(game, first, { other: second });
    const opening = readFileSync(inCheckout('build/viewer/page_opening.cpp.html'), 'utf8');
    assert.ok(page.startsWith(opening) && page.endsWith('</html>\n'));
    hidden = 1;
    assert.equal(fixstep.syncTest(rules, undefined, 10).differences[0].field, 'health.max');
});
