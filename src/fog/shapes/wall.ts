import { checkCoordinate, checkSize } from '../checks.js';
import type { Blocker } from '../types.js';
import { Box } from './box.js';
import type { BoundedShape, ShapeReader } from './shape.js';

/** A wall is a box that is given by its two ends. */
const WALL = new Box('wall');
const ENDS = ['x1', 'z1', 'x2', 'z2'] as const;

type WallFields = Omit<Blocker & { shape: 'wall' }, 'shape'>;

function read({ x1, z1, x2, z2, thickness, minY, maxY }: WallFields): BoundedShape {
  checkCoordinate('x1', x1);
  checkCoordinate('z1', z1);
  checkCoordinate('x2', x2);
  checkCoordinate('z2', z2);
  checkSize('thickness', thickness);
  const alongX = x2 - x1;
  const alongZ = z2 - z1;
  const length = Math.sqrt(alongX * alongX + alongZ * alongZ);
  return {
    shape: WALL,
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

export const WALL_READER: ShapeReader<WallFields> = {
  fields: [...ENDS, 'thickness', 'minY', 'maxY'],
  read,
  change(old, changes) {
    const { x, z, halfX, cos, sin } = old;
    const ends = {
      x1: x - halfX * cos,
      z1: z - halfX * sin,
      x2: x + halfX * cos,
      z2: z + halfX * sin,
    };
    const changed = read({ ...old, ...ends, thickness: 2 * old.halfZ, ...changes });
    // Going by way of the ends rounds, which must not move a wall that stays where it is.
    return ENDS.some((end) => end in changes) ? changed : { ...changed, x, z, halfX, cos, sin };
  },
};
