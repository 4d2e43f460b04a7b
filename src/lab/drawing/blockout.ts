// The ground and the blockers, as the plain shapes that sight takes them for.
import type { Blocker } from 'duskward/fog';
import {
  BoxGeometry,
  type Camera,
  Color,
  CylinderGeometry,
  Group,
  InstancedMesh,
  Material,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  Raycaster,
  Vector3,
} from 'three';
import { THINNEST } from '../../data/level-format.js';
import { BlockoutPaint } from '../art/blockout-paint.js';
import { braziersOf } from '../art/braziers.js';
import type { GroundArt } from '../art/ground-art.js';
import { WallMass } from '../art/wall-mass.js';
import { LevelWorld } from '../editor/level-world.js';
import type { Rectangle, Terrace } from '../../world/level.js';
import { disposeMeshes } from '../../view/materials.js';
import type { DrawnSolid, LevelPlan } from '../../world/level-plan.js';
import { footprintOf } from '../../world/footprint.js';

const COLORS = {
  tall: 0xe8dfcc,
  low: 0xc9955a,
  overhead: 0x8fb6d9,
  gate: 0xc08be0,
  ground: 0x86a69c,
  terrace: 0xb5ad98,
  outline: 0x141824,
};
/**
 * World units. Each top has a dark plate just under it that juts out. The tops of the blockers
 * beside it cover the plate, so what is left of all the plates is the outline of the whole mass.
 */
const OUTLINE = { width: 0.07, below: 0.02 };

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

/** The rectangle round the ground that a camera shows. */
function groundSeenBy(camera: Camera): Rectangle {
  const corners = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => {
      const [near, far] = [-1, 1].map((depth) => new Vector3(x, y, depth).unproject(camera));
      return near.lerp(far, near.y / (near.y - far.y));
    }),
  );
  const [xs, zs] = [corners.map(({ x }) => x), corners.map(({ z }) => z)];
  const { min, max } = Math;
  return { minX: min(...xs), minZ: min(...zs), maxX: max(...xs), maxZ: max(...zs) };
}

function groundBlock({ minX, minZ, maxX, maxZ, y, foot }: Terrace, material: Material): Mesh {
  const geometry = new BoxGeometry();
  const { position } = geometry.attributes;
  for (let corner = 0; corner < position.count; corner++) {
    const sideX = position.getX(corner) < 0 ? 'minX' : 'maxX';
    const sideZ = position.getZ(corner) < 0 ? 'minZ' : 'maxZ';
    const [x, z] = [{ minX, maxX }[sideX], { minZ, maxZ }[sideZ]];
    const top = foot && [sideX, sideZ].includes(foot.side) ? foot.y : y;
    position.setXYZ(corner, x, position.getY(corner) < 0 ? -0.3 : top, z);
  }
  geometry.computeVertexNormals();
  return new Mesh(geometry, material);
}

export class Blockout {
  readonly root = new Group();
  private readonly shapes = unitShapes();
  private readonly mass: WallMass;
  private readonly paint: BlockoutPaint;
  private readonly solid: Material;
  private readonly outline = new MeshBasicMaterial({ color: COLORS.outline });
  private readonly ghost = new MeshLambertMaterial({
    transparent: true,
    opacity: 0.22,
    depthWrite: false,
  });
  private readonly ground = new Group();
  private readonly outlines = new Group();
  private readonly braziers = new Group();
  /** For each mesh, the index in the level of each instance. */
  private readonly batches = new Map<InstancedMesh, number[]>();
  private shown: Partial<LevelPlan> = {};
  private art: GroundArt | undefined;

  constructor(private readonly world: LevelWorld) {
    const { width, depth, terraces } = world.level;
    this.mass = new WallMass(width, depth);
    this.paint = new BlockoutPaint(this.mass);
    this.solid = this.paint.material('blocker');
    const floor = groundBlock(
      { minX: 0, minZ: 0, maxX: width, maxZ: depth, y: 0 },
      this.paint.material('ground', COLORS.ground),
    );
    floor.onBeforeRender = (_renderer, _scene, camera) => this.art?.lookAt(groundSeenBy(camera));
    const raised = this.paint.material('ground', COLORS.terrace);
    this.ground.add(floor, ...terraces.map((terrace) => groundBlock(terrace, raised)));
    this.root.add(this.ground, this.outlines, this.braziers);
  }

  follow(art?: GroundArt): void {
    const { level } = this.world;
    this.art = art;
    this.paint.show(art);
    if (level.blockers !== this.shown.blockers) this.showBlockers(level.blockers);
    if (level.lights !== this.shown.lights) {
      disposeMeshes(this.braziers);
      this.braziers.clear();
      for (const mesh of braziersOf(level.lights, this.world.ground)) this.braziers.add(mesh);
    }
    this.shown = level;
  }

  /** What the ray meets first: a point, and the index of the blocker if it is on one. */
  hit(raycaster: Raycaster): { point: Vector3; index: number | undefined } | undefined {
    const first = raycaster.intersectObjects([this.ground, ...this.batches.keys()]).at(0);
    const indices = this.batches.get(first?.object as InstancedMesh);
    return first && { point: first.point, index: indices?.[first.instanceId ?? 0] };
  }

  dispose(): void {
    this.clearBatches();
    disposeMeshes(this.root);
    const { mass, solid, outline, ghost, shapes } = this;
    for (const part of [mass.texture, solid, outline, ghost, ...Object.values(shapes)])
      part.dispose();
  }

  private clearBatches(): void {
    for (const mesh of [...this.batches.keys(), ...(this.outlines.children as InstancedMesh[])])
      mesh.removeFromParent().dispose();
    this.batches.clear();
  }

  private showBlockers(blockers: DrawnSolid[]): void {
    this.clearBatches();
    for (const shape of ['box', 'circle'] as const) {
      for (const active of [true, false]) this.addBatch(blockers, shape, active);
    }
    this.mass.paint(blockers.filter((each) => each.active && this.colorOf(each) === COLORS.tall));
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
    const plates = active && new InstancedMesh(this.shapes[shape], this.outline, indices.length);
    const [pen, color] = [new Object3D(), new Color()];
    indices.forEach((index, instance) => {
      fitTo(pen, this.world.ground.placed(blockers[index]));
      mesh.setMatrixAt(instance, pen.matrix);
      mesh.setColorAt(instance, color.set(this.colorOf(blockers[index])));
      if (!plates) return;
      pen.position.y += pen.scale.y - 2 * OUTLINE.below;
      pen.scale.set(pen.scale.x + OUTLINE.width, OUTLINE.below, pen.scale.z + OUTLINE.width);
      pen.updateMatrix();
      plates.setMatrixAt(instance, pen.matrix);
    });
    this.batches.set(mesh, indices);
    this.root.add(mesh);
    if (plates) this.outlines.add(plates);
  }
}
