import { groundHeightsOf } from '../cells.js';
import {
  checkBoolean,
  checkCoordinate,
  checkObject,
  checkPositive,
  checkSize,
  reject,
} from '../checks.js';

/** Describes the grid. A server and its clients must use the same values, in world units. */
export interface TeamGridOptions {
  width: number;
  depth: number;
  /** Default 1. */
  cellSize?: number;
  /** The corner with the least x and z. Default (0, 0). */
  originX?: number;
  originZ?: number;
  /** Height of the eye above the ground. Default 1.18. */
  eyeHeight?: number;
  /** The ground's height at a cell's centre. It must not change. Default: level, at 0. */
  groundY?: (x: number, z: number) => number;
  /**
   * True if walls run through cells. A place beside a wall then counts as being in a cell on its
   * own side, which costs a sight line for each move there. Default false.
   */
  offGridWalls?: boolean;
}

export interface TeamLayout extends Required<TeamGridOptions> {
  columns: number;
  rows: number;
}

/** A TeamGrid takes the options of its TeamVision, and passes over those that it does not need. */
export const OPTION_NAMES = [
  'world',
  'width',
  'depth',
  'maxRange',
  'teams',
  'cellSize',
  'originX',
  'originZ',
  'eyeHeight',
  'targetHeight',
  'groundY',
  'offGridWalls',
];

export const NO_CELL = -1;
/** The least texture size that WebGL2 guarantees. */
const MAX_CELLS_ACROSS = 2048;

export function resolveLayout(options: TeamGridOptions): TeamLayout {
  checkObject('options', options);
  const { width, depth, cellSize = 1, originX = 0, originZ = 0 } = options;
  const { eyeHeight = 1.18, groundY = () => 0, offGridWalls = false } = options;
  checkPositive('cellSize', cellSize);
  for (const [name, size] of Object.entries({ width, depth })) {
    checkPositive(name, size);
    if (size / cellSize > MAX_CELLS_ACROSS) {
      reject(name, `at most ${MAX_CELLS_ACROSS} cells (${MAX_CELLS_ACROSS * cellSize})`, size);
    }
  }
  checkCoordinate('originX', originX);
  checkCoordinate('originZ', originZ);
  checkSize('eyeHeight', eyeHeight);
  if (typeof groundY !== 'function') reject('groundY', 'a function', groundY);
  checkBoolean('offGridWalls', offGridWalls);
  const [columns, rows] = [Math.ceil(width / cellSize), Math.ceil(depth / cellSize)];
  return {
    width,
    depth,
    cellSize,
    originX,
    originZ,
    eyeHeight,
    groundY,
    offGridWalls,
    columns,
    rows,
  };
}

export function optionsOf(layout: TeamLayout): TeamGridOptions {
  const { columns: _columns, rows: _rows, ...options } = layout;
  return options;
}

export function rejectPlace(x: number, z: number): never {
  if (Number.isFinite(x)) reject('z', 'a finite number', z);
  reject('x', 'a finite number', x);
}

/** Keep it small: V8 then inlines it, and does not allocate for its doubles. */
export function cellAt(layout: TeamLayout, x: number, z: number): number {
  if (!Number.isFinite(x) || !Number.isFinite(z)) rejectPlace(x, z);
  const across = x - layout.originX;
  const down = z - layout.originZ;
  if (across < 0 || down < 0 || across >= layout.width || down >= layout.depth) return NO_CELL;
  // Rounding can put a point just inside the far edge one cell past it.
  const column = Math.min((across / layout.cellSize) | 0, layout.columns - 1);
  return Math.min((down / layout.cellSize) | 0, layout.rows - 1) * layout.columns + column;
}

export function eyeHeightsOf(layout: TeamLayout): Float64Array {
  return groundHeightsOf(layout, layout.groundY).map((y) => y + layout.eyeHeight);
}
