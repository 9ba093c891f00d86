// The level's material: a metre grid, with holes cut where the level would hide the camera's target.
import * as THREE from 'three';
import { linearColour } from './materials.js';

const cutawayVertex = `
    vec4 placed = instanceMatrix * vec4(transformed, 1.0);
    levelPoint = placed.xyz;
`;

const cutawayDeclarations = `
    varying vec3 levelPoint;
    uniform vec3 eye, focus;
    uniform float opening, floorHeight;

    float gridLines(vec3 normal, float spacing) {
        vec3 cell = levelPoint / spacing;
        vec3 pixel = max(fwidth(cell), 1e-6);
        vec3 line = 1.0 - min(abs(fract(cell - 0.5) - 0.5) / pixel, 1.0);
        line *= (1.0 - smoothstep(0.05, 0.3, pixel)) * (1.0 - smoothstep(0.8, 0.99, abs(normal)));
        return max(line.x, max(line.y, line.z));
    }
`;

// A mesh has no inside or outside, so a face is cut only if the eye and the focus are on opposite sides of it.
const cutawayFragment = `
    vec3 facing = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition)));
    facing = (vec4(facing, 0.0) * viewMatrix).xyz;
    facing *= sign(dot(facing, eye - levelPoint));
    float marks = max(0.14 * gridLines(facing, 1.0), 0.26 * gridLines(facing, 5.0));
    vec3 sight = focus - eye;
    float along = dot(levelPoint - eye, sight) / dot(sight, sight);
    bool isBetween = opening < 0.0 || (along < 1.0 && length(levelPoint - eye - along * sight) < opening * along);
    if (isBetween && dot(facing, focus - levelPoint) < -0.05) discard;
    diffuseColor.rgb *= (1.0 - marks) * mix(0.5, 1.0, clamp((levelPoint.z - floorHeight) / 2.5, 0.0, 1.0));
`;

export class Cutaway {
    #eye = { value: new THREE.Vector3() };
    #focus = { value: new THREE.Vector3() };
    /** The radius of the hole, measured at the focus. Negative means unlimited. */
    #peephole = { value: 0 };
    #shellOpening = { value: 0 };
    /** The level is shaded darkest at and below this height, so that steps stand out from the floor. */
    floorHeight = { value: 0 };

    /**
     * @param {number} colour
     * @param {number} slabColour
     */
    constructor(colour, slabColour) {
        this.plain = this.#material(colour, this.#peephole, true);
        /** For a wide floor, wall or ceiling. It casts no shadow, which would darken everything. */
        this.slab = this.#material(slabColour, this.#peephole, false);
        /** For a mesh that encloses the play area. */
        this.shell = this.#material(colour, this.#shellOpening, false);
    }

    /**
     * @param {number} colour
     * @param {{value: number}} opening
     * @param {boolean} casts
     */
    #material(colour, opening, casts) {
        const material = new THREE.MeshPhongMaterial({ color: linearColour(colour), specular: 0 });
        Object.assign(material, { side: THREE.DoubleSide, extensions: { derivatives: true } });
        material.userData = { casts, order: 0 };
        material.onBeforeCompile = (shader) => {
            Object.assign(shader.uniforms, {
                eye: this.#eye,
                focus: this.#focus,
                floorHeight: this.floorHeight,
                opening,
            });
            shader.vertexShader = `varying vec3 levelPoint;\n${shader.vertexShader}`.replace(
                '#include <project_vertex>',
                `$& ${cutawayVertex}`,
            );
            shader.fragmentShader = (cutawayDeclarations + shader.fragmentShader).replace(
                '#include <color_fragment>',
                `$& ${cutawayFragment}`,
            );
        };
        return material;
    }

    /**
     * @param {THREE.Vector3} eye
     * @param {THREE.Vector3} focus
     * @param {{opensShells: boolean, peephole: number}} how
     */
    aim(eye, focus, { opensShells, peephole }) {
        this.#eye.value.copy(eye);
        this.#focus.value.copy(focus);
        this.#peephole.value = peephole;
        this.#shellOpening.value = opensShells ? -1 : 0;
    }
}
