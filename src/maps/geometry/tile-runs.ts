import type { Bounds } from './outlines.js';

/** A cell is kept as one number, which sorts by row and then by column. */
const ROW = 2 ** 26;
const MIDDLE = ROW / 2;

/** Cells that become as few rectangles as one pass finds: runs along rows, then equal runs down them. */
export class TileRuns {
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];

  /** A shape that is narrower than its cell does not join its neighbours that way. */
  constructor(
    private readonly joinsAcross: boolean,
    private readonly joinsDown: boolean,
  ) {}

  add(column: number, row: number): void {
    const { starts, ends } = this;
    const cell = (row + MIDDLE) * ROW + column + MIDDLE;
    if (this.joinsAcross && ends.length > 0 && ends[ends.length - 1] === cell) {
      ends[ends.length - 1]++;
    } else {
      starts.push(cell);
      ends.push(cell + 1);
    }
  }

  /** In cells. It stops once it has more than `most`. */
  merge(most: number): Bounds[] {
    // To join runs, it does not matter which end belongs to which start.
    const [starts, ends] = [this.starts, this.ends].map((cells) => new Float64Array(cells).sort());
    const rectangles: Bounds[] = [];
    const lastAt = new Map<number, Bounds>();
    for (let run = 0; run < starts.length && rectangles.length <= most; run++) {
      const start = starts[run];
      while (starts[run + 1] < ends[run] + Number(this.joinsAcross)) run++;
      const row = Math.floor(start / ROW) - MIDDLE;
      const minX = (start % ROW) - MIDDLE;
      const maxX = minX + ends[run] - start;
      const above = lastAt.get(minX);
      if (this.joinsDown && above?.maxX === maxX && above.maxZ === row) {
        above.maxZ++;
        continue;
      }
      const rectangle = { minX, maxX, minZ: row, maxZ: row + 1 };
      rectangles.push(rectangle);
      lastAt.set(minX, rectangle);
    }
    return rectangles;
  }
}
