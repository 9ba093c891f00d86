// Plays an input log: alone, into a replay; or as player 1 in a room of a server.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { InputLog, Inputs, Recorder, Session, WebSocketTransport, World, verify } from 'fixstep';
import { loadScene } from 'fixstep/load';
import { fighterGame } from './game.js';

const [scene, inputsPath, action, ...rest] = process.argv.slice(2);
if (rest.length !== 2 || !['record', 'join'].includes(action)) {
    console.error('Usage: node main.js SCENE INPUTS (record TICKS REPLAY | join URL ROOM)');
    process.exit(2);
}
const game = fighterGame();
const rules = await loadScene(game, scene);
const log = new InputLog(rules, readFileSync(inputsPath, 'utf8'));

function record(ticks: number, path: string): boolean {
    const [recorder, inputs] = [new Recorder(new World(rules)), new Inputs(rules)];
    for (let tick = 0; tick < ticks; ++tick) {
        log.apply(tick, inputs);
        recorder.step(inputs);
    }
    writeFileSync(path, recorder.finish());
    const { ok, hash, text } = verify(game, readFileSync(path), rules);
    console.log(ok ? `${ticks} ticks, hash ${hash}` : `rejected: ${text}`);
    return ok;
}

async function join(url: string, room: string): Promise<boolean> {
    const session = Session.join(game, { players: [1], room });
    const transport = new WebSocketTransport(url, session);
    for (; session.status().stage !== 'ended'; await setTimeout(2)) {
        transport.advance((tick, inputs) => log.apply(tick, inputs));
    }
    transport.close();
    const { agreedTick, agreedHash, ending, endingText } = session.status();
    console.log(`${agreedTick} ticks, hash ${agreedHash}: ${endingText}`);
    return ending === 'finished';
}

process.exit((action === 'record' ? record(Number(rest[0]), rest[1]) : await join(rest[0], rest[1])) ? 0 : 1);
