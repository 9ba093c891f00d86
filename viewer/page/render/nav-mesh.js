// Draws a navigation mesh: its areas in a colour for each region, their edges, and the off-mesh links.
import * as THREE from 'three';
import { linearColour, navMeshColours } from './materials.js';
/** @import { NavMesh } from './frame.js' */

/** Metres above the ground, so that the two do not flicker. */
const navMeshLift = 0.04;

class ColouredVertices {
    /** @type {number[]} */
    #positions = [];
    /** @type {number[]} */
    #colours = [];

    /**
     * @param {THREE.Color} colour
     * @param {THREE.Vector3[]} points
     */
    add({ r, g, b }, ...points) {
        for (const { x, y, z } of points) {
            this.#positions.push(x, y, z);
            this.#colours.push(r, g, b);
        }
    }

    geometry() {
        const geometry = new THREE.BufferGeometry();
        geometry.setAttribute('position', new THREE.Float32BufferAttribute(this.#positions, 3));
        geometry.setAttribute('color', new THREE.Float32BufferAttribute(this.#colours, 3));
        return geometry;
    }
}

/**
 * @param {NavMesh['areas'][number]} area
 * @param {THREE.Color} colour
 * @param {ColouredVertices} faces
 * @param {ColouredVertices} lines
 */
function addNavArea({ columns, points }, colour, faces, lines) {
    const lift = new THREE.Triangle(points[0], points[1], points[columns]).getNormal(new THREE.Vector3());
    const lifted = points.map((point) => point.clone().addScaledVector(lift, navMeshLift));
    for (let at = 0; at + columns < lifted.length; ++at) {
        if (at % columns === columns - 1) continue;
        const [a, b, c, d] = [at, at + 1, at + columns + 1, at + columns].map((index) => lifted[index]);
        faces.add(colour, a, b, c, a, c, d);
        if (at < columns) lines.add(colour, a, b);
        if (at % columns === columns - 2) lines.add(colour, b, c);
        if (at + 2 * columns >= lifted.length) lines.add(colour, c, d);
        if (at % columns === 0) lines.add(colour, d, a);
    }
}

/** @param {NavMesh} mesh */
function modelOfNavMesh({ areas, links }) {
    const [faces, lines] = [new ColouredVertices(), new ColouredVertices()];
    /** @type {Map<number, number>} */
    const sizes = new Map();
    for (const { region } of areas) sizes.set(region, (sizes.get(region) ?? 0) + 1);
    // Only the region with most areas has the first colour, so whatever is cut off from it stands out.
    const ranks = new Map([...sizes].sort((a, b) => b[1] - a[1]).map(([region], rank) => [region, rank]));
    const [main, ...others] = navMeshColours.regions.map(linearColour);
    for (const area of areas) {
        const rank = ranks.get(area.region) ?? 0;
        addNavArea(area, rank === 0 ? main : others[(rank - 1) % others.length], faces, lines);
    }
    for (const { from, to, isDrop } of links) {
        // A link leaves level with its higher end, or the ledge would hide it.
        const bend = from.z > to.z ? to.clone().setZ(from.z) : from.clone().setZ(to.z);
        lines.add(linearColour(isDrop ? navMeshColours.drop : navMeshColours.link), from, bend, bend, to);
    }
    const common = { vertexColors: THREE.VertexColors, transparent: true, depthWrite: false };
    const glass = { ...common, opacity: 0.35, side: THREE.DoubleSide, polygonOffset: true, polygonOffsetFactor: -1 };
    return new THREE.Group().add(
        new THREE.Mesh(faces.geometry(), new THREE.MeshBasicMaterial(glass)),
        new THREE.LineSegments(lines.geometry(), new THREE.LineBasicMaterial(common)),
    );
}

export class NavMeshRenderer {
    group = new THREE.Group();
    /** @type {Map<NavMesh, THREE.Object3D>} */
    #models = new Map();

    /** @param {NavMesh | undefined} mesh */
    show(mesh) {
        if (mesh && !this.#models.has(mesh)) {
            const model = modelOfNavMesh(mesh);
            this.#models.set(mesh, model);
            this.group.add(model);
        }
        for (const [each, model] of this.#models) model.visible = each === mesh;
    }
}
