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
  /** The most by which the fold along a cell's diagonal lies off a straight line across the cell. */
  readonly deepestFold: number;

  /** `columns` and `rows` count vertices, so there is one cell fewer each way. */
  constructor(
    readonly heights: Coordinates,
    readonly columns: number,
  ) {
    this.rows = (heights.length / columns) | 0;
    this.blocksAcross = Math.ceil((columns - 1) / BLOCK) | 0;
    this.blockSpans = new Float64Array(2 * this.blocksAcross * Math.ceil((this.rows - 1) / BLOCK));
    this.deepestFold = this.measureFolds();
    for (let block = 0; block < this.blockSpans.length / 2; block++) {
      this.measure(block);
      this.highest = Math.max(this.highest, this.blockSpans[2 * block + 1]);
    }
  }

  private measureFolds(): number {
    const { heights, columns } = this;
    let deepest = 0;
    for (let row = 0; row < this.rows - 1; row++) {
      for (let at = row * columns; at < (row + 1) * columns - 1; at++) {
        const twist =
          heights[at] - heights[at + 1] - heights[at + columns] + heights[at + columns + 1];
        deepest = Math.max(deepest, Math.abs(twist) / 2);
      }
    }
    return deepest;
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
