/** Keeps a centre that is exactly at the range inside it, whatever the rounding. */
const ROUNDING = 1e-9;

/** One range, as a prefix of the window's places and as their bits. */
export interface Disc {
  places: number;
  mask: Int32Array;
}

export const cellsWithin = (range: number, cellSize: number) =>
  Math.floor(range / cellSize + ROUNDING);

/** A row has one spare bit, so that a step sideways shifts nothing into the next row. */
export const wordsFor = (radius: number) => Math.ceil(((2 * radius + 1) * (2 * radius + 2)) / 32);

/** The square of cells round an eye, as a row-major bitset. */
export class CellWindow {
  /** Bits in a row. */
  readonly stride: number;
  readonly words: number;
  /** The places in the square, nearest first: columns and rows from the eye, and their bits. */
  readonly across: Int32Array;
  readonly down: Int32Array;
  readonly bitOf: Int32Array;
  /** For each bit, how far its cell's index is from the eye's. */
  readonly cellOffsets: Int32Array;
  private readonly onMap: Int32Array;
  private readonly discs = new Map<number, Disc>();

  /** `radius` is in cells. */
  constructor(
    readonly radius: number,
    private readonly map: { columns: number; rows: number },
  ) {
    const side = 2 * radius + 1;
    this.stride = side + 1;
    this.words = wordsFor(radius);
    const places = Array.from({ length: side * side }, (_, index) => [
      (index % side) - radius,
      Math.floor(index / side) - radius,
    ]).sort(([firstX, firstZ], [x, z]) => firstX * firstX + firstZ * firstZ - x * x - z * z);
    this.across = Int32Array.from(places, ([x]) => x);
    this.down = Int32Array.from(places, ([, z]) => z);
    this.bitOf = Int32Array.from(places, ([x, z]) => this.bitAt(x, z));
    this.cellOffsets = new Int32Array(this.words * 32);
    for (const [x, z] of places) this.cellOffsets[this.bitAt(x, z)] = z * map.columns + x;
    this.onMap = new Int32Array(this.words);
  }

  bitAt(across: number, down: number): number {
    return (down + this.radius) * this.stride + across + this.radius;
  }

  /** The bits of the window round a cell that lie on the map. The next call overwrites them. */
  onMapFrom(cell: number): Int32Array {
    const { onMap, radius } = this;
    const { columns, rows } = this.map;
    const column = cell % columns;
    const row = (cell / columns) | 0;
    const left = Math.max(-radius, 0 - column);
    const right = Math.min(radius, columns - 1 - column);
    const top = Math.max(-radius, 0 - row);
    const bottom = Math.min(radius, rows - 1 - row);
    if (right - left + bottom - top === 4 * radius) return onMap.fill(-1);
    onMap.fill(0);
    for (let down = top; down <= bottom; down++) {
      const last = this.bitAt(right, down);
      for (let bit = this.bitAt(left, down); bit <= last; bit++) onMap[bit >> 5] |= 1 << bit;
    }
    return onMap;
  }

  /** `range` is in cells. */
  discOf(range: number): Disc {
    const squared = Math.floor((range + ROUNDING) * (range + ROUNDING));
    const known = this.discs.get(squared);
    if (known) return known;
    const { across, down, bitOf } = this;
    const disc = { places: 0, mask: new Int32Array(this.words) };
    for (let place = 0; place < bitOf.length; place++) {
      if (across[place] * across[place] + down[place] * down[place] > squared) break;
      disc.mask[bitOf[place] >> 5] |= 1 << bitOf[place];
      disc.places++;
    }
    this.discs.set(squared, disc);
    return disc;
  }
}
