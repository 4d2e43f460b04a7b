// The ground and the blockers, as the plain shapes that sight takes them for.
import type { Blocker } from 'duskward/fog';
import {
  BoxGeometry,
  Color,
  CylinderGeometry,
  DataTexture,
  Group,
  InstancedMesh,
  Material,
  Mesh,
  MeshLambertMaterial,
  Object3D,
  Raycaster,
  RepeatWrapping,
  SRGBColorSpace,
  Vector3,
} from 'three';
import { THINNEST } from '../level/draft.js';
import { LevelWorld } from '../editor/level-world.js';
import type { Terrace } from '../../world/level.js';
import { disposeMeshes } from '../../view/materials.js';
import type { DrawnSolid } from '../../world/level-plan.js';
import { footprintOf } from '../../world/footprint.js';

const COLORS = {
  tall: 0xe8dfcc,
  low: 0xc9955a,
  overhead: 0x8fb6d9,
  gate: 0xc08be0,
  ground: 0x86a69c,
  terrace: 0xb5ad98,
};
/** World units in a square of the ground's grid. */
const SQUARE = 2;

export const unitShapes = () => ({
  box: new BoxGeometry(2, 1, 2).translate(0, 0.5, 0),
  circle: new CylinderGeometry(1, 1, 1, 20).translate(0, 0.5, 0),
});

/** Puts a unit shape where a placed blocker is. */
export function fitTo(object: Object3D, blocker: Blocker): void {
  const { x, z, alongX, alongZ, halfLength, halfWidth, radius } = footprintOf(blocker);
  const height = Math.max(blocker.maxY - blocker.minY, THINNEST);
  object.position.set(x, blocker.minY, z);
  object.rotation.y = -Math.atan2(alongZ, alongX);
  object.scale.set(halfLength + radius, height, halfWidth + radius);
  object.updateMatrix();
}

function chequer(): DataTexture {
  const shades = [255, 238, 238, 255].flatMap((shade) => [shade, shade, shade, 255]);
  const texture = new DataTexture(Uint8Array.from(shades), 2, 2);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.colorSpace = SRGBColorSpace;
  texture.needsUpdate = true;
  return texture;
}

function groundBlock({ minX, minZ, maxX, maxZ, y, foot }: Terrace, material: Material): Mesh {
  const geometry = new BoxGeometry();
  const { position, uv } = geometry.attributes;
  for (let corner = 0; corner < position.count; corner++) {
    const sideX = position.getX(corner) < 0 ? 'minX' : 'maxX';
    const sideZ = position.getZ(corner) < 0 ? 'minZ' : 'maxZ';
    const [x, z] = [{ minX, maxX }[sideX], { minZ, maxZ }[sideZ]];
    const top = foot && [sideX, sideZ].includes(foot.side) ? foot.y : y;
    position.setXYZ(corner, x, position.getY(corner) < 0 ? -0.3 : top, z);
    uv.setXY(corner, x / (2 * SQUARE), z / (2 * SQUARE));
  }
  geometry.computeVertexNormals();
  return new Mesh(geometry, material);
}

export class Blockout {
  readonly root = new Group();
  private readonly texture = chequer();
  private readonly shapes = unitShapes();
  private readonly solid = new MeshLambertMaterial();
  private readonly ghost = new MeshLambertMaterial({
    transparent: true,
    opacity: 0.22,
    depthWrite: false,
  });
  private readonly ground = new Group();
  /** For each mesh, the index in the level of each instance. */
  private readonly batches = new Map<InstancedMesh, number[]>();
  private shown: DrawnSolid[] | undefined;

  constructor(private readonly world: LevelWorld) {
    const { width, depth, terraces } = world.level;
    const paint = (color: number) => new MeshLambertMaterial({ color, map: this.texture });
    const raised = paint(COLORS.terrace);
    this.ground.add(
      groundBlock({ minX: 0, minZ: 0, maxX: width, maxZ: depth, y: 0 }, paint(COLORS.ground)),
    );
    for (const terrace of terraces) this.ground.add(groundBlock(terrace, raised));
    this.root.add(this.ground);
  }

  follow(): void {
    const { blockers } = this.world.level;
    if (blockers === this.shown) return;
    this.shown = blockers;
    this.clearBatches();
    for (const shape of ['box', 'circle'] as const) {
      for (const active of [true, false]) this.addBatch(blockers, shape, active);
    }
  }

  /** What the ray meets first: a point, and the index of the blocker if it is on one. */
  hit(raycaster: Raycaster): { point: Vector3; index: number | undefined } | undefined {
    const first = raycaster.intersectObject(this.root).at(0);
    const indices = this.batches.get(first?.object as InstancedMesh);
    return first && { point: first.point, index: indices?.[first.instanceId ?? 0] };
  }

  dispose(): void {
    this.clearBatches();
    disposeMeshes(this.root);
    for (const part of [this.texture, this.solid, this.ghost, ...Object.values(this.shapes)])
      part.dispose();
  }

  private clearBatches(): void {
    for (const mesh of this.batches.keys()) mesh.removeFromParent().dispose();
    this.batches.clear();
  }

  private colorOf({ gate, minY, maxY }: DrawnSolid): number {
    const { eyeHeight } = this.world;
    if (gate) return COLORS.gate;
    if (minY > eyeHeight) return COLORS.overhead;
    return maxY < eyeHeight ? COLORS.low : COLORS.tall;
  }

  private addBatch(blockers: DrawnSolid[], shape: DrawnSolid['shape'], active: boolean): void {
    const indices = [...blockers.keys()].filter(
      (index) => blockers[index].shape === shape && blockers[index].active === active,
    );
    if (indices.length === 0) return;
    const mesh = new InstancedMesh(
      this.shapes[shape],
      active ? this.solid : this.ghost,
      indices.length,
    );
    const [pen, color] = [new Object3D(), new Color()];
    indices.forEach((index, instance) => {
      fitTo(pen, this.world.ground.placed(blockers[index]));
      mesh.setMatrixAt(instance, pen.matrix);
      mesh.setColorAt(instance, color.set(this.colorOf(blockers[index])));
    });
    this.batches.set(mesh, indices);
    this.root.add(mesh);
  }
}
