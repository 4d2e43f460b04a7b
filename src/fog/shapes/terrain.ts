import { checkCoordinate, checkPositive, MAX_COORDINATE, reject } from '../checks.js';
import type { Crossing } from '../sight/crossing.js';
import type { RayCaster } from '../sight/ray-caster.js';
import { HeightField } from '../surfaces/height-field.js';
import { checkList, copyCoordinates } from '../surfaces/number-list.js';
import type { Placement } from '../surfaces/placement.js';
import type { Slicer } from '../surfaces/slicer.js';
import { TerrainLine } from '../surfaces/terrain-line.js';
import { TerrainSlice } from '../surfaces/terrain-slice.js';
import type { TerrainBlocker, Vec3 } from '../types.js';
import type { BoundedShape, ShapeReader, Surface } from './shape.js';

const MAX_HEIGHTS = 1 << 25;
const MIN_CELL_SIZE = 1e-6;
const LINE = /* @__PURE__ */ new TerrainLine();
const SLICE = /* @__PURE__ */ new TerrainSlice();

type TerrainFields = Omit<TerrainBlocker, 'shape'>;

/** Ground that is solid all the way down. It has no padding. */
export class Terrain implements Surface {
  readonly name = 'terrain';
  readonly isSurface = true;
  readonly isSolid = true;

  constructor(
    readonly field: HeightField,
    readonly cellSize: number,
    readonly placement: Placement,
  ) {}

  clip(line: Crossing): boolean {
    return LINE.clip(line, this);
  }

  lift(point: Vec3): void {
    LINE.lift(point, this);
  }

  buriesEye(caster: RayCaster): boolean {
    return LINE.sideOfEye(caster, this) > 0;
  }

  slice(slicer: Slicer): void {
    const { caster } = slicer;
    slicer.enter(this.placement);
    // As for a line, ground at just the eye's height blocks, unless the eye itself is on the ground.
    slicer.eyeY += LINE.sideOfEye(caster, this) === 0 ? caster.skin : -caster.skin;
    SLICE.slice(slicer, this);
  }

  changesToMove(originX: number, originZ: number): Partial<TerrainFields> {
    return { originX, originZ };
  }
}

function readField(heights: ArrayLike<number>, columns: number): HeightField {
  checkList('heights', heights, MAX_HEIGHTS);
  if (!Number.isInteger(columns) || columns < 2) {
    reject('columns', 'a whole number, 2 or more', columns);
  }
  if (heights.length % columns !== 0 || heights.length < 2 * columns) {
    reject('heights.length', `2 or more whole rows of ${columns} columns`, heights.length);
  }
  return new HeightField(copyCoordinates('heights', heights), columns | 0);
}

function bounded(field: HeightField, cellSize: number, x: number, z: number): BoundedShape {
  checkPositive('cellSize', cellSize);
  const largest = MAX_COORDINATE / (Math.max(field.columns, field.rows) - 1);
  if (cellSize < MIN_CELL_SIZE || cellSize > largest) {
    reject('cellSize', `from ${MIN_CELL_SIZE} to ${largest} for this many heights`, cellSize);
  }
  checkCoordinate('originX', x);
  checkCoordinate('originZ', z);
  const halfX = ((field.columns - 1) * cellSize) / 2;
  const halfZ = ((field.rows - 1) * cellSize) / 2;
  return {
    shape: new Terrain(field, cellSize, { x, y: 0, z, cos: 1, sin: 0 }),
    x: x + halfX,
    z: z + halfZ,
    halfX,
    halfZ,
    cos: 1,
    sin: 0,
    minY: -MAX_COORDINATE,
    maxY: field.highest,
  };
}

export const TERRAIN_READER: ShapeReader<TerrainFields, Terrain> = {
  fields: ['heights', 'columns', 'cellSize', 'originX', 'originZ'],
  read: ({ heights, columns, cellSize, originX = 0, originZ = 0 }) =>
    bounded(readField(heights, columns), cellSize, originX, originZ),
  change(old, changes) {
    const { field, placement } = old.shape;
    const { heights = field.heights, columns = field.columns } = changes;
    const { cellSize = old.shape.cellSize, originX = placement.x, originZ = placement.z } = changes;
    if (heights !== field.heights || columns !== field.columns) {
      return bounded(readField(heights, columns), cellSize, originX, originZ);
    }
    const isInPlace = originX === placement.x && originZ === placement.z;
    if (isInPlace && cellSize === old.shape.cellSize) return old;
    return bounded(field, cellSize, originX, originZ);
  },
};
