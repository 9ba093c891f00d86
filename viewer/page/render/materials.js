// Colours and materials.
import * as THREE from 'three';
/** @import { Kind, Drawable, MarkKind } from './frame.js' */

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

/** @type {Record<MarkKind, number>} */
export const markColours = {
    loaded: 0xff3030,
    unloaded: 0xffb0a0,
    asleep: 0x4a6bff,
    ground: 0xffffff,
    anchor: 0xffe600,
    arm: 0xb8a83a,
    axis: 0x00e5ff,
    gap: 0xff8a00,
    path: 0x30ff50,
    goal: 0xc8ffd0,
    route: 0xc79bff,
    event: 0xffffff,
};
/** By the sign of a hitbox's multiplier less 1. */
export const hitboxColours = { less: 0x4a8cff, normal: 0xffe14d, more: 0xff2a2a };
export const navMeshColours = {
    regions: [0x14d8c0, 0xe8b030, 0x9a7bff, 0x7ad63c, 0xff6f91],
    drop: 0xffa64d,
    link: 0xffffff,
};

/** @param {number} side */
export function colourOfSide(side) {
    return sideColours[side % sideColours.length];
}

/** @param {Drawable} drawable */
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
 * `glow` is unlit. `light` blends additively. `fire` is for an unrotated sphere, and is brightest in the middle.
 * `silhouette` shows only where the object is occluded. `xray` shows through everything.
 * @typedef {'solid' | 'glass' | 'glow' | 'light' | 'fire' | 'silhouette' | 'xray'} MaterialStyle
 */

/** @type {Record<MaterialStyle, (color: THREE.Color, opacity: number) => THREE.Material>} */
const materialFactories = {
    solid: (color) => new THREE.MeshPhongMaterial({ color, shininess: 40, specular: 0x0c0c0c, side: THREE.DoubleSide }),
    glass: (color, opacity) =>
        new THREE.MeshPhongMaterial({ color, opacity, transparent: true, depthWrite: false, side: THREE.DoubleSide }),
    glow: (color, opacity) => new THREE.MeshBasicMaterial({ color, opacity, transparent: true, depthWrite: false }),
    light: (color, opacity) =>
        Object.assign(materialFactories.glow(color, opacity), { blending: THREE.AdditiveBlending }),
    xray: (color, opacity) => Object.assign(materialFactories.glow(color, opacity), { depthTest: false }),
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
            // Blended, but not `transparent`, which would make three.js draw it after the model itself.
            blending: THREE.CustomBlending,
            blendSrcAlpha: THREE.OneFactor,
            depthFunc: THREE.GreaterDepth,
            depthWrite: false,
        }),
};

/** @type {Map<string, THREE.Material>} */
const materialCache = new Map();

/**
 * Returns a cached material. Opacity is quantised, so that fading objects share a few materials.
 * @param {MaterialStyle} style
 * @param {number} colour
 */
export function getMaterial(style, colour, opacity = 1) {
    const steps = 20;
    const key = `${style} ${colour} ${Math.ceil(opacity * steps)}`;
    let material = materialCache.get(key);
    if (!material) {
        material = materialFactories[style](linearColour(colour), Math.ceil(opacity * steps) / steps);
        // A silhouette is drawn after the level and before its own model.
        material.userData = { casts: style === 'solid', order: style === 'silhouette' ? 1 : style === 'xray' ? 3 : 2 };
        materialCache.set(key, material);
    }
    return material;
}
