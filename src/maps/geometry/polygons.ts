// Sight knows no polygon. So a polygon is thin walls along its sides, and strips inside them.
import type { MapOutline, MapPoint } from '../types.js';
import { apply, turned } from './affine.js';
import { boxOver, distanceBetween, LINE_THICKNESS, TINY, type Bounds } from './outlines.js';

const MOST_STRIPS = 48;
/** Filling costs the square of this. */
const MOST_CORNERS = 500;

type Side = [from: MapPoint, to: MapPoint];

const sidesOf = (corners: MapPoint[]) =>
  corners.map((from, index): Side => [from, corners[(index + 1) % corners.length]]);

export function areaOf(corners: MapPoint[]): number {
  const twice = sidesOf(corners).reduce(
    (sum, [from, to]) => sum + from.x * to.z - to.x * from.z,
    0,
  );
  return Math.abs(twice) / 2;
}

export function encloses(corners: MapPoint[], { x, z }: MapPoint): boolean {
  let isInside = false;
  let from = corners[corners.length - 1];
  for (const to of corners) {
    const crosses = from.z > z !== to.z > z;
    if (crosses && from.x + ((z - from.z) * (to.x - from.x)) / (to.z - from.z) > x)
      isInside = !isInside;
    from = to;
  }
  return isInside;
}

/** Where the sides cross the line at `z`, in order, and how far X moves there for a unit of Z. */
function crossingsAt(sides: Side[], z: number): { x: number; slope: number }[] {
  return sides
    .filter(([from, to]) => from.z > z !== to.z > z)
    .map(([from, to]) => {
      const slope = (to.x - from.x) / (to.z - from.z);
      return { x: from.x + (z - from.z) * slope, slope: Math.abs(slope) };
    })
    .sort((first, second) => first.x - second.x);
}

function stripsBetween(cuts: number[], sides: Side[]): Bounds[] {
  const strips: Bounds[] = [];
  let above = new Map<string, Bounds>();
  for (let row = 1; row < cuts.length; row++) {
    const [minZ, maxZ] = [cuts[row - 1], cuts[row]];
    if (maxZ - minZ < TINY) continue;
    // A strip's corners may reach into the walls along the sides, but not through them.
    const excess = Math.max(0, maxZ - minZ - LINE_THICKNESS) / 2;
    const crossings = crossingsAt(sides, (minZ + maxZ) / 2);
    const growing = new Map<string, Bounds>();
    for (let index = 1; index < crossings.length; index += 2) {
      const [left, right] = [crossings[index - 1], crossings[index]];
      const [minX, maxX] = [left.x + left.slope * excess, right.x - right.slope * excess];
      if (maxX - minX < TINY) continue;
      const key = `${Math.round(minX / TINY)} ${Math.round(maxX / TINY)}`;
      const strip = above.get(key) ?? { minX, minZ, maxX, maxZ };
      if (!above.has(key)) strips.push(strip);
      strip.maxZ = maxZ;
      growing.set(key, strip);
    }
    above = growing;
  }
  return strips;
}

/** Boxes along the longest side. They are exact if all the corners are square. */
export function fill(corners: MapPoint[]): { boxes: MapOutline[]; isExact: boolean } {
  if (corners.length < 3 || corners.length > MOST_CORNERS) return { boxes: [], isExact: false };
  const [from, to] = sidesOf(corners).reduce((longest, side) =>
    distanceBetween(...side) > distanceBetween(...longest) ? side : longest,
  );
  const angle = Math.atan2(to.z - from.z, to.x - from.x);
  const [level, back] = [turned(-angle), turned(angle)];
  const sides = sidesOf(corners.map(({ x, z }) => apply(level, x, z)));
  const isSquare = sides.every(
    ([start, end]) => Math.min(Math.abs(end.x - start.x), Math.abs(end.z - start.z)) < TINY,
  );
  const depths = sides.map(([start]) => start.z).sort((first, second) => first - second);
  const depth = depths[depths.length - 1] - depths[0];
  const rows = Math.min(MOST_STRIPS, Math.ceil(depth / LINE_THICKNESS));
  const cuts = isSquare
    ? depths
    : Array.from({ length: rows + 1 }, (_, row) => depths[0] + (depth * row) / rows);
  const boxes = stripsBetween(cuts, sides)
    .map(boxOver)
    .map((box) => ({ ...box, ...apply(back, box.x, box.z), angle }));
  return { boxes, isExact: isSquare && boxes.length > 0 };
}
