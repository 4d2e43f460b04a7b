import { extentOf, type Footprint, measureClearance } from './footprint.js';
import type { Point } from './level.js';

const CELL_SIZE = 0.5;
/** World units to spare round a body in an open cell: enough to step straight to the next. */
const ELBOW_ROOM = 0.07;

/** Where a body can stand, in cells. The outermost cells are closed, so no search leaves it. */
export class WalkGrid {
  readonly columns: number;
  readonly rows: number;
  /** How many solids close each cell. */
  readonly closedBy: Uint8Array;
  private readonly centre = { x: 0, z: 0 };
  private readonly room: number;

  constructor(width: number, depth: number, bodyRadius: number) {
    this.room = bodyRadius + ELBOW_ROOM;
    this.columns = Math.ceil(width / CELL_SIZE);
    this.rows = Math.ceil(depth / CELL_SIZE);
    this.closedBy = new Uint8Array(this.columns * this.rows).fill(1);
    for (let row = 1; row < this.rows - 1; row++) {
      this.closedBy.fill(0, row * this.columns + 1, (row + 1) * this.columns - 1);
    }
  }

  /** The nearest cell that is not on the border. */
  cellAt(point: Point): number {
    const column = Math.min(Math.max(Math.floor(point.x / CELL_SIZE), 1), this.columns - 2);
    const row = Math.min(Math.max(Math.floor(point.z / CELL_SIZE), 1), this.rows - 2);
    return (row * this.columns + column) | 0;
  }

  centreOf(cell: number, out: Point): Point {
    out.x = ((cell % this.columns) + 0.5) * CELL_SIZE;
    out.z = (Math.floor(cell / this.columns) + 0.5) * CELL_SIZE;
    return out;
  }

  /** 1 for each open cell that can be walked to from `start`. */
  flood(start: Point): Uint8Array {
    const isReached = new Uint8Array(this.closedBy.length);
    const waiting: number[] = [];
    const reach = (cell: number) => {
      if (isReached[cell] || this.closedBy[cell]) return;
      isReached[cell] = 1;
      waiting.push(cell);
    };
    reach(this.cellAt(start));
    for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
      reach(cell - 1);
      reach(cell + 1);
      reach(cell - this.columns);
      reach(cell + this.columns);
    }
    return isReached;
  }

  /** The steps to each open cell that can be walked to from `start`, with the nearest first. */
  stepsFrom(start: Point): Map<number, number> {
    const steps = new Map([[this.cellAt(start), 0]]);
    for (const [cell, count] of steps) {
      for (const next of [cell - 1, cell + 1, cell - this.columns, cell + this.columns]) {
        if (this.closedBy[next] === 0 && !steps.has(next)) steps.set(next, count + 1);
      }
    }
    return steps;
  }

  stamp(footprint: Footprint, change: 1 | -1): void {
    const extent = extentOf(footprint);
    const [reachX, reachZ] = [extent.x + this.room, extent.z + this.room];
    const first = this.cellAt({ x: footprint.x - reachX, z: footprint.z - reachZ });
    const last = this.cellAt({ x: footprint.x + reachX, z: footprint.z + reachZ });
    const across = (last - first) % this.columns;
    for (let rowStart = first; rowStart <= last; rowStart += this.columns) {
      for (let cell = rowStart; cell <= rowStart + across; cell++) {
        const { distance } = measureClearance(footprint, this.centreOf(cell, this.centre));
        if (distance < this.room) this.closedBy[cell] += change;
      }
    }
  }
}
