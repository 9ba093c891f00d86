// fixstep for Node.js and browsers. docs/wasm.md is its manual.
export { FixstepError } from './calls.js';
export { Game, Scene } from './game.js';
export { fromFixed, toFixed } from './numbers.js';
export { Recorder, verify } from './replay.js';
export { Inputs, Rules } from './rules.js';
export { Session } from './session.js';
export { WebSocketTransport } from './websocket.js';
export { World } from './world.js';

/** @typedef {import('./numbers.js').Entity} Entity */
/** @typedef {import('./numbers.js').Vec3} Vec3 */
/** @typedef {import('./numbers.js').Transform} Transform */
/** @typedef {import('./queries.js').Hit} Hit */
/** @typedef {import('./queries.js').Shape} Shape */
/** @typedef {import('./rows.js').Row} Row */
/** @typedef {import('./shapes.js').Piece} Piece */
/** @typedef {import('./world.js').GameEvent} GameEvent */
