// Colours and materials.
import * as THREE from 'three';
/** @import { Kind, Thing } from './frame.js' */

const sideColours = [0xff7a3d, 0x2fb4ff, 0x6fd648, 0xff5c93, 0xffcf33, 0xa885ff, 0x22d3b6, 0xf2f2f2];

/** @type {Record<Kind, number>} */
const kindColours = {
    level: 0x9aa7bb,
    trigger: 0x8f7dff,
    water: 0x1f86d6,
    hazard: 0xff5a3c,
    character: sideColours[0],
    vehicle: 0xf2b632,
    body: 0xc9985c,
    explosive: 0xe0452f,
    projectile: 0xffd84d,
    mover: 0x3fb8a8,
    weapon: 0x2b313c,
    pickup: 0x58f0a0,
    spawn: 0xe3ebf7,
    marker: 0xe3ebf7,
};
export const ghostColour = 0xff4df0;

/** @param {number} side */
export function colourOfSide(side) {
    return sideColours[side % sideColours.length];
}

/** @param {Thing} thing */
export function colourOf({ ghost, side, kind }) {
    if (ghost) return ghostColour;
    return side === undefined ? kindColours[kind] : colourOfSide(side);
}

/** @param {number} colour */
export function linearColour(colour) {
    return new THREE.Color(colour).convertSRGBToLinear();
}

const fireVertex = `
    varying vec3 outwards, toEye;
    void main() {
        vec4 seen = modelViewMatrix * instanceMatrix * vec4(position, 1.0);
        outwards = normalMatrix * normal;
        toEye = -seen.xyz;
        gl_Position = projectionMatrix * seen;
    }
`;

const fireFragment = `
    varying vec3 outwards, toEye;
    uniform vec3 colour;
    uniform float heat;
    void main() {
        float facing = clamp(dot(normalize(outwards), normalize(toEye)), 0.001, 0.999);
        vec3 flame = mix(sqrt(colour), vec3(1.0, 0.97, 0.8), heat * pow(facing, 16.0));
        gl_FragColor = vec4(flame, min(heat * (1.5 * pow(facing, 5.0) + 0.15 + 0.7 * pow(1.0 - facing, 3.0)), 0.95));
    }
`;

/**
 * A glow is unlit, a light adds to what is behind it, fire is for an unturned ball that is hottest in the middle, and a
 * silhouette shows only where it is hidden.
 * @typedef {'solid' | 'glass' | 'glow' | 'light' | 'fire' | 'silhouette'} Finish
 */

/** @type {Record<Finish, (color: THREE.Color, opacity: number) => THREE.Material>} */
const finishes = {
    solid: (color) => new THREE.MeshPhongMaterial({ color, shininess: 40, specular: 0x0c0c0c, side: THREE.DoubleSide }),
    glass: (color, opacity) =>
        new THREE.MeshPhongMaterial({ color, opacity, transparent: true, depthWrite: false, side: THREE.DoubleSide }),
    glow: (color, opacity) => new THREE.MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false }),
    light: (color, opacity) => Object.assign(finishes.glow(color, opacity), { blending: THREE.AdditiveBlending }),
    fire: (color, opacity) =>
        new THREE.ShaderMaterial({
            vertexShader: fireVertex,
            fragmentShader: fireFragment,
            uniforms: { colour: { value: color }, heat: { value: opacity } },
            transparent: true,
            depthWrite: false,
        }),
    silhouette: (color, opacity) =>
        new THREE.MeshBasicMaterial({
            color,
            opacity,
            // It blends, but is not `transparent`, which would put it after what it stands for.
            blending: THREE.CustomBlending,
            blendSrcAlpha: THREE.OneFactor,
            depthFunc: THREE.GreaterDepth,
            depthWrite: false,
        }),
};

/** @type {Map<string, THREE.Material>} */
const madePaints = new Map();

/**
 * Opacity goes in steps, so that things which fade share a few materials.
 * @param {Finish} finish
 * @param {number} colour
 */
export function paint(finish, colour, opacity = 1) {
    const steps = 20;
    const key = `${finish} ${colour} ${Math.ceil(opacity * steps)}`;
    let material = madePaints.get(key);
    if (!material) {
        material = finishes[finish](linearColour(colour), Math.ceil(opacity * steps) / steps);
        // A silhouette comes after the level and before what it stands for.
        material.userData = { casts: finish === 'solid', order: finish === 'silhouette' ? 1 : 2 };
        madePaints.set(key, material);
    }
    return material;
}
