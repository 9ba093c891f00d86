// The WebAssembly package in Node.js. Run scripts/play --build-only first.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { Game, Inputs, Recorder, Rules, Scene, Session, World, toFixed, verify } from '../../build/wasm/npm/index.js';
import { checkout, run } from './browser.js';
import { walk, yard } from './yard.js';

test('the deathmatch has the hash of the native run, and its events', () => {
    const rules = Rules.fromReplay(new Game(), readFileSync(join(checkout, 'build/wasm/scenes/deathmatch.fxr')));
    const [world, inputs] = [new World(rules), new Inputs(rules)];
    const types = new Set();
    while (world.tick < 300) {
        world.step(inputs);
        for (const { type } of world.events()) types.add(type);
    }
    const native = run(checkout, 'fixstep', 'run', 'examples/deathmatch/scene.toml', '--ticks', 300, '--json');
    assert.equal(world.hash(), JSON.parse(native).hash);
    assert.ok(types.has('fired') && types.has('died'));
});

test('a scene that is built in memory is baked, walked, read and queried', () => {
    const game = new Game();
    const rules = Rules.fromBaked(game, yard(game).bake());
    const [world, hero, floor] = [new World(rules), rules.entity('hero'), rules.entity('floor')];
    walk(world, rules, 60);
    const x = world.get('transform.position.x', hero) ?? 0;
    assert.ok(x > 4 && x < 6);
    const { entities, transforms } = world.poses();
    assert.deepEqual([[...entities], transforms[0]], [[hero], x]);
    assert.equal(world.get('health.current', hero), undefined);
    assert.equal(world.raycast([x, 0, 4], [0, 0, -8])?.entity, hero);
    assert.equal(world.raycast([x, 0, 4], [0, 0, -8], hero)?.entity, floor);
    assert.equal(world.raycast([x, 0, 4], [0, 0, 8]), undefined);
    assert.deepEqual(world.statics(), [floor]);
    assert.equal(world.shape(floor)?.[0].corners?.length, 9);

    const ball = world.spawn('ball', { position: [0, 3, 2], rotation: [0, 0, 0, 1] });
    assert.equal(world.shape(ball)?.[0].radius, 0.5);
    assert.ok(world.move(ball, { position: [0, 4, 2], rotation: [0, 0, 1, 0] }));
    assert.equal(world.get('transform.rotation.z', ball), 1);
    // @ts-expect-error A rotation has four numbers.
    assert.throws(() => world.move(ball, { position: [0, 4, 2], rotation: [] }), { status: 'bad_argument' });
    assert.deepEqual([world.despawn(ball), world.despawn(ball)], [true, false]);
});

test('a snapshot goes on identically in another world', () => {
    const rules = yard(new Game());
    const [a, b] = [new World(rules), new World(rules, 7n)];
    walk(a, rules, 20);
    b.restore(a.save());
    for (const world of [a, b]) walk(world, rules, 20);
    assert.deepEqual([b.tick, b.hash()], [40, a.hash()]);
    assert.throws(() => b.restore(a.save().subarray(0, 30)), { status: 'bad_input' });
});

test("a game's own component and system are recorded, and a changed system fails to verify", () => {
    /** @param {number} rate */
    const gameOf = (rate) =>
        new Game('heat', '1')
            .declare('component', 'heat', { lit: 'bool', level: 'fixed' })
            .system('damage', 'warm', (world) => {
                for (const entity of world.entities('heat')) {
                    world.set('heat.level', entity, (world.bits('heat.level', entity) ?? 0n) + toFixed(rate));
                }
            });
    const game = gameOf(0.25);
    const rules = yard(game, { 'heat.level': 1 });
    const recorder = new Recorder(new World(rules));
    walk(recorder, rules, 8);
    assert.equal(recorder.world.get('heat.level', rules.entity('hero')), 3);
    const replay = recorder.finish();
    assert.deepEqual(verify(game, replay, rules), {
        ok: true,
        firstBadTick: undefined,
        firstInputDifference: undefined,
        differencesTick: undefined,
        differences: [],
        hash: recorder.world.hash(),
        text: '',
    });
    assert.equal(verify(gameOf(0.5), replay).firstBadTick, 1);
});

test('two sessions with late packets roll back, and agree on the match that their inputs give', () => {
    const game = new Game();
    const rules = new Scene(game, { 'world.players': 2 }).entity('guest', { 'character.player': 1 }).build();
    /** @type {(tick: number, inputs: Inputs) => void} */
    const play = (tick, inputs) => {
        inputs.set(1, { 'controls.turn': tick >= 20 ? tick : 0 });
        if (tick === 50) inputs.command(1, 'leave');
    };
    const world = new World(rules);
    const peers = [Session.host(world, { ticks: 60, delay: 0 }), Session.join(game, { players: 'any' })];
    peers[1].record();
    /** @type {string[]} */
    const news = [];
    const latency = 50;
    /** @type {{due: number, from: number, bytes: Uint8Array}[]} */
    const flying = [];
    for (let now = 0; now < 4000; now += 5) {
        for (; flying[0]?.due <= now; flying.shift())
            peers[1 - flying[0].from].receive(now, flying[0].from, flying[0].bytes);
        peers.forEach((peer, from) => {
            for (const { bytes } of peer.advance(now, from === 1 ? play : undefined))
                flying.push({ due: now + latency, from, bytes });
        });
        for (const { status, event } of peers[0].events()) news.push(`${status} ${event.type} ${event.tick}`);
        for (const { after } of peers[0].corrections()) news.push(after === 0n ? 'vanished' : 'jumped');
        for (const { kind, player } of peers[0].notices()) news.push(`${kind} ${player}`);
    }
    for (const inputs = new Inputs(rules); world.tick < 60; world.step(inputs)) play(world.tick, inputs);
    for (const item of ['joined 1', 'jumped', 'vanished', 'predicted left 51', 'confirmed left 51'])
        assert.ok(news.includes(item), `${item} in ${news}`);
    assert.deepEqual([peers[1].players, peers[1].links()[1].state], [[1], 'connected']);
    assert.equal(verify(game, peers[1].recording(), rules).hash, world.hash());
    for (const peer of peers) {
        assert.deepEqual([peer.status().ending, peer.status().agreedHash], ['finished', world.hash()]);
    }
    assert.ok(peers[0].status().rollbacks > 0);
});

test('mistakes throw, and leave the engine usable', () => {
    const game = new Game().system('input', 'fail', (world) => {
        if (world.tick === 1) throw new RangeError('planted');
    });
    const rules = yard(game);
    const world = new World(rules);
    assert.throws(() => walk(world, rules, 3), RangeError);
    walk(world, rules, 3);
    assert.throws(() => world.get('health.curent', 0n), /health\.current/);
    assert.throws(() => Rules.fromBaked(game, Uint8Array.of(1, 2, 3)), { status: 'bad_input' });
    assert.throws(() => walk(new Recorder(world).world, rules, 1), { status: 'refused' });
    // @ts-expect-error It takes inputs.
    assert.throws(() => world.step(rules), /"inputs", not "rules"/);
    // @ts-expect-error It takes rules.
    assert.throws(() => new World(game), /"rules", not "game"/);
    // @ts-expect-error A purpose is text.
    assert.throws(() => world.random(0n, 1), /must be a string/);
    // @ts-expect-error An entity is a bigint.
    assert.throws(() => world.despawn(1), { status: 'bad_argument' });
    assert.throws(() => world.truncate('damage', NaN), /not a count/);
    world.free();
    assert.throws(() => world.hash(), /has been freed/);
});
