import { checkCoordinate, checkSize } from '../checks.js';
import type { Curves } from '../outline/curves.js';
import { ANY_PART, type Crossing, TINY } from '../sight/crossing.js';
import type { RayCaster } from '../sight/ray-caster.js';
import type { RayDepths } from '../sight/ray-depths.js';
import type { Blocker } from '../types.js';
import {
  type BoundedShape,
  CENTRE_X,
  CENTRE_Z,
  HALF_X,
  type ShapeReader,
  type Upright,
} from './shape.js';

/** The circle in hand, as the eye sees it. `Crossing` explains why the numbers are fields. */
const SEEN = { offsetX: 0.5, offsetZ: 0.5, tangentSquared: 0.5 };

/** Sets `SEEN` and the caster's span of rays. Returns false if the eye is on or in the circle. */
function chooseRays(caster: RayCaster, records: Float64Array, at: number): boolean {
  const offsetX = records[at + CENTRE_X] - caster.eyeX;
  const offsetZ = records[at + CENTRE_Z] - caster.eyeZ;
  const radius = records[at + HALF_X] + caster.growth;
  const tangentSquared = offsetX * offsetX + offsetZ * offsetZ - radius * radius;
  if (tangentSquared <= 0) return false;

  const tangent = Math.sqrt(tangentSquared);
  caster.firstEdgeX = offsetX * tangent + offsetZ * radius;
  caster.firstEdgeZ = offsetZ * tangent - offsetX * radius;
  caster.lastEdgeX = offsetX * tangent - offsetZ * radius;
  caster.lastEdgeZ = offsetZ * tangent + offsetX * radius;
  caster.chooseRaysBetweenEdges();
  SEEN.offsetX = offsetX;
  SEEN.offsetZ = offsetZ;
  SEEN.tangentSquared = tangentSquared;
  return true;
}

/** An upright cylinder. Its radius is the HALF_X of its record. */
class Circle implements Upright {
  readonly name = 'circle';
  readonly isSurface = false;

  clip(line: Crossing, records: Float64Array, at: number): boolean {
    const { growth, stepX, stepZ } = line;
    const offsetX = records[at + CENTRE_X] - line.startX;
    const offsetZ = records[at + CENTRE_Z] - line.startZ;
    const radius = records[at + HALF_X] + growth;
    const { enter, exit } = line;
    if (line.stepLength <= TINY) {
      return enter <= exit && Math.sqrt(offsetX * offsetX + offsetZ * offsetZ) <= radius;
    }
    const perLength = 1 / line.stepLength;
    const aside = (offsetX * stepZ - offsetZ * stepX) * perLength;
    if (Math.abs(aside) > radius) return false;
    const along = (offsetX * stepX + offsetZ * stepZ) * perLength;
    const halfChord = Math.sqrt(radius * radius - aside * aside);
    const near = (along - halfChord) * perLength;
    const far = (along + halfChord) * perLength;
    if (!(+(enter <= exit) & +(enter <= far) & +(near <= exit))) return false;
    if (line.wanted === ANY_PART) return true;
    line.enter = Math.max(enter, near);
    line.exit = Math.min(exit, far);
    return true;
  }

  castRays(caster: RayCaster, records: Float64Array, at: number, out: Float32Array): boolean {
    if (!chooseRays(caster, records, at)) return false;
    const { directions, count } = caster.fan;
    const { offsetX, offsetZ, tangentSquared } = SEEN;
    const { endRay } = caster;
    for (let index = caster.firstRay; index < endRay; index++) {
      const ray = index < count ? index : index - count;
      const along = offsetX * directions[index * 2] + offsetZ * directions[index * 2 + 1];
      const entryDistance = along - Math.sqrt(Math.abs(along * along - tangentSquared));
      if (entryDistance < out[ray]) out[ray] = entryDistance;
    }
    return true;
  }

  addStretches(caster: RayCaster, records: Float64Array, at: number, out: RayDepths): boolean {
    if (!chooseRays(caster, records, at)) return false;
    const { directions, count } = caster.fan;
    const { offsetX, offsetZ, tangentSquared } = SEEN;
    const { endRay } = caster;
    for (let index = caster.firstRay; index < endRay; index++) {
      const along = offsetX * directions[index * 2] + offsetZ * directions[index * 2 + 1];
      const halfChord = Math.sqrt(Math.abs(along * along - tangentSquared));
      out.entry = along - halfChord;
      out.exit = along + halfChord;
      out.add(index < count ? index : index - count);
    }
    return true;
  }

  addSides(curves: Curves, records: Float64Array, at: number): void {
    curves.centreX = records[at + CENTRE_X] - curves.eyeX;
    curves.centreZ = records[at + CENTRE_Z] - curves.eyeZ;
    curves.radius = records[at + HALF_X] + curves.growth;
    curves.addCircle();
  }
}

const CIRCLE = new Circle();

type CircleFields = Omit<Blocker & { shape: 'circle' }, 'shape'>;

function read({ x, z, radius, minY, maxY }: CircleFields): BoundedShape {
  checkCoordinate('x', x);
  checkCoordinate('z', z);
  checkSize('radius', radius);
  return { shape: CIRCLE, x, z, halfX: radius, halfZ: radius, cos: 1, sin: 0, minY, maxY };
}

export const CIRCLE_READER: ShapeReader<CircleFields> = {
  fields: ['x', 'z', 'radius', 'minY', 'maxY'],
  read,
  change: (old, changes) => read({ ...old, radius: old.halfX, ...changes }),
};
