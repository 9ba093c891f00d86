// Shots and blasts, from a history's events.
import { blastSeconds, shotSeconds } from '../render/frame.js';
import { vectorIn } from './things.js';
/** @import { Blast, Shot } from '../render/frame.js' */
/** @import { Cast } from './things.js' */

/**
 * The events of one type that are still showing.
 * @param {Cast} cast
 * @param {string} type
 * @param {number} time
 * @param {number} seconds
 */
function recentEvents({ history }, type, time, seconds) {
    const span = seconds * history.tickRate;
    return [...history.eventsIn(Math.floor(time - span) + 1, time)]
        .filter((index) => history.eventTables[index].name === type)
        .map((index) => {
            const tick = history.eventTicks[index];
            return { tick, values: history.eventValues(index), age: (time - tick) / span };
        });
}

/**
 * A ray goes to each thing that it hit, or else as far as its weapon reaches.
 * @param {Cast} cast
 * @param {number} time
 * @returns {Shot[]}
 */
export function shotsAt(cast, time) {
    const { history } = cast;
    const hits = recentEvents(cast, 'hit', time, shotSeconds);
    return recentEvents(cast, 'fired', time, shotSeconds).flatMap(({ tick, values, age }) => {
        const weapon = history.valuesAt(history.actors[values.number('weapon')], tick);
        if (weapon.text('weapon.tuning.kind') !== 'hitscan') return [];
        const shooter = values.number('entity');
        const from = vectorIn(values, 'position');
        const ends = hits
            .filter((hit) => hit.tick === tick && hit.values.number('entity') === shooter)
            .map((hit) => vectorIn(hit.values, 'position'));
        const struck = ends.length > 0;
        if (!struck)
            ends.push(
                from.clone().addScaledVector(vectorIn(values, 'direction'), weapon.number('weapon.tuning.range')),
            );
        return ends.map((to) => ({ from, to, struck, side: cast.sides.get(shooter), age }));
    });
}

/**
 * @param {Cast} cast
 * @param {number} time
 * @returns {Blast[]}
 */
export function blastsAt(cast, time) {
    const { history } = cast;
    return recentEvents(cast, 'explosion', time, blastSeconds).map(({ tick, values, age }) => {
        const explosive = history.valuesAt(history.actors[values.number('entity')], tick);
        // What explodes in the tick in which it spawns is in no state, so its radius is not known.
        const radius = explosive.number('explosive.tuning.radius') || 1;
        return { centre: vectorIn(values, 'position'), radius, age };
    });
}
