// Contacts, joints and paths at one moment, as marks for the renderer.
import { upOf } from '../render/camera-rig.js';
import { boundsOf, matrixOf } from '../render/geometry.js';
import { rotationIn, vectorIn } from './entities.js';
import { figurePointIn } from './figure.js';
import { existsAt } from './history.js';
/** @import * as THREE from 'three' */
/** @import { Drawable, Mark, MarkKind } from '../render/frame.js' */
/** @import { EntitySampler } from './entities.js' */
/** @import { Actor } from './history.js' */
/** @import { Values } from './values.js' */

/** @typedef {Record<'contacts' | 'joints' | 'paths', boolean>} MarkLayers */
/** @typedef {(actor: number) => Drawable | undefined} PoseOf Actor 0, the world, has no pose. */
/** @typedef {(values: Values, own: Drawable, poseOf: PoseOf) => Mark[]} MarksOf */

/** The lengths, in metres, at which a contact's normal and half of a joint's axis are drawn. */
const [normalLength, axisReach] = [0.3, 0.3];

/**
 * Returns the points of src/contacts.hpp. Each is listed once, on the smaller body.
 * @param {Values} values
 */
function contactPointsIn(values) {
    const isPresent = values.hasOwn('contacts');
    return Array.from({ length: isPresent ? values.number('queue:contacts.points.count') : 0 }, (_, index) => {
        const path = `queue:contacts.points[${index}]`;
        /** @type {MarkKind} */
        const load = values.number(`${path}.is_loaded`) ? 'loaded' : 'unloaded';
        return {
            other: values.text(`${path}.other`),
            offset: figurePointIn(values, `${path}.at`),
            normal: figurePointIn(values, `${path}.normal`),
            kind: values.number(`${path}.is_asleep`) ? /** @type {MarkKind} */ ('asleep') : load,
        };
    });
}

/** @type {(kind: MarkKind, at: THREE.Vector3, normal: THREE.Vector3) => Mark[]} */
const contactMark = (kind, at, normal) => [
    { kind, at },
    { kind, at, to: at.clone().addScaledVector(normal, normalLength) },
];

/** @type {(kind: MarkKind, points: THREE.Vector3[]) => Mark[]} */
const linesThrough = (kind, points) => points.slice(1).map((to, index) => ({ kind, at: points[index], to }));

/** @type {(values: Values, list: string, read: typeof vectorIn) => THREE.Vector3[]} */
const pointsIn = (values, list, read) =>
    Array.from({ length: values.number(`${list}.count`) }, (_, index) => read(values, `${list}[${index}]`));

/** @param {Drawable} character */
function feetOf({ position, rotation, shape }) {
    return position.clone().addScaledVector(upOf(rotation), boundsOf(shape).min.z);
}

/** @type {MarksOf} */
function bodyContactMarks(values, own) {
    return contactPointsIn(values).flatMap(({ kind, offset, normal }) =>
        contactMark(kind, offset.add(own.position), normal),
    );
}

/** @type {MarksOf} */
function groundMarks(values, own) {
    if (own.inactive || !values.number('character.ground') || !own.shape) return [];
    // A capsule meets a slope to the side of its lowest point.
    const [normal, { radius }] = [vectorIn(values, 'character.ground_normal'), own.shape[0]];
    const at = feetOf(own).addScaledVector(upOf(own.rotation).sub(normal), radius);
    return contactMark('ground', at, normal);
}

/** @type {MarksOf} */
function jointMarks(values, own, poseOf) {
    if (!values.has('joint') || !values.has('joint_state')) return [];
    const poses = [poseOf(values.number('joint.body')) ?? own, poseOf(values.number('joint.to'))];
    const anchors = ['on_body', 'on_other'].map((end, index) => {
        const [anchor, pose] = [vectorIn(values, `joint_state.${end}.position`), poses[index]];
        return pose ? anchor.applyMatrix4(matrixOf(pose)) : anchor;
    });
    /** @type {Mark[]} */
    const marks = linesThrough('gap', anchors);
    poses.forEach((pose, index) => {
        if (pose && pose.kind !== 'level') marks.push({ kind: 'arm', at: pose.position, to: anchors[index] });
    });
    if (['hinge', 'slider'].includes(values.text('joint.kind'))) {
        const axis = upOf(rotationIn(values, 'joint_state.on_body.rotation').premultiply((poses[0] ?? own).rotation));
        const ends = [-axisReach, axisReach].map((reach) => anchors[0].clone().addScaledVector(axis, reach));
        marks.push(...linesThrough('axis', ends));
    }
    return [...marks, ...anchors.map((at) => /** @type {Mark} */ ({ kind: 'anchor', at }))];
}

