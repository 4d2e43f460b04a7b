import { ExploredMap, SightWorld } from 'duskward/fog';
import { Vector3 } from 'three';
import type { Placed } from './placing.js';

/** A larger level gets larger cells, so that its explored map fits in any device's texture. */
const MOST_EXPLORED_CELLS = 2000;
/** World units by which a point is held off a surface, so that the surface does not hide it. */
export const SKIN = 0.01;
/** World units that the eye climbs in one step, and keeps from a wall that it is put against. */
const STEP = 0.6;
const ELBOW_ROOM = 0.3;

export const above = (point: Vector3, by: number) => new Vector3(point.x, point.y + by, point.z);

export type Part = Placed['parts'][number];

/** Where a line first meets the model. */
export interface Hit {
  point: Vector3;
  part: Part;
}

/** The library's sight and explored memory for one placed model, and the floors in it. */
export class ModelWorld {
  readonly sight = new SightWorld();
  private readonly parts = new Map<number, Part>();
  /** World units that take a line from any point of the model out of it. */
  private readonly span: number;

  constructor(readonly placed: Placed) {
    for (const part of placed.parts) this.parts.set(this.sight.add(part.blocker), part);
    this.span = placed.bounds.getSize(new Vector3()).length() + 1;
  }

  /** Nothing is explored in it yet. */
  newExplored(targetHeight: number): ExploredMap {
    const { min, max } = this.placed.bounds.clone().expandByScalar(1);
    const [width, depth] = [max.x - min.x, max.z - min.z];
    const grain = Math.max(1 / 3, Math.max(width, depth) / MOST_EXPLORED_CELLS / 2);
    const layout = { width, depth, originX: min.x, originZ: min.z, grain };
    return new ExploredMap({ world: this.sight, ...layout, targetHeight });
  }

  hit(from: Vector3, to: Vector3): Hit | undefined {
    const hit = this.sight.raycast(from, to);
    const part = hit && this.parts.get(hit.id);
    if (!part) return undefined;
    return { point: to.clone().sub(from).setLength(hit.distance).add(from), part };
  }

  surfaceUnder(point: Vector3): Vector3 | undefined {
    return this.hit(point, above(point, -this.span))?.point;
  }

  /** Infinity under the open sky. */
  headroomAt(feet: Vector3): number {
    const ceiling = this.hit(above(feet, SKIN), above(feet, this.span));
    return ceiling ? ceiling.point.y - feet.y : Infinity;
  }

  /** The floor at a pointed place, or at the foot of a pointed wall. `toward` leads off the surface. */
  floorAt(point: Vector3, toward: Vector3, eyeHeight: number): Vector3 | undefined {
    const off = point.clone().addScaledVector(toward, SKIN);
    if (!this.isGround(off)) off.add(toward.clone().setY(0).setLength(ELBOW_ROOM));
    const feet = this.surfaceUnder(off);
    return feet && this.headroomAt(feet) > eyeHeight ? feet : undefined;
  }

  /** For a point that is `SKIN` off a surface: whether that is less steep than about 70°. */
  isGround(point: Vector3): boolean {
    return !this.sight.isClear(point, above(point, -3 * SKIN));
  }

  /** Where a step from `feet` ends. Undefined if a wall is in the way, or no floor is there. */
  stepFrom(feet: Vector3, by: Vector3, eyeHeight: number): Vector3 | undefined {
    const knee = above(feet, STEP);
    const ahead = knee.clone().add(by);
    const next = this.sight.isClear(knee, ahead) ? this.surfaceUnder(ahead) : undefined;
    return next && this.headroomAt(next) > eyeHeight ? next : undefined;
  }

  /** The top of the model at a place. */
  surfaceAt(x: number, z: number): Vector3 | undefined {
    return this.surfaceUnder(new Vector3(x, this.placed.bounds.max.y + 1, z));
  }
}
