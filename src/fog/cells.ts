import { checkCoordinate } from './checks.js';
import type { Area } from './types.js';

/** Square cells laid over the ground, row by row. */
export interface Cells {
  columns: number;
  rows: number;
  cellSize: number;
  originX: number;
  originZ: number;
}

/** A rectangle of cells, its ends included. */
export interface CellRange {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export const noCells = (): CellRange => ({ left: 0, right: -1, top: 0, bottom: -1 });

/** Writes the cells under the area, and `margin` more each way. False if none is on the map. */
export function findCells(cells: Cells, area: Area, margin: number, out: CellRange): boolean {
  const { columns, rows, cellSize, originX, originZ } = cells;
  const left = Math.max(0, Math.floor((area.minX - originX) / cellSize) - margin);
  const right = Math.min(columns - 1, Math.floor((area.maxX - originX) / cellSize) + margin);
  const top = Math.max(0, Math.floor((area.minZ - originZ) / cellSize) - margin);
  const bottom = Math.min(rows - 1, Math.floor((area.maxZ - originZ) / cellSize) + margin);
  if (left > right || top > bottom) return false;
  out.left = left | 0;
  out.right = right | 0;
  out.top = top | 0;
  out.bottom = bottom | 0;
  return true;
}

/** The height of the ground at the centre of each cell. */
export function groundHeightsOf(
  cells: Cells,
  groundY: (x: number, z: number) => number,
): Float64Array {
  const { columns, rows, cellSize, originX, originZ } = cells;
  return new Float64Array(columns * rows).map((_, cell) => {
    const x = originX + ((cell % columns) + 0.5) * cellSize;
    const y = groundY(x, originZ + (Math.floor(cell / columns) + 0.5) * cellSize);
    checkCoordinate('the result of groundY', y);
    return y;
  });
}
