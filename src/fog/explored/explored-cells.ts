import { type Cells, findCells, noCells } from '../cells.js';
import { ChangeLog } from '../sight/change-log.js';
import type { ExploredSettings } from './explored-settings.js';
import { emptyArea } from '../types.js';

/** World units. A fade of 0 is a hard edge, and this keeps its slope finite. */
export const LEAST_FADE = 1e-9;

/** The bytes of an explored map. To change some: set `area`, `cover` it, write, and `record`. */
export class ExploredCells implements Cells {
  readonly data: Uint8Array;
  readonly columns: number;
  readonly rows: number;
  readonly cellSize: number;
  readonly originX: number;
  readonly originZ: number;
  readonly changes = new ChangeLog();
  readonly area = emptyArea();
  /** The cells under `area`, after `cover`. */
  readonly range = noCells();

  constructor({ width, depth, originX, originZ, grain }: ExploredSettings) {
    this.cellSize = 2 * grain;
    this.columns = Math.ceil(width / this.cellSize);
    this.rows = Math.ceil(depth / this.cellSize);
    this.originX = originX;
    this.originZ = originZ;
    this.data = new Uint8Array(this.columns * this.rows);
  }

  /** Returns false if `area` is off the map. */
  cover(): boolean {
    return findCells(this, this.area, 0, this.range);
  }

  /** Notes that bytes within `range` have risen. */
  record(): void {
    const { area, range, cellSize, originX, originZ } = this;
    area.minX = originX + range.left * cellSize;
    area.maxX = originX + (range.right + 1) * cellSize;
    area.minZ = originZ + range.top * cellSize;
    area.maxZ = originZ + (range.bottom + 1) * cellSize;
    this.changes.record(area);
  }

  /** Merges rows of `stride` bytes, whose first lies at that column and row of this map. */
  merge(bytes: Uint8Array, stride: number, firstColumn: number, firstRow: number): void {
    const { range, columns, data } = this;
    range.left = Math.max(0, firstColumn);
    range.right = Math.min(columns, firstColumn + stride) - 1;
    range.top = Math.max(0, firstRow);
    range.bottom = Math.min(this.rows, firstRow + bytes.length / stride) - 1;
    let rises = 0;
    for (let row = range.top; row <= range.bottom; row++) {
      const start = (row - firstRow) * stride - firstColumn;
      for (let column = range.left; column <= range.right; column++) {
        if (bytes[start + column] <= data[row * columns + column]) continue;
        data[row * columns + column] = bytes[start + column];
        rises++;
      }
    }
    if (rises > 0) this.record();
  }
}