/** @type {MarksOf} */
function pathMarks(values, own) {
    const corners = values.hasOwn('path') && !own.inactive ? pointsIn(values, 'queue:path.corners', figurePointIn) : [];
    if (corners.length === 0) return [];
    const goal = figurePointIn(values, 'queue:path.goal');
    return [
        ...linesThrough('path', [feetOf(own), ...corners]),
        ...corners.map((at) => /** @type {Mark} */ ({ kind: 'path', at })),
        { kind: 'goal', at: goal },
    ];
}

/**
 * @param {string} component One whose tuning has `points` and `loop`.
 * @returns {MarksOf}
 */
const waypointMarks = (component) => (values) => {
    const points = values.has(component) ? pointsIn(values, `${component}.tuning.points`, vectorIn) : [];
    const isLoop = points.length > 1 && values.number(`${component}.tuning.loop`);
    const dots = points.map((at) => /** @type {Mark} */ ({ kind: 'route', at }));
    return [...dots, ...linesThrough('route', isLoop ? [...points, points[0]] : points)];
};

export class MarkSampler {
    #sampler;
    /** @type {{layer: keyof MarkLayers, actors: Actor[], marksOf: MarksOf}[]} */
    #sources;
    #bodies;

    /** @param {EntitySampler} sampler */
    constructor(sampler) {
        const { history } = sampler;
        const withComponent = (/** @type {string} */ name) => history.actorsWith('component', name);
        this.#sampler = sampler;
        this.#bodies = history.actorsWith('queue', 'contacts');
        this.#sources = [
            { layer: 'contacts', actors: this.#bodies, marksOf: bodyContactMarks },
            { layer: 'contacts', actors: withComponent('character'), marksOf: groundMarks },
            { layer: 'joints', actors: withComponent('joint'), marksOf: jointMarks },
            { layer: 'paths', actors: history.actorsWith('queue', 'path'), marksOf: pathMarks },
            { layer: 'paths', actors: withComponent('route'), marksOf: waypointMarks('route') },
            { layer: 'paths', actors: withComponent('trajectory'), marksOf: waypointMarks('trajectory') },
        ];
    }

    /**
     * @param {number} time
     * @param {Drawable[]} drawables Those of the frame, so that no pose is sampled twice.
     * @param {MarkLayers} layers
     */
    at(time, drawables, layers) {
        const sources = this.#sources.filter(({ layer }) => layers[layer]);
        if (sources.length === 0) return [];
        const [{ history }, tick] = [this.#sampler, Math.floor(time)];
        const poses = new Map(drawables.map((drawable) => [drawable.name, drawable]));
        /** @type {PoseOf} */
        const poseOf = (number) => {
            const actor = history.actors[number];
            return number === 0 ? undefined : (poses.get(actor.name) ?? this.#sampler.drawableOf(actor, time, true));
        };
        return sources.flatMap(({ actors, marksOf }) =>
            actors.flatMap((actor) => {
                const own = existsAt(actor, tick) ? poseOf(actor.number) : undefined;
                return own ? marksOf(history.valuesAt(actor, tick), own, poseOf) : [];
            }),
        );
    }

    /**
     * Returns the number of contact points between an entity and each other that it touches, by name. Points that did
     * not fit into the page are counted under "".
     * @param {string} name
     * @param {number} tick
     */
    touching(name, tick) {
        /** @type {Map<string, number>} */
        const counts = new Map();
        for (const actor of this.#bodies.filter((body) => existsAt(body, tick))) {
            const values = this.#sampler.history.valuesAt(actor, tick);
            for (const { other } of contactPointsIn(values)) {
                const partner = actor.name === name ? other : other === name ? actor.name : undefined;
                if (partner !== undefined) counts.set(partner, (counts.get(partner) ?? 0) + 1);
            }
            const leftOut =
                actor.name === name && values.hasOwn('contacts') && values.number('queue:contacts.left_out');
            if (leftOut) counts.set('', leftOut);
        }
        return counts;
    }
}
