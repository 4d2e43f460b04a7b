import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  Plane,
  Vector3,
} from 'three';
import { PALETTE } from '../../view/palette.js';
import type { Hit, Part, ModelWorld } from './model-world.js';
import { poseAs } from './open-floor.js';

/** World units. Of a part with a larger radius, such as a level in one mesh, only a patch is tinted. */
const LARGE_PART = 8;
const PATCH = 1.5;
const SIDES = [1, -1].flatMap((sign) =>
  [0, 1, 2].map((axis) => new Vector3().setComponent(axis, sign)),
);

/** Turns the blocker that stops a line red. */
export class PartTint {
  private readonly box = SIDES.map((side) => new Plane(side));
  readonly mesh = new Mesh(
    new BufferGeometry(),
    new MeshBasicMaterial({
      color: PALETTE.danger,
      opacity: 0.55,
      transparent: true,
      side: DoubleSide,
      forceSinglePass: true,
      depthWrite: false,
      polygonOffset: true,
      polygonOffsetFactor: -1,
      polygonOffsetUnits: -4,
    }),
  );
  private own: BufferGeometry | undefined;
  private part: Part | undefined;

  /** `cut` is the plane above which the model is not drawn. */
  constructor(cut: Plane) {
    this.mesh.material.clippingPlanes = [cut, ...this.box];
  }

  show(world: ModelWorld, stop: Hit | undefined): void {
    const { mesh } = this;
    mesh.visible = stop !== undefined;
    if (!stop) return;
    if (stop.part !== this.part) this.shapeAs(stop.part, world);
    if (!mesh.geometry.boundingSphere) mesh.geometry.computeBoundingSphere();
    const isLarge = (mesh.geometry.boundingSphere?.radius ?? 0) > LARGE_PART;
    const reach = isLarge ? PATCH : 2 * LARGE_PART;
    for (const side of this.box) side.constant = reach - side.normal.dot(stop.point);
  }

  dispose(): void {
    this.own?.dispose();
    this.mesh.material.dispose();
  }

  private shapeAs(part: Part, { placed }: ModelWorld): void {
    const { mesh } = this;
    const { blocker } = part;
    this.part = part;
    this.own?.dispose();
    if (blocker.shape !== 'mesh') {
      // A terrain is the model's one mesh.
      mesh.geometry = (placed.root.children[0] as Mesh).geometry;
      return;
    }
    this.own = new BufferGeometry()
      .setAttribute('position', new BufferAttribute(blocker.positions as Float32Array, 3))
      .setIndex(new BufferAttribute(blocker.indices as Uint32Array, 1));
    poseAs(mesh, blocker).geometry = this.own;
  }
}
