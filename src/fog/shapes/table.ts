import { reject } from '../checks.js';
import type { Blocker } from '../types.js';
import { readBox } from './box.js';
import { readCircle } from './circle.js';
import type { BoundedShape } from './shape.js';
import { readWall } from './wall.js';

type Blockers = { [Each in Blocker as Each['shape']]: Each };

/** Each function checks the fields of its own shape, and throws if one is wrong. */
const SHAPES: { [Name in keyof Blockers]: (blocker: Blockers[Name]) => BoundedShape } = {
  circle: readCircle,
  box: readBox,
  wall: readWall,
};

export function readShape<Name extends keyof Blockers>(name: Name, blocker: Blockers[Name]) {
  if (typeof name !== 'string' || !Object.hasOwn(SHAPES, name)) {
    const names = Object.keys(SHAPES).map((each) => `"${each}"`);
    reject('shape', `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`, name);
  }
  return SHAPES[name](blocker);
}
