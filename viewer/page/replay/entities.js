// Samples a replay's entities at a given time, as drawables for the renderer.
import * as THREE from 'three';
import { blendFigures } from '../render/figures.js';
import { figureIn } from './figure.js';
import { existsAt } from './history.js';
/** @import { Kind, Drawable } from '../render/frame.js' */
/** @import { Actor, ReplayHistory } from './history.js' */
/** @import { Values } from './values.js' */

/** @type {[string, Kind][]} The first component that an entity has decides its kind. */
const kindsByComponent = [
    ['character', 'character'],
    ['water', 'water'],
    ['hazard', 'hazard'],
    ['projectile', 'projectile'],
    ['car', 'vehicle'],
    ['plane', 'vehicle'],
    ['boat', 'vehicle'],
    ['explosive', 'explosive'],
    ['body', 'body'],
    ['weapon', 'weapon'],
    ['pickup', 'pickup'],
    ['spawn_point', 'spawn'],
];

const trailSeconds = 2;
const trailPoints = 30;
/** A move counts as a teleport if it is this many metres longer than the moves before and after it suggest. */
const teleportMargin = 2;

/**
 * @param {Values} values
 * @param {string} name
 */
export function vectorIn(values, name) {
    return new THREE.Vector3(values.number(`${name}.x`), values.number(`${name}.y`), values.number(`${name}.z`));
}

/** @param {Values} values */
export function rotationIn(values, name = 'transform.rotation') {
    const { x, y, z } = vectorIn(values, name);
    return new THREE.Quaternion(x, y, z, values.number(`${name}.w`)).normalize();
}

/**
 * @param {Actor} actor
 * @param {Values} values
 * @returns {Kind}
 */
export function kindOf(actor, values) {
    const kind = kindsByComponent.find(([component]) => values.has(component))?.[1];
    if (kind) return kind;
    if (!values.has('collider')) return 'marker';
    if (values.number('collider.trigger')) return 'trigger';
    return actor.sort === 'level' ? 'level' : 'mover';
}

/** @param {Values} values */
function wheelsIn(values) {
    return Array.from({ length: values.number('queue:looks.wheels.count') }, (_, index) => ({
        hub: vectorIn(values, `queue:looks.wheels[${index}]`).divideScalar(1000),
        radius: values.number(`queue:looks.wheels[${index}].radius`) / 1000,
        steering: Math.asin(values.number(`queue:looks.wheels[${index}].left`) / 1000),
    }));
}

export class EntitySampler {
    /** @type {Map<number, number>} Each character's team index, by actor number. */
    sides = new Map();

    /** @param {ReplayHistory} history */
    constructor(history) {
        this.history = history;
        /** @type {Map<string | number, number>} Team indices by team name, or by actor if it has no team. */
        const taken = new Map();
        for (const actor of history.moving) {
            const values = history.valuesAt(actor, actor.first);
            if (!values.has('character')) continue;
            const key = values.text('team.name') || actor.number;
            const side = taken.get(key) ?? taken.size;
            taken.set(key, side);
            this.sides.set(actor.number, side);
        }
    }

    /**
     * @param {Actor} actor
     * @param {number} tick
     */
    #positionAt(actor, tick) {
        return vectorIn(this.history.valuesAt(actor, tick), 'transform.position');
    }

    /**
     * Whether the actor moves continuously, rather than teleports, from one tick to a later one.
     * @param {Actor} actor
     * @param {number} from
     * @param {number} to
     * @param {number} distance
     */
    #travels(actor, from, to, distance) {
        if (distance < teleportMargin) return true;
        /** @param {number} tick */
        const stride = (tick) => this.#positionAt(actor, tick).distanceTo(this.#positionAt(actor, tick + 1));
        const strides = [from - 1, to].filter((tick) => existsAt(actor, tick) && existsAt(actor, tick + 1)).map(stride);
        return distance < teleportMargin + 2 * (to - from) * Math.max(0, ...strides);
    }

    /**
     * @param {Actor} actor
     * @param {number} tick
     */
    trailOf(actor, tick) {
        const step = Math.ceil((trailSeconds * this.history.tickRate) / trailPoints);
        const points = [this.#positionAt(actor, tick)];
        // Sample at fixed ticks, or the trail's points would crawl along the path.
        let later = tick;
        for (let at = tick - (tick % step); points.length <= trailPoints && at >= actor.first; at -= step) {
            const point = this.#positionAt(actor, at);
            if (!this.#travels(actor, at, later, point.distanceTo(points[points.length - 1]))) break;
            points.push(point);
            later = at;
        }
        return points.filter((point, index) => index > 0 && !point.equals(points[index - 1]));
    }

    /**
     * Returns the actor's drawable, or undefined if it is not visible at that time.
     * @param {Actor} actor
     * @param {number} time In ticks. Between two ticks, the pose is interpolated.
     * @param {boolean} evenIfTaken Whether a pickup that has yet to return counts as visible.
     */
    drawableOf(actor, time, evenIfTaken = false) {
        const tick = Math.floor(time);
        if (!existsAt(actor, tick)) return undefined;
        const values = this.history.valuesAt(actor, tick);
        const kind = kindOf(actor, values);
        if (values.number('pickup.away') > 0 && !evenIfTaken) return undefined;
        const isOff = values.presence(this.history.components.get('collider')) === 'disabled';
        /** @type {Drawable} */
        const drawable = {
            name: actor.name,
            kind,
            position: vectorIn(values, 'transform.position'),
            rotation: rotationIn(values),
            shape: this.history.shapes[values.number('queue:looks.shape')],
            side:
                this.sides.get(actor.number) ??
                this.sides.get(values.number('projectile.owner') || values.number('limb.of')),
            figure: figureIn(values),
            inactive: values.has('dead') || (isOff && kind !== 'character'),
            gravity: new THREE.Vector3(
                ...['x', 'y', 'z'].map((axis) => values.number(`queue:looks.gravity_${axis}`) / 100),
            ),
        };
        if (values.has('health')) drawable.health = values.number('health.current') / values.number('health.max');
        if (values.has('seat')) drawable.driver = values.text('seat.driver');
        if (kind === 'vehicle') drawable.wheels = wheelsIn(values);
        if (kind === 'character') {
            const pitch = (values.number('character.pitch') * Math.PI) / 180;
            drawable.eye = { height: values.number('queue:looks.eye') / 1000, pitch };
        }
        if (time > tick && tick < actor.last) this.#blend(drawable, actor, tick, time - tick);
        return drawable;
    }

    /**
     * @param {Drawable} drawable
     * @param {Actor} actor
     * @param {number} tick
     * @param {number} share The fraction of the way to the next tick.
     */
    #blend(drawable, actor, tick, share) {
        const next = this.history.valuesAt(actor, tick + 1);
        const position = vectorIn(next, 'transform.position');
        if (!this.#travels(actor, tick, tick + 1, position.distanceTo(drawable.position))) return;
        drawable.position.lerp(position, share);
        drawable.rotation.slerp(rotationIn(next), share);
        const figure = drawable.figure && figureIn(next);
        if (drawable.figure && figure) drawable.figure = blendFigures(drawable.figure, figure, share);
        if (drawable.eye)
            drawable.eye.pitch += share * ((next.number('character.pitch') * Math.PI) / 180 - drawable.eye.pitch);
    }
}
