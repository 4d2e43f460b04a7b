import { checkCoordinate, checkSize } from '../checks.js';
import type { Curves } from '../outline/curves.js';
import { ANY_PART, type Crossing, TINY } from '../sight/crossing.js';
import type { RayCaster } from '../sight/ray-caster.js';
import type { RayDepths } from '../sight/ray-depths.js';
import { turnOf } from '../sight/trig.js';
import type { Blocker } from '../types.js';
import {
  type BoundedShape,
  CENTRE_X,
  CENTRE_Z,
  COS,
  HALF_X,
  HALF_Z,
  type ShapeReader,
  SIN,
  type Upright,
} from './shape.js';

const CORNERS_X = [-1, 1, 1, -1, -1];
const CORNERS_Z = [-1, -1, 1, 1, -1];

/** The box in hand, as the eye sees it. `Crossing` explains why the numbers are fields. */
const SEEN = { localX: 0.5, localZ: 0.5, halfX: 0.5, halfZ: 0.5 };

/** Sets `SEEN` and the caster's span of rays. Returns false if the eye is on or in the box. */
function chooseRays(caster: RayCaster, records: Float64Array, at: number): boolean {
  const offsetX = records[at + CENTRE_X] - caster.eyeX;
  const offsetZ = records[at + CENTRE_Z] - caster.eyeZ;
  const cos = records[at + COS];
  const sin = records[at + SIN];
  const halfX = records[at + HALF_X] + caster.growth;
  const halfZ = records[at + HALF_Z] + caster.growth;
  // The box's centre as the eye sees it, along the box's own axes.
  const localX = offsetX * cos + offsetZ * sin;
  const localZ = offsetZ * cos - offsetX * sin;
  // -1, 0 or 1: on which side of the eye the box lies along each axis.
  const sideX = +(localX > halfX) - +(localX < -halfX);
  const sideZ = +(localZ > halfZ) - +(localZ < -halfZ);
  if ((sideX | sideZ) === 0) return false;

  // Each edge is a corner. Facing a corner, they are its two neighbours; facing a side, its ends.
  const onlyX = sideX & ((sideZ & 1) - 1);
  const onlyZ = sideZ & ((sideX & 1) - 1);
  const firstX = localX + halfX * (sideZ - onlyX);
  const firstZ = localZ - halfZ * (sideX + onlyZ);
  const lastX = localX - halfX * (sideZ + onlyX);
  const lastZ = localZ + halfZ * (sideX - onlyZ);
  caster.firstEdgeX = firstX * cos - firstZ * sin;
  caster.firstEdgeZ = firstX * sin + firstZ * cos;
  caster.lastEdgeX = lastX * cos - lastZ * sin;
  caster.lastEdgeZ = lastX * sin + lastZ * cos;
  caster.chooseRaysBetweenEdges();
  SEEN.localX = localX;
  SEEN.localZ = localZ;
  SEEN.halfX = halfX;
  SEEN.halfZ = halfZ;
  return true;
}

/** An upright box, turned about Y. It fills the box in its record. */
export class Box implements Upright {
  readonly isSurface = false;

  constructor(readonly name: 'box' | 'wall') {}

  clip(line: Crossing, records: Float64Array, at: number): boolean {
    const { growth, stepX, stepZ } = line;
    const offsetX = records[at + CENTRE_X] - line.startX;
    const offsetZ = records[at + CENTRE_Z] - line.startZ;
    const cos = records[at + COS];
    const sin = records[at + SIN];
    const perX = 1 / (stepX * cos + stepZ * sin + TINY);
    const perZ = 1 / (stepZ * cos - stepX * sin + TINY);
    const middleX = (offsetX * cos + offsetZ * sin) * perX;
    const middleZ = (offsetZ * cos - offsetX * sin) * perZ;
    const spanX = (records[at + HALF_X] + growth) * Math.abs(perX);
    const spanZ = (records[at + HALF_Z] + growth) * Math.abs(perZ);
    const { enter, exit } = line;
    const enterX = middleX - spanX;
    const exitX = middleX + spanX;
    const enterZ = middleZ - spanZ;
    const exitZ = middleZ + spanZ;
    // Math.max and Math.min branch, so they wait until their result is needed.
    const isCrossed =
      +(enter <= exit) &
      +(enter <= exitX) &
      +(enter <= exitZ) &
      +(enterX <= exit) &
      +(enterZ <= exit) &
      +(enterX <= exitZ) &
      +(enterZ <= exitX);
    if (!isCrossed) return false;
    if (line.wanted === ANY_PART) return true;
    line.enter = Math.max(enter, enterX, enterZ);
    line.exit = Math.min(exit, exitX, exitZ);
    return true;
  }

