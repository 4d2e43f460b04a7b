import type { Coordinates } from './number-list.js';

/** Cells along each side of a block. */
export const BLOCK = 8;

/** A grid of heights, with the least and the greatest of each block of cells. */
export class HeightField {
  readonly rows: number;
  readonly blocksAcross: number;
  /** The least height and the greatest, block by block. */
  readonly blockSpans: Float64Array;
  readonly highest: number = -Infinity;
  /**
   * The most by which the ground lies off a straight line from one column to the next, or from one
   * row to the next, if that line goes at most one cell sideways.
   */
  readonly deepestBend: number;

  /** `columns` and `rows` count vertices, so there is one cell fewer each way. */
  constructor(
    readonly heights: Coordinates,
    readonly columns: number,
  ) {
    this.rows = (heights.length / columns) | 0;
    this.blocksAcross = Math.ceil((columns - 1) / BLOCK) | 0;
    this.blockSpans = new Float64Array(2 * this.blocksAcross * Math.ceil((this.rows - 1) / BLOCK));
    this.deepestBend = this.measureBends();
    for (let block = 0; block < this.blockSpans.length / 2; block++) {
      this.measure(block);
      this.highest = Math.max(this.highest, this.blockSpans[2 * block + 1]);
    }
  }

  /**
   * Such a line crosses at most two diagonals and one side of a cell. The ground bends at each, and
   * a bend moves it off the line by at most a quarter of the change in its slope.
   */
  private measureBends(): number {
    const { heights, columns } = this;
    let overDiagonal = 0;
    let overSide = 0;
    for (let row = 0; row < this.rows - 1; row++) {
      for (let column = 0; column < columns - 1; column++) {
        const at = row * columns + column;
        const riseInU = heights[at + 1] - heights[at];
        const riseInV = heights[at + columns] - heights[at];
        const farRiseInU = heights[at + columns + 1] - heights[at + columns];
        overDiagonal = Math.max(overDiagonal, 2 * Math.abs(farRiseInU - riseInU));
        if (column > 0) {
          const riseBefore = heights[at + columns] - heights[at + columns - 1];
          overSide = Math.max(overSide, Math.abs(riseInU - riseBefore));
        }
        if (row > 0) {
          const riseBefore = heights[at + 1] - heights[at + 1 - columns];
          overSide = Math.max(overSide, Math.abs(riseInV - riseBefore));
        }
      }
    }
    return (2 * overDiagonal + overSide) / 4;
  }

  private measure(block: number): void {
    const { heights, columns } = this;
    const left = (block % this.blocksAcross) * BLOCK;
    const top = Math.floor(block / this.blocksAcross) * BLOCK;
    let low = Infinity;
    let high = -Infinity;
    for (let row = top; row <= top + BLOCK && row < this.rows; row++) {
      for (let column = left; column <= left + BLOCK && column < columns; column++) {
        low = Math.min(low, heights[row * columns + column]);
        high = Math.max(high, heights[row * columns + column]);
      }
    }
    this.blockSpans[2 * block] = low;
    this.blockSpans[2 * block + 1] = high;
  }
}
