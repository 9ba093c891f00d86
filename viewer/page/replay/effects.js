// Builds shot and blast effects from a replay's events.
import { blastSeconds, shotSeconds } from '../render/frame.js';
import { vectorIn } from './entities.js';
/** @import { Blast, Shot } from '../render/frame.js' */
/** @import { EntitySampler } from './entities.js' */

/**
 * Returns the events of one type from the `seconds` before `time`, with their ages.
 * @param {EntitySampler} sampler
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
 * Returns a tracer to each point that a hitscan shot hit, or to the weapon's range if it missed.
 * @param {EntitySampler} sampler
 * @param {number} time
 * @returns {Shot[]}
 */
export function shotsAt(sampler, time) {
    const { history } = sampler;
    const hits = recentEvents(sampler, 'hit', time, shotSeconds);
    return recentEvents(sampler, 'fired', time, shotSeconds).flatMap(({ tick, values, age }) => {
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
        return ends.map((to) => ({ from, to, struck, side: sampler.sides.get(shooter), age }));
    });
}

/**
 * @param {EntitySampler} sampler
 * @param {number} time
 * @returns {Blast[]}
 */
export function blastsAt(sampler, time) {
    const { history } = sampler;
    return recentEvents(sampler, 'explosion', time, blastSeconds).map(({ tick, values, age }) => {
        const explosive = history.valuesAt(history.actors[values.number('entity')], tick);
        // An entity that explodes in the tick it spawns appears in no state, so its radius is unknown.
        const radius = explosive.number('explosive.tuning.radius') || 1;
        return { centre: vectorIn(values, 'position'), radius, age };
    });
}
