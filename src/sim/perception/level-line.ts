import type { SightWorld } from 'duskward/fog';
import type { Point } from '../../world/level.js';

// Reused, because a skirmish with 200 soldiers spends a third of its tick on these lines.
const eye = { x: 0, y: 0, z: 0 };
const target = { x: 0, y: 0, z: 0 };

/** Whether nothing blocks a level line at height `y`. */
export function isClearAt(sight: SightWorld, y: number, from: Point, to: Point): boolean {
  eye.x = from.x;
  eye.z = from.z;
  target.x = to.x;
  target.z = to.z;
  eye.y = target.y = y;
  return sight.isClear(eye, target);
}
