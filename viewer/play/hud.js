// The HUD: scores, the player's status and the clock.
import { byId, setText } from '../page/ui/dom.js';
/** @import { Entity, World } from 'fixstep' */

/**
 * @param {World} world
 * @param {Entity} hero
 */
function statusOf(world, hero) {
    if (world.get('dead.since', hero) !== undefined) return 'You are dead';
    const inHand = world.get('inventory.in_hand', hero) ?? -1;
    const weapon = inHand < 0 ? 0n : (world.bits(`inventory.carried[${inHand}]`, hero) ?? 0n);
    const figures = {
        Health: world.get('health.current', hero),
        Armour: world.get('armour.current', hero),
        Loaded: world.get('ammo.loaded', weapon),
        Reserve: world.get('ammo.reserve', weapon),
    };
    return Object.entries(figures)
        .flatMap(([label, figure]) => (figure === undefined ? [] : `${label} ${figure}`))
        .join('    ');
}

/**
 * @param {World} world
 * @param {Entity | undefined} hero None until the player has a character.
 */
export function updateHud(world, hero) {
    const scores = world
        .entities('score')
        .map((entity) => ({
            name: entity === hero ? 'You' : world.name(entity),
            points: world.get('score.points', entity) ?? 0,
        }))
        .sort((a, b) => b.points - a.points);
    setText(byId('scores', HTMLElement), scores.map(({ name, points }) => `${name}  ${points}`).join('\n'));
    setText(byId('status', HTMLElement), hero ? statusOf(world, hero) : '');
    setText(byId('clock', HTMLElement), `Tick ${world.tick}  ${world.hash()}`);
}
