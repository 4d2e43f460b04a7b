import { checkCoordinate, checkSize } from '../checks.js';
import type { Blocker } from '../types.js';
import { BOX } from './box.js';
import type { BoundedShape } from './shape.js';

/** A wall is a box that is given by its two ends. */
export function readWall(wall: Blocker & { shape: 'wall' }): BoundedShape {
  const { x1, z1, x2, z2, thickness, minY, maxY } = wall;
  checkCoordinate('x1', x1);
  checkCoordinate('z1', z1);
  checkCoordinate('x2', x2);
  checkCoordinate('z2', z2);
  checkSize('thickness', thickness);
  const alongX = x2 - x1;
  const alongZ = z2 - z1;
  const length = Math.sqrt(alongX * alongX + alongZ * alongZ);
  return {
    shape: BOX,
    x: (x1 + x2) / 2,
    z: (z1 + z2) / 2,
    halfX: length / 2,
    halfZ: thickness / 2,
    cos: length > 0 ? alongX / length : 1,
    sin: length > 0 ? alongZ / length : 0,
    minY,
    maxY,
  };
}
