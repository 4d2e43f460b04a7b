import { type BufferGeometry, type Color, InstancedMesh, type Material, Matrix4 } from 'three';
import { Vector3, type Vector3Like } from 'three';

/** Copies of one shape in one draw call. They are added afresh for each frame. */
export class Batch {
  readonly mesh: InstancedMesh;
  private readonly matrix = new Matrix4();
  private readonly scale = new Vector3();

  constructor(geometry: BufferGeometry, material: Material, capacity: number, order: number) {
    this.mesh = new InstancedMesh(geometry, material, capacity);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = order;
    this.begin();
  }

  begin(): void {
    this.mesh.count = 0;
    this.mesh.visible = false;
  }

  /** Adds an upright copy, and returns its index. */
  add({ x, y, z }: Vector3Like, heading = 0, width = 1, length = 1, height = 1): number {
    const { matrix, scale } = this;
    matrix.makeRotationY(heading).scale(scale.set(width, height, length));
    return this.addMatrix(matrix.setPosition(x, y, z));
  }

  addScaled(position: Vector3Like, size: number): number {
    return this.add(position, 0, size, size, size);
  }

  paint(index: number, color: Color): void {
    this.mesh.setColorAt(index, color);
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
  }

  /** When the batch is full, this replaces the last copy. */
  addMatrix(matrix: Matrix4): number {
    const { mesh } = this;
    mesh.count = Math.min(mesh.count + 1, mesh.instanceMatrix.count);
    mesh.setMatrixAt(mesh.count - 1, matrix);
    mesh.visible = mesh.instanceMatrix.needsUpdate = true;
    return mesh.count - 1;
  }
}
