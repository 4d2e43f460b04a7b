import type { Rectangle } from '../../world/level.js';

/** Tiles that become as few rectangles as one pass finds: runs along rows, then equal runs down them. */
export class TileRuns {
  private readonly rows = new Map<number, number[]>();

  add(column: number, row: number): void {
    const columns = this.rows.get(row);
    if (columns) columns.push(column);
    else this.rows.set(row, [column]);
  }

  /** In tiles. */
  *merge(): Generator<Rectangle> {
    let above = new Map<number, Rectangle>();
    for (const row of Int32Array.from(this.rows.keys()).sort()) {
      const growing = new Map<number, Rectangle>();
      for (const [minX, maxX] of this.runsOf(row)) {
        const last = above.get(minX);
        const goesOn = last?.maxX === maxX && last.maxZ === row;
        if (goesOn) above.delete(minX);
        growing.set(minX, { minX, maxX, minZ: goesOn ? last.minZ : row, maxZ: row + 1 });
      }
      yield* above.values();
      above = growing;
    }
    yield* above.values();
  }

  private *runsOf(row: number): Generator<[start: number, end: number]> {
    const columns = Int32Array.from(this.rows.get(row) ?? []).sort();
    let [start] = columns;
    for (let index = 1; index <= columns.length; index++) {
      if (index < columns.length && columns[index] <= columns[index - 1] + 1) continue;
      yield [start, columns[index - 1] + 1];
      start = columns[index];
    }
  }
}
