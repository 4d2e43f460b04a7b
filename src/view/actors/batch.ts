import { type BufferGeometry, InstancedMesh, type Material } from 'three';

/** Upright copies of one shape, written afresh for each frame. Set the fields, then `add`. */
export class Batch {
  readonly mesh: InstancedMesh;
  // Fields, since arguments would be boxed.
  readonly place = { heading: 0.5, width: 0.5, length: 0.5 };

  constructor(geometry: BufferGeometry, material: Material, capacity: number, order: number) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = order;
    this.place.heading = 0;
    this.place.width = this.place.length = 1;
    this.begin();
  }

  begin(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  /** At `position`, with the rest of `place`. Returns its index. When full, it reuses the last. */
  add(position: { x: number; y: number; z: number }): number {
    const { mesh } = this;
    const { heading, width, length } = this.place;
    const { array, count: capacity } = mesh.instanceMatrix;
    mesh.count = Math.min(mesh.count + 1, capacity);
    const at = (mesh.count - 1) * 16;
    array[at] = Math.cos(heading) * width;
    array[at + 2] = -Math.sin(heading) * width;
    array[at + 8] = Math.sin(heading) * length;
    array[at + 10] = Math.cos(heading) * length;
    array[at + 12] = position.x;
    array[at + 13] = position.y;
    array[at + 14] = position.z;
    mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    return mesh.count - 1;
  }
}
