import { reject } from '../checks.js';
import type { AnyBlocker } from '../types.js';
import { BOX_READER } from './box.js';
import { CIRCLE_READER } from './circle.js';
import { MESH_READER } from './mesh.js';
import type { ShapeReader } from './shape.js';
import { TERRAIN_READER } from './terrain.js';
import { WALL_READER } from './wall.js';

type Blockers = { [Each in AnyBlocker as Each['shape']]: Omit<Each, 'shape'> };

const SHAPES: { [Name in keyof Blockers]: ShapeReader<Blockers[Name]> } = {
  circle: CIRCLE_READER,
  box: BOX_READER,
  wall: WALL_READER,
  mesh: MESH_READER,
  terrain: TERRAIN_READER,
};

export function readerOf<Name extends keyof Blockers>(name: Name): ShapeReader<Blockers[Name]> {
  if (typeof name !== 'string' || !Object.hasOwn(SHAPES, name)) {
    const names = Object.keys(SHAPES).map((each) => `"${each}"`);
    reject('shape', `${names.slice(0, -1).join(', ')} or ${names.at(-1)}`, name);
  }
  return SHAPES[name];
}
