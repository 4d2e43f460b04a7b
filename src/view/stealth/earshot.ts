import type { SightWorld, Vec3 } from 'duskward/fog';
import type { Point } from '../../world/level.js';
import { between, type Segment, sidesOf } from './polygons.js';

/** What is left of a noise's reach behind a wall. */
const MUFFLED = 0.5;
/** The cosine of the widest angle that one straight piece of a muffled arc may span. */
const ARC_COSINE = Math.cos(0.12);
/** World units. A piece of wall that is only partly near enough to muffle is halved down to this. */
const SHORTEST_PIECE = 0.1;
/** World units from a wall within which a noise counts as inside it. */
const TOUCHING = 1e-6;

function gapTo(point: Point, [from, to]: Segment): number {
  const [alongX, alongZ] = [to.x - from.x, to.z - from.z];
  const share =
    ((point.x - from.x) * alongX + (point.z - from.z) * alongZ) / (alongX ** 2 + alongZ ** 2 || 1);
  const nearest = between(from, to, Math.min(1, Math.max(0, share)));
  return Math.hypot(nearest.x - point.x, nearest.z - point.z);
}

function circleOf({ x, z }: Point, radius: number): Segment[] {
  const corners = Array.from({ length: 48 }, (_, index) => (index / 48) * 2 * Math.PI);
  return sidesOf(
    corners.flatMap((angle) => [x + radius * Math.cos(angle), z + radius * Math.sin(angle)]),
  );
}

/** The boundary of where a noise is heard: as far as it is seen, and nowhere nearer than it carries through walls. */
export function earshotOf(walls: SightWorld, source: Vec3, reach: number): Segment[] {
  const least = reach * MUFFLED;
  const distanceTo = ({ x, z }: Point) => Math.hypot(x - source.x, z - source.z);
  const pushOut = (point: Point) => between(source, point, Math.max(1, least / distanceTo(point)));
  const split = ([from, to]: Segment): Segment[] => {
    const middle = between(from, to, 0.5);
    const length = Math.hypot(to.x - from.x, to.z - from.z);
    const nearest = distanceTo(middle) - length / 2;
    const dot = (from.x - source.x) * (to.x - source.x) + (from.z - source.z) * (to.z - source.z);
    const isNarrow = dot >= ARC_COSINE * distanceTo(from) * distanceTo(to);
    const isAllNear = Math.max(distanceTo(from), distanceTo(to)) <= least;
    const isStraight = nearest >= least || (isNarrow && (isAllNear || length < SHORTEST_PIECE));
    if (isStraight) return [[pushOut(from), pushOut(to)]];
    return [...split([from, middle]), ...split([middle, to])];
  };
  const sides = sidesOf(walls.outline(source, reach));
  // A noise that is in a wall, or on its very face, is drawn as muffled all round.
  const isWalledIn = sides.length < 3 || sides.some((side) => gapTo(source, side) < TOUCHING);
  return isWalledIn ? circleOf(source, least) : sides.flatMap(split);
}
