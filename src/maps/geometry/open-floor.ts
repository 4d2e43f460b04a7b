// Where the eye starts in a map that does not say.
import type { MapBlocker, MapPoint } from '../types.js';
import { GroundMask, MASK_STEP } from './ground-mask.js';
import { boundsOf, noBounds, widen } from './outlines.js';

/** World units. */
const BODY_RADIUS = 0.45;
const HEADROOM = 2;
/** A room that walls close in is preferred to open ground of up to this many times its size. */
const ROOM_WEIGHT = 8;
/** World units that a place may be farther from the middle, for not being beside a wall. */
const ELBOW_ROOM_WORTH = 4;

/** A larger region is judged by a sample of its points. */
const MOST_SAMPLED = 32_768;

function sampleOf(points: Int32Array): Int32Array {
  if (points.length <= MOST_SAMPLED) return points;
  const step = points.length / MOST_SAMPLED;
  return new Int32Array(MOST_SAMPLED).map((_, index) => points[Math.floor(index * step)]);
}

/** Each stretch of free points that a body can walk over, as indices in the mask. */
function* regionsOf({ marks, columns }: GroundMask): Generator<Int32Array> {
  const isTaken = marks.slice();
  const queue = new Int32Array(marks.length);
  let end = 0;
  const visit = (index: number) => {
    if (isTaken[index] !== 0) return;
    isTaken[index] = 1;
    queue[end++] = index;
  };
  for (let seed = isTaken.indexOf(0); seed >= 0; seed = isTaken.indexOf(0, seed)) {
    const start = end;
    visit(seed);
    // The mask's border is marked, so every free point has four neighbours.
    for (let next = start; next < end; next++) {
      const index = queue[next];
      visit(index - 1);
      visit(index + 1);
      visit(index - columns);
      visit(index + columns);
    }
    yield queue.subarray(start, end);
  }
}

function markBorder({ marks, columns, rows }: GroundMask): void {
  marks.fill(1, 0, columns).fill(1, -columns);
  for (let row = 1; row < rows; row++) marks.fill(1, row * columns - 1, row * columns + 1);
}

/** The point nearest to the middle of them all, and if it can be, not beside a wall. */
function middleOf(points: Int32Array, { marks, columns }: GroundMask): MapPoint {
  let [sumOfColumns, sumOfRows] = [0, 0];
  for (const index of points) {
    sumOfColumns += index % columns;
    sumOfRows += Math.floor(index / columns);
  }
  let [best, leastCost] = [0, Infinity];
  for (const index of points) {
    const across = (index % columns) - sumOfColumns / points.length;
    const down = Math.floor(index / columns) - sumOfRows / points.length;
    const isBesideWall =
      marks[index - 1] | marks[index + 1] | marks[index - columns] | marks[index + columns];
    const cost =
      Math.sqrt(across * across + down * down) * MASK_STEP + isBesideWall * ELBOW_ROOM_WORTH;
    if (cost < leastCost) [best, leastCost] = [index, cost];
  }
  return { x: (best % columns) * MASK_STEP, z: Math.floor(best / columns) * MASK_STEP };
}

/** The middle of the largest free ground inside the walls. `floor` marks where the map has tiles. */
export function openFloor(
  { width, depth, blockers }: { width: number; depth: number; blockers: MapBlocker[] },
  floor?: GroundMask,
): MapPoint {
  const mask = new GroundMask(width, depth);
  const { columns, rows } = mask;
  const walls = noBounds();
  for (const blocker of blockers) {
    if (!blocker.active || blocker.minY >= HEADROOM) continue;
    mask.cover(blocker, BODY_RADIUS);
    widen(walls, boundsOf(blocker));
  }
  markBorder(mask);
  const regions = Array.from(regionsOf(mask), (points) => ({ points, sample: sampleOf(points) }));

  const isAmongWalls = (index: number) => {
    const x = (index % columns) * MASK_STEP;
    const z = Math.floor(index / columns) * MASK_STEP;
    return x > walls.minX && x < walls.maxX && z > walls.minZ && z < walls.maxZ;
  };
  const isFloor = (index: number) => floor?.marks[index] === 1;
  const isAtBorder = (index: number) => {
    const column = index % columns;
    return (
      column === 1 || column === columns - 2 || index < 2 * columns || index >= (rows - 2) * columns
    );
  };
  const wishes = [
    (index: number) => isFloor(index) && isAmongWalls(index),
    isAmongWalls,
    isFloor,
    () => true,
  ];
  for (const isWanted of wishes) {
    let best: Int32Array | undefined;
    let bestScore = 0;
    for (const { points, sample } of regions) {
      let count = 0;
      for (const index of sample) if (isWanted(index)) count += points.length / sample.length;
      if (count * ROOM_WEIGHT <= bestScore) continue;
      const score = points.some(isAtBorder) ? count : count * ROOM_WEIGHT;
      if (score > bestScore) [best, bestScore] = [sample, score];
    }
    if (best) return middleOf(best.filter(isWanted), mask);
  }
  return { x: width / 2, z: depth / 2 };
}
