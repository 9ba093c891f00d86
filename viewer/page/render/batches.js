// Instanced rendering: one draw call for all the objects that share a geometry and a material.
import * as THREE from 'three';

class Batch {
    /** @type {THREE.Matrix4[]} */
    placements = [];
    /** @type {(string | undefined)[]} */
    names = [];
    /** @type {THREE.InstancedMesh | undefined} */
    mesh;
}

export class Batches {
    group = new THREE.Group();
    /** @type {Map<THREE.BufferGeometry, Map<THREE.Material, Batch>>} */
    #batches = new Map();

    *#all() {
        for (const [geometry, ofGeometry] of this.#batches) {
            for (const [material, batch] of ofGeometry) yield { geometry, material, batch };
        }
    }

    clear() {
        for (const { batch } of this.#all()) batch.placements.length = batch.names.length = 0;
    }

    /**
     * @param {THREE.BufferGeometry} geometry
     * @param {THREE.Material} material
     * @param {THREE.Matrix4} placement
     * @param {string} [name] For picking.
     */
    put(geometry, material, placement, name) {
        const ofGeometry = this.#batches.get(geometry) ?? new Map();
        const batch = ofGeometry.get(material) ?? new Batch();
        this.#batches.set(geometry, ofGeometry.set(material, batch));
        batch.placements.push(placement);
        batch.names.push(name);
    }

    /** Updates the meshes in `group` with the instances added since the last clear(). */
    commit() {
        for (const { geometry, material, batch } of this.#all()) {
            const count = batch.placements.length;
            if (!batch.mesh || batch.mesh.instanceMatrix.count < count) {
                if (batch.mesh) this.group.remove(batch.mesh);
                // three.js uploads a geometry's instances once a frame, so each batch needs a geometry of its own.
                const own = new THREE.BufferGeometry();
                Object.assign(own, { index: geometry.index, attributes: { ...geometry.attributes } });
                batch.mesh = new THREE.InstancedMesh(own, material, 2 * count);
                const { casts, order } = material.userData;
                Object.assign(batch.mesh, { castShadow: casts, renderOrder: order, frustumCulled: false });
                batch.mesh.receiveShadow = !material.transparent;
                this.group.add(batch.mesh);
            }
            const mesh = Object.assign(batch.mesh, { count, visible: count > 0 });
            batch.placements.forEach((placement, index) => mesh.setMatrixAt(index, placement));
            mesh.instanceMatrix.needsUpdate = true;
        }
    }

    /**
     * Yields every intersection of a ray with an instance that has a name.
     * @param {THREE.Raycaster} raycaster
     */
    *hits(raycaster) {
        for (const { geometry, material, batch } of this.#all()) {
            const probe = new THREE.Mesh(geometry, material);
            for (const [index, name] of batch.names.entries()) {
                if (name === undefined) continue;
                probe.matrixWorld = batch.placements[index];
                for (const { distance } of raycaster.intersectObject(probe)) yield { name, distance };
            }
        }
    }
}
