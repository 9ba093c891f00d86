// fixstep for Node.js and browsers. docs/wasm.md is its manual.
export { FixstepError } from './error.js';
export { Game } from './game.js';
export { fixedMath } from './generated/operations.js';
export { InputLog, Inputs } from './inputs.js';
export { between, internal, oneOf, predictedAsZero } from './members.js';
export { fromFixed, toFixed } from './numbers.js';
export { InstantReplay, Recorder, ReplayPlayer, resume } from './replay.js';
export { Rules } from './rules.js';
export { Scene } from './scene.js';
export { Session } from './session.js';
export { cutReplay, diff, explain, replayEvents, replayInputs, syncTest, verify, viewerPage } from './tools.js';
export { WebSocketTransport } from './websocket.js';
export { World } from './world.js';

/** @typedef {import('./game.js').Discharge} Discharge */
/** @typedef {import('./game.js').Journey} Journey */
/** @typedef {import('./queries.js').Filter} Filter */
/** @typedef {import('./queries.js').Hit} Hit */
/** @typedef {import('./queries.js').Shape} Shape */
/** @typedef {import('./shapes.js').Piece} Piece */
/** @typedef {import('./tables.js').Row} Row */
/** @typedef {import('./values.js').Entity} Entity */
/** @typedef {import('./values.js').Quat} Quat */
/** @typedef {import('./values.js').Transform} Transform */
/** @typedef {import('./values.js').Vec3} Vec3 */
/** @typedef {import('./world.js').GameEvent} GameEvent */
