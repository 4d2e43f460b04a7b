// The walls of a run, and the places to which its corners snap.
import { MathUtils } from 'three';
import type { DrawnSolid, LevelPlan } from '../../world/level-plan.js';
import type { Point } from '../../world/level.js';
import { rounded } from '../editor/edits.js';

/** World units. It is that of "+ Wall", and thick enough to be masonry in play. */
const THICKNESS = 0.6;

export const isSamePlace = (first: Point, second: Point) =>
  first.x === second.x && first.z === second.z;

/** It reaches half its thickness past each end, so that walls which share an end leave no gap. */
export function wallBetween(from: Point, to: Point, height: number): DrawnSolid {
  const [stepX, stepZ] = [to.x - from.x, to.z - from.z];
  const tidy = (value: number) => Number(value.toFixed(6));
  return {
    shape: 'box',
    x: tidy(from.x + stepX / 2),
    z: tidy(from.z + stepZ / 2),
    halfX: tidy(Math.hypot(stepX, stepZ) / 2 + THICKNESS / 2),
    halfZ: THICKNESS / 2,
    angle: Math.atan2(stepZ, stepX),
    minY: 0,
    maxY: height,
    active: true,
  };
}

/** Where another wall joins it with no gap. For a wall of a run, these are the corners it was drawn by. */
export function endsOf(blocker: DrawnSolid): Point[] {
  const { x, z } = blocker;
  if (blocker.shape === 'circle') return [{ x, z }];
  const { halfX, halfZ } = blocker;
  const angle = blocker.angle + (halfX < halfZ ? Math.PI / 2 : 0);
  const reach = Math.abs(halfX - halfZ);
  return (reach > 0 ? [-reach, reach] : [0]).map((along) => ({
    x: rounded(x + along * Math.cos(angle)),
    z: rounded(z + along * Math.sin(angle)),
  }));
}

export interface Snapping {
  /** World units between the lines of the grid, or 0 for no grid. */
  grid: number;
  ends: Point[];
  /** World units within which an end wins over the grid. */
  reach: number;
}

export function snapped(level: LevelPlan, place: Point, { grid, ends, reach }: Snapping): Point {
  let nearest: Point | undefined;
  for (const end of ends) {
    const gap = Math.hypot(end.x - place.x, end.z - place.z);
    if (gap < reach) [nearest, reach] = [end, gap];
  }
  const onGrid = (value: number, most: number) =>
    rounded(MathUtils.clamp(grid > 0 ? Math.round(value / grid) * grid : value, 0, most));
  return nearest ?? { x: onGrid(place.x, level.width), z: onGrid(place.z, level.depth) };
}