  castRays(caster: RayCaster, records: Float64Array, at: number, out: Float32Array): boolean {
    if (!chooseRays(caster, records, at)) return false;
    const cos = records[at + COS];
    const sin = records[at + SIN];
    const gapX = Math.abs(SEEN.localX) - SEEN.halfX;
    const gapZ = Math.abs(SEEN.localZ) - SEEN.halfZ;
    const { directions, count } = caster.fan;
    const { endRay } = caster;
    for (let index = caster.firstRay; index < endRay; index++) {
      const ray = index < count ? index : index - count;
      const directionX = directions[index * 2];
      const directionZ = directions[index * 2 + 1];
      const speedX = Math.abs(directionX * cos + directionZ * sin);
      const speedZ = Math.abs(directionZ * cos - directionX * sin);
      // The ray enters by whichever face it reaches later.
      const entryDistance = gapX * speedZ > gapZ * speedX ? gapX / speedX : gapZ / speedZ;
      if (entryDistance < out[ray]) out[ray] = entryDistance;
    }
    return true;
  }

  addStretches(caster: RayCaster, records: Float64Array, at: number, out: RayDepths): boolean {
    if (!chooseRays(caster, records, at)) return false;
    const cos = records[at + COS];
    const sin = records[at + SIN];
    const { localX, localZ, halfX, halfZ } = SEEN;
    const { directions, count } = caster.fan;
    const { endRay } = caster;
    for (let index = caster.firstRay; index < endRay; index++) {
      const directionX = directions[index * 2];
      const directionZ = directions[index * 2 + 1];
      const perX = 1 / (directionX * cos + directionZ * sin + TINY);
      const perZ = 1 / (directionZ * cos - directionX * sin + TINY);
      const spanX = halfX * Math.abs(perX);
      const spanZ = halfZ * Math.abs(perZ);
      const enterX = localX * perX - spanX;
      const enterZ = localZ * perZ - spanZ;
      const exitX = localX * perX + spanX;
      const exitZ = localZ * perZ + spanZ;
      out.entry = enterX > enterZ ? enterX : enterZ;
      out.exit = exitX < exitZ ? exitX : exitZ;
      out.add(index < count ? index : index - count);
    }
    return true;
  }

  addSides(curves: Curves, records: Float64Array, at: number): void {
    const offsetX = records[at + CENTRE_X] - curves.eyeX;
    const offsetZ = records[at + CENTRE_Z] - curves.eyeZ;
    const cos = records[at + COS];
    const sin = records[at + SIN];
    const halfX = records[at + HALF_X] + curves.growth;
    const halfZ = records[at + HALF_Z] + curves.growth;
    // The first corner comes twice, to close the loop.
    for (let corner = 0; corner < CORNERS_X.length; corner++) {
      const localX = CORNERS_X[corner] * halfX;
      const localZ = CORNERS_Z[corner] * halfZ;
      curves.startX = curves.endX;
      curves.startZ = curves.endZ;
      curves.endX = offsetX + localX * cos - localZ * sin;
      curves.endZ = offsetZ + localX * sin + localZ * cos;
      if (corner > 0) curves.addSide();
    }
  }
}

const BOX = new Box('box');

type BoxFields = Omit<Blocker & { shape: 'box' }, 'shape'>;

function read({ x, z, halfX, halfZ, angle = 0, minY, maxY }: BoxFields): BoundedShape {
  checkCoordinate('x', x);
  checkCoordinate('z', z);
  checkSize('halfX', halfX);
  checkSize('halfZ', halfZ);
  const { cos, sin } = turnOf(angle);
  return { shape: BOX, x, z, halfX, halfZ, cos, sin, minY, maxY };
}

export const BOX_READER: ShapeReader<BoxFields> = {
  fields: ['x', 'z', 'halfX', 'halfZ', 'angle', 'minY', 'maxY'],
  read,
  change(old, changes) {
    const changed = read({ ...old, ...changes });
    return changes.angle === undefined ? { ...changed, cos: old.cos, sin: old.sin } : changed;
  },
};
