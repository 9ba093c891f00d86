// The navigation meshes, as src/navigation.cpp writes them.
import * as THREE from 'three';
import { figureUnits } from './figure.js';
/** @import { NavMesh } from '../render/frame.js' */
/** @import { Reader } from './reader.js' */

/**
 * @param {Reader} reader
 * @returns {NavMesh[]}
 */
export function readNavMeshes(reader) {
    const last = new THREE.Vector3();
    const point = () =>
        last
            .add(new THREE.Vector3(reader.signed(), reader.signed(), reader.signed()))
            .clone()
            .divideScalar(figureUnits);
    return reader.list(() => ({
        agent: `radius ${reader.text()} m, height ${reader.text()} m`,
        areas: reader.list(() => ({ region: reader.varint(), columns: reader.varint(), points: reader.list(point) })),
        links: reader.list(() => ({ from: point(), to: point(), isDrop: reader.varint() !== 0 })),
    }));
}
